"""The shop: its stock and the player's team, each row with the deals that it opens."""

import re
from collections.abc import Sequence
from functools import partial

from bigmon.league import shop
from bigmon.league.member import Member
from bigmon.league.shop import Deal
from bigmon.league.state import League
from bigmon.league.terms import Lesson
from bigmon.run import Run
from bigmon.screens.league.camp import Camp, Row, Tab
from bigmon.screens.league.deal_popup import DealPopup
from bigmon.screens.league.rows import LETTERS
from cabinet.errors import Refused
from cabinet.style import GOLD, GREAT, KEY, MUTED, PLAIN, Span, Text
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, numbered


class ShopPage(Camp):
    TAB = Tab.SHOP
    DETAIL_ROWS = 2

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._shelf = self._stock

    @property
    def _stock(self) -> list[Member | Lesson]:
        return self.league.stock.things

    @property
    def _chosen(self) -> Member | Lesson:
        return [*self._stock, *self.league.team][self.selected]

    def choices(self) -> list[Item]:
        deals, items = self.league.deals(), []
        for thing in self._stock:
            # It keeps its number as others are sold.
            key = numbered(next(n for n, each in enumerate(self._shelf) if each is thing))
            own = [deal for deal in deals if deal.uses is thing]
            items.append(Item(key, self._label(thing, own), partial(self._offer, thing, own)))
        for letter, member in zip(LETTERS, self.league.team, strict=False):
            own = [
                deal
                for deal in deals
                if deal.uses is member or (deal.old is member and not deal.uses)
            ]
            items.append(Item(letter, self._own_label(member), partial(self._offer, member, own)))
        return items

    def _label(self, thing: Member | Lesson, deals: list[Deal]) -> Text:
        league = self.league
        style = GOLD if any(each.price <= league.coins for each in deals) else MUTED
        price = shop.price(thing, league.terms) if isinstance(thing, Member) else thing.price
        asked = style(f"{price}{' coins' * self.app.plain}")
        note = " (kept)" * (thing.name in league.stock.kept)
        if isinstance(thing, Lesson):
            return self.rows.other(thing.name, f"lesson: {thing.about}{note}", asked)
        return self.rows.member(thing, asked, note or " (evolves)" * any(d.evolves for d in deals))

    def _own_label(self, member: Member) -> Text:
        lessons = f"{member.lessons}/{self.league.terms.most_lessons}{' lessons' * self.app.plain}"
        return self.rows.member(member, MUTED(lessons if member.lessons else ""))

    def _offer(self, thing: Member | Lesson, deals: list[Deal]) -> None:
        if not deals:
            is_lesson = isinstance(thing, Lesson)
            raise Refused(
                "None of your team can take that lesson."
                if is_lesson
                else f"{thing.name} has to stay."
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
            Binding(
                "keep",
                ("k",),
                "keep it on sale for later shops, or let it go",
                ("k", "keep"),
                ("keep NUMBER",),
            ),
            Binding("line-up", ("f",), "go on to the line-up"),
        )

    def on_action(self, action: str) -> None:
        if action in ("heal", "restock"):
            self.run.apply(League.heal_all if action == "heal" else League.restock)
            self._shelf = self._stock if action == "restock" else self._shelf
            self.on_show()
        elif action == "keep":
            self._keep(self._chosen)
        elif action == "line-up":
            self.turn_to(Tab.LINE_UP)
        else:
            super().on_action(action)

    def on_line(self, line: str) -> None:
        if not (typed := re.fullmatch(r"k(?:eep)? *([0-9]?)", line.lower())):
            super().on_line(line)
        elif found := [at for at, item in enumerate(self.items) if item.key == typed[1]]:
            self._keep(self._stock[found[0]])
        else:
            raise Refused("Give the number of something that is for sale, as in keep 2.")

    def _keep(self, thing: Member | Lesson) -> None:
        name = thing.name if any(each is thing for each in self._stock) else ""
        self.run.apply(lambda league: league.keep(name))
        self.on_show()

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

    def detail(self, rows: int) -> list[Text]:
        league, thing = self.league, self._chosen
        if not league.team and not league.rung:
            return [f"Recruit up to {league.terms.team_size}. Then turn to the line-up with →."]
        if isinstance(thing, Lesson):
            most = league.terms.most_lessons
            return ["For one Bigmon, for good." + f" Each has room for {most}." * (not thing.kind)]
        for deal in league.deals():
            if deal.uses is thing and deal.evolves and deal.old and deal.new:
                return [GREAT(f"It would evolve your {deal.old.name} into {deal.new.name}.")]
        return []

    def explained(self) -> Sequence[Member]:
        return [self._chosen] if isinstance(self._chosen, Member) else []

    def in_view(self) -> list[Member]:
        return [*self.league.stock.recruits, *super().in_view()]
