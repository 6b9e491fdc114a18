"""What can happen in a tick. Screens, logs and bots learn of the game through these.

They are plain dataclasses: frozen ones with slots would add 10 ms to every start.
"""

from dataclasses import dataclass
from typing import TypeAlias

from dnd.rules.level import EnemyKind, Level
from dnd.rules.terrain import Cell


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
    """With no potion, or at full health. It cost no tick."""

    has_potion: bool


@dataclass
class PotionFound:
    carried: int


@dataclass
class Drank:
    healed: int


@dataclass
class HeroAttacked:
    enemy: EnemyKind
    cell: Cell
    attack_roll: int
    defense_roll: int
    damage: int


@dataclass
class AbilityUsed:
    healed: int


@dataclass
class AbilityHit:
    enemy: EnemyKind
    cell: Cell
    damage: int


@dataclass
class EnemyDefeated:
    enemy: EnemyKind
    cell: Cell
    xp: int


@dataclass
class LevelledUp:
    level: int


@dataclass
class EnemyAttacked:
    enemy: EnemyKind
    attack_roll: int
    defense_roll: int
    damage: int
    hidden: bool


@dataclass
class BossCharged:
    """It will fire on the next tick, if it still sees the hero."""

    enemy: EnemyKind


@dataclass
class BossFired:
    enemy: EnemyKind
    defense_roll: int
    damage: int


@dataclass
class Woke:
    """A hunter has noticed the hero."""

    enemy: EnemyKind
    cell: Cell


@dataclass
class LineMarked:
    enemy: EnemyKind
    cell: Cell


@dataclass
class LineStruck:
    """Everything on the line has lost the enemy's full attack."""

    enemy: EnemyKind
    line: tuple[Cell, ...]
    #: What the hero lost; 0 if it was not on the line.
    damage: int
    #: The other enemies in sight that stood on it.
    victims: tuple[EnemyKind, ...]


@dataclass
class LevelEntered:
    number: int
    level: Level
    #: How many enemies this hero could never hurt, and so need not defeat.
    sealed: int


@dataclass
class LevelCleared:
    level: Level
    #: There was nothing to fight.
    passed: bool


@dataclass
class BoonTaken:
    boon: str


@dataclass
class BoonHit:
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


Event: TypeAlias = (
    Blocked
    | NotReady
    | NoTarget
    | CannotDrink
    | PotionFound
    | Drank
    | HeroAttacked
    | AbilityUsed
    | AbilityHit
    | EnemyDefeated
    | LevelledUp
    | EnemyAttacked
    | BossCharged
    | BossFired
    | Woke
    | LineMarked
    | LineStruck
    | LevelEntered
    | LevelCleared
    | BoonTaken
    | BoonHit
    | HeroDied
    | Won
)


def is_refusal(events: list[Event]) -> bool:
    """Whether these are the events of an action that cost no tick."""
    return len(events) == 1 and isinstance(events[0], Blocked | NotReady | NoTarget | CannotDrink)
