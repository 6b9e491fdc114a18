"""A level at one moment of its editing. A change gives a new draft, so undoing is going back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.problems import Problem
from cabinet.files.source import Source
from cabinet.files.yaml_tree import Entries
from cabinet.style import unstyled
from dnd.authoring.editor import rewriting
from dnd.authoring.editor.drawing import Rows, evened
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.level_file import LevelFile, Settings, read_level
from dnd.rules.terrain import Cell


@dataclass(frozen=True)
class Draft:
    path: Path
    settings: Settings = field(compare=False)
    #: The file as it was last read. Its own map gives way to `rows`.
    base: LevelFile = field(compare=False)
    base_text: str
    rows: Rows

    @classmethod
    def of(cls, path: Path, settings: Settings, text: str) -> "Draft":
        """Mistakes in the map can be painted over; any that hide the map itself are refused."""
        file = _read(path, settings, text, advise=False)
        if file.grid is None or (
            file.source.failed and not all(row.literal for row in file.grid.written)
        ):
            lines = [unstyled(line) for each in file.source.problems for line in each.lines()]
            raise Refused("\n".join([*lines[:9], "Mend this in a text editor first."]))
        return cls(path, settings, file, text, evened(file.grid.rows))

    @property
    def _grid(self) -> Grid:
        assert self.base.grid is not None
        return self.base.grid

    @property
    def is_yaml(self) -> bool:
        return self.base.root is not None

    @cached_property
    def _origin(self) -> Cell:
        """Where the map starts: a file holds no void above it or to its left."""
        filled = [
            (len(row) - len(row.lstrip(" ")), y)
            for y, row in enumerate(self.rows)
            if row.strip(" ")
        ]
        return min(filled, default=(0, 0))[0], filled[0][1] if filled else 0

    @cached_property
    def text(self) -> str:
        """What saving would write."""
        rows = "\n".join(row[self._origin[0] :].rstrip(" ") for row in self.rows).strip("\n")
        return rewriting.with_rows(self.base, self._grid, rows.split("\n"))

    def check(self) -> LevelFile:
        return _read(self.path, self.settings, self.text, advise=True)

    def cell_of(self, checked: LevelFile, problem: Problem) -> Cell | None:
        if cell := checked.grid.cell_at(problem.place) if checked.grid else None:
            return min(cell[0] + self._origin[0], len(self.rows[0]) - 1), cell[1] + self._origin[1]
        return None

    def with_rows(self, rows: Rows) -> "Draft":
        return replace(self, rows=rows)

    def with_keys(self, values: Mapping[str, object]) -> "Draft":
        """Sets the name, the intro or a rule. None removes a key."""
        draft = self
        for key, value in values.items():
            if value == draft.base.values.get(key) or (
                value is None and draft.base.values.get(key) == ""
            ):
                continue
            if isinstance(root := draft.base.root, Entries):
                draft = draft._reread(rewriting.with_key(draft.base, root, key, value))
            else:
                draft = draft._reread(
                    rewriting.with_title(draft.base, draft._grid, str(value or ""))
                )
            _expect(draft.base.values, key, value)
        return draft

    def with_enemy(self, tile: str, keys: Mapping[str, object] | None) -> "Draft":
        """Defines a tile, changes the given keys of one that is defined, or removes it."""
        root = self.base.root
        assert isinstance(root, Entries)
        if keys is None or tile not in self.base.layer.written:
            given = keys and {key: value for key, value in keys.items() if value is not None}
            return self._reread(rewriting.with_enemy(self.base, self._grid, root, tile, given))
        draft = self
        for key, value in keys.items():
            if value != draft.base.layer.written[tile].get(key):
                draft = draft._reread(rewriting.with_figure(draft.base, tile, key, value))
                _expect(draft.base.layer.written.get(tile, {}), key, value)
        return draft

    def _reread(self, text: str) -> "Draft":
        try:
            draft = Draft.of(self.path, self.settings, text)
        except Refused:
            raise Refused(_CANNOT) from None
        if draft._grid.rows != self._grid.rows:
            raise Refused("That would be read as a part of the map; word it otherwise.")
        return draft.with_rows(self.rows)


_CANNOT = "That cannot be changed here without harm to the file; use a text editor for it."


def _expect(values: Mapping[str, object], key: str, value: object) -> None:
    if values.get(key) not in ((None, "") if value is None else (value,)):
        raise Refused(_CANNOT)


def _read(path: Path, settings: Settings, text: str, *, advise: bool) -> LevelFile:
    source = Source(path)
    source.set_text(text)
    return read_level(source, settings, advise=advise)
