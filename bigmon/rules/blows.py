"""One attack: how it is rolled, and the exact chance of each way that it can go."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from bigmon.rules.monster import Bigmon
from cabinet.dice import Dice

T = TypeVar("T")


class Kind(Enum):
    IDLE = auto()
    BACKFIRE = auto()
    SURE = auto()
    ROLLED = auto()


class Blow(NamedTuple):
    kind: Kind
    #: To the attacker itself, in a backfire.
    damage: int = 0
    attack_roll: int = 0
    defense_roll: int = 0


def roll_blow(attacker: Bigmon, defender: Bigmon, dice: Dice) -> Blow:
    attack = attacker.current_attack
    if attack == 0:
        return Blow(Kind.IDLE)
    roll = attacker.attack_attempt(dice)
    if roll in (0, attack):
        return Blow(Kind.SURE if roll else Kind.BACKFIRE, attack // 2, roll)
    defense_roll = defender.defense_attempt(dice)
    return Blow(Kind.ROLLED, max(0, roll - defense_roll), roll, defense_roll)


class Chances(NamedTuple):
    #: The chance that the defender loses 1, 2, 3 and so on.
    hits: tuple[float, ...]
    backfire: float
    backfire_damage: int

    @property
    def nothing(self) -> float:
        return 1 - sum(self.hits) - self.backfire

    @property
    def mean_dealt(self) -> float:
        return sum(damage * chance for damage, chance in enumerate(self.hits, start=1))

    @property
    def mean_backfire(self) -> float:
        return self.backfire * self.backfire_damage


class _EveryRoll(Dice):
    """Goes through every sequence of picks in turn, like an odometer."""

    def __init__(self) -> None:
        super().__init__()
        self._wheels: list[list[int]] = []  # Each one's position and size.
        self._used = 0
        self.likelihood = 1.0

    def pick(self, options: Sequence[T]) -> T:
        if self._used == len(self._wheels):
            self._wheels.append([0, len(options)])
        self._used += 1
        self.likelihood /= len(options)
        return options[self._wheels[self._used - 1][0]]

    def advance(self) -> bool:
        """False once every sequence has been given."""
        while self._wheels and self._wheels[-1][0] + 1 == self._wheels[-1][1]:
            self._wheels.pop()
        if self._wheels:
            self._wheels[-1][0] += 1
        self._used, self.likelihood = 0, 1.0
        return bool(self._wheels)


_known: dict[tuple[int, int], Chances] = {}


def chances(attacker: Bigmon, defender: Bigmon) -> Chances:
    """Found by trying every roll on `roll_blow`, so that odds cannot drift from the rules."""
    figures = (attacker.current_attack, defender.current_defense)
    if figures not in _known:
        hits, backfire, backfire_damage = [0.0] * figures[0], 0.0, 0
        dice, more = _EveryRoll(), True
        while more:
            blow = roll_blow(attacker, defender, dice)
            if blow.damage and blow.kind is Kind.BACKFIRE:
                backfire, backfire_damage = backfire + dice.likelihood, blow.damage
            elif blow.damage:
                hits[blow.damage - 1] += dice.likelihood
            more = dice.advance()
        while hits and not hits[-1]:
            hits.pop()
        _known[figures] = Chances(tuple(hits), backfire, backfire_damage)
    return _known[figures]
