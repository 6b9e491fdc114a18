"""The geometry of a map: cells, distances and paths."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import isqrt
from typing import TypeAlias

from dnd.rules.sight import field_of_view
from dnd.rules.tiles import BASIC_LEGEND, VOID, Passage

Cell: TypeAlias = tuple[int, int]

UP, DOWN, LEFT, RIGHT = STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))
#: Searching the whole of the largest level would take over 100 ms.
NEARBY = 40
#: How many cells' distances, and views, are remembered.
_MOST_CACHED = 100


def moved(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def distance_squared(a: Cell, b: Cell) -> int:
    """Squares keep every comparison of distances in whole numbers."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def map_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def toward(cell: Cell, goal: Cell) -> Cell:
    """Sideways if the goal is further off sideways, and otherwise up or down."""
    dx, dy = goal[0] - cell[0], goal[1] - cell[1]
    if abs(dx) > abs(dy):
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


@cache
def disc(limit_squared: int) -> tuple[Cell, ...]:
    """Every offset whose distance, squared, is under the limit."""
    span = range(-isqrt(limit_squared), isqrt(limit_squared) + 1)
    return tuple((dx, dy) for dy in span for dx in span if dx * dx + dy * dy < limit_squared)


class Terrain:
    """What each cell lets through. A tile that `blocks` lacks blocks nothing."""

    def __init__(
        self,
        rows: Sequence[str],
        blocks: Mapping[str, Container[Passage]] = BASIC_LEGEND.blocks,
        exceptions: Iterable[tuple[Cell, Container[Passage]]] = (),
        one_ways: Iterable[tuple[Cell, Cell]] = (),
    ) -> None:
        """`exceptions` block otherwise than their tiles. A one-way cell has its one step in."""
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        # One flat strip with a closed border: searches need no bounds checks and make no tuples.
        self._stride = self.width + 1
        strip = "".join(row.ljust(self._stride, VOID) for row in ("", *rows, ""))
        used = {ord(tile): blocks.get(tile, ()) for tile in set(strip)}
        self._lets_through = {
            passage: bytearray(strip.translate({t: passage not in used[t] for t in used}), "ascii")
            for passage in Passage
        }
        for (x, y), blocked in exceptions:
            for passage, passes in self._lets_through.items():
                passes[(y + 1) * self._stride + x] = passage not in blocked
        self._one_ways = {
            (y + 1) * self._stride + x: dy * self._stride + dx for (x, y), (dx, dy) in one_ways
        }
        self._open = self._lets_through[Passage.WALKING]
        self._clear = self._lets_through[Passage.SIGHT]
        self._around: dict[Cell, Distances] = {}
        self._views: dict[Cell, frozenset[Cell]] = {}
        self._region: Region | None = None

    def learn_from(self, other: "Terrain") -> None:
        """Shares its paths if they walk alike, and its views if they see alike."""
        if (self._open, self._one_ways) == (other._open, other._one_ways):
            self._around = other._around
        if self._clear == other._clear:
            self._views = other._views

    def is_open(self, cell: Cell) -> bool:
        """Whether it can be stood on."""
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        return self._open[(y + 1) * self._stride + x] == 1

    def can_step(self, cell: Cell, step: Cell) -> bool:
        """Whether the next cell can be walked into from this one, if nobody is there."""
        offset = step[1] * self._stride + step[0]
        there = (cell[1] + 1) * self._stride + cell[0] + offset
        return self._open[there] == 1 and self._one_ways.get(there, offset) == offset

    def lets_shots_through(self, cell: Cell) -> bool:
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        return self._lets_through[Passage.SHOTS][(y + 1) * self._stride + x] == 1

    def is_clear(self, cell: Cell) -> bool:
        """Whether it can be seen through."""
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        return self._clear[(y + 1) * self._stride + x] == 1

    def line(self, origin: Cell, step: Cell, length: int, passage: Passage) -> list[Cell]:
        """The cells after `origin` in one direction, as far as `length` or the first to block."""
        passes, (x, y), (dx, dy) = self._lets_through[passage], origin, step
        cells: list[Cell] = []
        while len(cells) < length and passes[(y + dy + 1) * self._stride + x + dx]:
            x, y = x + dx, y + dy
            cells.append((x, y))
        return cells

    def region_of(self, cell: Cell) -> "Region":
        """All that can be walked to from `cell`, however far."""
        if self._region is None or cell not in self._region:
            self._region = Region(self._open, self._stride, cell)
        return self._region

    def around(self, cell: Cell) -> "Distances":
        """Steps to `cell`, out to `NEARBY`. Remembered, as bots ask again and again."""
        if cell not in self._around:
            if len(self._around) > _MOST_CACHED:
                self._around = {}
            self._around[cell] = self.walk_from([cell], limit=NEARBY, inward=True)
        return self._around[cell]

    def view_from(self, cell: Cell) -> frozenset[Cell]:
        if cell not in self._views:
            if len(self._views) > _MOST_CACHED:
                self._views = {}
            self._views[cell] = field_of_view(cell, self.is_clear)
        return self._views[cell]

    def walk_from(
        self,
        origins: Iterable[Cell],
        *,
        blocked: Iterable[Cell] = (),
        limit: int | None = None,
        until: Iterable[Cell] = (),
        inward: bool = False,
    ) -> "Distances":
        """Steps from the nearest origin: out to `limit`, or as far as the nearest of `until`.

        One-way cells are heeded only `inward`: for a walk that ends at the origin.
        """
        stride, is_open, one_ways = self._stride, self._open, self._one_ways if inward else {}
        steps = {(y + 1) * stride + x: 0 for x, y in origins}
        closed = {(y + 1) * stride + x for x, y in blocked}
        goals = {(y + 1) * stride + x for x, y in until}
        edge, taken = list(steps), 0
        while edge and taken != limit and goals.isdisjoint(edge):
            taken += 1
            inner, edge = edge, []
            for here in inner:
                sides: tuple[int, ...] = (here - stride, here + stride, here - 1, here + 1)
                if here in one_ways:
                    sides = (here - one_ways[here],)
                for there in sides:
                    if is_open[there] and there not in steps and there not in closed:
                        steps[there] = taken
                        edge.append(there)
        return Distances(steps, stride)


