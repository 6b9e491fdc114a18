"""After a match: how it went, and how another order would have done."""

from collections.abc import Sequence

from bigmon.league.match import Bout
from bigmon.league.orders import PLAYS, Showing, hindsight
from bigmon.league.state import League, Phase
from bigmon.screens.league import words
from bigmon.screens.league.match_arena import MatchArena
from bigmon.words import percent
from cabinet.jobs import Job
from cabinet.style import (
    BOLD,
    DIRE,
    GOLD,
    GREAT,
    MUTED,
    PLAIN,
    TITLE,
    WARN,
    Span,
    Text,
    wrap,
    wrap_all,
)
from cabinet.text import count
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.page import Page

#: A difference in chance that is smaller than this may be the dice's.
_NOISE = 0.05
_AN_UPSET = 0.3
_MUCH_MORE = 1.3
_BETTER = "How the better order usually goes"
#: The width of a bout's number and figures.
_FIGURES = 19


class Review(Page):
    #: It stays awake to try the other orders while the match is being watched.
    guarded = reads_lines = stays_awake = True

    def __init__(self, league: League, *, shows_the_match: bool) -> None:
        self._league, self._result = league, league.results[-1]
        result = self._result
        super().__init__(f"You {'beat' if result.is_won else 'lost to'} {result.rival.name}", [])
        self.title_style = GREAT if result.is_won else DIRE
        self._bouts = league.replay(result)
        self._job = Job(hindsight(result.ours, result.rival.team, league.terms.traits))
        self._shows_the_match, self._is_told = shows_the_match, False

    def own_bindings(self) -> Sequence[Binding]:
        return (Binding("watch", ("w",), "watch it again", ("w", "watch again"), ("watch",)), GO_ON)

    def on_show(self) -> None:
        self.wake_in(0)
        if self._shows_the_match and not self.app.plain:
            self._shows_the_match = False
            self.on_action("watch")

    def on_timer(self) -> None:
        if self._job.advance(0.03):
            self.lay_out_again()
        else:
            self.wake_in(0)

    def on_action(self, action: str) -> None:
        if action == "watch":
            self.app.push(MatchArena(self._result.rival.name, self._bouts))
        else:
            super().on_action(action)

    def on_line(self, line: str) -> None:
        super().on_line(line or "enter")

    def describe(self) -> list[Text]:
        ask = "Type watch for every blow, or an empty line to go on."
        if self._is_told:
            return [ask]
        self._is_told = True
        while not self._job.advance(1):
            pass
        bouts: list[Text] = []
        for bout in self._bouts:
            bouts += (*words.opening(bout), words.outcome(bout), *words.told(bout.after))
        better = [words.outcome(each) for each in self._better_bouts()]
        what_if: list[Text] = [f"{_BETTER}:", *better] if better else []
        return ["", *bouts, "", self.title, *self._news(), *self._orders(), *what_if, ask]

    def lay_out(self, cells: int) -> Sequence[Text]:
        heading = [TITLE("The bouts"), MUTED(", with attack/defense")]
        lines = wrap_all([*self._news(), "", *self._orders(), "", heading], cells)
        lines += _table(self._bouts, cells)
        if better := self._better_bouts():
            lines += (*wrap_all(["", TITLE(_BETTER)], cells), *_table(better, cells))
        return lines

    def _better_bouts(self) -> list[Bout]:
        own, other = self._job.result or (None, None)
        return other.usual if own and other and _is_better(other, own) else []

    def _news(self) -> list[Text]:
        league, result = self._league, self._result
        lines: list[Text] = [
            [BOLD(f"{result.rival.name}: "), f'"{result.rival.sayings[2 - result.is_won]}"']
        ]
        if league.phase is not Phase.PLAYING:
            return lines
        earned: Text = [
            "You earn ",
            GOLD(count(result.coins, "coin")),
            f", and have {league.coins}.",
        ]
        if result.sold:
            lines.append([words.named(result.sold), WARN(" fell first, and has been sold.")])
        if result.is_won:
            return [*lines, earned]
        left = f"{count(league.lives, 'life', 'lives')} left."
        return [*lines, earned, [WARN(left), " Your team is healed, and you try this rung again."]]

    def _orders(self) -> list[Text]:
        heading = [
            TITLE("Played again"),
            MUTED(f" {PLAYS} times each, with the life left by a win"),
        ]
        if not (found := self._job.result):
            return [heading, MUTED("Working out what another order would have done..."), "", ""]
        own, other = found
        if not other:
            return [heading, _showing("Your order", own), "", ""]
        return [
            heading,
            _showing("Your order", own),
            _showing("Best other", other),
            _verdict(own, other, is_won=self._result.is_won),
        ]


def _table(bouts: Sequence[Bout], cells: int) -> list[list[Span]]:
    lines = []
    for number, bout in enumerate(bouts, 1):
        ours, theirs = bout.fighters
        figures = f"{number:2}  {ours.attack}/{ours.defense} v {theirs.attack}/{theirs.defense}"
        lines += wrap([MUTED(figures.ljust(_FIGURES)), *words.outcome(bout)], cells, _FIGURES + 2)
    return lines


def _is_better(other: Showing, own: Showing) -> bool:
    return other.chance > own.chance + _NOISE


def _showing(label: str, showing: Showing) -> list[Span]:
    names = [part for each in showing.order for part in (PLAIN(", "), words.named(each))][1:]
    left = MUTED(f"; {showing.life_left} life" if showing.chance else "")
    return [PLAIN(f"{label} wins"), BOLD(f"{percent(showing.chance):>5}  "), *names, left]


def _verdict(own: Showing, other: Showing, *, is_won: bool) -> Text:
    luck = ""
    if (own.chance if is_won else 1 - own.chance) < _AN_UPSET:
        luck = f" The dice were {'kind' if is_won else 'cruel'}."
    if _is_better(other, own):
        return [WARN("There was a better order."), " Its bouts are below.", luck]
    if own.chance < 0.5:
        return f"No order would have made you the favourite.{luck}"
    if other.chance >= own.chance - _NOISE / 2 and other.life_left > _MUCH_MORE * own.life_left:
        return f"Another order wins as often, with fewer wounds.{luck}"
    return [GREAT("Well lined up: no order did clearly better."), luck]
