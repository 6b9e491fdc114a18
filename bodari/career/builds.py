"""The builds that a bodari can have: each a strength and a weakness, as changes to the tuning."""

from typing import Any, NamedTuple

from cabinet.language import later


class Build(NamedTuple):
    name: str
    strength: str
    weakness: str
    tuning: dict[str, Any]


BUILDS = {
    "door": Build(
        later("Barn door"),
        later("The upper body grows 25% faster."),
        later("The lower body grows 15% slower."),
        {"upper_growth": 0.3, "lower_growth": 0.204},
    ),
    "stump": Build(
        later("Pine stump"),
        later("The lower body grows 25% faster."),
        later("The upper body grows 15% slower."),
        {"upper_growth": 0.204, "lower_growth": 0.3},
    ),
    "stove": Build(
        later("Sauna stove"),
        later("Fat burns a third faster."),
        later("Muscle grows 5% slower."),
        {"burned_fat": 1.2, "upper_growth": 0.228, "lower_growth": 0.228},
    ),
    "bear": Build(
        later("Bear"),
        later("Muscle grows 10% faster."),
        later("Fat burns a fifth slower."),
        {"burned_fat": 0.72, "upper_growth": 0.264, "lower_growth": 0.264},
    ),
    "horse": Build(
        later("Workhorse"),
        later("Manages five workouts between rests."),
        later("Muscle grows 10% slower."),
        {"workouts_between_rests": 5, "upper_growth": 0.216, "lower_growth": 0.216},
    ),
}
