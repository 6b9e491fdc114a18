"""The bot that looks a few turns ahead, by playing the rules in its imagination."""

from collections import deque
from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from dnd.bots.judgement import Judge
from dnd.bots.reckless import Reckless
from dnd.bots.route import next_errand, way_to_flee
from dnd.imagination import enemies_near, imagine
from dnd.rules import Action, Game
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.creatures import Enemy, cooldown_of
from dnd.rules.forecast import healing, ready_targets
from dnd.rules.hero_turn import is_aimed, item_named, refusal
from dnd.rules.known import Known
from dnd.rules.parts import Leap, Summon
from dnd.rules.survey import effects_of
from dnd.rules.targets import targets_of
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved, toward
from dnd.rules.tick import play_moves
from dnd.rules.tiles import POTION_ITEM
from dnd.rules.turn import Turn
from dnd.wayfinding import LongWalk, enemies_to_fight, items_to_take, path_to, step_onto

#: How many lines of play it keeps after each turn that it looks ahead.
_BEAM = (4, 3, 2)
_MOST_ENEMIES = 12
#: Against a clock, so many turns on two cells with nothing done are too many.
_DITHERING = 6
_WAIT, _ABILITY, _DRINK = (COMMANDS[each] for each in (Action.WAIT, Action.ABILITY, Action.DRINK))
_STEPS = [Command(Verb.STEP, step) for step in STEPS]


class Careful:
    def __init__(self, *, is_bare: bool = False) -> None:
        """One that `is_bare` uses no second ability, and no item but potions."""
        self._is_bare = is_bare
        self._legs, self._walk = Reckless(), LongWalk()
        self._progress: tuple[int, ...] = ()
        self._progress_on = 0
        #: Where it has lately stood, and the turn until which it has given up thinking.
        self._trail: deque[Cell] = deque(maxlen=_DITHERING)
        self._rash_until = -1

    def choose(self, known: Known) -> Command:
        self._legs.take_note(known)
        hero, tally, lying = known.hero, known.tally, len(known.floor.item_cells)
        progress = (len(tally.stages), tally.damage_dealt, tally.kills, lying, *known.seen)
        if progress != self._progress:
            self._progress, self._progress_on = progress, known.turn
        idle = known.turn - self._progress_on
        self._trail.append(hero.cell)
        if known.clock is not None and idle >= _DITHERING and len(set(self._trail)) <= 2:
            self._rash_until = known.turn + 3
        is_rash = known.turn <= self._rash_until and not known.marked()
        if idle > 80 or is_rash:  # Thinking has led nowhere.
            return self._legs.choose(known)
        if hero.is_low and not hero.potions and (way := _way_out(known)):
            return step_onto(known, way[0])
        near = [
            e
            for e in enemies_near(known, _MOST_ENEMIES)
            if distance_squared(e.cell, hero.cell) < 200
        ]
        if not any(_is_pressing(known, enemy) for enemy in near):
            return self._at_leisure(known, idle)
        judge = Judge(known, near, idle, way_to_flee(known))
        return self._look_ahead(imagine(known, near), judge)

    def _at_leisure(self, known: Known, idle: int) -> Command:
        hero = known.hero
        if not known.level.earned_recharge and idle < 40:
            if healing(hero.ability.use, hero) and hero.health < hero.max_health:
                return _WAIT if refusal(known, _ABILITY) else _ABILITY
            if hero.pool and hero.resource < hero.pool // 2:
                return _WAIT
        if known.clock is not None:
            path = next_errand(known, wants_items=not self._is_bare)
        else:
            path = self._walk.path(
                known, lambda: path_to(known, items_to_take(known), _enemy_cells(known))
            )
        return step_onto(known, path[0]) if path else self._legs.advance(known)

    def _look_ahead(self, game: Game, judge: Judge) -> Command:
        """A beam search. Each turn's worth counts toward a line's, so that sooner is better."""
        lines = [_Line(0.0, game, None, is_over=False)]
        for depth, kept in enumerate((*_BEAM, 1)):
            weight = 1.0 if depth == len(_BEAM) else 0.3
            reached: dict[float, _Line] = {}
            for line in lines:
                options = [None] if line.is_over else self._options(line.game, depth, judge)
                for command in options:
                    after, has_left = line.game, line.is_over
                    if command:
                        play_moves(turn := Turn(after := after.copy()), command)
                        has_left = turn.finish is not None or after.hero.cell in judge.exits
                    worth = judge.worth(after, has_left=has_left)
                    total = line.worth + weight * worth
                    same = worth + hash(after.hero.cell) % 997
                    if same not in reached or total > reached[same].worth:
                        is_over = has_left or after.over
                        reached[same] = _Line(total, after, line.first or command, is_over)
            lines = nlargest(kept, reached.values(), key=itemgetter(0))
        return lines[0].first or _WAIT

    def _options(self, game: Game, depth: int, judge: Judge) -> list[Command]:
        hero, options = game.hero, [_ABILITY, _WAIT]
        options[:0] = (step for step in _STEPS if _is_worth_a_step(game, step, judge))
        if hero.potions and hero.health * 5 <= hero.max_health * 3:
            options.append(_DRINK)
        if not self._is_bare and depth < 2:
            options += _uses(game, with_items=depth == 0)
        return [command for command in options if not refusal(game, command)]


