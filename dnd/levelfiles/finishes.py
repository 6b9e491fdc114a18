"""Checks the later levels that a `finish` names. One goes by its name, or by its file's."""

from dataclasses import replace

from cabinet.files.problems import START, quoted
from cabinet.files.source import Source
from cabinet.text import nearest, tidy
from dnd.levelfiles.level_file import LevelFile
from dnd.rules.level import Level
from dnd.rules.parts import END, Finish


def warn_of_finishes(source: Source, level: Level) -> None:
    """For a level that stands alone."""
    for name in _finishes_to(level):
        message = f"finish names {quoted(name)}, and there is no later level; it just ends"
        source.warn(source.place_of(("finish",), name) or START, message)


def check_finishes(files: list[LevelFile], settings_source: Source | None) -> None:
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


def _finishes_to(level: Level) -> list[str]:
    names = (each.level for deed in level.deeds for each in deed.do if isinstance(each, Finish))
    return [name for name in dict.fromkeys(names) if name not in ("", END)]
