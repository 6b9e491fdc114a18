"""The shop: its stock and the player's team, each row with the deals that it opens."""

from collections.abc import Sequence
from functools import partial

from bigmon.league import shop
from bigmon.league.member import Member
from bigmon.league.shop import Deal, Verb
from bigmon.league.state import League
from bigmon.league.terms import Lesson
from bigmon.screens.league.camp import Camp, Row, Tab
from bigmon.screens.league.deal_popup import DealPopup
from cabinet.errors import Refused
from cabinet.style import GOLD, KEY, MUTED, PLAIN, Span, Text
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, numbered

_LETTERS = "abcde"


class ShopPage(Camp):
    TAB = Tab.SHOP

    @property
    def _stock(self) -> list[Member | Lesson]:
        return [*self.league.stock.recruits, *self.league.stock.lessons]

    def choices(self) -> list[Item]:
        deals, items = self.league.deals(), []
        for n, thing in enumerate(self._stock):
            own = [deal for deal in deals if deal.uses is thing]
            items.append(
                Item(numbered(n), self._label(thing, own), partial(self._offer, thing, own))
            )
        for letter, member in zip(_LETTERS, self.league.team, strict=False):
            own = [
                deal
                for deal in deals
                if deal.uses is member or (deal.old is member and not deal.uses)
            ]
            own.sort(key=lambda deal: (deal.verb is not Verb.HEAL, deal.verb is Verb.SELL))
            items.append(Item(letter, self.rows.member(member), partial(self._offer, member, own)))
        return items

    def _label(self, thing: Member | Lesson, deals: list[Deal]) -> Text:
        prices = [deal.price for deal in deals]
        style = GOLD if any(each <= self.league.coins for each in prices) else MUTED
        unit = " coins" * self.app.plain
        if isinstance(thing, Member):
            return self.rows.member(thing, style(f"{shop.price(thing, self.league.terms)}{unit}"))
        asked = f"{min(prices)}{'+' * (len(set(prices)) > 1)}{unit}" if prices else "-"
        return self.rows.other(thing.name, f"training: {thing.about}", style(asked))

    def _offer(self, thing: Member | Lesson, deals: list[Deal]) -> None:
        if not deals:
            is_lesson = isinstance(thing, Lesson)
            raise Refused(
                "Nobody would gain by that." if is_lesson else f"{thing.name} has to stay."
            )
        self.app.push(DealPopup(self.run, thing, deals))

    def own_bindings(self) -> Sequence[Binding]:
        price = self.league.terms.restock_price
        return (
            Binding(
                "choose",
                ("enter", " "),
                "buy; for one of yours, heal, merge or sell",
                ("enter", "deal"),
            ),
            Binding("heal", ("h",), "heal the whole team", None, ("heal",)),
            Binding(
                "restock",
                ("r",),
                f"new stock, for {price} coins",
                ("r", f"restock ({price})"),
                ("restock",),
            ),
            Binding("line-up", ("f",), "go on to the line-up", ("f", "line up")),
        )

    def on_action(self, action: str) -> None:
        if action in ("heal", "restock"):
            self.run.apply(League.heal_all if action == "heal" else League.restock)
            self.on_show()
        elif action == "line-up":
            self.turn_to(Tab.LINE_UP)
        else:
            super().on_action(action)

    def tables(self) -> list[list[Row]]:
        rows, split = [Row(item=n) for n in range(len(self.items))], len(self._stock)
        healing = self._healing()
        heading = self.team_heading(*healing)._replace(click="h" if len(healing) > 1 else None)
        stock = rows[:split] or [Row(MUTED("     Nothing. It is restocked after each match."))]
        return [
            [Row(self.rows.heading("For sale", "Cost")), *stock],
            [heading, *rows[split:]],
            self.rival_table(),
        ]

    def _healing(self) -> list[Span]:
        league = self.league
        prices = [shop.healing_price(each, league.terms) for each in league.team if each.is_hurt]
        if len(prices) > league.healings_left:
            return [PLAIN(f"  Healings left: {league.healings_left}")]
        return [KEY("  h"), PLAIN(f" heals all for {sum(prices)}")] if prices else []

    def detail(self) -> list[Text]:
        league = self.league
        if not league.team and not league.rung:
            return [f"Recruit a team of up to {league.terms.team_size}. Two will do to begin with."]
        if isinstance([*self._stock, *league.team][self.selected], Lesson):
            return ["One Bigmon, for good. The more it gains, the more it costs."]
        return []

    def explained(self) -> Sequence[str]:
        thing = [*self._stock, *self.league.team][self.selected]
        return thing.traits if isinstance(thing, Member) else ()

    def in_view(self) -> list[Member]:
        return [*self.league.stock.recruits, *super().in_view()]
