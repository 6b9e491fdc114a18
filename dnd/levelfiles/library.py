"""Where campaigns are found."""

from contextlib import suppress
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder, typed_path
from cabinet.storage.folder import data_folder
from dnd.levelfiles.folder import is_level_file, is_settings, playing_order, settings_files

_USUAL = "classic"
#: The campaigns that we ship, in the menu's order, and about how many minutes each takes.
SHIPPED = {"lamp": 30, _USUAL: 10, "gauntlet": 20}


def shipped_folder() -> Path:
    """The copy that the wheel carries, or else the checkout's `levels`."""
    package = Path(__file__).resolve().parent.parent
    carried = package / "campaigns"
    return carried if is_folder(carried) else package.parent / "levels"


def own_folder() -> Path:
    return data_folder() / "levels"


def campaign_paths() -> list[Path]:
    """What the menu lists: ours, and then the player's."""
    homes = [shipped_folder(), own_folder()]
    with suppress(OSError):  # The working directory may be gone.
        homes.append(Path("levels").resolve())
    ours = [homes[0] / name for name in SHIPPED if exists(homes[0] / name)]
    return list(dict.fromkeys([*ours, *(path for home in homes for path in _campaigns_in(home))]))


def minutes_for(path: Path) -> int | None:
    return SHIPPED.get(path.name) if path.parent == shipped_folder() else None


def find(name: str | None) -> Path:
    """A path as typed; failing that, a campaign on the menu by its name, from any directory."""
    if name is None:
        return shipped_folder() / _USUAL
    path = typed_path(name)
    if not exists(path) and path.parent in (Path(), Path("levels")):
        return next((known for known in campaign_paths() if known.name == path.name), path)
    return path


def asked_for(text: str) -> Path:
    """As `find`, for what was typed into a form."""
    if not text:
        raise Refused("Type the path of a level file or a folder.")
    return find(text)


def fingerprint(path: Path) -> list[object]:
    """Changes whenever a file that `load(path)` reads is saved, even by renaming."""
    marks: list[object] = []
    with suppress(OSError, ValueError):
        home = path.parent if is_settings(path) else path
        paths = sorted(home.iterdir()) if is_folder(home) else [path, *settings_files(path.parent)]
        for each in paths:
            with suppress(OSError):
                if each == path or is_level_file(each) or is_settings(each):
                    found = each.stat()
                    marks.append(
                        (each, found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)
                    )
    return marks


def _campaigns_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        return sorted((p for p in paths if p.is_dir() or is_level_file(p)), key=playing_order)
    except OSError:
        return []