class Region:
    """Cells that are joined on foot. At a byte a cell, it is small enough to keep."""

    def __init__(self, is_open: bytearray, stride: int, origin: Cell) -> None:
        self._stride, self._inside = stride, bytearray(len(is_open))
        unreached, waiting = bytearray(is_open), [(origin[1] + 1) * stride + origin[0]]
        while waiting:  # A stretch of a row at a time.
            if unreached[at := waiting.pop()]:
                first, end = unreached.rindex(0, 0, at) + 1, unreached.index(0, at)
                unreached[first:end] = bytes(end - first)
                self._inside[first:end] = is_open[first:end]
                for shift in (-stride, stride):
                    at = first + shift
                    while (at := unreached.find(1, at, end + shift)) >= 0:
                        waiting.append(at)
                        at = unreached.index(0, at)

    def __contains__(self, cell: Cell) -> bool:
        return self._inside[(cell[1] + 1) * self._stride + cell[0]] == 1

    def rows_as_bits(self) -> list[int]:
        digits, stride = self._inside.translate(bytes.maketrans(b"\0\1", b"01")), self._stride
        starts = range(stride, len(digits) - stride, stride)
        return [int(digits[start : start + stride][::-1], 2) for start in starts]


class Distances:
    """How many steps away each reached cell is. Iterates nearest first."""

    def __init__(self, steps: dict[int, int], stride: int) -> None:
        self._steps, self._stride = steps, stride

    def get(self, cell: Cell) -> int | None:
        return self._steps.get((cell[1] + 1) * self._stride + cell[0])

    def __contains__(self, cell: Cell) -> bool:
        return self.get(cell) is not None

    def __len__(self) -> int:
        return len(self._steps)

    def __iter__(self) -> Iterator[Cell]:
        return ((index % self._stride, index // self._stride - 1) for index in self._steps)

    def nearest_of(self, cells: Iterable[Cell]) -> Cell | None:
        reached = ((steps, cell) for cell in cells if (steps := self.get(cell)) is not None)
        return min(reached, default=(0, None))[1]

    def steps_back(self, cell: Cell) -> list[Cell]:
        """The steps from `cell` that lead closer to an origin."""
        steps, stride = self._steps, self._stride
        at = (cell[1] + 1) * stride + cell[0]
        closer = steps.get(at, 0) - 1
        return [step for step in STEPS if steps.get(at + step[1] * stride + step[0]) == closer]
