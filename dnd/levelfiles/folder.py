"""A folder of level files, on the disk or in a zip."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cabinet.errors import Refused
from cabinet.files.paths import is_folder
from cabinet.files.source import MAX_BYTES, Source, Unreadable, read_file
from dnd.levelfiles import names
from dnd.levelfiles.text_map import has_a_map_row

if TYPE_CHECKING:
    from cabinet.files.archive import Zip

MAX_LEVELS = 1_000
MAX_CAMPAIGN_BYTES = 32 << 20
_DEEPEST = 5


class Folder:
    """Clutter is left out of its lists."""

    def __init__(self, path: Path) -> None:
        """Raises `Refused` if it cannot be listed."""
        self.path = path
        self.files: list[Path] = []
        self.folders: list[Path] = []
        for name, is_a_folder in self._entries().items():
            if not names.is_clutter(each := path / name):
                (self.folders if is_a_folder else self.files).append(each)

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @cached_property
    def levels(self) -> list[Path]:
        """By their names, in playing order."""
        return sorted(filter(names.is_level, self.files), key=names.playing_order)

    @cached_property
    def settings(self) -> list[Path]:
        """There should be one at most."""
        return sorted(filter(names.is_settings, self.files), key=lambda p: (len(p.suffixes), p))

    @property
    def is_lone(self) -> bool:
        """It is no more than the wrapping of one level."""
        return False

    @property
    def size(self) -> int:
        """Of what loading it would read."""
        return sum(min(self._size_of(each), MAX_BYTES) for each in (*self.levels, *self.settings))

    def source(self, path: Path) -> Source:
        return Source(path, fetch=self.read)

    def read(self, path: Path, most_bytes: int) -> bytes:
        return read_file(path, most_bytes)

    def inner(self, path: Path) -> "Folder":
        return Folder(path)

    def innermost(self) -> "Folder":
        """Zipping and unzipping each wrap a campaign's folder in another."""
        folder = self
        for _ in range(_DEEPEST):
            if len(folder.folders) != 1 or folder.settings:
                break
            if any(map(folder._seems_a_level, folder.levels)):
                break
            folder = folder.inner(folder.folders[0])
        return folder

    def _seems_a_level(self, path: Path) -> bool:
        """Of a file that is named as a level may be."""
        is_sure = names.numbers_in(path) or path.suffix.lower() in names.YAML_ENDINGS
        return bool(is_sure) or self.has_a_map(path)

    def has_a_map(self, path: Path) -> bool:
        with suppress(Unreadable):
            (source := self.source(path)).read()
            return has_a_map_row(source.lines, ())
        return False

    def _entries(self) -> dict[str, bool]:
        try:
            with os.scandir(self.path) as entries:
                kinds = {entry.name: _is_a_folder(entry) for entry in entries}
        except (OSError, ValueError) as error:
            raise Refused(f"cannot be read: {getattr(error, 'strerror', error)}") from None
        return {name: kind for name, kind in kinds.items() if kind is not None}

    def _size_of(self, path: Path) -> int:
        with suppress(OSError):
            return path.stat().st_size
        return 0


class NoFolder(Folder):
    """For a file whose folder is not there yet, or cannot be listed."""

    def _entries(self) -> dict[str, bool]:
        return {}


class ZipFolder(Folder):
    """Its paths go through the zip's, as in `crypt.zip/crypt/level1.txt`."""

    def __init__(self, path: Path, archive: "Zip", prefix: str = "") -> None:
        self._archive, self._prefix = archive, prefix
        super().__init__(path)

    @property
    def is_lone(self) -> bool:
        return not self._prefix and len(self.levels) == 1

    @property
    def name(self) -> str:
        return self.path.name if self._prefix else self.path.stem

    def read(self, path: Path, most_bytes: int) -> bytes:
        return self._archive.read(self._prefix + path.name, most_bytes)

    def inner(self, path: Path) -> Folder:
        return ZipFolder(path, self._archive, f"{self._prefix}{path.name}/")

    def _entries(self) -> dict[str, bool]:
        within = (n[len(self._prefix) :] for n in self._archive.sizes if n.startswith(self._prefix))
        return {name: bool(slash) for name, slash, _ in (each.partition("/") for each in within)}

    def _size_of(self, path: Path) -> int:
        return self._archive.sizes[self._prefix + path.name]


def is_campaign(path: Path) -> bool:
    """And not a single level."""
    return is_folder(path) or names.is_zip(path)


def open_campaign(path: Path, data: bytes | None = None) -> Folder:
    """The folder that has its levels. `data` stands in for a zip's bytes. Raises `Refused`."""
    if data is None and is_folder(path):
        return Folder(path).innermost()
    from cabinet.files.archive import Zip  # Slow to import.

    most = MAX_CAMPAIGN_BYTES + (1 << 20)  # A zip adds a little to what it cannot shrink.
    if len(data := read_file(path, most + 1) if data is None else data) > most:
        raise Refused(f"the zip is larger than the limit of {MAX_CAMPAIGN_BYTES >> 20} MiB")
    return ZipFolder(path, Zip(data, MAX_CAMPAIGN_BYTES)).innermost()


def listed(path: Path) -> Folder:
    """Never raises."""
    try:
        return Folder(path)
    except Refused:
        return NoFolder(path)


def _is_a_folder(entry: os.DirEntry[str]) -> bool | None:
    """None for a pipe or a device. A broken link is a file, so that it is reported."""
    with suppress(OSError):
        if not entry.is_file():
            entry.stat()
            return entry.is_dir() or None
    return False
