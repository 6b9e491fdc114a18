"""A campaign or a level as one zip, for a friend."""

from pathlib import Path
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.files.archive import Zip, zipped
from cabinet.files.atomic import write_atomically
from cabinet.files.paths import exists, is_folder
from cabinet.files.source import MAX_BYTES, read_file
from dnd.levelfiles import names
from dnd.levelfiles.campaign import Loaded, levels_before, load
from dnd.levelfiles.folder import MAX_CAMPAIGN_BYTES, Folder
from dnd.levelfiles.writer import settings_yaml
from dnd.rules.survey import items_given


class Parcel(NamedTuple):
    data: bytes
    #: What the zip is called, unless it is given a name.
    stem: str
    #: The names of the files that are in it, and of those beside them that are not.
    packed: list[str]
    left_out: list[str]


def parcel_of(loaded: Loaded) -> Parcel:
    """Refuses what would not play."""
    loaded.playable()
    folder = loaded.folder
    files = _of_a_campaign(loaded, folder) if folder else _of_a_level(loaded)
    stem = (folder.name if folder else loaded.path.stem).strip(". ") or "campaign"
    if folder and not folder.is_lone:
        # In its folder, which may be all the name that it has. Windows reads \ and : as parts.
        inner = stem.replace("\\", "-").replace(":", "-")
        data = zipped({f"{inner}/{name}": content for name, content in files.items()})
    else:
        data = zipped(files)
    load(Path(stem + names.ZIP), data=data).playable()
    others = (path.name for path in (*folder.files, *folder.folders)) if folder else ()
    return Parcel(data, stem, list(files), sorted(set(others) - files.keys()))


def write_parcel(parcel: Parcel, path: Path) -> Path:
    """Into a folder, or as a file. It replaces only a zip that was packed like this one."""
    path = path / (parcel.stem + names.ZIP) if is_folder(path) else path
    if not names.is_zip(path):
        raise Refused(f"{path} does not end in {names.ZIP}, so it would not be read as one.")
    if exists(path) and not _is_our_zip(path):
        raise Refused(f"{path} is there already, and is left as it is. Choose another name.")
    write_atomically(path, parcel.data)
    return path


def _is_our_zip(path: Path) -> bool:
    try:
        return Zip(read_file(path, 2 * MAX_CAMPAIGN_BYTES), MAX_CAMPAIGN_BYTES).is_ours
    except Refused:
        return False


def _of_a_campaign(loaded: Loaded, folder: Folder) -> dict[str, bytes]:
    files = {source.path.name: source.data for source in loaded.own_sources}
    for path in sorted(filter(names.is_paper, folder.files)):
        try:
            data = folder.read(path, MAX_BYTES + 1)
        except Refused as refusal:
            raise Refused(f"{path}: {refusal}") from None
        files |= {path.name: data} if len(data) <= MAX_BYTES else {}
    return files


def _of_a_level(loaded: Loaded) -> dict[str, bytes]:
    """With a campaign.yaml of just what it takes from its own, and from the levels before it."""
    (file,), settings = loaded.files, loaded.settings
    assert file.level is not None
    name = file.source.path.name
    files = {name if names.is_level(file.source.path) else f"level {name}.txt": file.source.data}
    before = levels_before(loaded.path, settings).settings.items
    given = items_given(file.level.parts.values(), file.level.deeds)
    items = settings.items | {item: before[item] for item in sorted(given & before.keys())}
    values = {key: value for key, value in settings.values.items() if key not in file.values}
    values["items"] = {k: v for k, v in items.items() if k not in file.values.get("items", ())}
    beneath = {*file.layer.likes.values(), *(file.needs - file.layer.places.keys())}
    if text := settings_yaml(values, settings.layer, settings.layer.named_from(beneath)):
        files[names.SETTINGS] = text.encode()
    return files
