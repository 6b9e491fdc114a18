"""All that the player has stored."""

import time
from pathlib import Path

from cabinet.files.paths import exists
from cabinet.storage.database import Database
from cabinet.storage.documents import Document
from cabinet.storage.saves import Saves

_SPARE_RETRY_SECONDS = 3600


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.saves = Saves(self.database)
        self._documents: dict[str, Document] = {}
        self._next_spare_try = 0.0

    def document(self, name: str) -> Document:
        if name not in self._documents:
            self._documents[name] = Document(self.database, name)
        return self._documents[name]

    def tend(self) -> None:
        """The chores, for a moment when nobody waits: what is unsaved, and the spare copy."""
        self.database.take_stock()
        self.database.flush()
        # A disk with no room for a spare copy must not be tried at every pause.
        if time.monotonic() >= self._next_spare_try and self._wants_a_spare():
            self._next_spare_try = time.monotonic() + _SPARE_RETRY_SECONDS
            self.database.renew_spare()

    def close(self) -> None:
        try:
            self.database.take_stock()
            self.database.try_once_more()
            if self._wants_a_spare():
                self.database.renew_spare()
        finally:
            self.database.disconnect()

    def _wants_a_spare(self) -> bool:
        database = self.database
        return not database.failure and database.spare.is_due and exists(database.path)
