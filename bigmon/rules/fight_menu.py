"""The roster, and the six things that the menu does with it."""

from typing import Any

from bigmon.rules.duel import Duel
from bigmon.rules.events import Event
from bigmon.rules.monster import Bigmon
from cabinet.dice import Dice
from cabinet.errors import Refused, checking_data
from cabinet.plaindata import from_data

SLOTS = 10


class FightMenu:
    """Ten slots, numbered 0 to 9. What cannot be done raises `Refused`, and changes nothing."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.slots: list[Bigmon | None] = [None] * SLOTS

    def create(self, bigmon: Bigmon | None = None) -> int:
        """Puts `bigmon`, or else a random one, in the first free slot, and returns the slot."""
        slot = self.free_slot()
        if bigmon is not None and bigmon in self.slots:
            raise Refused(f"{bigmon.name} is in the roster already.")
        self.slots[slot] = bigmon or Bigmon.random(self.dice)
        return slot

    def list_all(self) -> list[tuple[int, Bigmon]]:
        return [(slot, bigmon) for slot, bigmon in enumerate(self.slots) if bigmon]

    def delete(self, slot: int) -> Bigmon:
        bigmon = self.in_slot(slot)
        self.slots[slot] = None
        return bigmon

    def heal(self, slot: int) -> Bigmon:
        bigmon = self.in_slot(slot)
        bigmon.heal()
        return bigmon

    def delete_dead(self) -> list[Bigmon]:
        return [self.delete(slot) for slot, bigmon in self.list_all() if bigmon.is_dead]

    def fight(self, first_slot: int, second_slot: int) -> list[Event]:
        """Fights to the end at once; the events let it be shown at any pace."""
        fighters = self.fighter(first_slot), self.fighter(second_slot)
        if first_slot == second_slot:
            raise Refused("A Bigmon cannot fight itself.")
        return list(Duel(fighters, self.dice).play())

    def free_slot(self) -> int:
        if None not in self.slots:
            raise Refused(f"The roster is full: all {SLOTS} slots are taken. Delete one first.")
        return self.slots.index(None)

    def in_slot(self, slot: int) -> Bigmon:
        if not 0 <= slot < SLOTS:
            raise Refused(f"There is no slot {slot}: they are numbered 0 to {SLOTS - 1}.")
        if (bigmon := self.slots[slot]) is None:
            raise Refused(f"Slot {slot} is empty.")
        return bigmon

    def fighter(self, slot: int) -> Bigmon:
        bigmon = self.in_slot(slot)
        if bigmon.is_dead:
            raise Refused(f"{bigmon.name} is dead, and cannot fight until healed.")
        return bigmon

    def to_data(self) -> dict[str, Any]:
        return {"dice": self.dice.state, "slots": [each and each.to_data() for each in self.slots]}

    @classmethod
    def from_data(cls, data: Any) -> "FightMenu":
        with checking_data():
            menu = cls(Dice(from_data(int, data["dice"])))
            for slot, each in zip(range(SLOTS), data["slots"], strict=True):
                menu.slots[slot] = None if each is None else Bigmon.from_data(each)
        return menu
