"""The League's figures and tables. A run keeps those that it began with."""

from typing import NamedTuple

from bigmon.league.member import Kind, Member
from bigmon.league.trait import Trait
from bigmon.league.traits import TRAITS
from bigmon.league.worth import sized
from bigmon.rules.names import made_up_name
from cabinet.dice import Dice

#: Raise it with any change to what a seed generates: the rivals, the traits, the terms or prices.
EDITION = 2
LIVES = 3
_NAME_CELLS = 8


class Build(NamedTuple):
    """The range of each figure. The bonus is in tenths."""

    attack: tuple[int, int]
    defense: tuple[int, int]
    bonus: tuple[int, int] = (11, 13)

    def make(
        self, dice: Dice, kind: Kind, keys: tuple[str, ...], might: float, traits: dict[str, Trait]
    ) -> Member:
        while len(name := made_up_name(dice)) > _NAME_CELLS:
            pass
        figures = dice.roll(*self.attack), dice.roll(*self.defense), dice.roll(*self.bonus) / 10
        return sized(Member(name, kind, 40, 40, *figures, keys), might, traits)


BUILDS = {
    "cannon": Build((14, 16), (3, 6)),
    "wall": Build((9, 11), (12, 14)),
    "giant": Build((10, 12), (5, 8)),
    "berserker": Build((11, 13), (6, 9), (16, 20)),
    "allrounder": Build((11, 13), (9, 11), (12, 14)),
    "elite": Build((13, 15), (11, 13)),
}


class Lesson(NamedTuple):
    name: str
    about: str
    attack: int = 0
    defense: int = 0
    bonus: float = 0.0
    #: The percentage that max life grows by.
    growth: int = 0
    kind: Kind | None = None


LESSONS = (
    Lesson("Sparring", "+2 attack", attack=2),
    Lesson("Guard drill", "+3 defense", defense=3),
    Lesson("Big dinners", "+30% max life", growth=30),
    Lesson("Tantrums", "+0.3 bonus, up to 2", bonus=0.3),
    Lesson("Boot camp", "+1 attack, +1 defense", attack=1, defense=1),
)
#: One of these is on offer now and then, in a lesson's place.
CHANGES_OF_KIND = (
    Lesson("Hot coals", "becomes Fire", kind=Kind.FIRE),
    Lesson("Compost", "becomes Leaf", kind=Kind.LEAF),
    Lesson("Long bath", "becomes Water", kind=Kind.WATER),
)


class Tier(NamedTuple):
    name: str
    about: str
    #: How many Bigmons can be healed between two matches, if that is limited.
    most_healed: int | None = None
    #: The winner's first Bigmon to fall in a match goes home for good.
    first_fallen_leaves: bool = False


TIERS = (
    Tier("The League", ""),
    Tier("Rations", "Only one Bigmon can be healed between matches.", 1),
    Tier(
        "For Keeps",
        "Rations still hold, and after a win your first Bigmon to fall is sold, like it or not.",
        1,
        first_fallen_leaves=True,
    ),
)


class Terms(NamedTuple):
    traits: dict[str, Trait] = TRAITS
    builds: tuple[Build, ...] = tuple(BUILDS.values())
    lessons: tuple[Lesson, ...] = LESSONS
    changes_of_kind: tuple[Lesson, ...] = CHANGES_OF_KIND
    tier: Tier = TIERS[0]
    team_size: int = 4
    first_coins: int = 60
    #: A recruit's might in the first shop, and what it gains for each rival beaten.
    recruit_might: tuple[int, int] = (60, 105)
    might_per_rung: int = 16
    #: Coins for 100 of worth, and for 100 of might that healing gives back.
    recruit_rate: int = 28
    lesson_rate: int = 42
    healing_rate: int = 7
    #: The percentage of its price that a healed Bigmon sells for.
    resale: int = 60
    least_fee: int = 4
    restock_price: int = 3
    scout_price: int = 4
    #: The percentage of the purse that a lost match pays.
    consolation: int = 40
