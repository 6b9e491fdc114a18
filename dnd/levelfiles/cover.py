"""What a campaign says of itself, read without its maps and parts: a menu may list hundreds."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.files.fields import read_fields
from cabinet.files.source import Source, Unreadable
from cabinet.text import tidy
from dnd.levelfiles.folder import Folder, NoFolder, is_campaign, open_campaign
from dnd.levelfiles.grid import is_mostly_map
from dnd.levelfiles.keys import CAMPAIGN_KEYS
from dnd.levelfiles.level_file import is_yaml
from dnd.levelfiles.names import is_settings

_KEYS = {key: CAMPAIGN_KEYS[key] for key in ("name", "author", "intro")}
_OWN_LINE = re.compile(rf"""["']?({"|".join(_KEYS)})["']?\s*:""", re.IGNORECASE)
_MOST_CHARACTERS = 4_000


class Cover(NamedTuple):
    name: str
    author: str = ""
    intro: str = ""
    #: Of its files, in bytes.
    size: int = 0


def cover_of(path: Path) -> Cover:
    """A good guess, which never raises. Loading it has the last word."""
    if not is_campaign(path):
        return Cover(**{"name": tidy(path.stem)} | _heading(NoFolder(path.parent), path), size=0)
    try:
        folder = open_campaign(path)
    except Refused:
        return Cover(tidy(path.name))
    values = {"name": tidy(folder.name)}
    for each in (*(folder.levels if folder.is_lone else ()), *folder.settings[:1]):
        values |= _heading(folder, each)
    return Cover(**values, size=folder.size)


def _heading(folder: Folder, path: Path) -> dict[str, str]:
    with suppress(Unreadable):
        (whole := folder.source(path)).read()
        lines = whole.content()
        if not (is_settings(path) or is_yaml(whole)):
            first = next(filter(None, lines))
            return {} if is_mostly_map(first) else {"name": tidy(first[:_MOST_CHARACTERS])}
        if kept := _own_lines(lines):
            from cabinet.files.yaml_parser import parse_yaml  # Slow to import.

            (source := Source(path)).set_text(kept)
            values = read_fields(source, parse_yaml(source, source.lines), _KEYS, "").values
            return {key: value for key, value in values.items() if value}
    return {}


def _own_lines(lines: list[str]) -> str:
    kept, is_wanted = [], False
    for line in lines:
        if line[:1].strip():
            is_wanted = bool(_OWN_LINE.match(line))
        if is_wanted:
            kept.append(line)
    return "\n".join(kept)[:_MOST_CHARACTERS]
