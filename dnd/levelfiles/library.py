"""Where campaigns are found."""

import os
from pathlib import Path

from dnd.levelfiles.folder import is_level_file, playing_order

DEFAULT = "classic"


def shipped_folder() -> Path:
    """The checkout's `levels`, or else the copy that the wheel carries."""
    package = Path(__file__).resolve().parent.parent
    in_checkout = (package.parent / "pyproject.toml").is_file()
    return package.parent / "levels" if in_checkout else package / "campaigns"


def campaign_paths() -> list[Path]:
    """What the menu lists, the default first."""
    return sorted(_campaigns_in(shipped_folder()), key=lambda path: path.name != DEFAULT)


def find(name: str | None) -> Path:
    """A path as typed; failing that, a campaign on the menu by its name, from any directory."""
    if name is None:
        return shipped_folder() / DEFAULT
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown user)
    if not exists(path) and path.parent in (Path(), Path("levels")):
        return next((known for known in campaign_paths() if known.name == path.name), path)
    return path


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise for a path that is too long or forbidden."""
    return os.path.lexists(path)


def _campaigns_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        return sorted((p for p in paths if p.is_dir() or is_level_file(p)), key=playing_order)
    except OSError:
        return []
