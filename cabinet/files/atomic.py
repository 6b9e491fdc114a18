"""Writing a player's file, all of it or none."""

import os
import stat
import sys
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


def write_new(path: Path, data: bytes) -> None:
    """Writes a file that is not there yet, through to the disk. An `OSError` leaves none."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
    except BaseException:
        path.unlink()
        raise


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every file system can.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(target: Path, data: bytes) -> None:
    beside = target.with_name(f".saving-{os.getpid()}")  # Hidden, so never taken for a level.
    try:
        beside.unlink(missing_ok=True)
        write_new(beside, data)
        with suppress(FileNotFoundError):
            beside.chmod(stat.S_IMODE(target.stat().st_mode))
        beside.replace(target)
    finally:
        beside.unlink(missing_ok=True)
