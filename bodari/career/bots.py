"""Bots that play a career, to measure whether adapting pays. They know only what is shown."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from bodari.career.calendar import SLICES
from bodari.career.coach import outlook
from bodari.career.posing import Pose, best_routine
from bodari.career.state import Career
from bodari.career.weighing import (
    answer_worths,
    perk_worths,
    purchase_worths,
    worth_of,
    worth_of_order,
)
from bodari.rules.contest import Rival
from bodari.rules.orders import Diet, Lean, Order
from cabinet.dice import Dice

T = TypeVar("T")

#: In points: what anything else must gain on the planned order, as the reckoning is rough.
_LOYALTY = 0.1


class Bot(Protocol):
    def step(self, career: Career) -> None:
        """Makes one decision."""


def play_out(career: Career, bot: Bot) -> Career:
    while not career.ending:
        bot.step(career)
    return career


class AdaptingBot:
    """Takes the choice whose road ends furthest past the title, and plans again at every stop."""

    def step(self, career: Career) -> None:
        if career.happening:
            career.answer(self.answer(career))
        elif career.call_outs:
            career.strike(self.pose(career))
        elif career.goes_on:
            career.next_season(self.perk(career))
        else:
            _train(career)

    def answer(self, career: Career) -> int:
        return _best(answer_worths(career))

    def perk(self, career: Career) -> str:
        return _best(perk_worths(career))

    def pose(self, career: Career) -> Pose:
        season, craft = career.season, career.stagecraft._replace(poses=career.poses_left)
        own = Rival("", season.body, season.favour)
        return best_routine(craft, own, season.contenders, career.call_outs, career.contest)[0][0]


class CarelessBot(AdaptingBot):
    """It trains, works and buys as well, but takes events, perks and poses at random."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def answer(self, career: Career) -> int:
        return self._dice.pick(affordable(career))

    def perk(self, career: Career) -> str:
        return self._dice.pick(career.year.perks)

    def pose(self, career: Career) -> Pose:
        return self._dice.pick(career.poses_left)


def affordable(career: Career) -> list[int]:
    return [at for at, choice in enumerate(career.choices) if career.can_pay_for(choice)]


def _best(worths: Mapping[T, float]) -> T:
    return max(worths, key=worths.__getitem__)


def _train(career: Career) -> None:
    season, plain = career.season, outlook(career).worth + _LOYALTY
    purchases = purchase_worths(career)
    if purchases and max(purchases.values()) > plain:
        career.buy(_best(purchases))
        return
    if career.job and worth_of(career, career.job) > plain:
        career.work()
        return
    aims = (outlook(career, place) for place in range(1, career.contest.qualifies + 1))
    planned = max(aims, key=lambda aim: aim.worth).road.courses[0].order
    if planned.until <= season.turn + 1:
        planned = Order(Diet.CUT, planned.lean, SLICES)
    # The road has one lean and one cut a year, but its form may call for something else just now.
    leans = [planned._replace(lean=lean) for lean in Lean]
    diets = [Order(diet, planned.lean, SLICES) for diet in Diet if season.spell.until < SLICES]
    orders = {order: worth_of_order(career, order) for order in (*leans, *diets)}
    orders[planned] += _LOYALTY
    career.follow(_best(orders))
