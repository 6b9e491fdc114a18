"""Draws a map that may be larger than its window."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from cabinet.style import Span, Style
from cabinet.ui.canvas import Canvas, Frame, Line
from dnd.rules.terrain import Cell


class MapView:
    """Scrolls in jumps, and only near an edge: a still map is easier to read, and to send."""

    def __init__(self) -> None:
        self._corner = (0, 0)
        self._canvas = Frame(0, 0).canvas()

    def aim(self, canvas: Canvas, size: tuple[int, int], focus: Cell) -> None:
        """Chooses the part of the map that the drawing methods will show."""
        left = _scrolled(self._corner[0], focus[0], canvas.width, size[0])
        top = _scrolled(self._corner[1], focus[1], canvas.height, size[1])
        self._corner, self._canvas = (left, top), canvas
        canvas.park_cursor(*self.on_canvas(focus))

    @property
    def window(self) -> tuple[range, range]:
        """The map's columns and rows that are in view."""
        (left, top), canvas = self._corner, self._canvas
        return range(left, left + canvas.width), range(top, top + canvas.height)

    def on_canvas(self, cell: Cell) -> Cell:
        return cell[0] - self._corner[0], cell[1] - self._corner[1]

    def draw_rows(self, rows: Sequence[str], laid_out: Callable[[str], Line]) -> None:
        (left, top), canvas = self._corner, self._canvas
        for y in range(max(0, top), min(top + canvas.height, len(rows))):
            canvas.put_line(
                max(0, -left), y - top, laid_out(rows[y][max(0, left) : left + canvas.width])
            )

    def draw_glyphs(self, glyphs: Mapping[Cell, Span]) -> None:
        (left, top), canvas = self._corner, self._canvas
        for (x, y), glyph in glyphs.items():
            if 0 <= x - left < canvas.width and 0 <= y - top < canvas.height:
                canvas.put(x - left, y - top, glyph)

    def restyle(self, cells: Iterable[Cell], change: Callable[[Style], Style]) -> None:
        for cell in cells:
            self._canvas.restyle(*self.on_canvas(cell), change)


def inverted(style: Style) -> Style:
    return style._replace(reverse=not style.reverse)


def _scrolled(first: int, focus: int, window: int, whole: int) -> int:
    """The first cell in view along one axis; negative, to centre a map that fits."""
    if whole <= window:
        return -((window - whole) // 2)
    margin = min(9, window // 3)
    if not first + margin <= focus < first + window - margin:
        first = focus - window // 2
    return max(0, min(first, whole - window))
