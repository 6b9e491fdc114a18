"""What content is made of: a trigger says when, a shape says where, and effects say what.

They mean the same for the hero and for enemies. Saves hold them, so none that has been released
may change its name, its meaning or a default.
"""

import re
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from cabinet.plaindata import Tagged


class Figure(StrEnum):
    """A figure of whoever is acting."""

    MAX_HEALTH = "max_health"
    ATTACK = "attack"
    DEFENSE = "defense"
    # The hero's alone.
    LEVEL = "level"
    RESOURCE = "resource"
    POOL = "pool"
    COST = "cost"
    RANGE = "range"
    SPELL_POWER = "spell_power"
    HITS = "hits"
    # An enemy's alone.
    VISION = "vision"
    REACH = "reach"
    CHARGES = "charges"
    #: In a reaction: that of the hit which set it off, but for what was owed to that one target.
    DAMAGE = "damage"


_ENEMIES_ALONE = (Figure.VISION, Figure.REACH, Figure.CHARGES)
ENEMY_FIGURES = (Figure.MAX_HEALTH, Figure.ATTACK, Figure.DEFENSE, *_ENEMIES_ALONE)
HERO_FIGURES = tuple(each for each in Figure if each not in (*_ENEMIES_ALONE, Figure.DAMAGE))


class Amount(NamedTuple):
    """A number, or a share of a figure: `6`, `attack`, `10 x defense`, `4% of max_health`."""

    number: int
    percent_of: Figure | None = None

    def to_data(self) -> str:
        number, figure = self
        if figure is None:
            return str(number)
        if number % 100:
            return f"{number}% of {figure}"
        return figure.value if number == 100 else f"{number // 100} x {figure}"

    @classmethod
    def from_data(cls, text: str) -> "Amount":
        """Raises `ValueError` for any other text."""
        if re.fullmatch("[0-9]{1,7}", text):
            return cls(int(text))
        if share := re.fullmatch("([0-9]{1,7})( x |% of )(.+)", text):
            percent = int(share[1]) * (100 if share[2] == " x " else 1)
            return cls(percent, Figure(share[3]))
        return cls(100, Figure(text))


NONE, ONE = Amount(0), Amount(1)


# Effects. Each has its function in `effects.py`, and its words in `words/parts.py`.


class Blow(Tagged):
    """An ordinary attack: a roll up to the attack, less a roll up to the defense."""


class Damage(Tagged):
    amount: Amount
    #: The target rolls up to its defense, and loses that much less.
    defended: bool = False


class Heal(Tagged):
    amount: Amount


class Push(Tagged):
    """Straight away from whoever pushes. It spoils the target's aim. Traps stand firm."""

    cells: Amount


class Stun(Tagged):
    """The target loses its next turn. Bosses and traps do not."""


class Regain(Tagged):
    """Gives back some of the resource that the ability spends."""

    amount: Amount


class Recharge(Tagged):
    """Gives back as much of it as that many turns would."""

    turns: Amount


class Restock(Tagged):
    """Gives back all of it."""


Effect: TypeAlias = Blow | Damage | Heal | Push | Stun | Regain | Recharge | Restock


class Shape(StrEnum):
    SELF = "self"
    #: In a reaction: the other one that it concerns.
    TARGET = "target"
    #: The foes who are closer than the range, walls or no walls. Under fog, those in sight.
    AROUND = "around"
    #: Everyone, friend or foe, in one direction as far as the range or whatever blocks shots.
    LINE = "line"


class Pick(StrEnum):
    """Which of those in a shape."""

    EVERY = "every"
    #: All but the reaction's target.
    OTHERS = "others"
    #: As many as its hits, with ties in map order.
    NEAREST = "nearest"
    #: For each of its hits, one who is still alive.
    RANDOM = "random"


class Windup(StrEnum):
    """What an enemy does before an attack lands."""

    NONE = "none"
    #: It spends a turn marking the cells, and on the next hits everyone who is on them.
    MARKS = "marks"
    #: It goes about its business for as many turns as its charges, with the hero in the shape.
    CHARGES = "charges"


class Deed(NamedTuple):
    """Effects, and whom they fall on."""

    do: tuple[Effect, ...]
    shape: Shape = Shape.SELF
    range: Amount = NONE
    #: Around it, those at just that range count too.
    inclusive: bool = False
    pick: Pick = Pick.EVERY
    hits: Amount = ONE
    #: For an enemy's attack.
    windup: Windup = Windup.NONE


class Trigger(StrEnum):
    """What its owner does, or has done to it."""

    #: It has dealt a blow to the target.
    STRIKES = "strikes"
    #: The target has dealt it a blow, and it lives.
    STRUCK = "struck"
    #: Its ability has hit the target, who lives.
    ABILITY_HITS = "ability_hits"
    KILLS = "kills"
    #: It has stepped off a marked cell, and not onto another.
    DODGES = "dodges"
    DRINKS = "drinks"


class Measure(StrEnum):
    """What a `Change` can change."""

    BLOWS = "blows"
    ABILITY_DAMAGE = "ability_damage"
    MARKED_DAMAGE_TAKEN = "marked_damage_taken"
    ENEMY_VISION = "enemy_vision"


class Change(NamedTuple):
    """A standing change to a measure. All that is added comes before any percentage."""

    of: Measure
    add: Amount = NONE
    percent: int = 100
    rounds_up: bool = False
    #: Only if the target is asleep, or has marked a line.
    if_off_guard: bool = False


class Movement(StrEnum):
    STILL = "still"
    #: Straight at a hero that it notices, and otherwise at random.
    CHASES = "chases"
    #: It sleeps until it notices the hero or is hurt, and then follows the shortest path.
    HUNTS = "hunts"
