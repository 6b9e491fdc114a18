"""The values that a Bigmon's fields may take, given as numbers or as typed text."""

import re

from cabinet.errors import Refused
from cabinet.text import composed, is_control, width

NAME_CELLS = 24
MAX_LIFE = 999
MAX_SKILL = 18
MAX_BONUS = 3
MAX_RECORD = 999_999_999
USUAL_BONUS = 1.2


def valid_name(value: object) -> str:
    if not isinstance(value, str):
        raise Refused("The name must be text.")
    if any(map(is_control, value)):
        raise Refused("The name cannot have control characters in it.")
    name = composed(value).strip()
    if not 1 <= width(name) <= NAME_CELLS:
        raise Refused(f"The name must be 1 to {NAME_CELLS} columns wide, not {width(name)}.")
    if len(name) > 8 * NAME_CELLS:
        raise Refused("The name has more accents than a terminal can show.")
    return name


def valid_whole(field: str, value: object, least: int, most: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*\+?[0-9]{1,9}\s*", value):
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise Refused(f"{field} must be a whole number from {least} to {most}.")
    return value


def valid_max_life(value: object) -> int:
    return valid_whole("Max life", value, 1, MAX_LIFE)


def valid_attack(value: object) -> int:
    return valid_whole("Attack", value, 0, MAX_SKILL)


def valid_defense(value: object) -> int:
    return valid_whole("Defense", value, 0, MAX_SKILL)


def valid_bonus(value: object) -> float:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]+([.,][0-9]*)?\s*", value):
        value = float(value.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float) or not 1 <= value <= MAX_BONUS:
        raise Refused(f"Bonus must be a number from 1 to {MAX_BONUS}, such as {USUAL_BONUS}.")
    return float(value)
