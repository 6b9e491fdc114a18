"""The career's figures, and the search for its best fixed orders and answers."""

import json
from collections import Counter, defaultdict
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from bodari.career.bots import AdaptingBot, CarelessBot, affordable, play_out
from bodari.career.builds import BUILDS
from bodari.career.calendar import QUARTER, SLICES
from bodari.career.coach import outlook
from bodari.career.debut import debut
from bodari.career.state import Ending
from bodari.rules.orders import Diet, Lean, Order
from bodari.texts import life
from tests.measure.search import search

FOUND = Path(__file__).with_name("career-fixed.json")
_ROUNDS, _TRIAL = 30, range(1000, 1500)


@cache
def _debut(build, seed):
    return debut("Bot", build, seed, life())


def _in_turn(seed):
    return _debut([*BUILDS][seed % len(BUILDS)], seed).copy()


class _Watched(AdaptingBot):
    def __init__(self):
        self.answers, self.decisions, self.was_written_off = [], 0, False

    def step(self, career):
        if career.happening:
            ahead = outlook(career)
            self.was_written_off |= ahead.most < ahead.title
        self.decisions += 1
        super().step(career)

    def answer(self, career):
        at = super().answer(career)
        self.answers.append((career.happening.key, career.choices[at].text["en"]))
        return at


def _adapting_run(seed):
    career = play_out(_in_turn(seed), bot := _Watched())
    # The name, the build and the epilogue, and each season's briefing, contest and debrief.
    pages = 3 + 3 * (career.stage + 1)
    return {
        "build": career.build,
        "won": career.ending is Ending.CLEAN_TITLE,
        "inputs": bot.decisions + pages if career.is_final else None,
        "answers": bot.answers,
        "written off": bot.was_written_off,
    }


def _careless_run(seed):
    return play_out(_in_turn(seed), CarelessBot(seed)).ending is Ending.CLEAN_TITLE


def _answers(runs):
    counts = defaultdict(Counter)
    for key, answer in (each for run in runs for each in run["answers"]):
        counts[key][answer] += 1
    return counts


def figures(pool, seeds):
    runs = pool.map(_adapting_run, seeds, 2)
    builds = {each["build"] for each in runs}
    shares = {key: max(each.values()) / each.total() for key, each in _answers(runs).items()}
    dominated = sorted(key for key, share in shares.items() if share > 0.8)
    met = [{key for key, _ in each["answers"]} for each in runs]
    inputs = [each["inputs"] for each in runs if each["inputs"]]
    found = {
        "adapting": fmean(each["won"] for each in runs),
        "fixed": _share_won(pool, json.loads(FOUND.read_text()), seeds),
        "careless": fmean(pool.map(_careless_run, seeds, 2)),
        "dominated": len(dominated) / len(shares),
        "inputs": median(inputs or [0]),
        "repeats": fmean([len(now & before) / len(now) for before, now in pairwise(met)] or [0]),
        "written off": fmean(each["written off"] for each in runs),
        "written off, and won": fmean(each["written off"] and each["won"] for each in runs),
    }
    return {name: round(each, 3) for name, each in found.items()} | {
        "builds": {
            build: round(fmean(each["won"] for each in runs if each["build"] == build), 3)
            for build in BUILDS
            if build in builds
        },
        "dominated events": dominated,
    }


