"""A Bigmon in a League team: the classic figures, with a kind and traits."""

from collections.abc import Container, Iterable
from enum import StrEnum
from typing import NamedTuple

from bigmon.rules import Bigmon, values
from cabinet.errors import Refused

#: One that is doubled counts as two.
MOST_TRAITS = 2


class Kind(StrEnum):
    FIRE = "fire"
    LEAF = "leaf"
    WATER = "water"
    #: Outside the ring. Only what comes from edition 1 or from a roster is plain.
    PLAIN = "plain"

    def beats(self, other: "Kind") -> bool:
        return _BEATS.get(self) is other


RING = (Kind.FIRE, Kind.LEAF, Kind.WATER)
_BEATS = dict(zip(RING, (*RING[1:], RING[0]), strict=True))


class Figures(NamedTuple):
    max_life: int
    life: int
    attack: int
    defense: int
    bonus: float


class Member(NamedTuple):
    name: str
    kind: Kind
    max_life: int
    life: int
    attack: int
    defense: int
    bonus: float
    #: That of its species comes first. One that is doubled is there twice.
    traits: tuple[str, ...] = ()
    #: In bouts.
    wins: int = 0
    losses: int = 0
    lessons: int = 0

    @classmethod
    def of(cls, bigmon: Bigmon, kind: Kind = Kind.PLAIN, traits: tuple[str, ...] = ()) -> "Member":
        figures = bigmon.max_life, bigmon.life, bigmon.attack, bigmon.defense, bigmon.bonus
        return cls(bigmon.name, kind, *figures, traits, bigmon.wins, bigmon.losses)

    def bigmon(self) -> Bigmon:
        """Raises `Refused` if a figure is out of range."""
        bigmon = Bigmon(self.name, self.max_life, self.attack, self.defense, self.bonus)
        bigmon.life, bigmon.wins, bigmon.losses = self.life, self.wins, self.losses
        return bigmon

    @property
    def figures(self) -> Figures:
        return Figures(self.max_life, self.life, self.attack, self.defense, self.bonus)

    @property
    def fifth(self) -> int:
        return self.max_life // 5

    @property
    def is_hurt(self) -> bool:
        return self.life < self.max_life

    def grown(self, life: int = 0, attack: int = 0, defense: int = 0) -> "Member":
        life = min(life, values.MAX_LIFE - self.max_life)
        return self._replace(
            max_life=self.max_life + life,
            life=self.life + life,
            attack=min(values.MAX_SKILL, self.attack + attack),
            defense=min(values.MAX_SKILL, self.defense + defense),
        )

    def healed(self) -> "Member":
        return self._replace(life=self.max_life)


Team = tuple[Member, ...]


def check(members: Iterable[Member], traits: Container[str]) -> None:
    """For what has been stored. Raises `Refused` if one of them could not fight."""
    for member in members:
        member.bigmon()
        if not all(key in traits for key in member.traits):
            raise Refused(f"{member.name} has an unknown trait")
