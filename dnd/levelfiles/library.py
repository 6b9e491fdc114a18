"""Where campaigns are found."""

from contextlib import suppress
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists, is_folder, typed_path
from cabinet.storage.folder import data_folder
from dnd.levelfiles import names
from dnd.levelfiles.folder import Folder, listed
from dnd.levelfiles.strays import looks_like_a_level

_USUAL = "classic"
#: These are listed only to say that they cannot be read.
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".xz")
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


def is_shipped(path: Path) -> bool:
    return path.name in SHIPPED and path.parent == shipped_folder()


def minutes_for(path: Path) -> int | None:
    return SHIPPED[path.name] if is_shipped(path) else None


def find(name: str | None) -> Path:
    """A path as typed; failing that, a campaign on the menu by its name, from any directory."""
    if name is None:
        return shipped_folder() / _USUAL
    path = typed_path(name)
    if not exists(path) and path.parent in (Path(), Path("levels")):
        known = {each.name: each for each in reversed(campaign_paths())}
        return known.get(path.name) or known.get(path.name + names.ZIP) or path
    return path


def asked_for(text: str) -> Path:
    """As `find`, for what was typed into a form."""
    if not text:
        raise Refused("Type the path of a level file, a folder or a zip.")
    return find(text)


def fingerprint(path: Path) -> dict[Path, object]:
    """Changes whenever a file that `load(path)` reads is saved, even by renaming."""
    home = path.parent if names.is_settings(path) else path
    paths = [path, *listed(path.parent).settings] if not is_folder(home) else []
    with suppress(Refused):
        paths = paths or sorted(Folder(home).innermost().files)
    marks: dict[Path, object] = {}
    for each in paths:
        with suppress(OSError, ValueError):
            if each == path or names.is_level(each) or names.is_settings(each):
                found = each.stat()
                marks[each] = (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)
    return marks


def _campaigns_in(home: Path) -> list[Path]:
    folder = listed(home)
    files = (
        path
        for path in folder.files
        if names.is_level(path)
        or path.suffix.lower() in (names.ZIP, *_OTHER_ARCHIVES)
        or looks_like_a_level(folder, path)
    )
    return sorted((*folder.folders, *files), key=names.playing_order)
