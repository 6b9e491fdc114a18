"""Kinds of ground, a floor that changes, and what the player knows of it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnd.rules import campaign_to_data, game_to_data, scenery
from dnd.rules import events as ev
from dnd.rules.known import as_known
from dnd.rules.terrain import Terrain
from dnd.rules.tiles import Passage, Spot, TileKind
from dnd.rules.turn import Turn
from dnd.words.picture import map_lines
from tests.support.dungeon import game_on, kind, play, reloaded

ARCHER = kind("s", tile="a", attack=30, reach=9, hunts=True, vision=0)
SLEEPER = kind("s", tile="d", hunts=True, vision=0)


def change_floor(game, tiles):
    scenery.change_floor(turn := Turn(game), {cell: Spot(tile) for cell, tile in tiles.items()})
    return turn.events


@pytest.mark.parametrize("blocked", [None, *Passage])
def test_a_tile_blocks_walking_sight_and_shots_separately(blocked):
    tiles = {"x": TileKind("Thing", frozenset(filter(None, [blocked])))}
    misty, plain = (
        reloaded(game_on("@x.a>", kinds=[ARCHER], tiles=tiles, fog=fog)) for fog in (True, False)
    )
    play(plain, ".")
    passes = {
        Passage.SIGHT: misty.sees((2, 0)),
        Passage.SHOTS: (0, 0) in plain.marked(),
        Passage.WALKING: play(plain, "d") != [ev.Blocked()],
    }
    assert passes == {each: each is not blocked for each in Passage}


def test_a_change_opens_the_way_in_this_game_alone():
    game = game_on("@#.d>", kinds=[SLEEPER], fog=True)
    copy = game.copy()
    assert change_floor(game, {(1, 0): "."}) == [ev.FloorChanged((1, 0), Spot("."))]
    assert (game.sees((3, 0)), copy.sees((3, 0))) == (True, False)
    for each in (game, copy):
        play(each, "d")
    assert (game.hero.cell, copy.hero.cell, game.level.floor.rows) == ((1, 0), (0, 0), (".#..>",))


def test_a_save_holds_only_the_cells_that_differ():
    game = game_on("@!.#" + "." * 400 + "p", *["." * 405] * 400)
    play(game, "d")
    change_floor(game, {(2, 0): "#", (3, 0): "."})
    change_floor(game, {(3, 0): "#"})
    assert game_to_data(game)["changes"] == [[1, 0, ".", 0], [2, 0, "#", 0]]
    assert len(json.dumps(game_to_data(game))) < 1000
    assert reloaded(game).floor.rows == game.floor.rows


def test_a_change_out_of_sight_is_not_known_until_it_is_seen():
    game = game_on("@.!", ".##", ".#>", fog=True)
    play(game, "ss")
    change_floor(game, {(2, 0): "#"})
    change_floor(game, {(2, 0): "."})
    game = reloaded(game)
    assert map_lines(game)[0] == "..!"
    assert as_known(game).floor.item_cells == ((2, 0),)
    play(game, "ww")
    assert (map_lines(game)[0], game.remembered) == ("@..", {})


@given(st.lists(st.text("..#", min_size=1, max_size=9), min_size=1, max_size=7))
def test_a_region_is_what_can_be_walked_to(rows):
    terrain = Terrain(rows)
    cells = [(x, y) for y in range(len(rows)) for x in range(terrain.width)]
    for origin in filter(terrain.is_open, cells):
        region, walked = terrain.region_of(origin), terrain.walk_from([origin])
        assert {cell for cell in cells if cell in region} == set(walked)


def test_a_spotted_trap_is_still_known_after_a_reload():
    game = game_on("@..D", ".###", ".#>#", fog=True)
    play(game, "ss")
    assert [each.name for each in as_known(reloaded(game)).enemies] == ["Death Trap"]


def test_the_known_game_is_the_same_whatever_is_hidden():
    rows = ["#########", "#@.s#{}#", "#...#{}.#", "#########"]
    views = [
        as_known(game_on(*"\n".join(rows).format(*hidden).split(), seed=seed, fog=True))
        for seed, hidden in ((1, ("C!>", "#Q")), (2, ("..>", "##")))
    ]
    one, other = ([campaign_to_data(v.campaign), game_to_data(v), v.floor.rows] for v in views)
    assert one == other
    assert [(each.name, each.cell) for each in views[0].enemies] == [("Soldier", (3, 1))]


def test_playing_the_known_game_leaves_the_real_one_alone():
    game = game_on("@s!")
    before = game_to_data(game)
    play(as_known(game), "ddde")
    assert game_to_data(game) == before


def test_what_was_never_seen_is_not_remembered_and_what_is_in_sight_need_not_be():
    game = game_on("@!#!", ".##.", ">###", fog=True)
    change_floor(game, {(1, 0): ".", (3, 0): "."})
    assert (game.remembered, map_lines(game)[0]) == ({}, "@.#")


def test_off_the_map_is_void():
    floor = game_on("@.p", "..").floor
    assert [floor.tile_at(cell) for cell in ((2, 1), (-1, 0), (0, 2), (0, -1))] == [" "] * 4


def test_the_known_game_has_the_rules_the_clock_and_the_marks_that_the_player_has():
    game = game_on("@..a", "!###", "p#>#", kinds=[ARCHER], fog=True, earned_recharge=True)
    play(game, "sw")
    known = as_known(game)
    assert (known.level.fog, known.level.earned_recharge, known.has_goal) == (True, True, True)
    for name in ("turn", "entered_on", "in_sight", "seen", "content", "hero", "tally"):
        assert getattr(known, name) == getattr(game, name)
    assert known.marked() == game.marked() != {}


def test_only_the_marked_cells_in_sight_are_known():
    game = game_on("a..@", "###.", "#>..", kinds=[ARCHER], fog=True)
    play(game, ".")
    game.hero.cell = (3, 2)
    game.refresh_sight()
    assert (as_known(game).marked(), as_known(game).enemies) == ({(2, 0): 30, (3, 0): 30}, [])


def test_a_trap_that_never_shows_is_known_once_it_is_hurt():
    game = game_on("@Q", hero="rogue", kinds=[kind("Q", visible=0, attack=0)])
    assert as_known(game).enemies == []
    play(game, "e")
    assert len(as_known(game).enemies) == 1
