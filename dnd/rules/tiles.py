"""The kinds of ground."""

from enum import StrEnum
from typing import NamedTuple

WALL, FLOOR, VOID, START, POTION, EXIT = "#", ".", " ", "@", "!", ">"
#: The item that a `!` is, and that `Action.DRINK` uses.
POTION_ITEM = "Potion"


class Passage(StrEnum):
    """What a tile may block."""

    WALKING = "walking"
    SIGHT = "sight"
    SHOTS = "shots"


class TileKind(NamedTuple):
    name: str
    blocks: frozenset[Passage] = frozenset()
    #: It lies here, and is taken by stepping on it.
    item: str = ""
    #: Stepping on it ends the level.
    is_exit: bool = False


#: Every level has these, and none can define them anew.
BASIC_TILES = {
    WALL: TileKind("Wall", frozenset(Passage)),
    VOID: TileKind("Void", frozenset(Passage)),
    FLOOR: TileKind("Floor"),
    POTION: TileKind("Potion", item=POTION_ITEM),
    EXIT: TileKind("Exit", is_exit=True),
}
