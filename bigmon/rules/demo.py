"""The demo."""

from bigmon.rules.events import Event
from bigmon.rules.fight_menu import FightMenu
from cabinet.dice import Dice


class FightTest:
    """Two random Bigmons, introduced and then set to fight, in a roster of their own."""

    def __init__(self, dice: Dice) -> None:
        self.menu = FightMenu(dice)
        self._slots = self.menu.create(), self.menu.create()

    def introductions(self) -> list[str]:
        """Their summaries, and then their Super names, which they do not take on."""
        pair = [self.menu.in_slot(slot) for slot in self._slots]
        return [
            *(bigmon.summary() for bigmon in pair),
            *(f"{bigmon.name}'s Super name is {bigmon.super_name}" for bigmon in pair),
        ]

    def fight(self) -> list[Event]:
        return self.menu.fight(*self._slots)
