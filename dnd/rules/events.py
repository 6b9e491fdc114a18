"""All that happens in a tick. Screens, logs and bots learn of the game through these.

Where an event has an `EnemyKind | None`, None is the hero. A field that is added to a released
event is keyword-only and not compared, so that programs can still make and compare it as they did.
"""

from dataclasses import field
from enum import StrEnum

from cabinet.record import Record
from dnd.rules.content import EnemyKind
from dnd.rules.level import Level
from dnd.rules.parts import Figure, Shape
from dnd.rules.terrain import Cell
from dnd.rules.tiles import Spot


class Event(Record):
    """Anything that has happened."""


class Hit(Event):
    """What all damage has in common. Each of its kinds has the `damage` that was dealt."""

    #: The identities of the one who was hit, and of the one who hit. The hero's is 0.
    who: int = field(default=0, kw_only=True, compare=False)
    by: int = field(default=0, kw_only=True, compare=False)
    #: The health that it cost, which is less than the damage if that was more than enough.
    lost: int = field(default=0, kw_only=True, compare=False)
    #: That of the ability, item or boon that dealt it, if any did.
    name: str = field(default="", kw_only=True, compare=False)


class Refusal(Event):
    """Why a command could not be done. It cost no tick."""


class Blocked(Refusal):
    """A step could not be made: into a wall or off the map, unless a subclass says more."""


class Barred(Blocked):
    """By a tile that needs items, cannot be pushed on, or goes another way."""

    cell: Cell
    #: Empty unless that is why.
    needs: dict[str, int]


class Held(Blocked):
    """The hero is rooted."""


class CannotUse(Refusal):
    item: str


class CannotGoBack(Refusal):
    """The level has no undo or retry, or no move has been made in it."""

    is_allowed: bool


class NotReady(Refusal):
    """The ability was refused for want of its resource."""

    missing: int


class NoTarget(Refusal):
    """The ability was refused with nothing in range."""


class CannotDrink(Refusal):
    """With no potion, or with nothing to gain by one."""

    has_potion: bool


class PotionFound(Event):
    carried: int


class Drank(Event):
    healed: int


class HeroAttacked(Hit):
    enemy: EnemyKind
    cell: Cell
    attack_roll: int
    defense_roll: int
    damage: int


class AbilityUsed(Event):
    healed: int


class AbilityHit(Hit):
    enemy: EnemyKind
    cell: Cell
    damage: int


class EnemyDefeated(Event):
    enemy: EnemyKind
    cell: Cell
    xp: int
    who: int = field(default=0, kw_only=True, compare=False)


class LevelledUp(Event):
    level: int
    healed: int = field(default=0, kw_only=True, compare=False)


class EnemyAttacked(Hit):
    enemy: EnemyKind
    attack_roll: int
    defense_roll: int
    damage: int
    hidden: bool


class BossCharged(Event):
    """It will fire on the next tick, if it still sees the hero."""

    enemy: EnemyKind
    who: int = field(default=0, kw_only=True, compare=False)


class BossFired(Hit):
    enemy: EnemyKind
    defense_roll: int
    damage: int


class Woke(Event):
    """A hunter has noticed the hero."""

    enemy: EnemyKind
    cell: Cell
    who: int = field(default=0, kw_only=True, compare=False)


class LineMarked(Event):
    """Or any other shape."""

    enemy: EnemyKind
    cell: Cell
    who: int = field(default=0, kw_only=True, compare=False)
    #: What it would do to the hero.
    damage: int = field(default=0, kw_only=True, compare=False)
    shape: Shape = field(default=Shape.LINE, kw_only=True, compare=False)


class LineStruck(Event):
    """A marked attack lands. A `Struck` follows for each who was on it."""

    enemy: EnemyKind
    line: tuple[Cell, ...]
    #: What it does to the hero; 0 if it was not on the line.
    damage: int
    #: The other enemies in sight that stood on it.
    victims: tuple[EnemyKind, ...]
    who: int = field(default=0, kw_only=True, compare=False)
    shape: Shape = field(default=Shape.LINE, kw_only=True, compare=False)
    is_harmful: bool = field(default=True, kw_only=True, compare=False)


class Swept(Event):
    """A line, an arc or a burst falls on these cells. What it does to anyone follows."""

    by: int
    shape: Shape
    #: Where it came from, and where it spreads from, which for a throw is not the same.
    start: Cell
    middle: Cell
    cells: tuple[Cell, ...]


