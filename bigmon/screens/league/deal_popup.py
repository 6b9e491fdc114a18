"""The deals that one row of the shop opens, with what each would cost and leave."""

from functools import partial

from bigmon.league.member import Member
from bigmon.league.shop import Deal, Verb
from bigmon.league.terms import Lesson
from bigmon.league.worth import team_might
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.camp import MOST_ROWS
from bigmon.screens.league.rows import MARGIN, WIDE, Rows
from cabinet.style import GOLD, GOOD, MUTED, PLAIN, Text
from cabinet.text import count, pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Popup, numbered

_WHAT = 27


class DealPopup(Popup):
    def __init__(self, run: Run, thing: Member | Lesson, deals: list[Deal]) -> None:
        about = f": {thing.about}" if isinstance(thing, Lesson) else ""
        super().__init__(thing.name + about, self._items)
        self._run, self._league, self._deals = run, run.game, deals
        self._traits = run.game.terms.traits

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
            Verb.MERGE: f"Evolve {old}" if deal.evolves else f"Merge into {old}",
            Verb.TRAIN: f"Train {old}{self._room(deal)}",
            Verb.HEAL: "Heal",
            Verb.SELL: "Sell",
        }[deal.verb]
        # Wounds would hide what a lasting change is worth.
        before, after = (
            team_might(team if deal.verb is Verb.HEAL else map(Member.healed, team), self._traits)
            for team in (self._league.team, deal.team)
        )
        coins = f"{'get' if deal.price < 0 else 'pay'} {abs(deal.price)}" if deal.price else "free"
        label = [
            PLAIN(pad(what, _WHAT)),
            PLAIN(f"{round(after - before):+5} might"),
            (GOOD if deal.price < 0 else GOLD)(f"{coins:>10}"),
        ]
        return label if deal.price <= self._league.coins else [MUTED(each.text) for each in label]

    def _room(self, deal: Deal) -> str:
        if not (deal.old and deal.new) or deal.old.lessons == deal.new.lessons:
            return ""
        return f", lesson {deal.new.lessons}/{self._league.terms.most_lessons}"

    def _note(self, deal: Deal) -> str:
        return Rows(self._traits, 0).member(deal.new)[0].text if deal.new else ""

    def _make(self, deal: Deal) -> None:
        self._run.apply(lambda league: league.make(deal))

    def draw(self, canvas: Canvas) -> None:
        cells, deal = min(WIDE, canvas.width - 4), self._deals[self.selected]
        # At the top, so that the rival stays in view.
        area = canvas.middle(cells + 4, MOST_ROWS).part(0, 2, height=len(self.items) + 9)
        if area.height < len(self.items) + 9:
            area = canvas.middle(cells + 4, len(self.items) + 9)
        inside = area.box(self.title, count(self._league.coins, "coin"))
        self.draw_items(inside.part(0, 0, height=len(self.items)))
        below, rows = inside.part(0, len(self.items) + 1), Rows(self._traits, cells)
        below.put(0, 0, rows.heading(""))
        for y, (label, member) in enumerate((("Now", deal.old), ("Then", deal.new)), 1):
            text = rows.member(member) if member else [MUTED("-")]
            below.put(0, y, [MUTED(label.ljust(MARGIN)), *text])
        if shown := deal.new or deal.old:
            below.put_wrapped(3, words.own_traits(shown, self._traits))
