"""Paths as people type them."""

import os
import re
import sys
from pathlib import Path


def typed_path(text: str) -> Path:
    if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]  # Dragging a file into a terminal adds quotes.
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises for an unknown user)


def for_the_shell(text: str) -> str:
    if sys.platform == "win32":  # Single quotes are no quotes to cmd.
        return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
    import shlex  # Starting up has no need of it.

    return shlex.quote(text)


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise for a path that is too long or forbidden."""
    return os.path.lexists(path)


def is_folder(path: Path) -> bool:
    """Nor does this."""
    return os.path.isdir(path)  # noqa: PTH112
