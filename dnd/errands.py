"""Exploring, fighting, travelling, running and resting: sources of ordinary commands.

Each stops at any surprise, and says why.
"""

from functools import partial

from cabinet.errors import Refused
from dnd.imagination import could_kill, play_out
from dnd.rules import Action
from dnd.rules import events as ev
from dnd.rules.commands import COMMANDS, Command
from dnd.rules.creatures import Enemy
from dnd.rules.figures import damage_after_boons
from dnd.rules.forecast import hero_against
from dnd.rules.known import Known
from dnd.rules.parts import Finish, Measure, Movement, Trigger
from dnd.rules.survey import effects_of
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved
from dnd.rules.tiles import BASIC_TILES
from dnd.wayfinding import (
    LongWalk,
    enemies_to_fight,
    frontier,
    is_plain_walk,
    items_to_take,
    path_into,
    path_to,
    path_to_enemy,
    places_to_explore,
    step_onto,
    toll_paid_way,
)

#: An enemy this many steps away has come into the hero's affairs.
_CLOSE = 4
_LONGEST = 1_000
#: It stops when a countdown comes to this.
_LATE = 10
_WAIT = COMMANDS[Action.WAIT]
_NO_PLAIN_WAY = "You know no way there by walking alone."
#: The log tells of each of these.
_SURPRISES = (
    ev.LineMarked,
    ev.BossCharged,
    ev.Woke,
    ev.LevelCleared,
    ev.PotionFound,
    ev.EnemyDefeated,
    ev.Refusal,
    ev.Said,
    ev.Pushed,
    ev.Revealed,
    ev.BoonsOffered,
    ev.NoRoom,
)


class Errand:
    def __init__(self, known: Known) -> None:
        self.known = self._at_first = known
        self._noticed = _close_enemies(known)
        self._walk = LongWalk()

    def next_command(self) -> Command:
        """Raises `Refused`, with the reason, if there is none."""
        cell, known = self._next_cell(), self.known
        if cell in known.marked():
            raise Refused("That would leave you on a marked line.")
        return _WAIT if cell == known.hero.cell else step_onto(known, cell)

    def reason_to_stop(self, known: Known, events: list[ev.Event]) -> str | None:
        """After a step that had these events and led to `known`. Empty if they tell it already."""
        at_first, noticed = self._at_first, self._noticed
        self.known, self._noticed = known, _close_enemies(known)
        if known.over or known.tally.damage_taken > at_first.tally.damage_taken:
            return ""
        if any(_is_told(event) for event in events):
            return ""
        if newcomers := self._alarming(self._noticed - noticed):
            name = next(enemy.name for enemy in known.enemies if enemy.who in newcomers)
            return f"You see the {name}." if known.level.fog else f"The {name} is close."
        if known.floor.exits != at_first.floor.exits:
            return "You see the exit."
        if known.clock == _LATE:
            return f"Time is running out: {_LATE} turns are left."
        if known.hero.is_low and _is_threatened(known):
            return "You are badly hurt, so you go a step at a time."
        return "You stop for breath." if known.turn - at_first.turn >= _LONGEST else None

    def _alarming(self, newcomers: set[int]) -> set[int]:
        return newcomers

    def _next_cell(self) -> Cell:
        """The hero's own, to wait."""
        raise NotImplementedError


class Explore(Errand):
    """To whichever is nearest: an item, the unseen or an enemy. Last of all, up to the exit."""

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        if known.hero.cell in known.marked():
            raise Refused("You stand on a mark: choose each step.")
        hunters = (e for e in _near_enemies(known) if e.awake and e.traits.moves is Movement.HUNTS)
        if hunter := next(hunters, None):
            raise Refused(f"The {hunter.name} is after you: fight, or choose each step.")

    def _find(self) -> list[Cell]:
        known = self.known
        enemies = enemies_to_fight(known)
        goals = [*places_to_explore(known), *known.out_of_sight(), *(e.cell for e in enemies)]
        path = toll_paid_way(known) or path_to(known, goals) or path_to(known, known.floor.exits)
        return path or path_to_enemy(known, enemies)

    def _next_cell(self) -> Cell:
        known = self.known
        if not (path := self._walk.path(known, self._find)):
            if known.floor.tiles.is_basic:
                raise Refused("There is nowhere left to explore.")
            raise Refused("Walking alone leads no further: look round, and step into things.")
        if path[0] in known.floor.exits and path[0] not in known.enemy_at:
            what = "You can pay for the exit" if toll_paid_way(known) else "Only the exit is left"
            raise Refused(f"{what}: step onto it when you are ready.")
        if (enemy := known.enemy_at.get(path[0])) in enemies_to_fight(known):
            raise Refused(f"The {enemy.name} is right beside you.")
        return path[0]


