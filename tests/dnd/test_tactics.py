"""The rules that a level can ask for."""

from itertools import product

import pytest

from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Campaign, Outcome, game_to_data, start
from dnd.rules import events as ev
from dnd.rules.forecast import chance_to_hit, mean_damage
from tests.support.dungeon import POST, game_on, kind, level, of_type, play

#: Stands still until it is hurt.
ARCHER = kind("s", tile="a", name="Archer", attack=30, reach=4, hunts=True, vision=0)
DUMMY = kind("s", tile="d", health=30, attack=0, hunts=True, vision=0, xp=50)
HOUND = kind("s", tile="h", hunts=True, vision=3, attack=0)


def tactical(*rows, **options):
    return game_on(*rows, kinds=[ARCHER, DUMMY, HOUND], **options)


def test_a_line_is_marked_and_then_struck_in_full_with_no_roll():
    game = tactical(".@..a")
    assert play(game, ".") == [ev.LineMarked(ARCHER, (4, 0))]
    assert (game.marked(), game.hero.health) == ({(x, 0): 30 for x in range(4)}, 300)
    dice = game.dice.state
    assert of_type(play(game, "."), ev.LineStruck)[0].damage == 30
    assert (game.marked(), game.hero.health, game.dice.state) == ({}, 270, dice)


@pytest.mark.parametrize(
    ("rows", "marks"),
    [
        (["@...a"], True),
        (["@....a"], False),
        (["@.#a", "...."], False),
        (["@. a", "...."], False),
        (["@.", ".a"], False),
        (["@", "d", "a"], True),
    ],
)
def test_only_a_clear_row_or_column_within_reach_is_marked(rows, marks):
    assert bool(of_type(play(tactical(*rows), "."), ev.LineMarked)) == marks


def test_stepping_aside_leaves_the_blow_to_other_enemies_and_the_xp_to_the_hero():
    game = tactical("#d@da", ".....")
    events = play(game, ".s")
    assert of_type(events, ev.LineStruck)[0].victims == (DUMMY, DUMMY)
    assert (len(game.enemies), game.tally.friendly_kills, game.tally.damage_taken) == (1, 2, 0)
    assert (game.hero.level, game.hero.xp) == (2, 50)


def test_a_line_dies_with_its_maker():
    game = tactical("@a.d")
    game.enemies[0].health = 1
    play(game, ".e")
    assert (game.marked(), game.tally.damage_taken) == ({}, 0)


def test_a_hunter_sleeps_and_then_goes_round_walls():
    game = tactical("@.#h", "#.#.", "#...")
    (hound,) = game.enemies
    assert (play(game, "..."), hound.cell) == ([], (3, 0))
    assert of_type(play(game, "da"), ev.Woke) == [ev.Woke(HOUND, (3, 0))]
    play(game, "....")
    assert hound.cell == (1, 0)


@pytest.mark.parametrize(("steps", "comes"), [(40, True), (41, False)])
def test_a_hurt_hunter_follows_from_40_steps(steps, comes):
    game = tactical("@" + "." * (steps - 1) + "h")
    game.enemies[0].awake = True
    play(game, ".")
    assert game.enemies[0].cell == (steps - comes, 0)
    far = tactical("@....h", hero="hunter")
    play(far, "e")
    assert far.enemies[0].cell == (4, 0)


@pytest.mark.parametrize(
    ("hero", "full", "after_use", "after_ten_attacks"),
    [("warrior", 3, 0, 3), ("mage", 300, 270, 280), ("rogue", 100, 80, 100), ("hunter", 10, 9, 10)],
)
def test_earned_recharge(hero, full, after_use, after_ten_attacks):
    game = game_on(".@p", hero=hero, earned_recharge=True)
    assert game.hero.resource == full
    play(game, "e" + "ad." * 10)
    assert game.hero.resource == after_use
    play(game, "d" * 10)
    assert game.hero.resource == after_ten_attacks


@pytest.mark.parametrize("hero", HERO_IDS)
def test_an_earned_level_starts_rested_and_potions_come_along(hero):
    weak = kind("B", xp=0, attack=0)
    levels = (level("@!B", kinds=[weak]), level("@.p", kinds=[POST], earned_recharge=True))
    game = start(Campaign("Two", levels), hero, 1)[0]
    play(game, "d")
    game.hero.health, game.hero.resource = 1, game.hero.cost
    play(game, "e")
    assert (game.level_index, game.hero.potions) == (1, 1)
    assert (game.hero.health, game.hero.resource) == (game.hero.max_health, game.hero.pool or 10)


def test_a_potion_is_picked_up_once_and_heals_half():
    game = game_on("@!...p")
    assert play(game, "p") == [ev.CannotDrink(has_potion=False)]
    assert of_type(play(game, "dad"), ev.PotionFound) == [ev.PotionFound(1)]
    assert play(game, "p") == [ev.CannotDrink(has_potion=True)]
    game.hero.health = 100
    assert play(game, "p") == [ev.Drank(150)]
    assert (game.turn, game.hero.health, game.hero.potions) == (4, 250, 0)


def test_a_line_can_kill():
    game = tactical("@.a")
    game.hero.health = 30
    play(game, "..")
    assert (game.outcome, game.tally.killer) == (Outcome.DEAD, "Archer")


def test_starting_deep_gives_the_xp_of_the_levels_before():
    game = start(Campaign("Two", (level("@.B"), level("@.s"))), "warrior", 1, level=2)[0]
    assert (game.hero.level, game.hero.xp, game.hero.max_health) == (3, 100, 375)
    assert game_to_data(game)["level_index"] == 1


def test_a_level_overrides_its_campaigns_recharge(write):
    write("campaign.yaml", "recharge: Earned")
    write("1.txt", "#@!s#")
    folder = write("2.yaml", 'recharge: classic\nmap: ["#@s#"]').parent
    assert [each.earned_recharge for each in load(folder).campaign.levels] == [True, False]


def test_the_odds_match_counting_every_roll():
    for attack, defense in product(range(9), repeat=2):
        damages = [max(0, a - d) for a in range(attack + 1) for d in range(defense + 1)]
        assert chance_to_hit(attack, defense) == sum(map(bool, damages)) / len(damages)
        assert mean_damage(attack, defense) == sum(damages) / len(damages)
