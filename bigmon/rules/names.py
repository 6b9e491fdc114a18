"""Names: made up, and in leet."""

from cabinet.dice import Dice

_LEET = str.maketrans({
    "A": "/\\", "a": "@", "e": "3", "E": "3", "f": "ph", "F": "Ph", "k": "|<", "K": "|<",
    "m": "/V\\", "M": "/V\\", "n": "|\\|", "N": "|\\|", "o": "0", "O": "0", "s": "5", "S": "5",
    "v": "\\/", "V": "\\/", "w": "\\X/", "W": "\\X/",
})  # fmt: skip

_STARTS = "b bl br d dr f fl g gr k kr l m n p pl r s sk sn t tr v w z".split()  # noqa: SIM905
_VOWELS = "a a e i o o u oo".split()  # noqa: SIM905
_MIDDLES = "b ch d f g k l m mb n nk p r rv s sh t v z".split()  # noqa: SIM905
_ENDS = "a o u e i ax ok um ix on ar us el oth".split()  # noqa: SIM905


def leet(name: str) -> str:
    return name.translate(_LEET)


def made_up_name(dice: Dice) -> str:
    """Consonants and vowels take turns, so that it can be said aloud."""
    parts = [_STARTS, *[_VOWELS, _MIDDLES] * dice.pick((1, 1, 2)), _ENDS]
    return "".join(dice.pick(part) for part in parts).capitalize()
