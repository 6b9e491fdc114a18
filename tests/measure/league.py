"""The League's figures, and the search for its best fixed policy."""

import json
from collections import Counter
from functools import cache, partial
from itertools import permutations
from math import exp
from pathlib import Path
from statistics import fmean

from bigmon.league.bots import RandomBot, ThinkingBot, UnorderedBot, play_out
from bigmon.league.member import RING
from bigmon.league.orders import lead
from bigmon.league.shop import Verb
from bigmon.league.species import SPECIES
from bigmon.league.state import League, Phase
from bigmon.league.traits import TRAITS
from bigmon.league.worth import might, sized, worth
from cabinet.dice import Dice
from tests.measure.search import search

FOUND = Path(__file__).with_name("league-fixed.json")
_ROUNDS, _TRIAL = 30, range(1000, 2000)
_START = (
    {f"buy {each}": (0, 0.25) for each in (*TRAITS, *RING, "attack", "defense", "bonus")}
    | {f"place {each}": (0, 1) for each in (*TRAITS, *RING, "might", "wounds", "bonus")}
    | {verb.name.lower(): (0, 0.5) for verb in Verb if verb is not Verb.SELL}
    | {f"richer {left}": (-0.5, 1) for left in range(2, 8)}
    | {"stars": (1, 0.15), "kinds": (0, 0.1), "life": (0.3, 0.15), "bargain": (1, 0.5)}
    | {"restock": (30, 15), "richer for a life": (0, 0.5)}
)


class FixedBot(RandomBot):
    """It ranks what it buys and who goes first by its settings, and never looks at a rival."""

    def __init__(self, settings, seed=0):
        super().__init__(seed)
        self._settings, self._liked = settings, cache(self._liking)

    def rival(self, known):
        if len(known.rivals) == 1:
            return 0
        wish = self._settings[f"richer {known.matches_left}"]
        return int(wish + self._settings["richer for a life"] * (known.lives - 2) > 0)

    def deal(self, known):
        settings, now = self._settings, self._value(known.team)

        def bargain(deal):
            gain = (self._value(deal.team) - now) * exp(settings[deal.verb.name.lower()])
            return gain / max(1, deal.price)

        deals = [each for each in known.deals if each.new and each.price <= known.coins]
        best = max(deals, key=bargain, default=None)
        least = settings["bargain"] if known.team and known.matches_left > 1 else 0
        return best if best and (bargain(best) > least or not known.team) else None

    def restocks(self, known):
        return known.coins >= self._settings["restock"] and known.restocks < 3

    def order(self, known):
        def place(at):
            each = known.team[at]
            amounts = dict.fromkeys((*each.traits, each.kind), 1) | {"bonus": each.bonus}
            amounts["might"] = might(each, TRAITS) / max(might(m, TRAITS) for m in known.team)
            amounts["wounds"] = 1 - each.life / each.max_life
            return sum(self._settings[f"place {name}"] * n for name, n in amounts.items())

        return sorted(range(len(known.team)), key=place)

    def _value(self, team):
        variety = self._settings["kinds"] * len({each.kind for each in team}) / 3
        return sum(map(self._liked, team)) * (1 + variety)

    def _liking(self, member):
        settings, amounts = self._settings, Counter((*member.traits, member.kind))
        amounts.update(attack=(member.attack - 12) / 4, defense=(member.defense - 9) / 4)
        amounts["bonus"] = (member.bonus - 1.3) * 2
        liking = exp(sum(settings[f"buy {name}"] * n for name, n in amounts.items()))
        share = max(0, min(1, settings["life"]))
        size = (1 - share) * worth(member, TRAITS) + share * might(member, TRAITS)
        return liking * 100 * (size / 100) ** settings["stars"]


def _champion(make_bot, tier, seed):
    """The traits of its team, if it won."""
    league = play_out(League.start(seed, tier), make_bot(seed))
    won = league.phase is Phase.CHAMPION
    return {key for each in league.team for key in each.traits} if won else None


def _champions(pool, make_bot, seeds, tier=1):
    teams = pool.map(partial(_champion, make_bot, tier), seeds, 2)
    return [each for each in teams if each is not None]


def figures(pool, seeds):
    fixed = partial(FixedBot, json.loads(FOUND.read_text()))
    bots = {"thinking": ThinkingBot, "random": RandomBot, "fixed": fixed, "unordered": UnorderedBot}
    teams = {name: _champions(pool, bot, seeds) for name, bot in bots.items()}
    held = Counter(key for team in teams["thinking"] for key in team)
    shares = {key: round(n / len(teams["thinking"]), 3) for key, n in held.most_common()}
    wins = {name: round(len(each) / len(seeds), 3) for name, each in teams.items()}
    return wins | {"commonest": max(shares.values(), default=0), "traits": shares}


def tier_figures(pool, seeds):
    wins = {tier: _champions(pool, ThinkingBot, seeds, tier) for tier in (2, 3)}
    return {f"tier {tier}": round(len(each) / len(seeds), 3) for tier, each in wins.items()}


def _fixed_result(settings, seed):
    league = play_out(League.start(seed), FixedBot(settings))
    return (league.phase is Phase.CHAMPION) + league.rung / len(league.ladder)


def search_fixed(pool, _seeds):
    """One search can settle on a poor policy. So it goes on from the stored one, if there is one,
    and stores whichever wins more. It has seeds of its own, below 2,000.
    """
    known = [json.loads(FOUND.read_text())] if FOUND.exists() else []
    start = _START
    if known:
        start = {name: (known[0][name], spread * 0.6) for name, (_, spread) in _START.items()}
    policies = [*known, search(pool, _fixed_result, start, _ROUNDS)]
    wins = [len(_champions(pool, partial(FixedBot, each), _TRIAL)) for each in policies]
    FOUND.write_text(json.dumps(policies[wins.index(max(wins))], indent=0) + "\n")
    return {"wins": [each / len(_TRIAL) for each in wins]}


def _trait_case(seed):
    """For each trait: the might that it is as good as, and whether it changes the best order."""
    dice = Dice(seed)

    def made(wanted, traits):
        keys = tuple(dice.shuffled(TRAITS)[:traits])
        return sized(dice.pick([*SPECIES.values()]).member()._replace(traits=keys), wanted, TRAITS)

    def best(member):
        team = (member, *rest)
        return max(
            (
                fmean(
                    lead(tuple(team[n] for n in order), foes, TRAITS, luck) for luck in (0.8, 1.25)
                ),
                order,
            )
            for order in permutations(range(4))
        )

    bare, rest = made(110, 0), [made(dice.roll(90, 210), 1) for _ in range(3)]
    foes = tuple(made(dice.roll(100, 240), 1) for _ in range(4))
    base, order = best(bare)
    tried = [best(bare._replace(traits=(key,))) for key in TRAITS]
    bigger = best(sized(bare, 160, TRAITS))[0] - base
    return bigger, [each - base for each, _ in tried], [other != order for _, other in tried]


def trait_figures(pool, seeds):
    """On a Bigmon of 110 might, in one match: so without what Glutton and Showoff pay later."""
    bigger, gains, changes = zip(*pool.map(_trait_case, seeds), strict=True)
    return {
        key: {
            "adds": round(50 * fmean(each[at] for each in gains) / fmean(bigger)),
            "priced at": round(1.1 * trait.gain + trait.flat),
            "changes the order": round(fmean(each[at] for each in changes), 2),
        }
        for at, (key, trait) in enumerate(TRAITS.items())
    }
