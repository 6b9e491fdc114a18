"""The dungeon's rules: no curses, no files, no clock.

game, events = start(campaign, "warrior", seed=1)
events = act(game, Action.RIGHT)
"""

from cabinet.errors import Refused
from dnd.rules import events
from dnd.rules.built_in import CONTENT
from dnd.rules.commands import Action
from dnd.rules.content import EnemyKind, Role
from dnd.rules.level import Campaign, Level
from dnd.rules.progress import start
from dnd.rules.snapshot import campaign_from_data, campaign_to_data, game_from_data, game_to_data
from dnd.rules.state import Game, Outcome
from dnd.rules.tick import act, take_boon

HERO_IDS = tuple(CONTENT.heroes)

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
