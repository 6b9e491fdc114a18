"""Finished runs, as files and played back."""

from pathlib import Path

from cabinet.files.paths import is_folder

ENDING = ".replay"


def is_replay(path: Path) -> bool:
    return path.suffix.lower() == ENDING and not is_folder(path)
