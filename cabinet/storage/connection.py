"""Opening an SQLite file, and telling its failures apart."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from cabinet.language import tr
from cabinet.storage import schema

#: SQLite passes on a damaged schema's bytes in its messages, and believes a damaged row's size.
UNREADABLE = (sqlite3.Error, UnicodeError, MemoryError)
#: A version past this is a damaged one.
_LAST_VERSION = 999


class TooNew(Exception):
    """The store is from a later version of the arcade."""


class Damaged(sqlite3.DatabaseError):
    """Damage that SQLite itself does not mind."""


FAILURES = (*UNREADABLE, OSError, TooNew)


def connect(path: Path, mode: str, patience: float = 0) -> sqlite3.Connection:
    """`mode` is the query of an SQLite URI, and `patience` the seconds to wait for a lock."""
    # An empty authority, so that a Windows network path is not taken for a host's name.
    address = path.absolute().as_uri().removeprefix("file://")
    address = f"file://{'' if address.startswith('/') else '//'}{address}?{mode}"
    connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def known_version(connection: sqlite3.Connection) -> int:
    """Raises `TooNew` or `Damaged` for any other."""
    version = schema.version_of(connection)
    if not 0 <= version <= _LAST_VERSION:
        raise Damaged
    if version > len(schema.MIGRATIONS):
        raise TooNew
    return version


def check_whole(connection: sqlite3.Connection) -> None:
    """Reads every page, and raises if anything is amiss."""
    if not ((version := known_version(connection)) and schema.has_tables_of(connection, version)):
        raise Damaged
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged


def copy_pages(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    once_locked: Callable[[], object] | None = None,
) -> None:
    """SQLite's backup, which replaces all of `target` in one transaction.

    `once_locked` is called when that has begun. What it writes to `source` is copied too.
    """
    waiting = [once_locked] if once_locked else []

    def after_step(status: int, _left: int, _pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever.
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error
        if waiting:
            waiting.pop()()

    source.backup(target, pages=1 if once_locked else -1, progress=after_step)


def beside(path: Path, ending: str) -> Path:
    """SQLite keeps a journal in `-wal`, and its index in `-shm`."""
    return path.with_name(path.name + ending)


def code_of(error: Exception) -> int:
    """SQLite's primary result code, without its extension."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def may_be_damage(error: Exception, path: Path) -> bool:
    """Whether it is worth looking at the file. Never for a lock or a full disk."""
    if code_of(error) == sqlite3.SQLITE_READONLY:  # One byte of the header says so too.
        return _read_only(path) is None
    outside = (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
    )
    return isinstance(error, UNREADABLE) and code_of(error) not in outside


def cause_of(error: Exception, path: Path) -> str:
    """In the player's words."""
    if isinstance(error, TooNew):
        return tr("the saves are from a newer version of the arcade, and are left untouched")
    match code_of(error):
        case sqlite3.SQLITE_FULL:
            return tr("the disk is full")
        case sqlite3.SQLITE_IOERR:
            return tr("the disk is full or failing")
        case sqlite3.SQLITE_BUSY:
            return tr("another program has locked the file")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            if (culprit := _read_only(path)) and culprit != path.parent:
                return tr("{name} is read-only", name=culprit.name)
            return tr("the folder cannot be written to")
    if isinstance(error, OSError):
        name = f" ({Path(error.filename).name})" if error.filename else ""
        return f"{error.strerror or error}{name}"
    return tr("the file is damaged") if may_be_damage(error, path) else str(error)


def _read_only(path: Path) -> Path | None:
    for each in (path.parent, path, beside(path, "-wal"), beside(path, "-shm")):
        if os.access(each, os.F_OK) and not os.access(each, os.W_OK):
            return each
    return None
