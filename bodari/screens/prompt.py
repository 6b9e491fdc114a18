"""The command prompt, with its history and its completion."""

from bodari.commands import completion
from cabinet.style import MUTED
from cabinet.text import width
from cabinet.ui.canvas import Canvas
from cabinet.ui.line_edit import LineEdit


class Prompt(LineEdit):
    def __init__(self) -> None:
        super().__init__()
        self._history: list[str] = []
        #: How many lines back in the history it is.
        self._back = 0

    def take(self) -> str:
        """Empties the prompt into the history."""
        line, self._back = self.text.strip(), 0
        if line:
            self._history = [*(old for old in self._history[-99:] if old != line), line]
        self.set("")
        return line

    def recall(self, step: int) -> None:
        self._back = max(0, min(self._back + step, len(self._history)))
        self.set(self._history[-self._back] if self._back else "")

    def complete(self) -> None:
        self.set(self.text + completion(self.text))

    def draw(self, canvas: Canvas, *, focused: bool = True) -> None:
        canvas.put(width(self.text), 0, MUTED(completion(self.text)))
        super().draw(canvas, focused=focused)
