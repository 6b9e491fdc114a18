"""Changes to a campaign's files: their order, their names and their number. Each can be undone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.files.atomic import write_atomically
from cabinet.files.fields import spelling
from cabinet.files.patch import Patch
from cabinet.files.paths import exists
from cabinet.files.source import MAX_BYTES, Source, read_file
from cabinet.files.yaml_text import as_yaml
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar
from cabinet.storage.folder import unused_path
from cabinet.text import tidy
from dnd.authoring.editor.draft import Draft, encoded
from dnd.levelfiles import names
from dnd.levelfiles.campaign import Loaded
from dnd.levelfiles.level_file import LevelFile

#: In the campaign's folder. It is hidden, so it is neither played nor packed.
BIN = ".deleted"


class Change(NamedTuple):
    #: Each file's bytes before and after. None is no file. These come before the moves.
    writes: Mapping[Path, tuple[bytes | None, bytes | None]]
    moves: Mapping[Path, Path]

    def make(self) -> None:
        """All of it, or with `Refused` none."""
        with ExitStack() as undo:
            _write(self.writes, undo)
            _move(self.moves, undo)
            undo.pop_all()

    def take_back(self) -> None:
        with ExitStack() as undo:
            _move({new: old for old, new in self.moves.items()}, undo)
            _write({path: (new, old) for path, (old, new) in self.writes.items()}, undo)
            undo.pop_all()


class Arranger:
    """Works out changes to a campaign as it was loaded. A `finish` keeps naming its level."""

    def __init__(self, loaded: Loaded, home: Path) -> None:
        self._loaded, self._home = loaded, home
        self._order = [(file.source.path, file.source.path.name) for file in loaded.files]

    def moved(self, index: int, to: int) -> Change:
        order = self._order.copy()
        order.insert(to, order.pop(index))
        return self._change(self._numbered(order))

    def deleted(self, index: int) -> Change:
        path = self._order[index][0]
        binned = unused_path(self._home / BIN, f"{path.stem} (deleted)", path.suffix)
        return Change({}, {path: binned})

    def restored(self, path: Path) -> Change:
        """To where its number puts it."""
        name = re.sub(r" \(deleted\)(-[0-9]+)?", "", path.name)
        key = names.playing_order(Path(name))[:2]
        at = sum(names.playing_order(each)[:2] < key for each, _ in self._order)
        return self._change(self._numbered([*self._order[:at], (path, name), *self._order[at:]]))

    def duplicated(self, index: int) -> Change:
        file, after = self._loaded.files[index], index + 1
        path = file.source.path
        copy = unused_path(self._home, f"{path.stem} copy", path.suffix)
        order = [*self._order[:after], (copy, path.name), *self._order[after:]]
        moves = self._numbered(order)
        text = self._retargeted(self._new_stems(moves)).get(file.source, file.source.text)
        name = file.values.get("name")
        writes = {copy: (None, self._named(file, text, name and f"{name} (copy)"))}
        return Change({**self._change(moves).writes, **writes}, moves)

    def renamed(self, index: int, name: str, file_name: str) -> Change:
        file = self._loaded.files[index]
        source, old = file.source, file.values.get("name") or ""
        moves = {source.path: self._home / file_name} if file_name != source.path.name else {}
        if name == old:
            return self._change(moves)
        new_names = {old.casefold(): name or Path(file_name).stem} if old else {}
        writes = {source.path: (source.data, self._named(file, source.text, name))}
        return Change({**self._change(moves, new_names).writes, **writes}, moves)

    def _named(self, file: LevelFile, text: str, name: str | None) -> bytes:
        draft = Draft.of(file.source.path, self._loaded.settings, text)
        return encoded(file.source, draft.with_keys({"name": name or None}).text)

    def _numbered(self, order: Sequence[tuple[Path, str]]) -> dict[Path, Path]:
        """The moves that make these files, with names like these, play in this order."""
        keys = [names.numbers_in(Path(name)) for _, name in order]
        wanted = [name for _, name in order]
        if not all(keys) or any(a >= b for a, b in pairwise(keys)):
            used = sorted({numbers[0] for numbers in keys if numbers})
            spare = count(max(used, default=0) + 1)
            wanted = list(map(_with_number, wanted, (*used, *(next(spare) for _ in order))))
        moves = zip((path for path, _ in order), wanted, strict=True)
        return {path: self._home / name for path, name in moves if path != self._home / name}

    def _change(self, moves: Mapping[Path, Path], new_names: Mapping[str, str] = {}) -> Change:
        texts = self._retargeted({**self._new_stems(moves), **new_names})
        return Change({s.path: (s.data, encoded(s, text)) for s, text in texts.items()}, moves)

    def _new_stems(self, moves: Mapping[Path, Path]) -> dict[str, str]:
        """A level's own name comes before any file's."""
        taken = {file.values.get("name", "").casefold() for file in self._loaded.files}
        ours = ((old, new) for old, new in moves.items() if old.parent == self._home)
        stems = {tidy(old.stem).casefold(): tidy(new.stem) for old, new in ours}
        return {old: new for old, new in stems.items() if old not in taken}

    def _retargeted(self, new_names: Mapping[str, str]) -> dict[Source, str]:
        texts, settings = {}, self._loaded.settings
        levels = ((file.source, file.root) for file in self._loaded.files)
        for source, root in ((settings.source, settings.root), *levels):
            if source and root:
                patch = Patch(source.text)
                for node in {node.extent: node for node in _finishes_in(root)}.values():
                    if new := new_names.get(tidy(node.text).casefold()):
                        patch.replace(node, as_yaml(new))
                texts[source] = patch.result()
        return {source: text for source, text in texts.items() if text != source.text}


def _finishes_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _finishes_in(item)
    for key, value in (*node.own, *node.merged) if isinstance(node, Entries) else ():
        if spelling(key.text) == "finish" and isinstance(value, Scalar):
            yield value
        yield from _finishes_in(value)


def _with_number(name: str, number: int) -> str:
    def padded(old: re.Match[str]) -> str:
        return str(number).zfill(len(old[0]) if old[0].startswith("0") else 1)

    renumbered, found = re.subn(r"[0-9]+", padded, name, count=1)
    return renumbered if found else f"{number}-{name}"


def _write(writes: Mapping[Path, tuple[bytes | None, bytes | None]], undo: ExitStack) -> None:
    for path, (old, new) in writes.items():
        if (read_file(path, MAX_BYTES + 1) if exists(path) else None) != old:
            raise Refused(f"{path.name} has changed since, so all is left as it is.")
        _put(path, new)
        undo.callback(_put, path, old)


def _put(path: Path, data: bytes | None) -> None:
    if data is not None:
        write_atomically(path, data)
        return
    try:
        path.unlink()
    except OSError as error:
        raise Refused(f"{path} cannot be removed: {error.strerror}.") from None


def _move(moves: Mapping[Path, Path], undo: ExitStack) -> None:
    """By way of names that are levels' too, so that a kill midway hides none."""
    parked = {}
    for old, new in moves.items():
        parked[aside := unused_path(old.parent, f"{old.stem} (moving)", old.suffix)] = new
        _rename(old, aside)
        undo.callback(_rename, aside, old)
    for aside, new in parked.items():
        _rename(aside, new)
        undo.callback(_rename, new, aside)


def _rename(old: Path, new: Path) -> None:
    if exists(new):
        raise Refused(f"{new.name} is there already, so all is left as it is.")
    try:
        new.parent.mkdir(exist_ok=True)
        old.rename(new)
    except OSError as error:
        raise Refused(f"{old} cannot be renamed: {error.strerror}.") from None
