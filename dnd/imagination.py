"""A game that a bot, or a player who is aiming, can play on in the head."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import TypeVar

from cabinet.dice import Dice
from dnd.rules import Action, Game
from dnd.rules import events as ev
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.creatures import DUNGEON, FLAMES, HERO, Enemy
from dnd.rules.hero_turn import hero_acts
from dnd.rules.known import Known, as_known
from dnd.rules.state import copy_enemy
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved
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


def rehearse(known: Known, command: Command) -> list[ev.Event]:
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


def threats(game: Game) -> dict[Cell, int]:
    """The marks, and where nothing is rolled, what else would strike within a step of the hero.

    That is what the turn sets off, such as a keg that a fire is about to reach.
    """
    found, here = dict(game.marked()), game.hero.cell
    if game.over or not game.level.sure_blows:
        return found
    known = as_known(game)
    markers = {enemy.who for enemy in known.enemies if enemy.aim}
    for cell in (here, *(moved(here, step) for step in STEPS)):
        if cell == here:
            command = COMMANDS[Action.WAIT]
        elif known.floor.terrain.is_open(cell) and cell not in known.enemy_at:
            command = Command(Verb.STEP, (cell[0] - here[0], cell[1] - here[1]))
        else:
            continue
        plain_to_see = (known.floor.kind_at(cell).name, FLAMES, DUNGEON)
        hits = (e for e in play_out(known, command).events if isinstance(e, ev.Struck))
        others = (e for e in hits if e.by not in markers and e.name not in plain_to_see)
        if damage := sum(e.damage for e in others if e.who == HERO):
            found[cell] = found.get(cell, 0) + damage
    return found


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
