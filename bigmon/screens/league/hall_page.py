"""The hall of champions."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from bigmon import exchange
from bigmon.hall import Hall
from bigmon.league.rivals import Champion
from bigmon.league.terms import TIERS
from bigmon.league.traits import TRAITS
from bigmon.league.worth import team_might
from bigmon.rules import values
from bigmon.screens import files
from bigmon.screens.league import words
from bigmon.screens.league.rows import MARGIN, Rows
from cabinet.style import BOLD, GOLD, MUTED, PLAIN, Text, unstyled
from cabinet.text import pad, tidy
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, Popup, confirm, numbered
from cabinet.ui.screen import ROOMY

_FILE = "champions.yaml"
_EMPTY = "Nobody yet. Win the League, or import a team that a friend has exported."


class HallPage(Menu):
    def __init__(self, begin: Callable[[int, Champion], object]) -> None:
        """`begin` starts a run, from its tier and its final rival."""
        super().__init__("Hall of champions", self._items)
        self._begin = begin
        self._champions: list[Champion] = []

    @cached_property
    def _hall(self) -> Hall:
        return Hall(self.app.store)

    def _items(self) -> list[Item]:
        own, items = self._hall.own(), []
        self._champions = [*own, *self._hall.guests()]
        self.intro = [] if self._champions else [_EMPTY]
        for n, each in enumerate(self._champions):
            facts = f" tier {each.tier}, might {round(team_might(each.team, TRAITS))}"
            whose = GOLD(", yours") if n < len(own) else MUTED(", a guest")
            team = "; ".join(unstyled(Rows(TRAITS, 0).member(one)) for one in each.team)
            label: Text = [BOLD(pad(each.name, values.NAME_CELLS)), facts, whose]
            items.append(
                Item(numbered(n), label, partial(self._ask, each, n >= len(own)), note=team)
            )
        return [
            *items,
            Item(
                "i", "Import a team", partial(files.ask_import, self.app, _FILE), words=("import",)
            ),
        ]

    def _ask(self, champion: Champion, is_guest: bool) -> None:
        items = [
            Item(
                str(n),
                f"Meet them in the final: a new run of {tier.name}",
                partial(self._begin, n, champion),
            )
            for n, tier in enumerate(TIERS, 1)
            if self._hall.is_open(n)
        ]
        items.append(Item("e", "Export", partial(self._ask_export, champion)))
        if is_guest:
            remove = partial(self._hall.remove, champion)
            sure = confirm("Remove", [f"Remove {champion.name}?"], "Yes, remove them", remove)
            items.append(Item("x", "Remove", partial(self.app.push, sure)))
        self.app.push(Popup(champion.name, items))

    def _ask_export(self, champion: Champion) -> None:
        def export(name: str, says: str, path: Path) -> None:
            sent = champion._replace(name=name, says=says)
            files.write(self.app, path, partial(exchange.export_champion, sent))

        fields = [
            Field("Name", "what your friend will see", values.valid_name, champion.name),
            Field("Greeting", "a line to open the final with", tidy, text=champion.says),
            files.field(_FILE),
        ]
        self.app.push(Form("Export a champion team", fields, export))

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.middle(*ROOMY).box(self.title)
        y = inside.put_wrapped(1, self.intro) + bool(self.intro)
        listed = min(len(self.items), inside.height - 10)
        self.draw_items(inside.part(0, y, height=listed))
        if self.selected < len(self._champions):
            champion, rows = self._champions[self.selected], Rows(TRAITS, inside.width)
            inside.rule(y + listed)
            team = ([PLAIN(" " * MARGIN), *rows.member(each)] for each in champion.team)
            says = [MUTED(f'"{champion.says}"')] if champion.says else []
            traits = words.glossary(champion.team, TRAITS)
            inside.put_wrapped(y + listed + 1, [rows.heading(""), *team, *says, "", *traits])
