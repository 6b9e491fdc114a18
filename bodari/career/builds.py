"""The builds that a bodari can have: each a strength and a weakness."""

from typing import NamedTuple

from bodari.career.effects import Effect
from cabinet.language import translatable


class Build(NamedTuple):
    name: str
    strength: str
    weakness: str
    effect: Effect


BUILDS = {
    "door": Build(
        translatable("Barn door"),
        translatable("The upper body grows 25% faster."),
        translatable("The lower body grows 15% slower."),
        Effect(upper_growth=25, lower_growth=-15),
    ),
    "stump": Build(
        translatable("Pine stump"),
        translatable("The lower body grows 25% faster."),
        translatable("The upper body grows 15% slower."),
        Effect(upper_growth=-15, lower_growth=25),
    ),
    "stove": Build(
        translatable("Sauna stove"),
        translatable("Fat burns a third faster."),
        translatable("Muscle grows 5% slower."),
        Effect(burn=33, growth=-5),
    ),
    "bear": Build(
        translatable("Bear"),
        translatable("Muscle grows 10% faster."),
        translatable("Fat burns a fifth slower."),
        Effect(burn=-20, growth=10),
    ),
    "horse": Build(
        translatable("Workhorse"),
        translatable("Manages five workouts between rests."),
        translatable("Muscle grows 10% slower."),
        Effect(stamina=2, growth=-10),
    ),
}
