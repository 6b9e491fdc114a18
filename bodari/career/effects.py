"""What a choice does. Events, jobs, purchases and perks are all made of these."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias

from bodari.rules import Action, Season
from bodari.rules.tuning import Tuning
from cabinet.dice import Dice

#: A text, by language code.
Words: TypeAlias = dict[str, str]


@dataclass(frozen=True)
class Effect:
    #: In percent. Those of a choice add up to 100.
    chance: int = 100
    upper: float = 0.0
    lower: float = 0.0
    fat: float = 0.0
    calories: int = 0
    doses: int = 0
    #: Slices that pass without training.
    slices: int = 0
    #: Slices for which a half cannot be trained.
    sore_upper: int = 0
    sore_lower: int = 0
    money: int = 0

    # These last for the rest of the season.
    #: Percent more growth: of both halves, or of one.
    growth: int = 0
    upper_growth: int = 0
    lower_growth: int = 0
    #: Percent more fat burned.
    burn: int = 0
    #: More workouts between rests.
    stamina: int = 0
    #: More calories in a meal.
    meal: int = 0
    #: How much further a half can lead the other.
    lead: float = 0.0
    #: How much leaner it can train without withering.
    dryness: float = 0.0
    #: Points from the judges.
    favour: float = 0.0

    #: The key of a trait that it gives, and of one that it takes away.
    gain: str = ""
    lose: str = ""
    #: The key of an event that will follow.
    then: str = ""
    #: What the player is told of it afterwards.
    says: Words = field(default_factory=dict)

    def apply(self, season: Season) -> None:
        """What it does to the season. The career sees to money, slices, traits and sequels."""
        body, tuning = season.body, season.tuning
        season.body = body._replace(
            upper=max(0.0, body.upper + self.upper),
            lower=max(0.0, body.lower + self.lower),
            fat=max(tuning.least_fat, round(body.fat + self.fat, 9)),
            calories=max(0, min(tuning.most_kcal, body.calories + self.calories)),
            doses=body.doses + self.doses,
        )
        season.tuning = self.tuned(tuning)
        season.favour += self.favour
        for half, slices in ((Action.UPPER, self.sore_upper), (Action.LOWER, self.sore_lower)):
            if slices:
                season.sore_until[half.value] = season.turn + slices

    def tuned(self, tuning: Tuning) -> Tuning:
        return replace(
            tuning,
            upper_growth=tuning.upper_growth * (1 + (self.growth + self.upper_growth) / 100),
            lower_growth=tuning.lower_growth * (1 + (self.growth + self.lower_growth) / 100),
            burned_fat=tuning.burned_fat * (1 + self.burn / 100),
            workouts_between_rests=max(1, tuning.workouts_between_rests + self.stamina),
            meal_kcal=tuning.meal_kcal + self.meal,
            stalling_lead=tuning.stalling_lead + self.lead,
            withering_fat=tuning.withering_fat - self.dryness,
        )

    def to_data(self) -> dict[str, Any]:
        """Only what it changes, as a save has hundreds."""
        return {name: each for name in _FIELDS if (each := getattr(self, name))}


_FIELDS = [each.name for each in fields(Effect)]


@dataclass(frozen=True)
class Choice:
    text: Words
    odds: tuple[Effect, ...] = (Effect(),)
    #: The key of a trait without which it is not offered.
    needs: str = ""

    @property
    def cost(self) -> int:
        """The money that must be in hand. A gamble can end in debt."""
        return max(0, -max(effect.money for effect in self.odds))

    def roll(self, dice: Dice) -> Effect:
        return dice.pick([effect for effect in self.odds for _ in range(effect.chance)])

    def with_money(self, percent: int) -> "Choice":
        """With its pay or its price changed by that much, to the nearest ten."""
        odds = (
            replace(each, money=10 * round(each.money * (100 + percent) / 1000))
            for each in self.odds
        )
        return replace(self, odds=tuple(odds))
