"""What looking, the panel and the log say is what the rules then do."""

from itertools import product
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.dice import Dice
from cabinet.style import unstyled
from dnd.imagination import Outlook
from dnd.rules import events as ev
from dnd.rules.deeds import strike
from dnd.rules.forecast import (
    ability_area,
    ability_damage,
    ability_hit,
    backlash,
    enemy_against,
    hero_against,
)
from dnd.rules.turn import Turn
from dnd.words import look, status
from tests.support.any_dungeon import heroes_with_two_boons
from tests.support.dice import LoadedDice
from tests.support.dungeon import game_on, grant, kind, log_of, of_type, play

SLEEPER = kind("s", tile="d", name="Sleeper", health=500, attack=0, defense=0, hunts=True, vision=0)
BALLISTA = kind(
    "s", tile="a", name="Ballista", health=500, attack=30, reach=9, hunts=True, vision=0
)
figures = st.integers(0, 12)


def duel(hero_and_boons, seed=1, **figures):
    hero, boons = hero_and_boons
    return grant(game_on("@s", hero=hero, seed=seed, kinds=[kind("s", **figures)]), *boons)


def every_blow(game, by_hero):
    """The damage of each pair of rolls."""
    damages, pair = [], (game.hero, game.enemies[0])[:: 1 if by_hero else -1]
    for rolls in product(range(pair[0].attack + 1), range(pair[1].defense + 1)):
        twin = game.copy()
        twin.dice = LoadedDice(*rolls)
        strike(turn := Turn(twin), *(twin.hero, twin.enemies[0])[:: 1 if by_hero else -1])
        damages.append(turn.events[0].damage)
    return damages


@given(heroes_with_two_boons(), figures, figures, st.booleans())
def test_the_chance_and_the_average_are_those_of_all_real_blows(hero, attack, defense, is_asleep):
    game = duel(hero, attack=attack, defense=defense, hunts=is_asleep)
    ours, theirs = hero_against(game.hero, *game.enemies), enemy_against(*game.enemies, game.hero)
    for forecast, damages in ((ours, every_blow(game, True)), (theirs, every_blow(game, False))):
        assert forecast.chance == pytest.approx(mean(each > 0 for each in damages))
        assert forecast.mean == pytest.approx(mean(damages))


@settings(max_examples=25)
@given(heroes_with_two_boons(), st.integers(0, 4), st.booleans())
def test_a_real_fight_takes_about_as_many_blows_as_were_forecast(hero, defense, is_asleep):
    game = duel(hero, health=200, attack=0, defense=defense, hunts=is_asleep)
    turns = []
    for seed in range(30):
        fight = game.copy()
        fight.dice = Dice(seed)
        while not fight.over:
            play(fight, "d")
        turns.append(fight.turn)
    assert hero_against(game.hero, *game.enemies).blows == pytest.approx(mean(turns), 0.1, 1)


@given(heroes_with_two_boons(), st.integers(0, 99), st.booleans())
def test_the_ability_and_a_marked_line_do_what_was_forecast(hero, attack, is_asleep):
    game = duel(hero, health=9999, attack=attack, reach=3, hunts=is_asleep)
    forecast = ability_hit(game.hero, *game.enemies)
    assert of_type(play(game.copy(), "e"), ev.AbilityHit)[0].damage == forecast
    (marking,) = of_type(play(game, "."), ev.LineMarked)
    foretold = {marking.damage, game.marked()[0, 0], enemy_against(*game.enemies, game.hero).mean}
    assert foretold == {of_type(play(game, "."), ev.Struck)[0].lost}


def with_boon(boon, hero, *rows):
    game = game_on(*rows, hero=hero, kinds=[SLEEPER, BALLISTA], earned_recharge=True)
    return grant(game, *boon.split())


def seen_at(game, cell):
    facts, about = look.at_cell(Outlook(game), cell)
    return " ".join(map(unstyled, [*facts, about]))


def test_a_sleeper_is_off_guard_for_the_first_strike_of_a_blizzard_alone():
    game = with_boon("opening", "mage", "@...d")
    assert log_of(game, "e") == "Blizzard hits the Sleeper for 90 (30 + 4 x 15)."
    assert game.enemies[0].health == 410


