"""Choosing a boon, between levels."""

from collections.abc import Callable
from functools import partial

from cabinet.style import Text
from cabinet.text import listing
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
                [_about(game, key)],
                note=_about(game, key),
            )
            for n, key in enumerate(game.offer)
        ]
        intro: list[Text] = ["It is yours for the rest of the run."]
        if game.campaign.tailors_offers:
            hero = game.hero
            owned = ", ".join(boons[key].name for key in dict.fromkeys(hero.boons))
            intro = [f"HP {hero.health}/{hero.max_health}. You have {owned or 'no boon yet'}."]
        super().__init__("Choose a boon", items, intro)
        self.leave = leave


def _about(game: Game, key: str) -> str:
    """With what it leads to, so that a build can be planned."""
    boons, sequels = game.content.boons, []
    for boon in (each for each in boons.values() if key in each.requires):
        missing = [boons[k].name for k in boon.requires if k != key and k not in game.hero.boons]
        sequels.append(f"{boon.name} (with {listing(missing)})" if missing else boon.name)
    return f"{boons[key].about} Leads to {listing(sequels)}." if sequels else boons[key].about
