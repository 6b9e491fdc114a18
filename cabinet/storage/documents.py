"""Things that there is one of, such as the roster and the settings."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from cabinet.errors import Refused, checking_data
from cabinet.storage.database import Database, NotSaved, encode


class Document:
    """Holds what was last stored or meant to be, so that a failing disk loses nothing at once."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name
        self._text = "null"
        self._revision, self._generation = 0, database.generation

    def load(self) -> Any:
        """The latest data, or None. Raises `Refused` if it is damaged."""
        query = "SELECT revision, data FROM documents WHERE name = ?"
        for revision, text in self._database.read(query, self._name):
            if (revision, self._database.generation) != (self._revision, self._generation):
                self._revision, self._text = revision, text
                self._generation = self._database.generation
        with checking_data():
            return json.loads(self._text)

    def keep(self, data: object) -> bool:
        """False, with nothing stored, if another copy has changed it since `load`."""

        def write(connection: sqlite3.Connection) -> int | None:
            query = "SELECT revision FROM documents WHERE name = ?"
            if connection.execute(query, (self._name,)).fetchone() not in (None, (self._revision,)):
                return None
            row = (self._name, self._revision + 1, text)
            connection.execute("REPLACE INTO documents VALUES (?, ?, ?)", row)
            return self._revision + 1

        text = encode(data)
        with suppress(NotSaved):
            if (revision := self._database.write(write)) is None:
                return False
            self._revision, self._generation = revision, self._database.generation
        self._text = text
        return True

    def overwrite(self, data: object) -> None:
        """Stores it, whatever another copy has done."""
        while not self.keep(data):
            with suppress(Refused):
                self.load()

    def remove(self) -> None:
        self._text = "null"
        if self._database.read("SELECT 1 FROM documents WHERE name = ?", self._name):
            delete = "DELETE FROM documents WHERE name = ?"
            with suppress(NotSaved):
                self._database.write(lambda connection: connection.execute(delete, (self._name,)))

    def keep_a_copy(self) -> None:
        """Copies what is stored to another name, before damaged data is written over."""
        copy = (
            "INSERT OR IGNORE INTO documents"
            " SELECT name || ', damaged at ' || revision, 0, data FROM documents WHERE name = ?"
        )
        with suppress(NotSaved):
            self._database.write(lambda connection: connection.execute(copy, (self._name,)))
