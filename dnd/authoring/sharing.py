"""`levels pack` and `levels install`."""

from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.atomic import write_atomically
from cabinet.files.paths import for_the_shell
from cabinet.storage.folder import unused_path
from cabinet.text import count, harmless, listing
from cabinet.ui.plain import print_lines, read_line
from dnd.authoring.pack import parcel_of, write_parcel
from dnd.levelfiles import library, names
from dnd.levelfiles.campaign import Loaded, load
from dnd.levelfiles.cover import cover_of
from dnd.levelfiles.folder import listed


def pack(path: Path, output: Path | None) -> int:
    loaded = load(path, advise=True)
    parcel = parcel_of(loaded)
    written = write_parcel(parcel, output or Path())
    typed = for_the_shell(written.name)
    print_lines(line for problem in loaded.problems for line in problem.lines())
    print_lines([f"Wrote {written}: {_summary(loaded)}."])
    print_lines([f"Left out: {listing(parcel.left_out)}."] if parcel.left_out else [])
    print_lines(
        [
            "",
            f"A friend plays it with:  ttyarcade dnd {typed}",
            f"Or puts it on the menu:  ttyarcade levels install {typed}",
        ]
    )
    return 0


def install(path: Path, *, may_replace: bool) -> int:
    loaded, home = load(path), library.own_folder()
    parcel = parcel_of(loaded)
    target = unused_path(home, parcel.stem, names.ZIP)
    new = load(target, data=parcel.data)
    print_lines([f"{_summary(new)}.", *filter(None, new.intro.split("\n")), *loaded.notices])
    if old := _installed_like(new, home / (parcel.stem + names.ZIP)):
        target = old.path
        if old.version == new.version:
            print("This version is installed already.")
            return 0
        if not (may_replace or _agrees_to_replace(old)):
            raise Refused("Nothing is changed. To replace it, answer y, or add --yes.")
    write_atomically(target, parcel.data)
    kept = ["The older version's scores and unfinished runs are kept."] if old else []
    print_lines([f"Installed as {target}", *kept, "It is on the dungeon's menu: ttyarcade dnd"])
    return 0


def _installed_like(new: Loaded, usual: Path) -> Loaded | None:
    """A zip by its name and no other author, or by its author and its file's `usual` name.

    A folder is somebody's work, and is never replaced.
    """
    for path in sorted(filter(names.is_zip, listed(usual.parent).files)):
        is_namesake = cover_of(path).name.casefold() == new.name.casefold()
        if is_namesake or (path == usual and new.author):
            theirs = (old := load(path)).author.casefold()
            if theirs == new.author.casefold() or (is_namesake and not (theirs and new.author)):
                return old
    return None


def _agrees_to_replace(old: Loaded) -> bool:
    print(harmless(f"Installed already: {_summary(old)}."))
    print("Replace it? Its scores and unfinished runs are kept. [y/N]")
    return (read_line() or "").lower() in ("y", "yes")


def _summary(loaded: Loaded) -> str:
    by = f", by {loaded.author}" if loaded.author else ""
    version = f", version {loaded.version}" if loaded.version else ""
    return f"{loaded.name}{by}, {count(len(loaded.files), 'level')}{version}"
