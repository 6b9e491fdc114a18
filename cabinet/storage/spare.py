"""The spare copy of the store, and the list of ended games that keeps it from reviving one."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from cabinet.storage.connection import beside, check_whole, connect, copy_pages

_DAY_SECONDS = 24 * 60 * 60


class Spare:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "arcade-spare.db"
        # Outside the store, as it is needed when the store is past reading.
        self._ended = folder / "arcade-ended.txt"

    @property
    def made_at(self) -> float | None:
        try:
            return self.path.stat().st_mtime
        except OSError:
            return None

    @property
    def is_due(self) -> bool:
        return (made_at := self.made_at) is None or abs(time.time() - made_at) >= _DAY_SECONDS

    def make(self, store: sqlite3.Connection) -> None:
        """The old copy stays unless the new one is whole."""
        new = self.path.with_name(f".spare-{os.getpid()}")
        try:
            with closing(connect(new, "mode=rwc")) as copy:
                copy.execute("PRAGMA fullfsync = ON")
                copy.execute("PRAGMA journal_mode = MEMORY")
                copy_pages(store, copy)
                check_whole(copy)
            new.replace(self.path)
        finally:
            for ending in ("", "-wal", "-shm"):
                beside(new, ending).unlink(missing_ok=True)

    def note_ending(self, save_id: int) -> None:
        """Before the ending is committed, which may yet fail: a row that is still there stands."""
        with self._ended.open("ab") as file:
            file.write(_line(save_id))

    def endings_noted(self, save_id: int) -> int:
        try:
            return self._ended.read_bytes().count(_line(save_id))
        except FileNotFoundError:
            return 0


def _line(save_id: int) -> bytes:
    return b"[%d]\n" % save_id  # In brackets, so that half a line is no other game's.
