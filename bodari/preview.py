"""What commands would do, found by playing them on a copy of the season."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from bodari.career.coach import expected_field, reach_after
from bodari.career.state import Career
from bodari.commands import Command, Purchase, Request
from bodari.rules import Action, Body, Season, act
from bodari.rules import events as ev
from bodari.rules.body import WORKOUTS, doses_after, heart_risk
from bodari.rules.contest import fails_doping_test, placing
from bodari.rules.orders import Diet, Order
from cabinet.dice import Dice
from cabinet.errors import Refused
from cabinet.language import tr


class _LuckyDice(Dice):
    def chance(self, probability: float) -> bool:
        return False


@dataclass
class Preview:
    #: As the commands leave it.
    season: Season
    acts: list[ev.Acted] = field(default_factory=list)
    #: What would stop the commands short.
    refusal: ev.Overtrained | ev.Sore | None = None
    #: The chance of a heart attack on the way.
    risk: float = 0.0
    withers: bool = False
    #: The doses that would be left on contest day, if a new one makes them too many.
    failing_doses: float = 0.0


def _actions(season: Season, command: Command | Order) -> Iterable[Command]:
    if isinstance(command, Order):
        return () if season.over else map(Command, command.actions(season))
    return [command]


def preview(season: Season, commands: Sequence[Command | Order]) -> Preview:
    """Raises `Refused` for an order whose turn has passed."""
    found = Preview(season := season.copy())
    season.dice = _LuckyDice()
    for verb, times in (each for command in commands for each in _actions(season, command)):
        if found.refusal:
            break
        if isinstance(verb, Action) and not season.over:
            events = act(season, verb, times)
            found.acts += [event for event in events if isinstance(event, ev.Acted)]
            found.refusal = events[-1] if isinstance(events[-1], ev.Overtrained | ev.Sore) else None
    for each in found.acts:
        if each.action in WORKOUTS:
            found.risk += (1 - found.risk) * heart_risk(each.before, season.tuning)
            found.withers |= (
                each.after.upper + each.after.lower < each.before.upper + each.before.lower
            )
    if any(each.action is Action.INJECT for each in found.acts):
        found.failing_doses = doses_on_the_day(season)
    return found


def after_deals(
    career: Career, commands: Sequence[Command | Order]
) -> tuple[Career, Sequence[Command | Order]]:
    """The career after any work and purchases that the commands begin with, and the others."""

    def is_deal(command: Command | Order) -> bool:
        return command[0] is Request.WORK or isinstance(command[0], Purchase)

    deals = [*takewhile(is_deal, commands)]
    if any(map(is_deal, commands[len(deals) :])):
        raise Refused(tr("To preview work or a purchase, put it first on the line."))
    career = career.trial()
    career.season.dice = _LuckyDice()
    for deal in deals:
        if deal[0] is Request.WORK:
            career.work()
        else:
            career.buy(deal[0])
    return career, commands[len(deals) :]


class Forecast(NamedTuple):
    order: Order
    #: As the order ends.
    body: Body
    #: On to the contest: a cut follows a bulk or a hold, and a hold follows a cut.
    whole: Preview
    place: int
    #: The score in a career's final, while that is still in a later season.
    reach: float | None


def forecast(
    season: Season, career: Career | None, order: Order, first: Sequence[Command | Order] = ()
) -> Forecast:
    diet = Diet.HOLD if order.diet is Diet.CUT else Diet.CUT
    whole = preview(season, [*first, order, Order(diet, order.lean, season.tuning.slices)])
    bodies = [season.body, *(each.after for each in whole.acts)]
    rivals = expected_field(career, career.stage) if career else season.rivals
    return Forecast(
        order,
        bodies[: order.until - season.turn + 1][-1],
        whole,
        placing(whole.season.score, (each.score(season.judges) for each in rivals)),
        reach_after(career, whole.season.body) if career and not career.is_final else None,
    )


def doses_on_the_day(season: Season) -> float:
    """If they would fail the test; otherwise 0."""
    left = doses_after(season.body.doses, season.slices_left, season.tuning)
    return left if fails_doping_test(season.body._replace(doses=left), season.tuning) else 0.0
