"""What is playable in a map, but probably not what its author meant."""

from collections import Counter, defaultdict

from cabinet.files.source import Source
from cabinet.text import listing
from dnd.levelfiles.grid import Grid
from dnd.rules.heroes import HERO_IDS, new_hero
from dnd.rules.level import Level
from dnd.rules.sealed import Access
from dnd.rules.terrain import STEPS, VOID, WALL, Cell


def check_exits(source: Source, grid: Grid, level: Level) -> None:
    """With none in reach the level could never end, which is an error."""
    if level.exits:
        reached = level.terrain.walk_from([level.start])
        cut_off = [cell for cell in level.exits if cell not in reached]
        report = source.error if len(cut_off) == len(level.exits) else source.warn
        for cell in cut_off:
            report(grid.place(cell), "this exit cannot be reached; open a way to it")


def warn_about_map(source: Source, grid: Grid, level: Level) -> None:
    _unequal_rows(source, grid)
    _open_floor(source, grid)
    if not (level.placed or level.exits):
        message = "the level has no enemies, so it is passed at once; add one, such as s"
        source.warn(grid.place(level.start), message)
    access = Access(level)
    if not level.exits:
        _sealed_enemies(source, grid, level, access)
    for cell in level.potions:
        if cell not in access.walkable:
            source.warn(grid.place(cell), "this potion cannot be reached; open a way to it")


def _unequal_rows(source: Source, grid: Grid) -> None:
    usual = Counter(map(len, grid.rows)).most_common(1)[0][0]
    odd = [y for y, row in enumerate(grid.rows) if len(row) != usual]
    if odd:
        cells = len(grid.rows[odd[0]])
        others = f" ({len(odd)} rows differ in all)" if len(odd) > 1 else ""
        message = f"this row is {cells} cells long, and most are {usual}{others}"
        fix = "missing cells are void, so even the rows out unless the shape is meant"
        source.warn(grid.place((min(cells, usual), odd[0])), f"{message}; {fix}")


def _open_floor(source: Source, grid: Grid) -> None:
    width = max(map(len, grid.rows))
    padded = [VOID + row.ljust(width + 1) for row in ("", *grid.rows, "")]
    leaks = [
        (x - 1, y - 1, x - 1 + dx, y - 1 + dy)
        for y in range(1, len(padded) - 1)
        for dx, dy in STEPS
        for x in _floor_beside_void(padded[y], padded[y + dy], dx)
    ]
    holes = [
        (x, y) for _, _, x, y in leaks if 0 <= y < len(grid.rows) and 0 <= x < len(grid.rows[y])
    ]
    if holes:
        message = 'the floor is open to this space, which is void; type "." for floor, or "#"'
        source.warn(grid.place(min(holes, key=_reading_order)), message)
    if len(holes) < len(leaks):
        inside = set(holes)
        edge = min(((x, y) for x, y, *to in leaks if tuple(to) not in inside), key=_reading_order)
        source.warn(grid.place(edge), 'the floor is open to the edge of the map; close it with "#"')


def _floor_beside_void(row: str, other: str, dx: int) -> list[int]:
    voids = (x - dx for x, tile in enumerate(other) if tile == VOID)
    return [x for x in voids if 0 <= x < len(row) and row[x] not in (WALL, VOID)]


def _reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def _sealed_enemies(source: Source, grid: Grid, level: Level, access: Access) -> None:
    ranges = {hero_id: new_hero(hero_id).range_squared for hero_id in HERO_IDS}
    sealed = {limit: access.sealed(limit, sight=level.fog) for limit in set(ranges.values())}
    helpless: dict[Cell, list[str]] = defaultdict(list)
    for hero_id, limit in ranges.items():
        for cell in sealed[limit]:
            helpless[cell].append(hero_id)
    for cell, kind in level.placed:
        if cell in helpless:
            message = (
                f"this {kind.name} is sealed off: the {listing(helpless[cell])} cannot hurt it"
            )
            source.warn(
                grid.place(cell), f"{message}, and pass the level without; open a way to it"
            )
