"""What is playable in a map, but probably not what its author meant."""

from collections import Counter, defaultdict

from cabinet.files.source import Source
from cabinet.text import listing
from dnd.levelfiles.grid import Grid
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import Enemy, new_hero
from dnd.rules.floor import Floor
from dnd.rules.level import Level
from dnd.rules.parts import Movement, Trigger
from dnd.rules.progress import placed_enemies
from dnd.rules.sealed import may_open_to, out_of_reach, range_through_walls
from dnd.rules.terrain import STEPS, Terrain, map_order
from dnd.rules.tiles import VOID, WALL

UNREACHED_EXIT = "this exit cannot be reached; open a way to it"
SPACES_FOR_FLOOR = 'the floor is drawn with spaces, which are void; type "." for floor'


def check_exits(source: Source, grid: Grid, level: Level) -> None:
    """With every exit walled off the level could never end, which is an error."""
    if exits := level.floor.exits:
        walls = level.terrain if level.floor.tiles.is_basic else Terrain(level.floor.rows)
        cut_off = [cell for cell in exits if cell not in walls.region_of(level.start)]
        report = source.error if len(cut_off) == len(exits) else source.warn
        if len(cut_off) == len(exits) and (space := grid.spaces_for_floor()):
            source.error(space, SPACES_FOR_FLOOR)
            return
        for cell in cut_off:
            report(grid.place(cell), UNREACHED_EXIT)


def warn_about_map(source: Source, grid: Grid, level: Level, *, has_boons: bool) -> None:
    _unequal_rows(source, grid)
    _open_floor(source, grid, level.floor)
    if not (level.placed or level.has_goal or Trigger.STARTS in level.when):
        message = (
            "the level has no enemies, so it is passed at once; add one, such as s, or an exit"
        )
        source.warn(grid.place(level.start), message)
    if not level.has_goal:
        _walled_off_enemies(source, grid, level, has_boons)


def _unequal_rows(source: Source, grid: Grid) -> None:
    usual = Counter(map(len, grid.rows)).most_common(1)[0][0]
    odd = [y for y, row in enumerate(grid.rows) if len(row) != usual]
    # Several rows that are well out, or stand in from the left too, are a shape and no slip.
    is_shape = odd[1:] and all(
        abs(len(grid.rows[y]) - usual) > 1 or grid.rows[y].startswith(VOID) for y in odd
    )
    if odd and not is_shape:
        cells = len(grid.rows[odd[0]])
        others = f" ({len(odd)} rows differ in all)" if len(odd) > 1 else ""
        message = f"this row is {cells} cells long, and most are {usual}{others}"
        fix = "missing cells are void, so even the rows out unless the shape is meant"
        source.warn(grid.place((min(cells, usual), odd[0])), f"{message}; {fix}")


def _open_floor(source: Source, grid: Grid, floor: Floor) -> None:
    width = max(map(len, grid.rows))
    padded = [VOID + row.ljust(width + 1) for row in ("", *grid.rows, "")]
    leaks = [
        (x - 1, y - 1, x - 1 + dx, y - 1 + dy)
        for y in range(1, len(padded) - 1)
        for dx, dy in STEPS
        for x in _floor_beside_void(padded[y], padded[y + dy], dx)
        if floor.terrain.is_open((x - 1, y - 1)) and (x - 1, y - 1) not in floor.exits
    ]
    holes = [
        (x, y) for _, _, x, y in leaks if 0 <= y < len(grid.rows) and 0 <= x < len(grid.rows[y])
    ]
    if holes:
        message = 'the floor is open to this space, which is void; type "." for floor, or "#"'
        source.warn(grid.place(min(holes, key=map_order)), message)
    if len(holes) < len(leaks):
        inside = set(holes)
        edge = min(((x, y) for x, y, *to in leaks if tuple(to) not in inside), key=map_order)
        source.warn(grid.place(edge), 'the floor is open to the edge of the map; close it with "#"')


def _floor_beside_void(row: str, other: str, dx: int) -> list[int]:
    voids = (x - dx for x, tile in enumerate(other) if tile == VOID)
    return [x for x in voids if 0 <= x < len(row) and row[x] not in (WALL, VOID)]


def _walled_off_enemies(source: Source, grid: Grid, level: Level, has_boons: bool) -> None:
    walkable = level.terrain.region_of(level.start)
    outside = [each for each in placed_enemies(level, CONTENT, 1) if each.cell not in walkable]
    outside = [enemy for enemy in outside if not may_open_to(level, enemy)]
    helpless = _helpless_heroes(level, outside)
    for enemy in outside:
        heroes = helpless.get(enemy, [])
        causes = [f"the {listing(heroes)} cannot hurt it"] if heroes else []
        if len(heroes) < len(CONTENT.heroes):
            others = "the others" if heroes else "a hero"
            if level.earned_recharge:
                causes.append(f"{others} can run out, as only attacking recharges an ability")
            if has_boons and enemy.traits.moves is Movement.HUNTS:
                causes.append("a boon can push it out of range for good")
        if causes:
            message = f"this {enemy.name} is sealed off: {', and '.join(causes)}"
            fix = "the level is then passed without it, so open a way to it"
            source.warn(grid.place(enemy.cell), f"{message}; {fix}")


def _helpless_heroes(level: Level, enemies: list[Enemy]) -> dict[Enemy, list[str]]:
    """The ids of the heroes who could never hurt each enemy."""
    helpless: dict[Enemy, list[str]] = defaultdict(list)
    by_range: dict[int, list[Enemy]] = {}  # The search is slow on a large map.
    for hero_id in CONTENT.heroes:
        hero = new_hero(CONTENT, hero_id)
        hero.cell = level.start
        if (limit := range_through_walls(hero)) not in by_range:
            by_range[limit] = out_of_reach(level.floor, hero, enemies, level.fog)
        for enemy in by_range[limit]:
            helpless[enemy].append(hero_id)
    return helpless
