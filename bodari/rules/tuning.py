"""Every figure of the game. `bodari.balance` measures what a change to them does."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Tuning:
    slices: int = 120
    idle_kcal: int = 100

    meal_kcal: int = 900
    meal_fat: float = 0.15
    most_kcal: int = 3000
    kcal_per_fat: int = 600

    workout_kcal: int = 600
    #: A workout that begins under this many calories burns fat.
    hungry_kcal: int = 900
    burned_fat: float = 0.9
    least_fat: float = 3.0
    workouts_between_rests: int = 3

    upper_growth: float = 0.24
    lower_growth: float = 0.24
    #: Fat beyond this adds nothing to growth.
    useful_fat: float = 30.0
    #: The half that leads by this much stops growing.
    stalling_lead: float = 3.0
    #: The share of its growth that a half loses for each point of its size.
    slowing: float = 0.0
    withering_fat: float = 7.0
    withered_share: float = 0.03

    dose_boost: float = 0.45
    risk_per_dose: float = 0.01
    dose_half_life: int = 8
    doping_limit: float = 0.5


CLASSIC = Tuning()


class Spell(NamedTuple):
    """A stretch of good or bad form: percent more growth of each half, and more fat burned."""

    upper: int = 0
    lower: int = 0
    burn: int = 0
    #: The turn on which it is over.
    until: int = 0

    def tuning_on(self, turn: int, usual: Tuning) -> Tuning:
        return _during(self, usual) if turn < self.until else usual


NO_SPELL = Spell()


@lru_cache(maxsize=64)
def _during(spell: Spell, usual: Tuning) -> Tuning:
    return replace(
        usual,
        upper_growth=usual.upper_growth * (1 + spell.upper / 100),
        lower_growth=usual.lower_growth * (1 + spell.lower / 100),
        burned_fat=usual.burned_fat * (1 + spell.burn / 100),
    )
