"""The cursor, the brush, and the shape, the area or the stamp that is in hand."""

from collections.abc import Callable, Iterable, Mapping

from cabinet.errors import Refused
from dnd.authoring.editor import drawing, stamps
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.drawing import Area, Rows
from dnd.levelfiles.grid import MAX_SIDE
from dnd.rules.survey import Kind, lies_on_ground
from dnd.rules.terrain import Cell
from dnd.rules.tiles import EXIT, FLOOR, START, VOID, WALL

SHAPES: dict[str, Callable[[Cell, Cell], list[Cell]]] = {
    "line": drawing.line,
    "rectangle": drawing.rectangle,
    "block": drawing.block,
}
#: It is marked out as a shape is.
AREA = "area"


class Clipboard:
    """The latest stamp, which goes from level to level."""

    piece: Rows = ()
    #: What its characters stood for, and those that they name.
    kinds: Mapping[str, Kind] = {}


class Pen:
    def __init__(self, document: Document, clipboard: Clipboard) -> None:
        self._document, self._clipboard = document, clipboard
        self.cursor: Cell = (1, 1)
        self.brush = WALL
        #: The shape being drawn, and where it began.
        self.shape: tuple[str, Cell] | None = None
        #: It paints wherever it moves.
        self.is_down = False
        self._stroke_began = False
        #: The cursor has moved since the brush was chosen.
        self._has_moved = False
        #: The next key is a tile.
        self.awaits_tile = False
        #: Its top left corner is at the cursor.
        self.stamp: Rows = ()
        #: The map as it was when the stamp was lifted from it, and with the hole that that leaves.
        self._lifted: tuple[Rows, Rows] | None = None

    @property
    def subject(self) -> str:
        """The tile to tell of: one that the cursor has come onto, or else the brush."""
        return self.tile if self._has_moved and self.tile not in (WALL, FLOOR, VOID) else self.brush

    @property
    def area(self) -> Area | None:
        tool, start = self.shape or ("", self.cursor)
        return drawing.area_between(start, self.cursor) if tool == AREA else None

    @property
    def held(self) -> Area | None:
        """The area, or where the stamp would go."""
        (x, y), stamp = self.cursor, self.stamp
        return (self.cursor, (x + len(stamp[0]) - 1, y + len(stamp) - 1)) if stamp else self.area

    @property
    def rows(self) -> Rows:
        """The map, as it would be with the stamp put down."""
        rows = self._lifted[1] if self._lifted else self._document.draft.rows
        return stamps.stamped(rows, self.stamp, self.cursor) if self.stamp else rows

    @property
    def tile(self) -> str:
        return self._document.draft.rows[self.cursor[1]][self.cursor[0]]

    def move(self, dx: int, dy: int) -> None:
        """Never off the map, which may have shrunk."""
        rows, start = self._document.draft.rows, self.cursor
        x, y = start[0] + dx, start[1] + dy
        self.cursor = max(0, min(x, len(rows[0]) - 1)), max(0, min(y, len(rows) - 1))
        self._has_moved |= self.cursor != start
        if self.is_down and (dx or dy):
            self.paint(drawing.line(start, self.cursor))

    def settle(self) -> None:
        """The map may have been reloaded under it."""
        rows, (x, y) = self._document.draft.rows, self.shape[1] if self.shape else (0, 0)
        if x >= len(rows[0]) or y >= len(rows) or (self._lifted and self._lifted[0] != rows):
            self.cancel()
        self.move(0, 0)

    def cancel(self) -> None:
        self.shape, self.stamp, self._lifted = None, (), None

    def take(self, tile: str) -> None:
        self._has_moved &= tile == self.brush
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
        return (
            SHAPES[self.shape[0]](self.shape[1], self.cursor)
            if self.shape and not self.area
            else []
        )

    def finish_shape(self) -> None:
        self.paint(self.shape_cells())
        self.shape = None

    def change_line(self, *, is_added: bool, is_column: bool) -> None:
        """Adds a row or a column after the cursor's, or takes the cursor's out."""
        draft, (x, y) = self._document.draft, self.cursor
        rows, at = (drawing.transposed(draft.rows), x) if is_column else (draft.rows, y)
        if len(rows) == (MAX_SIDE if is_added else 1):
            raise Refused(f"A side must be from 1 to {MAX_SIDE} cells.")
        if is_added:
            known = draft.base.layer.known().items()
            loose = {t for t, kind in known if kind is None or lies_on_ground(kind)}
            rows = drawing.with_row_after(rows, at, {START, EXIT, *loose})
        else:
            rows = (*rows[:at], *rows[at + 1 :])
        self._document.change(draft.with_rows(drawing.transposed(rows) if is_column else rows))

    def take_stamp(self, piece: Rows) -> None:
        layer, clipboard = self._document.draft.base.layer, self._clipboard
        known, tiles = layer.known(), sorted(layer.named_from(set("".join(piece))))
        clipboard.piece = drawing.without_hero(piece)
        clipboard.kinds = {tile: kind for tile in tiles if (kind := known.get(tile))}
        self._hold(piece)

    def _hold(self, piece: Rows) -> None:
        self.cancel()
        self.stamp, self.is_down, self.awaits_tile = piece, False, False

    def take_last_stamp(self) -> None:
        if not self._clipboard.piece:
            raise Refused("Nothing has been copied yet: select an area with a, or paste a map.")
        self._hold(self._clipboard.piece)

    def lift(self, *, is_moved: bool) -> None:
        """Makes a stamp of the area. There is only one hero, so a copy has none."""
        if area := self.area:
            rows = self._document.draft.rows
            piece = stamps.piece_of(rows, area)
            self.take_stamp(piece if is_moved else drawing.without_hero(piece))
            self.cursor = area[0]
            self._lifted = (rows, stamps.cleared(rows, area)) if is_moved else None

    def clear_area(self) -> None:
        if area := self.area:
            self._become(stamps.cleared(self._document.draft.rows, area))
            self.cancel()

    def transform(self, change: Callable[[Rows], Rows]) -> None:
        """The stamp, or the area where it is."""
        if area := self.area:
            piece = change(stamps.piece_of(self.rows, area))
            self._become(stamps.stamped(self.rows, piece, area[0], is_opaque=True))
        else:
            self.stamp = change(self.stamp)

    def put_stamp(self) -> None:
        """A copy stays in hand, to be put down again."""
        (x, y), piece = self.cursor, self.stamp
        if max(x + len(piece[0]), y + len(piece)) > MAX_SIDE:
            raise Refused(f"That would take the map over the limit of {MAX_SIDE} cells a side.")
        self._become(self.rows)
        if self._lifted or piece != drawing.without_hero(piece):
            self.cancel()

    def make_stamp_the_map(self) -> None:
        if not "".join(self.stamp).strip(VOID):
            raise Refused("This stamp is all void.")
        self._become(self.stamp)
        self.cancel()

    def _become(self, rows: Rows) -> None:
        draft = self._document.draft.with_kinds(self._clipboard.kinds if self.stamp else {})
        self._document.change(draft.with_rows(rows))
