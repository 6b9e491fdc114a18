"""Set pieces: small, ordinary levels that are built onto the floors. Their @ is the door."""

from pathlib import Path

from cabinet.errors import Refused
from cabinet.storage.folder import data_folder
from dnd.levelfiles.campaign import load
from dnd.rules import Level

#: The tiles that stand for a depth's fighter, brute, shooter and trap.
PARTS = "skqQ"
LARGEST = (17, 9)


def own_folder() -> Path:
    return data_folder() / "pieces"


def read_pieces(folder: Path) -> tuple[Level, ...]:
    """Raises `Refused`, naming the file, for any that would not do."""
    loaded = load(folder)
    levels = loaded.playable().levels
    for file, level in zip(loaded.files, levels, strict=True):
        if fault := _fault(level):
            raise Refused(f"{file.source.path}: {fault}")
    return levels


def _fault(piece: Level) -> str:
    terrain, (x, y) = piece.terrain, piece.start
    if terrain.width > LARGEST[0] or terrain.height > LARGEST[1]:
        return f"a set piece can be {LARGEST[0]}x{LARGEST[1]} at most; make it smaller"
    if x not in (0, terrain.width - 1) and y not in (0, terrain.height - 1):
        return "the @ of a set piece is its door; move it to the outer edge"
    if piece.floor.exits or set(piece.kinds) - set(PARTS):
        return "a set piece has no exit, and no enemies but s, k, q and Q; replace the others"
    if piece.is_lively or piece.tiles:
        return 'a set piece has no tiles but "#", "." and "!"; replace the others'
    edge = [
        (x, y)
        for y, row in enumerate(piece.rows)
        for x in range(len(row))
        if x in (0, len(row) - 1) or y in (0, terrain.height - 1)
    ]
    reached = terrain.walk_from(filter(terrain.is_open, edge))
    if len(reached) < sum(len(row) - row.count("#") - row.count(" ") for row in piece.rows):
        return "a part of this set piece is walled off; open a way to it"
    return ""
