"""The rows of content. Ours are written in `dnd/content`, and a run keeps those it began with."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.text import listing
from dnd.rules.parts import Amount, Change, Deed, Figure, Movement, Trigger


class Role(StrEnum):
    MONSTER = "monster"
    BOSS = "boss"
    TRAP = "trap"


@dataclass(frozen=True, slots=True)
class EnemyKind:
    """One row of a bestiary."""

    tile: str
    name: str
    role: Role
    health: int
    attack: int
    defense: int
    xp: int
    vision: int = 0
    charges: int = 0
    visible: int = 1
    hidden: int = 0
    color: str = "red"
    #: The length of the line that it marks and then strikes; 0 for ordinary blows.
    reach: int = 0
    hunts: bool = False

    def __post_init__(self) -> None:
        # A program may give "trap" for `Role.TRAP`, or 1 for True.
        if self.role not in tuple(Role):
            raise Refused(f"an enemy is a {listing(Role, 'or')}, and not {self.role!r}")
        object.__setattr__(self, "role", Role(self.role))
        object.__setattr__(self, "hunts", bool(self.hunts))

    def __hash__(self) -> int:
        return hash(self.name)  # It is looked up for every enemy in every frame.

    @property
    def behaviours(self) -> tuple[str, ...]:
        """The rows of `Content.behaviours` that its keys are short for, in the order tried."""
        if self.role is Role.TRAP:
            return ("trap",)
        wanted = {"boss": self.role is Role.BOSS, "reach": self.reach > 0}
        moves = "hunts" if self.hunts else "chases"
        return (*(name for name, applies in wanted.items() if applies), moves)


class Behaviour(NamedTuple):
    #: On its turn an enemy makes the first that it can, and moves if there is none.
    attacks: tuple[Deed, ...] = ()
    moves: Movement | None = None
    when: dict[Trigger, tuple[Deed, ...]] = {}  # noqa: RUF012
    changes: tuple[Change, ...] = ()


class Ability(NamedTuple):
    name: str
    #: It is refused unless one of these has someone to fall on.
    use: tuple[Deed, ...]


class Item(NamedTuple):
    use: tuple[Deed, ...]


class Boon(NamedTuple):
    name: str
    about: str = ""
    #: The class that it is offered to, or "" for all.
    class_name: str = ""
    gain: dict[Figure, int] = {}  # noqa: RUF012
    give: dict[str, int] = {}  # noqa: RUF012
    #: The key of an ability that takes the place of the hero's.
    ability: str = ""
    when: dict[Trigger, tuple[Deed, ...]] = {}  # noqa: RUF012
    changes: tuple[Change, ...] = ()


class HeroClass(NamedTuple):
    ability: str
    #: What its ability spends. A cooldown is a resource that the ability spends all of.
    resource: str
    #: How much of it returns, `every` so many turns.
    regain: Amount
    #: Gained at each new level, times that level.
    growth: dict[Figure, int]
    every: int = 1


class HeroKind(NamedTuple):
    class_name: str
    max_health: int
    attack: int
    defense: int
    resource: int
    cost: int
    range: int
    #: The most that the resource can hold, or None for no cap.
    pool: int | None = None
    spell_power: int = 0
    hits: int = 1


class Content(NamedTuple):
    heroes: dict[str, HeroKind]
    classes: dict[str, HeroClass]
    abilities: dict[str, Ability]
    #: Their order is part of what a seed means.
    boons: dict[str, Boon]
    items: dict[str, Item]
    behaviours: dict[str, Behaviour]
