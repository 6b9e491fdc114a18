import pytest

from dnd.rules import Action, Campaign, Outcome, Refused, act, game_to_data, start
from dnd.rules import events as ev
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import new_hero
from dnd.rules.progress import gain_levels
from tests.support.dice import LoadedDice
from tests.support.dungeon import game_on, kind, level, of_type, play


def still(tile="s", **changes):
    """An enemy that stays where it is put and does no harm."""
    return kind("Q", tile=tile, **({"attack": 0, "defense": 0, "xp": 0, "hidden": 0} | changes))


@pytest.mark.parametrize(
    ("hero_id", "figures"),
    [
        ("warrior", {"health": 300, "attack": 30, "defense": 4, "cost": 3}),
        ("guardian", {"health": 400, "attack": 20, "defense": 6, "cost": 5}),
        ("mage", {"health": 100, "attack": 5, "defense": 1, "resource": 75, "pool": 300}),
        ("mage", {"cost": 30, "spell_power": 15, "hits": 5, "range": 6}),
        ("battlemage", {"health": 250, "attack": 25, "defense": 4, "resource": 37, "pool": 150}),
        ("battlemage", {"cost": 20, "spell_power": 20, "hits": 3, "range": 4}),
        ("rogue", {"health": 150, "attack": 40, "defense": 2, "cost": 20, "resource": 100}),
        ("mercenary", {"health": 250, "attack": 35, "defense": 3, "cost": 50, "resource": 100}),
        ("hunter", {"health": 220, "attack": 30, "defense": 2, "range": 6, "resource": 10}),
    ],
)
def test_the_heroes_table(hero_id, figures):
    assert {name: getattr(new_hero(CONTENT, hero_id), name) for name in figures} == figures


BESTIARY = """
s monster 80 8 3 25 3         k monster 200 14 8 50 4          q monster 400 20 15 100 5
z monster 600 30 15 100 3     b monster 1000 75 30 250 4       g monster 1500 100 40 500 5
w monster 2000 150 50 1000 6  M boss 1000 60 25 500 6 5        C boss 100 10 10 1000 1 8
K boss 5000 300 150 5000 8 3  B trap 1 1 1 250 1 5             Q trap 250 50 10 100 3 7
D trap 500 100 20 250 1 10
"""


def test_the_bestiary():
    more = {"monster": ["vision"], "boss": ["vision", "charges"], "trap": ["visible", "hidden"]}
    read = [
        str(getattr(kind(tile), name))
        for tile in "skqzbgwMCKBQD"
        for name in ["tile", "role", "health", "attack", "defense", "xp", *more[kind(tile).role]]
    ]
    assert read == BESTIARY.split()


@pytest.mark.parametrize(
    ("hero_id", "xp", "figures"),
    [
        ("warrior", 250, {"level": 3, "xp": 100, "xp_needed": 150, "max_health": 375}),
        ("warrior", 250, {"health": 375, "attack": 60, "defense": 14, "resource": 3}),
        (
            "mage",
            50,
            {"health": 120, "attack": 13, "pool": 350, "resource": 350, "spell_power": 35},
        ),
        ("rogue", 50, {"health": 170, "attack": 54, "defense": 4, "resource": 100}),
        ("hunter", 50, {"health": 240, "attack": 42, "defense": 6, "resource": 20}),
        ("hunter", 49, {"level": 1, "health": 1}),
    ],
)
def test_levelling_up(hero_id, xp, figures):
    game = game_on("@.p", hero=hero_id)
    game.hero.xp, game.hero.health, game.hero.resource = xp, 1, 0
    gain_levels(game, [])
    assert {name: getattr(game.hero, name) for name in figures} == figures


def test_one_kill_worth_several_levels_gives_them_all():
    game = game_on("@B...p")
    game.dice = LoadedDice(30, 0)
    assert of_type(play(game, "d"), ev.LevelledUp) == [ev.LevelledUp(2), ev.LevelledUp(3)]
    assert (game.hero.cell, game.hero.xp, game.dice.asked) == ((1, 0), 100, [(0, 30), (0, 1)])


