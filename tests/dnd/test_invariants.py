"""What holds in any level, for any hero with any boons."""

import re

import pytest
from hypothesis import given

from dnd.rules import (
    Refused,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
)
from dnd.rules import events as ev
from dnd.rules.boons import boons_open_to
from dnd.rules.creatures import HERO
from dnd.words.log import narrate
from tests.support.any_dungeon import actions, games, play_on, while_playing
from tests.support.dungeon import every_field, game_on, grant, of_type, through_json


@given(games(), actions)
def test_health_stays_in_bounds_and_no_two_share_a_tile(game, moves):
    if not game.over:  # With a third of the other boons too.
        grant(game, *boons_open_to(game.hero, game.content)[game.seed % 3 :: 3])
    for action in while_playing(game, moves):
        play_on(game, action)
        hero = game.hero
        assert 0 <= hero.health <= hero.max_health
        assert 0 <= hero.resource <= (hero.pool or hero.resource)
        assert all(0 < enemy.health <= enemy.kind.health for enemy in game.enemies)
        cells = [hero.cell, *(enemy.cell for enemy in game.enemies)]
        assert len(set(cells)) == len(cells)
        assert all(map(game.floor.terrain.is_open, cells))
        assert game.enemy_at == {enemy.cell: enemy for enemy in game.enemies}


@given(games(), actions)
def test_a_copy_and_a_reloaded_game_equal_the_original_in_every_field(game, moves):
    campaign = campaign_from_data(through_json(campaign_to_data(game.campaign)))
    assert campaign == game.campaign
    for action in while_playing(game, moves[:30]):
        copy, reloaded = game.copy(), game_from_data(campaign, through_json(game_to_data(game)))
        assert every_field(copy) == every_field(game) == every_field(reloaded)
        assert play_on(copy, action) == play_on(game, action) == play_on(reloaded, action)
        assert game_to_data(copy) == game_to_data(game) == game_to_data(reloaded)


@given(games(), actions)
def test_the_same_seed_plays_alike_though_one_game_is_reloaded_on_every_turn(like, moves):
    game, twin = (start(like.campaign, like.hero.id, like.seed)[0] for _ in range(2))
    for action in while_playing(game, moves):
        twin = game_from_data(game.campaign, through_json(game_to_data(twin)))
        assert play_on(game, action) == play_on(twin, action)
        assert game_to_data(game) == game_to_data(twin)


def told_in(sentences):
    """What a reader of the log would reckon the hero, and all enemies together, to have gained."""
    hero = enemies = 0
    for sentence in (each.text for each in sentences):
        times = int((re.search(r"\(x(\d+)\)$", sentence) or (0, 1))[1])
        for figure in re.findall(r"(?:heal|healed|heals you) by (\d+)[.!]", sentence):
            hero += times * int(figure)
        for who, many, figure in re.findall(
            r"(you|fires|the [\w ]+?)(?: \(x(\d+)\))? for (\d+)", sentence
        ):
            if who in ("you", "fires"):
                hero -= times * int(figure)
            else:
                enemies -= times * int(many or 1) * int(figure)
    return hero, enemies


@given(games(fog=False), actions)
def test_the_figures_in_the_log_add_up_to_the_changes_in_health(game, moves):
    for action in while_playing(game, moves):
        enemies = game.enemies.copy()
        hero_had, they_had = game.hero.health, sum(each.health for each in enemies)
        sentences = narrate(play_on(game, action), game)
        changes = game.hero.health - hero_had, sum(each.health for each in enemies) - they_had
        assert told_in(sentences) == changes, sentences


@given(games(), actions)
def test_the_events_tell_of_every_move_wound_and_change_to_the_floor(game, moves):
    for action in while_playing(game, moves):
        everyone = [game.hero, *game.enemies]
        cells = {each.who: each.cell for each in everyone}
        healths = {each.who: each.health for each in everyone}
        floor, events = game.floor, play_on(game, action)
        for event in events:
            if isinstance(event, ev.Moved | ev.Pushed):
                assert cells[event.who] == event.start
                cells[event.who] = event.end
            elif isinstance(event, ev.FloorChanged):
                floor = floor.changed({event.cell: event.spot})
            elif isinstance(event, ev.LevelEntered):
                floor, cells[HERO] = event.level.floor, event.level.start
            change = getattr(event, "healed", 0) - getattr(event, "lost", 0)
            healths[getattr(event, "who", HERO)] += change
        assert cells == {each.who: each.cell for each in everyone}
        assert healths == {each.who: each.health for each in everyone}
        assert floor.rows == game.floor.rows


@given(games(), actions)
def test_no_identity_is_given_twice_in_a_run(game, moves):
    owners = {}
    for action in while_playing(game, moves):
        assert all(owners.setdefault(each.who, each) is each for each in [game.hero, *game.enemies])
        for hit in of_type(play_on(game, action), ev.Hit):
            assert {hit.who, hit.by} <= owners.keys()


@pytest.mark.parametrize(
    "damage",
    [
        {"turn": "x"},
        {"level_index": 4},
        {"enemies": [["?"]]},
        {"hero": {}},
        {"dice": 1},
        {"format": 0},
        {"format": "2"},
        {"changes": [[0, 0, "?", 0]]},
        {"changes": [[4, 0, ".", 0]]},
        {"changes": [[-1, 0, ".", 0]]},
        {"changes": [[0, -1, ".", 0]]},
        {"changes": [[0, 0, "#", 0]]},
        {"enemies": [[1, "s", 0, 0, 80, 0, 0, 0, 0, 0]]},
        {"enemies": [[0, "s", 2, 0, 80, 0, 0, 0, 0, 0]]},
        {"enemies": [[1, "s", 2, 0, 80, 0, 1, 0, 0, 0]]},
        {"seen": [1]},
        {"offer": ["luck"]},
    ],
    ids=str,
)
def test_damaged_data_is_refused(damage):
    game = game_on("@.s.")
    with pytest.raises(Refused, match="damaged"):
        game_from_data(game.campaign, game_to_data(game) | damage)
