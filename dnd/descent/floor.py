"""Draws one floor: six rooms, a group in five of them, and what there is to be had."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cabinet.dice import Dice
from dnd.descent.pieces import PARTS
from dnd.descent.tables import PRIZES, STALLS, Depth, Haunt, Lair
from dnd.rules import Level
from dnd.rules.terrain import STEPS, Cell, Terrain, distance_squared, moved
from dnd.rules.tiles import FLOOR, START, VOID, WALL, Legend

#: The cells of a room, and the rooms of a floor.
_WIDTH, _HEIGHT, _COLUMNS, _ROWS = 8, 6, 3, 2
STAIRS, GRATE, _DOOR, _SNARE = "]", "<", "+", "^"
#: No enemy that can see the start is this close to it.
_SAFE = 10


class Plan(NamedTuple):
    depth: Depth
    haunt: Haunt
    #: The tiles of the enemies that may join a group, and of the items that lie about.
    guests: str
    items: Sequence[str]
    #: A set piece of the player's.
    piece: Level | None = None


class _Unlucky(Exception):
    """This attempt has no room for something. The next may."""


def draw_floor(dice: Dice, plan: Plan, tiles: Legend) -> tuple[str, ...]:
    while True:
        try:
            return _Builder(dice, plan, tiles).build()
        except _Unlucky:
            continue


def draw_lair(dice: Dice, lair: Lair, guests: str) -> tuple[str, ...]:
    def cast(tile: str) -> str:
        return dice.pick(guests) if tile == "-" else dice.pick(PRIZES) if tile == "*" else tile

    return _turned(dice, ["".join(map(cast, row)) for row in lair.map.split()])


@cache
def _rooms() -> list[tuple[str, ...]]:
    """They are drawn side by side. An A is a stretch of ground, and a B is a keg or a snare."""
    shelves = Path(__file__).with_name("rooms.txt").read_text("utf-8").split("\n\n")
    return [
        room for shelf in shelves for room in zip(*map(str.split, shelf.splitlines()), strict=True)
    ]


def _turned(dice: Dice, rows: Sequence[str]) -> tuple[str, ...]:
    """Mirrored and flipped, or not."""
    across, down = dice.pick((1, -1)), dice.pick((1, -1))
    return tuple(row[::across] for row in rows[::down])


def _cells_of(room: Cell) -> list[Cell]:
    left, top = 1 + room[0] * (_WIDTH + 1), 1 + room[1] * (_HEIGHT + 1)
    return [(left + x, top + y) for y in range(_HEIGHT) for x in range(_WIDTH)]


class _Builder:
    def __init__(self, dice: Dice, plan: Plan, legend: Legend) -> None:
        self._dice, self._plan, self._legend = dice, plan, legend
        #: All but the walls.
        self._tiles: dict[Cell, str] = {}

    def build(self) -> tuple[str, ...]:
        dice, plan = self._dice, self._plan
        rooms = [(x, y) for x in range(_COLUMNS) for y in range(_ROWS)]
        for room, drawing in zip(rooms, dice.shuffled(_rooms()), strict=False):
            self._furnish(room, drawing)
        self._roughen()
        self._join(rooms)
        first, last = (0, 0), (_COLUMNS - 1, dice.roll(0, _ROWS - 1))
        start = self._put(START, first, away_from=self._middle((1, 1)))
        self._put(GRATE, first, away_from=self._middle((1, 1)))
        self._put(STAIRS, last, away_from=start)
        self._put(dice.pick([*STALLS]), last, away_from=start)
        others = dice.shuffled(room for room in rooms if room not in (first, last))
        prize, *rest = sorted(others, key=lambda room: room[0] == 1)  # Not on the way.
        self._put(dice.pick(PRIZES), prize, away_from=self._middle((1, 1 - prize[1])))
        for item, room in zip(plan.items, dice.shuffled(rest), strict=False):
            self._put(item, room, away_from=start)
        groups = plan.haunt.large_groups if plan.depth.is_large else plan.haunt.small_groups
        for room, group in zip((prize, last, *rest), dice.shuffled(groups), strict=True):
            guests = (dice.pick(plan.guests) for _ in range(plan.depth.guests + (room == prize)))
            self._gather([*guests, *group], room, start)
        self._check(start)
        if plan.piece:
            self._annex(plan.piece)
        rows = _turned(dice, self._rows())
        # The rows of a level are equally long, and a file holds no void at the end of one.
        return tuple(row.rstrip().ljust(len(row), WALL) for row in rows)

    def _furnish(self, room: Cell, drawing: Sequence[str]) -> None:
        dice, haunt = self._dice, self._plan.haunt
        area = dice.pick(haunt.areas)
        for cell, tile in zip(_cells_of(room), "".join(_turned(dice, drawing)), strict=True):
            if tile != WALL:
                self._tiles[cell] = (
                    area if tile == "A" else dice.pick(haunt.spots) if tile == "B" else tile
                )

    def _roughen(self) -> None:
        """In stretches, so that a cave has bays rather than teeth."""
        right, bottom = _cells_of((_COLUMNS - 1, _ROWS - 1))[-1]
        edges = [[(x, y) for x in range(1, right + 1)] for y in (1, bottom)]
        edges += [[(x, y) for y in range(1, bottom + 1)] for x in (1, right)]
        for edge in edges:
            at = 0
            while at < len(edge):
                stretch = edge[at : (at := at + self._dice.roll(2, 5))]
                for cell in stretch if self._dice.chance(self._plan.haunt.rock) else ():
                    self._tiles.pop(cell, None)
        if not all(any(cell in self._tiles for cell in edge) for edge in edges):
            raise _Unlucky

    def _join(self, rooms: list[Cell]) -> None:
        """By doors, gaps and bridges; or two rooms are one hall."""
        dice = self._dice
        for room in rooms:
            cells = _cells_of(room)
            if room[1] + 1 < _ROWS:
                way = FLOOR * _WIDTH if room[0] and dice.chance(0.25) else _DOOR
                self._open([moved(cell, (0, 1)) for cell in cells[-_WIDTH:]], (0, 1), way)
            if room[0] + 1 < _COLUMNS:
                wall = [moved(cell, (1, 0)) for cell in cells[_WIDTH - 1 :: _WIDTH]]
                way = dice.pick((_DOOR, _DOOR * 2, FLOOR * 2, FLOOR * 3, FLOOR * _HEIGHT))
                if FLOOR in way and room != (0, 0) and dice.chance(0.6):
                    self._tiles |= dict.fromkeys(wall[1:-1], dice.pick(self._plan.haunt.areas))
                self._open(wall, (1, 0), way)

    def _open(self, wall: list[Cell], step: Cell, way: str) -> None:
        sides = (step, (-step[0], -step[1]))
        fits = [c for c in wall if all(self._tiles.get(moved(c, side)) == FLOOR for side in sides)]
        if not fits:
            raise _Unlucky
        middle = self._dice.pick(fits)
        nearest = sorted(fits, key=lambda cell: distance_squared(cell, middle))
        chosen = self._dice.shuffled(fits) if _DOOR in way else nearest
        self._tiles.update(zip(chosen, way.replace(_DOOR, self._plan.haunt.door), strict=False))

    def _middle(self, room: Cell) -> Cell:
        return _cells_of(room)[_WIDTH * (_HEIGHT // 2) + _WIDTH // 2]

    def _free(self, room: Cell) -> list[Cell]:
        """Its floor, but for that by a way out."""
        cells, tiles = _cells_of(room), self._tiles

        def is_a_way_out(cell: Cell) -> bool:
            return cell not in cells and tiles.get(cell) in (FLOOR, self._plan.haunt.door)

        floor = (cell for cell in cells if tiles.get(cell) == FLOOR)
        return [c for c in floor if not any(is_a_way_out(moved(c, step)) for step in STEPS)]

    def _put(self, tile: str, room: Cell, away_from: Cell) -> Cell:
        free = sorted(self._free(room), key=lambda cell: -distance_squared(cell, away_from))
        self._tiles[cell := self._dice.pick(free[:6])] = tile
        return cell

    def _gather(self, group: list[str], room: Cell, start: Cell) -> None:
        middle = self._middle(room)
        near = sorted(self._free(room), key=lambda cell: distance_squared(cell, middle))
        chosen = self._dice.shuffled(near[: len(group) + 5])[: len(group)]
        in_order = sorted(chosen, key=lambda cell: distance_squared(cell, start))
        self._tiles.update(zip(in_order, group, strict=True))

    def _check(self, start: Cell) -> None:
        """All can be walked to with no push, toll or snare; all can be paid; the start is quiet."""
        legend, tiles = self._legend, self._tiles
        enemies = {cell for cell, tile in tiles.items() if tile not in legend and tile != START}
        if len(enemies) < sum(sum(legend[t].needs.values()) for t in tiles.values() if t in legend):
            raise _Unlucky
        terrain = Terrain(self._rows(), legend.blocks)
        snares = [cell for cell, tile in tiles.items() if tile == _SNARE]
        reached, view = terrain.walk_from([start], blocked=snares), terrain.view_from(start)
        for cell, tile in tiles.items():
            if tile in (STAIRS, *STALLS):
                is_reached = any(moved(cell, step) in reached for step in STEPS)
            else:
                is_reached = cell in reached or cell in snares or not terrain.is_open(cell)
            is_watching = (
                cell in enemies and cell in view and distance_squared(cell, start) < _SAFE**2
            )
            if is_watching or not is_reached:
                raise _Unlucky

    def _annex(self, piece: Level) -> None:
        """Past the far wall, with a passage all round it, so that any way in can be used."""
        tiles, plan, edge = self._tiles, self._plan, _COLUMNS * (_WIDTH + 1)
        width, height = piece.terrain.width, piece.terrain.height
        doors = [y for y in range(1, height + 3) if tiles.get((edge - 1, y)) == FLOOR]
        if not doors:
            raise _Unlucky
        tiles[edge, self._dice.pick(doors)] = _DOOR
        tiles |= dict.fromkeys(
            product(range(edge + 1, edge + width + 3), range(1, height + 3)), FLOOR
        )
        group = plan.haunt.large_groups[0]
        cast = dict(zip(PARTS, (group[0], plan.haunt.guests[0], group[-1], _SNARE), strict=True))
        for y, row in enumerate(piece.rows, start=2):
            for x, tile in enumerate(row.ljust(width).replace(VOID, WALL), start=edge + 2):
                tiles[x, y] = FLOOR if tile == START else cast.get(tile, tile)

    def _rows(self) -> tuple[str, ...]:
        """Walls stand only where they can be seen, so that a cave has its own outline."""
        around = [*product((-1, 0, 1), (-1, 0, 1))]
        tiles = {moved(cell, way): WALL for cell in self._tiles for way in around} | self._tiles
        xs, ys = (range(max(each) + 1) for each in zip(*tiles, strict=True))
        return tuple("".join([tiles.get((x, y), VOID) for x in xs]) for y in ys)
