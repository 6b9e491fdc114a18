"""The deals that one row of the shop opens, with what each would cost and leave."""

from functools import partial

from bigmon.league.member import Member
from bigmon.league.shop import Deal, Verb
from bigmon.league.terms import Lesson
from bigmon.league.worth import team_might
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.rows import MARGIN, Rows
from cabinet.style import GOLD, GOOD, MUTED, PLAIN, Text
from cabinet.text import count, pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Popup, numbered

_CELLS, _WHAT = 70, 24
_MERGING = "It keeps its own figures, and gains the trait and half the life."


class DealPopup(Popup):
    def __init__(self, run: Run, thing: Member | Lesson, deals: list[Deal]) -> None:
        about = f": {thing.about}" if isinstance(thing, Lesson) else ""
        super().__init__(thing.name + about, self._items)
        self._run, self._league, self._deals = run, run.game, deals
        self._traits = run.game.terms.traits
        self._about = words.glossary(
            thing.traits if isinstance(thing, Member) else (), self._traits
        )

    def _items(self) -> list[Item]:
        return [
            Item(numbered(n), self._label(deal), partial(self._make, deal), note=self._note(deal))
            for n, deal in enumerate(self._deals)
        ]

    def _label(self, deal: Deal) -> Text:
        old = deal.old.name if deal.old else ""
        what = {
            Verb.JOIN: "Join the team",
            Verb.REPLACE: f"Sell {old} for it",
            Verb.MERGE: f"Merge into {old}",
            Verb.TRAIN: f"Train {old}",
            Verb.HEAL: "Heal",
            Verb.SELL: "Sell",
        }[deal.verb]
        gain = team_might(deal.team, self._traits) - team_might(self._league.team, self._traits)
        coins = f"{'get' if deal.price < 0 else 'pay'} {abs(deal.price)}"
        label = [
            PLAIN(pad(what, _WHAT)),
            PLAIN(f"{round(gain):+5} might"),
            (GOOD if deal.price < 0 else GOLD)(f"{coins:>10}"),
        ]
        return label if deal.price <= self._league.coins else [MUTED(each.text) for each in label]

    def _note(self, deal: Deal) -> str:
        return Rows(self._traits, 0).member(deal.new)[0].text if deal.new else ""

    def _make(self, deal: Deal) -> None:
        self._run.apply(lambda league: league.make(deal))

    def draw(self, canvas: Canvas) -> None:
        cells, deal = min(_CELLS, canvas.width - 4), self._deals[self.selected]
        gap = int(canvas.height >= len(self.items) + 13)
        height = len(self.items) + 8 + 2 * gap
        inside = canvas.middle(cells + 4, height).box(self.title, count(self._league.coins, "coin"))
        self.draw_items(inside.part(0, gap, height=len(self.items)))
        below, rows = inside.part(0, len(self.items) + 2 * gap), Rows(self._traits, cells)
        below.put(0, 0, rows.heading(""))
        for y, (label, member) in enumerate((("Now", deal.old), ("Then", deal.new)), 1):
            text = rows.member(member) if member else [MUTED("-")]
            below.put(0, y, [MUTED(label.ljust(MARGIN)), *text])
        below.put_wrapped(3, [*self._about, MUTED(_MERGING * (deal.verb is Verb.MERGE))])
