"""The player's roster: the one place where it is changed and stored."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from bigmon.rules import Bigmon, Dice, FightMenu
from cabinet.cli import seed_or_new
from cabinet.errors import Refused, checking_data
from cabinet.storage.store import Store

T = TypeVar("T")


class Roster:
    def __init__(self, store: Store, seed: int | None = None) -> None:
        """With a seed the dice start afresh; without, they go on from where they were."""
        self._store, self._document = store, store.document("roster")
        self._document.merge = self._merge
        self.menu = FightMenu(Dice(seed_or_new(seed)))
        self._seeded = seed is not None
        self.refresh()

    def refresh(self) -> None:
        """Takes in what another copy of the arcade may have done."""
        data = None
        try:
            if (data := self._document.load()) is not None:
                dice, self.menu = self.menu.dice, FightMenu.from_data(data)
                self.menu.dice = dice if self._seeded else self.menu.dice
        except Refused as refusal:
            self._salvage(data, refusal)

    def change(self, operation: Callable[[FightMenu], T], *slots: int) -> T:
        """Does `operation` and stores the result. It is refused if `slots` are not as last seen."""
        seen = self._contents(slots)
        while True:
            self.refresh()
            if self._contents(slots) != seen:
                raise Refused("That slot has changed in another window, so nothing was done.")
            result = operation(self.menu)
            if self._document.keep(self.menu.to_data()):
                return result

    def _contents(self, slots: tuple[int, ...]) -> list[object]:
        return [bigmon and bigmon.to_data() for bigmon in (self.menu.slots[at] for at in slots)]

    def _merge(self, base: Any, mine: Any, theirs: Any) -> object:
        """Where both windows have changed a slot, this one's Bigmon moves to a free one."""
        slots, moving = list(theirs["slots"]), []
        before = base["slots"] if base else [None] * len(slots)
        for slot, (was, now) in enumerate(zip(before, mine["slots"], strict=True)):
            if now != was and slots[slot] in (was, None):
                slots[slot] = now
            elif now not in (was, None, slots[slot]):
                moving.append(now)
        for bigmon in moving:
            if None in slots:
                slots[slots.index(None)] = bigmon
            else:
                summary = Bigmon.from_data(bigmon).summary()
                lost = f"Lost, as another window filled the roster meanwhile: {summary}."
                self._store.database.alerts.append(lost)
        return mine | {"slots": slots}

    def _salvage(self, data: Any, refusal: Refused) -> None:
        """One Bigmon that cannot be read does not take the others with it."""
        self.menu = FightMenu(self.menu.dice)
        for slot in range(len(self.menu.slots)):
            with suppress(Refused), checking_data():
                self.menu.slots[slot] = Bigmon.from_data(data["slots"][slot])
        self._document.keep_a_copy()
        self._document.keep(self.menu.to_data())
        self._store.database.alerts.append(
            f"Some of the roster could not be read: {str(refusal).rstrip('.')}. "
            "The rest is here, and the store keeps a copy of it as it was."
        )
