"""The odds of a pair of Bigmons, before their fight and at each moment of it."""

from typing import NamedTuple

from bigmon.odds.estimate import estimate
from bigmon.odds.exact import Solution, positions
from bigmon.odds.position import Next, Position
from bigmon.rules import Bigmon
from bigmon.rules import events as ev
from bigmon.rules.duel import is_stalemate
from cabinet.jobs import Work

#: Up to about 250 life each.
_MOST_POSITIONS = 125_000
_FIGHTS_BEFORE, _FIGHTS_DURING = 2_500, 400


class Odds(NamedTuple):
    first: float
    second: float
    draw: float
    exact: bool


class Forecast:
    def __init__(self, first: Bigmon, second: Bigmon) -> None:
        """Takes the two as they are before the fight."""
        self._fighters = (first.copy(), second.copy())
        # Under the rules an attack never falls, so a fight is a draw from its start or never.
        self.is_draw = is_stalemate(first, second)
        self.exact = self.is_draw or positions(first, second) <= _MOST_POSITIONS
        self._solved: dict[int, Solution] = {}

    def before(self) -> Work[Odds]:
        """With the opener yet to be drawn."""
        if self.is_draw:
            return Odds(0.0, 0.0, 1.0, exact=True)
        lives, chance = [each.life for each in self._fighters], 0.0
        for opener in (0, 1):
            start = Position((lives[opener], lives[1 - opener]))
            chance += (yield from self._from(opener, start, _FIGHTS_BEFORE)) / 2
        return Odds(chance, 1 - chance, 0.0, self.exact)

    def after(self, event: ev.Event, opener: int) -> Work[float]:
        """The first fighter's chance, once `event` has happened."""
        ours, theirs = event.forms
        if self.is_draw or not (ours.life and theirs.life) or isinstance(event, ev.Ended):
            return float(theirs.life == 0)
        step = Next.ROUND
        if isinstance(event, ev.Transformed):
            step = Next.SECONDS_CHANGE if event.side == opener else Next.FIRSTS_BLOW
        elif event.side == opener and not isinstance(event, ev.Opened):
            step = Next.SECONDS_BLOW
        one, other = event.forms[opener], event.forms[1 - opener]
        position = Position((one.life, other.life), (one.is_super, other.is_super), step)
        return (yield from self._from(opener, position, _FIGHTS_DURING))

    def _from(self, opener: int, position: Position, fights: int) -> Work[float]:
        in_order = self._fighters[opener], self._fighters[1 - opener]
        if not self.exact:
            chance = yield from estimate(*in_order, position, fights)
        else:
            if opener not in self._solved:
                self._solved[opener] = yield from Solution(*in_order).solve()
            chance = min(1.0, max(0.0, self._solved[opener].chance(position)))
        return 1 - chance if opener else chance
