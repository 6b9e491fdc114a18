import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnd.rules import HERO_IDS, Action, Campaign, Outcome, Refused, act, start, take_boon
from dnd.rules import events as ev
from dnd.rules.boons import boons_open_to
from dnd.rules.built_in import CONTENT
from dnd.rules.creatures import new_hero
from dnd.rules.terrain import Terrain
from tests.support.dungeon import game_on, kind, level, of_type, play
from tests.support.program import run

DUMMY = kind("s", tile="d", health=500, attack=0, defense=0, hunts=True, vision=0, xp=0)
FRAIL = kind("s", tile="f", health=1, attack=0, hunts=True, vision=0, xp=0)
ARCHER = kind("s", tile="a", health=500, attack=30, reach=20, hunts=True, vision=0)
HOUND = kind("s", tile="h", health=500, attack=1, hunts=True, vision=6)


def with_boon(boon, hero, *rows, **options):
    game = game_on(
        *rows, hero=hero, kinds=[DUMMY, FRAIL, ARCHER, HOUND], earned_recharge=True, **options
    )
    if boon:
        game.offer = (boon,)
        take_boon(game, boon)
    return game


@given(st.lists(st.text("...#", min_size=16, max_size=16), min_size=5, max_size=8))
def test_sight_is_symmetric(rows):
    terrain = Terrain(rows)
    cells = [(x, y) for y in range(len(rows)) for x in range(16) if terrain.is_open((x, y))]
    views = {cell: terrain.view_from(cell) for cell in cells}
    assert all((a in views[b]) == (b in views[a]) for a in cells for b in cells)


def test_sight_is_12_cells_and_the_ground_is_remembered():
    game = with_boon("", "mage", "@" + "." * 20 + "d", fog=True)
    assert (game.sees((12, 0)), game.has_seen((13, 0))) == (True, False)
    play(game, "da")
    assert (game.sees((13, 0)), game.has_seen((13, 0))) == (False, True)


@pytest.mark.parametrize(("cells", "marks"), [(12, True), (13, False)])
def test_no_line_is_marked_from_beyond_sight(cells, marks):
    game = with_boon("", "warrior", "@" + "." * (cells - 1) + "a", fog=True)
    play(game, "..")
    assert game.tally.damage_taken == 30 * marks


def test_nothing_unseen_leaks(write):
    """Two levels that differ only out of sight read the same, whatever the player tries."""
    rows = ["#########", "#@..#{}#", "#...#{}.#", "#.#####.#", "#.......#", "#########"]
    shape = f"fog: true\nmap: {rows}"
    lines = ["look", "?", "e", "tab", "t 6,2", "t 8,5", *["wait"] * 8, "log"]
    options = ("--hero", "mage", "--seed", 1)
    one, other = (
        run("dnd", write("1.yaml", shape.format(*hidden)), *options, lines=lines).stdout
        for hidden in (("C!>", "#Q"), ("..>", "##"))
    )
    assert one == other
    assert "Turn 8" in one


def test_an_exit_ends_the_level_and_the_last_kill_does_not():
    game = with_boon("", "rogue", "f@.>h")
    play(game, "e")
    assert (len(game.enemies), game.outcome) == (1, Outcome.PLAYING)
    game = with_boon("", "rogue", "@>h")
    assert not of_type(play(game, "d"), ev.EnemyAttacked)
    assert game.outcome is Outcome.WON


def test_a_boon_is_chosen_between_levels_and_not_after_the_last():
    game = start(Campaign("Two", (level("@>"), level("@>")), boons=True), "mage", 1)[0]
    play(game, "d")
    assert len(set(game.offer)) == 3
    assert {CONTENT.boons[boon].class_name for boon in game.offer} <= {"", "Mage"}
    with pytest.raises(Refused, match="boon"):
        act(game, Action.WAIT)
    take_boon(game, game.offer[1])
    play(game, "d")
    assert (game.outcome, game.offer, game.turn, len(game.hero.boons)) == (Outcome.WON, (), 2, 1)


def healths(game):
    return [enemy.health for enemy in game.enemies]


