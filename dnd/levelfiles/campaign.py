"""Loads a campaign from a level file, a folder or a zip."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import cache
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder
from cabinet.files.problems import START, Problem
from cabinet.files.source import Source, Unreadable
from cabinet.jobs import Work, finish
from cabinet.record import Record
from cabinet.style import Text, unstyled
from cabinet.text import listing, tidy
from dnd.levelfiles import names, strays
from dnd.levelfiles.enemies import keys_of
from dnd.levelfiles.finishes import check_finishes, warn_of_finishes
from dnd.levelfiles.folder import (
    MAX_CAMPAIGN_BYTES,
    MAX_LEVELS,
    Folder,
    ZipFolder,
    is_campaign,
    listed,
    open_campaign,
)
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
    #: The warnings that a player must see too: of levels that are left out, or played twice.
    notices: list[str] = field(default_factory=list)
    #: Where its levels are, unless it is a single file.
    folder: Folder | None = None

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

    @property
    def own_sources(self) -> list[Source]:
        """Those that it is made of."""
        return [*filter(None, [self.settings.source]), *(file.source for file in self.files)]

    @property
    def version(self) -> str:
        """Of a zip: a few characters that change with any of its levels."""
        if not isinstance(self.folder, ZipFolder):
            return ""
        import hashlib  # Slow to import.

        parts = (hashlib.sha256(source.data).digest() for source in self.own_sources)
        return hashlib.sha256(b"".join(parts)).hexdigest()[:8]

    def add(self, source: Source) -> Source:
        self.sources.append(source)
        return source

    def notice(self, source: Source, message: str) -> None:
        source.warn(START, message)
        self.notices.append(f"{source.path.name} {message}.")


@cache
def built_in() -> Settings:
    figures = {tile: keys_of(kind) for tile, kind in BESTIARY.items()}
    return Settings(Layer(dict(BESTIARY), figures))


def load(
    path: Path, *, advise: bool = False, must_end: bool = True, data: bytes | None = None
) -> Loaded:
    """Never raises for a bad file. The options are those of `read_level` and `open_campaign`."""
    return finish(loading(path, advise=advise, must_end=must_end, data=data))


def loading(
    path: Path, *, advise: bool = False, must_end: bool = True, data: bytes | None = None
) -> Work[Loaded]:
    """As `load`, a level at a time."""
    if names.is_settings(path) and exists(path) and not is_folder(path):
        path = path.parent
    loaded = Loaded(path, name=tidy(path.absolute().name))
    with suppress(Unreadable):
        if is_campaign(path):
            yield from _load_folder(loaded, _opened(loaded, data), advise, must_end)
        else:
            _load_file(loaded, advise, must_end)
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


def settings_of(folder: Folder, loaded: Loaded) -> Settings:
    """What the folder gives to its levels."""
    if not folder.settings:
        return Settings(built_in().layer.above())
    first, *others = folder.settings
    settings = read_settings(loaded.add(folder.source(first)), built_in())
    for other in map(loaded.add, map(folder.source, others)):
        if other.path.suffix.lower() == ".txt":
            loaded.notice(other, f"is not read, as {first.name} is here too; merge them into one")
        else:
            other.error(START, f"{first.name} is here too; merge them into one")
    return settings


def levels_before(path: Path, settings: Settings) -> Loaded:
    """Those of its folder that are played before this one, if it has a number."""
    loaded, folder = Loaded(path.parent, settings=settings), listed(path.parent)
    for other in folder.levels if names.numbers_in(path) and not _excess(folder) else ():
        if names.playing_order(other) < names.playing_order(path):
            _add_level(loaded, loaded.add(folder.source(other)), advise=False, must_end=False)
    return loaded


def _load_file(loaded: Loaded, advise: bool, must_end: bool) -> None:
    settings = settings_of(listed(loaded.path.parent), loaded)
    source = loaded.add(Source(loaded.path))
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
    if level and not (names.numbers_in(loaded.path) or loaded.sources[1:]):
        warn_of_finishes(source, level)


def _opened(loaded: Loaded, data: bytes | None) -> Folder:
    whole = loaded.add(Source(loaded.path))
    try:
        folder = loaded.folder = open_campaign(loaded.path, data)
    except Refused as refusal:
        whole.give_up(START, str(refusal))
    loaded.name = tidy(folder.name)
    if excess := _excess(folder):
        whole.give_up(START, excess)
    return folder


def _excess(folder: Folder) -> str:
    if len(folder.levels) > MAX_LEVELS:
        return f"the folder has more levels than the limit of {MAX_LEVELS:,}"
    if folder.size > MAX_CAMPAIGN_BYTES:
        return f"the campaign is larger than the limit of {MAX_CAMPAIGN_BYTES >> 20} MiB; split it"
    return ""


def _load_folder(loaded: Loaded, folder: Folder, advise: bool, must_end: bool) -> Work[None]:
    settings = loaded.settings = settings_of(folder, loaded)
    by_stem = {path.stem.casefold(): path for path in (*folder.levels, *folder.settings)}
    for path in folder.levels:
        source, original = loaded.add(folder.source(path)), strays.original_of(path, by_stem)
        if original and names.is_settings(original) and not folder.has_a_map(path):
            loaded.notice(source, f"looks like a copy of {original.name}, and is not read")
        elif _add_level(loaded, source, advise=advise, must_end=must_end):
            _check_its_place(loaded, original)
        yield
    for path, message in strays.left_out(folder):
        loaded.notice(loaded.add(Source(path)), message)
    files = loaded.files
    if not files:
        loaded.sources[0].give_up(START, _no_levels(folder))
    cover = settings.values
    if folder.is_lone and (level := files[0].level):
        cover = {"name": level.name, "intro": level.intro} | cover
    loaded.name, loaded.intro = cover.get("name") or loaded.name, cover.get("intro", "")
    loaded.author = (files[0].values | settings.values).get("author", "")
    if settings.source and all(file.grid for file in files):
        check_mentions(settings.source, {tile for file in files for tile in file.layer.known()})
    if folder.is_lone and (level := files[0].level):
        warn_of_finishes(files[0].source, level)
    elif all(file.level for file in files):
        check_finishes(files, settings.source)
    if settings.source and all(file.level for file in files):
        needs = {tile for file in files for tile in file.needs}
        warn_of_unused(settings.source, settings.layer, settings.layer.needed_for(needs))


def _no_levels(folder: Folder) -> str:
    others = sorted(path.name for path in (*folder.folders, *filter(names.is_zip, folder.files)))
    if not others:
        return "the folder has no levels; add a file such as level1.txt"
    fix = "unpack it first" if isinstance(folder, ZipFolder) else "choose one campaign in it"
    return f"it has no levels of its own, but holds {listing(others[:5])}; {fix}"


def _add_level(loaded: Loaded, source: Source, *, advise: bool, must_end: bool) -> bool:
    """Returns whether it is one."""
    settings = loaded.settings
    try:
        source.read()
    except Unreadable:
        loaded.files.append(LevelFile(source))
        return True
    is_sure = names.numbers_in(source.path) or is_yaml(source)
    if not (is_sure or has_a_map_row(source.lines, settings.layer.defined())):
        is_settings = source.path.stem.lower() == "campaign"
        fix = f"rename it {names.SETTINGS}" if is_settings else "number its name if it is a level"
        source.warn(START, f"passed over, as it has no map; {fix}")
        return False
    loaded.files.append(read_level(source, settings, advise=advise, must_end=must_end))
    loaded.settings = settings.after(loaded.files[-1])
    return True


def _check_its_place(loaded: Loaded, original: Path | None) -> None:
    """Of the latest level. A copy is played all the same, as it may be meant."""
    *earlier, source = (file.source for file in loaded.files[-2:])
    numbers = names.numbers_in(source.path)
    if original:
        fix = "move it away, or give it a number of its own"
        loaded.notice(source, f"looks like a copy of {original.name}, and is played too; {fix}")
    elif numbers and earlier and names.numbers_in(earlier[0].path) == numbers:
        before = earlier[0].path  # If that is a copy of this, it has been told of.
        if not strays.original_of(before, {source.path.stem.casefold(): source.path}):
            message = f"has the same number as {before.name}, and plays after"
            source.warn(START, f"{message}; renumber one")
