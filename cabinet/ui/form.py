"""Forms: fields, as data, that refuse a bad value in place and keep what was typed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.storage.saves import Overtaken
from cabinet.style import BAD, KEY, MUTED, PLAIN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.line_edit import LineEdit
from cabinet.ui.screen import Screen


class Field(NamedTuple):
    label: str
    #: What to type, in a few words.
    hint: str
    #: Turns the text into a value, or raises `Refused`.
    parse: Callable[[str], Any]
    #: Stands in when nothing is typed.
    default: str = ""
    #: What is in the field to begin with.
    text: str = ""
    #: Shown in grey while it is empty, if there is no default to show.
    shown: str = ""
    #: Left and right go through these.
    options: tuple[str, ...] = ()


class Form(Screen):
    """Calls `submit` with one value for each field, once all are good."""

    overlay = True

    def __init__(self, title: str, fields: Sequence[Field], submit: Callable[..., object]) -> None:
        self.title, self.fields, self.submit = title, fields, submit
        self.edits = [LineEdit(field.text) for field in fields]
        self.focus = 0
        self.error = ""

    def bindings(self) -> Sequence[Binding]:
        last = self.focus == len(self.fields) - 1
        moves = (
            Binding("up", ("up", "shift-tab"), "the field above", ("↑↓", "field")),
            Binding("down", ("down", "tab"), "the field below"),
        )
        choices = Binding("choice", ("right", "left"), "the next choice", ("←→", "choose"))
        return (
            Binding("next", ("enter",), "accept", ("enter", "done" if last else "next")),
            Binding("submit", ("ctrl-s",), "accept all", None if last else ("ctrl-s", "done")),
            *([choices] if self.fields[self.focus].options else ()),
            *(moves if len(self.fields) > 1 else ()),
            Binding("back", ("esc",), "cancel", ("esc", "cancel")),
        )

    def on_key(self, key: str) -> None:
        edit, options = self.edits[self.focus], ("", *self.fields[self.focus].options)
        if options[1:] and key in ("left", "right"):
            at = options.index(edit.text) if edit.text in options else 0
            step = 1 if key == "right" else -1
            self.edits[self.focus], self.error = LineEdit(options[(at + step) % len(options)]), ""
        elif not edit.on_key(key):
            super().on_key(key)

    def on_paste(self, text: str) -> None:
        self.error = ""
        try:
            self.edits[self.focus].paste(text)
        except Refused as refusal:
            self.error = str(refusal)

    def on_wheel(self, step: int) -> None:
        self._focus_on(max(0, min(self.focus + step, len(self.fields) - 1)))

    def _focus_on(self, position: int) -> None:
        self.focus, self.error = position, ""

    def on_line(self, line: str) -> None:
        self.edits[self.focus].set(line)
        self.on_action("next")

    def on_action(self, action: str) -> None:
        self.error = ""
        if action in ("up", "down"):
            self.focus = (self.focus + (1 if action == "down" else -1)) % len(self.fields)
        elif action in ("next", "submit"):
            if values := self._accept(everything=action == "submit"):
                self._submit(values)
        else:
            super().on_action(action)

    def _accept(self, *, everything: bool) -> list[Any]:
        """The values, once all are in. A refusal leaves the focus on the field at fault."""
        values = []
        try:
            if not everything and self.focus < len(self.fields) - 1:
                self._focused_value()
                self.focus += 1
                return []
            for position in range(len(self.fields)):
                self.focus = position
                values.append(self._focused_value())
        except Refused as refusal:
            self.error = str(refusal)
            return []
        return values

    def _submit(self, values: list[Any]) -> None:
        self.close()
        try:
            self.submit(*values)
        except Refused as refusal:
            # Plain mode cannot go back to a field, and a long message has no room here.
            if self.app.plain or isinstance(refusal, Overtaken) or "\n" in str(refusal):
                raise
            self.error = str(refusal)
            self.app.push(self)

    def _focused_value(self) -> Any:
        field = self.fields[self.focus]
        return field.parse(self.edits[self.focus].text.strip() or field.default)

    def describe(self) -> list[Text]:
        field = self.fields[self.focus]
        default = f"; {tr('empty for {default}', default=field.default)}" if field.default else ""
        question = f"{field.label} ({field.hint}{default}):"
        return [self.error, question] if self.error else [question]

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.middle(min(64, canvas.width - 2), len(self.fields) + 7).box(self.title)
        label_cells, rows = max(len(field.label) for field in self.fields) + 4, inside.height - 5
        first = max(0, min(self.focus - rows // 2, len(self.fields) - rows))
        for y, at in enumerate(range(first, first + rows), start=1):
            field, edit, focused = self.fields[at], self.edits[at], at == self.focus
            inside.put(0, y, KEY(f"> {field.label}") if focused else PLAIN(f"  {field.label}"))
            inside.part(0, y, height=1).on_click(partial(self._focus_on, at))
            entry = inside.part(label_cells, y, height=1)
            grey = "" if edit.text else field.default or field.shown
            entry.put(0, 0, MUTED(grey.ljust(entry.width, "_")))
            edit.draw(entry, focused=focused)
        if first + rows < len(self.fields):
            inside.put(0, rows + 1, MUTED("↓"))
        field = self.fields[self.focus]
        note = BAD(self.error) if self.error else MUTED(f"{field.label}: {field.hint}")
        inside.put_wrapped(rows + 2, [note])
