"""The cursor, the brush and the shape being drawn."""

from collections.abc import Callable, Iterable

from dnd.authoring.editor import drawing
from dnd.authoring.editor.document import Document
from dnd.rules.terrain import Cell
from dnd.rules.tiles import WALL

SHAPES: dict[str, Callable[[Cell, Cell], list[Cell]]] = {
    "line": drawing.line,
    "rectangle": drawing.rectangle,
    "block": drawing.block,
}


class Pen:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.cursor: Cell = (1, 1)
        self.brush = WALL
        #: The shape being drawn, and where it began.
        self.shape: tuple[str, Cell] | None = None
        #: It paints wherever it moves.
        self.is_down = False
        self._stroke_began = False

    @property
    def tile(self) -> str:
        return self._document.draft.rows[self.cursor[1]][self.cursor[0]]

    def move(self, dx: int, dy: int) -> None:
        """Never off the map, which may have shrunk."""
        rows, start = self._document.draft.rows, self.cursor
        x, y = start[0] + dx, start[1] + dy
        self.cursor = max(0, min(x, len(rows[0]) - 1)), max(0, min(y, len(rows) - 1))
        if self.is_down and (dx or dy):
            self.paint(drawing.line(start, self.cursor))

    def take(self, tile: str) -> None:
        self.brush = tile

    def move_to(self, cell: Cell) -> None:
        self.move(cell[0] - self.cursor[0], cell[1] - self.cursor[1])

    def toggle(self) -> None:
        self.is_down, self._stroke_began = not self.is_down, False
        if self.is_down:
            self.paint([self.cursor])

    def paint(self, cells: Iterable[Cell], tile: str = "") -> None:
        draft = self._document.draft
        painted = draft.with_rows(drawing.painted(draft.rows, cells, tile or self.brush))
        self._document.change(painted, same_stroke=self.is_down and self._stroke_began)
        self._stroke_began |= painted != draft

    def fill(self) -> None:
        self.paint(drawing.region(self._document.draft.rows, self.cursor))

    def shape_cells(self) -> list[Cell]:
        return SHAPES[self.shape[0]](self.shape[1], self.cursor) if self.shape else []

    def finish_shape(self) -> None:
        self.paint(self.shape_cells())
        self.shape = None
