"""Committing an order."""

import re
from collections.abc import Sequence
from functools import partial

from bigmon.league.known import meeting
from bigmon.league.match import Change
from bigmon.league.member import Figures, Member
from bigmon.league.state import League
from bigmon.screens.league import words
from bigmon.screens.league.camp import Camp, Row, Tab
from cabinet.style import BOLD, MAGIC, MUTED, Span, Text, text_width
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, numbered

#: From this bonus up, its figures in Super form are shown too.
_FIERCE = 1.6
#: The rows that it takes to show the meetings of the whole team.
_TALL = 11


class LineUpPage(Camp):
    TAB = Tab.LINE_UP
    #: The place of the one that has been picked up.
    _held: int | None = None

    def choices(self) -> list[Item]:
        return [
            Item(
                numbered(n),
                self.rows.member(each, BOLD("↑↓" * (n == self._held))),
                partial(self._pick, n),
            )
            for n, each in enumerate(self.league.team)
        ]

    def _pick(self, place: int) -> None:
        if self._held is None:
            self._held = place
        else:
            self._move(self._held, place)
            self._held = None

    def _move(self, old: int, new: int) -> None:
        order = list(range(len(self.league.team)))
        order.insert(new, order.pop(old))
        self.run.apply(lambda league: league.line_up(order))

    def own_bindings(self) -> Sequence[Binding]:
        meaning = "pick one up, move it, and put it down; or press its number and its new one"
        hint = ("enter", "pick up" if self._held is None else "put down")
        return (
            Binding("choose", ("enter", " "), meaning, hint),
            Binding("fight", ("f",), "fight, in this order", ("f", "fight"), ("fight",)),
        )

    def on_action(self, action: str) -> None:
        if action == "fight":
            self.run.apply(League.fight)
            self.close()
        elif action == "back" and self._held is not None:
            self._held = None
        else:
            super().on_action(action)
            if action in ("up", "down") and self._held is not None:
                self._move(self._held, self.selected)
                self._held = self.selected

    def on_line(self, line: str) -> None:
        if re.fullmatch(r"[0-9][0-9 ,]*", line):
            order = [int(digit) - 1 for digit in line if digit.isdigit()]
            self.run.apply(lambda league: league.line_up(order))
            self.on_show()
        else:
            super().on_line(line)

    def tables(self) -> list[list[Row]]:
        heading, *theirs = self.rival_table()
        ours = [Row(item=n) for n in range(len(self.items))]
        columns = [] if self.app.plain else [Row(self.rows.heading("From the front"))]
        return [[heading, *columns, *theirs], [self.team_heading(), *ours]]

    def detail(self, rows: int) -> list[Text]:
        team = self.league.team
        if not team:
            return ["Recruit a Bigmon in the shop first."]
        if self._held is not None:
            return ["Move it with ↑↓, or choose its new place.", *self._meetings(self._held)]
        others = (self._meetings(at) for at in range(len(team)) if at != self.selected)
        more = [line for each in others for line in ("", *each)] if rows >= _TALL else []
        return [*self._meetings(self.selected), *more]

    def _meetings(self, place: int) -> list[Text]:
        """Attack and defense, as it would step in against each foe that is in view."""
        ours = self.league.team[place]
        pairs = []
        for at, foe in enumerate(self.rival.front):
            if ours.life and foe.life:
                figures, changes = meeting(self.league, place, at)
                sides = enumerate(zip((ours, foe), figures, strict=True))
                pairs.append([_stepping_in(side, *each, changes) for side, each in sides])
        cells = max((text_width(first) for first, _ in pairs), default=0)
        return [
            [*one, " " * (cells - text_width(one)), MUTED("  meets "), *other]
            for one, other in pairs
        ]

    def explained(self) -> Sequence[Member]:
        return [*self.league.team[self.selected : self.selected + 1], *self.rival.front]

    def plain_notes(self) -> list[Text]:
        places = range(len(self.league.team))
        example = "".join(str(n + 1) for n in reversed(places))
        meetings = [line for place in places for line in self._meetings(place)]
        return [
            *meetings,
            *super().plain_notes(),
            f"To change the order, type it, as in {example}.",
        ]


def _stepping_in(side: int, member: Member, figures: Figures, changes: list[Change]) -> list[Span]:
    bigmon = member._replace(**figures._asdict()).bigmon()
    told = [words.named(member), BOLD(f" {figures.attack}/{figures.defense}")]
    if figures.life != member.life:
        told.append(BOLD(f" at {figures.life} life"))
    if causes := [words.cause(each) for each in changes if each.side == side]:
        listed = [part for cause in causes for part in (MUTED(", "), cause)][1:]
        told += (MUTED(" ("), *listed, MUTED(")"))
    if figures.bonus >= _FIERCE:
        told.append(MAGIC(f" Super {bigmon.super_attack}/{bigmon.super_defense}"))
    return told
