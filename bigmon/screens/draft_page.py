"""The League's draft."""

from functools import partial

from bigmon.league.state import TEAM, League, Offer
from bigmon.league.worth import best_for, price
from bigmon.rules import Bigmon
from bigmon.run import Run
from bigmon.screens.figures_form import FIELDS
from bigmon.screens.league_page import LeaguePage
from bigmon.screens.roster_view import card
from cabinet.errors import Refused
from cabinet.style import BAD, BOLD, GOLD, Span, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Form
from cabinet.ui.menu import Item, confirm, numbered


class DraftPage(LeaguePage):
    def __init__(self, run: Run) -> None:
        super().__init__(run, "The League: the draft")

    def _purse(self) -> Text:
        league = self.league
        pick = f"Pick {len(league.picks) + 1} of {TEAM}. "
        return [
            BOLD(pick),
            GOLD(f"{league.coins} coins"),
            f", up to {league.most_to_spend} for this one.",
        ]

    def choices(self) -> list[Item]:
        league = self.league
        self.intro = [self._purse()]
        offers = [
            Item(
                numbered(n),
                [*self.row(each.bigmon), self._price_tag(each)],
                partial(self._buy, each),
            )
            for n, each in enumerate(league.offers)
        ]
        undo = Item(
            "u", "Undo the last pick", partial(self.run.apply, League.take_back), words=("undo",)
        )
        design = Item("d", "Design your own", self._design, words=("design",))
        return [*offers, design, undo] if league.picks else [*offers, design]

    def _price_tag(self, offer: Offer) -> Span:
        tag = f", {offer.price} coins" if self.app.plain else f"{offer.price:6}"
        return (GOLD if offer.price <= self.league.most_to_spend else BAD)(tag)

    def _buy(self, offer: Offer) -> None:
        self.run.apply(lambda league: league.buy(offer))
        self.close()

    def _design(self) -> None:
        def quote(name: str, life: int, attack: int, defense: int, bonus: float) -> None:
            bigmon, most = Bigmon(name, life, attack, defense, bonus), self.league.most_to_spend
            if (cost := price(bigmon)) > most:
                fits = best_for(most, attack, defense, bonus)
                fix = (
                    f"With these figures, {fits.max_life} life fits." if price(fits) <= most else ""
                )
                raise Refused(f"That costs {cost:,} coins, and you can spend {most}. {fix}")
            question = [f"{name} costs {cost} coins."]
            self.app.push(
                confirm(
                    "Your own", question, "Yes, buy it", partial(self._buy, Offer(bigmon, cost))
                )
            )

        self.app.push(Form("Design your own", FIELDS, quote))

    def draw(self, canvas: Canvas) -> None:
        inside, league = self.frame(canvas, 6), self.league
        roomy = inside.height >= 21
        gap = [""] if roomy else []
        y = inside.put_wrapped(0, [self._purse(), *gap, self.heading("On offer", " Price")])
        self.draw_items(inside.part(0, y, self.row_cells + 11, len(self.items)))
        y += len(self.items) + 1
        if league.picks:
            y = (
                inside.put_wrapped(
                    y, self.table("Your team", [each.bigmon for each in league.picks])
                )
                + 1
            )
        if self.selected < len(league.offers) and inside.height - y >= 4:
            inside.put_wrapped(inside.height - 4, card(league.offers[self.selected].bigmon))
