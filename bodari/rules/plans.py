"""Ways to spend a season, for the orders, the rivals and the bots."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bodari.rules.body import Action, Body, after_slice, must_rest
from bodari.rules.tuning import NO_SPELL, Spell, Tuning

_UNHURT: Mapping[str, int] = MappingProxyType({})


class Plan(NamedTuple):
    """Bulk until one slice, eating below one threshold, and then cut to one fat level."""

    cut_from: int
    eat_below: int = 2200
    cut_to: float = 7.0
    #: How far ahead of the lower body it keeps the upper.
    lead: float = 0.0
    #: While bulking, it eats on until it is this fat.
    fatten_to: float = 0.0
    injections: tuple[int, ...] = ()
    doses: int = 1
    #: While bulking, it stops eating when it is fatter than this.
    most_fat: float = 100.0

    def choose(
        self, body: Body, turn: int, tuning: Tuning, sore_until: Mapping[str, int] = _UNHURT
    ) -> Action:
        if turn in self.injections:
            return Action.INJECT
        if turn < self.cut_from:
            is_hungry = body.calories < self.eat_below and body.fat <= self.most_fat
            if is_hungry or body.fat < self.fatten_to:
                return Action.EAT
        elif body.fat <= self.cut_to:
            return Action.REST
        if must_rest(body, tuning):
            return Action.REST
        first, second = Action.UPPER, Action.LOWER
        if body.upper - self.lead > body.lower:
            first, second = second, first
        if not sore_until or sore_until.get(first, 0) <= turn:
            return first
        return second if sore_until.get(second, 0) <= turn else Action.REST

    def bodies(
        self,
        body: Body,
        turn: int,
        tuning: Tuning,
        sore_until: Mapping[str, int] = _UNHURT,
        spell: Spell = NO_SPELL,
    ) -> list[Body]:
        """The body on each turn from this one to contest day, if nothing gets in the way."""
        bodies, during = [body], spell.tuning_on(turn, tuning)
        for now in range(turn, tuning.slices):
            action = self.choose(body, now, tuning, sore_until)
            body = after_slice(body, action, during if now < spell.until else tuning, self.doses)
            bodies.append(body)
        return bodies

    def outcome(self, body: Body, turn: int, tuning: Tuning) -> Body:
        return self.bodies(body, turn, tuning)[-1]
