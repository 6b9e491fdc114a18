"""The dungeon's rules: no curses, no files, no clock.

game, events = start(campaign, "warrior", seed=1)
events = act(game, Action.RIGHT)
"""

from cabinet.errors import Refused
from dnd.rules import events
from dnd.rules.heroes import HERO_IDS
from dnd.rules.level import Campaign, EnemyKind, Level, Role
from dnd.rules.snapshot import campaign_from_data, campaign_to_data, game_from_data, game_to_data
from dnd.rules.state import Game, Outcome
from dnd.rules.tick import Action, act, start, take_boon

__all__ = [
    "HERO_IDS",
    "Action",
    "Campaign",
    "EnemyKind",
    "Game",
    "Level",
    "Outcome",
    "Refused",
    "Role",
    "act",
    "campaign_from_data",
    "campaign_to_data",
    "events",
    "game_from_data",
    "game_to_data",
    "start",
    "take_boon",
]
