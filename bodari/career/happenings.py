"""What life puts in a bodari's way. The happenings themselves are in `texts/happenings.yaml`."""

from dataclasses import dataclass, replace

from bodari.rules import Action, Season
from cabinet.dice import Dice


@dataclass(frozen=True)
class Effect:
    #: In percent. Those of a choice add up to 100.
    chance: int = 100
    upper: float = 0.0
    lower: float = 0.0
    fat: float = 0.0
    calories: int = 0
    doses: int = 0
    #: Slices that must be spent resting.
    slices: int = 0
    #: Slices for which a half cannot be trained.
    sore_upper: int = 0
    sore_lower: int = 0
    #: Percent more growth, for the rest of the season.
    growth: int = 0
    #: Points from this season's judges.
    favour: float = 0.0

    def apply(self, season: Season) -> None:
        """All but the slices, which pass for the rivals too."""
        body, tuning, boost = season.body, season.tuning, 1 + self.growth / 100
        season.body = body._replace(
            upper=max(0.0, body.upper + self.upper),
            lower=max(0.0, body.lower + self.lower),
            fat=max(tuning.least_fat, round(body.fat + self.fat, 9)),
            calories=max(0, min(tuning.most_kcal, body.calories + self.calories)),
            doses=body.doses + self.doses,
        )
        season.tuning = replace(
            tuning,
            upper_growth=tuning.upper_growth * boost,
            lower_growth=tuning.lower_growth * boost,
        )
        season.favour += self.favour
        for half, slices in ((Action.UPPER, self.sore_upper), (Action.LOWER, self.sore_lower)):
            if slices:
                season.sore_until[half.value] = season.turn + slices


@dataclass(frozen=True)
class Choice:
    #: By language code.
    text: dict[str, str]
    odds: tuple[Effect, ...] = (Effect(),)

    def roll(self, dice: Dice) -> Effect:
        return dice.pick([effect for effect in self.odds for _ in range(effect.chance)])


@dataclass(frozen=True)
class Happening:
    text: dict[str, str]
    choices: tuple[Choice, ...]
