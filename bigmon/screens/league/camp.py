"""What the three pages between matches share: the tabs, the two teams, and the traits in view."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import ClassVar, NamedTuple

from bigmon import words as classic
from bigmon.league.known import Seen, seen
from bigmon.league.member import Member
from bigmon.league.state import League
from bigmon.league.terms import TIERS
from bigmon.league.worth import team_might
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.parade import PARADE_ROWS, draw_parade
from bigmon.screens.league.rows import MARGIN, WIDE, Rows
from cabinet.style import (
    BOLD,
    GOLD,
    KEY,
    MUTED,
    PLAIN,
    SELECTED,
    TITLE,
    WARN,
    Span,
    Text,
    spans,
    text_width,
    wrap,
)  # fmt: skip
from cabinet.text import count
from cabinet.ui.canvas import Canvas, Response
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.menu import Item, Menu
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen

#: The width of the pane beside the tables.
_LEAST_PANE, _MOST_PANE = 28, 52
_MOST_ROWS = 40
_LEAST_DETAIL = 2
_TRAIT_ROWS = 7


class Tab(Enum):
    RIVALS = "Rivals"
    SHOP = "Shop"
    LINE_UP = "Line-up"


class Row(NamedTuple):
    text: Text = ""
    #: The menu's item that it is, in place of a text.
    item: int | None = None
    click: Response | None = None


class Camp(Menu):
    """A page closes to turn to another, and the screen beneath opens that."""

    TAB: ClassVar[Tab]
    #: The rows that `detail` needs, before any go to pictures.
    DETAIL_ROWS: ClassVar[int] = _TRAIT_ROWS

    def __init__(self, run: Run) -> None:
        tier = TIERS[run.game.tier - 1]
        own: list[Text] = [[BOLD(f"{tier.name}. "), tier.about]] if tier.about else []
        about: list[Text] = [*words.RULES, *own, "", TITLE("A bout"), *classic.HOW_TO_PLAY[2:]]
        title = tier.name if run.game.tier == 1 else f"Tier {run.game.tier}: {tier.name}"
        super().__init__(title, self.choices, about=about)
        self.run, self.league = run, run.game
        self.traits = self.league.terms.traits
        self.rows = Rows(self.traits, 0)
        #: None if the player has gone into the match, or out of the run.
        self.next_tab: Tab | None = None

    def choices(self) -> list[Item]:
        raise NotImplementedError

    def tables(self) -> list[list[Row]]:
        """The last is left out if the window is too low for it."""
        raise NotImplementedError

    def detail(self, rows: int) -> list[Text]:
        """About what is selected, for that many rows."""
        raise NotImplementedError

    def explained(self) -> Sequence[Member]:
        """Those whose traits matter most just now."""
        raise NotImplementedError

    def in_view(self) -> list[Member]:
        return [*self.rival.front, *self.league.team]

    def own_bindings(self) -> Sequence[Binding]:
        raise NotImplementedError

    @property
    def rival(self) -> Seen:
        return seen(self.league.rival, self.league.terms)

    @property
    def _tabs(self) -> list[Tab]:
        return [tab for tab in Tab if tab is not Tab.RIVALS or len(self.league.rivals) > 1]

    def _tab_at(self, steps: int) -> Tab:
        return self._tabs[(self._tabs.index(self.TAB) + steps) % len(self._tabs)]

    def bindings(self) -> Sequence[Binding]:
        scout = f"see the rival's whole team, for {count(self.league.terms.scout_price, 'coin')}"
        hint = ("s", "scout") if self.TAB is Tab.RIVALS else None  # The others say it in place.
        return (
            Binding("up", ("up",), "the row above"),
            Binding("down", ("down",), "the row below"),
            *self.own_bindings(),
            Binding("next", ("tab", "right"), "the next page", ("←→", "page"), ("next",)),
            Binding("previous", ("shift-tab", "left"), "the page before", None, ("previous",)),
            Binding("scout", ("s",), scout, hint, ("scout",)),
            Binding(
                "traits",
                ("t",),
                "every species, and its trait",
                ("t", "species"),
                ("species", "traits"),
            ),
            HELP,
            BACK._replace(meaning="leave; the run is saved", hint=("q", "leave")),
        )

    def on_line(self, line: str) -> None:
        tabs = {tab.value.lower().replace("-", ""): tab for tab in self._tabs}
        if tab := tabs.get(line.lower().replace("-", "").replace(" ", "")):
            self.turn_to(tab)
        else:
            super().on_line(line)

    def on_action(self, action: str) -> None:
        if action in ("next", "previous"):
            self.turn_to(self._tab_at(1 if action == "next" else -1))
        elif action == "scout":
            self.run.apply(League.scout)
            self.on_show()
        elif action == "traits":
            self.app.push(Page("Species and traits", words.bestiary(self.league.terms)))
        else:
            super().on_action(action)

    def turn_to(self, tab: Tab) -> None:
        self.next_tab = tab
        self.close()

    def team_heading(self, *more: Span) -> Row:
        strength = round(team_might(self.league.team, self.traits))
        empty = "" if self.league.team else " Nobody yet."
        size = f" {len(self.league.team)}/{self.league.terms.team_size}, might {strength}.{empty}"
        return Row([BOLD("Your team"), MUTED(size), *more])

    def member_row(self, key: str, member: Member) -> Row:
        about = words.glossary([member], self.traits)
        text = [MUTED(f"  {key:3}"), *self.rows.member(member)]
        return Row(text, click=partial(self.app.say, *about))

    def rival_rows(self, rival: Seen) -> list[Row]:
        front = [self.member_row("", each) for each in rival.front]
        return front + [
            Row([PLAIN(" " * MARGIN), *self.rows.hidden(each)]) for each in rival.hidden
        ]

    def rival_table(self) -> list[Row]:
        rival, price = self.rival, self.league.terms.scout_price
        purse = f", purse {rival.purse}" * (self.league.rung + 1 < len(self.league.ladder))
        heading = [BOLD(rival.name), MUTED(f", might {rival.might}{purse}.")]
        scout = [KEY("  s"), PLAIN(f" scouts for {price}")] if rival.hidden else []
        return [Row([*heading, *scout], click="s" if scout else None), *self.rival_rows(rival)]

    def _status(self) -> Text:
        league = self.league
        lives = (BOLD if league.lives > 1 else WARN)(count(league.lives, "life", "lives"))
        return [lives, "  ", GOLD(count(league.coins, "coin"))]

    def _progress(self) -> str:
        return f"Rival {self.league.rung + 1}/{len(self.league.ladder)}"

    def describe(self) -> list[Text]:
        if not super().describe():
            return []
        lines: list[Text] = [
            "",
            [f"{self.TAB.value}. {self._progress()}. ", *spans(self._status())],
        ]
        for row in (row for table in self.tables() for row in table):
            item = None if row.item is None else self.items[row.item]
            lines.append([f"  {item.key:3}", *spans(item.label)] if item else row.text)
        others = [tab.value.lower() for tab in self._tabs if tab is not self.TAB]
        own = [each.words[0] for each in self.own_bindings() if each.words]
        commands = ", ".join([*own, *others, "scout", "species", "help"])
        return [*lines, *self.plain_notes(), f"Type a row's key, or: {commands}."]

    def plain_notes(self) -> list[Text]:
        return words.glossary(self.in_view(), self.traits)

    def notice_area(self, canvas: Canvas) -> Canvas:
        return canvas.middle(WIDE + _MOST_PANE + 7, _MOST_ROWS)

    def draw_beneath(self, canvas: Canvas, box: Screen) -> Canvas:
        """A box covers the tables, and leaves the tabs and the pane."""
        frame = self.notice_area(super().draw_beneath(canvas, box))
        return frame.part(0, 2, WIDE + 4 if _has_pane(frame) else None)

    def draw(self, canvas: Canvas) -> None:
        frame = self.notice_area(canvas)
        inside = frame.box(self.title, self._progress())
        frame.put_centered(frame.height - 1, [" ", *words.RING, " "])
        has_pane = _has_pane(frame)
        main = inside.part(0, 0, WIDE if has_pane else None)
        self.rows = Rows(self.traits, main.width)
        self.refresh()
        self._draw_tabs(main)
        below = main.part(0, self._draw_tables(main))
        glossary = words.glossary([*self.explained(), *self.in_view()], self.traits)
        if below.height >= PARADE_ROWS + (self.DETAIL_ROWS if has_pane else _TRAIT_ROWS):
            draw_parade(below.part(0, below.height - PARADE_ROWS), self.rival, self.league.team)
            below = below.part(0, 0, height=below.height - PARADE_ROWS - 1)
        if has_pane:
            inside.upright_rule(WIDE + 1)
            pane = inside.part(WIDE + 3, 0)
            pane.put(0, 0, TITLE("Traits in view"))
            _put_whole(pane.part(0, 2), glossary)
            glossary = []
        _put_whole(below, [*self.detail(below.height), *glossary])

    def _draw_tabs(self, canvas: Canvas) -> None:
        x = 0
        for tab in self._tabs:
            label = (SELECTED if tab is self.TAB else KEY)(f" {tab.value} ")
            canvas.part(x, 0, text_width(label), 1).on_click(partial(self.turn_to, tab))
            x = canvas.put(x, 0, label) + 1
        canvas.put_right(0, self._status())

    def _draw_tables(self, canvas: Canvas) -> int:
        """Returns the row after them."""
        tables = self.tables()
        if sum(map(len, tables)) + 1 + _LEAST_DETAIL > canvas.height and len(tables) > 2:
            tables.pop()
        spare = canvas.height - 1 - sum(map(len, tables))
        gap, y = int(spare > len(tables) + 5), 1
        for table in tables:
            y += gap
            for row in table:
                if row.item is None:
                    canvas.put(0, y, row.text)
                    canvas.part(0, y, height=1).on_click(row.click, row.click)
                else:
                    self.draw_row(canvas, y, row.item)
                y += 1
        if spare > 3:
            canvas.rule(y)
        return y + (spare > 3)


def _has_pane(frame: Canvas) -> bool:
    return frame.width >= WIDE + _LEAST_PANE + 7


def _put_whole(canvas: Canvas, paragraphs: Sequence[Text]) -> None:
    """As many as fit, with none but the first cut short."""
    y = 0
    for paragraph in paragraphs:
        lines = wrap(paragraph, canvas.width, 2)
        if y and y + len(lines) > canvas.height:
            return
        y = canvas.put_wrapped(y, lines)
