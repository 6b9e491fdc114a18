"""Symmetric line of sight: if one clear cell sees another, that one sees it back.

Each quarter around the viewer is swept a row at a time, between two slopes that walls narrow.
A clear cell is seen if its centre lies between them, and a wall if any of it does.
"""

from collections.abc import Callable
from typing import TypeAlias

SIGHT = 12

_Cell: TypeAlias = tuple[int, int]
#: Across over ahead, as whole numbers: no rounding error may break the symmetry.
_Slope: TypeAlias = tuple[int, int]


def field_of_view(origin: _Cell, is_clear: Callable[[_Cell], bool]) -> frozenset[_Cell]:
    seen = {origin}
    for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        wedges: list[tuple[int, _Slope, _Slope]] = [(1, (-1, 1), (1, 1))]
        for ahead, low, high in wedges:
            first = (2 * ahead * low[0] + low[1]) // (2 * low[1])
            last = -((high[1] - 2 * ahead * high[0]) // (2 * high[1]))
            gap: _Slope | None = None  # Where the run of clear cells that it is in began.
            for across in range(first, last + 1):
                cell = (origin[0] + dx * ahead + dy * across, origin[1] + dy * ahead + dx * across)
                edge, clear = (2 * across - 1, 2 * ahead), is_clear(cell)
                centred = ahead * low[0] <= across * low[1] and across * high[1] <= ahead * high[0]
                if (centred or not clear) and ahead * ahead + across * across <= SIGHT * SIGHT:
                    seen.add(cell)
                if clear and gap is None:
                    gap = low if across == first else edge
                elif gap and not clear:
                    if ahead < SIGHT:
                        wedges.append((ahead + 1, gap, edge))
                    gap = None
            if gap and ahead < SIGHT:
                wedges.append((ahead + 1, gap, high))
    return frozenset(seen)
