import re

import pytest

from bigmon.league.match import Match
from bigmon.league.member import RING
from bigmon.league.species import SPECIES
from bigmon.league.traits import READING_THE_FOE, TRAITS
from bigmon.rules import FightMenu
from cabinet.dice import Dice
from tests.support.league import mon

FIRE, LEAF, WATER = RING
FOE = mon(name="Foe")


def stepping_in(match):
    """Life, attack and defense, for each side."""
    return [(each.life, each.attack, each.defense) for each in match.begin_bout()[0]]


def after_a_bout(ours, theirs, lives):
    match = Match(ours, theirs, TRAITS)
    match.begin_bout()
    match.end_bout(*lives)
    return match


@pytest.mark.parametrize(
    ("ours", "foe", "expected"),
    [
        (mon(kind=FIRE), mon(kind=LEAF), [(100, 13, 11), (100, 10, 8)]),
        (mon(kind=FIRE), mon(kind=WATER, attack=17), [(100, 10, 8), (100, 18, 11)]),
        (mon(kind=LEAF), mon(kind=WATER), [(100, 13, 11), (100, 10, 8)]),
        (mon("underdog", life=99), FOE, [(99, 13, 10), (100, 10, 8)]),
        (mon("underdog", "underdog", life=99), FOE, [(99, 16, 12), (100, 10, 8)]),
        (mon("bully"), mon(life=99), [(100, 10, 8), (99, 6, 8)]),
        (mon("bully"), mon(life=99, attack=3), [(100, 10, 8), (99, 2, 8)]),
        (mon("piercer"), mon(defense=11), [(100, 10, 8), (100, 10, 3)]),
        (mon("matador"), mon(attack=14), [(100, 10, 14), (100, 14, 8)]),
        (mon("copycat"), mon(attack=15, defense=12), [(100, 16, 8), (100, 15, 12)]),
        (mon("copycat", "copycat"), mon(attack=15), [(100, 17, 8), (100, 15, 8)]),
        (mon("rebel", kind=FIRE), mon(kind=WATER), [(100, 14, 12), (100, 10, 8)]),
        (mon("rebel", kind=FIRE), mon(kind=LEAF), [(100, 11, 9), (100, 13, 11)]),
        (mon("rebel", kind=FIRE), mon("rebel", kind=WATER), [(100, 14, 12), (100, 11, 9)]),
        (mon("hunter", kind=FIRE), mon(kind=LEAF), [(100, 13, 11), (100, 6, 4)]),
        (mon("feud", kind=FIRE), mon(kind=FIRE), [(100, 14, 12), (100, 10, 8)]),
        (mon("ambush"), FOE, [(100, 10, 8), (65, 10, 8)]),
        (mon("ambush", "ambush"), FOE, [(100, 10, 8), (30, 10, 8)]),
        (mon("hush"), mon("opener", "ambush"), [(100, 10, 8), (100, 9, 8)]),
        (mon("opener"), FOE, [(100, 14, 12), (100, 10, 8)]),
        (mon("diehard", life=50), FOE, [(50, 13, 8), (100, 10, 8)]),
        (mon("ambush", "bully"), FOE, [(100, 10, 8), (65, 6, 8)]),
        # Each reads the figures from before any trait of its moment has acted.
        (mon("opener"), mon("matador"), [(100, 14, 12), (100, 10, 8)]),
    ],
)
def test_what_acts_before_a_bout(ours, foe, expected):
    assert stepping_in(Match((ours,), (foe,), TRAITS)) == expected


@pytest.mark.parametrize(
    ("ours", "foe"),
    [
        (mon("underdog", "bully"), FOE),
        (mon("piercer", "matador"), mon(attack=13, defense=7)),
        (mon("hunter", "feud", kind=FIRE), FOE),
        (mon("avenger", "mourner"), FOE),
        (mon("ambush", "pack"), mon(life=99)),
        (mon("diehard", life=51), FOE),
    ],
)
def test_what_does_not(ours, foe):
    assert Match((ours,), (foe,), TRAITS).begin_bout()[0] == (ours.figures, foe.figures)


def test_what_reads_the_team():
    fallen, kin = mon(life=0, kind=FIRE), mon(kind=FIRE)
    for line, expected in (
        ((fallen, fallen, mon("mourner")), (100, 12, 10)),
        ((mon("pack", kind=FIRE), kin, kin, mon()), (100, 12, 10)),
        ((fallen, mon("pack", kind=FIRE), kin, mon()), (100, 11, 9)),
        ((mon(), mon("squire"), mon("squire")), (100, 10, 11)),
        ((mon("opener"), mon("echo")), (100, 18, 16)),
        ((mon("opener"), mon(), mon("echo")), (100, 14, 12)),
        ((mon(), mon("squire"), mon("echo", "echo")), (100, 10, 17)),
    ):
        assert stepping_in(Match(line, (FOE,), TRAITS))[0] == expected