class LevelEntered(Event):
    number: int
    level: Level
    #: How many enemies this hero could never hurt, and so need not defeat.
    sealed: int
    healed: int = field(default=0, kw_only=True, compare=False)


class LevelCleared(Event):
    level: Level
    #: There was nothing to fight.
    passed: bool


class BoonTaken(Event):
    boon: str
    healed: int = field(default=0, kw_only=True, compare=False)


class BoonHit(Hit):
    """Damage that a boon has dealt, beside any blow."""

    enemy: EnemyKind
    cell: Cell
    damage: int


class HeroDied(Event):
    """A tile or a fire is given as a trap with no tile."""

    killer: EnemyKind


class Won(Event):
    """The last level is cleared."""


class Struck(Hit):
    """Any other damage, such as a line's."""

    source: EnemyKind | None
    victim: EnemyKind | None
    damage: int
    in_sight: bool


class Moved(Event):
    """By a step of its own, in sight or not."""

    who: int
    start: Cell
    end: Cell


class Motion(StrEnum):
    PUSH = "push"
    PULL = "pull"
    #: A push by the ground underfoot.
    SLIDE = "slide"
    DASH = "dash"
    LEAP = "leap"
    SWAP = "swap"
    TELEPORT = "teleport"


class Pushed(Event):
    """Any move that is not a step."""

    who: int
    kind: EnemyKind | None
    start: Cell
    end: Cell
    spoiled_aim: bool
    in_sight: bool
    how: Motion = Motion.PUSH


class Stunned(Event):
    who: int
    kind: EnemyKind | None
    in_sight: bool


class Afflicted(Event):
    """With a lasting state."""

    who: int
    kind: EnemyKind | None
    state: str
    turns: int
    in_sight: bool


class Deflected(Event):
    """A hit did nothing, for a ward or else for a shield."""

    who: int
    kind: EnemyKind | None
    by_ward: bool
    in_sight: bool


class Acted(Event):
    """An enemy makes one of its own attacks, on no marked cells."""

    who: int
    enemy: EnemyKind
    verb: str
    in_sight: bool


class Turned(Event):
    who: int
    facing: Cell


class NoRoom(Event):
    """The hero's slots are full, so the item stays where it lies."""

    item: str


class TurnLost(Event):
    """The hero was stunned, and did nothing."""


class Healed(Event):
    """Any healing that no other event has as its `healed`."""

    who: int
    kind: EnemyKind | None
    healed: int
    name: str
    in_sight: bool


class Regained(Event):
    """The hero has more of its resource, and not just by time or by a new level."""

    amount: int
    name: str


class FloorChanged(Event):
    cell: Cell
    spot: Spot


class Alteration(Event):
    """What an author may choose not to have told."""

    is_told: bool = field(default=True, kw_only=True, compare=False)


class Transformed(Alteration):
    """By a `change`: told once for each pair that shows on the map, by their names."""

    old: str
    new: str
    in_sight: bool


class Appeared(Alteration):
    enemy: EnemyKind
    cell: Cell
    who: int
    in_sight: bool


class Vanished(Event):
    """An enemy has become something else, undefeated."""

    who: int


class Revealed(Event):
    """A tile was not what it looked like."""

    name: str


class Bumped(Event):
    name: str


class Said(Event):
    text: str
    #: The enemy or the bumped tile that it comes from, if any.
    speaker: str


class Used(Event):
    """Any item but a potion."""

    item: str
    healed: int = 0


class Carried(Alteration):
    """The hero has more of an item, or with a negative number fewer. But see `PotionFound`."""

    item: str
    more: int
    carried: int
    #: The tile that needed them, if one did.
    spent_on: str = ""


class Gained(Alteration):
    figures: dict[Figure, int]
    healed: int


class Overrun(Event):
    """Triggers kept setting each other off, and were stopped."""

    name: str
    trigger: str


class WentBack(Event):
    """By one move, or to the level's start. Anything in the game may have changed."""

    to_start: bool


class SealedOff(Event):
    """The hero can no longer hurt these enemies, so they need not be defeated."""

    enemies: tuple[int, ...]
    #: It is because the ability cannot recharge, and not because they are too far.
    is_spent: bool


class BoonsOffered(Event):
    offer: tuple[str, ...]


class GaveUp(Event):
    """The player has ended the run."""


def is_refusal(events: list[Event]) -> bool:
    """Whether these are the events of an action that cost no tick."""
    return len(events) == 1 and isinstance(events[0], Refusal)
