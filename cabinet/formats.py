"""Stored data has the number of its format, and is brought up to date a step at a time."""

from collections.abc import Callable
from typing import Any, TypeAlias

from cabinet.errors import Refused, checking_data

Data: TypeAlias = dict[str, Any]


class FromNewerRelease(Refused):
    def __init__(self) -> None:
        super().__init__("it is from a newer release of the arcade")


class Format:
    def __init__(self, *upgrades: Callable[[Data], Data]) -> None:
        """The first upgrade turns format 1 into 2, and so on. None may change what it is given.

        One that has been released stays as it is, and takes nothing from today's tables.
        """
        self._upgrades = upgrades
        self.number = len(upgrades) + 1

    def stamped(self, data: Data) -> Data:
        return {"format": self.number, **data}

    def upgraded(self, stored: Any) -> Data:
        """In today's format, without the stamp. Data that has none is in format 1."""
        with checking_data():
            data = {**stored}
            number = data.pop("format", 1)
            if type(number) is not int or number < 1:
                raise ValueError("its format is unknown")
            if number > self.number:
                raise FromNewerRelease
            for upgrade in self._upgrades[number - 1 :]:
                data = upgrade(data)
            return data
