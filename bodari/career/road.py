"""The road to the title: orders that just get through each contest, and then win all they can."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from bodari.rules import Body, Season
from bodari.rules.orders import Diet, Lean, Order, cut_fat

#: In slices. It is enough to get any body lean, and keeps the search to five halvings.
_LONGEST_CUT = 31


class Leg(NamedTuple):
    """A season from its present turn. Its body is not looked at."""

    season: Season
    #: The score that gets through; None in the final, where more is always better.
    needed: float | None


class Course(NamedTuple):
    """One way through a season: an order, and then a cut until the contest."""

    order: Order
    body: Body
    score: float
    #: How far that is from getting through.
    shortfall: float


class Road(NamedTuple):
    courses: tuple[Course, ...]

    @property
    def reach(self) -> float:
        return self.courses[-1].score

    @property
    def danger(self) -> float:
        """In points. A shortfall now is the end, but a later contest leaves time to catch up."""
        now, *later = (each.shortfall for each in self.courses)
        return 3 * now + sum(later)


def _bodies(body: Body, turn: int, season: Season, diet: Diet, lean: Lean) -> list[Body]:
    """On each turn from that one, under one order until the contest."""
    plan = Order(diet, lean, season.tuning.slices).plan(body, season.tuning)
    return plan.bodies(body, turn, season.tuning, season.sore_until, season.spell)


def best_course(body: Body, leg: Leg, diet: Diet, lean: Lean) -> Course:
    """With the latest cut that gets through, or else with the one that scores most."""
    season, needed = leg
    tuning, first, last = season.tuning, season.turn, season.tuning.slices
    before_cut = _bodies(body, first, season, diet, lean)

    @cache
    def cutting_from(turn: int) -> Course:
        end = _bodies(before_cut[turn - first], turn, season, Diet.CUT, lean)[-1]
        score = season.judges.points(end) + season.favour
        return Course(Order(diet, lean, turn), end, score, max(0, (needed or 0) - score))

    def is_enough(turn: int) -> bool:
        tried = cutting_from(turn)
        is_through = needed is not None and tried.score >= needed
        return is_through or tried.body.fat < cut_fat(tuning)

    turns = range(max(first, last - _LONGEST_CUT), last + 1)
    at = max(0, bisect_left(turns, True, key=lambda turn: not is_enough(turn)) - 1)
    best = cutting_from(turns[at])
    if needed is None or best.shortfall:
        return max(best, cutting_from(min(last, turns[at] + 1)), cutting_from(last), key=_score)
    if turns[at] == last:
        return best
    # Between two turns, so that a little more muscle never moves the forecast by a whole step.
    short = cutting_from(turns[at] + 1)
    share = (needed - short.score) / (best.score - short.score)
    upper, lower, fat = (
        a + share * (b - a) for a, b in zip(short.body[:3], best.body[:3], strict=True)
    )
    return best._replace(body=best.body._replace(upper=upper, lower=lower, fat=fat), score=needed)


def _score(course: Course) -> float:
    return course.score


def best_road(body: Body, legs: Sequence[Leg], *, thorough: bool = False) -> Road:
    """A quick search, unless it is `thorough`, and tries every diet and lean in the first leg."""
    leg, later = legs[0], legs[1:]
    # Only the last season but one need weigh its own judges against the final's.
    favoured = map(_favoured, [leg, *(later if len(later) == 1 else ())])
    leans = dict.fromkeys([*favoured, *(Lean if thorough else _in_form(leg.season))])
    # A hold only differs from a bulk in not growing fat, which pays as the final nears.
    diets = (Diet.BULK, Diet.HOLD) if thorough or len(later) < 2 else (Diet.BULK,)
    courses = [best_course(body, leg, *each) for each in product(diets, leans)]
    roads = (Road((each, *onward(each.body, later))) for each in courses)
    return max(roads, key=lambda road: road.reach - road.danger)


def onward(body: Body, later: Sequence[Leg]) -> tuple[Course, ...]:
    return best_road(Body(body.upper, body.lower, body.fat, 0), later).courses if later else ()


def _favoured(leg: Leg) -> Lean:
    """The half whose workouts earn more of that leg's points."""
    judges, tuning = leg.season.judges, leg.season.tuning
    upper, lower = judges.upper * tuning.upper_growth, judges.lower * tuning.lower_growth
    return Lean.EVEN if upper == lower else Lean.UPPER if upper > lower else Lean.LOWER


def _in_form(season: Season) -> list[Lean]:
    """The half that grows better for now, if one does."""
    upper, lower, _, until = season.spell
    if upper == lower or season.turn >= until:
        return []
    return [Lean.UPPER if upper > lower else Lean.LOWER]
