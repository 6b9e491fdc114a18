"""Which tiles work on which: a lever on its gates, and a key on its door."""

from collections.abc import Iterator, Mapping
from itertools import islice

from cabinet.text import listing
from dnd.authoring.editor.drawing import Rows
from dnd.rules.floor import cells_of
from dnd.rules.parts import Become, Change, Teleport
from dnd.rules.survey import Kind, deeds_of, effects_of, items_asked, items_given, with_branches
from dnd.rules.terrain import Cell
from dnd.words.status import place

#: What the one does to the other, and what the other then says of it.
_CHANGES = ("changes", "is changed by")
_LEADS = ("leads to", "is reached from")
_SUPPLIES = ("is for", "needs")
_HOLDS = ("holds back", "waits on")
_MOST_PLACES = 3


class Links:
    """Of the tile in one cell, to others that are on the map."""

    def __init__(self, rows: Rows, cell: Cell, known: Mapping[str, Kind | None]) -> None:
        self._rows, self._cell = rows, cell
        self._kinds = {tile: kind for tile, kind in known.items() if kind}
        self._tile = tile = rows[cell[1]][cell[0]]
        drawn = "".join(rows) if tile in self._kinds else ""
        #: The tiles, by the words for the link.
        self._linked: dict[str, list[str]] = {}
        for other in (each for each in self._kinds if each in drawn):
            words = [each[0] for each in self._between(tile, other)]
            words += (each[1] for each in self._between(other, tile) if other != tile)
            for word in words[: 1 if drawn.count(other) > (other == tile) else 0]:
                self._linked.setdefault(word, []).append(other)

    @property
    def tiles(self) -> set[str]:
        return {tile for tiles in self._linked.values() for tile in tiles}

    def sentence(self) -> str:
        """Empty if it has none."""
        links = [f"{word} {listing(map(self._where, ts))}" for word, ts in self._linked.items()]
        return f"{self._kinds[self._tile].name} {'; '.join(links)}." if links else ""

    def _where(self, tile: str) -> str:
        rows = (cells_of((row,), tile) for row in self._rows)
        cells = ((x, y) for y, row in enumerate(rows) for x, _ in row if (x, y) != self._cell)
        first = [place(cell) for cell in islice(cells, _MOST_PLACES + 1)]
        more = " ..." if first[_MOST_PLACES:] else ""
        return f"the {self._kinds[tile].name} at {' '.join(first[:_MOST_PLACES])}{more}"

    def _between(self, tile: str, other: str) -> Iterator[tuple[str, str]]:
        kind, target = self._kinds[tile], self._kinds[other]
        effects = effects_of(deeds_of(kind))
        if any(isinstance(each, Change) and other in each.tiles for each in effects):
            yield _CHANGES
        if Teleport(other) in effects:
            yield _LEADS
        drops = (self._kinds.get(each.tile) for each in effects if isinstance(each, Become))
        given = items_given([kind, *filter(None, drops)], deeds_of(kind))
        if tile != other and given & items_asked([target], deeds_of(target)):
            yield _SUPPLIES
        tests = (deed.only_if for deed in with_branches(deeds_of(target)) if deed.only_if)
        if any(tile in test.none_left for test in tests):
            yield _HOLDS
