"""Things that there is one of, such as the roster and the settings."""

import sqlite3
from collections.abc import Callable
from typing import Any

from cabinet.errors import Refused, checking_data
from cabinet.language import tr
from cabinet.storage.database import Database
from cabinet.storage.kept import Kept, Outdated, as_revision, decode, encode, revision_after
from cabinet.storage.schema import Row, put

#: Takes the data that two windows both began from, this one's and the other's, and joins them.
Merge = Callable[[Any, Any, Any], object]

_NOTHING = "null"


def document_label(name: str) -> str:
    """A name's first line is for the player."""
    return tr("the {document}", document=name.partition("\n")[0])


def merge_by_key(base: Any, mine: Any, theirs: Any) -> object:
    return theirs | {key: value for key, value in mine.items() if value != (base or {}).get(key)}


class Document(Kept):
    def __init__(self, database: Database, name: str) -> None:
        self.name, self.place = name, ("documents", name)
        #: For changes that could not be written until another window had made some too.
        self.merge: Merge = merge_by_key
        self._database = database
        #: As it was last read or written, and as it is meant to be.
        self._stored = self._text = _NOTHING
        self._wants_a_copy = False
        database.held.add(self)

    @property
    def label(self) -> str:
        label = document_label(self.name)
        return tr("discarding {thing}", thing=label) if self._text == _NOTHING else label

    def load(self) -> Any:
        """The latest data, or None. Raises `Refused` if it is damaged."""
        if self.overdue:
            self._database.flush()
        if not self.overdue:
            self._read()
        try:
            return decode(self._text)
        except Refused:
            if not self._database.mend():
                raise
        self.revision, self._stored, self._text = 0, _NOTHING, _NOTHING
        self._read()
        return decode(self._text)

    def keep(self, data: object) -> bool:
        """None removes it. False, with nothing stored, if another window has changed it."""
        self._text = encode(data)
        if not self._database.write(self):
            self._text = self._stored
            return False
        return True

    def keep_a_copy(self) -> None:
        """The next write first copies what is stored to another name, as it is damaged."""
        self._wants_a_copy = True

    def write(self, connection: sqlite3.Connection) -> None:
        query = "SELECT revision, data FROM documents WHERE name = ?"
        revision, text = connection.execute(query, (self.name,)).fetchone() or (0, _NOTHING)
        if (revision := as_revision(revision)) > self.revision:
            if not self.overdue:
                raise Outdated
            self._take_in(text)
        if self._wants_a_copy and revision:
            name = f"{self.name}, damaged at {revision}"
            put(connection, "documents", {"name": name, "revision": 0, "data": text})
        self.revision = revision_after(max(revision, self.revision))
        if self._text == _NOTHING:
            connection.execute("DELETE FROM documents WHERE name = ?", (self.name,))
        else:
            put(connection, "documents", self._row(self._text))

    def on_written(self) -> None:
        self._stored, self._wants_a_copy = self._text, False

    def rows(self) -> dict[str, Row]:
        return {} if self._stored == _NOTHING else {"documents": self._row(self._stored)}

    def _row(self, text: str) -> Row:
        return {"name": self.name, "revision": self.revision, "data": text}

    def _read(self) -> None:
        """A row that is older than this, or gone, has been lost to damage, and this one stands."""
        query = "SELECT revision, data FROM documents WHERE name = ?"
        for revision, text in self._database.read(query, self.name):
            if as_revision(revision) > self.revision:
                self.revision, self._stored, self._text = as_revision(revision), text, text

    def _take_in(self, theirs: str) -> None:
        try:
            with checking_data():
                merged = self.merge(*map(decode, (self._stored, self._text, theirs)))
        except Refused:
            self.keep_a_copy()
        else:
            self._stored, self._text = theirs, encode(merged)
