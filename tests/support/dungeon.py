"""Small dungeons for tests."""

from dataclasses import replace

from dnd.levelfiles.campaign import built_in
from dnd.rules import Action, Campaign, EnemyKind, Level, Role, act, start, take_boon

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


def of_type(events, event_type):
    return [event for event in events if isinstance(event, event_type)]
