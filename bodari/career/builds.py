"""The builds that a bodari can have: each a strength and a weakness, as changes to the tuning."""

from typing import Any, NamedTuple

from cabinet.language import translatable


class Build(NamedTuple):
    name: str
    strength: str
    weakness: str
    tuning: dict[str, Any]


BUILDS = {
    "door": Build(
        translatable("Barn door"),
        translatable("The upper body grows 25% faster."),
        translatable("The lower body grows 15% slower."),
        {"upper_growth": 0.3, "lower_growth": 0.204},
    ),
    "stump": Build(
        translatable("Pine stump"),
        translatable("The lower body grows 25% faster."),
        translatable("The upper body grows 15% slower."),
        {"upper_growth": 0.204, "lower_growth": 0.3},
    ),
    "stove": Build(
        translatable("Sauna stove"),
        translatable("Fat burns a third faster."),
        translatable("Muscle grows 5% slower."),
        {"burned_fat": 1.2, "upper_growth": 0.228, "lower_growth": 0.228},
    ),
    "bear": Build(
        translatable("Bear"),
        translatable("Muscle grows 10% faster."),
        translatable("Fat burns a fifth slower."),
        {"burned_fat": 0.72, "upper_growth": 0.264, "lower_growth": 0.264},
    ),
    "horse": Build(
        translatable("Workhorse"),
        translatable("Manages five workouts between rests."),
        translatable("Muscle grows 10% slower."),
        {"workouts_between_rests": 5, "upper_growth": 0.216, "lower_growth": 0.216},
    ),
}
