"""A game as a player can picture it: without what is hidden, and without the coming dice."""

from collections.abc import Sequence
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Campaign, Game
from dnd.rules.state import Enemy

T = TypeVar("T")


class AverageDice(Dice):
    """Every roll is middling, and whatever wanders stays put."""

    def roll(self, low: int, high: int) -> int:
        return (low + high + 1) // 2

    def pick(self, options: Sequence[T]) -> T:
        return options[-1]

    def copy(self) -> "AverageDice":
        return self


def imagine(game: Game, enemies: list[Enemy]) -> Game:
    """This level alone, with these enemies alone. It is won when they are defeated."""
    pictured = Game(Campaign("", (game.level,)), 0, AverageDice(), game.hero)
    pictured.turn, pictured.entered_on, pictured.taken = game.turn, game.entered_on, game.taken
    pictured.enemies = enemies
    return pictured.copy()
