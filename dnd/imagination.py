"""A game that a bot, or a player who is aiming, can play on in the head."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Game
from dnd.rules.commands import Command
from dnd.rules.creatures import Enemy
from dnd.rules.events import Event
from dnd.rules.hero_turn import hero_acts
from dnd.rules.known import Known
from dnd.rules.state import copy_enemy
from dnd.rules.terrain import Cell, distance_squared
from dnd.rules.tick import play_moves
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


class HighDice(AverageDice):
    def roll(self, low: int, high: int) -> int:
        return high


def imagine(known: Known, enemies: list[Enemy]) -> Game:
    """With these enemies alone."""
    pictured = known.copy()
    pictured.dice, pictured.glimpses = AverageDice(), {}
    pictured.set_enemies(list(map(copy_enemy, enemies)))
    return pictured


def rehearse(known: Known, command: Command) -> list[Event]:
    """What the hero's part of the turn would come to, as far as the player can tell."""
    turn = Turn(imagine(known, known.enemies))
    turn.game.hero.stunned = False
    hero_acts(turn, command)
    return turn.events


def could_kill(known: Known, command: Command) -> bool:
    """Whether the hero could die in this turn, with the worst of dice, by what it knows of."""
    game = imagine(known, enemies_near(known))
    if not known.level.sure_blows:
        game.dice, game.hero.attack, game.hero.defense = HighDice(), 0, 0
    play_moves(Turn(game), command)
    return game.hero.health <= unseen_marks(known).get(game.hero.cell, 0)


def unseen_marks(known: Known) -> dict[Cell, int]:
    """The damage that is about to land from enemies that are out of sight."""
    seen = Game.marked(known)
    return {cell: n - seen.get(cell, 0) for cell, n in known.marks.items() if n > seen.get(cell, 0)}


def enemies_near(known: Known, how_many: int = 40) -> list[Enemy]:
    """The nearest, in the order that they act. There may be thousands in all."""
    here = known.hero.cell
    near = set(nsmallest(how_many, known.enemies, key=lambda e: distance_squared(e.cell, here)))
    return [enemy for enemy in known.enemies if enemy in near]


def play_out(known: Known, command: Command) -> Turn:
    """The whole turn, with middling dice."""
    play_moves(turn := Turn(imagine(known, enemies_near(known))), command)
    return turn
