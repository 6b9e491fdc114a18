"""Finding the way by what the player knows, for the bots and for the keys that walk."""

from collections.abc import Collection, Iterable

from dnd.rules import Action, Game
from dnd.rules.commands import MOVE_FOR
from dnd.rules.creatures import Enemy
from dnd.rules.known import Known
from dnd.rules.sealed import range_through_walls
from dnd.rules.survey import acts_underfoot
from dnd.rules.terrain import Cell, disc, moved


def enemies_to_fight(known: Known) -> list[Enemy]:
    return [enemy for enemy in known.enemies if not enemy.sealed]


def is_plain_walk(game: Game, cell: Cell) -> bool:
    """Whether a step there would only walk."""
    floor = game.floor
    if not floor.terrain.is_open(cell):
        return False
    return floor.tiles.is_basic or not any(map(acts_underfoot, floor.kinds_at(cell)))


def frontier(known: Known) -> list[Cell]:
    """The floor beside cells that have not been seen."""
    terrain, seen, cells = known.floor.terrain, known.seen, []
    whole = (1 << terrain.width) - 1
    for y, bits in enumerate(seen):
        unseen = ~bits & whole
        above, below = seen[y - 1] if y else whole, seen[y + 1] if y + 1 < len(seen) else whole
        edge = bits & (unseen << 1 | unseen >> 1 | ~above | ~below)
        while edge:
            x = edge.bit_length() - 1
            edge ^= 1 << x
            if terrain.is_open((x, y)):
                cells.append((x, y))
    return cells


def path_to(
    known: Known, goals: Iterable[Cell], avoiding: Collection[Cell] = (), *, daring: bool = False
) -> list[Cell]:
    """The cells of a shortest walk to the nearest goal; none if the hero is on one, or cannot.

    It never crosses an exit, or ground that acts. It ends on such ground only if it is `daring`.
    """
    if not (goals := set(goals)):
        return []
    blocked = [*avoiding, *(cell for cell in known.floor.exits if cell not in goals)]
    if not known.floor.tiles.is_basic:
        targets = goals if daring else goals & known.enemy_at.keys()
        blocked += set(known.floor.cells_where(acts_underfoot)) - targets
    reached = known.floor.terrain.walk_from([known.hero.cell], blocked=blocked, until=goals)
    if (cell := reached.nearest_of(goals)) is None:
        return []
    path = []
    while steps := reached.steps_back(cell):
        path.append(cell)
        cell = moved(cell, steps[0])
    return path[::-1]


def step_onto(known: Known, cell: Cell) -> Action:
    return MOVE_FOR[cell[0] - known.hero.cell[0], cell[1] - known.hero.cell[1]]


def places_to_explore(known: Known) -> set[Cell]:
    """Where there is something to pick up or to discover."""
    return {*known.floor.item_cells, *frontier(known)} - {*known.floor.exits, known.hero.cell}


def path_to_enemy(known: Known, enemies: Collection[Enemy]) -> list[Cell]:
    """To the nearest of them; if walls keep them all apart, to where the ability would reach."""
    if (path := path_to(known, (enemy.cell for enemy in enemies))) or known.level.fog:
        return path
    offsets = disc(range_through_walls(known.hero))
    spots = {moved(enemy.cell, offset) for enemy in enemies for offset in offsets}
    return path_to(known, filter(known.floor.terrain.is_open, spots - set(known.floor.exits)))
