"""Shapes on a map whose rows are all of one length."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeAlias

from dnd.rules.terrain import STEPS, Cell, moved
from dnd.rules.tiles import FLOOR, START, WALL

Rows: TypeAlias = tuple[str, ...]
#: Its top left corner, and its bottom right.
Area: TypeAlias = tuple[Cell, Cell]


def evened(rows: Sequence[str]) -> Rows:
    width = max(map(len, rows))
    return tuple(row.ljust(width) for row in rows)


def without_hero(rows: Rows) -> Rows:
    return tuple(row.replace(START, FLOOR) for row in rows)


def painted(rows: Rows, cells: Iterable[Cell], tile: str) -> Rows:
    """There is only one hero, so painting it moves it."""
    if tile == START:
        rows, cells = without_hero(rows), list(cells)[-1:]
    changed: dict[int, list[str]] = {}
    for x, y in cells:
        if y not in changed:
            changed[y] = list(rows[y])
        changed[y][x] = tile
    return tuple("".join(changed[y]) if y in changed else row for y, row in enumerate(rows))


def line(start: Cell, end: Cell) -> list[Cell]:
    """With no diagonal steps, so that a line of floor can be walked."""
    (x, y), cells = start, [start]
    across, down = abs(end[0] - x), abs(end[1] - y)
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        cells.append((x, y))
    return cells


def area_between(start: Cell, end: Cell) -> Area:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
    return (left, top), (right, bottom)


def block(start: Cell, end: Cell) -> list[Cell]:
    (left, top), (right, bottom) = area_between(start, end)
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def rectangle(start: Cell, end: Cell) -> list[Cell]:
    corners = (start, (end[0], start[1]), end, (start[0], end[1]))
    return [cell for n in range(4) for cell in line(corners[n - 1], corners[n])]


def region(rows: Rows, start: Cell) -> list[Cell]:
    """The cells of one tile that touch `start`, with `start` last."""
    tile, cells, seen = rows[start[1]][start[0]], [start], {start}
    for cell in cells:
        for x, y in (moved(cell, step) for step in STEPS):
            if (
                (x, y) not in seen
                and min(x, y) >= 0
                and "".join(rows[y : y + 1])[x : x + 1] == tile
            ):
                seen.add((x, y))
                cells.append((x, y))
    return cells[::-1]


def resized(rows: Rows, width: int, height: int) -> Rows:
    """Grows or shrinks at the right and the bottom. A wall there moves along."""
    if all(row.endswith(WALL) for row in rows) and min(width, len(rows[0])) > 1:
        fills = [WALL if not row.strip(WALL) else FLOOR for row in rows]
        rows = tuple(
            row[:-1].ljust(width - 1, fill)[: width - 1] + WALL
            for row, fill in zip(rows, fills, strict=True)
        )
    rows = tuple(row.ljust(width, FLOOR)[:width] for row in rows)
    if rows[-1].strip(WALL) or min(height, len(rows)) < 2:
        return (*rows, *[FLOOR * width] * height)[:height]
    inside = (WALL + FLOOR * (width - 2) + WALL)[:width]
    return (*(*rows[:-1], *[inside] * height)[: height - 1], rows[-1])


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def with_row_after(rows: Rows, y: int, loose: Container[str]) -> Rows:
    """It carries on the walls and the ground of its neighbours, but none of the `loose` tiles."""

    def between(*pair: str) -> str:
        above, below = (FLOOR if tile in loose else tile for tile in pair)
        return above if above == below else FLOOR if FLOOR in (above, below) else WALL

    new = "".join(map(between, rows[y], rows[min(y + 1, len(rows) - 1)]))
    return (*rows[: y + 1], new, *rows[y + 1 :])