class FixedBot:
    """It goes by the date and by names, and never looks at the judges, the rivals or its body."""

    def __init__(self, settings):
        self._settings = settings

    def step(self, career):
        wish, stage, turn = self._settings.__getitem__, career.stage, career.season.turn
        if happening := career.happening:
            names = [f"{happening.key}: {each.text['en']}" for each in career.choices]
            career.answer(max(affordable(career), key=lambda at: wish(names[at])))
        elif career.call_outs:
            poses, left = career.poses_left, len(career.call_outs)
            career.strike(max(poses, key=lambda pose: wish(f"pose {left} {pose.name['en']}")))
        elif career.goes_on:
            career.next_season(max(career.year.perks, key=lambda key: wish(f"perk {key}")))
        elif kind := self._purchase(career):
            career.buy(kind)
        elif career.job and wish(f"work {stage} {turn // QUARTER}") > 0:
            career.work()
        else:
            side, cut_from = wish(f"lean {stage}"), min(SLICES, round(wish(f"cut {stage}")))
            lean = Lean.UPPER if side > 0.5 else Lean.LOWER if side < -0.5 else Lean.EVEN
            diet = Diet.BULK if wish(f"bulk {stage}") > 0 else Diet.HOLD
            career.follow(
                Order(diet, lean, cut_from) if turn < cut_from else Order(Diet.CUT, lean, SLICES)
            )

    def _purchase(self, career):
        settings, late = self._settings, career.season.turn / SLICES
        wishes = {
            kind: settings[f"buy {each.text['en']}"]
            + settings[f"buy {career.stage}"]
            - settings[f"late {kind}"] * late
            for kind, each in career.goods.items()
            if career.can_pay_for(each)
        }
        return max((kind for kind in wishes if wishes[kind] > 0), key=wishes.get, default=None)


def _first_guess(pool):
    """Each setting's middle and spread. The answers begin as those that adapting gives most."""
    content, given = life(), _answers(pool.map(_adapting_run, range(100), 2))
    learned = [each.pose for each in (content.traits | content.perks).values() if each.pose]
    guess = {f"perk {key}": (0, 1) for key in content.perks}
    for happening in content.happenings:
        counts = given[happening.key]
        for text in (each.text["en"] for each in happening.choices):
            guess[f"{happening.key}: {text}"] = (counts[text] / max(1, counts.total()), 0.2)
    for pose in (*content.poses, *learned):
        guess |= {f"pose {n} {pose.name['en']}": (pose in learned, 1) for n in (1, 2, 3)}
    for kind, goods in content.goods.items():
        guess |= {f"buy {each.text['en']}": (0.5, 1) for each in goods} | {f"late {kind}": (1, 1)}
    for stage in range(4):
        guess |= {f"cut {stage}": (30, 5), f"lean {stage}": (0, 1), f"bulk {stage}": (0.7, 1)}
        guess |= {f"buy {stage}": (0, 0.5)} | {f"work {stage} {n}": (0, 1) for n in range(4)}
    return guess


def _fixed_career(build, settings, seed):
    return play_out(_debut(build, seed).copy(), FixedBot(settings))


def _fixed_result(build, settings, seed):
    """Whether it won, and how near it came."""
    career = _fixed_career(build, settings, seed)
    season = career.season
    gap = season.score - max(each.score(season.judges) for each in season.contenders)
    near = max(-1, min(0, gap / 12)) if career.is_final else -1.3 + career.stage / 10
    return (career.ending is Ending.CLEAN_TITLE) + 2 * near


def _fixed_won(build, settings, seed):
    return _fixed_career(build, settings, seed).ending is Ending.CLEAN_TITLE


def _share_won(pool, policy, seeds):
    return fmean(pool.map(partial(_fixed_won, policy["build"], policy["settings"]), seeds, 10))


def search_fixed(pool, _seeds):
    """One search can settle on a poor policy. So for each build it goes on from the best so far,
    and it stores the best of all. It has seeds of its own, below 2,000.
    """
    first, wins = _first_guess(pool), {}
    stored = json.loads(FOUND.read_text()) if FOUND.exists() else {"build": "bear", "settings": {}}
    settings = {name: stored["settings"].get(name, at) for name, (at, _) in first.items()}
    best = {"build": stored["build"], "settings": settings}
    wins["stored"] = _share_won(pool, best, _TRIAL)
    for build in BUILDS:
        start = {name: (best["settings"][name], spread) for name, (_, spread) in first.items()}
        found = search(pool, partial(_fixed_result, build), start, _ROUNDS)
        wins[build] = _share_won(pool, policy := {"build": build, "settings": found}, _TRIAL)
        best = policy if wins[build] == max(wins.values()) else best
    FOUND.write_text(json.dumps(best, indent=0) + "\n")
    return wins
