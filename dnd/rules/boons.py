"""The boons, as a table. A new one is a new row; a new perk is read by name where it acts."""

from typing import NamedTuple

from dnd.rules.heroes import Hero


class Boon(NamedTuple):
    name: str
    description: str
    #: The class that it is offered to, or "" for all.
    class_name: str
    #: Added to the hero's figures, or if they are none of those, to its perks.
    gives: dict[str, int]


BOONS = {
    "bash": Boon(
        "Shield Bash",
        "The Shield knocks its target back 2 cells, and spoils its aim.",
        "Warrior",
        {"knockback": 2},
    ),
    "whirlwind": Boon(
        "Whirlwind", "The Shield hits every enemy in range.", "Warrior", {"sweep": 1}
    ),
    "spikes": Boon(
        "Spiked Armour", "Whoever attacks you in melee loses 6.", "Warrior", {"thorns": 6}
    ),
    "freeze": Boon(
        "Deep Freeze",
        "Whoever Blizzard hits loses its next turn. It costs 10 more.",
        "Mage",
        {"stun": 1, "cost": 10},
    ),
    "siphon": Boon("Soul Siphon", "Each kill gives back 10 mana.", "Mage", {"refund": 10}),
    "staff": Boon(
        "Frost Staff", "Your ordinary blows add your spell power.", "Mage", {"channel": 1}
    ),
    "long": Boon("Long Knives", "Fan of Knives reaches one cell further.", "Rogue", {"range": 1}),
    "bloodlust": Boon("Bloodlust", "Each kill gives back 15 energy.", "Rogue", {"refund": 15}),
    "poison": Boon(
        "Numbing Venom", "Whoever your knives hit loses its next turn.", "Rogue", {"stun": 1}
    ),
    "twin": Boon("Twin Shot", "Each arrow hits the two nearest enemies.", "Hunter", {"hits": 1}),
    "scavenger": Boon("Scavenger", "Each kill gives back an arrow.", "Hunter", {"refund": 1}),
    "draw": Boon(
        "Heavy Draw",
        "Arrows knock back 1 cell, and spoil the target's aim.",
        "Hunter",
        {"knockback": 1},
    ),
    "cleave": Boon(
        "Cleave",
        "Your blows also hit every other enemy beside you, diagonals too.",
        "",
        {"cleave": 1},
    ),
    "opening": Boon(
        "Opportunist",
        "Double damage to an enemy that is asleep, or has marked a line.",
        "",
        {"opportunist": 1},
    ),
    "dancer": Boon(
        "Dancer",
        "Stepping off a marked line recharges your ability like 3 attacks.",
        "",
        {"dancer": 3},
    ),
    "vampire": Boon("Red Thirst", "Each kill heals you by 4% of your health.", "", {"vampire": 4}),
    "alchemist": Boon(
        "Alchemist",
        "Gain a potion. Potions also recharge your ability in full.",
        "",
        {"potions": 1, "alchemist": 1},
    ),
    "quiet": Boon("Soft Boots", "Enemies notice you at half the distance.", "", {"quiet": 1}),
    "hide": Boon("Thick Hide", "Marked lines do half damage to you.", "", {"braced": 1}),
    "giant": Boon("Giant's Blood", "+50 max health.", "", {"max_health": 50}),
}
OFFERED = 3


def open_to(hero: Hero) -> list[str]:
    return [
        key
        for key, boon in BOONS.items()
        if boon.class_name in ("", hero.class_name) and key not in hero.boons
    ]
