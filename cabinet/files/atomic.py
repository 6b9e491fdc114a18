"""Writing a player's file, all of it or none."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, AnyStr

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
    with _whole_or_none(path, path.open("xb")) as file:
        file.write(data)
        file.flush()
        _sync(file.fileno())


def write_new_text(path: Path, text: str) -> None:
    """The same for text that replaces nothing, and so need not wait for the disk."""
    with _whole_or_none(path, path.open("x", encoding="utf-8", errors="replace")) as file:
        file.write(text)


@contextmanager
def _whole_or_none(path: Path, file: IO[AnyStr]) -> Iterator[IO[AnyStr]]:
    try:
        with file:
            yield file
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
            shutil.copymode(target, beside)
        beside.replace(target)
    finally:
        beside.unlink(missing_ok=True)
