"""The kinds of ground, and of the things that lie on it."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from dnd.rules.parts import Timer, Trigger, Way, When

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
    about: str = ""
    color: str = ""
    #: It is drawn as this, and not as its own character.
    symbol: str = ""
    #: The tile that is shown in its place, until its cell is entered, bumped or hit.
    looks_like: str = ""
    one_way: Way | None = None
    #: The first step into it spends these.
    needs: dict[str, int] = {}  # noqa: RUF012
    pushable: bool = False
    #: The ground that a thing starts on.
    over: str = FLOOR
    when: When = {}  # noqa: RUF012
    #: Each such tile counts from the turn after it came.
    every: tuple[Timer, ...] = ()
    #: The colour behind it, by name.
    background: str = ""

    @property
    def is_thing(self) -> bool:
        """It lies on the ground, and is not the ground."""
        return self.pushable or bool(self.item)

    @property
    def is_solid(self) -> bool:
        return Passage.WALKING in self.blocks and not self.pushable


class Spot(NamedTuple):
    """All that is in a cell, but for creatures."""

    ground: str
    thing: str = ""
    #: What it needed has been spent.
    paid: bool = False
    #: It no longer looks like another.
    revealed: bool = False

    @property
    def top(self) -> str:
        return self.thing or self.ground

    @property
    def tiles(self) -> str:
        return self.thing + self.ground


#: Every level has these, and none can define them anew.
BASIC_TILES = {
    WALL: TileKind("Wall", frozenset(Passage)),
    VOID: TileKind("Void", frozenset(Passage)),
    FLOOR: TileKind("Floor"),
    POTION: TileKind("Potion", item=POTION_ITEM),
    EXIT: TileKind("Exit", is_exit=True),
}


class Legend(dict[str, TileKind]):
    """A level's tiles, and what follows from them. It never changes."""

    @cached_property
    def spots(self) -> dict[str, Spot]:
        """What each character on a map stands for."""
        return {t: Spot(kind.over, t) if kind.is_thing else Spot(t) for t, kind in self.items()}

    @cached_property
    def things_over(self) -> dict[str, list[str]]:
        """By ground, the things that start on it."""
        things: dict[str, list[str]] = {}
        for tile, kind in self.items():
            if kind.is_thing:
                things.setdefault(kind.over, []).append(tile)
        return things

    @cached_property
    def blocks(self) -> dict[str, frozenset[Passage]]:
        return {tile: self.blocked_by(spot) for tile, spot in self.spots.items()}

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(trigger for kind in self.values() for trigger in kind.when)

    @cached_property
    def plates(self) -> list[str]:
        """Those that notice being covered."""
        wanted = {Trigger.COVERED, Trigger.UNCOVERED}
        return [tile for tile, kind in self.items() if not wanted.isdisjoint(kind.when)]

    @cached_property
    def timed(self) -> list[str]:
        return [tile for tile, kind in self.items() if kind.every]

    @cached_property
    def is_basic(self) -> bool:
        return len(self) == len(BASIC_TILES)

    def blocked_by(self, spot: Spot) -> frozenset[Passage]:
        """Nobody simply walks into what must be pushed or paid for."""
        blocks: frozenset[Passage] = frozenset()
        for tile in spot.tiles:
            kind = self[tile]
            blocks |= kind.blocks
            if kind.pushable or (kind.needs and not spot.paid):
                blocks |= {Passage.WALKING}
        return blocks

    def is_disguised(self, spot: Spot) -> bool:
        return not spot.revealed and any(self[tile].looks_like for tile in spot.tiles)

    def as_shown(self, spot: Spot) -> Spot:
        if not self.is_disguised(spot):
            return spot
        ground, thing = spot.ground, spot.thing
        if looks := self[ground].looks_like:
            ground, thing = self.spots[looks].ground, thing or self.spots[looks].thing
        if spot.thing and (looks := self[spot.thing].looks_like):
            ground, thing = (ground, looks) if self[looks].is_thing else (looks, "")
        return Spot(ground, thing, spot.paid)


BASIC_LEGEND = Legend(BASIC_TILES)
