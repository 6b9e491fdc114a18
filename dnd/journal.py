"""The commands of a run, snapshots along the way, and what the log said of them."""

from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from cabinet.errors import Refused, checking_data
from cabinet.formats import Data
from cabinet.plaindata import from_data
from cabinet.storage.saves import Save
from dnd.rules import Game, game_to_data
from dnd.rules.commands import Command

#: The commands from one mark to the next. Seeking plays up to three such stretches. Long runs and
#: crowded levels have more, to stay small.
_USUAL_STRETCH, LONGEST_STRETCH = 20, 500
#: The whole is stored at each mark, and after this many lines of the log, of which it keeps the
#: latest. What has come since goes with the state of each move.
_LOG_BATCH, _LOG_KEPT = 25, 500
#: After each move. Thousands would slow it, so the rest are compared at the marks.
_ENEMIES_CHECKED = 50


class Mark(NamedTuple):
    """How things stood after so many commands."""

    at: int
    #: What `checked` came to, from 0 at the mark before.
    check: int
    snapshot: Data

    @classmethod
    def from_data(cls, data: Any) -> "Mark":
        at, check, snapshot = data
        for figure in (at, check, snapshot["turn"], snapshot["level_index"]):
            from_data(int, figure)
        return cls(at, check, snapshot)

    @property
    def turn(self) -> int:
        return int(self.snapshot["turn"])

    @property
    def level_index(self) -> int:
        return int(self.snapshot["level_index"])


def checked(check: int, game: Game, enemies: int = _ENEMIES_CHECKED) -> int:
    """Adds how things stand to a checksum. Replays hold these, so what it reads never changes."""
    hero, tally = game.hero, game.tally
    figures = [game.turn, game.level_index, int(game.over), game.dice.state, *hero.cell]
    figures += (hero.health, hero.max_health, hero.attack, hero.defense, hero.resource, hero.xp)
    figures += (sum(hero.items.values()), len(hero.boons), tally.damage_dealt, tally.damage_taken)
    figures += [figure for e in game.enemies[:enemies] for figure in (*e.cell, e.health)]
    return crc32("\n".join((str(figures), *game.floor.rows)).encode(), check)


class Journal:
    def __init__(self, marks: list[Mark], commands: list[str]) -> None:
        self.marks, self.commands = marks, commands
        #: Since the last mark.
        self._check = 0
        #: How many commands the save's own journal has; None if that is due to be written.
        self._stored: int | None = None
        #: The log's lines, as the save's own journal has them and since.
        self.older_lines: list[str] = []
        self.latest_lines: list[str] = []

    @classmethod
    def begin(cls, game: Game) -> "Journal":
        return cls([Mark(0, 0, game_to_data(game))], [])

    @classmethod
    def resume(cls, save: Save, tail: Any, game: Game) -> "Journal":
        """If the save has none that fits its `tail`, being old or repaired, it begins here."""
        with suppress(Refused), checking_data():
            whole, stored = save.journal(), tail["stored"]
            commands = from_data(list[str], whole["commands"])[:stored]
            marks = [mark for mark in from_data(list[Mark], whole["marks"]) if mark.at <= stored]
            if (marks[0].turn, len(commands)) == (tail["since"], stored):
                journal = cls(marks, commands + from_data(list[str], tail["latest"]))
                journal._stored, journal._check = stored, from_data(int, tail["check"])
                journal.older_lines = from_data(list[str], whole["log"])
                return journal
        return cls.begin(game)

    def add(self, command: Command, game: Game) -> None:
        """Once it has been played."""
        self.commands.append(command.to_data())
        self._check, at, last = checked(self._check, game), len(self.commands), self.marks[-1]
        bulk = (len(game.enemies) + len(game.floor.changes)) // 2
        stretch = min(max(_USUAL_STRETCH, bulk, at // 100), LONGEST_STRETCH)
        if game.is_final or game.level_index != last.level_index or at - last.at >= stretch:
            self.marks.append(Mark(at, self._check, game_to_data(game)))
            self._check, self._stored = 0, None

    def tail(self, save: Save) -> Data:
        """For the next state of `save`, which is given the whole journal now and then."""
        if len(self.latest_lines) >= _LOG_BATCH:
            self.older_lines = (self.older_lines + self.latest_lines)[-_LOG_KEPT:]
            self.latest_lines, self._stored = [], None
        if self._stored is None:
            whole = {"marks": self.marks, "commands": self.commands, "log": self.older_lines}
            save.set_journal(whole)
            self._stored = len(self.commands)
        return {
            "since": self.marks[0].turn,
            "stored": self._stored,
            "latest": self.commands[self._stored :],
            "check": self._check,
        }
