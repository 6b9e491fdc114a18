"""Small dungeons for tests."""

import json
from dataclasses import fields, is_dataclass, replace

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
from dnd.rules.floor import Floor
from dnd.rules.state import History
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


def through_json(data):
    return json.loads(json.dumps(data))


def every_field(value, but=""):
    """By the classes' own lists, so that one which a save leaves out is compared too."""
    if isinstance(value, Floor):
        return value.rows, value.tiles, value.changes
    if isinstance(value, History):  # Its later marks only save time.
        return every_field(value.marks[0], but), value.moves
    if is_dataclass(value):
        names = (each.name for each in fields(value) if each.name != but)
        return {name: every_field(getattr(value, name), but) for name in names}
    if isinstance(value, dict):
        return {key: every_field(each) for key, each in value.items()}
    return [every_field(each) for each in value] if isinstance(value, list) else value


def reloaded(game):
    campaign, state = through_json([campaign_to_data(game.campaign), game_to_data(game)])
    return game_from_data(campaign_from_data(campaign), state)


def of_type(events, event_type):
    return [event for event in events if isinstance(event, event_type)]
