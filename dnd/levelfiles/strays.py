"""Files in a campaign's folder that are left out, or played, against their author's wish."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.source import WORD_PROCESSORS
from dnd.levelfiles import names
from dnd.levelfiles.folder import Folder

#: A folder of holiday pictures must not be read to its end.
_MOST_LOOKED_AT = 100
_WORD = r"(?:copy|kopio|kopie|copie|copia|old|new|orig(?:inal)?|backup|bak|final|v\d+)"
#: What file managers and people put after a name, or before it.
_COPY_MARK = re.compile(
    rf"[ _.-]*(?:\([^()]*\)|{_WORD}(?: \d+)?)$| \d+$|^(?:copy of|old|backup)[ _-]+", re.IGNORECASE
)
_MAP_KEY = re.compile(rb"""\bmap["']?\s*:""", re.IGNORECASE)


def left_out(folder: Folder) -> Iterator[tuple[Path, str]]:
    """What looks like a level and is not played, each with its warning."""
    for path in _misnamed(folder):
        stem = re.sub(r"(?i)\.(txt|ya?ml)$", "", path.stem)
        if " " in path.suffix:
            fix = f'rename it "{path.name}.txt"'
        elif folder.has_a_map(path):
            fix = f"rename it {stem}{'.yaml' if _MAP_KEY.search(_head(folder, path)) else '.txt'}"
        else:
            fix = f"save it as plain text, as {stem}.txt"
        yield path, f'is not played, as its name ends in "{path.suffix}"; {fix}'
    for path in sorted(folder.folders)[:_MOST_LOOKED_AT]:
        with suppress(Refused):
            inner = folder.inner(path)
            if any(map(inner.has_a_map, inner.levels[:3])):
                yield path, "is a folder, so the levels in it are not played; move them out of it"


def looks_like_a_level(folder: Folder, path: Path) -> bool:
    """Whatever its ending."""
    if names.is_paper(path) or names.is_settings(path) or names.is_zip(path):
        return False
    head = _head(folder, path)
    if head.startswith(WORD_PROCESSORS):
        return bool(names.numbers_in(path)) or len(path.suffixes) > 1
    return folder.has_a_map(path) or bool(names.numbers_in(path) and _MAP_KEY.search(head))


def original_of(path: Path, by_stem: Mapping[str, Path]) -> Path | None:
    """The file that this seems to be a copy of. The stems are casefolded."""
    stem = path.stem.casefold()
    while (shorter := _COPY_MARK.sub("", stem, count=1)) != stem:
        is_a_sequel = stem[len(shorter) :].strip().isdigit() and not names.numbers_in(Path(shorter))
        if (stem := shorter) in by_stem and not is_a_sequel:
            return by_stem[stem]
    return None


def _misnamed(folder: Folder) -> list[Path]:
    others = sorted((p for p in folder.files if not names.is_level(p)), key=names.playing_order)
    return [path for path in others[:_MOST_LOOKED_AT] if looks_like_a_level(folder, path)]


def _head(folder: Folder, path: Path) -> bytes:
    with suppress(Refused):
        return folder.read(path, 4096)
    return b""
