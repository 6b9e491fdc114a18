"""Finding the way by what the player knows, for the bots and for the keys that walk."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from heapq import nsmallest

from dnd.rules import Action, Game
from dnd.rules.state import Enemy
from dnd.rules.terrain import VOID, Cell, Terrain, disc, distance_squared, moved
from dnd.rules.tick import MOVES

MOVE_FOR = {step: action for action, step in MOVES.items()}


def is_low(game: Game) -> bool:
    return game.hero.health * 10 <= game.hero.max_health * 3


def quarry(game: Game) -> list[Enemy]:
    """The enemies that the player knows of, and can get at."""
    return [enemy for enemy in game.enemies if not enemy.sealed and game.is_known(enemy)]


def in_sight(game: Game, how_many: int) -> list[Enemy]:
    """The nearest first."""
    seen, here = filter(game.is_visible, game.enemies), game.hero.cell
    return nsmallest(how_many, seen, key=lambda enemy: distance_squared(enemy.cell, here))


@lru_cache(maxsize=1024)
def _masked(row: str, seen: int) -> str:
    return "".join(tile if seen >> x & 1 else VOID for x, tile in enumerate(row))


def known_rows(game: Game) -> tuple[str, ...]:
    """The map as it began, with void for what has not been seen."""
    return tuple(map(_masked, game.level.rows, game.seen)) if game.seen else game.level.rows


_terrain_of = lru_cache(maxsize=2)(Terrain)


def known_terrain(game: Game) -> Terrain:
    return _terrain_of(known_rows(game)) if game.seen else game.level.terrain


def frontier(game: Game) -> list[Cell]:
    """The known floor beside cells that have not been seen."""
    terrain, seen, cells = known_terrain(game), game.seen, []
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


def path_to(game: Game, goals: Iterable[Cell], avoiding: Collection[Cell] = ()) -> list[Cell]:
    """The cells of a shortest walk to the nearest goal; none if the hero is on one, or cannot.

    It never crosses an exit, which would end the level.
    """
    if not (goals := set(goals)):
        return []
    blocked = [*avoiding, *(cell for cell in game.level.exits if cell not in goals)]
    reached = known_terrain(game).walk_from([game.hero.cell], blocked=blocked, until=goals)
    if (cell := reached.nearest_of(goals)) is None:
        return []
    path = []
    while steps := reached.steps_back(cell):
        path.append(cell)
        cell = moved(cell, steps[0])
    return path[::-1]


def step_onto(game: Game, cell: Cell) -> Action:
    return MOVE_FOR[cell[0] - game.hero.cell[0], cell[1] - game.hero.cell[1]]


def sights(game: Game) -> set[Cell]:
    """Where there is something to pick up or to discover."""
    return {*game.potions_lying(), *frontier(game)} - {*game.level.exits, game.hero.cell}


def path_to_enemy(game: Game, enemies: Collection[Enemy]) -> list[Cell]:
    """To the nearest of them; if walls keep them all apart, to where the ability would reach."""
    if (path := path_to(game, (enemy.cell for enemy in enemies))) or game.level.fog:
        return path
    offsets = disc(game.hero.range_squared)
    spots = {moved(enemy.cell, offset) for enemy in enemies for offset in offsets}
    return path_to(game, filter(game.level.terrain.is_open, spots - set(game.level.exits)))
