"""The "Bigmon Battle!" menu, and the questions that its options ask."""

from collections.abc import Callable
from functools import partial

from bigmon import words
from bigmon.roster import Roster
from bigmon.rules import Bigmon, FightMenu, values
from bigmon.screens.arena import Arena
from bigmon.screens.roster_view import draw_roster, full_list, slot_line
from cabinet.errors import Refused
from cabinet.style import GOOD, MUTED, Text
from cabinet.text import count, listing
from cabinet.ui.canvas import Canvas
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, Popup, confirm
from cabinet.ui.page import Page
from cabinet.ui.screen import ROOMY

FIELDS = (
    Field("Name", f"any text, up to {values.NAME_CELLS} columns", values.valid_name),
    Field("Max life", f"1 to {values.MAX_LIFE}", values.valid_max_life),
    Field("Attack", f"0 to {values.MAX_SKILL}", values.valid_attack),
    Field("Defense", f"0 to {values.MAX_SKILL}", values.valid_defense),
    Field(
        "Bonus",
        f"1 to {values.MAX_BONUS}; its strength in Super form",
        values.valid_bonus,
        str(values.USUAL_BONUS),
    ),
)


class BattleMenu(Menu):
    def __init__(self, kept: Roster) -> None:
        self._kept = kept
        items = [
            Item("1", "Create a Bigmon", self._create, words=("create",)),
            Item("2", "List all Bigmons", self._list, words=("list",)),
            Item(
                "3",
                "Delete a Bigmon",
                partial(self._pick, "Delete which slot?", self._delete),
                words=("delete",),
            ),
            Item(
                "4",
                "Heal a Bigmon",
                partial(self._pick, "Heal which slot?", self._heal),
                words=("heal",),
            ),
            Item("5", "Delete all dead", self._delete_dead),
            Item("6", "Fight", self._fight),
            Item("0", "Exit", self.close),
        ]
        super().__init__("Bigmon Battle!", items, about=words.HOW_TO_PLAY)

    @property
    def roster(self) -> FightMenu:
        return self._kept.menu

    def choose(self, item: Item) -> None:
        self._kept.refresh()
        super().choose(item)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.middle(ROOMY[0], 17)
        options = area.part(0, 0, 25).box(self.title)
        self.draw_items(options.part(0, 1))
        options.put_wrapped(len(self.items) + 2, [MUTED(self._advice())])
        taken = f"{len(self.roster.list_all())}/{len(self.roster.slots)}"
        draw_roster(area.part(25, 0).box("Roster", taken).part(0, 1), self.roster.slots)

    def _advice(self) -> str:
        if len(self.roster.list_all()) < 2:
            return "Create two Bigmons, then let them fight."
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
        self.app.push(Page("All Bigmons", full_list(self.roster.list_all())))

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
        self._pick("First fighter: which slot?", self._pick_opponent, self._living()[0])

    def _pick_opponent(self, first: int) -> None:
        def fight(second: int) -> None:
            events = self._kept.change(lambda menu: menu.fight(first, second), first, second)
            self.app.push(Arena(events))

        title = f"Which slot fights {self.roster.fighter(first).name}?"
        self._pick(title, fight, next(slot for slot in self._living() if slot != first))

    def _pick(self, title: str, then: Callable[[int], object], selected: int | None = None) -> None:
        self._require_any()
        items = [
            Item(str(slot), self._label(bigmon), partial(then, slot))
            for slot, bigmon in enumerate(self.roster.slots)
        ]
        popup = Popup(title, items)
        popup.selected = self.roster.list_all()[0][0] if selected is None else selected
        self.app.push(popup)

    def _label(self, bigmon: Bigmon | None) -> Text:
        return words.roster_line(bigmon) if bigmon and self.app.plain else slot_line(bigmon, 46)

    def _require_any(self) -> None:
        if not self.roster.list_all():
            raise Refused("The roster is empty: create a Bigmon with 1.")
