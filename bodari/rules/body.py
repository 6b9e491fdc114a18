"""The body, and what one time slice does to it. There are no dice here, so previews use it too."""

from enum import StrEnum
from math import exp2, sqrt
from typing import NamedTuple

from bodari.rules.tuning import Tuning


class Action(StrEnum):
    UPPER = "upper"
    LOWER = "lower"
    EAT = "eat"
    REST = "rest"
    INJECT = "inject"


WORKOUTS = (Action.UPPER, Action.LOWER)
#: Leanness is at its full 10 from here down.
FULLY_LEAN_FAT = 5.0


class Body(NamedTuple):
    upper: float = 2.0
    lower: float = 2.0
    #: In percent.
    fat: float = 18.0
    calories: int = 1200
    #: Workouts since the last rest.
    overtraining: int = 0
    doses: float = 0.0

    @property
    def leanness(self) -> float:
        return min(10.0, max(0.0, (25 - self.fat) / 2))

    @property
    def points(self) -> float:
        return self.upper + self.lower + self.leanness

    @property
    def score(self) -> float:
        """By the classic judges."""
        return round(self.points, 1)


def must_rest(body: Body, tuning: Tuning) -> bool:
    return body.overtraining >= tuning.workouts_between_rests


def heart_risk(body: Body, tuning: Tuning) -> float:
    """The chance that the next workout is the last."""
    return min(1.0, body.doses * tuning.risk_per_dose)


def doses_after(doses: float, slices: int, tuning: Tuning) -> float:
    # Rounded, since the last bits of a power differ between platforms and a game must not.
    return round(doses * round(exp2(-slices / tuning.dose_half_life), 12), 12)


def balance(lead: float, tuning: Tuning) -> float:
    """The share of its growth that a half gets, when it leads the other by `lead`."""
    return min(1.0, max(0.0, (tuning.stalling_lead - lead) / 2))


def growth(body: Body, half: Action, tuning: Tuning) -> float:
    """What a workout adds to the trained half; negative when it withers."""
    if half is Action.UPPER:
        size, other, rate = body.upper, body.lower, tuning.upper_growth
    else:
        size, other, rate = body.lower, body.upper, tuning.lower_growth
    if body.fat < tuning.withering_fat:
        return -size * tuning.withered_share
    fed = 0.25 + 0.75 * body.calories / tuning.most_kcal
    padded = 0.5 + min(body.fat, tuning.useful_fat) / 25
    doped = 1 + tuning.dose_boost * sqrt(body.doses)
    room = max(0.0, 1 - tuning.slowing * size)
    return rate * fed * padded * balance(size - other, tuning) * doped * room


def after_slice(body: Body, action: Action, tuning: Tuning, new_doses: int = 1) -> Body:
    """The body one slice later, if the heart holds."""
    upper, lower, fat, calories, overtraining, doses = body
    if action is Action.EAT:
        calories += tuning.meal_kcal
        fat += tuning.meal_fat + max(0, calories - tuning.most_kcal) / tuning.kcal_per_fat
        calories = min(calories, tuning.most_kcal)
    elif action is Action.REST:
        overtraining = 0
    elif action in WORKOUTS:
        gain = growth(body, action, tuning)
        upper, lower = (upper + gain, lower) if action is Action.UPPER else (upper, lower + gain)
        if calories < tuning.hungry_kcal:
            fat = max(tuning.least_fat, fat - tuning.burned_fat)
        calories -= tuning.workout_kcal
        overtraining += 1
    if action is Action.INJECT:
        doses += new_doses
    elif doses:
        doses = doses_after(doses, 1, tuning)
    # Fat is rounded so that 7.0 on the page is never a hair under the withering limit.
    return Body(
        upper, lower, round(fat, 9), max(0, calories - tuning.idle_kcal), overtraining, doses
    )
