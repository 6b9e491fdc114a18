"""A level at one moment of its editing. A change gives a new draft, so undoing is going back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.patch import Patch
from cabinet.files.problems import Problem
from cabinet.files.source import Source
from cabinet.files.yaml_tree import Entries
from cabinet.style import unstyled
from cabinet.text import tidy
from dnd.authoring.editor import rewriting
from dnd.authoring.editor.drawing import Rows, evened
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.level_file import LevelFile, Settings, read_level
from dnd.levelfiles.text_map import is_title
from dnd.levelfiles.writer import definition_of
from dnd.rules.survey import Kind
from dnd.rules.terrain import Cell
from dnd.rules.tiles import TileKind


class Broken(Refused):
    """A file that only a text editor can mend."""

    def __init__(self, source: Source) -> None:
        errors = [problem for problem in source.problems if problem.is_error]
        lines = [unstyled(line) for each in errors[:3] for line in each.lines()]
        super().__init__("\n".join([*lines, "Mend this in a text editor first."]))
        self.problem = errors[0]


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
            raise Broken(file.source)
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
        text = rewriting.with_rows(self.base, self._grid, rows.split("\n"))
        top = rows.partition("\n")[0].strip()
        if self.is_yaml or self.base.values["name"] or not is_title(top, self.base.layer.defined()):
            return text
        title = tidy(self.path.stem)  # Without one, the top row would be taken for it.
        title = title if is_title(title, self.base.layer.defined()) else "Untitled level"
        (patch := Patch(text)).add_before(self._grid.written[0].place.line, title)
        return patch.result()

    def check(self, *, must_end: bool = True) -> LevelFile:
        return _read(self.path, self.settings, self.text, advise=must_end, must_end=must_end)

    def problems(self) -> list[tuple[Problem, Cell | None]]:
        """Each with its cell, if it is on the map. Errors in campaign.yaml come first."""
        checked, source = self.check(), self.settings.source
        shared = [(each, None) for each in (source.problems if source else ()) if each.is_error]
        return [*shared, *((p, self._cell_of(checked, p)) for p in checked.source.problems)]

    def place_to_edit(self, cell: Cell, brush: str) -> tuple[Path, int]:
        """The file and line of the cell's definition; or of an error, the brush or the row."""
        checked, settings, tile = self.check(), self.settings, self.rows[cell[1]][cell[0]]
        places = checked.layer.places
        if tile in places:
            return self.path, places[tile].line
        if settings.source and tile in settings.layer.places:
            return settings.source.path, settings.layer.places[tile].line
        off_the_map = [problem for problem, at in self.problems() if not at]
        for problem in sorted(off_the_map, key=lambda each: not each.is_error):
            if problem.is_error or brush not in places:
                return Path(problem.file), problem.place.line
        if brush in places:
            return self.path, places[brush].line
        rows = checked.grid.written if checked.grid else self._grid.written
        return self.path, rows[max(0, min(cell[1] - self._origin[1], len(rows) - 1))].place.line

    def _cell_of(self, checked: LevelFile, problem: Problem) -> Cell | None:
        if cell := checked.grid.cell_at(problem.place) if checked.grid else None:
            return min(cell[0] + self._origin[0], len(self.rows[0]) - 1), cell[1] + self._origin[1]
        return None

    def with_settings(self, settings: Settings) -> "Draft":
        """After a change to campaign.yaml."""
        if settings is self.settings:
            return self
        return Draft.of(self.path, settings, self.base_text).with_rows(self.rows)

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
                draft = draft._reread(rewriting.with_key(draft.base_text, root, key, value))
            else:
                draft = draft._reread(
                    rewriting.with_title(draft.base, draft._grid, str(value or ""))
                )
            expect(draft.base.values, key, value)
        return draft

    def with_enemy(self, tile: str, keys: Mapping[str, object] | None) -> "Draft":
        """Defines a tile, changes the given keys of one that is defined, or removes it."""
        if keys is None or tile not in self.base.layer.written:
            given = keys and {key: value for key, value in keys.items() if value is not None}
            return self._defining("enemies", tile, given)
        draft = self
        for key, value in keys.items():
            if value != draft.base.layer.written[tile].get(key):
                draft = draft._reread(rewriting.with_figure(draft.base, tile, key, value))
                expect(draft.base.layer.written.get(tile, {}), key, value)
        return draft

    def with_tile(self, tile: str, keys: Mapping[str, object]) -> "Draft":
        return self._defining("tiles", tile, keys)

    def with_kinds(self, kinds: Mapping[str, Kind]) -> "Draft":
        """Defines those that mean nothing here yet, if it can hold definitions."""
        draft, known = self, self.base.layer.known()
        for tile, kind in kinds.items() if self.is_yaml else ():
            if tile not in known:
                section = "tiles" if isinstance(kind, TileKind) else "enemies"
                draft = draft._defining(section, tile, definition_of(kind))
        return draft

    def _defining(self, section: str, tile: str, keys: object) -> "Draft":
        return self._reread(rewriting.with_definition(self.base, self._grid, section, tile, keys))

    def _reread(self, text: str) -> "Draft":
        try:
            draft = Draft.of(self.path, self.settings, text)
        except Refused:
            raise Refused(_CANNOT) from None
        if draft._grid.rows != self._grid.rows:
            raise Refused("That would be read as a part of the map; word it otherwise.")
        return draft.with_rows(self.rows)


_CANNOT = "That cannot be changed here without harm to the file; use a text editor for it."


def encoded(source: Source, text: str) -> bytes:
    """As the source was."""
    try:
        return source.bom + text.encode(source.encoding)
    except UnicodeEncodeError as error:
        cause = f'This file is in Windows-1252, which has no "{text[error.start]}".'
        raise Refused(f"{cause} Save it as UTF-8 in a text editor first.") from error


def expect(values: Mapping[str, object], key: str, value: object) -> None:
    if values.get(key) not in ((None, "") if value is None else (value,)):
        raise Refused(_CANNOT)


def _read(
    path: Path, settings: Settings, text: str, *, advise: bool, must_end: bool = True
) -> LevelFile:
    source = Source(path)
    source.set_text(text)
    return read_level(source, settings, advise=advise, must_end=must_end)
