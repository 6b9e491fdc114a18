"""What can happen in a season."""

from dataclasses import dataclass
from typing import TypeAlias

from bodari.rules.body import Action, Body


@dataclass(frozen=True, slots=True)
class Acted:
    """One slice has passed."""

    action: Action
    before: Body
    after: Body


@dataclass(frozen=True, slots=True)
class Overtrained:
    """A workout was refused. It took no slice."""


@dataclass(frozen=True, slots=True)
class Sore:
    """A workout of an injured half was refused. It took no slice."""

    slices: int


@dataclass(frozen=True, slots=True)
class HeartAttack:
    risk: float


@dataclass(frozen=True, slots=True)
class Disqualified:
    doses: float


@dataclass(frozen=True, slots=True)
class Placed:
    place: int
    score: float


Event: TypeAlias = Acted | Overtrained | Sore | HeartAttack | Disqualified | Placed
