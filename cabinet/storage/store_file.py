"""One window's connection to the store, which is always to the file that now has its name."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cabinet.files.paths import exists
from cabinet.storage import schema
from cabinet.storage.connection import Damaged, beside, code_of, connect, known_version
from cabinet.storage.spare import Spare


class StoreFile:
    def __init__(self, path: Path, spare: Spare, on_moved: Callable[[], object]) -> None:
        self._path, self._spare, self._on_moved = path, spare, on_moved
        self._connection: sqlite3.Connection | None = None
        self._identity: object = None

    def has_never_been(self) -> bool:
        return not (self._connection or exists(self._path) or self._has_vanished())

    def opened(self, patience: float) -> sqlite3.Connection:
        """Creates or migrates it if need be. A new connection waits `patience` for each lock."""
        if self._connection is not None and _identity(self._path) != self._identity:
            self.close()  # SQLite writes nothing as it closes a file that has moved.
            self._on_moved()
        if self._connection is None:
            if self._has_vanished():
                raise Damaged
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._make_journal_writable()
            connection = connect(self._path, "mode=rwc", patience)
            try:
                self._identity = _identity(self._path)
                self._prepare(connection, patience)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def read_only(self, query: str, values: tuple[object, ...]) -> list[Any]:
        """A store that cannot be written to may still be read."""
        # An immutable file needs no journal, but would be read as it was before the journal began.
        mode = "mode=ro" if _size(beside(self._path, "-wal")) else "immutable=1"
        with closing(connect(self._path, mode)) as connection:
            known_version(connection)
            return connection.execute(query, values).fetchall()

    def close(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _has_vanished(self) -> bool:
        """Missing or empty, with signs that it was not always. SQLite would delete the journal."""
        has_been = _size(beside(self._path, "-wal")) or exists(self._spare.path)
        return bool(has_been) and not _size(self._path)

    def _make_journal_writable(self) -> None:
        """Reading a read-only store leaves journal files as read-only as it was."""
        for each in (beside(self._path, "-wal"), beside(self._path, "-shm")):
            if exists(each) and not os.access(each, os.W_OK) and os.access(self._path, os.W_OK):
                with suppress(OSError):
                    each.chmod(self._path.stat().st_mode)

    def _prepare(self, connection: sqlite3.Connection, patience: float) -> None:
        version, deadline = known_version(connection), time.monotonic() + patience
        if not schema.has_tables_of(connection, version):
            raise Damaged
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # SQLite does not wait for this lock, which two copies want on their first start.
                if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, fsync does not flush.
        connection.execute("PRAGMA wal_autocheckpoint = 128")  # Pages: half a megabyte of journal.
        if version < len(schema.MIGRATIONS):
            if version:
                self._spare.make(connection)
            schema.migrate(connection)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
