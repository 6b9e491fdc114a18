"""Bodari's rules: no curses, no files, no clock.

season = start(seed=1)
events = act(season, Action.EAT, 3)
"""

from bodari.rules import events
from bodari.rules.body import Action, Body
from bodari.rules.season import (
    Outcome,
    Season,
    act,
    rest_until_contest,
    season_from_data,
    season_to_data,
    start,
)
from cabinet.errors import Refused

__all__ = [
    "Action",
    "Body",
    "Outcome",
    "Refused",
    "Season",
    "act",
    "events",
    "rest_until_contest",
    "season_from_data",
    "season_to_data",
    "start",
]
