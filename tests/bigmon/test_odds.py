import json
from collections import Counter
from math import sqrt

import pytest

from bigmon.odds import forecast
from bigmon.odds.forecast import Forecast
from bigmon.rules import Bigmon, Dice, FightMenu
from cabinet.jobs import finish
from tests.support.program import run


def bigmon(*figures, life=None):
    made = Bigmon("Any", *figures)
    made.life = life or made.max_life
    return made


def fight(first, second, dice):
    menu = FightMenu(dice)
    return menu.fight(menu.create(first.copy()), menu.create(second.copy()))


@pytest.mark.parametrize(
    ("other", "chance"), [("40/9/9", 0.988269), ("60/11/15/1,5", 0.307177), ("40/16/12/1.2", 0.5)]
)
def test_the_reference_odds(other, chance):
    odds = json.loads(run("bigmon", "odds", "40/16/12/1.2", other, "--json").stdout)
    assert (round(odds["first"], 6), round(odds["second"], 6)) == (chance, round(1 - chance, 6))
    assert (odds["draw"], odds["exact"]) == (0, True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (bigmon(12, 9, 4), bigmon(10, 11, 3, 2)),
        (bigmon(30, 12, 5, 2.5, life=5), bigmon(20, 10, 6, life=4)),
        (bigmon(6, 0, 0), bigmon(4, 6, 0)),
        (bigmon(5, 1, 2, 3), bigmon(3, 2, 2)),
        (bigmon(10, 1, 5, 2, life=2), bigmon(3, 1, 5, 2)),
        (bigmon(40, 1, 5, 2), bigmon(40, 1, 5, 2)),
        (bigmon(10, 0, 5, 3, life=1), bigmon(10, 1, 5, 1.9, life=2)),
    ],
)
def test_the_odds_agree_with_real_fights(first, second):
    dice, fights = Dice(1), 2500
    winners = Counter(fight(first, second, dice)[-1].winner for _ in range(fights))
    for winner, chance in zip((0, 1, None), finish(Forecast(first, second).before()), strict=False):
        assert abs(winners[winner] / fights - chance) <= 3.5 * sqrt(chance * (1 - chance) / fights)


def test_the_live_odds_are_right_after_every_kind_of_event():
    pair, dice = (bigmon(20, 9, 4, 2, life=6), bigmon(15, 8, 5, 2, life=3)), Dice(2)
    odds, surprises = Forecast(*pair), {}
    for _ in range(4000):
        events = fight(*pair, dice)
        opener, won = events[0].side, events[-1].winner == 0
        firsts = {(type(e), getattr(e, "side", None), opener): e for e in reversed(events)}
        for kind, event in firsts.items():
            surprises.setdefault(kind, []).append(won - finish(odds.after(event, opener)))
    assert len(surprises) == 20
    for errors in surprises.values():
        assert abs(sum(errors)) <= 3.5 * sqrt(sum(error**2 for error in errors))


def test_the_estimate_is_marked_seeded_and_near_the_truth(monkeypatch):
    pair = bigmon(150, 6, 12), bigmon(140, 6, 12, 1.5)
    exact = finish(Forecast(*pair).before())
    monkeypatch.setattr(forecast, "_MOST_POSITIONS", 0)
    rough = finish(Forecast(*pair).before())
    assert (exact.exact, rough.exact) == (True, False)
    assert rough == finish(Forecast(*pair).before())
    assert rough.first == pytest.approx(exact.first, abs=0.025)


def test_odds_by_roster_name_and_bad_values():
    run("bigmon", lines=["1", "2", "Kapuche", "40", "16", "12", ""])
    assert "kapuche 98.8269%" in run("bigmon", "odds", "kapuche", "40/9/9").stdout
    assert "an estimate" in run("bigmon", "odds", "999/3/18", "999/1/18").stdout
    for bad, words in (
        ("Kapuch", 'Did you mean "Kapuche"'),
        ("40/19/2", "0 to 18"),
        ("Kapuche", "itself"),
    ):
        result = run("bigmon", "odds", "Kapuche", bad, "--json")
        assert (result.returncode, result.stdout, words in result.stderr) == (1, "", True)
