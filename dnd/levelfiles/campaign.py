"""Loads a campaign from a level file or a folder."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import cache
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder
from cabinet.files.problems import START, Problem, quoted
from cabinet.files.source import Source, Unreadable
from cabinet.record import Record
from cabinet.style import Text, unstyled
from cabinet.text import nearest, tidy
from dnd.levelfiles import folder
from dnd.levelfiles.enemies import keys_of
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.level_file import (
    LevelFile,
    Settings,
    is_yaml,
    read_level,
    read_settings,
    warn_of_unused,
)
from dnd.levelfiles.references import check_mentions
from dnd.levelfiles.text_map import has_a_map_row
from dnd.rules.built_in import BESTIARY, CONTENT
from dnd.rules.content import Boon
from dnd.rules.level import Campaign, Level
from dnd.rules.parts import END, Finish

MAX_LEVELS = 1_000
#: A level that is played alone has none of these from its campaign.
_OF_THE_WHOLE = ("intro", "ending", "boons", "edition")


class Loaded(Record):
    """A campaign, unless any file has an error, and all that was found in reading it."""

    path: Path
    name: str = ""
    intro: str = ""
    author: str = ""
    #: As they are after its last level.
    settings: Settings = field(default_factory=Settings)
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
        return assemble(self.name, [file.level for file in self.files if file.level], self.settings)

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


def load(path: Path, *, advise: bool = False, must_end: bool = True) -> Loaded:
    """Never raises for a bad file. The options are those of `read_level`."""
    if folder.is_settings(path) and exists(path) and not is_folder(path):
        path = path.parent
    loaded = Loaded(path, name=tidy(path.absolute().name))
    with suppress(Unreadable):
        (_load_folder if is_folder(path) else _load_file)(loaded, advise, must_end)
    return loaded


def assemble(name: str, levels: Sequence[Level], settings: Settings) -> Campaign:
    start, values = settings.start, settings.values
    figures = {"max_health": start.health, "attack": start.attack, "defense": start.defense}
    given = {figure: value for figure, value in figures.items() if value is not None}
    heroes = {
        hero_id: CONTENT.heroes[hero_id]._replace(**given)  # type: ignore[arg-type]
        for hero_id in start.choose or CONTENT.heroes
    }
    content = CONTENT._replace(
        heroes=heroes,
        items=CONTENT.items | settings.items,
        boons=settings.own_boons or CONTENT.boons,
    )
    return Campaign(
        name,
        tuple(levels),
        bool(values.get("boons")),
        kits=dict.fromkeys(heroes if start.items else (), Boon("Kit", give=start.items)),
        content=content,
        edition=values.get("edition", 1),
        intro=values.get("intro", ""),
        ending=values.get("ending", ""),
    )


def settings_of(home: Path, loaded: Loaded) -> Settings:
    """What the folder `home` gives to its levels."""
    if not (paths := folder.settings_files(home)):
        return Settings(built_in().layer.above())
    first, *others = paths
    settings = read_settings(loaded.source(first), built_in())
    for other in others:
        loaded.source(other).error(START, f"{first.name} is here too; merge them into one")
    return settings


def levels_before(path: Path, settings: Settings) -> Loaded:
    """Those of its folder that are played before this one, if it has a number."""
    loaded = Loaded(path.parent, settings=settings)
    with suppress(OSError, ValueError):
        for other in (
            folder.level_files(path.parent)[:MAX_LEVELS] if folder.numbers_in(path) else ()
        ):
            if folder.playing_order(other) < folder.playing_order(path):
                _add_level(loaded, other, advise=False, must_end=False)
    return loaded


def _load_file(loaded: Loaded, advise: bool, must_end: bool) -> None:
    settings = settings_of(loaded.path.parent, loaded)
    source = loaded.source(loaded.path)
    source.read()
    if advise and (settings.layer.tiles or is_yaml(source)):  # It may need what they give.
        settings = replace(settings, offered=levels_before(loaded.path, settings).settings.offered)
    file = read_level(source, settings, advise=advise, must_end=must_end)
    loaded.files.append(file)
    alone = {key: value for key, value in settings.values.items() if key not in _OF_THE_WHOLE}
    loaded.settings = replace(settings, values=alone).after(file)
    loaded.author = (settings.values | file.values).get("author", "")
    if level := file.level:
        loaded.name, loaded.intro = level.name, level.intro
    if level and not (folder.numbers_in(loaded.path) or loaded.sources[1:]):
        for name in _finishes_to(level):
            message = f"finish names {quoted(name)}, and there is no later level; it just ends"
            source.warn(source.place_of(("finish",), name) or START, message)


def _load_folder(loaded: Loaded, advise: bool, must_end: bool) -> None:
    whole = loaded.source(loaded.path)
    try:
        paths = folder.level_files(loaded.path)
    except OSError as error:
        whole.give_up(START, f"cannot be read: {error.strerror}")
    if len(paths) > MAX_LEVELS:
        whole.give_up(START, f"the folder has more levels than the limit of {MAX_LEVELS:,}")
    settings = loaded.settings = settings_of(loaded.path, loaded)
    settings_source = loaded.sources[1] if loaded.sources[1:] else None
    loaded.name = settings.values.get("name") or tidy(loaded.path.resolve().name)
    loaded.intro = settings.values.get("intro", "")
    for path in paths:
        _add_level(loaded, path, advise=advise, must_end=must_end)
    if not loaded.files:
        whole.give_up(START, "the folder has no levels; add a file such as level1.txt")
    loaded.author = (loaded.files[0].values | settings.values).get("author", "")
    if settings_source and all(file.grid for file in loaded.files):
        check_mentions(settings_source, {t for file in loaded.files for t in file.layer.known()})
    if all(file.level for file in loaded.files):
        _check_finishes(loaded.files, settings_source)
        if settings_source:
            needs = {tile for file in loaded.files for tile in file.needs}
            warn_of_unused(settings_source, settings.layer, settings.layer.needed_for(needs))


def _add_level(loaded: Loaded, path: Path, *, advise: bool, must_end: bool) -> None:
    source, numbers, settings = loaded.source(path), folder.numbers_in(path), loaded.settings
    try:
        source.read()
    except Unreadable:
        loaded.files.append(LevelFile(source))
        return
    if not (numbers or is_yaml(source) or has_a_map_row(source.lines, settings.layer.defined())):
        source.warn(START, "passed over, as it has no map; number its name if it is a level")
        return
    if numbers and loaded.files:
        before = loaded.files[-1].source.path
        if folder.numbers_in(before) == numbers:
            source.warn(
                START, f"has the same number as {before.name}, and plays after; renumber one"
            )
    loaded.files.append(read_level(source, settings, advise=advise, must_end=must_end))
    loaded.settings = settings.after(loaded.files[-1])


def _finishes_to(level: Level) -> list[str]:
    names = (each.level for deed in level.deeds for each in deed.do if isinstance(each, Finish))
    return [name for name in dict.fromkeys(names) if name not in ("", END)]


def _check_finishes(files: list[LevelFile], settings_source: Source | None) -> None:
    """A later level goes by its name, or by its file's."""
    levels = [(file, file.level) for file in files if file.level]
    for index, (file, level) in enumerate(levels):
        for name in _finishes_to(level):
            later = {each.name.casefold(): each.name for _, each in levels[index + 1 :]}
            if name.casefold() in later:
                continue
            for other, named in levels[index + 1 :]:
                if name.casefold() == tidy(other.source.path.stem).casefold():
                    other.level = replace(named, alias=name)
                    break
            else:
                source = file.source
                if settings_source and not source.place_of(("finish",), name):
                    source = settings_source
                guess = nearest(name.casefold(), later)
                fix = f'did you mean "{later[guess]}"?' if guess else 'name one, or write "end"'
                message = f"finish names {quoted(name)}, which is no level after {level.name}"
                source.error(source.place_of(("finish",), name) or START, f"{message}; {fix}")
