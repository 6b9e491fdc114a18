"""Looks ahead in a career: what each contest will take, and where this body is heading."""

from dataclasses import replace
from typing import NamedTuple

from bodari.career.calendar import SLICES
from bodari.career.effects import Effect
from bodari.career.posing import CALL_OUTS, best_routine
from bodari.career.road import Leg, Road, best_road, onward
from bodari.career.state import Career
from bodari.rules import Body
from bodari.rules.contest import Rival, fails_doping_test

#: The lead that it wants over the score to beat, in case of bad luck.
MARGIN = 0.5
#: What good choices usually add for good in a year, and what they add to one season alone.
_LASTING, _PASSING = Effect(growth=13, burn=8), Effect(growth=24, burn=14, favour=0.8)
#: In points of the final: what a whole season's events usually add, and what a mark is worth.
_EVENTS, _MARK = 1.5, 0.0016
#: Part of next year's usual help comes from this year's events, and must not count twice.
_COME_BY_THEN = 1.0
#: What a bodari can usefully spend in a season, and usually pays and earns.
_SPENDING, _PRICES, _PAY = 1500, 1400, 450
#: How far past its forecast a career can end, for each season that is left and for the stage.
#: Good choices seldom leave it short by more than a share of that.
_LUCK_A_SEASON, _LUCK_ON_STAGE, _BAD_LUCK = 2.0, 2.8, 0.4


class Outlook(NamedTuple):
    #: The score to beat in this contest, and in the final.
    needed: float
    title: float
    road: Road
    #: How far past the title the road ends, with the best poses and what money can buy.
    lead: float
    #: The least and the most that it can hope to score there, if its choices are good.
    least: float
    most: float

    @property
    def worth(self) -> float:
        """What choices are compared by."""
        return self.lead - self.road.danger


def expected_field(career: Career, stage: int) -> list[Rival]:
    """The rivals as they will be on the day, the best first, without those who will be caught."""
    is_now, contest = stage == career.stage, career.circuit[stage]
    trainees = career.trainees if is_now else career.entrants(stage)
    turn = career.season.turn if is_now else 0
    tuning = replace(career.field.tuning, doping_limit=contest.doping_limit)
    rivals = [Rival(t.name, t.on_course_for(turn, tuning)) for t in trainees if not t.out]
    passing = [each for each in rivals if not fails_doping_test(each.body, tuning)]
    return sorted(passing, key=lambda each: -each.score(contest.judges))


def expected_to_beat(career: Career, stage: int, place: int = 0) -> Rival | None:
    """For that placing, or else the last that leads on. With too few rivals there is none."""
    rivals, place = expected_field(career, stage), place or career.circuit[stage].qualifies
    return rivals[place - 1] if place <= len(rivals) else None


def score_to_beat(career: Career, stage: int, place: int = 0) -> float:
    """That rival's, or 0."""
    rival = expected_to_beat(career, stage, place)
    return rival.score(career.circuit[stage].judges) if rival else 0


def legs(career: Career, place: int = 0, *, helped: bool = True) -> list[Leg]:
    """This season, aiming for that placing, and those to come, `helped` as much as is usual."""
    found = []
    for years, stage in enumerate(range(career.stage, len(career.circuit))):
        season = career.fresh_season(stage, career.season.body) if years else career.season
        for effect in [_PASSING, *[_LASTING] * years] if years and helped else ():
            effect.apply(season)
        needed = score_to_beat(career, stage, 0 if years else place) + MARGIN
        is_last = stage + 1 == len(career.circuit)
        found.append(Leg(season, None if is_last else 0 if season.over else needed))
    return found


def plain_road(career: Career, to_beat: float | None = None) -> Road:
    """Where orders alone lead from here, with nothing more to help.

    `to_beat` stands in for what this contest's rivals are now on course for.
    """
    now, *later = legs(career, helped=False)
    if to_beat is not None and now.needed:
        now = now._replace(needed=to_beat + MARGIN)
    return best_road(career.season.body, [now, *later], thorough=True)


def reach_after(career: Career, body: Body) -> float:
    """The final score on such a road, from the body that this season ends with."""
    return onward(body, legs(career, helped=False)[1:])[-1].score


def outlook(career: Career, place: int = 0) -> Outlook:
    final, ahead = len(career.circuit) - 1, legs(career, place)
    road = best_road(career.season.body, ahead)
    rivals, title = expected_field(career, final), score_to_beat(career, final)
    _, lead = best_routine(
        career.stagecraft,
        Rival("", road.courses[-1].body, ahead[-1].season.favour),
        rivals,
        [each.name for each in rivals[:CALL_OUTS]],
        career.circuit[final],
    )
    lead += _MARK * _useful_money(career, road.courses[0].score)
    this_season = career.season.slices_left / SLICES
    expected = title + lead + _EVENTS * this_season
    if not career.is_final:
        expected -= _COME_BY_THEN * (1 - this_season)
    luck = _LUCK_A_SEASON * (final - career.stage + this_season) + _LUCK_ON_STAGE
    needed = score_to_beat(career, career.stage)
    return Outlook(needed, title, road, lead, expected - _BAD_LUCK * luck, expected + luck)


def _useful_money(career: Career, score: float) -> float:
    """What it has and will get, as far as there is time to spend it."""
    prizes = enumerate(career.year.prizes, start=1)
    won = (prize for place, prize in prizes if score > score_to_beat(career, career.stage, place))
    prize = career.prize if career.season.over else max(won, default=0)
    later = len(career.circuit) - 1 - career.stage
    income = sum(
        each.effect.money + (each.discount * _PRICES + each.wages * _PAY) / 100
        for each in career.traits
    )
    for_sale = sum(each.cost for each in career.goods.values())
    room = later * _SPENDING + for_sale * career.season.slices_left / SLICES / 2
    return min(career.money + prize + later * income, room)
