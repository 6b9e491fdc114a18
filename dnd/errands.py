"""Exploring, fighting and travelling: sources of ordinary actions, which stop at any surprise."""

from functools import partial

from cabinet.errors import Refused
from dnd.rules import Action
from dnd.rules import events as ev
from dnd.rules.known import Known
from dnd.rules.terrain import STEPS, Cell, moved
from dnd.rules.tiles import BASIC_TILES
from dnd.wayfinding import enemies_to_fight, path_to, path_to_enemy, places_to_explore, step_onto

#: An enemy this many steps away has come into the hero's affairs.
_CLOSE = 4
_LONGEST = 1_000
_NO_PLAIN_WAY = "You know no way there by walking alone."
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
)


class Errand:
    def __init__(self, known: Known) -> None:
        self.known = self._at_first = known
        self._noticed = _close_enemies(known)

    def next_action(self) -> Action:
        """Raises `Refused`, with the reason, if there is none."""
        cell, known = self._next_cell(), self.known
        if (known.hero.cell if cell in known.enemy_at else cell) in known.marked():
            raise Refused("That would leave you on a marked line.")
        return step_onto(known, cell)

    def goes_on(self, known: Known, events: list[ev.Event]) -> bool:
        """Whether to take another step, after one that had these events and led to `known`."""
        at_first, noticed = self._at_first, self._noticed
        self.known, self._noticed = known, _close_enemies(known)
        return not (
            known.over
            or known.hero.is_low
            or known.floor.exits != at_first.floor.exits
            or known.tally.damage_taken > at_first.tally.damage_taken
            or known.turn - at_first.turn >= _LONGEST
            or any(isinstance(event, _SURPRISES) for event in events)
            or any(isinstance(event, ev.Alteration) and event.is_told for event in events)
            or self._is_alarmed_by(self._noticed - noticed)
        )

    def _is_alarmed_by(self, newcomers: set[int]) -> bool:
        return bool(newcomers)

    def _next_cell(self) -> Cell:
        raise NotImplementedError


class Explore(Errand):
    """To whichever is nearest: a potion, the unseen or an enemy. Last of all, up to the exit."""

    def _next_cell(self) -> Cell:
        known = self.known
        enemies = enemies_to_fight(known)
        path = path_to(known, [*places_to_explore(known), *(enemy.cell for enemy in enemies)])
        if not (path := path or path_to(known, known.floor.exits) or path_to_enemy(known, enemies)):
            if known.floor.tiles.is_basic:
                raise Refused("There is nowhere left to explore.")
            raise Refused("Walking alone leads no further: look round, and step into things.")
        if path[0] in known.floor.exits and path[0] not in known.enemy_at:
            raise Refused("Only the exit is left: step onto it when you are ready.")
        if (enemy := known.enemy_at.get(path[0])) in enemies:
            raise Refused(f"The {enemy.name} is right beside you.")
        return path[0]


class Fight(Errand):
    """Walks up to the nearest enemy, and attacks until it falls."""

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        if known.hero.is_low:
            raise Refused("You are too badly hurt to fight blindly: choose each step.")
        enemies = enemies_to_fight(known)
        if path := path_to(known, (enemy.cell for enemy in enemies)):
            enemies = [known.enemy_at[path[-1]]]
        self._targets = {enemy.who for enemy in enemies}

    def _is_alarmed_by(self, newcomers: set[int]) -> bool:
        return not newcomers <= self._targets

    def _next_cell(self) -> Cell:
        if not (targets := [enemy for enemy in self.known.enemies if enemy.who in self._targets]):
            raise Refused("No enemy is in sight.")
        if not (path := path_to_enemy(self.known, targets)):
            is_plain = self.known.floor.tiles.is_basic
            advice = "use your ability" if is_plain else "find a way, or strike from afar"
            raise Refused(f"No enemy can be reached on foot: {advice}.")
        return path[0]


class Travel(Errand):
    def __init__(self, known: Known, goal: Cell) -> None:
        super().__init__(known)
        self._goal = goal

    def goes_on(self, known: Known, events: list[ev.Event]) -> bool:
        return super().goes_on(known, events) and known.hero.cell != self._goal

    def _next_cell(self) -> Cell:
        known, goal = self.known, self._goal
        if known.hero.cell == goal:
            raise Refused("You are there already.")
        goals = [goal]
        if known.floor.tile_at(goal) not in BASIC_TILES and not known.floor.terrain.is_open(goal):
            goals = [moved(goal, step) for step in STEPS]
            if known.hero.cell in goals:
                raise Refused(f"The {known.floor.kind_at(goal).name} is right beside you.")
            goals = [cell for cell in goals if cell not in known.floor.exits]
        find = partial(path_to, known, goals, daring=goals == [goal])
        if not (path := find(known.enemy_at) or find()):
            raise Refused("You know no way there." if known.floor.tiles.is_basic else _NO_PLAIN_WAY)
        if enemy := known.enemy_at.get(path[0]):
            raise Refused(f"The {enemy.name} is in the way.")
        return path[0]


def _close_enemies(known: Known) -> set[int]:
    """Their identities. Under fog, any that is known is close."""
    enemies = enemies_to_fight(known)
    if known.level.fog:
        return {enemy.who for enemy in enemies}
    near = set(known.floor.terrain.walk_from([known.hero.cell], limit=_CLOSE))
    return {enemy.who for enemy in enemies if enemy.cell in near}
