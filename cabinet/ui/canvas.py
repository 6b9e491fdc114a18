"""A grid of styled cells. Screens draw anywhere on it, and what does not fit is clipped here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cabinet.style import MUTED, PLAIN, TITLE, Style, Text, spans, text_width, wrap_all
from cabinet.text import char_width, clip, harmless

# What the right half of a wide character holds.
_COVERED = ""


class Frame:
    """One whole picture of the terminal."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[" "] * width for _ in range(height)]
        self.styles = [[PLAIN] * width for _ in range(height)]
        self.cursor = (0, 0)
        self.show_cursor = False

    def canvas(self) -> "Canvas":
        return Canvas(self, 0, 0, self.width, self.height)

    def fade(self) -> None:
        """Greys all that is drawn so far, so that what goes on top stands out."""
        self.styles = [[MUTED] * self.width for _ in range(self.height)]
        self.show_cursor = False

    def write(self, x: int, y: int, cells: list[str], style: Style) -> None:
        row, end = self.cells[y], x + len(cells)
        # Half of a wide character cannot stay behind.
        if row[x] == _COVERED:
            row[x - 1] = " "
        if end < self.width and row[end] == _COVERED:
            row[end] = " "
        row[x:end] = cells
        self.styles[y][x:end] = [style] * len(cells)


@dataclass(frozen=True, slots=True)
class Canvas:
    """A rectangle of a frame, with coordinates of its own."""

    frame: Frame
    left: int
    top: int
    width: int
    height: int

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """The rectangle from (x, y), to the far edges unless a size is given."""
        x, y = max(0, x), max(0, y)
        width = self.width - x if width is None else min(width, self.width - x)
        height = self.height - y if height is None else min(height, self.height - y)
        return Canvas(self.frame, self.left + x, self.top + y, max(0, width), max(0, height))

    def middle(self, width: int, height: int) -> "Canvas":
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def put(self, x: int, y: int, text: Text) -> int:
        """Writes one line, and returns the column after it."""
        if not 0 <= y < self.height:
            return x
        for span in spans(text):
            cells = _cells(harmless(span.text))
            start, end = max(0, -x), min(len(cells), self.width - x)
            if start < end:
                shown = cells[start:end]
                if shown[0] == _COVERED:
                    shown[0] = " "
                if end < len(cells) and cells[end] == _COVERED:
                    shown[-1] = " "
                self.frame.write(self.left + x + start, self.top + y, shown, span.style)
            x += len(cells)
        return x

    def put_right(self, y: int, text: Text) -> None:
        self.put(self.width - text_width(text), y, text)

    def put_centered(self, y: int, text: Text) -> None:
        self.put(max(0, (self.width - text_width(text)) // 2), y, text)

    def put_wrapped(self, y: int, paragraphs: Sequence[Text]) -> int:
        """Writes paragraphs from row `y` down, and returns the row after them."""
        for line in wrap_all(paragraphs, self.width):
            self.put(0, y, line)
            y += 1
        return y

    def restyle(self, x: int, y: int, change: Callable[[Style], Style]) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            row = self.frame.styles[self.top + y]
            row[self.left + x] = change(row[self.left + x])

    def clear(self) -> None:
        for y in range(self.height):
            self.put(0, y, " " * self.width)

    def rule(self, y: int) -> None:
        self.put(0, y, MUTED("─" * self.width))

    def box(self, title: str = "", note: str = "", style: Style = TITLE) -> "Canvas":
        """Draws a border, with a title and a note in its top line, and returns the inside."""
        across = self.width - 2
        self.put(0, 0, MUTED(f"┌{'─' * across}┐"))
        for y in range(1, self.height - 1):
            self.put(0, y, [MUTED("│"), " " * across, MUTED("│")])
        self.put(0, self.height - 1, MUTED(f"└{'─' * across}┘"))
        heading = self.part(1, 0, across, 1)
        note = f" {note} " if note else ""
        heading.put_right(0, note)
        if title:
            heading.put(0, 0, style(f" {clip(title, across - text_width(note) - 2)} "))
        return self.part(2, 1, self.width - 4, self.height - 2)

    def park_cursor(self, x: int, y: int, *, show: bool = False) -> None:
        """Screen readers follow the cursor even when it is hidden."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self.frame.cursor = (self.left + x, self.top + y)
            self.frame.show_cursor = show


def _cells(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for char in text:
        match char_width(char):
            case 1:
                cells.append(char)
            case 2:
                cells += (char, _COVERED)
            case _ if cells:
                cells[-2 if cells[-1] == _COVERED else -1] += char
    return cells
