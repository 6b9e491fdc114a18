"""What a player can tell the hero to do. A run is its start and its commands."""

from enum import StrEnum
from typing import NamedTuple

from dnd.rules.terrain import DOWN, LEFT, RIGHT, UP, Cell
from dnd.rules.tiles import POTION_ITEM


class Action(StrEnum):
    """The commands that programs can give by name. They iterate over it, so it never grows."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ABILITY = "ability"
    WAIT = "wait"
    DRINK = "drink"


MOVES = {Action.UP: UP, Action.DOWN: DOWN, Action.LEFT: LEFT, Action.RIGHT: RIGHT}
MOVE_FOR = {step: action for action, step in MOVES.items()}


class Verb(StrEnum):
    STEP = "step"
    ABILITY = "ability"
    WAIT = "wait"
    USE = "use"
    TAKE = "take"
    GIVE_UP = "give-up"
    UNDO = "undo"
    RETRY = "retry"


class Command(NamedTuple):
    verb: Verb
    #: The direction of a step, or of a line that an ability or an item makes.
    aim: Cell | None = None
    #: The item to use, or the boon to take.
    name: str = ""

    def to_data(self) -> str:
        """As in `step up`, `use:Potion` and `take:cleave`."""
        text = f"{self.verb} {MOVE_FOR[self.aim]}" if self.aim else self.verb.value
        return f"{text}:{self.name}" if self.name else text

    @classmethod
    def from_data(cls, text: str) -> "Command":
        words, _, name = text.partition(":")
        verb, _, way = words.partition(" ")
        return cls(Verb(verb), MOVES[Action(way)] if way else None, name)


COMMANDS = {
    **{action: Command(Verb.STEP, step) for action, step in MOVES.items()},
    Action.ABILITY: Command(Verb.ABILITY),
    Action.WAIT: Command(Verb.WAIT),
    Action.DRINK: Command(Verb.USE, name=POTION_ITEM),
}
