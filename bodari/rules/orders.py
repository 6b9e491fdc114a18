"""Orders: one word that stands for many ordinary actions."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bodari.rules.body import FULLY_LEAN_FAT, Action, Body
from bodari.rules.plans import Plan
from bodari.rules.season import Season
from bodari.rules.tuning import Tuning
from cabinet.errors import Refused
from cabinet.language import tr


def bulk_fat(tuning: Tuning) -> float:
    """A bulk first eats up to this. Its meals add the rest of the fat that is any use."""
    return tuning.useful_fat - 3


def cut_fat(tuning: Tuning) -> float:
    """A cut goes on until it is under this, where muscle withers or leanness is full."""
    return max(tuning.withering_fat, FULLY_LEAN_FAT)


class Diet(StrEnum):
    BULK = "bulk"
    CUT = "cut"
    HOLD = "hold"


class Lean(StrEnum):
    EVEN = "even"
    UPPER = "upper"
    LOWER = "lower"


class Order(NamedTuple):
    diet: Diet
    lean: Lean
    #: The turn on which it ends.
    until: int

    def plan(self, body: Body, tuning: Tuning) -> Plan:
        """For a body as it is when the order is given."""
        # The most that a half can lead by at full growth.
        side = {Lean.EVEN: 0, Lean.UPPER: 1, Lean.LOWER: -1}[self.lean]
        lead = side * (tuning.stalling_lead - 2)
        if self.diet is Diet.CUT:
            return Plan(0, cut_to=cut_fat(tuning) - 1e-6, lead=lead)
        # It eats whenever a whole meal fits.
        fed = Plan(tuning.slices, tuning.most_kcal - tuning.meal_kcal + 1, lead=lead)
        if self.diet is Diet.BULK:
            return fed._replace(fatten_to=bulk_fat(tuning))
        kept = max(body.fat, tuning.withering_fat + tuning.burned_fat)
        return fed._replace(fatten_to=tuning.withering_fat, most_fat=kept + tuning.burned_fat / 2)

    def actions(self, season: Season) -> Iterator[Action]:
        """What to do with each slice. The caller does it before it asks for the next."""
        if not season.turn < self.until <= season.tuning.slices:
            first, last = season.turn + 1, season.tuning.slices
            raise Refused(
                tr("An order must end on a turn from {first} to {last}.", first=first, last=last)
            )
        plan = self.plan(season.body, season.tuning)
        while season.turn < self.until and not season.over:
            yield plan.choose(season.body, season.turn, season.tuning, season.sore_until)


class Standing(NamedTuple):
    """What an order means when it names no lean or turn: mostly, what the last one did."""

    diet: Diet
    lean: Lean
    #: When a bulk or a hold ends, and when a cut does.
    until: int
    cut_until: int

    @classmethod
    def usual(cls, season: Season) -> "Standing":
        slices = season.tuning.slices
        return cls(Diet.BULK, Lean.EVEN, slices * 2 // 3, slices).on_turn(season)

    def order(self, diet: Diet) -> Order:
        return Order(diet, self.lean, self.cut_until if diet is Diet.CUT else self.until)

    @property
    def current(self) -> Order:
        return self.order(self.diet)

    def with_order(self, order: Order) -> "Standing":
        diet, lean, until = order
        if diet is Diet.CUT:
            return Standing(diet, lean, self.until, until)
        return Standing(diet, lean, until, self.cut_until)

    def on_turn(self, season: Season) -> "Standing":
        """Once a turn that it names has come, it is time to cut, or to go on for a month more."""
        turn, slices = season.turn, season.tuning.slices
        diet = self.diet if self.current.until > turn else Diet.CUT
        until = self.until if self.until > turn else min(slices, turn + slices // 12)
        return Standing(diet, self.lean, until, self.cut_until if self.cut_until > turn else slices)
