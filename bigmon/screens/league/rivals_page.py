"""Choosing between the safer rival and the richer one."""

from collections.abc import Sequence
from functools import partial

from bigmon.league.known import Seen, seen
from bigmon.league.member import Member
from bigmon.screens.league.camp import Camp, Row, Tab
from cabinet.style import BOLD, GOLD, MUTED, Text
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, numbered


class RivalsPage(Camp):
    TAB = Tab.RIVALS

    @property
    def _rivals(self) -> list[Seen]:
        return [seen(each, self.league.terms) for each in self.league.rivals]

    def on_show(self) -> None:
        self.selected = self.league.chosen
        super().on_show()

    def choices(self) -> list[Item]:
        return [
            Item(numbered(n), _label(each), partial(self._choose, n))
            for n, each in enumerate(self._rivals)
        ]

    def _choose(self, rival: int) -> None:
        self.run.apply(lambda league: league.choose(rival))
        self.turn_to(Tab.SHOP)

    def own_bindings(self) -> Sequence[Binding]:
        meaning = "take on this rival; you may change your mind until you fight"
        return (Binding("choose", ("enter", " "), meaning, ("enter", "take on")),)

    def on_action(self, action: str) -> None:
        """The rival that is selected is the one that is scouted, and met."""
        if action in ("scout", "next", "previous") and self.selected != self.league.chosen:
            self.run.apply(lambda league: league.choose(self.selected))
        super().on_action(action)

    def tables(self) -> list[list[Row]]:
        first, *rest = (
            [Row(item=n), *self.rival_rows(each)] for n, each in enumerate(self._rivals)
        )
        ours = [self.member_row("", each) for each in self.league.team]
        return [
            [Row(self.rows.heading("Who is next?")), *first],
            *rest,
            [self.team_heading(), *ours],
        ]

    def detail(self, rows: int) -> list[Text]:
        return [MUTED(f'"{self._rivals[self.selected].greeting}"')]

    def explained(self) -> Sequence[Member]:
        return self._rivals[self.selected].front

    def in_view(self) -> list[Member]:
        return [*(each for rival in self._rivals for each in rival.front), *self.league.team]


def _label(rival: Seen) -> Text:
    sort = "richer" if rival.is_richer else "safer"
    return [BOLD(rival.name), f", {sort}: might {rival.might}, ", GOLD(f"purse {rival.purse}")]