class Fight(Errand):
    """Walks up to the nearest enemy, or to the `target`, and attacks until it falls."""

    def __init__(self, known: Known, target: int | None = None) -> None:
        super().__init__(known)
        if known.hero.is_low:
            raise Refused("You are too badly hurt to fight blindly: choose each step.")
        enemies = [each for each in known.enemies if each.who == target] or enemies_to_fight(known)
        if path := path_to(known, (enemy.cell for enemy in enemies)):
            enemies = [known.enemy_at[path[-1]]]
        self._targets = {enemy.who for enemy in enemies}

    def _alarming(self, newcomers: set[int]) -> set[int]:
        return newcomers - self._targets

    def next_command(self) -> Command:
        known, cell = self.known, self._next_cell()
        if enemy := known.enemy_at.get(cell):
            self._check_blow(enemy)
            command = step_onto(known, cell)
        else:
            command = self._approach(super().next_command())
        if could_kill(known, command):
            raise Refused("The next turn could kill you: choose each step.")
        return command

    def _next_cell(self) -> Cell:
        known = self.known
        if not (targets := [enemy for enemy in known.enemies if enemy.who in self._targets]):
            raise Refused("No enemy is in sight.")
        if path := self._walk.path(known, partial(path_to_enemy, known, targets)):
            return path[0]
        if frontier(known):
            raise Refused("You know no way to it yet: explore.")
        is_plain = known.floor.tiles.is_basic and not known.level.fog
        advice = "use your ability" if is_plain else "find a way, or strike from afar"
        raise Refused(f"No enemy can be reached on foot: {advice}.")

    def _check_blow(self, enemy: Enemy) -> None:
        known, hero = self.known, self.known.hero
        if enemy.is_shielded_from(hero.cell):
            raise Refused(f"The {enemy.name} has its shield toward you: get round it.")
        most = damage_after_boons(hero.attack, Measure.BLOWS, hero, enemy, hero)
        if (
            most >= enemy.health
            and _may_end_the_level(known, enemy)
            and path_into(known, items_to_take(known))
        ):
            raise Refused(
                "That blow may end the level, with things left lying: strike it yourself."
            )
        if hero.cell in known.marked():
            after = play_out(known, step_onto(known, enemy.cell)).game
            if any(
                after.hero.cell in known.marked_by(e)
                for e in known.enemies
                if _lives(after.enemies, e)
            ):
                raise Refused("That would leave you on a marked line.")

    def _approach(self, step: Command) -> Command:
        """A step that only gets the hero marked is no progress, so it lets the enemy come."""
        known = self.known
        after = play_out(known, step).game
        markers = [enemy for enemy in after.enemies if after.hero.cell in after.marked_by(enemy)]
        if all(_falls_to_one_blow(known, after.hero.cell, enemy) for enemy in markers):
            return step
        waited = play_out(known, _WAIT)
        comes = any(isinstance(e, ev.Moved) and e.who in self._targets for e in waited.events)
        if comes and known.hero.cell not in {*known.marked(), *waited.game.marked()}:
            return _WAIT
        raise Refused(
            f"The {markers[0].name} would mark you before you could strike: choose each step."
        )


