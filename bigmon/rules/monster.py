"""One Bigmon."""

from copy import copy
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from bigmon.rules import values
from bigmon.rules.names import leet, made_up_name
from cabinet.dice import Dice
from cabinet.errors import checking_data

_STORED = ("name", "max_life", "attack", "defense", "bonus", "life", "wins", "losses")


@lru_cache(maxsize=1024)
def _boosted(figure: int, bonus: float) -> int:
    # In floats, 10 x 2.3 is a hair under 23, and would be cut to 22.
    return int(figure * Decimal(repr(bonus)))


class Form(NamedTuple):
    """A Bigmon as it is at one moment of a fight."""

    name: str
    life: int
    max_life: int
    attack: int
    defense: int
    is_super: bool


class Bigmon:
    """With no arguments, a thoroughly average one. A bad value raises `Refused`, a ValueError."""

    def __init__(
        self,
        name: str = "Average",
        max_life: int = 40,
        attack: int = 9,
        defense: int = 9,
        bonus: float = values.USUAL_BONUS,
    ) -> None:
        self._life = self._max_life = values.valid_max_life(max_life)
        self.name, self.attack, self.defense, self.bonus = name, attack, defense, bonus
        self._is_super = False
        self._wins = self._losses = 0

    @classmethod
    def random(cls, dice: Dice) -> "Bigmon":
        """Figures close enough together that two of them make a fight of it."""
        attack = dice.roll(9, 18)
        defense = dice.roll(3, 24 - attack)
        return cls(made_up_name(dice), dice.roll(25, 60), attack, defense, dice.roll(11, 18) / 10)

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, value: str) -> None:
        self._name = values.valid_name(value)

    @property
    def max_life(self) -> int:
        return self._max_life

    @max_life.setter
    def max_life(self, value: int) -> None:
        self._max_life = values.valid_max_life(value)
        self._life = min(self._life, self._max_life)

    @property
    def life(self) -> int:
        return self._life

    @life.setter
    def life(self, value: int) -> None:
        self._life = values.valid_whole("Life", value, 0, self._max_life)

    @property
    def attack(self) -> int:
        return self._attack

    @attack.setter
    def attack(self, value: int) -> None:
        self._attack = values.valid_attack(value)

    @property
    def defense(self) -> int:
        return self._defense

    @defense.setter
    def defense(self, value: int) -> None:
        self._defense = values.valid_defense(value)

    @property
    def bonus(self) -> float:
        return self._bonus

    @bonus.setter
    def bonus(self, value: float) -> None:
        self._bonus = values.valid_bonus(value)

    @property
    def wins(self) -> int:
        return self._wins

    @wins.setter
    def wins(self, value: int) -> None:
        self._wins = values.valid_whole("Wins", value, 0, values.MAX_RECORD)

    @property
    def losses(self) -> int:
        return self._losses

    @losses.setter
    def losses(self, value: int) -> None:
        self._losses = values.valid_whole("Losses", value, 0, values.MAX_RECORD)

    @property
    def is_dead(self) -> bool:
        return self._life == 0

    @property
    def is_super(self) -> bool:
        return self._is_super

    @property
    def super_name(self) -> str:
        return leet(self._name)

    @property
    def super_attack(self) -> int:
        return _boosted(self._attack, self._bonus)

    @property
    def super_defense(self) -> int:
        return _boosted(self._defense, self._bonus)

    @property
    def current_attack(self) -> int:
        return self.super_attack if self._is_super else self._attack

    @property
    def current_defense(self) -> int:
        return self.super_defense if self._is_super else self._defense

    @property
    def may_transform(self) -> bool:
        return not self._is_super and 0 < self._life <= self.fifth

    @property
    def fifth(self) -> int:
        """With this much life or less it may transform, and it regains as much if it does."""
        return self._max_life // 5

    def attack_rolls(self) -> range:
        return range(self.current_attack + 1)

    def defense_rolls(self) -> range:
        defense = self.current_defense
        return range(defense // 2, defense + 1)

    def attack_attempt(self, dice: Dice) -> int:
        return dice.pick(self.attack_rolls())

    def defense_attempt(self, dice: Dice) -> int:
        return dice.pick(self.defense_rolls())

    def lose_life(self, amount: int) -> None:
        self.life = max(0, self._life - amount)

    def transform(self) -> int:
        """Becomes Super, and returns the life regained."""
        regained = min(self.fifth, self._max_life - self._life)
        self._life += regained
        self._is_super = True
        return regained

    def revert(self) -> None:
        self._is_super = False

    def heal(self) -> None:
        self._life = self._max_life
        self.revert()

    def copy(self) -> "Bigmon":
        return copy(self)

    def as_super(self) -> "Bigmon":
        """A copy in Super form, with the life that it has now."""
        twin = copy(self)
        twin._is_super = True
        return twin

    def form(self) -> Form:
        name = self.super_name if self._is_super else self._name
        attack, defense = self.current_attack, self.current_defense
        return Form(name, self._life, self._max_life, attack, defense, self._is_super)

    def summary(self) -> str:
        name, life, max_life, attack, defense, _ = self.form()
        return f"{name}: life {life}/{max_life}, attack {attack}, defense {defense}"

    __str__ = summary

    def to_data(self) -> dict[str, Any]:
        """Super form is not among the data: it never outlasts a fight."""
        return {field: getattr(self, field) for field in _STORED}

    @classmethod
    def from_data(cls, data: Any) -> "Bigmon":
        bigmon = cls()
        with checking_data():
            for field in _STORED:
                setattr(bigmon, field, data[field])
        return bigmon
