"""How well a line-up does: guessed quickly, and found by playing the match many times."""

from collections.abc import Generator, Mapping, Sequence
from functools import partial
from itertools import permutations
from typing import NamedTuple

from bigmon.league.match import Bout, Match
from bigmon.league.member import Team
from bigmon.league.trait import Trait
from bigmon.league.worth import guess_bout, might
from cabinet.dice import Dice

PLAYS = 200
#: The guess picks this many other orders to be played a few times, and the best of them in full.
_SHORTLIST, _FEW_PLAYS = 5, 40


class Showing(NamedTuple):
    order: Team
    chance: float
    #: The team's life after a win, on average.
    life_left: int
    #: The bouts of the play that went neither better nor worse than most.
    usual: list[Bout]


class Hindsight(NamedTuple):
    own: Showing
    #: The best that was found besides, if the team has more than one order.
    other: Showing | None


def lead(ours: Team, theirs: Team, traits: Mapping[str, Trait], luck: float = 1) -> float:
    """The might that the winner would have left, by a guess. Below 0 if that is the rival."""
    match = Match(ours, theirs, traits).settle(partial(guess_bout, luck=luck))
    left = [sum(might(each.member, traits, each.life) for each in line) for line in match.lines]
    return left[0] - left[1]


def hindsight(
    ours: Team, theirs: Team, traits: Mapping[str, Trait]
) -> Generator[None, None, Hindsight]:
    """It yields whenever it could pause."""
    own = yield from _showing(ours, theirs, traits, range(PLAYS))
    others = sorted(
        (order for order in permutations(ours) if order != ours),
        key=lambda order: -sum(lead(order, theirs, traits, luck) for luck in (0.8, 1, 1.25)),
    )
    tried = []
    for order in others[:_SHORTLIST]:
        # On other dice than the full trial's, or the luckiest would look better than it is.
        tried.append((yield from _showing(order, theirs, traits, range(-_FEW_PLAYS, 0))))
    if not tried:
        return Hindsight(own, None)
    best = max(tried, key=lambda each: (each.chance, each.life_left)).order
    return Hindsight(own, (yield from _showing(best, theirs, traits, range(PLAYS))))


def _showing(
    order: Team, theirs: Team, traits: Mapping[str, Trait], seeds: Sequence[int]
) -> Generator[None, None, Showing]:
    margins = {}
    for seed in seeds:
        match = Match(order, theirs, traits)
        for _ in match.play(Dice(seed)):
            yield
        own, other = (sum(each.life for each in line) for line in match.lines)
        margins[seed] = own - other
    left = [each for each in margins.values() if each > 0]
    middle = sorted(seeds, key=margins.__getitem__)[len(seeds) // 2]
    usual = list(Match(order, theirs, traits).play(Dice(middle)))
    return Showing(order, len(left) / len(seeds), round(sum(left) / max(1, len(left))), usual)
