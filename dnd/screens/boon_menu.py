"""Choosing a boon, between levels."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.ui.menu import Item, Question, numbered
from dnd.rules.boons import BOONS


class BoonMenu(Question):
    def __init__(
        self, offer: Sequence[str], take: Callable[[str], object], leave: Callable[[], object]
    ) -> None:
        """Play cannot go on without a choice, so going back leaves the run."""
        items = [
            Item(
                numbered(n),
                BOONS[key].name,
                partial(take, key),
                [BOONS[key].description],
                note=BOONS[key].description,
            )
            for n, key in enumerate(offer)
        ]
        super().__init__("Choose a boon", items, ["It is yours for the rest of the run."])
        self._leave = leave

    def on_action(self, action: str) -> None:
        if action == "back":
            self._leave()
        else:
            super().on_action(action)
