"""How often bots win: `python -m tests.measure.balance TABLE...`."""

import json
import random
from argparse import ArgumentParser
from functools import cache
from multiprocessing import Pool
from statistics import fmean, median

from bodari.career import bots as career_bots
from bodari.career.builds import BUILDS
from bodari.career.state import Career, Ending
from bodari.rules.body import after_slice
from bodari.rules.plans import Plan
from bodari.texts import happenings
from dnd.bots.trial import Order, Trial
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Outcome
from tests.measure import descent, league

#: Tune on other seeds than these.
FRESH = 20_000
_SEEDS = range(FRESH, FRESH + 300)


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


def _adapting_run(seed):
    career = Career.start("Bot", [*BUILDS][seed % len(BUILDS)], seed, happenings())
    return career_bots.play_out(career, career_bots.AdaptingBot()).ending is Ending.CLEAN_TITLE


def _commands(build, plans):
    """What the plans do in a career where nothing happens."""
    career, seasons = Career.start("Bot", build, 0, ()), []
    body, tuning = career.season.body, career.season.tuning
    for plan in plans:
        seasons.append([])
        for turn in range(tuning.slices):
            seasons[-1].append(plan.choose(body, turn, tuning))
            body = after_slice(body, seasons[-1][-1], tuning)
    return seasons


def _fixed_run(build, seasons, answer, seed):
    """Whether it won, and for the search how near it came."""
    career = Career.start("Bot", build, seed, happenings())
    season = career_bots.play_out(career, career_bots.FixedBot(seasons, answer)).season
    gap = season.score - max(season.judges.score(each.body) for each in season.contenders)
    won = career.ending is Ending.CLEAN_TITLE
    return won, won + (max(-1, min(0, gap / 8)) if career.stage == 3 else -1)


def _search_fixed(start):
    """Climbs from a sensible set of plans, a setting at a time, and tests on fresh seeds."""
    build, answer = start
    settings = {
        "cut_from": range(20, 49, 2),
        "fatten_to": (0, 12, 15, 18, 22, 26, 30),
        "cut_to": (4.5, 5.3, 6.2, 7, 9),
        "eat_below": (1700, 2000, 2300),
        "lead": (-1, 0, 1),
    }

    def worth(plans):
        seasons = _commands(build, plans)
        return sum(_fixed_run(build, seasons, answer, seed)[1] for seed in range(40)), plans

    chance, best = (
        random.Random(0),
        worth([Plan(44, fatten_to=22), *[Plan(34, fatten_to=18)] * 2, Plan(26)]),
    )
    for _ in range(120):
        plans, at, name = best[1].copy(), chance.randrange(4), chance.choice([*settings])
        plans[at] = plans[at]._replace(**{name: chance.choice(settings[name])})
        best = max(best, worth(plans))
    seasons = _commands(build, best[1])
    return sum(_fixed_run(build, seasons, answer, seed)[0] for seed in _SEEDS)


def career(pool):
    print(f"adapting, over all builds {fmean(pool.map(_adapting_run, _SEEDS)):4.0%}")
    starts = [(build, answer) for build in BUILDS for answer in (0, 1)]
    for (build, answer), wins in zip(starts, pool.map(_search_fixed, starts, 1), strict=True):
        print(f"best fixed commands, {build}, always answering {'ab'[answer]} {wins / 300:4.0%}")


#: These take seeds, and give figures. Each has its usual number of runs.
_FIGURES = {
    "descent": (descent.figures, 30),
    "boons": (descent.boon_figures, 30),
    "league": (league.figures, 300),
    "league-tiers": (league.tier_figures, 300),
    "league-search": (league.search_fixed, 0),
    "traits": (league.trait_figures, 300),
}


def main():
    tables = {each.__name__: each for each in (gauntlet, career)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", choices=[*_FIGURES, *tables])
    parser.add_argument("--first-seed", type=int, default=FRESH, help="not for gauntlet or career")
    parser.add_argument("--runs", type=int, help="likewise; in the Descent, for each hero")
    parser.add_argument("--json", action="store_true", help="likewise, on one line")
    options = parser.parse_args()
    with Pool() as pool:
        for name in options.tables:
            if name in tables:
                tables[name](pool)
                continue
            measure, runs = _FIGURES[name]
            seeds = range(options.first_seed, options.first_seed + (options.runs or runs))
            print(json.dumps(measure(pool, seeds), indent=None if options.json else 2))


if __name__ == "__main__":
    main()
