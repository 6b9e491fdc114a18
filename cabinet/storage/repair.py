"""Rebuilds a damaged store from what can be read, this window's memory and the spare copy.

The store is never renamed, which is undefined while a window has it open. The new contents go
into the same file, in one transaction under SQLite's own lock, so every window sees them.
"""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from cabinet.files.atomic import write_new
from cabinet.storage import schema
from cabinet.storage.connection import UNREADABLE, beside, check_whole, connect, copy_pages
from cabinet.storage.folder import unused_path
from cabinet.storage.kept import Kept
from cabinet.storage.report import Finding, Report, Source
from cabinet.storage.salvage import (
    HEADER_BYTES,
    Remains,
    is_garbled,
    is_past_reading,
    mended_header,
    salvage,
)
from cabinet.storage.schema import Row
from cabinet.storage.spare import Spare

#: By table and key: a row that can stand in for one that is lost, and where it is from.
_StandIns = dict[str, dict[Any, tuple[Row, Source]]]


class _NeedsNone(Exception):
    """Another window has got here first, or a repair would gain nothing."""


def repair(path: Path, spare: Spare, held: Iterable[Kept], patience: float) -> Report | None:
    """None if it needs none. The caller must have closed its own connection."""
    path.touch()
    with (
        suppress(_NeedsNone),
        TemporaryDirectory(prefix=".repair-", dir=path.parent) as scratch,
        # Closed after the connections, as closing it drops all of this process's locks on it.
        path.open("r+b", buffering=0) as file,
    ):
        return _Repair(path, file, Path(scratch), spare, held).run(patience)
    return None


class _Repair:
    def __init__(
        self, path: Path, file: BinaryIO, scratch: Path, spare: Spare, held: Iterable[Kept]
    ) -> None:
        self._path, self._file, self._scratch = path, file, scratch
        self._spare, self._held = spare, held
        self._header = file.read(HEADER_BYTES)
        self._blank_header = _blank_header(scratch / "blank.db")
        self._has_bad_header = self._mended(self._header) != self._header
        self._report = Report(spare.made_at)

    def run(self, patience: float) -> Report:
        if self._has_bad_header:
            self._file.seek(0)  # Without a header, SQLite would not even lock it.
            self._file.write(self._mended(self._header))
        with (
            closing(connect(self._scratch / "new.db", "mode=rwc")) as new,
            closing(connect(self._path, "mode=rw", patience)) as store,
            ExitStack() as undo,
        ):
            new.execute("PRAGMA synchronous = OFF")
            schema.migrate(new)
            store.execute("PRAGMA writable_schema = ON")
            copy_pages(new, store, once_locked=lambda: self._fill(new, undo))
            undo.pop_all()
        return self._report

    def _mended(self, content: bytes) -> bytes:
        return mended_header(content[:HEADER_BYTES], self._blank_header) + content[HEADER_BYTES:]

    def _fill(self, new: sqlite3.Connection, undo: ExitStack) -> None:
        """No other window can write from here on, so nothing that it saves is missed."""
        self._file.seek(0)
        content, journal = self._file.read(), _bytes_of(beside(self._path, "-wal"))
        found = salvage(content, journal, self._scratch / "damaged.db")
        self._make_good(found, self._stand_ins())
        gains = self._has_bad_header or any(each.source for each in self._report.findings)
        if not gains and self._is_whole():
            raise _NeedsNone
        with new:
            new.execute("BEGIN")
            for table, remains in found.items():
                for row in remains.rows.values():
                    schema.put(new, table, row)
        if self._has_bad_header:
            content = self._header + content[HEADER_BYTES:]
        if self._header:
            self._keep_aside(content, journal, undo)

    def _is_whole(self) -> bool:
        with suppress(*UNREADABLE), closing(connect(self._path, "mode=rw")) as store:
            check_whole(store)
            return True
        return False

    def _keep_aside(self, content: bytes, journal: bytes, undo: ExitStack) -> None:
        name = f"arcade-damaged-{time.strftime('%Y-%m-%d')}"
        aside = self._report.aside = unused_path(self._path.parent, name, ".db")
        for path, data in ((aside, content), (beside(aside, "-wal"), journal)):
            if data:
                write_new(path, data)
                undo.callback(path.unlink)  # Or each try on a full disk would leave another.

    def _stand_ins(self) -> _StandIns:
        spare = salvage(self._mended(_bytes_of(self._spare.path)), b"", self._scratch / "spare.db")
        if is_past_reading(spare):
            self._report.spare_made_at = None
        stand_ins: _StandIns = {
            table: {key: (row, Source.SPARE) for key, row in remains.rows.items()}
            for table, remains in spare.items()
        }
        for kept in self._held:
            key = kept.place[1]
            for table, row in kept.rows().items():
                other = stand_ins[table].get(key, (row,))[0]
                if row.get("revision", 0) >= other.get("revision", 0) and not is_garbled(row):
                    stand_ins[table][key] = (row, Source.WINDOW)
        return stand_ins

    def _make_good(self, found: dict[str, Remains], stand_ins: _StandIns) -> None:
        """Adds stand-ins for the rows that are lost, and notes what became of each."""
        report, saves, setups = self._report, found["saves"], found["setups"]
        report.past_reading = is_past_reading(found)
        saves.missing.update(setups.rows.keys() - saves.rows.keys())
        findings = {}
        for table, remains in found.items():
            untraced = set() if remains.counted else stand_ins[table].keys() - remains.rows.keys()
            if table in ("saves", *schema.PARTS_OF_A_SAVE):
                untraced = {key for key in untraced if not self._spare.endings_noted(key)}
            for key in remains.missing | untraced:
                row, source = stand_ins[table].get(key, (None, None))
                findings[table, key] = Finding(table, key, row, source)
                if row:
                    remains.rows[key] = row
            if not remains.counted:
                report.uncounted.append(table)
        # A save and its setup are of no use without each other.
        for key in saves.rows.keys() - setups.rows.keys():
            findings["saves", key] = Finding("saves", key, saves.rows.pop(key), None)
        for table in schema.PARTS_OF_A_SAVE:
            for key in (found[table].rows.keys() | found[table].missing) - saves.rows.keys():
                found[table].rows.pop(key, None)
                findings.pop((table, key), None)
        report.findings = list(findings.values())


def _blank_header(path: Path) -> bytes:
    with closing(connect(path, "mode=rwc")) as blank:
        blank.execute("PRAGMA synchronous = OFF")
        blank.execute("PRAGMA journal_mode = WAL")
        schema.migrate(blank)
    return path.read_bytes()[:HEADER_BYTES]


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
