"""The bot that looks a few turns ahead, by playing the rules in its imagination."""

from heapq import nlargest, nsmallest
from operator import itemgetter

from dnd.bots.imagination import imagine
from dnd.bots.judgement import Judge
from dnd.bots.reckless import Reckless
from dnd.rules import Action, Game, Role, act
from dnd.rules.ability import ability_targets
from dnd.rules.state import Enemy
from dnd.rules.terrain import Cell, distance_squared, moved
from dnd.rules.tick import MOVES, refusal
from dnd.wayfinding import is_low, known_terrain, path_to, quarry, sights, step_onto

#: How many lines of play it keeps after each turn that it looks ahead.
_BEAM = (5, 4, 3, 2)
_MOST_ENEMIES = 12


class Careful:
    def __init__(self, *, hurries: bool = False) -> None:
        """One that `hurries` makes for each exit, and fights only what comes at it."""
        self._hurries = hurries
        self._legs = Reckless()
        self._progress: tuple[int, ...] = ()
        self._progress_on = 0

    def choose(self, game: Game) -> Action:
        self._legs.take_note(game)
        tally = game.tally
        progress = (game.level_index, tally.damage_dealt, tally.kills, len(game.taken), *game.seen)
        if progress != self._progress:
            self._progress, self._progress_on = progress, game.turn
        idle = game.turn - self._progress_on
        near = _near(game)
        if idle > 80:  # Thinking has led nowhere.
            return self._legs.choose(game)
        if (self._hurries or (is_low(game) and not game.hero.potions)) and (way := _way_out(game)):
            return step_onto(game, way[0])
        if not any(_is_pressing(game, enemy) for enemy in near):
            return self._at_leisure(game, idle)
        return _look_ahead(imagine(game, near), Judge(game, near, idle), game.exits_found())

    def _at_leisure(self, game: Game, idle: int) -> Action:
        hero = game.hero
        if not game.level.earned_recharge and idle < 40:
            if hero.hero_class.healing(hero) and hero.health < hero.max_health:
                return Action.WAIT if refusal(game, Action.ABILITY) else Action.ABILITY
            if hero.pool and hero.resource < hero.pool // 2:
                return Action.WAIT
        if path := path_to(game, game.potions_lying(), {enemy.cell for enemy in quarry(game)}):
            return step_onto(game, path[0])
        if self._hurries and game.level.exits and (path := path_to(game, sights(game))):
            return step_onto(game, path[0])
        return self._legs.advance(game)


def _way_out(game: Game) -> list[Cell]:
    """A clear way to an exit, whose first step is safe."""
    way = path_to(game, game.exits_found(), {enemy.cell for enemy in quarry(game)})
    return [] if way and way[0] in game.marked() else way


def _near(game: Game) -> list[Enemy]:
    """The known enemies that can matter within a few turns, in map order."""
    here = game.hero.cell
    known = [e for e in game.enemies if game.is_known(e) and distance_squared(e.cell, here) < 200]
    nearest = set(nsmallest(_MOST_ENEMIES, known, key=lambda e: distance_squared(e.cell, here)))
    return [enemy for enemy in known if enemy in nearest]


def _is_pressing(game: Game, enemy: Enemy) -> bool:
    if enemy.sealed:
        return False
    kind, steps = enemy.kind, known_terrain(game).around(game.hero.cell).get(enemy.cell)
    if steps is not None and steps <= max(4, kind.reach + 1, 8 * (kind.hunts and enemy.awake)):
        return True
    shoots = kind.role is Role.BOSS and enemy.charge > 0
    return shoots or (not refusal(game, Action.ABILITY) and enemy in ability_targets(game))


def _look_ahead(game: Game, judge: Judge, exits: list[Cell]) -> Action:
    """A beam search. Each turn's worth counts toward a line's, so that sooner is better."""
    lines: list[tuple[float, Game, Action | None]] = [(0.0, game, None)]
    for depth, kept in enumerate((*_BEAM, 1)):
        weight = 1.0 if depth == len(_BEAM) else 0.3
        reached: dict[float, tuple[float, Game, Action | None]] = {}
        for so_far, state, first in lines:
            for action in (None,) if state.over else _options(state, exits):
                after = state
                if action:
                    act(after := state.copy(), action)
                worth = judge.worth(after)
                line = (so_far + weight * worth, after, first or action)
                same = worth + hash(after.hero.cell) % 997
                if same not in reached or line[0] > reached[same][0]:
                    reached[same] = line
        lines = nlargest(kept, reached.values(), key=itemgetter(0))
    return lines[0][2] or Action.WAIT


def _options(game: Game, exits: list[Cell]) -> list[Action]:
    hero = game.hero
    wasteful = Action.DRINK if hero.health * 5 > hero.max_health * 3 else None
    out = [
        move
        for move, step in MOVES.items()
        if moved(hero.cell, step) in exits and moved(hero.cell, step) not in game.enemy_at
    ]
    return [a for a in Action if a is not wasteful and a not in out and not refusal(game, a)]
