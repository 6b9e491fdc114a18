"""Draws a map that may be larger than its window, with cells of one column or more."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cabinet.style import Span, Style
from cabinet.text import width
from cabinet.ui.canvas import Canvas, Frame, Line, lay_out
from dnd.rules.terrain import Cell

#: What a cell or a row of the map is drawn as: a line for each row of the window that it takes.
Block: TypeAlias = tuple[Line, ...]


class Scale(NamedTuple):
    """The columns and rows that a cell takes."""

    columns: int
    rows: int


NARROW, SQUARE, LARGE = Scale(1, 1), Scale(2, 1), Scale(4, 2)


@lru_cache(maxsize=2048)
def block_of(glyph: Span, scale: Scale, *, fills: bool = False) -> Block:
    """The glyph once, or with `fills` all over the cell."""
    text, style = glyph
    if fills:
        return (lay_out(style(text * scale.columns)),) * scale.rows
    before = (scale.columns - 1) // 2
    first = style(" " * before + text + " " * (scale.columns - before - width(text)))
    return (lay_out(first), *[lay_out(style(" " * scale.columns))] * (scale.rows - 1))


def side_by_side(blocks: Sequence[Block]) -> Block:
    return tuple(
        Line([c for line in lines for c in line.cells], [s for line in lines for s in line.styles])
        for lines in zip(*blocks, strict=True)
    )


class MapView:
    """Scrolls in jumps, and only near an edge: a still map is easier to read, and to send."""

    def __init__(self) -> None:
        #: It does not scroll, as the mouse is dragging on it.
        self.is_held = False
        self._canvas, self._scale = Frame(0, 0).canvas(), NARROW
        #: The map's columns and rows that are in view.
        self.window = (range(0), range(0))

    def aim(self, canvas: Canvas, size: tuple[int, int], focus: Cell, scale: Scale) -> None:
        """Chooses the part of the map that the drawing methods will show."""
        across = min(size[0], canvas.width // scale.columns)
        down = min(size[1], canvas.height // scale.rows)
        left, top = self.window[0].start, self.window[1].start
        if not (self.is_held and (across, down) == tuple(map(len, self.window))):
            left = _scrolled(left, focus[0], across, size[0])
            top = _scrolled(top, focus[1], down, size[1])
        self.window = (range(left, left + across), range(top, top + down))
        self._canvas = canvas.middle(across * scale.columns, down * scale.rows)
        self._scale = scale
        self.park_cursor(focus)

    def park_cursor(self, cell: Cell, *, show: bool = False) -> None:
        x, y = self._on_canvas(cell)
        self._canvas.park_cursor(x + (self._scale.columns - 1) // 2, y, show=show)

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Under that column and row of the window, as it was last drawn."""
        canvas, (columns, rows) = self._canvas, self._scale
        if not canvas.has(x, y):
            return None
        return self.window[0][(x - canvas.left) // columns], self.window[1][
            (y - canvas.top) // rows
        ]

    def draw_rows(self, rows: Sequence[str], painted: Callable[[str], Block]) -> None:
        (across, down), canvas, tall = self.window, self._canvas, self._scale.rows
        for at, row in enumerate(rows[down.start : down.stop]):
            for y, line in enumerate(painted(row[across.start : across.stop]), start=at * tall):
                canvas.put_line(0, y, line)

    def draw_blocks(self, blocks: Iterable[tuple[Cell, Block]]) -> None:
        """Straight into the frame, as there are hundreds. None may have a wide character."""
        (across, down), canvas, (wide, tall) = self.window, self._canvas, self._scale
        left, top = canvas.left - across.start * wide, canvas.top - down.start * tall
        cells, styles = canvas.frame.cells, canvas.frame.styles
        for (x, y), block in blocks:
            if x in across and y in down:
                x, y = left + x * wide, top + y * tall
                for line in block:
                    cells[y][x : x + wide], styles[y][x : x + wide] = line
                    y += 1

    def draw_glyphs(self, glyphs: Mapping[Cell, Span]) -> None:
        """Each keeps the background that is there, unless it has its own."""
        (across, down), canvas = self.window, self._canvas
        for cell, glyph in glyphs.items():
            if cell[0] in across and cell[1] in down:
                x, y = self._on_canvas(cell)
                block = _over(
                    glyph, canvas.frame.styles[canvas.top + y][canvas.left + x], self._scale
                )
                for row, line in enumerate(block, start=y):
                    canvas.put_line(x, row, line)

    def restyle(self, cells: Iterable[Cell], change: Callable[[Style], Style]) -> None:
        (across, down), canvas, (wide, tall) = self.window, self._canvas, self._scale
        for cell in cells:
            if cell[0] in across and cell[1] in down:
                x, y = self._on_canvas(cell)
                x, y = canvas.left + x, canvas.top + y
                for row in canvas.frame.styles[y : y + tall]:
                    row[x : x + wide] = [change(row[x])] * wide

    def _on_canvas(self, cell: Cell) -> Cell:
        (across, down), (wide, tall) = self.window, self._scale
        return (cell[0] - across.start) * wide, (cell[1] - down.start) * tall


@lru_cache(maxsize=1024)
def _over(glyph: Span, beneath: Style, scale: Scale) -> Block:
    style = glyph.style._replace(background=glyph.style.background or beneath.background)
    return block_of(style(glyph.text), scale)


def _scrolled(first: int, focus: int, window: int, whole: int) -> int:
    """The first cell in view along one axis."""
    margin = min(9, window // 3)
    if not first + margin <= focus < first + window - margin:
        first = focus - window // 2
    return max(0, min(first, whole - window))
