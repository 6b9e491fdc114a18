"""What a campaign is made of. None of it changes during play."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cabinet.errors import Refused
from cabinet.plaindata import from_data
from dnd.rules.built_in import CONTENT
from dnd.rules.content import Boon, Content, EnemyKind
from dnd.rules.creatures import Hero, new_hero
from dnd.rules.floor import Floor, cells_of
from dnd.rules.terrain import Cell, Terrain
from dnd.rules.tiles import BASIC_TILES, FLOOR, START, TileKind
from dnd.rules.upgrades import kit_from_format_1

#: The tiles that are not enemies, in a level that has none of its own.
SCENERY = "".join(BASIC_TILES) + START


@dataclass(frozen=True)
class Level:
    """A map, and the kind of enemy or ground that each character on it stands for."""

    name: str
    rows: tuple[str, ...]
    kinds: dict[str, EnemyKind] = field(default_factory=dict)
    intro: str = ""
    #: The hero starts it rested, and its resource returns only as it attacks by stepping.
    earned_recharge: bool = False
    #: The hero sees only what is in line of sight, and remembers the ground.
    fog: bool = False
    #: Its kinds of ground, besides the basic ones.
    tiles: dict[str, TileKind] = field(default_factory=dict, kw_only=True)

    def __post_init__(self) -> None:
        _settle(self, rows=tuple, kinds=dict, earned_recharge=bool, fog=bool)
        if "".join(self.rows).count(START) != 1:
            raise Refused(f"a level needs exactly one {START}")
        if unknown := self._enemy_tiles - set(self.kinds):
            raise Refused(f"no kind of enemy is given for {min(unknown)!r}")

    @cached_property
    def floor(self) -> Floor:
        """The ground as the level starts, with nobody on it."""
        bare = str.maketrans(dict.fromkeys((START, *self._enemy_tiles), FLOOR))
        return Floor(tuple(row.translate(bare) for row in self.rows), self.tiles | BASIC_TILES)

    @property
    def terrain(self) -> Terrain:
        return self.floor.terrain

    @cached_property
    def start(self) -> Cell:
        return cells_of(self.rows, START)[0]

    @cached_property
    def placed(self) -> list[tuple[Cell, str]]:
        """The cell and the tile of each enemy as the level starts, in map order."""
        enemies = self._enemy_tiles
        rows = ((y, row) for y, row in enumerate(self.rows) if not enemies.isdisjoint(row))
        return [((x, y), tile) for y, row in rows for x, tile in enumerate(row) if tile in enemies]

    @cached_property
    def _enemy_tiles(self) -> set[str]:
        return set("".join(self.rows)) - set(SCENERY) - set(self.tiles)


@dataclass(frozen=True)
class Campaign:
    name: str
    levels: tuple[Level, ...]
    #: The hero chooses a boon between levels.
    boons: bool = False
    #: Its levels come from the run's seed.
    generated: bool = False
    #: What each hero that needs it starts with, by the hero's id.
    kits: dict[str, Boon] = field(default_factory=dict)
    content: Content = field(default=CONTENT, kw_only=True, repr=False)
    #: Of what generated it. Scores compare within one.
    edition: int = field(default=1, kw_only=True)

    def __post_init__(self) -> None:
        _settle(self, levels=tuple, boons=bool, generated=bool, kits=_as_boons)
        if not self.levels:
            raise Refused("a campaign needs a level")

    def check_level(self, number: int) -> None:
        if not 1 <= number <= len(self.levels):
            raise Refused(f"There is no level {number}: {self.name} has {len(self.levels)}.")

    def new_hero(self, hero_id: str) -> Hero:
        """With its kit."""
        hero = new_hero(self.content, hero_id)
        if kit := self.kits.get(hero.id):
            hero.take(kit, self.content)
        return hero


def _settle(frozen: object, **conversions: Any) -> None:
    """Gives fields the types that a save gives back: a program may pass a list for a tuple."""
    for name, convert in conversions.items():
        object.__setattr__(frozen, name, convert(getattr(frozen, name)))


def _as_boons(kits: dict[str, Any]) -> dict[str, Boon]:
    """The first release took each kit as a plain mapping of figures."""
    return {
        hero_id: kit if isinstance(kit, Boon) else from_data(Boon, kit_from_format_1(kit))
        for hero_id, kit in kits.items()
    }
