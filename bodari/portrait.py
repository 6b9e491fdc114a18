"""The drawing of a bodari for a large window: ovals that swell with the body, in letters."""

from bisect import bisect
from functools import lru_cache
from math import sqrt

from bodari.figure import FATS, MUSCLE
from bodari.rules import Body

WIDTH, HEIGHT = 27, 14

#: Its centre and its radii, in cells across and half cells down.
_Oval = tuple[float, float, float, float]

#: By the quarters of a cell that are covered: 1 and 2 are its upper ones, 4 and 8 its lower.
_EDGES = " '`\".(/P,\\)Y_bd*"
#: What is drawn over the middle of some rows. The belly goes by the fat.
_DETAILS = {0: ".-.", 1: "(o_o)", 8: "=V="}
_BELLIES = (
    {4: "|", 5: "_|_", 6: "=|=", 7: "=|="},
    {4: "|", 5: "_|_", 6: "-|-", 7: "-|-"},
    {4: "|", 5: "_|_", 7: "."},
    {5: "_*_", 7: "."},
    {7: " . "},
    {6: "   ", 7: "  .  "},
)


def _share(value: float, least: float, most: float) -> float:
    return max(0.0, min(1.0, (value - least) / (most - least)))


def _ovals(body: Body) -> list[_Oval]:
    """Those of the middle and the right side."""
    # The first points of muscle show the most.
    upper, lower = (_share(half, 1.5, 20) ** 0.7 for half in (body.upper, body.lower))
    fat, shoulder = _share(body.fat, 6, 30), 1.8 + 3.4 * upper
    return [
        (0, 7, 1.2 + 3.6 * upper, 2.7 + 0.5 * upper),  # The neck,
        (0, 9.6, 2 + 4.8 * upper + fat, 3),  # the chest,
        (0, 14, 1.6 + 1.2 * upper + 3.6 * fat, 3.6),  # the waist,
        (shoulder - 0.4, 8, 1.6, 0.6 + 2.2 * upper),  # an arm,
        (shoulder + 2.6, 7.6 - 0.6 * upper, 3.6, 0.6 + 2.2 * upper),
        (shoulder + 6, 4.8, 0.5 + 1.3 * upper, 3),
        (shoulder + 5.2, 1.4, 1 + 0.4 * upper, 1.2),
        (1.6 + 2.4 * lower + 0.4 * fat, 20, 0.7 + 2.9 * lower + 0.5 * fat, 4),  # and a leg.
        (2.2 + 2.8 * lower, 25, 0.5 + 1.6 * lower, 2.8),
        (3 + 3 * lower, 27.4, 1.6, 0.7),
    ]


def _covered(ovals: list[_Oval], y: float) -> set[int]:
    """The half cells of that line, counted from the middle, whose centres are in an oval."""
    halves: set[int] = set()
    for across, down, wide, tall in ovals:
        if (height := abs(y - down) / tall) <= 1:
            reach = wide * sqrt(1 - height**2)
            halves.update(range(round(2 * (across - reach)), round(2 * (across + reach))))
    return halves | {-1 - each for each in halves}


@lru_cache(maxsize=16)
def portrait(body: Body) -> tuple[str, ...]:
    ovals, fat, middle = _ovals(body), bisect(FATS, body.fat), WIDTH // 2
    details, rows = _DETAILS | _BELLIES[fat], []
    for y in range(HEIGHT):
        top, low = _covered(ovals, 2 * y + 0.5), _covered(ovals, 2 * y + 1.5)
        row = "".join(
            _EDGES[(x - 1 in top) + 2 * (x in top) + 4 * (x - 1 in low) + 8 * (x in low)]
            for x in range(-2 * middle, 2 * middle + 1, 2)
        )
        detail = details.get(y, "")
        start = middle - len(detail) // 2
        rows.append((row[:start] + detail + row[start + len(detail) :]).replace("*", MUSCLE[fat]))
    return tuple(rows)
