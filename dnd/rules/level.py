"""What a campaign is made of. None of it changes during play."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from cabinet.errors import Refused
from dnd.rules.terrain import EXIT, FLOOR, POTION, START, VOID, WALL, Cell, Terrain

#: The tiles that are not enemies.
SCENERY = WALL + FLOOR + VOID + START + POTION + EXIT


class Role(StrEnum):
    MONSTER = "monster"
    BOSS = "boss"
    TRAP = "trap"


@dataclass(frozen=True, slots=True)
class EnemyKind:
    """One row of a bestiary."""

    tile: str
    name: str
    role: Role
    health: int
    attack: int
    defense: int
    xp: int
    vision: int = 0
    charges: int = 0
    visible: int = 1
    hidden: int = 0
    color: str = "red"
    #: The length of the line that it marks and then strikes; 0 for ordinary blows.
    reach: int = 0
    hunts: bool = False

    def __hash__(self) -> int:
        return hash(self.name)  # It is looked up for every enemy on every tick.


@dataclass(frozen=True)
class Level:
    """A map, and the kind of enemy that each letter on it stands for."""

    name: str
    rows: tuple[str, ...]
    kinds: dict[str, EnemyKind] = field(default_factory=dict)
    intro: str = ""
    #: The hero starts it rested, and its resource returns only as it attacks by stepping.
    earned_recharge: bool = False
    #: The hero sees only what is in line of sight, and remembers the ground.
    fog: bool = False

    def __post_init__(self) -> None:
        tiles = "".join(self.rows)
        if tiles.count(START) != 1:
            raise Refused(f"a level needs exactly one {START}")
        if unknown := set(tiles) - set(SCENERY) - set(self.kinds):
            raise Refused(f"no kind of enemy is given for {min(unknown)!r}")

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.rows)

    @cached_property
    def start(self) -> Cell:
        return self.cells_of(START)[0]

    @cached_property
    def potions(self) -> tuple[Cell, ...]:
        return self.cells_of(POTION)

    @cached_property
    def exits(self) -> tuple[Cell, ...]:
        """A level that has any ends there, and not with its last enemy."""
        return self.cells_of(EXIT)

    def cells_of(self, tile: str) -> tuple[Cell, ...]:
        rows = ((y, row) for y, row in enumerate(self.rows) if tile in row)
        return tuple((x, y) for y, row in rows for x, each in enumerate(row) if each == tile)

    @cached_property
    def placed(self) -> list[tuple[Cell, EnemyKind]]:
        """The enemies as the level starts, in map order."""
        return [
            ((x, y), self.kinds[tile])
            for y, row in enumerate(self.rows)
            for x, tile in enumerate(row)
            if tile not in SCENERY
        ]


@dataclass(frozen=True)
class Campaign:
    name: str
    levels: tuple[Level, ...]
    #: The hero chooses a boon between levels.
    boons: bool = False
    #: Its levels come from the run's seed.
    generated: bool = False
    #: What is added to the figures of each hero that needs it, by the hero's id.
    kits: dict[str, dict[str, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.levels:
            raise Refused("a campaign needs a level")

    def check_level(self, number: int) -> None:
        if not 1 <= number <= len(self.levels):
            raise Refused(f"There is no level {number}: {self.name} has {len(self.levels)}.")
