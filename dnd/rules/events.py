"""All that happens in a tick. Screens, logs and bots learn of the game through these.

They are plain dataclasses: frozen ones with slots would add 10 ms to every start. Where an event
has an `EnemyKind | None`, None is the hero. A field that is added to a released event is
keyword-only and not compared, so that programs can still make and compare it as they did.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from dnd.rules.content import EnemyKind
from dnd.rules.level import Level
from dnd.rules.terrain import Cell


@dataclass
class Hit:
    """What all damage has in common. Each of its kinds has the `damage` that was dealt."""

    #: The identities of the one who was hit, and of the one who hit. The hero's is 0.
    who: int = field(default=0, kw_only=True, compare=False)
    by: int = field(default=0, kw_only=True, compare=False)
    #: The health that it cost, which is less than the damage if that was more than enough.
    lost: int = field(default=0, kw_only=True, compare=False)
    #: That of the ability, item or boon that dealt it, if any did.
    name: str = field(default="", kw_only=True, compare=False)


@dataclass
class Blocked:
    """A step into a wall or off the map. It cost no tick."""


@dataclass
class NotReady:
    """The ability was refused for want of its resource. It cost no tick."""

    missing: int


@dataclass
class NoTarget:
    """The ability was refused with nothing in range. It cost no tick."""


@dataclass
class CannotDrink:
    """With no potion, or with nothing to gain by one. It cost no tick."""

    has_potion: bool


@dataclass
class PotionFound:
    carried: int


@dataclass
class Drank:
    healed: int


@dataclass
class HeroAttacked(Hit):
    enemy: EnemyKind
    cell: Cell
    attack_roll: int
    defense_roll: int
    damage: int


@dataclass
class AbilityUsed:
    healed: int


@dataclass
class AbilityHit(Hit):
    enemy: EnemyKind
    cell: Cell
    damage: int


@dataclass
class EnemyDefeated:
    enemy: EnemyKind
    cell: Cell
    xp: int
    who: int = field(default=0, kw_only=True, compare=False)


@dataclass
class LevelledUp:
    level: int
    healed: int = field(default=0, kw_only=True, compare=False)


@dataclass
class EnemyAttacked(Hit):
    enemy: EnemyKind
    attack_roll: int
    defense_roll: int
    damage: int
    hidden: bool


@dataclass
class BossCharged:
    """It will fire on the next tick, if it still sees the hero."""

    enemy: EnemyKind
    who: int = field(default=0, kw_only=True, compare=False)


@dataclass
class BossFired(Hit):
    enemy: EnemyKind
    defense_roll: int
    damage: int


@dataclass
class Woke:
    """A hunter has noticed the hero."""

    enemy: EnemyKind
    cell: Cell
    who: int = field(default=0, kw_only=True, compare=False)


@dataclass
class LineMarked:
    enemy: EnemyKind
    cell: Cell
    who: int = field(default=0, kw_only=True, compare=False)
    #: What it would do to the hero.
    damage: int = field(default=0, kw_only=True, compare=False)


@dataclass
class LineStruck:
    """A marked attack lands. A `Struck` follows for each who was on it."""

    enemy: EnemyKind
    line: tuple[Cell, ...]
    #: What it does to the hero; 0 if it was not on the line.
    damage: int
    #: The other enemies in sight that stood on it.
    victims: tuple[EnemyKind, ...]
    who: int = field(default=0, kw_only=True, compare=False)


@dataclass
class LevelEntered:
    number: int
    level: Level
    #: How many enemies this hero could never hurt, and so need not defeat.
    sealed: int
    healed: int = field(default=0, kw_only=True, compare=False)


@dataclass
class LevelCleared:
    level: Level
    #: There was nothing to fight.
    passed: bool


@dataclass
class BoonTaken:
    boon: str
    healed: int = field(default=0, kw_only=True, compare=False)


@dataclass
class BoonHit(Hit):
    """Damage that a boon has dealt, beside any blow."""

    enemy: EnemyKind
    cell: Cell
    damage: int


@dataclass
class HeroDied:
    killer: EnemyKind


@dataclass
class Won:
    """The last level is cleared."""


@dataclass
class Struck(Hit):
    """Any other damage, such as a line's."""

    source: EnemyKind | None
    victim: EnemyKind | None
    damage: int
    in_sight: bool


@dataclass
class Moved:
    """By a step of its own, in sight or not."""

    who: int
    start: Cell
    end: Cell


@dataclass
class Pushed:
    who: int
    kind: EnemyKind | None
    start: Cell
    end: Cell
    spoiled_aim: bool
    in_sight: bool


@dataclass
class Stunned:
    who: int
    kind: EnemyKind | None
    in_sight: bool


@dataclass
class TurnLost:
    """The hero was stunned, and did nothing."""


@dataclass
class Healed:
    """Any healing that no other event has as its `healed`."""

    who: int
    kind: EnemyKind | None
    healed: int
    name: str
    in_sight: bool


@dataclass
class Regained:
    """The hero has more of its resource, and not just by time or by a new level."""

    amount: int
    name: str


@dataclass
class FloorChanged:
    cell: Cell
    tile: str


@dataclass
class SealedOff:
    """The hero can no longer hurt these enemies, so they need not be defeated."""

    enemies: tuple[int, ...]
    #: It is because the ability cannot recharge, and not because they are too far.
    is_spent: bool


@dataclass
class BoonsOffered:
    offer: tuple[str, ...]


@dataclass
class GaveUp:
    """The player has ended the run."""


Event: TypeAlias = (
    Blocked
    | NotReady
    | NoTarget
    | CannotDrink
    | Hit
    | PotionFound
    | Drank
    | AbilityUsed
    | EnemyDefeated
    | LevelledUp
    | BossCharged
    | Woke
    | LineMarked
    | LineStruck
    | Moved
    | Pushed
    | Stunned
    | TurnLost
    | Healed
    | Regained
    | FloorChanged
    | SealedOff
    | LevelEntered
    | LevelCleared
    | BoonsOffered
    | BoonTaken
    | HeroDied
    | GaveUp
    | Won
)


def is_refusal(events: list[Event]) -> bool:
    """Whether these are the events of an action that cost no tick."""
    return len(events) == 1 and isinstance(events[0], Blocked | NotReady | NoTarget | CannotDrink)
