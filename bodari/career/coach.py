"""Looks ahead in a career: what it will take to go on, and a clean plan to get there."""

from collections.abc import Callable, Sequence
from typing import Any

from bodari.career.state import Career
from bodari.rules import Body, Season
from bodari.rules.contest import fails_doping_test
from bodari.rules.plans import Plan


def score_to_beat(career: Career) -> float:
    """That of the rival who is on course for the last placing that leads on."""
    season = career.season
    bodies = [
        each.on_course_for(season.turn, career.field.tuning)
        for each in career.trainees
        if not each.out
    ]
    passing = (body for body in bodies if not fails_doping_test(body, season.tuning))
    scores = sorted(map(season.judges.score, passing), reverse=True)
    return scores[career.contest.qualifies - 1] if len(scores) >= career.contest.qualifies else 0.0


def best_plan(season: Season, worth: Callable[[Body], float]) -> tuple[Plan, float]:
    """Tries each of a plan's settings in turn, and gives the best with its worth."""
    settings: dict[str, Sequence[float]] = {
        "cut_from": range(season.turn, season.tuning.slices + 1, 2),
        "fatten_to": (0, 12, 15, 18, 22, 26, 30),
        "lead": (-2, -1.5, -1, 0, 1, 1.5, 2),
        "cut_to": (5.3, 6.2, 7),
        "eat_below": (1700, 2000, 2300),
    }

    def judged(plan: Plan) -> tuple[float, Plan]:
        return worth(plan.outcome(season.body, season.turn, season.tuning)), plan

    best = judged(Plan(season.tuning.slices * 2 // 3, fatten_to=15))
    for name in (*settings, "cut_from"):
        changes: list[dict[str, Any]] = [{name: value} for value in settings[name]]
        best = max(best, *(judged(best[1]._replace(**change)) for change in changes))
    return best[1], best[0]
