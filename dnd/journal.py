"""The commands of a run, the state that they began from, and what the log said of them."""

from contextlib import suppress
from typing import Any

from cabinet.errors import Refused, checking_data
from cabinet.formats import Data
from cabinet.plaindata import from_data
from cabinet.storage.saves import Save
from dnd.rules import Campaign, Game, game_from_data, game_to_data
from dnd.rules.commands import Command
from dnd.rules.tick import perform

#: The whole is stored after this many commands. Until then they go with the state of each move.
_BATCH = 200
#: Likewise after this many lines of the log, of which it keeps the latest.
_LOG_BATCH, _LOG_KEPT = 25, 500


class Journal:
    def __init__(self, start: Data, commands: list[str], stored: int | None = None) -> None:
        self._start, self._commands = start, commands
        #: How many of them the save's own journal has; None if it has no journal yet.
        self._stored = stored
        #: The log's lines, as the save's own journal has them and since.
        self.older_lines: list[str] = []
        self.latest_lines: list[str] = []

    @classmethod
    def begin(cls, game: Game) -> "Journal":
        return cls(game_to_data(game), [])

    @classmethod
    def resume(cls, save: Save, tail: Any, game: Game) -> "Journal":
        """If the save has none that fits its `tail`, being old or repaired, it begins here."""
        with suppress(Refused), checking_data():
            whole, stored = save.journal(), tail["stored"]
            commands = from_data(list[str], whole["commands"])[:stored]
            if (whole["start"]["turn"], len(commands)) == (tail["since"], stored):
                journal = cls(
                    whole["start"], commands + from_data(list[str], tail["latest"]), stored
                )
                journal.older_lines = from_data(list[str], whole["log"])
                return journal
        return cls.begin(game)

    def add(self, command: Command) -> None:
        self._commands.append(command.to_data())

    def tail(self, save: Save) -> Data:
        """For the next state of `save`, which is given the whole journal now and then."""
        if len(self.latest_lines) >= _LOG_BATCH:
            self.older_lines = (self.older_lines + self.latest_lines)[-_LOG_KEPT:]
            self.latest_lines, self._stored = [], None
        if self._stored is None or len(self._commands) - self._stored >= _BATCH:
            whole = {"start": self._start, "commands": self._commands, "log": self.older_lines}
            save.set_journal(whole)
            self._stored = len(self._commands)
        latest = self._commands[self._stored :]
        return {"since": self._start["turn"], "stored": self._stored, "latest": latest}

    def replayed(self, campaign: Campaign) -> Game:
        """The game that its commands lead to."""
        game = game_from_data(campaign, self._start)
        for text in self._commands:
            perform(game, from_data(Command, text))
        return game