def test_the_level_up_comes_before_the_enemies_act():
    game = game_on("@BQ")
    game.dice = LoadedDice(30, 0, 50, 14)
    play(game, "d")
    assert game.hero.health == 375 - 36


@pytest.mark.parametrize(
    ("rows", "key"), [(["@.s"], "w"), (["@.s"], "a"), (["@#p"], "d"), (["@ p"], "d")]
)
def test_the_edge_a_wall_and_the_void_block_and_cost_nothing(rows, key):
    game = game_on(*rows)
    game.enemies[0].sealed, game.outcome = False, Outcome.PLAYING
    before = game_to_data(game)
    assert play(game, key) == [ev.Blocked()]
    assert game_to_data(game) == before


def test_a_defense_roll_above_the_attack_roll_neither_hurts_nor_heals():
    game = game_on("@s")
    game.hero.health, game.enemies[0].health = 100, 50
    game.dice = LoadedDice(1, 3, 0, 4)
    play(game, "d")
    assert (game.hero.health, game.enemies[0].health, game.hero.cell) == (100, 50, (0, 0))


def test_the_shield_hits_one_heals_and_is_ready_after_its_cooldown():
    game = game_on("p.@.p")
    game.hero.health = 200
    play(game, "e")
    assert game.hero.health == 240
    assert sorted(enemy.health for enemy in game.enemies) == [9970, 10_000]
    assert play(game, "e") == [ev.NotReady(2)]
    assert play(game, ".e") == [ev.NotReady(1)]
    assert of_type(play(game, ".e"), ev.AbilityUsed) == [ev.AbilityUsed(40)]
    assert game.turn == 4


def test_the_shield_works_with_nobody_within_3_and_heals_only_to_the_max():
    game = game_on("@..p")
    game.hero.health = 290
    assert play(game, "e") == [ev.AbilityUsed(10)]


def test_blizzard_gives_leftover_strikes_to_the_living_and_xp_once():
    for seed in range(20):
        game = game_on("@.s.p", hero="mage", seed=seed, kinds=[still(health=15, xp=10)])
        hits = [hit.enemy.tile for hit in of_type(play(game, "e"), ev.AbilityHit)]
        assert len(hits) == 5
        assert hits.count("s") <= 1
        assert (game.hero.xp, game.hero.resource) == (10 * hits.count("s"), 75 - 30 + 1)


def test_blizzard_stops_when_nobody_is_left_and_keeps_its_power_through_a_level_up():
    game = game_on("@.s......p", hero="mage", kinds=[still(health=30, xp=50)])
    assert [hit.damage for hit in of_type(play(game, "e"), ev.AbilityHit)] == [15, 15]
    assert game.hero.resource == 350


def test_knives_cost_energy_and_hit_everyone_within_2():
    game = game_on("p....", ".@p..", ".....", ".p...", hero="rogue")
    play(game, "e")
    assert [enemy.health for enemy in game.enemies] == [9960, 9960, 10_000]
    assert game.hero.resource == 100 - 20 + 10
    play(game, "..")
    assert game.hero.resource == 100


def test_the_hunter_shoots_the_nearest_at_6_or_less_with_ties_in_map_order():
    game = game_on("p..#..@.....p", hero="hunter")
    play(game, "e")
    assert [enemy.health for enemy in game.enemies] == [9970, 10_000]
    play(game, "........")
    assert game.hero.resource == 9
    play(game, ".")
    assert game.hero.resource == 10
    play(game, "." * 10)
    assert game.hero.resource == 11


@pytest.mark.parametrize(
    ("hero", "row"), [("mage", "@.....p"), ("rogue", "@.p"), ("hunter", "@......p")]
)
def test_an_ability_with_nothing_in_range_is_refused_for_free(hero, row):
    game = game_on(row, hero=hero)
    before = game_to_data(game)
    assert play(game, "e") == [ev.NoTarget()]
    assert game_to_data(game) == before


@pytest.mark.parametrize(
    ("rows", "after"),
    [
        (["@..", "..k"], (1, 1)),
        (["@..", "...", "..k"], (2, 1)),
        (["@#k", "..."], (2, 0)),
        (["@.pk", "...."], (3, 0)),
    ],
)
def test_a_monster_in_vision_steps_toward_the_hero_or_loses_the_step(rows, after):
    game = game_on(*rows)
    play(game, ".")
    assert game.enemies[-1].cell == after


