"""The balance ladder: the best player of each kind that a search can find, by the real rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import nlargest
from itertools import product
from statistics import fmean
from typing import TypeAlias

from bodari.rules.body import WORKOUTS, Action, Body, after_slice, heart_risk, must_rest
from bodari.rules.contest import fails_doping_test
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC, Tuning
from cabinet.dice import Dice

NATURAL = (Action.UPPER, Action.LOWER, Action.EAT, Action.REST)
Policy: TypeAlias = Callable[[Body, int], Action]


@dataclass(frozen=True)
class Result:
    #: What the body scores if the heart holds; 0 if it is disqualified.
    score: float
    death_chance: float = 0.0
    actions: tuple[Action, ...] = ()
    doses: int = 1

    def to_json(self) -> dict[str, object]:
        """Typed into a classic season, the commands give the score."""
        commands = [f"{a} x{self.doses}" if a is Action.INJECT else str(a) for a in self.actions]
        return {
            "score": self.score,
            "death_chance": round(self.death_chance, 3),
            "commands": commands,
        }


def play(policy: Policy, doses: int = 1, tuning: Tuning = CLASSIC) -> Result:
    """A season by `policy`, resting whenever a workout would be refused."""
    body, survival, actions = Body(), 1.0, []
    for turn in range(tuning.slices):
        action = policy(body, turn)
        if action in WORKOUTS and must_rest(body, tuning):
            action = Action.REST
        elif action in WORKOUTS:
            survival *= 1 - heart_risk(body, tuning)
        body = after_slice(body, action, tuning, doses)
        actions.append(action)
    return Result(
        0 if fails_doping_test(body, tuning) else body.score, 1 - survival, tuple(actions), doses
    )


def _best(results: Iterable[Result]) -> Result:
    return max(results, key=lambda result: result.score)


def only_resting() -> Result:
    return play(lambda body, turn: Action.REST)


def at_random(seasons: int = 300) -> Result:
    dice = Dice(1)
    scores = (play(lambda body, turn: dice.pick(NATURAL)).score for _ in range(seasons))
    return Result(round(fmean(scores), 1))


def best_cycle(longest: int = 6) -> Result:
    def by_cycle(cycle: Sequence[Action]) -> Result:
        return play(lambda body, turn: cycle[turn % len(cycle)])

    cycles = (c for length in range(1, longest + 1) for c in product(NATURAL, repeat=length))
    # The halves are alike, so a cycle that trains the lower first has a twin that is tried.
    return _best(
        by_cycle(c)
        for c in cycles
        if next(filter(WORKOUTS.__contains__, c), None) is not Action.LOWER
    )


def weaker_half(body: Body) -> Action:
    return Action.UPPER if body.upper <= body.lower else Action.LOWER


def _by_plan(plan: Plan) -> Result:
    return play(lambda body, turn: plan.choose(body, turn, CLASSIC), plan.doses)


def best_bulk_and_cut(doses: int = 0) -> Result:
    """With `doses`, two injections of that many, at the best times that are found."""
    if not doses:
        plain = product(range(76, 104), range(1600, 3001, 100), (5.0, 6.0, 7.0))
        return _best(_by_plan(Plan(*settings)) for settings in plain)
    times = [(first, first + gap) for first in range(4, 50, 9) for gap in (10, 20, 30, 40)]
    doped = product(range(76, 100, 2), range(2000, 2801, 200), (5.0, 6.0), times)
    return _best(_by_plan(Plan(*each[:3], injections=each[3], doses=doses)) for each in doped)


def best_by_search(
    actions: Sequence[Action] = NATURAL, breadth: int = 3000, tuning: Tuning = CLASSIC
) -> Result:
    """Keeps, slice by slice, the most muscular body for each amount of fat, food and fatigue."""
    bodies: list[tuple[Body, tuple[Action, ...]]] = [(Body(), ())]
    for turn in range(tuning.slices):
        kept: dict[tuple[int, int, int], tuple[float, Body, tuple[Action, ...], Action]] = {}
        for body, history in bodies:
            for action in _worth_trying(body, actions, tuning):
                after = after_slice(body, action, tuning)
                niche = (int(after.fat * 4), after.calories // 100, after.overtraining)
                worth = after.upper + after.lower - _fat_cost(after, turn, tuning)
                if niche not in kept or worth > kept[niche][0]:
                    kept[niche] = (worth, after, history, action)
        best = nlargest(breadth, kept.values(), key=lambda entry: entry[0])
        bodies = [(body, (*history, action)) for _, body, history, action in best]
    body, history = max(bodies, key=lambda entry: entry[0].points)
    return Result(body.score, actions=history)


def _worth_trying(body: Body, actions: Sequence[Action], tuning: Tuning) -> list[Action]:
    workouts = [action for action in actions if action in WORKOUTS]
    if must_rest(body, tuning):
        workouts = []
    elif len(workouts) == 2:
        workouts = [weaker_half(body)]
    too_fat = body.fat > tuning.useful_fat + 2
    others = [a for a in actions if a not in WORKOUTS and not (too_fat and a is Action.EAT)]
    return workouts + others


def _fat_cost(body: Body, turn: int, tuning: Tuning) -> float:
    """Within a niche, fat is free while bulking, and costs its leanness near the end."""
    return body.fat / 2 if turn > 0.75 * tuning.slices else 0.0


def never_eating() -> Result:
    return best_by_search([action for action in NATURAL if action is not Action.EAT])


def one_half_only() -> Result:
    return best_by_search([action for action in NATURAL if action is not Action.LOWER])


#: Each way of playing, what it must score, and how it is measured.
LADDER: dict[str, tuple[str, Callable[[], Result]]] = {
    "only_resting": ("under 10", only_resting),
    "random": ("under 17", at_random),
    "never_eating": ("under 18", never_eating),
    "one_half_only": ("under 18", one_half_only),
    "fixed_cycle": ("17 to 23", best_cycle),
    "bulk_and_cut": ("over 23, not over 28", best_bulk_and_cut),
    "best_natural": ("over 28, under 30", best_by_search),
    "two_doses_twice": ("over 28; dies 10% or more", partial(best_bulk_and_cut, 2)),
    "fifteen_doses_twice": ("dies over 50%", partial(best_bulk_and_cut, 15)),
}
