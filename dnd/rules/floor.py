"""A level's ground as it is now."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

from dnd.rules.terrain import Cell, Terrain
from dnd.rules.tiles import VOID, TileKind


def cells_of(rows: tuple[str, ...], tile: str) -> list[Cell]:
    found = ((y, row) for y, row in enumerate(rows) if tile in row)
    return [(x, y) for y, row in found for x, each in enumerate(row) if each == tile]


class Floor:
    """A change makes a new floor and leaves this one as it is, so copies of a game share it."""

    def __init__(self, rows: tuple[str, ...], tiles: Mapping[str, TileKind]) -> None:
        self.rows, self.tiles = rows, tiles
        #: The cells that differ from the level as it was drawn. A save holds these alone.
        self.changes: Mapping[Cell, str] = {}
        self._drawn = rows
        self._masked: tuple[tuple[int, ...], Floor] | None = None

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.rows, self.tiles)

    @cached_property
    def exits(self) -> tuple[Cell, ...]:
        """A level that has any ends there, and not with its last enemy."""
        return self._cells_where(lambda kind: kind.is_exit)

    @cached_property
    def item_cells(self) -> tuple[Cell, ...]:
        return self._cells_where(lambda kind: kind.item)

    def tile_at(self, cell: Cell) -> str:
        """Past the end of a short row, and off the map, is void."""
        x, y = cell
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else VOID

    def kind_at(self, cell: Cell) -> TileKind:
        return self.tiles[self.tile_at(cell)]

    def changed(self, new_tiles: Mapping[Cell, str]) -> "Floor":
        """With these cells changed. Each must be one that the level's rows have."""
        if not new_tiles:
            return self
        rows, changes = list(self.rows), {**self.changes, **new_tiles}
        for (x, y), tile in new_tiles.items():
            rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
            if tile == self._drawn[y][x]:
                del changes[x, y]
        floor = Floor(tuple(rows), self.tiles)
        floor.changes, floor._drawn = changes, self._drawn
        if all(self.tiles[tile].blocks == self.kind_at(c).blocks for c, tile in new_tiles.items()):
            floor.terrain = self.terrain  # With all the paths that it has found.
        return floor

    def masked(self, seen: tuple[int, ...]) -> "Floor":
        """With void for each cell whose bit is not set in its row of `seen`."""
        if self._masked is None or self._masked[0] != seen:
            self._masked = (seen, Floor(tuple(map(_masked_row, self.rows, seen)), self.tiles))
        return self._masked[1]

    def _cells_where(self, is_wanted: Callable[[TileKind], object]) -> tuple[Cell, ...]:
        wanted = (tile for tile, kind in self.tiles.items() if is_wanted(kind))
        return tuple(cell for tile in wanted for cell in cells_of(self.rows, tile))


@lru_cache(maxsize=1024)
def _masked_row(row: str, seen: int) -> str:
    return "".join(tile if seen >> x & 1 else VOID for x, tile in enumerate(row))
