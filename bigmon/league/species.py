"""The species. Each has a kind, figures and a trait of its own, and only its life varies."""

from collections.abc import Mapping
from typing import NamedTuple

from bigmon.league.member import RING, Kind, Member
from bigmon.league.trait import Trait
from bigmon.league.worth import sized

FIRE, LEAF, WATER = RING


class Species(NamedTuple):
    name: str
    evolved: str
    kind: Kind
    trait: str
    attack: int
    defense: int
    bonus: float = 1.2
    #: It is on sale once this many rivals are beaten.
    rung: int = 0

    def member(self) -> Member:
        figures = self.attack, self.defense, self.bonus
        return Member(self.name, self.kind, 40, 40, *figures, (self.trait,))

    def make(self, might: float, traits: Mapping[str, Trait]) -> Member:
        return sized(self.member(), might, traits)


#: Each under its trait.
SPECIES = {
    each.trait: each
    for each in (
        Species("Sparkit", "Blazecat", FIRE, "opener", 13, 7),
        Species("Popcap", "Boomcap", FIRE, "bomb", 14, 3),
        Species("Sootrat", "Ratking", FIRE, "pack", 12, 7),
        Species("Strutter", "Peacoal", FIRE, "showoff", 13, 8),
        Species("Ashpup", "Ashwolf", FIRE, "hunter", 14, 5, 1.5),
        Species("Grudgel", "Vendetta", FIRE, "avenger", 13, 6, 1.4, 2),
        Species("Gnatch", "Lancefly", FIRE, "piercer", 15, 4, 1.2, 2),
        Species("Kindlet", "Wildfire", FIRE, "streak", 12, 8, 1.2, 4),
        Species("Emberhen", "Pyrehen", FIRE, "phoenix", 12, 5, 1.8, 4),
        Species("Munch", "Gorgemaw", LEAF, "glutton", 12, 7),
        Species("Knot", "Ironbark", LEAF, "scar", 12, 4),
        Species("Nettle", "Hemlock", LEAF, "curse", 12, 5, 1.6),
        Species("Stump", "Old Oak", LEAF, "bully", 11, 5),
        Species("Trapjaw", "Mantrap", LEAF, "ambush", 14, 6),
        Species("Hedgel", "Rampart", LEAF, "squire", 10, 11, 1.2, 2),
        Species("Willow", "Weeper", LEAF, "mourner", 12, 7, 1.4, 4),
        Species("Aloe", "Panacea", LEAF, "medic", 11, 9, 1.2, 2),
        Species("Tickweed", "Vampvine", LEAF, "leech", 13, 7, 1.2, 4),
        Species("Minnow", "Pikelord", WATER, "underdog", 13, 8),
        Species("Crabbit", "Crabaron", WATER, "feud", 12, 9),
        Species("Smolt", "Salmoon", WATER, "rebel", 12, 7, 1.4),
        Species("Clamor", "Toreclam", WATER, "matador", 13, 6),
        Species("Oldcarp", "Koisage", WATER, "mentor", 12, 5, 1.5),
        Species("Axol", "Axolord", WATER, "diehard", 12, 6, 1.7, 2),
        Species("Mimip", "Mimicus", WATER, "copycat", 11, 8, 1.2, 4),
        Species("Hushfin", "Deepmute", WATER, "hush", 13, 9, 1.2, 4),
        Species("Conch", "Tritone", WATER, "echo", 11, 9, 1.2, 2),
    )
}
