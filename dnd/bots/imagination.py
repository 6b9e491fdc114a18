"""A game that a bot, or a player who is aiming, can play on in the head."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Game
from dnd.rules.behaviour import enemies_act
from dnd.rules.commands import Command
from dnd.rules.creatures import Enemy
from dnd.rules.events import Event
from dnd.rules.hero_turn import hero_acts
from dnd.rules.known import Known
from dnd.rules.tiles import FLOOR, Spot
from dnd.rules.turn import Turn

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
    floor = known.floor.changed(dict.fromkeys(known.floor.exits, Spot(FLOOR)))
    pictured = Game(campaign, known.seed, AverageDice(), known.hero, floor, enemies=enemies)
    pictured.turn, pictured.entered_on = known.turn, known.entered_on
    return pictured.copy()


def rehearse(known: Known, command: Command) -> list[Event]:
    """What the hero's part of the turn would come to, as far as the player can tell."""
    turn = Turn(known.copy())
    turn.game.dice, turn.game.hero.stunned = AverageDice(), False
    hero_acts(turn, command)
    return turn.events


def is_fatal_to_stay(known: Known) -> bool:
    """Whether the marked attacks would kill, with what they push the hero into or set off."""
    turn = Turn(imagine(known, [enemy for enemy in known.enemies if enemy.aim]))
    enemies_act(turn)
    return turn.game.hero.health == 0