def test_a_monster_at_exactly_its_vision_wanders_five_ways():
    cells = set()
    for choice in range(5):
        game = game_on(".....", "@..s.", ".....")
        game.dice = LoadedDice(choice)
        play(game, ".")
        assert game.dice.asked == [(0, 4)]
        cells.add(game.enemies[0].cell)
    assert cells == {(3, 1), (2, 1), (4, 1), (3, 0), (3, 2)}


def test_enemies_act_in_map_order_and_stop_at_a_death():
    game = game_on(".k.", "s@q")
    assert [attack.enemy.tile for attack in play(game, ".")] == ["k", "s", "q"]
    game.hero.health, game.dice = 1, LoadedDice(14, 0)
    assert play(game, ".")[-1] == ev.HeroDied(kind("k"))
    assert (game.outcome, game.hero.health, game.turn) == (Outcome.DEAD, 0, 2)
    with pytest.raises(Refused, match="over"):
        act(game, Action.WAIT)


def test_a_boss_fires_on_the_sixth_tick_and_starts_again():
    game = game_on("@#M")
    shots = [of_type(play(game, "."), ev.BossFired) for _ in range(12)]
    assert [tick for tick, fired in enumerate(shots, start=1) if fired] == [6, 12]
    assert shots[5][0].damage == 60 - shots[5][0].defense_roll


def test_losing_sight_empties_the_charge():
    game = game_on(".@###.#", "#####M#", "#####.#", hero="hunter", kinds=[kind("M", vision=5)])
    play(game, "..")
    assert game.enemies[0].charge == 2
    play(game, "a")
    assert game.enemies[0].charge == 0


def test_the_countess_never_fires():
    assert not of_type(play(game_on("@C"), "." * 40), ev.BossFired)


def test_a_trap_blinks_and_attacks_within_2_even_when_hidden():
    game = game_on("@.", ".B")
    seen = []
    for _ in range(8):
        seen.append(game.is_visible(game.enemies[0]))
        assert [attack.hidden for attack in play(game, ".")] == [not seen[-1]]
    assert seen == [True, False, False, False, False, False, True, False]
    assert play(game_on("@.B"), ".") == []


def test_an_ability_hits_a_hidden_trap():
    game = game_on("@#B", hero="mage")
    assert play(game, ".e")[-1] == ev.Won()


def test_the_hero_and_the_turn_carry_over_and_empty_levels_are_passed():
    levels = (level("@B"), level("@."), level(".@.B"))
    game, _ = start(Campaign("Three", levels), "hunter", 1)
    events = play(game, "e")
    assert [cleared.passed for cleared in of_type(events, ev.LevelCleared)] == [False, True]
    assert (game.level_index, game.turn, game.hero.level, game.hero.cell) == (2, 1, 3, (1, 0))
    assert game.is_visible(game.enemies[0])
    play(game, "e")
    assert (game.outcome, game.turn, game.levels_cleared) == (Outcome.WON, 2, 3)


@pytest.mark.parametrize(
    ("rows", "hero", "sealed"),
    [
        (["@p#B"], "rogue", 1),
        (["@p#B"], "warrior", 0),
        (["@p#", "##B"], "rogue", 0),
        (["p@#####B"], "mage", 1),
        (["p@#####B"], "hunter", 0),
        (["p@#........s"], "warrior", 0),
        (["p@#........B"], "warrior", 1),
        (["p@#....B...s"], "warrior", 2),
        (["p@#B.......s"], "warrior", 0),
        (["s..#@p"], "rogue", 1),
    ],
)
def test_who_could_never_be_hurt(rows, hero, sealed):
    _, events = start(Campaign("Sealed", (level(*rows),)), hero, 1)
    assert events[0].sealed == sealed


def test_a_sealed_enemy_does_not_hold_the_level_shut():
    assert play(game_on("@B#B", hero="rogue"), "e")[-1] == ev.Won()


def test_an_unknown_hero_is_refused_with_the_choices():
    with pytest.raises(Refused, match="warrior, mage, rogue"):
        game_on("@p", hero="bard")
