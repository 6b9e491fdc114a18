"""Ways to spend a season, for the rivals, the bots and the debrief."""

from collections.abc import Collection
from typing import NamedTuple

from bodari.rules.body import Action, Body, after_slice, must_rest
from bodari.rules.tuning import Tuning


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

    def choose(self, body: Body, turn: int, tuning: Tuning, sore: Collection[str] = ()) -> Action:
        if turn in self.injections:
            return Action.INJECT
        if turn < self.cut_from:
            if body.calories < self.eat_below or body.fat < self.fatten_to:
                return Action.EAT
        elif body.fat <= self.cut_to:
            return Action.REST
        halves = [Action.UPPER, Action.LOWER][:: 1 if body.upper - self.lead <= body.lower else -1]
        able = [half for half in halves if half not in sore]
        return able[0] if able and not must_rest(body, tuning) else Action.REST

    def outcome(self, body: Body, turn: int, tuning: Tuning) -> Body:
        """The body on contest day, if nothing gets in the way."""
        for now in range(turn, tuning.slices):
            body = after_slice(body, self.choose(body, now, tuning), tuning, self.doses)
        return body
