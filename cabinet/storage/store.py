"""All that the player has stored."""

from pathlib import Path

from cabinet.storage.database import Database
from cabinet.storage.documents import Document
from cabinet.storage.saves import Saves


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.saves = Saves(self.database)
        self._documents: dict[str, Document] = {}

    def document(self, name: str) -> Document:
        return self._documents.setdefault(name, Document(self.database, name))

    def close(self) -> None:
        self.database.close()
