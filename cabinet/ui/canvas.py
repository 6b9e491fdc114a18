"""A grid of styled cells. Screens draw anywhere on it, and what does not fit is clipped here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress, count, groupby
from operator import is_not
from typing import NamedTuple, TypeAlias

from cabinet.style import MUTED, PLAIN, TITLE, Span, Style, Text, spans, text_width, wrap_all
from cabinet.text import char_width, clip, harmless

# What the right half of a wide character holds.
_COVERED = ""
# With this many changed, a row is quicker to write whole.
_MANY_CELLS = 24
#: What a click does: it presses a key, or calls a function.
Response: TypeAlias = str | Callable[[], object]


class Button(NamedTuple):
    area: "Canvas"
    click: Response | None
    right_click: Response | None


class Frame:
    """One whole picture of the terminal."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[" "] * width for _ in range(height)]
        self.styles = [[PLAIN] * width for _ in range(height)]
        self.cursor = (0, 0)
        self.show_cursor = False
        self.buttons: list[Button] = []

    def button_at(self, x: int, y: int) -> Button | None:
        """The one that was drawn last."""
        return next((each for each in reversed(self.buttons) if each.area.has(x, y)), None)

    def canvas(self) -> "Canvas":
        return Canvas(self, 0, 0, self.width, self.height)

    def changes(self, old: "Frame", y: int) -> list[tuple[int, str, Style]]:
        """What to write to turn `old`'s row into this one, with no wide character cut in half."""
        cells, old_cells = self.cells[y], old.cells[y]
        if _COVERED in cells or _COVERED in old_cells:
            return self.runs(y)
        styles, old_styles = self.styles[y], old.styles[y]
        # `is` is quicker than `==`, and at worst it finds a few cells too many.
        changed = {*compress(count(), map(is_not, cells, old_cells))}
        if styles != old_styles:
            changed.update(compress(count(), map(is_not, styles, old_styles)))
        if len(changed) >= _MANY_CELLS:
            return self.runs(y)
        return [(x, cells[x], styles[x]) for x in changed]

    def runs(self, y: int) -> list[tuple[int, str, Style]]:
        """A whole row: the column, the text and the style of each stretch."""
        runs, x = [], 0
        for style, same in groupby(self.styles[y]):
            end = x + len(list(same))
            runs.append((x, "".join(self.cells[y][x:end]), style))
            x = end
        return runs


class Line(NamedTuple):
    """Text, laid out in cells."""

    cells: list[str]
    styles: list[Style]


@lru_cache(maxsize=2048)
def _laid_out(parts: tuple[str | Span, ...]) -> Line:
    """Remembered, as most of a frame is the same as the last one."""
    line = Line([], [])
    for span in spans(parts):
        cells = _cells(harmless(span.text))
        line.cells.extend(cells)
        line.styles.extend([span.style] * len(cells))
    return line


def lay_out(text: Text) -> Line:
    return _laid_out((text,) if isinstance(text, str | Span) else tuple(text))


class Canvas(NamedTuple):
    """A rectangle of a frame, with coordinates of its own."""

    frame: Frame
    left: int
    top: int
    width: int
    height: int

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """The rectangle from (x, y), to the far edges unless a size is given."""
        frame, left, top, across, down = self  # With no calls, as a frame has dozens of parts.
        x, y = x if x > 0 else 0, y if y > 0 else 0
        across = across - x if width is None or width > across - x else width
        down = down - y if height is None or height > down - y else height
        size = (across if across > 0 else 0, down if down > 0 else 0)
        return tuple.__new__(Canvas, (frame, left + x, top + y, *size))

    def middle(self, width: int, height: int) -> "Canvas":
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def has(self, x: int, y: int) -> bool:
        """Whether that column and row of the window are in it."""
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def on_click(self, click: Response | None, right_click: Response | None = None) -> None:
        """Makes all of it a button, for this frame."""
        self.frame.buttons.append(Button(self, click, right_click))

    def put(self, x: int, y: int, text: Text) -> int:
        """Writes one line, and returns the column after it."""
        return self.put_line(x, y, lay_out(text))

    def put_line(self, x: int, y: int, line: Line) -> int:
        frame, left, top, width, height = self
        cells, styles = line
        after = x + len(cells)
        if not (0 <= y < height and cells and x < width and after > 0):
            return after
        if x < 0 or after > width:
            start, end, x = max(0, -x), width - x, max(0, x)
            cut_in_half = cells[end : end + 1] == [_COVERED]
            cells, styles = cells[start:end], styles[start:end]
            if not cells:
                return after
            cells[0] = cells[0] or " "
            cells[-1] = " " if cut_in_half else cells[-1]
        row, start = frame.cells[top + y], left + x
        end = start + len(cells)
        # Half of a wide character cannot stay behind.
        if row[start] == _COVERED:
            row[start - 1] = " "
        if end < frame.width and row[end] == _COVERED:
            row[end] = " "
        row[start:end] = cells
        frame.styles[top + y][start:end] = styles
        return after

    def put_right(self, y: int, text: Text) -> None:
        line = lay_out(text)
        self.put_line(self.width - len(line.cells), y, line)

    def put_centered(self, y: int, text: Text) -> None:
        line = lay_out(text)
        self.put_line(max(0, (self.width - len(line.cells)) // 2), y, line)

    def put_wrapped(self, y: int, paragraphs: Sequence[Text]) -> int:
        """Writes paragraphs from row `y` down, and returns the row after them."""
        for line in wrap_all(paragraphs, self.width):
            self.put(0, y, line)
            y += 1
        return y

    def clear(self) -> None:
        for y in range(self.height):
            self.put(0, y, " " * self.width)

    def fade(self) -> None:
        """Greys all that is drawn on it, so that what goes on top stands out."""
        for row in self.frame.styles[self.top : self.top + self.height]:
            row[self.left : self.left + self.width] = [MUTED] * self.width

    def rule(self, y: int) -> None:
        self.put(0, y, MUTED("─" * self.width))

    def upright_rule(self, x: int) -> None:
        line = lay_out(MUTED("│"))
        for y in range(self.height):
            self.put_line(x, y, line)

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
