"""Reading and writing the store: no failure stops a game, or makes it forget a change."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

from cabinet.language import tr
from cabinet.storage import schema
from cabinet.storage.connection import (
    FAILURES,
    cause_of,
    code_of,
    may_be_damage,
)
from cabinet.storage.kept import Kept, Outdated, as_revision
from cabinet.storage.spare import Spare
from cabinet.storage.store_file import StoreFile

if TYPE_CHECKING:
    from cabinet.storage.report import Report

T = TypeVar("T")

FILE_NAME = "arcade.db"
_PATIENCE_SECONDS = 1.5


class Database:
    def __init__(self, folder: Path) -> None:
        self.path, self.spare = folder / FILE_NAME, Spare(folder)
        #: What could not be written, by its place, the oldest first.
        self.unsaved: dict[object, Kept] = {}
        #: All that this window has in memory, which a repair can put back.
        self.held: WeakSet[Kept] = WeakSet()
        #: Why saving fails, while it does.
        self.failure = ""
        #: Why the latest read failed, if it did.
        self.unreadable = ""
        #: What the player has yet to be told, in passing.
        self.notices: list[str] = []
        #: And what the player must not miss: damage, and losses.
        self.alerts: list[str] = []
        # Put into words only when told: the language may be a setting that is being read.
        self._repairs: list[Report] = []
        self._file = StoreFile(self.path, self.spare, self._tell_of_move)
        self._written: WeakSet[Kept] = WeakSet()
        self._is_leaving = False

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows; none if they cannot be had."""
        self.unreadable = ""
        if self._file.has_never_been():
            return []
        try:
            return self._attempt(lambda connection: connection.execute(query, values).fetchall())
        except FAILURES as error:
            self._fail(error)
            if code_of(error) != sqlite3.SQLITE_BUSY:
                with suppress(*FAILURES):
                    return self._file.read_only(query, values)
            self.unreadable = self.failure
        return []

    def write(self, kept: Kept) -> bool:
        """Writes it, now or when that next works. False if another window has changed it."""
        self.unsaved.pop(kept.place, None)
        self.unsaved[kept.place] = kept
        return kept not in self.flush()

    def flush(self) -> list[Kept]:
        """Writes all that is unsaved, if it can. Returns what other windows have outdated."""
        outdated = []
        for kept in list(self.unsaved.values()):
            try:
                self._attempt(partial(_transaction, kept.write))
            except Outdated:
                outdated.append(kept)
            except FAILURES as error:
                self._fail(error)
                if code_of(error) == sqlite3.SQLITE_BUSY:
                    break
                continue  # A full disk may have room for the next.
            self._settle(kept, written=kept not in outdated)
        for kept in self.unsaved.values():
            kept.overdue = True
        if self.failure and not self.unsaved and self._is_writable():
            self.failure = ""
            self.notices.append(tr("Saving works again."))
            self.disconnect()  # To reopen with its full patience.
        return outdated

    def take_stock(self) -> None:
        """Counts as unsaved what this window has written, if a repair elsewhere has lost it."""
        for kept in sorted(self._written, key=lambda each: each.revision, reverse=True):
            table, key = kept.place
            if kept.place not in self.unsaved and (row := kept.rows().get(table)):
                found = self.read(f"SELECT revision FROM {table} WHERE {next(iter(row))} = ?", key)
                stored = as_revision(found[0][0]) if found else 0
                if stored < kept.revision and not self.unreadable:
                    self.unsaved[kept.place] = kept

    def try_once_more(self) -> None:
        """For the way out: it waits for a lock again, and says what is still unsaved."""
        if self.unsaved:
            self._is_leaving = True
            self.disconnect()
            self.flush()
        if self.unsaved:
            things = "; ".join(kept.label for kept in self.unsaved.values())
            self.alerts.append(
                tr("Still not saved ({cause}): {things}.", cause=self.failure, things=things)
            )

    def mend(self) -> bool:
        """For data that makes no sense: repairs the store if that would help. Whether it did."""
        with suppress(*FAILURES):
            return self._repair()
        return False

    def renew_spare(self) -> None:
        """It reads the whole store, and so also meets any damage that play has not."""
        from cabinet.storage.salvage import all_rows, is_garbled

        def has_garbled_rows(connection: sqlite3.Connection) -> bool:
            tables = schema.tables(len(schema.MIGRATIONS))
            return any(is_garbled(row) for each in tables for row in all_rows(connection, each))

        with suppress(*FAILURES):
            if self._attempt(has_garbled_rows):
                self._repair()  # While the old spare copy still has them whole.
            self._attempt(self.spare.make)

    def take_alerts(self) -> list[str]:
        alerts = [*(text for each in self._repairs for text in each.paragraphs()), *self.alerts]
        self.alerts, self._repairs = [], []
        return alerts

    def take_news(self) -> list[str]:
        """All that the player has yet to be told."""
        notices, self.notices = self.notices, []
        return [*notices, *self.take_alerts()]

    def disconnect(self) -> None:
        self._file.close()

    def _settle(self, kept: Kept, *, written: bool) -> None:
        del self.unsaved[kept.place]
        if written:
            kept.on_written()
            self._written.add(kept)
        else:
            self._written.discard(kept)
        if kept.overdue and not written:
            self.alerts.append(
                tr(
                    "Lost, as another window went on from an older save meanwhile: {thing}.",
                    thing=kept.label,
                )
            )
        kept.overdue = False

    def _is_writable(self) -> bool:
        try:
            self._attempt(partial(_transaction, lambda _: None))
        except FAILURES as error:
            self._fail(error)
            return False
        return True

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._file.opened(self._patience))
        except FAILURES as error:
            if not may_be_damage(error, self.path):
                raise
        self._repair()
        return work(self._file.opened(self._patience))

    def _repair(self) -> bool:
        from cabinet.storage.repair import repair  # Seldom needed, and slow to import.

        self.disconnect()
        if report := repair(self.path, self.spare, list(self.held), self._patience):
            self._repairs.append(report)
        return report is not None

    @property
    def _patience(self) -> float:
        """How long to wait for a lock: once it has been in vain, keys must not wait again."""
        return 0.01 if self.failure and not self._is_leaving else _PATIENCE_SECONDS

    def _tell_of_move(self) -> None:
        self.alerts.append(
            tr(
                "The file of saved games was moved, replaced or deleted during play. What it "
                "held has gone with it. Saving goes on in {path}",
                path=self.path,
            )
        )

    def _fail(self, error: Exception) -> None:
        self.disconnect()  # The next try starts afresh, in case the cause has gone.
        cause = cause_of(error, self.path)
        if not self.failure:
            message = tr(
                "Your game is not being saved: {cause}. You can play on. The file is {path}",
                cause=cause,
                path=self.path,
            )
            self.notices.append(message)
        self.failure = cause


def _transaction(
    work: Callable[[sqlite3.Connection], None], connection: sqlite3.Connection
) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        work(connection)
