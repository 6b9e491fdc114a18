"""One line of text being typed."""

from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import SELECTED
from cabinet.text import harmless, is_control, width
from cabinet.ui.canvas import Canvas


class LineEdit:
    LONGEST = 500

    def __init__(self, text: str = "") -> None:
        self.set(text)
        #: Typing replaces all of it, as it does a default. Any other key lets it be edited.
        self.is_selected = bool(text)

    def set(self, text: str) -> None:
        self.text, self.cursor, self.is_selected = text, len(text), False

    def on_key(self, key: str) -> bool:
        """Types or edits, and returns whether the key was one for that."""
        if self.is_selected and (key == "delete" or (len(key) == 1 and not is_control(key))):
            self.set("")
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        match key:
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl-a":
                before, after = "", self.text
            case "end" | "ctrl-e":
                before, after = self.text, ""
            case "backspace":
                before = before[:-1]
            case "delete" | "ctrl-d":
                after = after[1:]
            case "ctrl-u":
                before = ""
            case "ctrl-k":
                after = ""
            case "ctrl-w":
                before = before[: before.rstrip().rfind(" ") + 1]
            case _ if len(key) == 1 and not is_control(key):
                before += key if len(self.text) < self.LONGEST else ""
            case _:
                return False
        self.text, self.cursor, self.is_selected = before + after, len(before), False
        return True

    def paste(self, text: str) -> None:
        """As one line. Raises `Refused` if only its start has fitted."""
        if self.is_selected:
            self.set("")
        line = harmless(" ".join(filter(None, text[: 100 * self.LONGEST].splitlines())))
        fitting = line[: max(0, self.LONGEST - len(self.text))]
        self.text = self.text[: self.cursor] + fitting + self.text[self.cursor :]
        self.cursor += len(fitting)
        if fitting != line:
            raise Refused(tr("The paste was cut, as {most} characters fit.", most=self.LONGEST))

    def draw(self, canvas: Canvas, *, focused: bool = True) -> None:
        column = width(self.text[: self.cursor]) if focused else 0
        scrolled = max(0, column - canvas.width + 1)
        canvas.put(-scrolled, 0, SELECTED(self.text) if focused and self.is_selected else self.text)
        if focused:
            canvas.park_cursor(column - scrolled, 0, show=True)
