"""A death that the level lets the player take back."""

from collections.abc import Callable
from functools import partial

from cabinet.style import DIRE
from cabinet.ui.menu import Item, Popup
from dnd.rules import Game
from dnd.rules.commands import Command, Verb
from dnd.words.parts import one_article


class Fallen(Popup):
    guarded = unasked = True

    def __init__(
        self, game: Game, play: Callable[[Command], object], leave: Callable[[], object]
    ) -> None:
        """Going back leaves the run, which is saved, and asks again when it is continued."""
        choices = [
            ("u", "Take back the last move", Verb.UNDO, ("undo",)),
            ("r", "Try the level again", Verb.RETRY, ("retry", "restart")),
            ("g", "Give up, and end the run", Verb.GIVE_UP, ("give up", "give-up")),
        ]
        items = [
            Item(key, label, partial(play, Command(verb)), words=words)
            for key, label, verb, words in choices[0 if game.level.undo else 1 :]
        ]
        super().__init__(
            "You died", items, [DIRE(one_article(f"Killed by the {game.tally.killer}."))]
        )
        self.leave = leave
