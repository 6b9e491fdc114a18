"""What a game tells the cabinet about its saves and scores."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.storage.saves import Save
from cabinet.storage.scores import Score
from cabinet.ui.app import App


class Records(NamedTuple):
    game: str
    #: Opens a save's screen, or raises `Refused` if it cannot be read.
    resume: Callable[[App, Save], object]
    #: A board's name, and a line about it.
    board_title: Callable[[str], tuple[str, str]]
    #: A score's columns, under their headings.
    columns: Callable[[Score], Sequence[tuple[str, str]]]
    summary: Callable[[Save], str] = lambda save: save.summary
    #: Opens a score's replay, or raises `Refused`. None if the game has no replays.
    watch: Callable[[App, Score], object] | None = None