class _Line(NamedTuple):
    worth: float
    game: Game
    first: Command | None
    is_over: bool


def _is_worth_a_step(game: Game, step: Command, judge: Judge) -> bool:
    """It leaves only if it means to, buys nothing in a fight, and never treads on a puzzle."""
    cell, floor = moved(game.hero.cell, step.aim or (0, 0)), game.floor
    if cell in game.enemy_at:
        return True
    if cell in judge.exits:
        return judge.is_fleeing
    if not floor.terrain.is_open(cell):
        return False
    return cell not in floor.acting_cells or (
        game.level.sure_blows and not floor.kind_at(cell).item
    )


def _uses(game: Game, *, with_items: bool) -> Iterator[Command]:
    """Of its second abilities, and perhaps of its items: each way that could do something."""
    hero = game.hero
    close = (e.cell for e in game.enemies if e.awake and distance_squared(e.cell, hero.cell) < 10)
    threats = {toward(hero.cell, cell) for cell in close}
    for name, number in hero.items.items():
        item = item_named(game, name)
        if not (number and item.use) or name == POTION_ITEM or cooldown_of(name) in hero.timers:
            continue
        if item.is_used_up and not with_items:
            continue
        effects = set(map(type, effects_of(item.use)))
        for way in STEPS if is_aimed(item) else (None,):
            is_placed = Leap in effects or (Summon in effects and way in threats)
            if is_placed or any(targets_of(game, hero, deed, way) for deed in item.use):
                yield Command(Verb.USE, way, name)


def _enemy_cells(known: Known) -> set[Cell]:
    return {enemy.cell for enemy in enemies_to_fight(known)}


def _way_out(known: Known) -> list[Cell]:
    """A clear way to an exit, whose first step is safe."""
    way = path_to(known, known.floor.exits, _enemy_cells(known))
    return [] if way and way[0] in known.marked() else way


def _is_pressing(known: Known, enemy: Enemy) -> bool:
    if enemy.sealed:
        return False
    kind, steps = enemy.kind, known.floor.terrain.around(known.hero.cell).get(enemy.cell)
    alert = 8 if (kind.hunts or kind.moves) and enemy.awake else 4
    if kind.attacks and enemy.awake and (enemy.aim or steps):
        return True
    if steps is not None and steps <= max(alert, kind.reach + 1):
        return True
    return enemy.charge > 0 or (known.clock is None and enemy in ready_targets(known))
