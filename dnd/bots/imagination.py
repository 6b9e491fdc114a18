"""A game as a player can picture it: without what is hidden, and without the coming dice."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Campaign, Game, Level
from dnd.rules.state import Enemy
from dnd.rules.terrain import FLOOR
from dnd.wayfinding import known_rows

T = TypeVar("T")


class AverageDice(Dice):
    """Every roll is middling, and whatever wanders stays put."""

    def roll(self, low: int, high: int) -> int:
        return (low + high + 1) // 2

    def pick(self, options: Sequence[T]) -> T:
        return options[-1]

    def copy(self) -> "AverageDice":
        return self


@lru_cache(maxsize=2)
def _stage(rows: tuple[str, ...], earned_recharge: bool) -> Campaign:
    """The ground alone, with no fog and no exit."""
    ground = tuple(re.sub(r"[^#@! ]", FLOOR, row) for row in rows)
    return Campaign("", (Level("", ground, earned_recharge=earned_recharge),))


def imagine(game: Game, enemies: list[Enemy]) -> Game:
    """What is known of this level, with these enemies alone. It is won when they are defeated."""
    pictured = Game(
        _stage(known_rows(game), game.level.earned_recharge), 0, AverageDice(), game.hero
    )
    pictured.turn, pictured.entered_on, pictured.taken = game.turn, game.entered_on, game.taken
    pictured.enemies = enemies
    return pictured.copy()
