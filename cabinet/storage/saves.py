"""Unfinished games."""

import os
import sqlite3
import time
from typing import Any

from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.storage.database import Database
from cabinet.storage.kept import Kept, Outdated, as_revision, decode, encode, revision_after
from cabinet.storage.schema import PARTS_OF_A_SAVE, Row, put
from cabinet.storage.scores import Score, add_score


class Overtaken(Refused):
    """Another copy of the arcade has played, finished or abandoned this game."""

    def __init__(self, save: "Save") -> None:
        super().__init__(
            tr(
                "This game has moved on in another window, so that move was not made. "
                "Continue picks it up from there, unless it has ended."
            )
        )
        self.save = save


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database

    def new(self, game: str, setup: object = None) -> "Save":
        """A save that is stored at its first `keep`. `setup` is what never changes in it."""
        # At random, so that it is no other game's even in a store that is restored or replaced.
        row_id = int.from_bytes(os.urandom(8)) >> 2
        return Save(self.database, game, row_id, setup=encode(setup))

    def unfinished(self, game: str | None = None, how_many: int = 500) -> list["Save"]:
        """Of one game or of all, the latest first. Those that are unsaved can be continued too."""
        unsaved = [each for each in self.database.unsaved.values() if isinstance(each, Save)]
        rows = self.database.read(
            "SELECT id, game, summary, played_at FROM saves WHERE game = coalesce(?, game)"
            " ORDER BY revision DESC LIMIT ?",
            game,
            how_many + len(unsaved),
        )
        saves = [save for save in reversed(unsaved) if game in (None, save.game)]
        for row_id, its_game, summary, played_at in rows:
            if all(save.row_id != row_id for save in unsaved):
                saves.append(Save(self.database, str(its_game), row_id, summary=str(summary)))
                saves[-1].played_at = played_at if isinstance(played_at, float) else 0.0
        return [save for save in saves if not save.ended][:how_many]


class Save(Kept):
    """One game's place in the store."""

    def __init__(
        self, database: Database, game: str, row_id: int, *, summary: str = "", setup: str = ""
    ) -> None:
        self.game, self.row_id, self.summary = game, row_id, summary
        self.place = ("saves", row_id)
        self.played_at = 0.0
        self.ended = False
        self._database = database
        self._setup, self._state, self._journal = setup, "", ""
        self._has_new_journal = False
        self._score: Score | None = None
        self._rank: int | None = None
        self._own_endings = 0
        database.held.add(self)

    @property
    def label(self) -> str:
        if self._score:
            return tr("the end of {game}", game=self.summary or self.game)
        return tr("abandoning {game}", game=self.summary) if self.ended else self.summary

    def load(self) -> tuple[Any, Any]:
        """Its setup and its state. Raises `Refused` if they cannot be read."""
        if not self.overdue:
            self._read()
        try:
            return decode(self._setup), decode(self._state)
        except Refused:
            if not self._database.mend():
                raise
        self._read()
        return decode(self._setup), decode(self._state)

    def journal(self) -> Any:
        """As it was when the save was loaded. Raises `Refused` if it has none that can be read."""
        return decode(self._journal)

    def set_journal(self, journal: object) -> None:
        """It is stored with the next state, in the same step."""
        self._journal, self._has_new_journal = encode(journal), True

    def keep(self, summary: str, state: object) -> None:
        """Stores the state as it is now. Raises `Overtaken` rather than overwrite another's."""
        self.summary, self._state, self.played_at = summary, encode(state), time.time()
        self._store()

    def finish(self, score: Score) -> int | None:
        """Swaps the save for a score, in one step. Returns the rank, if it could be stored."""
        self.ended, self._score = True, score._replace(finished_at=time.time())
        self._store()
        return None if self.overdue else self._rank

    def abandon(self) -> None:
        self.ended = True
        self._store()

    def write(self, connection: sqlite3.Connection) -> None:
        query = "SELECT revision FROM saves WHERE id = ?"
        stored = connection.execute(query, (self.row_id,)).fetchone()
        if self.ended and not self._score:
            self._delete(connection)
        elif self._is_outdated(stored):
            raise Outdated
        elif not self._score:
            self._write_rows(connection, stored)
        elif not (self._own_endings and self._is_scored(connection, self._score)):
            self._delete(connection)
            self._rank = add_score(connection, self.game, self._score)

    def on_written(self) -> None:
        self._has_new_journal = False
        if self.ended:
            self._state = ""

    def rows(self) -> dict[str, Row]:
        if not (self.revision and self._state):
            return {}
        save = {"id": self.row_id, "game": self.game, "revision": self.revision}
        save |= {"played_at": self.played_at, "summary": self.summary, "state": self._state}
        rows: dict[str, Row] = {"saves": save, "setups": {"save": self.row_id, "data": self._setup}}
        if self._journal:
            rows["journals"] = {"save": self.row_id, "data": self._journal}
        return rows

    def _read(self) -> None:
        query = (
            "SELECT revision, summary, setups.data, state, coalesce(journals.data, '') FROM saves"
            " JOIN setups ON setups.save = id LEFT JOIN journals ON journals.save = id WHERE id = ?"
        )
        if not (rows := self._database.read(query, self.row_id)):
            raise Refused(
                self._database.unreadable
                or tr("it has ended in another window, or a part of it is missing")
            )
        revision, summary, self._setup, self._state, self._journal = rows[0]
        self.revision, self.summary = as_revision(revision), str(summary)

    def _store(self) -> None:
        if not self._database.write(self):
            self._database.held.discard(self)
            raise Overtaken(self)

    def _is_outdated(self, stored: tuple[Any] | None) -> bool:
        """A row that is older than this, or gone with no ending, has been lost to damage."""
        if stored is None:
            if not self.revision:  # A new game, which no other window can have ended.
                return False
            return self._database.spare.endings_noted(self.row_id) > self._own_endings
        return as_revision(stored[0]) > self.revision

    def _write_rows(self, connection: sqlite3.Connection, stored: tuple[Any] | None) -> None:
        is_as_left = stored == (self.revision,)
        latest = connection.execute("SELECT coalesce(max(revision), 0) FROM saves").fetchone()[0]
        self.revision = revision_after(as_revision(latest))
        if not is_as_left:  # It is new, or a repair has lost it or put an older one back.
            for table, row in self.rows().items():
                put(connection, table, row)
            return
        connection.execute(
            "UPDATE saves SET revision = ?, played_at = ?, summary = ?, state = ? WHERE id = ?",
            (self.revision, self.played_at, self.summary, self._state, self.row_id),
        )
        if self._has_new_journal:
            put(connection, "journals", self.rows()["journals"])

    def _delete(self, connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM saves WHERE id = ?", (self.row_id,))
        for table in PARTS_OF_A_SAVE:
            connection.execute(f"DELETE FROM {table} WHERE save = ?", (self.row_id,))
        self._database.spare.note_ending(self.row_id)
        self._own_endings += 1

    def _is_scored(self, connection: sqlite3.Connection, score: Score) -> bool:
        """A signal can come just after the commit, and then the way out writes it again."""
        query = "SELECT 1 FROM scores WHERE game = ? AND board = ? AND finished_at = ?"
        found = connection.execute(query, (self.game, score.table, score.finished_at)).fetchone()
        return found is not None
