"""Going back within a level. The dice go back too, so the same moves roll the same again."""

from dataclasses import fields

from dnd.rules.commands import Command
from dnd.rules.state import Game, History

#: The game is marked after this many moves, so that going back replays few.
_STRETCH = 32


def remember(game: Game, command: Command) -> None:
    """Before the command is played."""
    level = game.level
    if not (level.undo or level.retry):
        return
    marks, moves = game.history or History(())
    if len(moves) == len(marks) * _STRETCH:
        mark = game.copy()
        mark.history = None
        marks += (mark,)
    game.history = History(marks, (*moves, command.to_data()) if level.undo else ())


def rewind(game: Game, kept: int) -> list[Command]:
    """Goes back to a mark, and returns the moves to play again to have `kept` of them."""
    marks, moves = game.history or History(())
    index = min(kept // _STRETCH, len(marks) - 1)
    mark, played = marks[index].copy(), index * _STRETCH
    for field in fields(Game):
        setattr(game, field.name, getattr(mark, field.name))
    game.history = History(marks[:index], moves[:played]) if index else None
    return [Command.from_data(text) for text in moves[played:kept]]