class Travel(Errand):
    def __init__(self, known: Known, goal: Cell) -> None:
        super().__init__(known)
        self._goal = goal

    def reason_to_stop(self, known: Known, events: list[ev.Event]) -> str | None:
        reason = super().reason_to_stop(known, events)
        return "" if reason is None and known.hero.cell == self._goal else reason

    def _next_cell(self) -> Cell:
        known, goal = self.known, self._goal
        if known.hero.cell == goal:
            raise Refused("You are there already.")
        goals = [goal]
        if known.floor.tile_at(goal) not in BASIC_TILES and not known.floor.terrain.is_open(goal):
            goals = [moved(goal, step) for step in STEPS]
            if known.hero.cell in goals:
                raise Refused(f"You are right beside the {known.floor.kind_at(goal).name}.")
            goals = [cell for cell in goals if cell not in known.floor.exits]
        find = partial(path_to, known, goals, daring=goals == [goal])
        if not (path := self._walk.path(known, lambda: find(known.enemy_at) or find())):
            raise Refused("You know no way there." if known.floor.tiles.is_basic else _NO_PLAIN_WAY)
        if enemy := known.enemy_at.get(path[0]):
            raise Refused(f"The {enemy.name} is in the way.")
        return path[0]


class Sprint(Errand):
    """Straight on, as far as the next opening to either side."""

    def __init__(self, known: Known, way: Cell) -> None:
        super().__init__(known)
        self._way = way

    def reason_to_stop(self, known: Known, events: list[ev.Event]) -> str | None:
        (dx, dy), is_open, before = self._way, known.floor.terrain.is_open, self.known.hero.cell
        is_by_an_opening = any(
            is_open(moved(known.hero.cell, side)) and not is_open(moved(before, side))
            for side in ((dy, dx), (-dy, -dx))
        )
        reason = super().reason_to_stop(known, events)
        return "There is an opening to the side." if reason is None and is_by_an_opening else reason

    def _next_cell(self) -> Cell:
        known = self.known
        cell = moved(known.hero.cell, self._way)
        if enemy := known.enemy_at.get(cell):
            raise Refused(f"The {enemy.name} is in the way.")
        if not is_plain_walk(known, cell) or cell in known.floor.exits:
            name = known.floor.kind_at(cell).name
            raise Refused(f"You stop at the {'edge' if name == 'Void' else name}.")
        return cell


class Rest(Errand):
    """Waits for all that time alone brings back."""

    def _next_cell(self) -> Cell:
        known, hero = self.known, self.known.hero
        if _is_threatened(known):
            raise Refused("You cannot rest with an enemy near.")
        is_short = hero.resource < hero.full_stock(known.content)
        if not (hero.timers or (is_short and not known.level.earned_recharge)):
            raise Refused("Waiting would bring back nothing more.")
        return hero.cell


def _is_told(event: ev.Event) -> bool:
    if isinstance(event, ev.Pushed | ev.Appeared | ev.Transformed):
        return event.in_sight and getattr(event, "is_told", True)
    return isinstance(event, _SURPRISES) or (isinstance(event, ev.Alteration) and event.is_told)


def _close_enemies(known: Known) -> set[int]:
    """Their identities. Under fog, any that is in sight is close."""
    return {e.who for e in (enemies_to_fight(known) if known.level.fog else _near_enemies(known))}


def _near_enemies(known: Known) -> list[Enemy]:
    near = set(known.floor.terrain.walk_from([known.hero.cell], limit=_CLOSE))
    return [enemy for enemy in enemies_to_fight(known) if enemy.cell in near]


def _is_threatened(known: Known) -> bool:
    close = _close_enemies(known)
    return any(e.who in close and not (e.is_asleep or e.is_trap) for e in known.enemies)


def _lives(enemies: list[Enemy], enemy: Enemy) -> bool:
    return any(each.who == enemy.who for each in enemies)


def _falls_to_one_blow(known: Known, cell: Cell, enemy: Enemy) -> bool:
    blows = hero_against(known.hero, enemy, is_sure=known.level.sure_blows).blows
    return distance_squared(cell, enemy.cell) == 1 and blows == 1


def _may_end_the_level(known: Known, enemy: Enemy) -> bool:
    effects = effects_of(enemy.kind.when.get(Trigger.DIES, ()))
    is_the_last = (
        not known.has_goal and len(enemies_to_fight(known)) + len(known.out_of_sight()) == 1
    )
    return is_the_last or any(isinstance(effect, Finish) for effect in effects)
