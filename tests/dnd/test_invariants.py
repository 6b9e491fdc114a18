import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnd.rules import (
    HERO_IDS,
    Action,
    Campaign,
    Refused,
    act,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
    take_boon,
)
from dnd.rules.progress import boons_open_to
from tests.support.dungeon import game_on, grant, kind, level

KINDS = [
    kind("s", tile="a", reach=5, attack=50),
    kind("M", tile="O", reach=2, hunts=True),
    kind("s", tile="h", hunts=True),
]


@st.composite
def levels(draw):
    tiles = draw(st.lists(st.sampled_from("........## sskMCBQ!aOh>"), min_size=35, max_size=35))
    tiles[draw(st.integers(0, 34))] = "@"
    return level(
        *("".join(tiles[at : at + 7]) for at in range(0, 35, 7)),
        kinds=KINDS,
        earned_recharge=draw(st.booleans()),
        fog=draw(st.booleans()),
    )


runs = st.tuples(
    st.lists(levels(), min_size=1, max_size=2).map(
        lambda each: Campaign("Any", tuple(each), boons=True)
    ),
    st.sampled_from(HERO_IDS),
    st.integers(),
)
actions = st.lists(st.sampled_from(Action), min_size=30, max_size=80)


def play_on(game, action):
    return take_boon(game, game.offer[0]) if game.offer else act(game, action)


def through_json(data):
    return json.loads(json.dumps(data))


@given(runs, actions)
def test_health_stays_in_bounds_and_no_two_share_a_tile(run, moves):
    game, _ = start(*run)
    if not game.over:
        grant(game, *boons_open_to(game.hero, game.content)[run[2] % 3 :: 3])
    for action in moves:
        if game.over:
            break
        play_on(game, action)
        hero = game.hero
        assert 0 <= hero.health <= hero.max_health
        assert 0 <= hero.resource <= (hero.pool or hero.resource)
        assert all(0 < enemy.health <= enemy.kind.health for enemy in game.enemies)
        cells = [hero.cell, *(enemy.cell for enemy in game.enemies)]
        assert len(set(cells)) == len(cells)
        assert all(map(game.level.terrain.is_open, cells))
        assert game.enemy_at == {enemy.cell: enemy for enemy in game.enemies}


@given(runs, actions)
def test_the_same_seed_a_copy_and_a_reloaded_game_all_go_on_alike(run, moves):
    game, twin = start(*run)[0], start(*run)[0]
    campaign = campaign_from_data(through_json(campaign_to_data(run[0])))
    assert campaign == run[0]
    for action in moves:
        if game.over:
            break
        twin, copy = game_from_data(campaign, through_json(game_to_data(twin))), game.copy()
        assert play_on(copy, action) == play_on(game, action) == play_on(twin, action)
        assert game_to_data(copy) == game_to_data(game) == game_to_data(twin)


@pytest.mark.parametrize(
    "damage", [{"turn": "x"}, {"level_index": 4}, {"enemies": [["?"]]}, {"hero": {}}, {"dice": 1}]
)
def test_damaged_data_is_refused(damage):
    game = game_on("@.s")
    with pytest.raises(Refused, match="damaged"):
        game_from_data(game.campaign, game_to_data(game) | damage)
