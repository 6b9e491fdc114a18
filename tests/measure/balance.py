"""How often bots win: `python -m tests.measure.balance TABLE...`."""

import json
from argparse import ArgumentParser
from functools import cache
from multiprocessing import Pool
from statistics import median

from dnd.bots.trial import Order, Trial
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Outcome
from tests.measure import career, descent, league

#: Tune on other seeds than these.
FRESH = 20_000


@cache
def _gauntlet():
    return load(library.find("gauntlet")).campaign


def _gauntlet_run(order):
    return Trial(_gauntlet(), order).play()


def _dungeon_table(pool, play, bots, runs):
    everything = []
    for bot in bots:
        for hero in HERO_IDS:
            results = pool.map(play, [Order(hero, bot, FRESH + n) for n in range(runs)])
            wins, stuck = (
                sum(r.outcome is each for r in results) for each in (Outcome.WON, Outcome.PLAYING)
            )
            waits = sum(r.waits for r in results) / sum(r.turns for r in results)
            turns = median(r.turns for r in results)
            print(f"{bot:9}{hero:11}wins {wins / runs:4.0%}  stuck {stuck}", end="  ")
            print(f"waits {waits:3.0%}  turns {turns:.0f}")
            everything += results
    return everything


def gauntlet(pool):
    _dungeon_table(pool, _gauntlet_run, ("careful", "sloppy", "reckless"), 50)


#: These take seeds, and give figures. Each has its usual number of runs.
_FIGURES = {
    "descent": (descent.figures, 30),
    "boons": (descent.boon_figures, 30),
    "league": (league.figures, 300),
    "league-tiers": (league.tier_figures, 300),
    "league-search": (league.search_fixed, 0),
    "traits": (league.trait_figures, 300),
    "career": (career.figures, 300),
    "career-search": (career.search_fixed, 0),
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", choices=[*_FIGURES, "gauntlet"])
    parser.add_argument("--first-seed", type=int, default=FRESH, help="not for gauntlet")
    parser.add_argument("--runs", type=int, help="likewise; in the Descent, for each hero")
    parser.add_argument("--json", action="store_true", help="likewise, on one line")
    options = parser.parse_args()
    with Pool() as pool:
        for name in options.tables:
            if name == "gauntlet":
                gauntlet(pool)
                continue
            measure, runs = _FIGURES[name]
            seeds = range(options.first_seed, options.first_seed + (options.runs or runs))
            print(json.dumps(measure(pool, seeds), indent=None if options.json else 2))


if __name__ == "__main__":
    main()
