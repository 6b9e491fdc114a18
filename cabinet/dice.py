"""Seeded dice that roll the same on every platform and Python version."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


@dataclass(slots=True)
class Dice:
    """SplitMix64. Its whole state is one integer, which starts as the seed."""

    state: int = 0

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return low + ((bits ^ bits >> 31) * (high - low + 1) >> 64)

    def chance(self, probability: float) -> bool:
        """True with the given probability."""
        return self.roll(0, _MASK) < probability * _SPAN

    def pick(self, options: Sequence[T]) -> T:
        """One of the options, each as likely."""
        return options[self.roll(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """The options in an order of the dice's choosing."""
        left = list(options)
        return [left.pop(self.roll(0, len(left) - 1)) for _ in range(len(left))]

    def copy(self) -> "Dice":
        """Dice that will roll what these would."""
        return Dice(self.state)


def dice_by_name(dice: Dice, edition: int) -> Callable[[str], Dice]:
    """Gives the dice for each part of what a seed generates, by the part's name.

    In edition 1 all parts share `dice`. From edition 2 each has a fork of its own, so that more
    rolls in one part, or one part more, change no other.
    """
    seed = dice.state

    def fork(name: str) -> Dice:
        state = seed
        for byte in (*name.encode(), 0):
            state = Dice(state ^ byte).roll(0, _MASK)
        return Dice(state)

    return fork if edition > 1 else lambda name: dice
