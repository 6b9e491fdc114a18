"""Choosing a boon, between levels."""

from collections.abc import Callable
from functools import partial

from cabinet.ui.menu import Item, Question, numbered
from dnd.rules import Game


class BoonMenu(Question):
    def __init__(
        self, game: Game, take: Callable[[str], object], leave: Callable[[], object]
    ) -> None:
        """Play cannot go on without a choice, so going back leaves the run."""
        boons = game.content.boons
        items = [
            Item(
                numbered(n),
                boons[key].name,
                partial(take, key),
                [boons[key].about],
                note=boons[key].about,
            )
            for n, key in enumerate(game.offer)
        ]
        super().__init__("Choose a boon", items, ["It is yours for the rest of the run."])
        self.leave = leave
