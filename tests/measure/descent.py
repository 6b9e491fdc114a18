"""The Descent's figures, for `python -m tests.measure.balance descent`."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from dnd.bots.trial import Order, Result, Trial
from dnd.descent.dungeon import CONTENT, descent
from dnd.rules import Outcome
from dnd.rules import events as ev
from dnd.rules.boons import choose_boon


class Setup(NamedTuple):
    order: Order
    #: The name of a kind of enemy that is left out, and a boon that is granted at the start.
    without: str = ""
    boon: str = ""
    tier: int = 1


class Record(NamedTuple):
    result: Result
    #: The turns on which damage was dealt or taken, or an attack was marked in sight.
    fighting: int
    #: The kinds of enemy, the items and the offered boons that it saw.
    met: frozenset
    seconds: float

    @property
    def won(self):
        return self.result.outcome is Outcome.WON


def _without(campaign, name):
    """One that has no figures and no attacks stands in, so that its soul can still be had."""

    def harmless(kind):
        when = {key: deeds for key, deeds in kind.when.items() if key == "dies"}
        idle = replace(kind, health=1, attack=0, defense=0, attacks=(), shield=False, when=when)
        return idle if kind.name == name else kind

    levels = (
        replace(level, kinds={tile: harmless(kind) for tile, kind in level.kinds.items()})
        for level in campaign.levels
    )
    return replace(campaign, levels=tuple(levels))


def play(setup):
    began, campaign = process_time(), descent(setup.order.seed, tier=setup.tier)
    trial = Trial(_without(campaign, setup.without) if setup.without else campaign, setup.order)
    game, fighting, met, steps = trial.game, 0, set(), trial.run()
    if setup.boon:
        game.offer = (setup.boon,)
        choose_boon(game, setup.boon)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return Record(end.value, fighting, frozenset(met), process_time() - began)
        is_hit = any(isinstance(event, ev.Hit) and event.lost for event in trial.events)
        fighting += is_hit or bool(game.marked())
        met.update(game.offer, (each.name for each in game.enemies if game.is_visible(each)))
        items = (game.floor.kind_at(cell) for cell in game.floor.item_cells if game.sees(cell))
        met.update(kind.item for kind in items if not kind.when)


def _share(records):
    return fmean(each.won for each in records)


def _deep(records):
    return fmean(each.result.last_level >= 5 for each in records)


def _shared(records):
    """Each whole run against the same hero's next whole run."""
    whole = [each for each in records if each.result.last_level == 10]
    pairs = [
        (one.met, other.met)
        for one, other in pairwise(whole)
        if one.result.order.hero == other.result.order.hero
    ]
    return fmean(len(one & other) / len(one) for one, other in pairs) if pairs else None


def figures(pool, seeds):
    def runs(bot, **more):
        orders = (Order(hero, bot, seed) for hero in CONTENT.heroes for seed in seeds)
        return pool.map(play, [Setup(order, **more) for order in orders], 1)

    careful, routine, bare, unplanned = map(runs, ("careful", "routine", "bare", "unplanned"))
    killers = Counter(each.result.killer for each in routine if each.result.killer)
    killer = max(killers, key=killers.get, default="")
    spared = runs("routine", without=killer)
    won = [each.result.turns for each in careful if each.won]
    everything = (*careful, *routine, *bare, *unplanned)
    return {
        "careful": _share(careful),
        "careful_by_hero": {
            hero: _share([each for each in careful if each.result.order.hero == hero])
            for hero in CONTENT.heroes
        },
        "routine": _share(routine),
        "routine_reaches_floor_5": _deep(routine),
        "commonest_killer": killer,
        "routine_without_it": _share(spared),
        "routine_without_it_reaches_floor_5": _deep(spared),
        "bare": _share(bare),
        "unplanned": _share(unplanned),
        "fighting": sum(each.fighting for each in careful)
        / sum(each.result.turns for each in careful),
        "turns": median(won) if won else None,
        "shared": _shared(careful),
        "stuck": sum(each.result.outcome is Outcome.PLAYING for each in everything),
        "seconds": median(each.seconds for each in careful),
        "slowest_seconds": max(each.seconds for each in careful),
    }


def boon_figures(pool, seeds):
    """How often `routine` wins with each boon granted at the start."""
    shares = {}
    for key, boon in CONTENT.boons.items():
        heroes = (
            h for h, kind in CONTENT.heroes.items() if boon.class_name in ("", kind.class_name)
        )
        setups = [
            Setup(Order(hero, "routine", seed), boon=key) for hero in heroes for seed in seeds
        ]
        shares[key] = _share(pool.map(play, setups))
    return shares