@pytest.mark.parametrize("seed", range(8))
def test_a_fall_is_told_beside_the_hits_that_caused_it(seed):
    frail = kind("s", name="Frail", health=20, xp=0)
    game = grant(game_on("s..@..d", hero="mage", seed=seed, kinds=[frail, SLEEPER]), "freeze")
    said = log_of(game, "e")
    if len(game.enemies) == 1:
        assert "the Frail for 20 (15 + 5). The Frail falls." in said
        assert "Frail is stunned" not in said
    else:
        assert "falls" not in said


def test_looking_counts_the_frost_staff():
    assert "about 200 blows" in seen_at(with_boon("", "mage", "@d"), (1, 0))
    assert "You hit 100%: about 29 blows" in seen_at(with_boon("staff", "mage", "@d"), (1, 0))


def test_thick_hide_gives_one_figure_everywhere():
    game = with_boon("hide", "rogue", "@.a")
    assert "marks a line, for 15" in log_of(game, ".")
    assert status.danger(Outlook(game)) == "NO SAFE STEP: 15!"
    assert "Marked, for 15!" in seen_at(game, (1, 0))
    assert "It hits 15, no roll" in seen_at(game, (2, 0))
    assert "deals 15 to you" in seen_at(game, (2, 0))
    assert log_of(game, ".") == "The Ballista strikes you for 15."
    assert game.hero.health == 135


@pytest.mark.parametrize(
    ("hero", "boon", "cells", "words"),
    [
        ("rogue", "", 1, "every enemy beside you (diagonals too)"),
        ("rogue", "long", 2, "every enemy within 2 cells"),
        ("warrior", "", 2, "a random enemy within 2 cells"),
        ("mage", "", 5, "a random enemy within 5 cells, 5 times"),
        ("hunter", "", 6, "the nearest enemy within 6 cells"),
    ],
)
def test_a_range_is_told_as_a_player_counts_it(hero, boon, cells, words):
    near, far = (with_boon(boon, hero, "@" + "." * gap + "d") for gap in (cells - 1, cells))
    assert words in seen_at(near, (0, 0))
    assert of_type(play(near, "e"), ev.AbilityHit)
    assert not of_type(play(far, "e"), ev.AbilityHit)


def test_a_ballista_is_not_said_to_hunt_within_nothing():
    about = seen_at(with_boon("", "rogue", "@.a"), (2, 0))
    assert about.endswith("Stays put until it is hurt, and then hunts you.")


@pytest.mark.parametrize(("tile", "is_stunned"), [("k", True), ("M", False), ("Q", False)])
def test_deep_freeze_says_whom_it_cannot_stun(tile, is_stunned):
    game = with_boon("freeze", "mage", f"@...{tile}")
    assert "not bosses or traps" in game.content.boons["freeze"].about
    assert ("is stunned" in log_of(game, "e")) == is_stunned


@pytest.mark.parametrize(("attack", "blows"), [(0, None), (1, 150), (75, 2), (150, 1)])
def test_how_many_lines_would_kill(attack, blows):
    game = duel(("rogue", []), attack=attack, reach=1)
    assert enemy_against(*game.enemies, game.hero) == (attack > 0, attack, attack, blows, False)


def test_spikes_count_against_one_who_rolls_blows_and_not_against_an_archer():
    game = with_boon("spikes", "warrior", "d@a")
    assert [backlash(each, game.hero) for each in game.enemies] == [6, 0]
    assert [hero_against(game.hero, each).blows for each in game.enemies] == [24, 37]


def test_what_an_ability_comes_to_and_where_it_reaches():
    games = [with_boon("", hero, "@.#", "..d") for hero in ("mage", "rogue")]
    assert [ability_damage(each.hero) for each in games] == [75, 40]
    assert set(ability_area(games[1])) == {(1, 0), (0, 1), (1, 1)}
    assert "counts as 3 attacks" in seen_at(with_boon("dancer", "mage", "@d"), (0, 0))


@pytest.mark.parametrize(("health", "warning"), [(45, status.LOW_HEALTH), (46, "")])
def test_health_is_low_at_three_tenths(health, warning):
    game = with_boon("", "rogue", "@d")
    game.hero.health = health
    assert status.danger(Outlook(game)) == warning
