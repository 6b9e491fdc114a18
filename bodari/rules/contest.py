"""The contest: the judges, the field, the doping test and the placing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bodari.rules.body import Body
from bodari.rules.tuning import Tuning


class Judges(NamedTuple):
    """What a point of each is worth."""

    upper: float = 1.0
    lower: float = 1.0
    leanness: float = 1.0

    def points(self, body: Body) -> float:
        return self.upper * body.upper + self.lower * body.lower + self.leanness * body.leanness

    def score(self, body: Body, favour: float = 0.0) -> float:
        """In tenths, as it is shown: 28.0 must not beat 28.0 by a hidden hundredth."""
        return round(self.points(body) + favour, 1)


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    body: Body
    #: Points that the judges give for other reasons than the body.
    favour: float = 0.0

    def score(self, judges: Judges) -> float:
        return judges.score(self.body, self.favour)


def _rival(name: str, upper: float, lower: float, leanness: float) -> Rival:
    return Rival(name, Body(upper, lower, fat=25 - 2 * leanness))


CLASSIC_FIELD = (
    _rival("Ronnie", upper=10, lower=9.5, leanness=8.5),
    _rival("Arska", upper=10, lower=5, leanness=8),
    _rival("Hulkki", upper=9, lower=8, leanness=3),
    _rival("NGV", upper=0.5, lower=2, leanness=4),
)


def fails_doping_test(body: Body, tuning: Tuning) -> bool:
    return round(body.doses, 6) > tuning.doping_limit  # One dose, halved, is at the limit.


def placing(score: float, others: Iterable[float]) -> int:
    """1 for the winner. A tie goes to the rival."""
    return 1 + sum(other >= score for other in others)
