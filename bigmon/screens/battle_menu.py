"""The "Bigmon Battle!" menu, and the questions that its options ask."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bigmon import exchange, words
from bigmon.roster import Roster
from bigmon.rules import Bigmon, FightMenu
from bigmon.screens import files
from bigmon.screens.arena import Arena
from bigmon.screens.figures_form import FIELDS
from bigmon.screens.league.menu import RECORDS, league_menu
from bigmon.screens.roster_view import card, draw_roster
from bigmon.screens.slot_picker import SlotPicker
from cabinet.errors import Refused
from cabinet.screens.saved_games import continue_items
from cabinet.style import GOOD, MUTED, SELECTED, unstyled, wrap
from cabinet.text import count, listing, pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Form
from cabinet.ui.menu import Item, Menu, Popup, confirm
from cabinet.ui.page import Page
from cabinet.ui.screen import ROOMY

_CLASSIC_OPTIONS = 7


class BattleMenu(Menu):
    def __init__(self, kept: Roster, seed: int | None) -> None:
        super().__init__("Bigmon Battle!", self._items, about=words.HOW_TO_PLAY)
        self._kept, self._seed = kept, seed

    def _items(self) -> list[Item]:
        self._kept.refresh()
        delete = partial(self._pick, "Delete which slot?", self._delete)
        heal = partial(self._pick, "Heal which slot?", self._heal)
        return [
            Item("1", "Create a new Bigmon", self._create, words=("create", "create a bigmon")),
            Item("2", "List all the Bigmons", self._list, words=("list", "list all bigmons")),
            Item("3", "Delete a Bigmon", delete, words=("delete",)),
            Item("4", "Heal a Bigmon", heal, words=("heal",)),
            Item("5", "Delete all dead Bigmons", self._delete_dead, words=("delete all dead",)),
            Item("6", "Fight! (Bigmon vs. Bigmon)", self._fight, words=("fight",)),
            Item("0", "Exit", self.close),
            Item(
                "l",
                "The League",
                lambda: self.app.push(league_menu(self.app, self._seed)),
                words=("league",),
            ),
            *continue_items(self.app, RECORDS),
            Item("e", "Export", self._ask_export),
            Item("i", "Import", partial(files.ask_import, self.app, "bigmons.yaml", self._kept)),
        ]

    @property
    def roster(self) -> FightMenu:
        return self._kept.menu

    def choose(self, item: Item) -> None:
        self._kept.refresh()
        super().choose(item)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.middle(ROOMY[0], 17)
        split = 35 if area.width >= 76 else 29
        self._draw_options(area.part(0, 0, split).box(self.title))
        taken = f"{len(self.roster.list_all())}/{len(self.roster.slots)}"
        listed = area.part(split, 0).box("Roster", taken)
        draw_roster(listed, self.roster.slots)
        listed.put_wrapped(12, [MUTED(self.items[self.selected].note or self._advice())])

    def _draw_options(self, canvas: Canvas) -> None:
        y = 0
        for n, item in enumerate(self.items):
            if n == _CLASSIC_OPTIONS:
                y += 1
            first, *rest = wrap(item.label, canvas.width - 5)
            self.draw_row(canvas, y, n, first)
            self.make_button(canvas.part(0, y + 1, height=len(rest)), n)
            for line in rest:
                y += 1
                text = pad(" " * 5 + unstyled(line), canvas.width)
                canvas.put(0, y, SELECTED(text) if n == self.selected else text)
            y += 1

    def _advice(self) -> str:
        if len(self.roster.list_all()) < 2:
            return "Create two Bigmons, then let them fight. Or build a team for the League."
        if len(self._living()) < 2:
            return "A fight needs two living Bigmons."
        return "Wounds stay until you heal them."

    def _living(self) -> list[int]:
        return [slot for slot, bigmon in self.roster.list_all() if not bigmon.is_dead]

    def _create(self) -> None:
        self.roster.free_slot()
        form = Form("A new Bigmon", FIELDS, lambda *figures: self._add(Bigmon(*figures)))
        ways = [
            Item("1", "At random", partial(self._add, None), words=("random", "r")),
            Item("2", "By hand", partial(self.app.push, form), words=("hand", "h")),
        ]
        self.app.push(Popup("Create a Bigmon", ways))

    def _add(self, bigmon: Bigmon | None) -> None:
        slot = self._kept.change(lambda menu: menu.create(bigmon))
        self.app.say([GOOD(f"New in slot {slot}: "), words.roster_line(self.roster.in_slot(slot))])

    def _list(self) -> None:
        self._require_any()
        cards = (
            card(each, f"{slot}  ", drawn=not self.app.plain)
            for slot, each in self.roster.list_all()
        )
        self.app.push(Page("All Bigmons", [line for each in cards for line in (*each, "")][:-1]))

    def _delete(self, slot: int) -> None:
        def delete() -> None:
            gone = self._kept.change(lambda menu: menu.delete(slot), slot)
            self.app.say(f"{gone.name} is deleted.")

        question = f"Delete {self.roster.in_slot(slot).name} for good?"
        self.app.push(confirm("Delete a Bigmon", [question], "Yes, delete it", delete))

    def _heal(self, slot: int) -> None:
        healed = self._kept.change(lambda menu: menu.heal(slot), slot)
        self.app.say([GOOD("Healed: "), words.roster_line(healed)])

    def _delete_dead(self) -> None:
        def delete() -> None:
            gone = self._kept.change(FightMenu.delete_dead, *range(len(self.roster.slots)))
            self.app.say(f"{count(len(gone), 'dead Bigmon')} deleted.")

        dead = [bigmon.name for _, bigmon in self.roster.list_all() if bigmon.is_dead]
        if not dead:
            raise Refused("No Bigmon is dead.")
        question = f"Delete {listing(dead)} for good?"
        self.app.push(confirm("Delete all dead", [question], "Yes, delete", delete))

    def _fight(self) -> None:
        if len(self._living()) < 2:
            raise Refused(
                "A fight needs two living Bigmons: create one with 1, or heal one with 4."
            )
        picker = SlotPicker("First fighter: which slot?", self.roster, self._pick_opponent)
        picker.selected = self._living()[0]
        self.app.push(picker)

    def _pick_opponent(self, first: int) -> None:
        def fight(second: int) -> None:
            def play(menu: FightMenu) -> Arena:
                fighters = menu.fighter(first).copy(), menu.fighter(second).copy()
                return Arena(fighters, menu.fight(first, second))

            self.app.push(self._kept.change(play, first, second))

        fighter = self.roster.fighter(first)
        self.app.push(SlotPicker(f"Which slot fights {fighter.name}?", self.roster, fight, fighter))

    def _pick(self, title: str, then: Callable[[int], object]) -> None:
        self._require_any()
        self.app.push(SlotPicker(title, self.roster, then))

    def _ask_export(self) -> None:
        def export(path: Path) -> None:
            self._require_any()
            bigmons = [each for _, each in self.roster.list_all()]
            files.write(self.app, path, partial(exchange.export, bigmons))

        self.app.push(Form("Export to", [files.field("bigmons.yaml")], export))

    def _require_any(self) -> None:
        if not self.roster.list_all():
            raise Refused("The roster is empty: create a Bigmon with 1.")
