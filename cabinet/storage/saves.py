"""Unfinished games."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cabinet.errors import Refused, checking_data
from cabinet.language import tr
from cabinet.storage.database import Database, NotSaved, encode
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
        #: Games whose latest write failed. They can be continued until the program ends.
        self.stranded: list[Save] = []

    def new(self, game: str, setup: object = None) -> "Save":
        """A save that is stored at its first `keep`. `setup` is what never changes in it."""
        return Save(self, game, setup=encode(setup))

    def unfinished(self, game: str | None = None, how_many: int = 500) -> list["Save"]:
        """Of one game or of all, the latest first."""
        rows = self.database.read(
            "SELECT id, game, summary, played_at FROM saves WHERE game = coalesce(?, game)"
            " ORDER BY revision DESC LIMIT ?",
            game,
            how_many,
        )
        saves = [save for save in reversed(self.stranded) if game in (None, save.game)]
        for row_id, its_game, summary, played_at in rows:
            if all(save.row_id != row_id for save in self.stranded):
                saves.append(Save(self, str(its_game), row_id=row_id, summary=str(summary)))
                saves[-1].played_at = played_at if isinstance(played_at, float) else 0.0
        return [save for save in saves if not save.ended][:how_many]


class Save:
    """One game's place in the store."""

    def __init__(
        self, saves: Saves, game: str, *, row_id: int = 0, summary: str = "", setup: str = ""
    ) -> None:
        self.game, self.row_id, self.summary = game, row_id, summary
        self.played_at = 0.0
        self.ended = False
        self._saves, self._database = saves, saves.database
        self._setup, self._state = setup, ""
        self._revision, self._generation = 0, self._database.generation

    def load(self) -> tuple[Any, Any]:
        """Its setup and its state. Raises `Refused` if they cannot be read."""
        if self not in self._saves.stranded:
            query = "SELECT revision, data, state FROM saves JOIN setups ON save = id WHERE id = ?"
            if not (rows := self._database.read(query, self.row_id)):
                raise Refused(tr("it has ended in another window, or a part of it is missing"))
            self._revision, self._setup, self._state = rows[0]
        with checking_data():
            return json.loads(self._setup), json.loads(self._state)

    def keep(self, summary: str, state: object) -> None:
        """Stores the state as it is now. Raises `Overtaken` rather than overwrite another's."""
        self.summary, self._state, self.played_at = summary, encode(state), time.time()
        with self._unless_written():
            self.row_id, self._revision = self._database.write(self._write_row)
            self._generation = self._database.generation

    def finish(self, score: Score) -> int | None:
        """Swaps the save for a score, in one step. Returns the rank, if it could be stored."""

        def swap(connection: sqlite3.Connection) -> int:
            self._check_unchanged(connection)
            self._delete(connection)
            return add_score(connection, self.game, score)

        self.ended = True
        with self._unless_written():
            return self._database.write(swap)
        return None

    def abandon(self) -> None:
        self.ended = True
        with self._unless_written():
            self._database.write(self._delete)

    @contextmanager
    def _unless_written(self) -> Iterator[None]:
        """Leaves this among the stranded if the write within fails."""
        with suppress(ValueError):
            self._saves.stranded.remove(self)
        try:
            yield
        except NotSaved:
            self._saves.stranded.append(self)

    @property
    def _has_row(self) -> bool:
        return self.row_id != 0 and self._generation == self._database.generation

    def _check_unchanged(self, connection: sqlite3.Connection) -> None:
        query = "SELECT revision FROM saves WHERE id = ?"
        if self._has_row and connection.execute(query, (self.row_id,)).fetchone() != (
            self._revision,
        ):
            raise Overtaken(self)

    def _write_row(self, connection: sqlite3.Connection) -> tuple[int, int]:
        self._check_unchanged(connection)
        latest = "SELECT coalesce(max(revision), 0) + 1 FROM saves"
        revision = connection.execute(latest).fetchone()[0]
        values = (revision, self.played_at, self.summary, self._state)
        if self._has_row:
            connection.execute(
                "UPDATE saves SET revision = ?, played_at = ?, summary = ?, state = ? WHERE id = ?",
                (*values, self.row_id),
            )
            return self.row_id, revision
        added = connection.execute(
            "INSERT INTO saves VALUES (NULL, ?, ?, ?, ?, ?)", (self.game, *values)
        )
        connection.execute("REPLACE INTO setups VALUES (?, ?)", (added.lastrowid, self._setup))
        return added.lastrowid or 0, revision

    def _delete(self, connection: sqlite3.Connection) -> None:
        if self._has_row:
            connection.execute("DELETE FROM saves WHERE id = ?", (self.row_id,))
            connection.execute("DELETE FROM setups WHERE save = ?", (self.row_id,))
