"""Writing a player's file, all of it or none."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from cabinet.errors import Refused


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the file's permissions, and writes through a link. Raises `Refused` if it cannot."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise Refused(f"{path} is read-only.")
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, data)
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from error


def _replace(target: Path, data: bytes) -> None:
    beside = target.with_name(f".saving-{os.getpid()}")  # Hidden, so never taken for a level.
    try:
        with beside.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, beside)
        beside.replace(target)
    finally:
        beside.unlink(missing_ok=True)
