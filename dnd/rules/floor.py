"""A level's ground as it is now."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

from dnd.rules.survey import acts_underfoot
from dnd.rules.terrain import Cell, Terrain, map_order
from dnd.rules.tiles import VOID, Legend, Spot, TileKind

_NO_CHANGES: Mapping[Cell, Spot] = {}


def cells_of(rows: tuple[str, ...], tile: str) -> list[Cell]:
    cells = []
    for y, row in enumerate(rows):
        x = -1
        while tile in row and (x := row.find(tile, x + 1)) >= 0:
            cells.append((x, y))
    return cells


class Floor:
    """A change makes a new floor and leaves this one as it is, so copies of a game share it."""

    def __init__(
        self, rows: tuple[str, ...], tiles: Legend, changes: Mapping[Cell, Spot] = _NO_CHANGES
    ) -> None:
        #: Each cell's thing, or else its ground.
        self.rows, self.tiles = rows, tiles
        #: The cells that differ from the level as it was drawn. A save holds these alone.
        self.changes = changes
        self._drawn = rows
        self._terrain_before: Terrain | None = None
        self._known: tuple[object, Floor] | None = None

    @cached_property
    def terrain(self) -> Terrain:
        tiles = self.tiles
        if tiles.is_basic:
            return Terrain(self.rows)
        exceptions = (
            (cell, tiles.blocked_by(spot))
            for cell, spot in self.changes.items()
            if spot != tiles.spots[spot.top]
        )
        ways = ((tile, kind.one_way.step) for tile, kind in tiles.items() if kind.one_way)
        one_ways = ((cell, step) for tile, step in ways for cell in self.cells_with(tile))
        terrain = Terrain(self.rows, tiles.blocks, exceptions, one_ways)
        if self._terrain_before:
            terrain.learn_from(self._terrain_before)
        return terrain

    @cached_property
    def exits(self) -> tuple[Cell, ...]:
        return self.cells_where(lambda kind: kind.is_exit)

    @cached_property
    def item_cells(self) -> tuple[Cell, ...]:
        return self.cells_where(lambda kind: kind.item)

    @cached_property
    def acting_cells(self) -> frozenset[Cell]:
        """Those on which a step does more than walk."""
        return frozenset(self.cells_where(acts_underfoot))

    @cached_property
    def timed_cells(self) -> list[tuple[Cell, str]]:
        """Each tile that has timers."""
        return [(cell, tile) for tile in self.tiles.timed for cell in self.cells_with(tile)]

    @cached_property
    def covered(self) -> dict[str, bool]:
        """For each kind of plate on the map, whether all of them have a pushable on them."""
        return {
            plate: all(self.kind_at(cell).pushable for cell in cells)
            for plate in self.tiles.plates
            if (cells := self.cells_with(plate))
        }

    def tile_at(self, cell: Cell) -> str:
        """Past the end of a short row, and off the map, is void."""
        x, y = cell
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else VOID

    def kind_at(self, cell: Cell) -> TileKind:
        return self.tiles[self.tile_at(cell)]

    def spot(self, cell: Cell) -> Spot:
        return self.changes.get(cell) or self.tiles.spots[self.tile_at(cell)]

    def kinds_at(self, cell: Cell) -> list[TileKind]:
        """Its thing, if it has one, and its ground."""
        return [self.tiles[tile] for tile in self.spot(cell).tiles]

    def cells_with(self, tile: str) -> list[Cell]:
        """In map order, whether or not it is under a thing."""
        cells = cells_of(self.rows, tile)
        for thing in self.tiles.things_over.get(tile, ()):
            cells += (c for c in cells_of(self.rows, thing) if c not in self.changes)
        cells += (c for c, spot in self.changes.items() if spot.thing and spot.ground == tile)
        return sorted(cells, key=map_order)

    def cells_where(self, is_wanted: Callable[[TileKind], object]) -> tuple[Cell, ...]:
        wanted = (tile for tile, kind in self.tiles.items() if is_wanted(kind))
        return tuple(cell for tile in wanted for cell in self.cells_with(tile))

    def changed(self, spots: Mapping[Cell, Spot]) -> "Floor":
        """With these cells changed. Each must be one that the level's rows have."""
        if not spots:
            return self
        tiles, rows, changes = self.tiles, list(self.rows), {**self.changes, **spots}
        for (x, y), spot in spots.items():
            rows[y] = rows[y][:x] + spot.top + rows[y][x + 1 :]
            if spot == tiles.spots[self._drawn[y][x]]:
                del changes[x, y]
        floor = Floor(tuple(rows), tiles, changes)
        floor._drawn, floor._terrain_before = self._drawn, self.terrain
        if all(self._passage(spot) == self._passage(self.spot(c)) for c, spot in spots.items()):
            floor.terrain = self.terrain  # With all the paths that it has found.
        return floor

    def as_seen(self, remembered: Mapping[Cell, Spot], seen: tuple[int, ...]) -> "Floor":
        """With its disguises on, and under fog with void where a row of `seen` has no bit set."""
        if not seen and self.tiles.is_basic:
            return self
        if self._known is None or self._known[0] != (remembered, seen):
            floor, tiles = self.changed(remembered), self.tiles
            disguises = {
                cell: tiles.as_shown(floor.spot(cell))
                for cell in floor.cells_where(lambda kind: kind.looks_like)
            }
            floor = floor.changed(disguises)
            self._known = ((remembered, seen), floor._masked(seen) if seen else floor)
        return self._known[1]

    def _masked(self, seen: tuple[int, ...]) -> "Floor":
        changes = {(x, y): spot for (x, y), spot in self.changes.items() if seen[y] >> x & 1}
        floor = Floor(tuple(map(_masked_row, self.rows, seen)), self.tiles, changes)
        floor._drawn = tuple(map(_masked_row, self._drawn, seen))
        return floor

    def _passage(self, spot: Spot) -> object:
        tiles = self.tiles
        return tiles.blocked_by(spot), tiles[spot.top].one_way, tiles[spot.ground].one_way


@lru_cache(maxsize=1024)
def _masked_row(row: str, seen: int) -> str:
    return "".join(tile if seen >> x & 1 else VOID for x, tile in enumerate(row))
