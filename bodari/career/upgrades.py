"""The steps up from a career's older formats. The first relied on its release's tables.

What stands here is stored data, and never changes.
"""

from cabinet.dice import Dice
from cabinet.formats import Data
from cabinet.language import translatable

#: The growth of the upper body and of the lower. A season's own may have had a boost.
_GROWTH = {
    "door": (0.3, 0.204),
    "stump": (0.204, 0.3),
    "stove": (0.228, 0.228),
    "bear": (0.264, 0.264),
    "horse": (0.216, 0.216),
}
#: All else in the rivals' tuning is as in the player's.
_RIVALS_TUNING = {
    "upper_growth": 0.24,
    "lower_growth": 0.24,
    "burned_fat": 0.9,
    "workouts_between_rests": 3,
    "doping_limit": 0.5,
}
# ruff: noqa: E501
# fmt: off
_COMPETITORS = {
    'Ronnie': {'about': translatable('Bulks hard, and visits the pharmacist.'), 'plan': {'cut_from': 28, 'eat_below': 2300, 'cut_to': 7, 'lead': 0.0, 'fatten_to': 0.0, 'injections': [1], 'doses': 3}, 'size': 1.0, 'stage': 3},
    'Arska': {'about': 'All arms and chest.', 'plan': {'cut_from': 28, 'eat_below': 2200, 'cut_to': 8, 'lead': 2.2, 'fatten_to': 0.0, 'injections': [], 'doses': 1}, 'size': 1.0, 'stage': None},
    'Hulkki': {'about': 'Eats. Remembers to cut in the last week.', 'plan': {'cut_from': 42, 'eat_below': 2600, 'cut_to': 7.0, 'lead': 0.0, 'fatten_to': 20, 'injections': [], 'doses': 1}, 'size': 1.1, 'stage': None},
    'Reiska': {'about': 'Every day is leg day.', 'plan': {'cut_from': 28, 'eat_below': 2200, 'cut_to': 8, 'lead': -2.2, 'fatten_to': 0.0, 'injections': [], 'doses': 1}, 'size': 1.0, 'stage': None},
    'Tikku': {'about': 'Lean the whole year round.', 'plan': {'cut_from': 18, 'eat_below': 1600, 'cut_to': 5.5, 'lead': 0.0, 'fatten_to': 0.0, 'injections': [], 'doses': 1}, 'size': 1.05, 'stage': None},
    'Pena': {'about': 'Trusts in chemistry, but not in calendars.', 'plan': {'cut_from': 32, 'eat_below': 2200, 'cut_to': 8, 'lead': 0.0, 'fatten_to': 0.0, 'injections': [4, 26], 'doses': 3}, 'size': 0.8, 'stage': None},
    'NGV': {'about': 'Came for the coffee.', 'plan': {'cut_from': 12, 'eat_below': 2900, 'cut_to': 16, 'lead': 0.0, 'fatten_to': 0.0, 'injections': [], 'doses': 1}, 'size': 0.4, 'stage': 0},
}
# fmt: on


def career_to_format_2(career: Data) -> Data:
    tuning, (upper, lower) = career["season"]["tuning"], _GROWTH[career["build"]]
    muscle = [2.4, 4.2, 7.0, 10.6]
    return career | {
        "edition": 1,
        "tuning": tuning | {"upper_growth": upper, "lower_growth": lower, "doping_limit": 0.5},
        "field": {"competitors": _COMPETITORS, "muscle": muscle, "tuning": tuning | _RIVALS_TUNING},
        "bonuses": {"clean title": 600, "title": 300, "podium": 100},
    }


def career_to_format_3(career: Data) -> Data:
    """The rivals of each season were drawn as it began, and are now drawn at the start."""
    field = career["field"]
    about = {name: each["about"] for name, each in field["competitors"].items()}
    entries = [_entrants(field, stage, career["seed"]) for stage in range(len(field["muscle"]))]
    return career | {"field": {"about": about, "entries": entries, "tuning": field["tuning"]}}


def _entrants(field: Data, stage: int, seed: int) -> list[Data]:
    dice, competitors = Dice(seed * 8 + stage + 1), field["competitors"]
    sure = [name for name, each in competitors.items() if each["stage"] == stage]
    others = dice.shuffled(name for name, each in competitors.items() if each["stage"] is None)
    entrants = []
    for name in [*sure, *others][:4]:
        plan = competitors[name]["plan"]
        size = field["muscle"][stage] * competitors[name]["size"] * dice.roll(95, 105) / 100
        lead = plan["lead"] / 2 if stage else 0.0
        body = {"upper": size + lead, "lower": size - lead, "fat": dice.roll(14, 18)}
        entrants.append({"name": name, "body": body, "plan": plan})
    return entrants
