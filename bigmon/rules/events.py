"""What can happen in a fight. A side is 0 or 1: the fighters, in the order that they were given."""

from dataclasses import dataclass
from typing import TypeAlias

from bigmon.rules.monster import Form


@dataclass(frozen=True, slots=True)
class _Moment:
    round: int
    #: Both fighters, as they are once this has happened.
    forms: tuple[Form, Form]


@dataclass(frozen=True, slots=True)
class Opened(_Moment):
    #: Who attacks first in every round.
    side: int


@dataclass(frozen=True, slots=True)
class Transformed(_Moment):
    side: int
    old_name: str
    regained: int


@dataclass(frozen=True, slots=True)
class Attacked(_Moment):
    """An ordinary blow by `side`; with no damage, it was blocked."""

    side: int
    attack_roll: int
    defense_roll: int
    damage: int


@dataclass(frozen=True, slots=True)
class SureHit(_Moment):
    side: int
    damage: int


@dataclass(frozen=True, slots=True)
class Backfired(_Moment):
    side: int
    damage: int


@dataclass(frozen=True, slots=True)
class Idled(_Moment):
    """Its attack is 0, so nothing happened."""

    side: int


@dataclass(frozen=True, slots=True)
class Ended(_Moment):
    #: None for a draw.
    winner: int | None


Event: TypeAlias = Opened | Transformed | Attacked | SureHit | Backfired | Idled | Ended
