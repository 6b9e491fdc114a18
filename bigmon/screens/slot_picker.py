"""Choosing a slot of the roster."""

from collections.abc import Callable
from functools import partial

from bigmon import words
from bigmon.rules import Bigmon, FightMenu
from bigmon.screens.odds_book import OddsBook
from bigmon.screens.roster_view import FIGURES, slot_line
from cabinet.style import BOLD, MUTED, Text
from cabinet.ui.menu import Item, Popup

_CELLS = 43


class SlotPicker(Popup):
    def __init__(
        self,
        title: str,
        roster: FightMenu,
        then: Callable[[int], object],
        challenger: Bigmon | None = None,
    ) -> None:
        """With `challenger`, each slot shows that Bigmon's chance to beat it."""
        super().__init__(title, self._items)
        self._slots, self._then, self._challenger = roster.slots, then, challenger
        self._odds = OddsBook()
        self._foes = [
            each
            for each in roster.slots
            if challenger and each and each is not challenger and not each.is_dead
        ]
        self.selected = roster.slots.index(self._foes[0]) if self._foes else roster.list_all()[0][0]

    def _items(self) -> list[Item]:
        if not self.app.plain:
            odds = "  Odds" if self._challenger else ""
            self.intro = [MUTED(FIGURES.rjust(_CELLS + 5) + odds)]
            if self._challenger:
                self.intro.insert(0, f"With {self._challenger.name}'s odds of beating each.")
        return [
            Item(str(n), self._label(each), partial(self._then, n))
            for n, each in enumerate(self._slots)
        ]

    def _label(self, bigmon: Bigmon | None) -> Text:
        odds = ""
        if self._challenger and bigmon and bigmon in self._foes:
            odds = self._odds.shown((self._challenger, bigmon), wait=self.app.plain)
        if bigmon and self.app.plain:
            return words.roster_line(bigmon) + (f"; chance to beat it {odds}" if odds else "")
        return [*slot_line(bigmon, _CELLS), BOLD(f"{odds:>6}" if odds else "")]

    def list_width(self) -> int:
        return _CELLS + 11

    def on_show(self) -> None:
        super().on_show()
        self.wake_in(0)

    def on_timer(self) -> None:
        foes = sorted(self._foes, key=lambda foe: foe is not self._slots[self.selected])
        if self._challenger and self._odds.work_on((self._challenger, foe) for foe in foes):
            self.wake_in(0)
        self.refresh()
