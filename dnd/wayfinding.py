"""Finding the way by what the player knows, for the bots and for the keys that walk."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from dnd.rules import Game
from dnd.rules.commands import Command, Verb
from dnd.rules.creatures import Enemy
from dnd.rules.hero_turn import price_of
from dnd.rules.known import Known
from dnd.rules.motion import has_room_for
from dnd.rules.sealed import range_through_walls
from dnd.rules.shapes import cells_in
from dnd.rules.story import has
from dnd.rules.terrain import STEPS, UP, Cell, Terrain, disc, distance_squared, moved

#: A walk with more steps than this left is not planned again at each.
_FAR = 100
#: Unless an enemy is this near.
_NEAR = 8


class LongWalk:
    """Keeps to a long path, as finding one can take a search of the whole map."""

    def __init__(self) -> None:
        self._path: list[Cell] = []
        self._terrain: Terrain | None = None

    def path(self, known: Known, find: Callable[[], list[Cell]]) -> list[Cell]:
        path, here = self._path, known.hero.cell
        is_on_it = len(path) > _FAR and path[0] == here and self._terrain is known.floor.terrain
        is_alone = is_on_it and all(
            distance_squared(enemy.cell, here) > _NEAR**2 for enemy in enemies_to_fight(known)
        )
        self._path = path[1:] if is_alone and is_plain_walk(known, path[1]) else find()
        self._terrain = known.floor.terrain
        return self._path


def enemies_to_fight(known: Known) -> list[Enemy]:
    return [enemy for enemy in known.enemies if not enemy.sealed]


def is_plain_walk(game: Game, cell: Cell) -> bool:
    """Whether a step there would only walk."""
    floor = game.floor
    if not floor.terrain.is_open(cell):
        return False
    return cell not in floor.acting_cells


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
    known: Known,
    goals: Iterable[Cell],
    avoiding: Collection[Cell] = (),
    *,
    daring: bool = False,
    through_hazards: bool = False,
) -> list[Cell]:
    """The cells of a shortest walk to the nearest goal; none if the hero is on one, or cannot.

    It never crosses an exit, or ground that acts. It ends on such ground only if it is `daring`.
    It keeps clear of known traps, if there is any way to.
    """
    if not (goals := set(goals)):
        return []
    blocked = [*avoiding, *(cell for cell in known.floor.exits if cell not in goals)]
    if not through_hazards:
        targets = goals if daring else goals & {*known.enemy_at, *known.out_of_sight()}
        blocked += known.floor.acting_cells - targets
    walk = partial(known.floor.terrain.walk_from, [known.hero.cell], until=goals)
    feared = _beside_traps(known, goals)
    reached = walk(blocked=[*blocked, *feared])
    if feared and reached.nearest_of(goals) is None:
        reached = walk(blocked=blocked)
    if (cell := reached.nearest_of(goals)) is None:
        return []
    path = []
    while steps := reached.steps_back(cell):
        path.append(cell)
        cell = moved(cell, steps[0])
    return path[::-1]


def _beside_traps(known: Known, goals: set[Cell]) -> set[Cell]:
    """Where the known traps would strike, but for those that the walk is to."""
    traps = (each for each in known.enemies if each.is_trap and each.cell not in goals)
    return {
        cell
        for trap in traps
        for attack in trap.traits.attacks
        for cell in (trap.cell, *cells_in(known.floor, attack, trap, known.hero, UP))
    } - goals


def path_into(known: Known, cells: Iterable[Cell], *, through_hazards: bool = False) -> list[Cell]:
    """As a daring `path_to`, but its last step may pay what the hero can afford."""
    floor, here, cells = known.floor, known.hero.cell, set(cells)
    if path := path_to(known, cells, daring=True, through_hazards=through_hazards):
        return path
    priced = (
        cell for cell in sorted(cells) if (price := price_of(floor, cell)) and has(known, price)
    )
    doorsteps = {moved(cell, step): cell for cell in priced for step in STEPS}
    if here in doorsteps:
        return [doorsteps[here]]
    path = path_to(known, doorsteps.keys() - set(floor.exits), through_hazards=through_hazards)
    return path and [*path, doorsteps[path[-1]]]


def toll_paid_way(known: Known, *, through_hazards: bool = False) -> list[Cell]:
    """To an exit that has a price, which the hero has."""
    exits = (cell for cell in known.floor.exits if price_of(known.floor, cell))
    return path_into(known, exits, through_hazards=through_hazards)


def items_to_take(known: Known) -> list[Cell]:
    floor = known.floor
    return [cell for cell in floor.item_cells if has_room_for(known, floor.kind_at(cell).item)]


def step_onto(known: Known, cell: Cell) -> Command:
    return Command(Verb.STEP, (cell[0] - known.hero.cell[0], cell[1] - known.hero.cell[1]))


def places_to_explore(known: Known) -> set[Cell]:
    """Where there is something to pick up or to discover."""
    return {*items_to_take(known), *frontier(known)} - {*known.floor.exits, known.hero.cell}


def path_to_enemy(known: Known, enemies: Collection[Enemy]) -> list[Cell]:
    """To the nearest of them; if walls keep them all apart, to where the ability would reach."""
    if (path := path_to(known, (enemy.cell for enemy in enemies))) or known.level.fog:
        return path
    offsets = disc(range_through_walls(known.hero))
    spots = {moved(enemy.cell, offset) for enemy in enemies for offset in offsets}
    return path_to(known, filter(known.floor.terrain.is_open, spots - set(known.floor.exits)))
