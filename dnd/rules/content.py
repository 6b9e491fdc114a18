"""The rows of content. Ours are written in `dnd/content`, and a run keeps those it began with."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.text import listing
from dnd.rules.parts import Amount, Deed, Figure, Goods, Modifier, Movement, Pace, Prose, When
from dnd.rules.tiles import FLOOR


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
    _: KW_ONLY
    about: str = ""
    #: It is drawn as this, and not as its tile.
    symbol: str = ""
    #: The ground that it starts on.
    over: str = FLOOR
    #: With none, `hunts` tells.
    moves: Movement | None = None
    #: They are tried before those that its other keys give it.
    attacks: tuple[Deed, ...] = ()
    when: When = field(default_factory=dict)
    pace: Pace = Pace.USUAL
    #: It faces one way, takes a turn to face another, and is not hurt from the front.
    shield: bool = False
    #: It comes onto the map awake.
    awake: bool = False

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
        moves = self.moves or (Movement.HUNTS if self.hunts else Movement.CHASES)
        has_only_blows = self.attack > 0 and not (self.reach or self.attacks)
        wanted = {
            "boss": self.role is Role.BOSS and (self.charges > 0 or not self.attacks),
            "reach": self.reach > 0,
            "hits back": moves is Movement.STILL and has_only_blows,
        }
        return (*(name for name, applies in wanted.items() if applies), moves.value)


class Behaviour(NamedTuple):
    #: On its turn an enemy makes the first that it can, and moves if there is none.
    attacks: tuple[Deed, ...] = ()
    moves: Movement | None = None
    when: When = {}  # noqa: RUF012
    changes: tuple[Modifier, ...] = ()


class Ability(NamedTuple):
    name: str
    #: It is refused unless one of these has someone to fall on.
    use: tuple[Deed, ...]


class Item(NamedTuple):
    """One with no use is a keepsake, as is any that is not defined."""

    use: tuple[Deed, ...] = ()
    about: Prose = ""
    #: With one it is a second ability: it is kept, and can be used again after that many turns.
    cooldown: int | None = None
    #: It is a flag or a counter, of which the player is told nothing.
    hidden: bool = False

    @property
    def is_used_up(self) -> bool:
        return bool(self.use) and self.cooldown is None


class Boon(NamedTuple):
    name: str
    about: str = ""
    #: The class that it is offered to, or "" for all.
    class_name: str = ""
    gain: dict[Figure, int] = {}  # noqa: RUF012
    give: Goods = {}  # noqa: RUF012
    #: The key of an ability that takes the place of the hero's.
    ability: str = ""
    when: When = {}  # noqa: RUF012
    changes: tuple[Modifier, ...] = ()
    #: It is offered only to a hero who has all of these boons, by their keys.
    requires: tuple[str, ...] = ()
    #: It can be taken again and again.
    repeats: bool = False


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
