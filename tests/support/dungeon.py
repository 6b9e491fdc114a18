"""Small dungeons for tests."""

import json
from dataclasses import replace

from dnd.levelfiles.campaign import built_in
from dnd.rules import (
    Action,
    Campaign,
    EnemyKind,
    Level,
    Role,
    act,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
    take_boon,
)
from dnd.words.log import narrate

KEYS = dict(zip("wsade.p", Action, strict=True))
#: A trap that does no harm and takes all day to kill.
POST = EnemyKind("p", "Post", Role.TRAP, health=10_000, attack=0, defense=0, xp=0)


def kind(tile, /, **changes):
    return replace(built_in().layer.kinds[tile], **changes)


def level(*rows, kinds=(), **options):
    known = {**built_in().layer.kinds, "p": POST, **{each.tile: each for each in kinds}}
    used = {tile: known[tile] for tile in "".join(rows) if tile in known}
    return Level("Test", rows, used, **options)


def game_on(*rows, hero="warrior", seed=1, **options):
    return start(Campaign("Test", (level(*rows, **options),)), hero, seed)[0]


def grant(game, *boons):
    for boon in boons:
        game.offer = (boon,)
        take_boon(game, boon)
    return game


def play(game, keys):
    return [event for key in keys for event in act(game, KEYS[key])]


def log_of(game, keys):
    return " ".join(each.text for key in keys for each in narrate(play(game, key), game))


def reloaded(game):
    campaign, state = json.loads(json.dumps([campaign_to_data(game.campaign), game_to_data(game)]))
    return game_from_data(campaign_from_data(campaign), state)


def of_type(events, event_type):
    return [event for event in events if isinstance(event, event_type)]
