"""Which files in a folder are levels, and in what order they play."""

import re
from pathlib import Path

_LEVEL_ENDINGS = (".txt", ".yaml", ".yml", "")
_SETTINGS_NAMES = ("campaign.yaml", "campaign.yml")
_NOT_LEVELS = re.compile(r"\..*|~\$.*|.*~|#.*#|(readme|licen[cs]e)([\W_].*)?", re.IGNORECASE)


def is_settings(path: Path) -> bool:
    return path.name.lower() in _SETTINGS_NAMES


def settings_files(folder: Path) -> list[Path]:
    """There should be one at most."""
    try:
        return sorted(filter(is_settings, folder.iterdir()))
    except (OSError, ValueError):
        return []


def level_files(folder: Path) -> list[Path]:
    return sorted(filter(is_level_file, folder.iterdir()), key=playing_order)


def is_level_file(path: Path) -> bool:
    if path.suffix.lower() not in _LEVEL_ENDINGS:
        return False
    if is_settings(path) or _NOT_LEVELS.fullmatch(path.name):
        return False
    # A broken link is chosen, so that it is reported and not skipped in silence.
    return path.is_file() or not path.exists()


def numbers_in(path: Path) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]+", path.name)]


def playing_order(path: Path) -> tuple[bool, list[int], str, str]:
    numbers = numbers_in(path)
    return not numbers, numbers, path.name.casefold(), path.name
