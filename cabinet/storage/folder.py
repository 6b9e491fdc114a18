"""Where the player's things are kept."""

import os
import sys
from itertools import count
from pathlib import Path

from cabinet.files.paths import exists


def data_folder() -> Path:
    """It may not exist yet."""
    if home := os.environ.get("ARCADE_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's can raise)
    from platformdirs import user_data_path  # Slow to import.

    folder = user_data_path("ttyarcade", appauthor=False)
    if sys.platform == "darwin" and not exists(folder):
        # Before 4.6, platformdirs went here whatever XDG_DATA_HOME said.
        earlier = Path.home() / "Library" / "Application Support" / "ttyarcade"
        return earlier if exists(earlier) else folder
    return folder


def unused_path(folder: Path, stem: str, ending: str, *others: str) -> Path:
    """Its name is free with the `others` for an ending too."""
    stems = (f"{stem}{f'-{number}' if number > 1 else ''}" for number in count(1))
    free = (s for s in stems if not any(exists(folder / (s + end)) for end in (ending, *others)))
    return folder / (next(free) + ending)


def write_new_file(folder: Path, stem: str, text: str, *other_endings: str) -> Path:
    """Writes a text file under a name that is free, or raises `OSError`."""
    from cabinet.files.atomic import write_new_text  # Starting up has no need of it.

    folder.mkdir(parents=True, exist_ok=True)
    path = unused_path(folder, stem, ".txt", *other_endings)
    write_new_text(path, text)
    return path
