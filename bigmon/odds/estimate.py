"""Estimates a fight that is too large to solve, by playing it many times with seeded dice.

Such a fight may last thousands of rounds. So while both are far from any turning point, many
rounds are taken in one leap, whose losses are drawn from the normal distribution that they tend to.
"""

from bisect import bisect
from itertools import accumulate, product
from math import sqrt
from random import Random

from bigmon.odds.position import Next, Position
from bigmon.rules import Bigmon
from bigmon.rules.blows import Chances, chances
from bigmon.rules.duel import TRANSFORM_CHANCE
from cabinet.jobs import Work

_SHORTEST_LEAP = 8


class _Attack:
    def __init__(self, odds: Chances) -> None:
        #: What the attacker and the defender lose, and how likely that is.
        self.losses = [
            (odds.backfire_damage, 0),
            *((0, n + 1) for n in range(len(odds.hits))),
            (0, 0),
        ]
        self.weights = [odds.backfire, *odds.hits, odds.nothing]
        self.limits = list(accumulate(self.weights[:-1]))

    def mean(self, side: int, power: int = 1) -> float:
        return sum(
            w * float(loss[side]) ** power
            for loss, w in zip(self.losses, self.weights, strict=True)
        )

    def variance(self, side: int) -> float:
        return self.mean(side, 2) - self.mean(side) ** 2


class _Round:
    """The two attacks, and what they take from each fighter in the long run."""

    def __init__(self, first: Bigmon, second: Bigmon) -> None:
        ours, theirs = self.attacks = (
            _Attack(chances(first, second)),
            _Attack(chances(second, first)),
        )
        self.means = (ours.mean(0) + theirs.mean(1), ours.mean(1) + theirs.mean(0))
        self.spread_x = sqrt(ours.variance(0) + theirs.variance(1))
        together = -ours.mean(0) * ours.mean(1) - theirs.mean(0) * theirs.mean(1)
        self.shared_y = together / self.spread_x if self.spread_x else 0.0
        self.own_y = sqrt(max(0, ours.variance(1) + theirs.variance(0) - self.shared_y**2))


def estimate(first: Bigmon, second: Bigmon, position: Position, fights: int) -> Work[float]:
    """The chance that `first`, the opener, wins a fight that is no draw."""
    rounds = {
        (x, y): _Round(first.as_super() if x else first, second.as_super() if y else second)
        for x, y in product((False, True), repeat=2)
    }
    dice, wins = Random(0), 0
    for _ in range(fights):
        wins += _first_wins(rounds, (first.fifth, second.fifth), position, dice)
        yield
    return wins / fights


def _first_wins(
    rounds: dict[tuple[bool, bool], _Round],
    fifths: tuple[int, int],
    position: Position,
    dice: Random,
) -> bool:
    (x, y), (super_x, super_y), step = position
    random = dice.random  # The one method that gives the same numbers in every Python.
    while True:
        if step <= Next.SECONDS_CHANGE:
            if not super_x and x <= fifths[0] and random() < TRANSFORM_CHANCE:
                x, super_x = x + fifths[0], True
            if not super_y and y <= fifths[1] and random() < TRANSFORM_CHANCE:
                y, super_y = y + fifths[1], True
        now = rounds[super_x, super_y]
        room_x, room_y = x - (0 if super_x else fifths[0]), y - (0 if super_y else fifths[1])
        leap = (
            min((room_x - 6) / (now.means[0] or 1e-9), (room_y - 6) / (now.means[1] or 1e-9)) // 2
        )
        if leap >= _SHORTEST_LEAP and step is Next.ROUND:
            one, other = (
                sqrt(3 * leap) * (random() + random() + random() + random() - 2) for _ in range(2)
            )
            x -= min(room_x - 1, round(leap * now.means[0] + now.spread_x * one))
            y -= min(
                room_y - 1, round(leap * now.means[1] + now.shared_y * one + now.own_y * other)
            )
            continue
        ours, theirs = now.attacks
        if step is not Next.SECONDS_BLOW:
            own, dealt = ours.losses[bisect(ours.limits, random())]
            x, y = x - own, y - dealt
        if x > 0 and y > 0:
            own, dealt = theirs.losses[bisect(theirs.limits, random())]
            x, y = x - dealt, y - own
        if x <= 0 or y <= 0:
            return y <= 0
        step = Next.ROUND
