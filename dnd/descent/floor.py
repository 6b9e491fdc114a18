"""Makes one floor. Sets are sorted before the dice choose, so that a seed is the same anywhere."""

from collections.abc import Mapping, Sequence

from cabinet.dice import Dice
from dnd.descent.layouts import HEIGHT, INSIDE, LAYOUTS, WIDTH
from dnd.descent.pieces import PARTS
from dnd.descent.tables import COURT, DEPTHS
from dnd.rules import EnemyKind, Level
from dnd.rules.terrain import STEPS, Cell, Terrain, distance_squared, moved
from dnd.rules.tiles import EXIT, FLOOR, POTION, START, VOID, WALL

_LEAST_FLOOR = 260
#: No enemy starts this close to the hero, nor anywhere in its sight.
_SAFE = 9


class _Unlucky(Exception):
    """This attempt has no room for something. The next may."""


def make_floor(
    dice: Dice, depth: int, layout: str, piece: Level, kinds: Mapping[str, EnemyKind]
) -> Level:
    while True:
        try:
            rows = _Builder(dice, depth, layout).build(piece)
        except _Unlucky:
            continue
        used = {tile: kind for tile, kind in kinds.items() if any(tile in row for row in rows)}
        return Level(
            f"The {layout}", rows, used, DEPTHS[depth - 1].intro, earned_recharge=True, fog=True
        )


class _Builder:
    def __init__(self, dice: Dice, depth: int, layout: str) -> None:
        self._dice, self._table, self._is_last = dice, DEPTHS[depth - 1], depth == len(DEPTHS)
        self._tiles = dict.fromkeys(LAYOUTS[layout](dice), FLOOR)
        self._piece: set[Cell] = set()

    def build(self, piece: Level) -> tuple[str, ...]:
        self._stamp(piece)
        self._connect()
        if len(self._tiles) < _LEAST_FLOOR:
            raise _Unlucky
        terrain, tiles, dice = Terrain(self._rows()), self._tiles, self._dice
        free = sorted(
            cell for cell, tile in tiles.items() if tile == FLOOR and cell not in self._piece
        )
        start = dice.pick([cell for cell in free if not 8 < cell[0] < WIDTH - 9] or free)
        view = terrain.view_from(start)
        unsafe = {
            cell for cell in tiles if cell in view or distance_squared(cell, start) < _SAFE**2
        }
        if any(tiles[cell] not in (FLOOR, POTION) for cell in unsafe):
            raise _Unlucky
        tiles[start], allowed = START, set(free) - unsafe
        # Nearest first.
        spots = [cell for cell in terrain.walk_from([start]) if cell in allowed]
        if len(spots) < _LEAST_FLOOR // 3:
            raise _Unlucky
        far = dice.pick(spots[-len(spots) // 8 :])
        if self._is_last:
            self._place(COURT, far, terrain, allowed)
        else:
            tiles[far] = EXIT
            if len(terrain.walk_from([start], blocked=[far])) < len(tiles) - 1:
                raise _Unlucky  # The stairs would stand in a doorway.
        self._populate(spots, terrain, allowed)
        return self._rows()

    def _populate(self, spots: Sequence[Cell], terrain: Terrain, allowed: set[Cell]) -> None:
        """One group in each stretch of the way, so that they are met one at a time, mostly."""
        dice, how_many = self._dice, self._table.how_many
        stretch = len(spots) // (how_many + self._is_last)
        for n, group in enumerate(dice.shuffled(self._table.groups)[:how_many]):
            self._place(group, dice.pick(spots[n * stretch : (n + 1) * stretch]), terrain, allowed)
        if dice.chance(0.3):
            self._place(POTION, dice.pick(spots), terrain, allowed)

    def _place(self, group: str, centre: Cell, terrain: Terrain, allowed: set[Cell]) -> None:
        near = [
            cell
            for cell in terrain.walk_from([centre], limit=4)
            if cell in allowed and self._tiles[cell] == FLOOR
        ]
        if len(near) < len(group):
            raise _Unlucky
        chosen = self._dice.shuffled(near[: 2 * len(group) + 1])[: len(group)]
        start = next(cell for cell, tile in self._tiles.items() if tile == START)
        for tile, cell in zip(
            group, sorted(chosen, key=lambda cell: distance_squared(cell, start)), strict=True
        ):
            self._tiles[cell] = tile

    def _stamp(self, piece: Level) -> None:
        dice, width, height = self._dice, piece.terrain.width, piece.terrain.height
        left, top = dice.roll(2, WIDTH - width - 2), dice.roll(2, HEIGHT - height - 2)
        mirrored, flipped = dice.chance(0.5), dice.chance(0.5)
        cast = dict(zip(PARTS, self._table.cast, strict=True)) | {START: FLOOR}
        for y, row in enumerate(piece.rows[:: -1 if flipped else 1]):
            for x, tile in enumerate(row.ljust(width)[:: -1 if mirrored else 1]):
                cell = (left + x, top + y)
                self._piece.add(cell)
                self._tiles.pop(cell, None)
                if tile not in (WALL, VOID):
                    self._tiles[cell] = cast.get(tile, tile)

    def _connect(self) -> None:
        """Digs the shortest way from all that is joined to whatever is not, sparing the piece."""
        tiles = self._tiles
        while len(joined := list(Terrain(self._rows()).walk_from([min(tiles)]))) < len(tiles):
            came_from: dict[Cell, Cell | None] = dict.fromkeys(joined)
            found = None
            for here in joined:
                for cell in (moved(here, step) for step in STEPS):
                    if cell not in came_from and (
                        cell in tiles or (cell in INSIDE and cell not in self._piece)
                    ):
                        came_from[cell] = here
                        joined.append(cell)
                        found = found or (cell if cell in tiles else None)
                if found:
                    break
            if not found:
                raise _Unlucky
            while found:
                tiles.setdefault(found, FLOOR)
                found = came_from[found]

    def _rows(self) -> tuple[str, ...]:
        tile = self._tiles.get
        return tuple("".join([tile((x, y), WALL) for x in range(WIDTH)]) for y in range(HEIGHT))
