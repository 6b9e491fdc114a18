"""Menus: a list of items, as data, that both front ends can show and answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import (
    KEY,
    MUTED,
    SELECTED,
    Span,
    Text,
    clipped,
    spans,
    text_width,
    unstyled,
    wrap_all,
)
from cabinet.text import pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.screen import ROOMY, Screen


class Item(NamedTuple):
    #: Its shortcut. In a list too long to have one each, the rest have "".
    key: str
    label: Text
    choose: Callable[[], object]
    #: Shown beside the list while the item is selected.
    detail: Sequence[Text] = ()
    #: What plain mode takes besides the key and the label. A single letter works as a key too.
    words: tuple[str, ...] = ()
    #: What plain mode, which has no place for the detail, prints after the label.
    note: str = ""


def numbered(position: int) -> str:
    """The shortcut for the item at `position`, counted from 0."""
    return str(position + 1) if position < 9 else ""


class Menu(Screen):
    """Takes its items, or a function that gives them afresh each time that they may be stale."""

    def __init__(
        self,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        intro: Sequence[Text] = (),
        about: Sequence[Text] = (),
    ) -> None:
        self.title, self.intro, self.about = title, list(intro), list(about)
        self.items: Sequence[Item] = ()
        self.selected = 0
        self._source = items
        self._listed = False

    def refresh(self) -> None:
        """The selection keeps to its item as others come and go, unless it is at the top."""
        key = self.items[self.selected].key if 0 < self.selected < len(self.items) else ""
        self.items = self._source() if callable(self._source) else self._source
        same = (at for at, item in enumerate(self.items) if key and item.key == key)
        self.select(next(same, self.selected))

    def on_show(self) -> None:
        self._listed = False
        self.refresh()

    def bindings(self) -> Sequence[Binding]:
        return (
            Binding("up", ("up",), "the item above", ("↑↓", "select")),
            Binding("down", ("down", "tab"), "the item below"),
            Binding("choose", ("enter", " "), "choose; so does an item's key", ("enter", "choose")),
            HELP,
            BACK,
        )

    def help(self) -> list[Text]:
        return self.about

    def on_key(self, key: str) -> None:
        if not self._choose_named(key.lower()):
            super().on_key(key)

    def on_line(self, line: str) -> None:
        if not (line and self._choose_named(line.lower())):
            super().on_line(line)

    def on_action(self, action: str) -> None:
        if action in ("up", "down") and self.items:
            self.selected = (self.selected + (1 if action == "down" else -1)) % len(self.items)
        elif action == "choose" and self.items:
            self.choose(self.items[self.selected])
        else:
            super().on_action(action)

    def on_wheel(self, step: int) -> None:
        self.select(self.selected + step)

    def select(self, position: int) -> None:
        self.selected = max(0, min(position, len(self.items) - 1))

    def choose_at(self, position: int) -> None:
        self.select(position)
        self.choose(self.items[self.selected])

    def choose(self, item: Item) -> None:
        try:
            item.choose()
        finally:
            self.refresh()

    def _choose_named(self, name: str) -> bool:
        for position, item in enumerate(self.items):
            typed = (*item.words, unstyled(item.label).lower())
            if name == item.key or (name in typed and (self.app.plain or len(name) == 1)):
                self.choose_at(position)
                return True
        return False

    def describe(self) -> list[Text]:
        if self._listed:
            return []
        self._listed = True
        items: list[Text] = [
            [f"{item.key:>2}  ", *spans(item.label), item.note and f": {item.note}"]
            for item in self.items
        ]
        return ["", self.title, *self.intro, *items]

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.middle(*ROOMY).box(self.title)
        y = inside.put_wrapped(1, self.intro) + 1 if self.intro else 1
        self.draw_choices(inside.part(0, y))

    def draw_choices(self, canvas: Canvas) -> None:
        """The list, with the selected item's detail beside it."""
        if not any(item.detail for item in self.items):
            self.draw_items(canvas)
            return
        cells = min(max(self.list_width(), 18), canvas.width // 2)
        self.draw_items(canvas.part(0, 0, cells))
        canvas.part(0, 0, height=canvas.height - 1).upright_rule(cells + 1)
        self.draw_detail(canvas.part(cells + 3, 0))

    def draw_detail(self, canvas: Canvas) -> None:
        canvas.put_wrapped(0, self.items[self.selected].detail)

    def list_width(self) -> int:
        return max((text_width(item.label) for item in self.items), default=0) + 6

    def positions_in_view(self, rows: int) -> range:
        first = max(0, min(self.selected - rows // 2, len(self.items) - rows))
        return range(first, min(first + rows, len(self.items)))

    def draw_items(self, canvas: Canvas) -> None:
        in_view = self.positions_in_view(canvas.height)
        for y, position in enumerate(in_view):
            self.draw_row(canvas, y, position)
        if in_view.stop < len(self.items):
            canvas.put(0, canvas.height - 1, MUTED("↓"))
        if in_view.start:
            canvas.put(0, 0, MUTED("↑"))

    def draw_row(self, canvas: Canvas, y: int, position: int, label: Text | None = None) -> None:
        item = self.items[position]
        draw_item(canvas, y, item.key, label or item.label, selected=position == self.selected)
        self.make_button(canvas.part(0, y, height=1), position)

    def make_button(self, area: Canvas, position: int) -> None:
        """A click there chooses the item, and a right click only shows its detail."""
        area.on_click(partial(self.choose_at, position), partial(self.select, position))


def draw_item(canvas: Canvas, y: int, key: str, label: Text, *, selected: bool) -> None:
    if selected:
        canvas.put(0, y, SELECTED(pad(f"> {key:1}  {unstyled(label)}", canvas.width)))
        canvas.park_cursor(0, y)
        return
    canvas.put(2, y, [KEY(f"{key:1}  "), *clipped(label, canvas.width - 5)])


class Popup(Menu):
    """A small menu on top of another screen, which closes once a choice is accepted."""

    overlay = True
    #: What going back does instead of closing it, if play cannot go on without a choice.
    leave: Callable[[], object] | None = None

    def on_action(self, action: str) -> None:
        if action == "back" and self.leave:
            self.leave()
        else:
            super().on_action(action)

    def choose(self, item: Item) -> None:
        self.close()
        try:
            item.choose()
        except Refused:
            self.app.push(self)
            raise

    def rows_needed(self, cells: int) -> int:
        intro = wrap_all([*self.intro, ""], self._inner_width(cells)) if self.intro else []
        return len(intro) + len(self.items) + 4

    def _inner_width(self, cells: int) -> int:
        return min(max(self.list_width(), 48), cells - 4)

    def draw(self, canvas: Canvas) -> None:
        cells = self._inner_width(canvas.width)
        intro = (
            wrap_all([*self.intro, ""], cells)[: max(2, canvas.height - len(self.items) - 4)]
            if self.intro
            else []
        )
        rows = min(len(intro) + len(self.items), canvas.height - 2)
        inside = canvas.middle(cells + 4, rows + 4).box(self.title).middle(cells, rows)
        for y, line in enumerate(intro):
            inside.put(0, y, line)
        self.draw_items(inside.part(0, len(intro)))


class Question(Popup):
    """A choice that comes unasked, with each item's detail beneath it."""

    guarded = unasked = True

    def rows_needed(self, cells: int) -> int:
        """At the least: it has gaps between the items if there is room."""
        cells = self._inner_width(cells)
        return len(wrap_all(self.intro, cells)) + sum(len(d) + 1 for d in self._details(cells)) + 2

    def _inner_width(self, cells: int) -> int:
        return min(76 if cells >= 80 else 62, cells - 4)

    def _details(self, cells: int) -> list[list[list[Span]]]:
        details = ([MUTED(unstyled(each)) for each in item.detail] for item in self.items)
        return [wrap_all(detail, cells - 5) for detail in details]

    def draw(self, canvas: Canvas) -> None:
        cells, rows = self._inner_width(canvas.width), self.rows_needed(canvas.width)
        gaps = len(self.items) + 2
        gap = int(rows + gaps <= canvas.height)
        inside = canvas.middle(cells + 4, rows + gap * gaps).box(self.title)
        y = inside.put_wrapped(gap, self.intro) + gap
        for position, lines in enumerate(self._details(cells)):
            self.draw_row(inside, y, position)
            self.make_button(inside.part(0, y + 1, height=len(lines)), position)
            y = inside.part(5, 0).put_wrapped(y + 1, lines) + gap


def confirm(
    title: str, question: Sequence[Text], yes: str, then: Callable[[], object], *others: Item
) -> Popup:
    """Asks first. Enter alone, pressed out of habit, says no."""
    items = [
        Item(tr("y"), yes, then, words=("y", "yes", tr("yes"))),
        Item(tr("n"), tr("No"), lambda: None, words=("n", "no")),
        *others,
    ]
    popup = Popup(title, items, question)
    popup.selected = 1
    return popup
