"""Loads a campaign from a level file or a folder."""

from contextlib import suppress
from dataclasses import field
from functools import cache
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder
from cabinet.files.problems import START, Problem
from cabinet.files.source import Source, Unreadable
from cabinet.record import Record
from cabinet.style import Text, unstyled
from cabinet.text import tidy
from dnd.levelfiles import folder
from dnd.levelfiles.enemies import Layer, keys_of
from dnd.levelfiles.level_file import (
    LevelFile,
    Settings,
    is_yaml,
    read_level,
    read_settings,
    warn_of_unused,
)
from dnd.levelfiles.text_map import has_a_map_row
from dnd.rules.built_in import BESTIARY
from dnd.rules.level import Campaign

MAX_LEVELS = 1_000


class Loaded(Record):
    """A campaign, unless any file has an error, and all that was found in reading it."""

    path: Path
    name: str = ""
    intro: str = ""
    boons: bool = False
    files: list[LevelFile] = field(default_factory=list)
    #: Every file that was read, level or not.
    sources: list[Source] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return [problem for source in self.sources for problem in source.problems]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.is_error]

    @property
    def campaign(self) -> Campaign | None:
        if any(source.failed for source in self.sources):
            return None
        return Campaign(
            self.name, tuple(file.level for file in self.files if file.level), self.boons
        )

    def error_lines(self) -> list[Text]:
        return [line for error in self.errors for line in error.lines()]

    def playable(self) -> Campaign:
        """Refuses, with every error, a campaign that does not load."""
        if campaign := self.campaign:
            return campaign
        raise Refused("\n".join(map(unstyled, self.error_lines())))

    def source(self, path: Path) -> Source:
        self.sources.append(Source(path))
        return self.sources[-1]


@cache
def built_in() -> Settings:
    figures = {tile: keys_of(kind) for tile, kind in BESTIARY.items()}
    return Settings(Layer(dict(BESTIARY), figures))


def load(path: Path, *, advise: bool = False) -> Loaded:
    """Never raises for a bad file. `advise` adds the warnings that take a search of each map."""
    if folder.is_settings(path) and exists(path) and not is_folder(path):
        path = path.parent
    loaded = Loaded(path, name=tidy(path.absolute().name))
    with suppress(Unreadable):
        if is_folder(path):
            _load_folder(loaded, advise)
        else:
            _load_file(loaded, advise)
    return loaded


def settings_of(home: Path, loaded: Loaded) -> Settings:
    """What the folder `home` gives to its levels."""
    if not (paths := folder.settings_files(home)):
        return Settings(built_in().layer)
    first, *others = paths
    settings = read_settings(loaded.source(first), built_in())
    for other in others:
        loaded.source(other).error(START, f"{first.name} is here too; merge them into one")
    return settings


def _load_file(loaded: Loaded, advise: bool) -> None:
    settings = settings_of(loaded.path.parent, loaded)
    source = loaded.source(loaded.path)
    source.read()
    loaded.files.append(read_level(source, settings, advise=advise))
    if level := loaded.files[0].level:
        loaded.name, loaded.intro = level.name, level.intro


def _load_folder(loaded: Loaded, advise: bool) -> None:
    whole = loaded.source(loaded.path)
    try:
        paths = folder.level_files(loaded.path)
    except OSError as error:
        whole.give_up(START, f"cannot be read: {error.strerror}")
    if len(paths) > MAX_LEVELS:
        whole.give_up(START, f"the folder has more levels than the limit of {MAX_LEVELS:,}")
    settings = settings_of(loaded.path, loaded)
    settings_source = loaded.sources[1] if loaded.sources[1:] else None
    loaded.name = settings.values.get("name") or tidy(loaded.path.resolve().name)
    loaded.intro = settings.values.get("intro", "")
    loaded.boons = settings.values.get("boons", False)
    for path in paths:
        _add_level(loaded, path, settings, advise)
    if not loaded.files:
        whole.error(START, "the folder has no levels; add a file such as level1.txt")
    elif settings_source and all(file.level for file in loaded.files):
        needs = {tile for file in loaded.files for tile in file.needs}
        warn_of_unused(settings_source, settings.layer, settings.layer.needed_for(needs))


def _add_level(loaded: Loaded, path: Path, settings: Settings, advise: bool) -> None:
    source, numbers = loaded.source(path), folder.numbers_in(path)
    try:
        source.read()
    except Unreadable:
        loaded.files.append(LevelFile(source))
        return
    if not (numbers or is_yaml(source) or has_a_map_row(source.lines, settings.layer.kinds)):
        source.warn(START, "passed over, as it has no map; number its name if it is a level")
        return
    if numbers and loaded.files:
        before = loaded.files[-1].source.path
        if folder.numbers_in(before) == numbers:
            source.warn(
                START, f"has the same number as {before.name}, and plays after; renumber one"
            )
    loaded.files.append(read_level(source, settings, advise=advise))
