"""A game that a bot can play on in its head."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Game
from dnd.rules.creatures import Enemy
from dnd.rules.known import Known
from dnd.rules.tiles import FLOOR

T = TypeVar("T")


class AverageDice(Dice):
    """Every roll is middling, and whatever wanders stays put."""

    def roll(self, low: int, high: int) -> int:
        return (low + high + 1) // 2

    def pick(self, options: Sequence[T]) -> T:
        return options[-1]

    def copy(self) -> "AverageDice":
        return self


def imagine(known: Known, enemies: list[Enemy]) -> Game:
    """With these enemies alone, no fog and no exit. It is won when they are defeated."""
    campaign = replace(known.campaign, levels=(replace(known.level, fog=False),))
    floor = known.floor.changed(dict.fromkeys(known.floor.exits, FLOOR))
    pictured = Game(campaign, known.seed, AverageDice(), known.hero, floor, enemies=enemies)
    pictured.turn, pictured.entered_on = known.turn, known.entered_on
    return pictured.copy()
