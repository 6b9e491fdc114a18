"""The contest: the field, the doping test and the placing."""

from dataclasses import dataclass

from bodari.rules.body import Body
from bodari.rules.tuning import Tuning


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    upper: float
    lower: float
    leanness: float

    @property
    def score(self) -> float:
        return round(self.upper + self.lower + self.leanness, 1)


CLASSIC_FIELD = (
    Rival("Ronnie", upper=10, lower=9.5, leanness=8.5),
    Rival("Arska", upper=10, lower=5, leanness=8),
    Rival("Hulkki", upper=9, lower=8, leanness=3),
    Rival("NGV", upper=0.5, lower=2, leanness=4),
)


def fails_doping_test(body: Body, tuning: Tuning) -> bool:
    return round(body.doses, 6) > tuning.doping_limit  # One dose, halved, is at the limit.


def placing(score: float, rivals: tuple[Rival, ...]) -> int:
    """1 for the winner. A tie goes to the rival."""
    return 1 + sum(rival.score >= score for rival in rivals)
