"""The search for a fixed policy, on the League's edition 1: `python -m tests.measure.league`."""

from functools import partial
from multiprocessing import Pool
from statistics import fmean

from bigmon.league.bots import ThinkingBot, play_out
from bigmon.league.rewards import RECRUIT, TREATMENTS
from bigmon.league.state import League
from bigmon.league.worth import best_for, worth
from cabinet.errors import Refused
from tests.measure.search import search

START = {"its attack": (12, 4), "its defense": (9, 5), "its bonus": (1.8, 0.7), "coins": (33, 6)}
START |= dict.fromkeys((*TREATMENTS, RECRUIT, "for the big", "for the hurt", "send big"), (0, 1))


class FixedBot(ThinkingBot):
    """One design, one ranking of the rewards, and an order that ignores the rival."""

    def __init__(self, settings):
        super().__init__()
        self.settings = settings

    def draft(self, league):
        s = self.settings
        attack, defense = (
            max(0, min(18, round(s[f"its {each}"]))) for each in ("attack", "defense")
        )
        attack = max(2, attack)
        coins = max(20, min(league.most_to_spend, 40 if league.picks[1:] else round(s["coins"])))
        league.design(best_for(coins, attack, defense, max(1, min(3, round(s["its bonus"], 1)))))

    def pair(self, league, pairs):
        return max(pairs, key=lambda pair: self.settings["send big"] * worth(league.team[pair[0]]))

    def reward(self, league, choices):
        def rank(choice):
            s, each = self.settings, league.team[choice[1]]
            size, wound = each.max_life / 100, 1 - each.life / each.max_life
            return s[choice[0]], s["for the big"] * size + s["for the hurt"] * wound

        return max(choices, key=rank)


def result(settings, seed):
    try:
        rung = play_out(League.start(seed), FixedBot(settings)).rung
    except Refused:
        return 0
    return (rung == 8) + rung / 8


if __name__ == "__main__":
    with Pool() as pool:
        found = search(pool, result, START, 15)
        results = pool.map(partial(result, found), range(20_000, 20_300))
        print(found, fmean(each == 2 for each in results))
