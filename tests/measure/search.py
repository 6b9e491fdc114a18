"""Searches for the settings with which a policy does best, by the cross-entropy method."""

import random
from functools import partial
from statistics import fmean, pstdev

_POLICIES, _KEPT, _SEEDS_EACH = 48, 10, 20


def _mean_result(play, seeds, settings):
    return fmean(play(settings, seed) for seed in seeds)


def search(pool, play, start, rounds):
    """`start` has each setting's first guess and spread. `play(settings, seed)` scores a run.

    Each round draws policies, tries them all on the same new seeds, and moves toward the best.
    """
    chance, guess = random.Random(0), dict(start)
    for number in range(rounds):
        seeds = range(number * _SEEDS_EACH, (number + 1) * _SEEDS_EACH)
        drawn = [
            {name: chance.gauss(*each) for name, each in guess.items()} for _ in range(_POLICIES)
        ]
        results = pool.map(partial(_mean_result, play, seeds), drawn, 1)
        best = sorted(range(_POLICIES), key=results.__getitem__)[-_KEPT:]
        for name, (middle, spread) in guess.items():
            values = [drawn[at][name] for at in best]
            # The spread narrows slowly, as a few runs judge a policy only roughly.
            guess[name] = (0.3 * middle + 0.7 * fmean(values), 0.7 * spread + 0.3 * pstdev(values))
    return {name: round(middle, 2) for name, (middle, _) in guess.items()}