@pytest.mark.parametrize(
    ("ours", "expected"),
    [
        ((mon("opener"),), (20, 10, 6)),
        ((mon(defense=18), mon("squire")), (20, 10, 16)),
        ((mon("leech"),), (50, 10, 6)),
        ((mon("streak"),), (20, 13, 9)),
        ((mon("glutton"),), (25, 10, 6)),
        ((mon(), mon("medic")), (50, 10, 6)),
    ],
)
def test_what_a_win_leaves(ours, expected):
    assert stepping_in(after_a_bout(ours, (mon(max_life=60), FOE), (20, 0)))[0] == expected


@pytest.mark.parametrize(
    ("first", "second", "foe", "expected"),
    [
        ("curse", (), (), [(100, 10, 8), (60, 7, 3)]),
        ("bomb", (), (), [(100, 10, 8), (25, 10, 6)]),
        ("bomb", (), ("hush",), [(100, 9, 8), (60, 10, 6)]),
        ("mentor", (), (), [(100, 13, 8), (60, 10, 6)]),
        ("opener", ("avenger",), (), [(100, 15, 11), (60, 10, 6)]),
    ],
)
def test_what_a_fall_leaves(first, second, foe, expected):
    assert stepping_in(after_a_bout((mon(first), mon(*second)), (mon(*foe),), (0, 60))) == expected


def test_a_bomb_never_kills():
    assert after_a_bout((mon("bomb"),), (FOE,), (0, 5)).lines[1][0].life == 1


def test_a_phoenix_rises_once_at_the_back():
    match = after_a_bout((mon("phoenix"), mon(life=9)), (FOE,), (0, 60))
    assert [each.life for each in match.lines[0]] == [9, 20]
    match.end_bout(0, 50)
    match.end_bout(0, 40)
    assert (match.is_over, match.is_won) == (True, False)


def test_growth_and_coins_outlast_the_match_and_a_streak_does_not():
    ours = (mon("glutton", "streak", "scar"), mon("showoff"))
    match = after_a_bout(ours, (FOE, mon("showoff")), (20, 0))
    match.end_bout(0, 9)
    match.end_bout(9, 0)
    grown = match.teams[0][0].now()
    assert (grown.figures, grown.wins, grown.losses) == ((105, 0, 10, 9, 1.2), 1, 1)
    assert (match.coins, match.is_won) == (5, True)


@pytest.mark.parametrize("trait", TRAITS.values(), ids=lambda each: each.name)
def test_a_description_has_the_traits_own_figures_even_when_it_is_doubled(trait):
    figures = (trait.attack, trait.defense, trait.bonus, trait.life, trait.growth, trait.drain)
    for times in (1, 2):
        own = {abs(each) * times for each in (*figures, trait.coins)} | {trait.figure}
        told = {float(each) for each in re.findall(r"\d+(?:\.\d)?", trait.text(times))}
        assert told == own - {0}


def test_an_ambush_waits_for_an_unhurt_foe_and_is_sprung_once():
    match = after_a_bout((mon("ambush"),), (mon(life=99), FOE, FOE), (50, 0))
    assert stepping_in(match)[1] == (65, 10, 8)
    match.end_bout(40, 0)
    assert stepping_in(match) == [(40, 10, 4), (100, 10, 8)]


def test_a_phoenix_bombs_twice_and_is_mourned():
    match = after_a_bout((mon("phoenix", "bomb"), mon("mourner")), (FOE,), (0, 100))
    assert stepping_in(match) == [(100, 11, 9), (65, 10, 6)]
    match.end_bout(0, 60)
    match.end_bout(0, 60)
    assert match.teams[1][0].life == 25


def test_each_trait_has_a_species_and_the_kinds_are_even():
    assert SPECIES.keys() == TRAITS.keys()
    assert (
        len(
            {
                (rung, sum(s.kind is kind and s.rung == rung for s in SPECIES.values()))
                for kind in RING
                for rung in (0, 2, 4)
            }
        )
        == 3
    )


def test_half_the_traits_read_the_foe():
    assert 2 * len(READING_THE_FOE) >= len(TRAITS) >= 24


@pytest.mark.parametrize("seed", range(40))
def test_any_match_ends_and_each_bout_is_the_classic_fight(seed):
    dice = Dice(seed)

    def member():
        keys = (dice.pick([*TRAITS]), dice.pick([*TRAITS]))
        return dice.pick([*SPECIES.values()]).make(60, TRAITS)._replace(traits=keys)

    match = Match(*(tuple(member() for _ in range(4)) for _ in range(2)), TRAITS)
    ring = FightMenu(Dice(seed))
    for bout in match.play(Dice(seed)):
        first, second = (ring.create(each.copy()) for each in bout.fighters)
        assert ring.fight(first, second) == bout.events
        ring.delete(first), ring.delete(second)
    assert sorted(map(bool, match.lines)) == [False, True]
    assert all(0 <= each.life <= each.max_life for team in match.teams for each in team)
