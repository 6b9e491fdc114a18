"""The heroes and their classes, as tables. A new class or hero is a new row here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from cabinet.errors import Refused
from cabinet.plaindata import copier
from cabinet.text import listing
from dnd.rules.terrain import Cell

XP_PER_LEVEL = 50


@dataclass(slots=True)
class Hero:
    """Every class has one resource that its ability spends: a cooldown is one that costs it all."""

    id: str
    class_name: str
    max_health: int
    attack: int
    defense: int
    resource: int
    #: The most that the resource can hold, or None for no cap.
    pool: int | None
    cost: int
    range: int
    spell_power: int = 0
    hits: int = 1
    health: int = 0
    level: int = 1
    xp: int = 0
    #: Ticks on which the resource has had its chance to return.
    recharges: int = 0
    cell: Cell = (0, 0)
    potions: int = 0
    boons: tuple[str, ...] = ()
    #: What its boons change in the rules. Replaced and never changed, so copies can share it.
    perks: dict[str, int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.id.capitalize()

    @property
    def hero_class(self) -> "HeroClass":
        return CLASSES[self.class_name]

    @property
    def xp_needed(self) -> int:
        return XP_PER_LEVEL * self.level

    @property
    def range_squared(self) -> int:
        """The ability reaches whatever is at a distance whose square is under this."""
        return self.range * self.range + self.hero_class.range_is_inclusive

    def copy(self) -> "Hero":
        return _copy_hero(self)

    def heal(self, amount: int) -> int:
        """Returns how much it really healed."""
        healed = min(amount, self.max_health - self.health)
        self.health += healed
        return healed

    def gain(self, gifts: Mapping[str, int]) -> None:
        for name, amount in gifts.items():
            if hasattr(self, name):
                setattr(self, name, getattr(self, name) + amount)
            else:
                self.perks = self.perks | {name: self.perks.get(name, 0) + amount}
        self.health += gifts.get("max_health", 0)

    def regain(self, amount: int) -> None:
        gained = self.resource + amount
        self.resource = gained if self.pool is None else min(gained, self.pool)

    def refill(self) -> None:
        self.health = self.max_health
        if self.pool is not None:
            self.resource = self.pool

    def rest(self) -> None:
        """As `refill`; and a resource with no cap goes back up to what a new hero has."""
        self.health = self.max_health
        self.restock()

    def restock(self) -> None:
        self.resource = self.pool or max(self.resource, new_hero(self.id).resource)

    def recharge(self) -> None:
        self.recharges += 1
        self.regain(self.hero_class.regain(self))

    def level_up(self) -> None:
        self.xp -= self.xp_needed
        self.level += 1
        for growth in (EVERYONES_GROWTH, self.hero_class.growth):
            for figure, gain in growth.items():
                setattr(self, figure, getattr(self, figure) + gain * self.level)
        self.refill()


_copy_hero = copier(Hero)


class Aim(Enum):
    #: One strike for each of the hero's hits, each on a random enemy that is still alive.
    RANDOM = auto()
    EVERY = auto()
    NEAREST = auto()


class HeroClass(NamedTuple):
    ability: str
    #: Filled in with the hero's figures, and with `damage` and `healing`.
    description: str
    #: How the resource returns, with `turn` for what it returns by.
    returns: str
    resource: str
    aim: Aim
    damage: Callable[[Hero], int]
    #: How much of the resource a tick brings back.
    regain: Callable[[Hero], int]
    #: Gained at each new level, times that level.
    growth: dict[str, int]
    #: An ability that heals can be used with no enemy in range.
    healing: Callable[[Hero], int] = lambda hero: 0
    range_is_inclusive: bool = False


COOLDOWN = "cooldown"
EVERYONES_GROWTH = {"max_health": 10, "attack": 4, "defense": 1}

CLASSES = {
    "Warrior": HeroClass(
        ability="Avenger's Shield",
        description="Deals {damage} to a random enemy within {hero.range}, and heals you by "
        "{healing}, even with no enemy near.",
        returns="Ready every {hero.cost} {turn}s.",
        resource=COOLDOWN,
        aim=Aim.RANDOM,
        damage=lambda hero: hero.max_health // 10,
        healing=lambda hero: 10 * hero.defense,
        regain=lambda hero: 1,
        growth={"max_health": 5, "attack": 2, "defense": 1},
    ),
    "Mage": HeroClass(
        ability="Blizzard",
        description="Strikes {hero.hits} times for {damage}, at random enemies within "
        "{hero.range}.",
        returns="Costs {hero.cost} mana; {hero.level} returns each {turn}.",
        resource="mana",
        aim=Aim.RANDOM,
        damage=lambda hero: hero.spell_power,
        regain=lambda hero: hero.level,
        growth={"pool": 25, "spell_power": 10},
    ),
    "Rogue": HeroClass(
        ability="Fan of Knives",
        description="Deals {damage} to every enemy within {hero.range}.",
        returns="Costs {hero.cost} energy; 10 returns each {turn}.",
        resource="energy",
        aim=Aim.EVERY,
        damage=lambda hero: hero.attack,
        regain=lambda hero: 10,
        growth={"attack": 3},
    ),
    "Hunter": HeroClass(
        ability="Shoot",
        description="Deals {damage} to the nearest enemy, up to {hero.range} away.",
        returns="Costs an arrow; you gain {hero.level} every 10th {turn}.",
        resource="arrows",
        aim=Aim.NEAREST,
        damage=lambda hero: hero.attack,
        regain=lambda hero: hero.level if hero.recharges % 10 == 0 else 0,
        growth={"attack": 2, "defense": 1, "resource": 10},
        range_is_inclusive=True,
    ),
}

# fmt: off
_ROWS = (  #                  health  attack  defense
    Hero("warrior",    "Warrior", 300, 30, 4, resource=3,   pool=3,    cost=3,  range=3),
    Hero("mage",       "Mage",    100,  5, 1, resource=75,  pool=300,  cost=30, range=6,
         spell_power=15, hits=5),
    Hero("rogue",      "Rogue",   150, 40, 2, resource=100, pool=100,  cost=20, range=2),
    Hero("guardian",   "Warrior", 400, 20, 6, resource=5,   pool=5,    cost=5,  range=3),
    Hero("battlemage", "Mage",    250, 25, 4, resource=37,  pool=150,  cost=20, range=4,
         spell_power=20, hits=3),
    Hero("mercenary",  "Rogue",   250, 35, 3, resource=100, pool=100,  cost=50, range=2),
    Hero("hunter",     "Hunter",  220, 30, 2, resource=10,  pool=None, cost=1,  range=6),
)
# fmt: on
HERO_IDS = tuple(row.id for row in _ROWS)


def new_hero(hero_id: str) -> Hero:
    for row in _ROWS:
        if row.id == hero_id.lower():
            return replace(row, health=row.max_health)
    raise Refused(f'There is no hero "{hero_id}". Choose {listing(HERO_IDS, "or")}.')
