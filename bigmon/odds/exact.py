"""Solves a fight: the chance that the opener wins, from every position that it can reach.

Life only falls, but for the one transformation each. So the tables are filled for both Super first,
then for one, then for neither; and within a table, from the lowest lives up. A round in which
nothing happens leads back to its own position, which is one linear equation.
"""

from itertools import product
from math import prod
from operator import mul
from typing import NamedTuple

from bigmon.odds.position import Next, Position
from bigmon.rules import Bigmon
from bigmon.rules.blows import chances
from bigmon.rules.duel import TRANSFORM_CHANCE
from cabinet.jobs import Work

Table = list[list[float]]


class _Layer(NamedTuple):
    """Each is indexed by the first's life and then the second's."""

    at_round: Table
    at_first_blow: Table
    at_second_blow: Table


def _most_life(fighter: Bigmon, is_super: bool) -> int:
    return min(fighter.life, fighter.fifth) + fighter.fifth if is_super else fighter.life


def positions(first: Bigmon, second: Bigmon) -> int:
    """How many there are to solve."""
    return prod(_most_life(one, False) + _most_life(one, True) for one in (first, second))


class Solution:
    def __init__(self, first: Bigmon, second: Bigmon) -> None:
        self._fighters = (first, second)
        self._layers: dict[tuple[bool, bool], _Layer] = {}

    def solve(self) -> Work["Solution"]:
        for supers in product((True, False), (True, False)):
            self._layers[supers] = yield from self._solve_layer(supers)
        return self

    def chance(self, position: Position) -> float:
        (x, y), supers, step = position
        layer = self._layers[supers]
        if step is Next.SECONDS_CHANGE:
            stays, changed = self._changes(x, y, supers)
            return stays * layer.at_first_blow[x][y] + changed
        return layer[max(0, step - 1)][x][y]

    def _changes(self, x: int, y: int, supers: tuple[bool, bool]) -> tuple[float, float]:
        """The chance that nobody transforms, and that of a win by way of a transformation."""
        fifth_x, fifth_y = self._fighters[0].fifth, self._fighters[1].fifth
        p = TRANSFORM_CHANCE if x <= fifth_x and not supers[0] else 0
        q = TRANSFORM_CHANCE if y <= fifth_y and not supers[1] else 0
        won = 0.0
        if p:
            won += p * (1 - q) * self._layers[True, supers[1]].at_first_blow[x + fifth_x][y]
        if q:
            won += q * (1 - p) * self._layers[supers[0], True].at_first_blow[x][y + fifth_y]
        if p and q:
            won += p * q * self._layers[True, True].at_first_blow[x + fifth_x][y + fifth_y]
        return (1 - p) * (1 - q), won

    def _solve_layer(self, supers: tuple[bool, bool]) -> Work[_Layer]:
        first, second = (
            f.as_super() if on else f for f, on in zip(self._fighters, supers, strict=True)
        )
        rows, columns = map(_most_life, self._fighters, supers)
        ours, theirs = chances(first, second), chances(second, first)
        our_miss, their_miss = ours.nothing, theirs.nothing
        our_hits, reach = ours.hits[::-1], len(ours.hits)
        layer = _Layer(*([[0.0] * (columns + 1)] for _ in range(3)))
        for x in range(1, rows + 1):
            earlier = layer.at_round[max(0, x - len(theirs.hits)) : x][::-1]
            after_their_hit = [
                sum(map(mul, theirs.hits, column)) for column in zip(*earlier, strict=True)
            ]
            after_their_hit = after_their_hit or layer.at_round[0]
            after_backfire = layer.at_second_blow[max(0, x - max(1, ours.backfire_damage))]
            # The last is padded with wins, for blows that take more life than is left.
            at_round, at_first, at_second = [1.0], [1.0], [1.0] * (reach + 1)
            for y in range(1, columns + 1):
                by_first = sum(map(mul, our_hits, at_second[y : y + reach]))
                by_first += ours.backfire * after_backfire[y]
                by_second = after_their_hit[y]
                if theirs.backfire:
                    by_second += theirs.backfire * at_round[max(0, y - theirs.backfire_damage)]
                stays, changed = self._changes(x, y, supers)
                moves_on = 1 - stays * our_miss * their_miss
                won = (
                    (stays * (by_first + our_miss * by_second) + changed) / moves_on
                    if moves_on
                    else 0.0
                )
                at_round.append(won)
                at_second.append(by_second + their_miss * won)
                at_first.append(by_first + our_miss * at_second[-1])
            for table, row in zip(layer, (at_round, at_first, at_second[reach:]), strict=True):
                table.append(row)
            yield
        return layer
