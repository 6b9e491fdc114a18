"""A game that a bot, or a player who is aiming, can play on in the head."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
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
#: As a hero's health. Or those who act after its death would seem to do nothing.
UNDYING = 10**9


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


def _with_newcomers(known: Known) -> Game:
    """Here those who are summoned come too, and may strike at once."""
    game = imagine(known, enemies_near(known))
    if known.kinds:
        game.campaign = replace(game.campaign, levels=(replace(game.level, kinds=known.kinds),))
    return game


def rehearse(known: Known, command: Command) -> list[ev.Event]:
    """What the hero's part of the turn would come to, as far as the player can tell."""
    turn = Turn(imagine(known, known.enemies))
    turn.game.hero.stunned = False
    hero_acts(turn, command)
    return turn.events


def could_kill(known: Known, command: Command) -> bool:
    """Whether the hero could die in this turn, with the worst of dice, by what it knows of."""
    game = _with_newcomers(known)
    if not known.level.sure_blows:
        game.dice, game.hero.attack, game.hero.defense = HighDice(), 0, 0
    play_moves(Turn(game), command)
    return game.hero.health <= unseen_marks(known).get(game.hero.cell, 0)


class Outlook:
    """What the coming turn holds, as far as the player can tell. It lasts until the next command.

    The map and the panel both show it, and each part is worked out once.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._turns: dict[Cell, Turn] = {}

    @cached_property
    def known(self) -> Known:
        return as_known(self.game)

    @cached_property
    def threats(self) -> dict[Cell, int]:
        """The marks, and where nothing is rolled, what else would strike within a step.

        That is what the turn sets off, such as a keg that a fire is about to reach.
        """
        if self.game.over or not self.game.level.sure_blows:
            return self.game.marked()
        known, found = self.known, dict(self.known.marks)
        markers, floor = {enemy.who for enemy in known.enemies if enemy.aim}, known.floor
        for cell in self.places:
            if known.enemies or floor.timed_cells or cell in floor.acting_cells:
                plain_to_see = (floor.kind_at(cell).name, FLAMES, DUNGEON)
                hits = (e for e in self.hits_at(cell) if isinstance(e, ev.Struck))
                others = (e for e in hits if e.by not in markers and e.name not in plain_to_see)
                if damage := sum(e.lost for e in others):
                    found[cell] = found.get(cell, 0) + damage
        return found

    @cached_property
    def places(self) -> dict[Cell, Command]:
        """The hero's own cell and each free one beside it, with the way to be there."""
        known, here = self.known, self.game.hero.cell
        steps = {moved(here, step): Command(Verb.STEP, step) for step in STEPS}
        return {here: COMMANDS[Action.WAIT]} | {
            cell: command
            for cell, command in steps.items()
            if known.floor.terrain.is_open(cell) and cell not in known.enemy_at
        }

    def turn_at(self, place: Cell) -> Turn:
        """Played out, by a hero who cannot die."""
        if place not in self._turns:
            turn = self._turns[place] = Turn(self._pictured.copy())
            play_moves(turn, self.places[place])
        return self._turns[place]

    def hits_at(self, place: Cell) -> list[ev.Hit]:
        return [e for e in self.turn_at(place).events if isinstance(e, ev.Hit) and e.who == HERO]

    def could_kill(self, command: Command) -> bool:
        """A move that has been played out already, and did no harm, need not be again."""
        place = next((each for each in self._turns if self.places[each] == command), None)
        if place and self.game.level.sure_blows and not self.hits_at(place):
            hero = self._turns[place].game.hero
            if hero.health >= UNDYING and hero.cell not in self.known.marks:
                return False
        return could_kill(self.known, command)

    @cached_property
    def _pictured(self) -> Game:
        game = _with_newcomers(self.known)
        game.hero.health = UNDYING
        return game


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
    play_moves(turn := Turn(_with_newcomers(known)), command)
    return turn
