"""Replays what the release at `dbc5cfe` played, with a check of every turn.

The fixture was recorded with that release's code, by its careful bot with one key in twelve at
random. It holds its own campaigns, and is never written again.
"""

import hashlib
from operator import attrgetter
from pathlib import Path

from dnd.rules import Action, EnemyKind, Level, act, start, take_boon

FIXTURE = Path(__file__).parent.parent / "fixtures" / "released-play.json"
ACTIONS = dict(zip("wsade.p", Action, strict=True))

#: The release's events, and the fields that they had.
EVENTS = {
    "Blocked": "",
    "NotReady": "missing",
    "NoTarget": "",
    "CannotDrink": "has_potion",
    "PotionFound": "carried",
    "Drank": "healed",
    "HeroAttacked": "enemy cell attack_roll defense_roll damage",
    "AbilityUsed": "healed",
    "AbilityHit": "enemy cell damage",
    "EnemyDefeated": "enemy cell xp",
    "LevelledUp": "level",
    "EnemyAttacked": "enemy attack_roll defense_roll damage hidden",
    "BossCharged": "enemy",
    "BossFired": "enemy defense_roll damage",
    "Woke": "enemy cell",
    "LineMarked": "enemy cell",
    "LineStruck": "enemy line damage victims",
    "LevelEntered": "number level sealed",
    "LevelCleared": "level passed",
    "BoonTaken": "boon",
    "BoonHit": "enemy cell damage",
    "HeroDied": "killer",
    "Won": "",
}
_HERO = attrgetter(
    *("cell", "health", "max_health", "attack", "defense", "level", "xp", "resource", "pool"),
    *("cost", "range", "spell_power", "hits", "potions", "boons"),
)
_ENEMY = attrgetter("kind.tile", "cell", "health", "charge", "awake", "aim", "stunned", "sealed")
_TALLY = attrgetter("kills", "damage_dealt", "damage_taken", "killer", "friendly_kills", "stages")


def _plain(value):
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value.name if isinstance(value, EnemyKind | Level) else value


def observed(game, events):
    """All that the release had to show for a turn."""
    return (
        (game.turn, game.level_index, game.outcome.value, game.dice.state, game.offer, game.seen),
        _HERO(game.hero),
        _TALLY(game.tally),
        [(_ENEMY(each), game.is_visible(each), game.is_known(each)) for each in game.enemies],
        sorted(game.marked().items()),
        [
            (name, [_plain(getattr(event, field)) for field in EVENTS[name].split()])
            for event in events
            if (name := type(event).__name__) in EVENTS
        ],
    )


def begin(campaign, run):
    game, events = start(campaign, run["hero"], run["seed"], level=run["level"])
    for boon in run["boons"]:
        if boon not in game.hero.boons:
            game.offer = (boon,)
            events += take_boon(game, boon)
    return game, events


def press(game, key):
    """A digit takes that boon of the offer."""
    return take_boon(game, game.offer[int(key)]) if key.isdigit() else act(game, ACTIONS[key])


def checks(campaign, run):
    """Two digits for the start and for each key. Each depends on all before it."""
    game, events = begin(campaign, run)
    trace = hashlib.sha256(repr(observed(game, events)).encode())
    digits = [trace.hexdigest()[:2]]
    for key in run["keys"]:
        trace.update(repr(observed(game, press(game, key))).encode())
        digits.append(trace.hexdigest()[:2])
    return "".join(digits) + trace.hexdigest()[:16]
