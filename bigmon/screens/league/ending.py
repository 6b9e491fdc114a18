"""The end of a run: a champion's retirement, and the recap."""

from collections.abc import Sequence
from functools import partial

from bigmon.league.member import Member
from bigmon.league.state import Phase, Result
from bigmon.league.terms import TIERS
from bigmon.league.worth import team_might
from bigmon.roster import Roster
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.rows import MARGIN, Rows
from bigmon.words import roster_line
from cabinet.screens.high_scores import rank_line
from cabinet.style import BAD, BOLD, DIRE, GOLD, GOOD, MUTED, PLAIN, Text, wrap_all
from cabinet.text import count, pad
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.menu import Item, Popup, numbered
from cabinet.ui.page import Page


class Retirement(Popup):
    guarded = True

    def __init__(self, run: Run) -> None:
        team = [each.healed() for each in run.game.team]
        items = [
            Item(numbered(n), roster_line(each.bigmon()), partial(self._retire, each))
            for n, each in enumerate(team)
        ]
        intro: list[Text] = [
            GOLD("You have won the League!"),
            "Your team goes into the hall. One may also join your roster, with its figures alone.",
        ]
        super().__init__("Champion!", [*items, Item("n", "Nobody", run.retire)], intro)
        self._run = run

    def _retire(self, member: Member) -> None:
        slot = Roster(self.app.store).change(lambda menu: menu.create(member.bigmon()))
        self.app.say(GOOD(f"{member.name} retires into slot {slot} of your roster."))
        self._run.retire()


class Recap(Page):
    guarded = True

    def __init__(self, run: Run) -> None:
        self._league, self._rank = run.game, run.rank
        self._is_won = run.game.phase is Phase.CHAMPION
        super().__init__("Champion!" if self._is_won else "Out of the League", [])
        self.title_style = GOLD if self._is_won else DIRE

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)

    def describe(self) -> list[Text]:
        return ["", self.title, *self._paragraphs(0)]

    def lay_out(self, cells: int) -> Sequence[Text]:
        return wrap_all(self._paragraphs(cells), cells)

    def _paragraphs(self, cells: int) -> list[Text]:
        league, rows = self._league, Rows(self._league.terms.traits, cells)
        fate = "You are the champion." if self._is_won else f"You lost to {league.rival.name}."
        beaten = f" {league.rung} of {len(league.ladder)} rivals beaten. Score {league.score}."
        team = (
            [PLAIN(" " * MARGIN), *rows.member(each.healed(), PLAIN(f"{each.wins}-{each.losses}"))]
            for each in league.team
        )
        return [
            [BOLD(fate), beaten],
            *rank_line(self._rank),
            *self._what_next(),
            "",
            rows.heading("Your team", "W-L"),
            *team,
            "",
            MUTED(f"The run, seed {league.seed} ".ljust(30) + "Your might  Theirs"),
            *map(self._match, league.results),
        ]

    def _what_next(self) -> list[Text]:
        tier, star = self._league.tier, self._league.star
        if not self._is_won:
            return [[words.named(star), f" won {count(star.wins, 'bout')} for you."]]
        opened = f" Tier {tier + 1}, {TIERS[tier].name}, is open." if tier < len(TIERS) else ""
        return [f"Your team is in the hall, to face or to send on.{opened}"]

    def _match(self, result: Result) -> Text:
        traits = self._league.terms.traits
        ours, theirs = (
            round(team_might(each, traits)) for each in (result.ours, result.rival.team)
        )
        verb = GOOD("beat    ") if result.is_won else BAD("lost to ")
        richer = GOLD("  richer" * result.rival.is_richer)
        return [verb, f"{pad(result.rival.name, 24)}{ours:8}{theirs:8}", richer]
