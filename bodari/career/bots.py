"""Bots that play a career, to measure whether adapting pays."""

from collections.abc import Sequence

from bodari.career.coach import best_plan, score_to_beat
from bodari.career.happenings import Effect
from bodari.career.state import Career
from bodari.rules import Action, Body, Season, act
from bodari.rules.plans import Plan

#: The lead that it wants over the score to beat, in case of bad luck.
_MARGIN = 0.7


class AdaptingBot:
    """Plans for the judges, the rivals and its own body, and again whenever something happens."""

    def __init__(self) -> None:
        self._plan: Plan | None = None

    def step(self, career: Career) -> None:
        season = career.season
        if season.over:
            career.next_season()
            self._plan = None
        elif happening := career.happening:
            worths = [
                sum(e.chance * _worth_of(career, e) for e in c.odds) for c in happening.choices
            ]
            career.answer(worths.index(max(worths)))
            self._plan = None
        else:
            self._plan = self._plan or _plan_for(career, season)[0]
            sore = [half for half, until in season.sore_until.items() if until > season.turn]
            career.act(self._plan.choose(season.body, season.turn, season.tuning, sore))


def _plan_for(career: Career, season: Season) -> tuple[Plan, float]:
    needed, final = score_to_beat(career) + _MARGIN, career.circuit[-1].judges
    is_next = career.stage + 2 == len(career.circuit)

    def worth(body: Body) -> float:
        score = season.judges.points(body) + season.favour
        if career.contest is career.circuit[-1]:
            return score
        # Fat helps to build, but the final needs it gone again.
        spare_fat = max(0, body.fat - 14) * final.leanness * 0.06 if is_next else 0
        return (
            final.upper * body.upper
            + final.lower * body.lower
            - spare_fat
            - 3 * max(0, needed - score)
        )

    return best_plan(season, worth)


def _worth_of(career: Career, effect: Effect) -> float:
    if effect.doses:
        return -1000
    season = career.season.copy()
    effect.apply(season)
    # A sore half costs about a slice in four.
    if lost := effect.slices + (effect.sore_upper + effect.sore_lower) // 4:
        act(season, Action.REST, lost)
    return _plan_for(career, season)[1]


class FixedBot:
    """Types the same commands in each season and gives the same answer, whatever happens."""

    def __init__(self, seasons: Sequence[Sequence[Action]], answer: int) -> None:
        self._commands, self._answer = [iter(each) for each in seasons], answer

    def step(self, career: Career) -> None:
        if career.season.over:
            career.next_season()
        elif career.happening:
            career.answer(self._answer)
        else:
            career.act(next(self._commands[career.stage], Action.REST))


def play_out(career: Career, bot: AdaptingBot | FixedBot) -> Career:
    while not career.ending:
        bot.step(career)
    return career
