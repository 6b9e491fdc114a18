"""The formats of a saved League, and the steps up from each older one."""

from cabinet.formats import Data, Format

# What the first release had in its code. It is stored data, and never changes.
_FORMAT_1_TERMS = {
    "budget": 100,
    "dearest": 40,
    "recruit_worth": [55, 95],
    "recruit_worth_per_rung": 6,
    "builds": [
        {"attack": [16, 18], "defense": [2, 6], "bonus": [11, 14]},
        {"attack": [8, 11], "defense": [15, 18], "bonus": [11, 14]},
        {"attack": [10, 12], "defense": [4, 8], "bonus": [11, 14]},
        {"attack": [11, 14], "defense": [6, 9], "bonus": [18, 24]},
        {"attack": [12, 15], "defense": [10, 13], "bonus": [12, 15]},
        {"attack": [15, 17], "defense": [13, 16], "bonus": [11, 14]},
    ],
    "treatments": {
        "nurse": {"name": "Heal one", "about": "All its life back, and +20% max life."}
        | {"growth": 20, "healing": [1, 1]},
        "picnic": {"name": "Heal all", "about": "Each regains two thirds of its life."}
        | {"for_all": True, "healing": [2, 3]},
        "attack": {"name": "Train attack", "about": "+1 attack; +2 if nearly dead."}
        | {"is_training": True, "attack": 1},
        "defense": {"name": "Train defense", "about": "+1 defense; +2 if nearly dead."}
        | {"is_training": True, "defense": 1},
        "bonus": {"name": "Train fury", "about": "+0.3 bonus; +0.6 if nearly dead."}
        | {"is_training": True, "bonus": 0.3},
        "life": {"name": "Feed up", "about": "+25% max life; +50% if nearly dead."}
        | {"is_training": True, "growth": 25, "least_growth": 2},
    },
}


def _to_format_2(league: Data) -> Data:
    return league | {"edition": 1, "terms": _FORMAT_1_TERMS}


LEAGUE_FORMAT = Format(_to_format_2)
