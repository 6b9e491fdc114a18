"""The League's figures and tables. A run keeps those that it began with."""

from typing import NamedTuple

from bigmon.league.member import Kind
from bigmon.league.species import SPECIES, Species
from bigmon.league.trait import Trait
from bigmon.league.traits import TRAITS

#: Raise it with any change to what a seed generates: the rivals, the traits, the terms or prices.
EDITION = 2
LIVES = 3


class Lesson(NamedTuple):
    name: str
    about: str
    #: What it is worth to an ordinary Bigmon. Finding one that gains more is the player's part.
    price: int
    attack: int = 0
    defense: int = 0
    bonus: float = 0.0
    growth: int = 0
    kind: Kind | None = None


LESSONS = (
    Lesson("Sparring", "+2 attack", 17, attack=2),
    Lesson("Guard drill", "+2 defense", 20, defense=2),
    Lesson("Big dinners", "+22 max life", 17, growth=22),
    Lesson("Tantrums", "+0.3 Super bonus, up to 2", 23, bonus=0.3),
    Lesson("Boot camp", "+1 attack, +1 defense", 19, attack=1, defense=1),
)
#: One of these is on offer now and then, in a lesson's place.
CHANGES_OF_KIND = (
    Lesson("Hot coals", "becomes Fire", 10, kind=Kind.FIRE),
    Lesson("Compost", "becomes Leaf", 10, kind=Kind.LEAF),
    Lesson("Long bath", "becomes Water", 10, kind=Kind.WATER),
)


class Terms(NamedTuple):
    traits: dict[str, Trait] = TRAITS
    species: dict[str, Species] = SPECIES
    lessons: tuple[Lesson, ...] = LESSONS
    changes_of_kind: tuple[Lesson, ...] = CHANGES_OF_KIND
    team_size: int = 4
    first_coins: int = 66
    #: A recruit's might in the first shop, and what it gains for each rival beaten.
    recruit_might: tuple[int, int] = (46, 64)
    might_per_rung: int = 9
    #: Coins for 100 of worth, and for 100 of might that healing gives back, traits aside.
    recruit_rate: int = 48
    healing_rate: int = 17
    #: The percentage of its price, traits aside, that a healed Bigmon sells for.
    resale: int = 50
    #: For one Bigmon. With no limit, every lesson would go to one star.
    most_lessons: int = 3
    #: The max life that a merge gives, and the attack and defense that evolving adds to that.
    merge_life: int = 12
    evolution_skill: int = 1
    restock_price: int = 3
    scout_price: int = 4
    #: The percentage of the safer rival's purse that a lost match pays.
    consolation: int = 50
    #: The rest are for the tiers. The rivals' might, as a percentage of their rung's.
    rival_might: int = 100
    #: How many can be healed between matches, if that is limited.
    most_healed: int | None = None
    sells_every_species: bool = False
    #: After a win, the first Bigmon to fall is sold.
    first_fallen_leaves: bool = False


class Tier(NamedTuple):
    name: str
    about: str
    terms: Terms


TIERS = (
    Tier("The League", "", Terms()),
    Tier(
        "Rations",
        "Only one Bigmon can be healed between matches. Every species is on sale from the start. "
        "Rivals have 12% more might.",
        Terms(rival_might=112, most_healed=1, sells_every_species=True),
    ),
    Tier(
        "For Keeps",
        "After a win, your first Bigmon to fall is sold, like it or not. Your team may have five. "
        "Rivals have 12% more might.",
        Terms(rival_might=112, first_fallen_leaves=True, team_size=5),
    ),
)
