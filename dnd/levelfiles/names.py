"""What a file's name says: whether it is a level, and when it plays."""

import re
from pathlib import Path

SETTINGS = "campaign.yaml"
YAML_ENDINGS = (".yaml", ".yml")
ZIP = ".zip"
_LEVEL_ENDINGS = (".txt", *YAML_ENDINGS, "")
# Notepad adds the .txt, and Explorer hides it.
_SETTINGS = re.compile(r"campaign\.ya?ml(\.txt)?", re.IGNORECASE)
_CLUTTER = re.compile(r"\..*|~\$.*|.*~|#.*#|.*\.(bak|orig|swp|tmp)|__MACOSX", re.IGNORECASE)
_PAPERS = re.compile(r"(readme|licen[cs]e)([\W_].*)?", re.IGNORECASE)


def is_settings(path: Path) -> bool:
    return bool(_SETTINGS.fullmatch(path.name))


def is_clutter(path: Path) -> bool:
    """Hidden, or a backup."""
    return bool(_CLUTTER.fullmatch(path.name))


def is_paper(path: Path) -> bool:
    return bool(_PAPERS.fullmatch(path.name))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ZIP


def is_level(path: Path) -> bool:
    is_other = is_settings(path) or is_clutter(path) or is_paper(path)
    return path.suffix.lower() in _LEVEL_ENDINGS and not is_other


def numbers_in(path: Path) -> list[int]:
    return [int(digits[:300]) for digits in re.findall(r"[0-9]+", path.name)]


def playing_order(path: Path) -> tuple[bool, list[int], str, str]:
    numbers = numbers_in(path)
    return not numbers, numbers, path.name.casefold(), path.name
