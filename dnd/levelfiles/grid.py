"""The rows of a map, wherever in a file they came from, checked tile by tile."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from cabinet.files.problems import Place, quoted
from cabinet.files.source import Source, indentation
from cabinet.text import composed
from dnd.levelfiles.characters import RESERVED
from dnd.rules.level import SCENERY
from dnd.rules.state import MOST_ENEMIES
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, START, VOID

MAX_SIDE = 500
SECOND_LEVEL = "a second level starts here; give each level a file of its own"


class Row(NamedTuple):
    place: Place
    text: str
    #: False if the text is not in the file as it stands, so that all of it has the one place.
    literal: bool = True


def is_mostly_map(line: str) -> bool:
    """Whether half or more of its visible characters are walls, floor or the hero."""
    visible = "".join(line.split())
    return bool(visible) and 2 * sum(map(visible.count, "#.@")) >= len(visible)


class Grid:
    """A map without its margins, which knows the place in the file of each cell."""

    def __init__(self, source: Source, rows: Sequence[Row], place: Place) -> None:
        self._source = source
        rows = [row._replace(text=row.text.rstrip(" \t")) for row in rows]
        filled = [index for index, row in enumerate(rows) if row.text]
        if not filled:
            source.give_up(place, "the map has no rows; draw one, with an @ for the hero")
        self.written = rows = rows[filled[0] : filled[-1] + 1]
        if len(rows) > MAX_SIDE:
            source.refuse(
                rows[MAX_SIDE].place, f"the map is taller than the limit of {MAX_SIDE} rows"
            )
        _refuse_cells(source, rows)
        indents = [row.text[: indentation(row.text)] for row in rows if row.text]
        columns = zip(min(indents), max(indents), strict=False)  # Those two differ soonest.
        self.margin = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        self.rows = tuple(composed(row.text[self.margin :]) for row in rows)
        for y, row in enumerate(self.rows):
            if len(row) > MAX_SIDE:
                message = f"the map is wider than the limit of {MAX_SIDE} cells"
                source.refuse(self.place((MAX_SIDE, y)), message)

    def place(self, cell: Cell) -> Place:
        (line, column), text, literal = self.written[cell[1]]
        if not literal:
            return Place(line, column)
        at = self.margin + cell[0]
        # A decomposed accent has a column of its own.
        if not unicodedata.is_normalized("NFC", text[: 2 * at + 2]):
            cells = at
            while at < min(len(text), 4 * cells) and len(composed(text[: at + 1])) <= cells:
                at += 1
        return Place(line, column + min(at, len(text)))

    def cell_at(self, place: Place) -> Cell | None:
        """The reverse of `place`, if that is in the map."""
        for y, (start, text, literal) in enumerate(self.written):
            at = place.column - start.column
            if literal and start.line == place.line and 0 <= at <= len(text):
                return max(0, len(composed(text[:at])) - self.margin), y
        return None

    def check(self, known: Collection[str], enemy_tiles: Collection[str]) -> None:
        """Reports everything that keeps these rows from being a level."""
        self._refuse_a_second_level()
        heroes: list[Cell] = []
        placed = 0
        for y, row in enumerate(self.rows):
            if not row and self.rows[y - 1]:
                self._source.error(self.place((0, y)), "a blank line is inside the map; delete it")
            tiles = set(row) - set(SCENERY)
            placed += sum(row.count(tile) for tile in tiles if tile in enemy_tiles)
            if placed > MOST_ENEMIES:
                message = f"more enemies are placed than the limit of {MOST_ENEMIES:,}"
                self._source.refuse(self.place((0, y)), message)
            unknown = sorted(row.index(tile) for tile in tiles if tile not in known)
            for x in unknown[:10]:  # Any more, and the row is not meant as a row at all.
                self._source.error(self.place((x, y)), _unknown_tile(row, x, known))
            heroes += [(x, y) for x, tile in enumerate(row) if tile == START][:2]
        if not heroes:
            self._source.error(
                self.place((0, 0)), "the map has no @; put one where the hero starts"
            )
        elif len(heroes) > 1:
            message = f"a second @, after the one on line {self.place(heroes[0]).line}; keep one"
            self._source.error(self.place(heroes[1]), message)

    def spaces_for_floor(self) -> Place | None:
        """The first space within the map, if it seems that its author has drawn floor so."""
        inside = [row.strip(VOID) for row in self.rows]
        if sum(row.count(VOID) - row.count(FLOOR) for row in inside) <= 0:
            return None
        for y, row in enumerate(self.rows):
            if found := re.search(r"[^ #]( )|[^ ]( ) *[^ #]", row):
                return self.place((found.start() + 1, y))
        return None

    def _refuse_a_second_level(self) -> None:
        """A blank line or a title, between two heroes."""
        starts = [y for y, row in enumerate(self.rows) if START in row]
        for y in range(*starts[:2]) if starts[1:] else ():
            if not (self.rows[y] and set(self.rows[y]) & set("#.@")):
                first = next(at for at in range(y, starts[1] + 1) if self.rows[at])
                self._source.refuse(self.place((0, first)), SECOND_LEVEL)


def _refuse_cells(source: Source, rows: Sequence[Row]) -> None:
    """A spreadsheet puts a tab between each two."""
    split = ((row, row.text.strip().split("\t")) for row in rows)
    tabbed = [row for row, cells in split if len(cells) > 2 and max(map(len, cells)) == 1]
    if tabbed and 2 * len(tabbed) >= len(rows):
        (line, column), text, literal = tabbed[0]
        place = Place(line, column + literal * text.find("\t", indentation(text)))
        fix = 'put "." in the empty ones and delete the tabs, or paste them into the editor'
        source.refuse(place, f"these are a spreadsheet's cells, with tabs between; {fix}")


def _unknown_tile(row: str, x: int, known: Collection[str]) -> str:
    tile = row[x]
    if tile == "\t":
        return 'a tab is in the row; use "." for floor, or spaces for the void'
    if tile.isspace() or not tile.isprintable():
        name = unicodedata.name(tile, "control character").lower()
        return f'a {name} (U+{ord(tile):04X}) is in the row; delete it, or type "." or a space'
    if tile == "…":
        fix = 'an editor has joined three dots into one; type "..." again'
    elif tile.swapcase() in known:
        fix = f'did you mean "{tile.swapcase()}"?'
    elif "# " in row[:x] or "//" in row:
        fix = "maps have no comments"
    elif tile in RESERVED:
        fix = 'use "#", "." or the tile of an enemy'
    else:
        fix = 'use a known one, or define it under "tiles:" or "enemies:", here or in campaign.yaml'
    return f"unknown tile {quoted(tile)}; {fix}"
