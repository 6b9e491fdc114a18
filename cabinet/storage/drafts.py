"""Safety copies of work in progress. Each window has its own, so none can discard another's."""

import hashlib
import os
import sqlite3
from contextlib import suppress
from typing import Any

from cabinet.storage.connection import code_of, connect
from cabinet.storage.store import Store


class SafetyCopy:
    """Its window holds a lock on an empty file, which the system frees if that window is killed."""

    def __init__(self, store: Store, name: str) -> None:
        self._document = store.document(name)
        digest = hashlib.sha256(name.encode()).hexdigest()[:16]
        self._lock_path = store.folder / f".draft-{digest}"
        self._lock: sqlite3.Connection | None = None
        self._is_stored = False

    @classmethod
    def new(cls, store: Store, subject: str) -> "SafetyCopy":
        return cls(store, f"{subject}\n{os.urandom(8).hex()}")

    @classmethod
    def all_of(cls, store: Store, subject: str) -> list["SafetyCopy"]:
        """The latest first."""
        rows = store.database.read("SELECT name FROM documents ORDER BY revision DESC")
        names = (str(name) for (name,) in rows)
        return [cls(store, name) for name in names if name.partition("\n")[0] == subject]

    def is_in_use(self) -> bool:
        """Whether it belongs to a window that is still open."""
        is_free = self._claim()
        self._release()
        return not is_free

    def load(self) -> Any:
        self._is_stored = True
        return self._document.load()

    def keep(self, data: object) -> None:
        self._claim()
        self._is_stored = True
        self._document.keep(data)

    def remove(self) -> None:
        if self._is_stored:
            self._is_stored = False
            self._document.keep(None)
        self._release()

    def _claim(self) -> bool:
        if self._lock is None:
            try:
                self._lock_path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = connect(self._lock_path, "mode=rwc")
                self._lock.execute("PRAGMA journal_mode = MEMORY")
                self._lock.execute("BEGIN EXCLUSIVE")
            except (sqlite3.Error, OSError) as error:
                self._unlock()
                return code_of(error) != sqlite3.SQLITE_BUSY
        return True

    def _release(self) -> None:
        if self._lock is not None:
            self._unlock()
            with suppress(OSError):
                self._lock_path.unlink()

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
