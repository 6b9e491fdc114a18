"""The ladder: skill must show in the placing."""

from bodari import balance

ARSKA, RONNIE = 23, 28


def test_idle_and_careless_play():
    assert balance.only_resting().score == 7.5
    assert balance.at_random().score < 17
    assert balance.never_eating().score < 18
    assert balance.one_half_only().score < 18


def test_a_fixed_cycle():
    assert 17 <= balance.best_cycle().score <= 23


def test_bulk_and_cut_beats_arska_but_not_ronnie():
    assert ARSKA < balance.best_bulk_and_cut().score <= RONNIE


def test_the_best_natural_play_beats_ronnie_narrowly():
    assert RONNIE < balance.best_by_search().score < RONNIE + 2


def test_steroids_win_at_a_price():
    light, heavy = balance.best_bulk_and_cut(doses=2), balance.best_bulk_and_cut(doses=15)
    assert light.score > RONNIE
    assert light.death_chance >= 0.1
    assert heavy.death_chance > 0.5
