"""The player with one habit: step off marks, wait for the enemy, hit it, use `e`, and drink."""

from dnd.bots.reckless import Reckless
from dnd.rules import Action
from dnd.rules.commands import COMMANDS, Command
from dnd.rules.forecast import ready_targets
from dnd.rules.known import Known
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved
from dnd.wayfinding import enemies_to_fight, is_plain_walk, step_onto

#: After this many turns with no blow dealt it goes to the enemy, and after this many it charges.
_PATIENCE, _TEMPER = 5, 40


class Routine:
    def __init__(self) -> None:
        self._legs = Reckless()
        #: The damage that it had dealt, and the last turn on which that grew or nobody was near.
        self._dealt, self._since = 0, 0

    def choose(self, known: Known) -> Command:
        self._legs.take_note(known)
        hero, foes = known.hero, enemies_to_fight(known)
        awake = [foe.cell for foe in foes if foe.awake and not foe.is_trap]
        if known.tally.damage_dealt != self._dealt or known.turn == known.entered_on:
            self._dealt, self._since = known.tally.damage_dealt, known.turn
        idle = known.turn - self._since
        if idle > _TEMPER:
            return self._legs.choose(known)
        safe = _safe_steps(known, awake)
        if hero.cell in known.marked() and safe:
            return step_onto(known, safe[0])
        if hero.potions and hero.health * 5 < hero.max_health * 2:
            return COMMANDS[Action.DRINK]
        if ready_targets(known):
            return COMMANDS[Action.ABILITY]
        if beside := [foe for foe in foes if distance_squared(foe.cell, hero.cell) == 1]:
            return step_onto(known, min(beside, key=lambda foe: foe.health).cell)
        if not awake:
            self._since += idle > 0
            return self._legs.advance(known)
        if (
            idle >= _PATIENCE
            and safe
            and _apart(known, safe[0], awake) < _apart(known, hero.cell, awake)
        ):
            return step_onto(known, safe[0])
        return COMMANDS[Action.WAIT]


def _safe_steps(known: Known, foes: list[Cell]) -> list[Cell]:
    """The nearest to a foe first, and then those out of line with one."""
    taken = {*known.marked(), *known.enemy_at, *known.floor.exits}
    beside = (moved(known.hero.cell, step) for step in STEPS)
    safe = (cell for cell in beside if cell not in taken and is_plain_walk(known, cell))

    def is_in_line(cell: Cell) -> bool:
        return any(x == cell[0] or y == cell[1] for x, y in foes)

    return sorted(safe, key=lambda cell: (_apart(known, cell, foes), is_in_line(cell)))


def _apart(known: Known, cell: Cell, foes: list[Cell]) -> int:
    return min(filter(None, map(known.floor.terrain.around(cell).get, foes)), default=0)
