"""The bot that looks a few turns ahead, by playing the rules in its imagination."""

from heapq import nlargest, nsmallest
from operator import itemgetter

from dnd.bots.imagination import imagine
from dnd.bots.judgement import Judge
from dnd.bots.reckless import Reckless
from dnd.rules import Action, Game
from dnd.rules.commands import COMMANDS, MOVES
from dnd.rules.creatures import Enemy
from dnd.rules.forecast import healing, ready_targets
from dnd.rules.hero_turn import refusal
from dnd.rules.known import Known
from dnd.rules.terrain import Cell, distance_squared, moved
from dnd.rules.tick import perform
from dnd.wayfinding import enemies_to_fight, is_plain_walk, path_to, places_to_explore, step_onto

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

    def choose(self, known: Known) -> Action:
        self._legs.take_note(known)
        hero, tally, lying = known.hero, known.tally, len(known.floor.item_cells)
        progress = (len(tally.stages), tally.damage_dealt, tally.kills, lying, *known.seen)
        if progress != self._progress:
            self._progress, self._progress_on = progress, known.turn
        idle = known.turn - self._progress_on
        if idle > 80:  # Thinking has led nowhere.
            return self._legs.choose(known)
        if (self._hurries or (hero.is_low and not hero.potions)) and (way := _way_out(known)):
            return step_onto(known, way[0])
        near = _near(known)
        if not any(_is_pressing(known, enemy) for enemy in near):
            return self._at_leisure(known, idle)
        return _look_ahead(imagine(known, near), Judge(known, near, idle), known.floor.exits)

    def _at_leisure(self, known: Known, idle: int) -> Action:
        hero = known.hero
        if not known.level.earned_recharge and idle < 40:
            if healing(hero.ability.use, hero) and hero.health < hero.max_health:
                return Action.WAIT if refusal(known, COMMANDS[Action.ABILITY]) else Action.ABILITY
            if hero.pool and hero.resource < hero.pool // 2:
                return Action.WAIT
        if path := path_to(known, known.floor.item_cells, _enemy_cells(known)):
            return step_onto(known, path[0])
        if self._hurries and known.has_goal and (path := path_to(known, places_to_explore(known))):
            return step_onto(known, path[0])
        return self._legs.advance(known)


def _enemy_cells(known: Known) -> set[Cell]:
    return {enemy.cell for enemy in enemies_to_fight(known)}


def _way_out(known: Known) -> list[Cell]:
    """A clear way to an exit, whose first step is safe."""
    way = path_to(known, known.floor.exits, _enemy_cells(known))
    return [] if way and way[0] in known.marked() else way


def _near(known: Known) -> list[Enemy]:
    """The enemies that can matter within a few turns, in map order."""
    here = known.hero.cell
    close = [enemy for enemy in known.enemies if distance_squared(enemy.cell, here) < 200]
    nearest = set(nsmallest(_MOST_ENEMIES, close, key=lambda e: distance_squared(e.cell, here)))
    return [enemy for enemy in close if enemy in nearest]


def _is_pressing(known: Known, enemy: Enemy) -> bool:
    if enemy.sealed:
        return False
    kind, steps = enemy.kind, known.floor.terrain.around(known.hero.cell).get(enemy.cell)
    alert = 8 if kind.hunts and enemy.awake else 4
    if kind.attacks and enemy.awake and (enemy.aim or steps):
        return True
    if steps is not None and steps <= max(alert, kind.reach + 1):
        return True
    return enemy.charge > 0 or enemy in ready_targets(known)


def _look_ahead(game: Game, judge: Judge, exits: tuple[Cell, ...]) -> Action:
    """A beam search. Each turn's worth counts toward a line's, so that sooner is better."""
    lines: list[tuple[float, Game, Action | None]] = [(0.0, game, None)]
    for depth, kept in enumerate((*_BEAM, 1)):
        weight = 1.0 if depth == len(_BEAM) else 0.3
        reached: dict[float, tuple[float, Game, Action | None]] = {}
        for so_far, state, first in lines:
            for action in (None,) if state.over else _options(state, exits):
                after = state
                if action:
                    perform(after := state.copy(), COMMANDS[action])
                worth = judge.worth(after)
                line = (so_far + weight * worth, after, first or action)
                same = worth + hash(after.hero.cell) % 997
                if same not in reached or line[0] > reached[same][0]:
                    reached[same] = line
        lines = nlargest(kept, reached.values(), key=itemgetter(0))
    return lines[0][2] or Action.WAIT


def _options(game: Game, exits: tuple[Cell, ...]) -> list[Action]:
    hero = game.hero
    wasteful = Action.DRINK if hero.health * 5 > hero.max_health * 3 else None
    out = [
        move
        for move, step in MOVES.items()
        if (cell := moved(hero.cell, step)) not in game.enemy_at
        and (cell in exits or not is_plain_walk(game, cell))
    ]
    return [
        action
        for action, command in COMMANDS.items()
        if action is not wasteful and action not in out and not refusal(game, command)
    ]
