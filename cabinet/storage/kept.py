"""What a save and a document have in common."""

import json
import sqlite3
import time
from typing import Any

from cabinet.errors import checking_data
from cabinet.storage.schema import Row


class Outdated(Exception):
    """Another window has changed it since this one last read or wrote it."""


class Kept:
    """Something that the store keeps, as this window has it."""

    #: Its table, and its key there.
    place: tuple[str, object]
    #: That of its row, when this window last read or wrote it. A higher one is another window's.
    revision = 0
    #: It has a change that the player has gone on from, though it could not be written.
    overdue = False

    @property
    def label(self) -> str:
        """What the player knows it as."""
        raise NotImplementedError

    def write(self, connection: sqlite3.Connection) -> None:
        """Within a transaction, which may yet fail and be tried again. May raise `Outdated`."""
        raise NotImplementedError

    def on_written(self) -> None:
        """Called once that transaction is committed."""

    def rows(self) -> dict[str, Row]:
        """Its row in each table, for a repair to put back."""
        raise NotImplementedError


def as_revision(stored: object) -> int:
    """One that is damaged counts as the oldest."""
    return stored if isinstance(stored, int) and 0 <= stored < 2**62 else 1


def revision_after(latest: int) -> int:
    """By the clock, so that revisions go on rising after older rows have been restored."""
    return max(latest + 1, time.time_ns() // 1000)


encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def decode(text: str) -> Any:
    """Raises `Refused` if it is damaged."""
    with checking_data():
        if "\ufffd" in text:  # `encode` escapes it, so it stands for bytes that were no text.
            raise ValueError("bytes that are not text")
        return json.loads(text)
