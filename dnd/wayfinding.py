"""Finding the way by what the player knows, for the bots and for the keys that walk."""

from collections.abc import Collection, Iterable
from heapq import nsmallest

from dnd.rules import Action, Game
from dnd.rules.state import Enemy
from dnd.rules.terrain import Cell, disc, distance_squared, moved
from dnd.rules.tick import MOVES

MOVE_FOR = {step: action for action, step in MOVES.items()}


def is_low(game: Game) -> bool:
    return game.hero.health * 10 <= game.hero.max_health * 3


def quarry(game: Game) -> list[Enemy]:
    """The enemies that the player knows of, and has to defeat."""
    return [enemy for enemy in game.enemies if not enemy.sealed and game.is_known(enemy)]


def in_sight(game: Game, how_many: int) -> list[Enemy]:
    """The nearest first."""
    seen, here = filter(game.is_visible, game.enemies), game.hero.cell
    return nsmallest(how_many, seen, key=lambda enemy: distance_squared(enemy.cell, here))


def path_to(game: Game, goals: Iterable[Cell], avoiding: Collection[Cell] = ()) -> list[Cell]:
    """The cells of a shortest walk to the nearest goal; none if the hero is on one, or cannot."""
    goals, terrain = set(goals), game.level.terrain
    if not goals:
        return []
    reached = terrain.walk_from([game.hero.cell], blocked=avoiding, until=goals)
    if (cell := reached.nearest_of(goals)) is None:
        return []
    path = []
    while steps := reached.steps_back(cell):
        path.append(cell)
        cell = moved(cell, steps[0])
    return path[::-1]


def step_onto(game: Game, cell: Cell) -> Action:
    return MOVE_FOR[cell[0] - game.hero.cell[0], cell[1] - game.hero.cell[1]]


def path_to_enemy(game: Game, enemies: Collection[Enemy]) -> list[Cell]:
    """To the nearest of them; if walls keep them all apart, to where the ability would reach."""
    if path := path_to(game, (enemy.cell for enemy in enemies)):
        return path
    offsets = disc(game.hero.range_squared)
    spots = {moved(enemy.cell, offset) for enemy in enemies for offset in offsets}
    return path_to(game, filter(game.level.terrain.is_open, spots))
