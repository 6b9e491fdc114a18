"""Classic runs, recorded move by move. `python -m tests.support.recorded` would record them anew,
which is right only if a classic rule was wrong."""

import hashlib
import json

from cabinet.dice import Dice
from dnd.bots.reckless import Reckless
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Action, act, campaign_to_data, start
from dnd.rules.commands import COMMANDS
from dnd.rules.known import as_known
from tests.support.dungeon import KEYS
from tests.support.program import OTHERS_LEVELS, ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "classic-runs.json"


def replay(campaign, hero_id, seed, keys):
    """How the run ends, with a digest of every tick on the way."""
    game, trace = start(campaign, hero_id, seed)[0], hashlib.sha256()
    for key in keys:
        act(game, Action(KEYS[key]))
        hero = game.hero
        enemies = [(e.cell, e.health, e.charge, game.is_visible(e)) for e in game.enemies]
        figures = (hero.cell, hero.health, hero.resource, hero.xp, hero.attack, hero.defense)
        trace.update(repr((game.turn, game.dice.state, figures, enemies)).encode())
    return [game.outcome.value, game.turn, game.hero.level, trace.hexdigest()[:16]]


_ACTIONS = {command: action for action, command in COMMANDS.items()}


def _record(campaign, hero_id, seed):
    game, bot, whims, keys = start(campaign, hero_id, seed)[0], Reckless(), Dice(seed), ""
    while not game.over and len(keys) < 1500:
        action = (
            Action(whims.pick([*KEYS.values()]))
            if whims.chance(0.15)
            else _ACTIONS[bot.choose(as_known(game))]
        )
        act(game, action)
        keys += next(key for key, name in KEYS.items() if name == action)
    return [hero_id, seed, keys, replay(campaign, hero_id, seed, keys)]


if __name__ == "__main__":
    ours, course = load(library.find(None)).campaign, load(OTHERS_LEVELS / "course").campaign
    recorded = {
        "campaign": campaign_to_data(ours),
        "ours": [_record(ours, hero, seed) for seed, hero in enumerate(HERO_IDS)],
        "course": [_record(course, hero, seed) for seed, hero in enumerate(HERO_IDS)],
    }
    FIXTURE.write_text(json.dumps(recorded, indent=1) + "\n")
