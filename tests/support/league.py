"""Small teams and runs, for the League's tests."""

from functools import cache

from bigmon.league.bots import ThinkingBot
from bigmon.league.member import Kind, Member
from bigmon.league.state import League, Phase
from bigmon.run import Run
from cabinet.plaindata import from_data, to_data


def mon(*traits, name="Ours", kind=Kind.PLAIN, max_life=100, life=None, attack=10, defense=8):
    life = max_life if life is None else life
    return Member(name, kind, max_life, life, attack, defense, 1.2, traits)


GIANT = mon(name="Giant", max_life=999, attack=18, defense=18)
MITE = mon(name="Mite", max_life=4, attack=2, defense=0)


def league_of(*team, coins=100, tier=1, rung=0):
    league = League.start(1, tier)
    league.team, league.coins, league.rung = team, coins, rung
    return league


@cache
def _won():
    for seed in range(20):
        league = League.start(seed)
        while league.phase is Phase.PLAYING:
            ThinkingBot().play_match(league)
        if league.phase is Phase.CHAMPION:
            return to_data(league)
    raise AssertionError("no run was won")


def won_league():
    return from_data(League, _won())


def saved(league, store):
    Run(league, store.saves.new("bigmon")).store()
    return league
