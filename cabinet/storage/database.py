"""The SQLite file, and all that can go wrong with it. No failure here stops a game."""

import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from cabinet.files.paths import exists
from cabinet.language import tr
from cabinet.storage import schema
from cabinet.storage.folder import unused_path

T = TypeVar("T")

FILE_NAME = "arcade.db"
_PATIENCE_SECONDS = 3.0
_FAILURES = (sqlite3.Error, OSError, UnicodeError)


class NotSaved(Exception):
    """The write did not happen, and the player has been given the reason."""


class _TooNew(Exception):
    """The store is from a later version of the arcade."""


def encode(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        #: The latest write failed.
        self.failing = False
        #: Rises when a damaged file is set aside, and takes all its rows with it.
        self.generation = 0
        #: What the player has yet to be told.
        self.notices: list[str] = []
        self._connection: sqlite3.Connection | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows; none if they cannot be had."""
        if self._connection is None and not exists(self.path):
            return []
        try:
            return self._attempt(lambda connection: connection.execute(query, values).fetchall())
        except _TooNew as error:
            self._fail(error)
        except _FAILURES as error:
            # A store that cannot be written to may still be read; as immutable, with no journal.
            for mode in ("mode=ro", "immutable=1"):
                with suppress(_TooNew, *_FAILURES), closing(self._connect(mode)) as connection:
                    return connection.execute(query, values).fetchall()
            self._fail(error)
        return []

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Does `work` in one transaction, or raises `NotSaved`."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        try:
            result = self._attempt(transaction)
        except (_TooNew, *_FAILURES) as error:
            self._fail(error)
            self.close()  # The next write starts afresh, in case the cause has gone.
            raise NotSaved from error
        if self.failing:
            self.failing = False
            self.notices.append(tr("Saving works again."))
            self.close()  # To reopen with its full patience.
        return result

    def close(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._opened())
        except sqlite3.DatabaseError as error:
            if _code(error) not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
        self._set_aside()
        return work(self._opened())

    def _opened(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = self._connect("mode=rwc")
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    @property
    def _patience(self) -> float:
        """How long to wait for a lock: once it has been in vain, keys must not wait again."""
        return 0.01 if self.failing else _PATIENCE_SECONDS

    def _connect(self, mode: str) -> sqlite3.Connection:
        # An empty authority, so that a Windows network path is not taken for a host's name.
        address = self.path.absolute().as_uri().removeprefix("file://")
        address = f"file://{'' if address.startswith('/') else '//'}{address}?{mode}"
        connection = sqlite3.connect(
            address, timeout=self._patience, isolation_level=None, uri=True
        )
        connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            if schema.version_of(connection) > len(schema.MIGRATIONS):
                raise _TooNew
        except BaseException:
            connection.close()
            raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        deadline = time.monotonic() + self._patience
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # SQLite does not wait for this lock, which two copies want on their first start.
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 128")  # Pages: half a megabyte of journal.
        if schema.version_of(connection) < len(schema.MIGRATIONS):
            schema.migrate(connection)

    def _set_aside(self) -> None:
        self.close()
        aside = unused_path(self.path.parent, f"arcade-damaged-{time.strftime('%Y-%m-%d')}", ".db")
        for ending in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
        self.generation += 1
        message = tr(
            "The saved games were damaged, so a new file has been started. "
            "The old one is set aside as {path}",
            path=aside,
        )
        self.notices.append(message)

    def _fail(self, error: Exception) -> None:
        if not self.failing:
            self.failing = True
            message = tr(
                "Your game is not being saved: {cause}. You can play on. The file is {path}",
                cause=_cause(error),
                path=self.path,
            )
            self.notices.append(message)


def _code(error: Exception) -> int:
    """SQLite's primary result code, without its extension."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _cause(error: Exception) -> str:
    if isinstance(error, _TooNew):
        return tr("the saves are from a newer version of the arcade, and are left untouched")
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return tr("the disk is full")
        case sqlite3.SQLITE_IOERR:
            return tr("the disk is full or failing")
        case sqlite3.SQLITE_BUSY:
            return tr("another program has locked the file")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return tr("the folder cannot be written to")
    return str(getattr(error, "strerror", None) or error)
