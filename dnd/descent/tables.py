"""What lives at each depth. The enemies' own figures are in `enemies.yaml`."""

from typing import NamedTuple

#: Raise it with any change to what a seed generates, here or in the pieces, enemies or content.
EDITION = 1


class Depth(NamedTuple):
    #: Each is placed together. Those who shoot are listed last, and stand at the back.
    groups: tuple[str, ...]
    how_many: int
    #: Who stands in for the s, k, q and Q of a set piece: a fighter, a brute, a shooter and a trap.
    cast: str
    intro: str = ""


DEPTHS = (
    Depth(
        ("rrr", "rrO", "hh"),
        3,
        "rhh^",
        "Find the stairs (>). What you fight on the way makes you stronger.",
    ),
    Depth(("rrO", "hhh", "Ga", "rra"), 3, "hOa^"),
    Depth(("hhO", "GGa", "Gaa", "pph"), 3, "hOa^", "Boots on stone: the garrison."),
    Depth(("GGa", "Gpp", "GGS", "OOh"), 4, "GOa^"),
    Depth(("GppS", "GGaa", "OOO", "hhhS"), 4, "GOS^", "Someone is chanting."),
    Depth(("WW", "Thh", "GGSS", "Wpp"), 4, "GWS^"),
    Depth(("WWS", "Wcc", "TppS", "WWh"), 4, "WTc^", "The torches end here."),
    Depth(("WWc", "TWS", "WWV", "TT"), 4, "WTc^"),
    Depth(("WWV", "TWV", "WWcc", "TTc"), 4, "WTV^", "The floor hums underfoot."),
    Depth(
        ("WWV", "TWc"),
        2,
        "WTV^",
        "There are no more stairs. Defeat the Hollow King and all his court.",
    ),
)
#: On the last floor, as far from the hero as it can be.
COURT = "HWWV"
