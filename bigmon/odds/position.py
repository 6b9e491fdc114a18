"""A point in a fight, with the fighters in the order that they attack."""

from enum import IntEnum
from typing import NamedTuple


class Next(IntEnum):
    ROUND = 0
    #: The first has just transformed, and the second has yet to try.
    SECONDS_CHANGE = 1
    FIRSTS_BLOW = 2
    SECONDS_BLOW = 3


class Position(NamedTuple):
    lives: tuple[int, int]
    supers: tuple[bool, bool] = (False, False)
    next: Next = Next.ROUND
