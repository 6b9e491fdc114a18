"""The League's match: choosing who meets whom."""

import re
from collections.abc import Sequence
from functools import partial

from bigmon.league.state import League
from bigmon.league.worth import life_lost
from bigmon.portrait import HEIGHT, WIDTH, Portrait, Pose
from bigmon.rules import Bigmon
from bigmon.run import Run
from bigmon.screens.arena import Arena
from bigmon.screens.league_page import LeaguePage
from bigmon.screens.odds_book import OddsBook
from cabinet.errors import Refused
from cabinet.style import BOLD, GOLD, MUTED, PLAIN, SELECTED, Span
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, numbered

LETTERS = "abcd"


class BoutPage(LeaguePage):
    def __init__(self, run: Run) -> None:
        super().__init__(run, "The League")
        self._odds, self._foes = OddsBook(), self.league.rival.team
        self._standing = [n for n, foe in enumerate(self._foes) if not foe.is_dead]
        self._foe = self._standing[0]
        self.selected = next(n for n, each in enumerate(self.league.team) if not each.is_dead)

    def choices(self) -> list[Item]:
        rival = self.league.rival
        self.intro = [
            [BOLD(f"{rival.trainer}. "), rival.about],
            *self.table("Their team", self._foes, LETTERS),
        ]
        if self.app.plain:
            self.intro.append("Type yours and theirs, as in 1a. Your team, with its chances:")
        return [
            Item(numbered(n), self.row(each), partial(self._fight, n), note=self._chances(each))
            for n, each in enumerate(self.league.team)
        ]

    def _chances(self, ours: Bigmon) -> str:
        if ours.is_dead or not self.app.plain:
            return ""
        return ", ".join(
            f"{LETTERS[n]} {self._odds.shown((ours, self._foes[n]), wait=True)} "
            f"for about {life_lost(ours, self._foes[n])} life"
            for n in self._standing
        )

    def bindings(self) -> Sequence[Binding]:
        up, down, choose, *others = super().bindings()
        return (
            up._replace(hint=("↑↓", "yours")),
            down,
            Binding("next", ("right",), "their next; so does its letter", ("←→", "theirs")),
            Binding("previous", ("left",), "the one before"),
            choose._replace(hint=("enter", "fight")),
            *others,
        )

    def on_show(self) -> None:
        super().on_show()
        self.wake_in(0)

    def on_timer(self) -> None:
        team = self.league.team
        if self._odds.work_on(
            (each, self._foes[n]) for n in self._standing for each in team if not each.is_dead
        ):
            self.wake_in(0)

    def on_key(self, key: str) -> None:
        if len(key) == 1 and key.lower() in LETTERS:
            self._aim(key.lower())
        else:
            super().on_key(key)

    def on_line(self, line: str) -> None:
        if both := re.fullmatch(rf"([0-9])\W*([{LETTERS}])", line.lower()):
            self._aim(both[2])
        super().on_line(both[1] if both else line)

    def on_action(self, action: str) -> None:
        if action in ("next", "previous"):
            at = self._standing.index(self._foe) + (1 if action == "next" else -1)
            self._foe = self._standing[at % len(self._standing)]
        else:
            super().on_action(action)

    def _aim(self, letter: str) -> None:
        if LETTERS.index(letter) not in self._standing:
            raise Refused(f"They have nobody standing at {letter}.")
        self._foe = LETTERS.index(letter)

    def _pair(self, ours: int, foe: int) -> None:
        self.selected, self._foe = ours, foe

    def _click_odds(self, ours: int, foe: int) -> None:
        """The first click shows what the bout would cost, and the second fights it."""
        if (ours, foe) == (self.selected, self._foe):
            self.choose_at(ours)
        else:
            self._pair(ours, foe)

    def _fight(self, ours: int) -> None:
        def bout(league: League) -> Arena:
            fighters, title = (
                (league.team[ours].copy(), self._foes[self._foe].copy()),
                league.rival.trainer,
            )
            return Arena(fighters, league.bout(ours, self._foe), f"The League: {title}")

        arena = self.run.apply(bout)
        self.close()
        self.app.push(arena)

    def draw(self, canvas: Canvas) -> None:
        inside, team = self.frame(canvas, 5 * len(self._foes)), self.league.team
        y = inside.put_wrapped(0, [self.intro[0], ""])
        inside.put_wrapped(y, self.intro[1:])
        inside.put(0, y + 1 + self._foe, SELECTED(f"> {LETTERS[self._foe]} "))
        y += len(self._foes) + 2
        inside.put(
            0,
            y,
            self.heading("Your team", "".join(f"{each:>5}" for each in LETTERS[: len(self._foes)])),
        )
        for at, letter in enumerate(LETTERS[: len(self._foes)]):
            inside.part(0, y - len(self._foes) - 1 + at, height=1).on_click(letter, letter)
        for n in range(len(self.items)):
            self.draw_row(inside.part(0, 0, self.row_cells + 5), y + 1 + n, n)
            for at in self._standing:
                pairing = inside.part(self.row_cells + 5 + 5 * at, y + 1 + n, 5, 1)
                pairing.on_click(partial(self._click_odds, n, at), partial(self._pair, n, at))
            inside.put(
                self.row_cells + 5,
                y + 1 + n,
                [self._cell(n, foe) for foe in range(len(self._foes))],
            )
        y += len(team) + 1
        ours, foe = team[self.selected], self._foes[self._foe]
        if not ours.is_dead:
            chance, cost = self._odds.shown((ours, foe)), life_lost(ours, foe)
            inside.put(
                0,
                y,
                [
                    "Chance to win ",
                    BOLD(chance),
                    ", at a cost of roughly ",
                    BOLD(f"{cost} life"),
                    ".",
                ],
            )
        if inside.height - y > HEIGHT + 1:
            self._draw_pair(inside.part(0, y + 2).middle(2 * WIDTH + 8, HEIGHT))

    def _cell(self, ours: int, foe: int) -> Span:
        pair = self.league.team[ours], self._foes[foe]
        if any(each.is_dead for each in pair):
            return MUTED("    -")
        return (SELECTED if (ours, foe) == (self.selected, self._foe) else PLAIN)(
            f"{self._odds.shown(pair):>5}"
        )

    def _draw_pair(self, canvas: Canvas) -> None:
        for side, each in enumerate((self.league.team[self.selected], self._foes[self._foe])):
            for y, line in enumerate(
                Portrait(each).lines(Pose.FALLEN if each.is_dead else Pose.STILL)
            ):
                canvas.put(side * (WIDTH + 8), y, line)
        canvas.put_centered(1, GOLD("vs"))
