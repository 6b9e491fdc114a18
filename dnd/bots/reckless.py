"""The bot that takes the shortest path, uses its ability when it can, and drinks when low."""

from functools import partial

from dnd.rules import Action
from dnd.rules.commands import COMMANDS, Command
from dnd.rules.forecast import ready_targets
from dnd.rules.known import Known
from dnd.rules.terrain import Cell
from dnd.wayfinding import (
    LongWalk,
    enemies_to_fight,
    path_to,
    path_to_enemy,
    places_to_explore,
    step_onto,
    toll_paid_way,
)


class Reckless:
    def __init__(self) -> None:
        self._levels_cleared = -1
        #: Where it has stood, in search of the last enemies.
        self._trodden: set[Cell] = set()
        self._walk = LongWalk()

    def choose(self, known: Known) -> Command:
        self.take_note(known)
        if known.hero.is_low and known.hero.potions:
            return COMMANDS[Action.DRINK]
        return COMMANDS[Action.ABILITY] if ready_targets(known) else self.advance(known)

    def take_note(self, known: Known) -> None:
        if self._levels_cleared != len(known.tally.stages):
            self._levels_cleared = len(known.tally.stages)
            self._trodden = set()
        self._trodden.add(known.hero.cell)

    def advance(self, known: Known) -> Command:
        """A step toward the nearest enemy, potion or unseen place; failing those, the exit.

        An exit with a toll comes first, once that can be paid.
        """
        path = self._walk.path(known, partial(self._find, known))
        return step_onto(known, path[0]) if path else COMMANDS[Action.WAIT]

    def _find(self, known: Known) -> list[Cell]:
        enemies = enemies_to_fight(known)
        goals = {*(each.cell for each in enemies), *known.out_of_sight(), *places_to_explore(known)}
        path = toll_paid_way(known) or toll_paid_way(known, through_hazards=True)
        path = path or path_to(known, goals) or path_to(known, known.floor.exits)
        if not path and known.clock is not None:  # It cannot wait for a web to clear.
            path = path_to(known, goals, through_hazards=True)
        if not path:
            path = path_to_enemy(known, enemies) if enemies else self._search(known)
        return path

    def _search(self, known: Known) -> list[Cell]:
        """What is left cannot be seen from here, so it walks everywhere."""
        cells = known.floor.terrain.walk_from([known.hero.cell])
        if not (path := path_to(known, (cell for cell in cells if cell not in self._trodden))):
            self._trodden.clear()
        return path
