"""A level file that is open: its history, its safety copy, and its saving."""

import hashlib
import os
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cabinet.errors import Refused, checking_data
from cabinet.files.atomic import write_atomically
from cabinet.files.paths import exists
from cabinet.files.source import MAX_BYTES, Source, Unreadable
from cabinet.plaindata import from_data
from cabinet.storage.drafts import SafetyCopy
from cabinet.storage.store import Store
from cabinet.text import harmless
from dnd.authoring.editor.draft import Broken, Draft, encoded
from dnd.authoring.editor.drawing import Rows, evened
from dnd.levelfiles.campaign import Loaded, levels_before, settings_of
from dnd.levelfiles.folder import listed
from dnd.levelfiles.level_file import Settings
from dnd.levelfiles.library import fingerprint
from dnd.levelfiles.names import YAML_ENDINGS

_EMPTY_ROOM = ("#" * 25, "#.@" + "." * 21 + "#", *["#" + "." * 23 + "#"] * 6, "#" * 25)
_UNDOS = 500


class LeftBehind(NamedTuple):
    draft: Draft
    #: The digest of the file that its editor began from.
    on_disk: str
    copy: SafetyCopy


class Document:
    def __init__(self, store: Store, path: Path) -> None:
        """Opens the file, or an empty room if there is none. Raises `Refused` if it cannot."""
        self.path, self._seen = path, fingerprint(path)
        self._on_disk, self._settings = _digest(path), _settings_for(path)
        self._source = _read(path) if exists(path) else _empty_room(path)
        self.draft = Draft.of(path, self._settings, self._source.text)
        #: The file has been saved elsewhere, and that is not what is shown.
        self.is_stale = False
        self._saved = self.draft
        self._past: deque[Draft] = deque(maxlen=_UNDOS)
        self._future: list[Draft] = []
        self._store, self._subject = store, f"draft of {harmless(os.path.realpath(path))}"
        self._safety = SafetyCopy.new(store, self._subject)

    @property
    def is_modified(self) -> bool:
        return self.draft != self._saved

    @property
    def changed_on_disk(self) -> bool:
        return _digest(self.path) not in (self._on_disk, "")

    def change(self, draft: Draft, *, same_stroke: bool = False) -> None:
        """With `same_stroke`, one undo takes back this and the change before it."""
        if draft != self.draft:
            encoded(self._source, draft.base_text)
            if not same_stroke:
                self._past.append(self.draft)
            self._future.clear()
            self._become(draft)

    def undo(self) -> None:
        if not self._past:
            raise Refused("There is nothing to undo.")
        self._future.append(self.draft)
        self._become(self._past.pop())

    def redo(self) -> None:
        if not self._future:
            raise Refused("There is nothing to redo.")
        self._past.append(self.draft)
        self._become(self._future.pop())

    def save(self) -> None:
        data = encoded(self._source, self.draft.text)
        if hashlib.sha256(data).hexdigest() != _digest(self.path):
            write_atomically(self.path, data)
        self._saved, self._on_disk = self.draft, hashlib.sha256(data).hexdigest()
        self.is_stale = False
        self.drop_safety_copy()

    def notice_saves(self) -> bool:
        """Takes in a changed campaign.yaml, and returns whether this file has newly changed."""
        before, self._seen = self._seen, fingerprint(self.path)
        changed = {
            path for path in {*before, *self._seen} if before.get(path) != self._seen.get(path)
        }
        if changed - {self.path}:
            self._settings = _settings_for(self.path)
            self._become(self.draft)
        if self.path in changed:
            self.is_stale = self.changed_on_disk
        return self.path in changed and self.is_stale

    def reload(self) -> None:
        """It can be undone. Raises `Broken`, with nothing changed, if the file cannot be read."""
        if not exists(self.path):
            raise Refused(f"{self.path.name} is not on the disk; s saves it.")
        source = _read(self.path)
        self._saved = Draft.of(self.path, self._settings, source.text)
        self._source, self._on_disk = source, hashlib.sha256(source.data).hexdigest()
        self.is_stale = False
        self.change(self._saved)
        self.drop_safety_copy()

    def is_changed_elsewhere(self) -> bool:
        """Whether another editor is open on this file, with unsaved changes."""
        return any(each.is_in_use() for each in SafetyCopy.all_of(self._store, self._subject))

    def left_behind(self) -> LeftBehind | None:
        """The latest work of an editor that was killed."""
        for copy in SafetyCopy.all_of(self._store, self._subject):
            with suppress(Refused), checking_data():
                if not copy.is_in_use() and (data := copy.load()):
                    base = Draft.of(self.path, self.draft.settings, from_data(str, data["text"]))
                    draft = base.with_rows(evened(from_data(Rows, data["rows"])))
                    return LeftBehind(draft, str(data["on_disk"]), copy)
        return None

    def restore(self, found: LeftBehind) -> None:
        self._on_disk = found.on_disk
        self.change(found.draft)
        if not self._store.database.unsaved:  # Until then, the old copy is the only one.
            found.copy.remove()

    def drop_safety_copy(self) -> None:
        self._safety.remove()

    def _become(self, draft: Draft) -> None:
        self.draft = draft = draft.with_settings(self._settings)
        if self.is_modified:
            self._safety.keep(
                {"text": draft.base_text, "rows": draft.rows, "on_disk": self._on_disk}
            )
        else:
            self.drop_safety_copy()


def _read(path: Path) -> Source:
    try:
        (source := Source(path)).read()
    except Unreadable:
        raise Broken(source) from None
    return source


def _empty_room(path: Path) -> Source:
    is_yaml = path.suffix.lower() in YAML_ENDINGS
    lines = ["map: |", *(f"  {row}" for row in _EMPTY_ROOM)] if is_yaml else _EMPTY_ROOM
    (source := Source(path)).set_text("\n".join(lines) + "\n")
    return source


def _settings_for(path: Path) -> Settings:
    settings = settings_of(listed(path.parent), Loaded(path))
    return replace(settings, offered=levels_before(path, settings).settings.offered)


def _digest(path: Path) -> str:
    """Of the file's bytes; empty if there is no file."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        return hashlib.sha256(file.read(MAX_BYTES + 1)).hexdigest()
    return ""