#: A hero, a map, keys, what to look at, and what it is without the boon and with it.
EFFECTS = {
    "bash": ("warrior", ["@d..."], "e", lambda g: g.enemies[0].cell, (1, 0), (2, 0)),
    "whirlwind": ("warrior", ["d@d"], "e", lambda g: sum(healths(g)), 970, 940),
    "spikes": ("warrior", ["@h"], ".", healths, [500], [494]),
    "freeze": ("mage", ["@...h"], "e", lambda g: g.enemies[0].cell, (3, 0), (4, 0)),
    "siphon": ("mage", ["@f.......d"], "e", lambda g: g.hero.resource, 270, 280),
    "staff": ("mage", ["@d"], "d", lambda g: g.tally.damage_dealt >= 15, False, True),
    "long": ("rogue", ["d@.d"], "e", healths, [460, 500], [460, 460]),
    "bloodlust": ("rogue", ["f@..d"], "e", lambda g: g.hero.resource, 80, 95),
    "poison": ("rogue", ["@a"], ".e", lambda g: g.tally.damage_taken, 30, 0),
    "twin": ("hunter", ["@d.d.d"], "e", healths, [470, 500, 500], [470, 470, 500]),
    "scavenger": ("hunter", ["@f.d"], "e", lambda g: g.hero.resource, 9, 10),
    "draw": ("hunter", ["@.a."], ".e", lambda g: g.tally.damage_taken, 30, 0),
    "cleave": ("rogue", ["d@d"], "d", lambda g: len(set(healths(g))), 2, 1),
    "opening": ("rogue", ["@d"], "e", healths, [460], [420]),
    "dancer": ("mage", ["@..a", "...."], "es", lambda g: g.hero.resource, 270, 273),
    "vampire": ("rogue", ["@..a", "f..."], "..e", lambda g: g.hero.health, 120, 126),
    "alchemist": (
        "rogue",
        ["d@..a"],
        "e.p",
        lambda g: (g.hero.resource, g.hero.health),
        (80, 120),
        (100, 150),
    ),
    "quiet": ("rogue", ["@...h"], ".", lambda g: g.enemies[0].awake, True, False),
    "hide": ("rogue", ["@.a"], "..", lambda g: g.hero.health, 120, 135),
    "giant": (
        "rogue",
        ["@.d"],
        "",
        lambda g: (g.hero.health, g.hero.max_health),
        (150, 150),
        (200, 200),
    ),
}


@pytest.mark.parametrize("boon", EFFECTS)
def test_what_each_boon_does(boon):
    hero, rows, keys, look, *expected = EFFECTS[boon]
    games = [with_boon(each, hero, *rows) for each in ("", boon)]
    for game in games:
        play(game, keys)
    assert [look(game) for game in games] == expected


@pytest.mark.parametrize("hero", HERO_IDS)
def test_there_is_a_choice_of_three_between_each_of_ten_levels(hero):
    assert len(boons_open_to(new_hero(CONTENT, hero), CONTENT)) >= 8 + 3


def test_fog_an_exit_and_a_boon_on_the_screen(terminal, write):
    write("campaign.yaml", "fog: true\nboons: true")
    write("2.txt", "Second\n#@.s#")
    folder = write("1.txt", "#######\n#@....#\n#####.#\n#>....#\n#######").parent
    game = terminal("dnd", folder, "--hero", "rogue").see("##@ . . . . ##", "0 in sight")
    assert ">" not in game.text
    game.press("o").see("#>").see("##· · ").press("t", "enter").see("Level cleared")
    game.dismiss("enter", "Choose a boon").kill()
    game = (
        terminal("dnd", "--continue").see("Choose a boon").press("2").see("You take", "1 in sight")
    )


def test_boons_in_plain_mode(write):
    write("campaign.yaml", "boons: true")
    write("1.txt", "@>")
    output = run(
        "dnd", write("2.txt", "@.>").parent, "--hero", "mage", lines=["d", "1", "o", "o", "d"]
    ).stdout
    for text in ("Choose a boon", "You take", "Only the exit is left", "Victory"):
        assert text in output


def test_boons_are_offered_only_after_a_level_that_was_played():
    levels = (level("@"), level("@>p"), level("@>p"), level("@>p"))
    game = start(Campaign("Four", levels, boons=True), "mage", 1)[0]
    assert (game.level_index, game.offer) == (1, ())
    assert of_type(play(game, "d"), ev.BoonsOffered) == [ev.BoonsOffered(game.offer)]
    take_boon(game, game.offer[0])
    play(game, "d")
    assert game.enemies[0].who == 3
    assert start(Campaign("Four", levels), "mage", 1, level=3)[0].hero.boons == ()
