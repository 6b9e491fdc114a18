"""What a campaign is made of. None of it changes during play."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any

from cabinet.errors import Refused
from cabinet.plaindata import from_data
from dnd.rules.built_in import CONTENT
from dnd.rules.content import Boon, Content, EnemyKind
from dnd.rules.creatures import Hero, new_hero
from dnd.rules.floor import Floor, cells_of
from dnd.rules.parts import Become, Deed, Finish, Give, Take, Timer, When
from dnd.rules.prospects import Prospects
from dnd.rules.survey import (
    Kind,
    all_that_comes_of,
    deeds_in,
    deeds_of,
    effects_of,
    tiles_made_by,
    timed_deeds,
    with_branches,
)
from dnd.rules.terrain import Cell, Terrain
from dnd.rules.tiles import BASIC_TILES, FLOOR, START, Legend, TileKind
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
    _: KW_ONLY
    #: Its kinds of ground and of things, besides the basic ones.
    tiles: dict[str, TileKind] = field(default_factory=dict)
    when: When = field(default_factory=dict)
    every: tuple[Timer, ...] = ()
    #: Told when it is cleared.
    ending: str = ""
    #: Moves can be taken back, as far as its start.
    undo: bool = False
    #: It can be begun again as it was entered, even after a death.
    retry: bool = False
    #: Another name that a `finish` may call it by.
    alias: str = ""
    #: Nothing is rolled: each roll comes up at its highest.
    sure_blows: bool = False
    #: Under fog, the hero starts out remembering all of it, and where its enemies stood.
    charted: bool = False
    #: With earned recharge: the percentage of its max health that the hero gets back as it enters.
    rest: int = 100
    #: The hero picks up no more than this many items that are used up. With 0, any number.
    slots: int = 0
    #: The name of the colours that it is painted in. The rules never read it.
    palette: str = ""

    def __post_init__(self) -> None:
        _settle(self, rows=tuple, kinds=dict, earned_recharge=bool, fog=bool)
        if "".join(self.rows).count(START) != 1:
            raise Refused(f"a level needs exactly one {START}")
        if unknown := self._enemy_tiles - set(self.kinds):
            raise Refused(f"no kind of enemy is given for {min(unknown)!r}")

    @cached_property
    def floor(self) -> Floor:
        """The ground as the level starts, with nobody on it."""
        bare = {ord(START): FLOOR} | {ord(t): self.kinds[t].over for t in self._enemy_tiles}
        rows = tuple(row.translate(bare) for row in self.rows)
        return Floor(rows, Legend(self.tiles | BASIC_TILES))

    @cached_property
    def all_kinds(self) -> dict[str, Kind]:
        return {**self.kinds, **self.floor.tiles}

    @cached_property
    def own_deeds(self) -> list[Deed]:
        return [*deeds_in(self.when), *timed_deeds(self.every)]

    @cached_property
    def parts(self) -> dict[str, Kind]:
        """The tiles and enemies that are on its map, or that those could make."""
        return all_that_comes_of(self._used | tiles_made_by(self.own_deeds), self.all_kinds)

    @cached_property
    def deeds(self) -> list[Deed]:
        """Its own and those of its parts, with each `else` beside them."""
        theirs = (deed for kind in self.parts.values() for deed in deeds_of(kind))
        return list(with_branches([*self.own_deeds, *theirs]))

    @cached_property
    def has_goal(self) -> bool:
        """It ends at an exit or by a `finish`, and not with its last enemy."""
        has_exit = any(isinstance(k, TileKind) and k.is_exit for k in self.parts.values())
        return has_exit or any(isinstance(e, Finish) for deed in self.deeds for e in deed.do)

    @property
    def has_enemies(self) -> bool:
        """As it starts, or made later."""
        return any(isinstance(kind, EnemyKind) for kind in self.parts.values())

    @cached_property
    def is_lively(self) -> bool:
        """There may be more to getting about in it than walking."""
        tiles = self.tiles.values()
        return bool(self.deeds) or any(
            k.needs or k.pushable or k.one_way or k.looks_like for k in tiles
        )

    @cached_property
    def is_tactical(self) -> bool:
        """Some enemy does more than the classic rules have it do."""
        return any(k.hunts or k.reach or k.attacks or k.moves for k in self.kinds.values())

    @cached_property
    def prospects(self) -> Prospects:
        """For a hero who has every keepsake."""
        return Prospects(self.rows, self.all_kinds, self.own_deeds, {})

    @cached_property
    def takings(self) -> Counter[str]:
        """About what a thorough hero comes out with: all that it offers, less all that it asks."""
        items: Counter[str] = Counter()
        placed = Counter("".join(self.rows))
        effects = effects_of(self.own_deeds)
        for tile, kind in self.parts.items():
            effects += effects_of(deeds_of(kind)) * placed[tile]
        placed.update(each.tile for each in effects if isinstance(each, Become))
        for tile, kind in self.parts.items():
            if isinstance(kind, TileKind) and tile not in BASIC_TILES:
                items.update({kind.item: max(1, placed[tile])} if kind.item else {})
                items.subtract({name: n * placed[tile] for name, n in kind.needs.items()})
        for effect in effects:
            if isinstance(effect, Give | Take):
                (items.update if isinstance(effect, Give) else items.subtract)(effect.items)
        return items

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
        return self._used - set(SCENERY) - set(self.tiles)

    @cached_property
    def _used(self) -> set[str]:
        return set("".join(self.rows))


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
    _: KW_ONLY
    content: Content = field(default=CONTENT, repr=False)
    #: Of what generated it. Scores compare within one.
    edition: int = 1
    intro: str = ""
    #: Told when it is won.
    ending: str = ""
    #: Each offer has a boon for the hero's class, and if it can one that builds on another.
    tailors_offers: bool = False

    def __post_init__(self) -> None:
        _settle(self, levels=tuple, boons=bool, generated=bool, kits=_as_boons)
        if not self.levels:
            raise Refused("a campaign needs a level")

    @cached_property
    def has_xp(self) -> bool:
        kinds = (kind for level in self.levels for kind in level.kinds.values())
        return not self.generated or any(kind.xp for kind in kinds)

    def check_level(self, number: int) -> None:
        if not 1 <= number <= len(self.levels):
            raise Refused(f"There is no level {number}: {self.name} has {len(self.levels)}.")

    def index_of(self, name: str, after: int) -> int | None:
        """That of the first level by this name, past the index `after`."""
        for index, level in enumerate(self.levels[after + 1 :], start=after + 1):
            if name.casefold() in (level.name.casefold(), level.alias.casefold()):
                return index
        return None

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
