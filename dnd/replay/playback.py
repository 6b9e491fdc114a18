"""Plays a replay by the rules. Nothing is shown until it is known to be what was recorded."""

from bisect import bisect_right
from contextlib import suppress

from cabinet.errors import Refused, checking_data
from cabinet.plaindata import from_data
from cabinet.style import WARN, Span
from dnd.journal import checked
from dnd.replay.file import Replay
from dnd.rules import Game
from dnd.rules.commands import Command, Verb
from dnd.rules.events import Event, LevelEntered
from dnd.rules.state import MOST_ENEMIES
from dnd.rules.tick import perform
from dnd.words import log


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.game = replay, replay.game_at(replay.marks[0])
        #: How many commands have been played.
        self.position = 0
        self._starts = [mark.at for mark in replay.marks]
        self._opening = _opening(self.game)
        #: By stretch: the sentences of each of its commands, or None if it has diverged.
        self._told: dict[int, list[list[Span]] | None] = {}

    @property
    def is_at_end(self) -> bool:
        return self.position == len(self.replay.commands)

    def step(self) -> list[Event]:
        """On by a command, or over a stretch that has diverged."""
        index, ahead = self._stretch_at(self.position), self.position + 1
        if self._sentences_of(index) is None:
            self.seek(ahead)
            return []
        events = self._play(self.game, self.position)
        self.position = ahead
        if ahead == self._starts[index + 1]:
            self.seek(ahead)
        return events

    def seek(self, position: int) -> None:
        """Within a stretch that has diverged, it goes on to the snapshot beyond."""
        position = max(0, min(position, len(self.replay.commands)))
        index = self._stretch_at(position)
        if position > self._starts[index] and self._sentences_of(index) is None:
            index += position > self.position
            position = self._starts[index]
        mark = self.replay.marks[index]
        try:
            game = self.replay.game_at(mark)
        except Refused as cause:
            raise Refused(f"The replay is damaged at turn {mark.turn}: {cause}.") from cause
        for at in range(mark.at, position):
            self._play(game, at)
        self.game, self.position = game, position

    def news(self) -> list[Span]:
        """Of what has led to this position."""
        return self._ticks(self._stretch_at(self.position - 1))[-1]

    def log(self) -> list[list[Span]]:
        """Back to the snapshot before last."""
        index = self._stretch_at(self.position - 1)
        stretches = range(max(-1, index - 1), index + 1)
        return [tick for each in stretches for tick in self._ticks(each) if tick]

    def level_starts(self) -> dict[int, int]:
        """The position at which each level that was played begins, by its index."""
        starts: dict[int, int] = {}
        for mark in self.replay.marks:
            starts.setdefault(mark.level_index, mark.at)
        return starts

    def before_last(self, turns: int) -> int:
        """The position from which so many turns are left."""
        commands, position = self.replay.commands, len(self.replay.commands)
        while turns and position:
            position -= 1
            turns -= not commands[position].startswith((Verb.TAKE, Verb.GIVE_UP))
        return position

    def _stretch_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def _ticks(self, index: int) -> list[list[Span]]:
        """Those of a stretch, as far as it has been played."""
        if index < 0:
            return [self._opening]
        if (told := self._sentences_of(index)) is not None:
            return told[: self.position - self._starts[index]]
        first, last = (mark.turn for mark in self.replay.marks[index : index + 2])
        what = f"The replay diverges after turn {first}: it does not play out as it was recorded."
        return [[WARN(what), WARN(f"It picks up at its next snapshot, of turn {last}.")]]

    def _sentences_of(self, index: int) -> list[list[Span]] | None:
        if index not in self._told:
            self._told[index] = None
            with suppress(Refused), checking_data():
                self._told[index] = self._rehearsed(index)
        return self._told[index]

    def _rehearsed(self, index: int) -> list[list[Span]] | None:
        start, end = self.replay.marks[index : index + 2]
        game, check, told = self.replay.game_at(start), 0, []
        for at in range(start.at, end.at):
            told.append(log.narrate(self._play(game, at), game))
            check = checked(check, game)
        played, stored = (checked(0, e, MOST_ENEMIES) for e in (game, self.replay.game_at(end)))
        return told if played == stored and check == end.check else None

    def _play(self, game: Game, position: int) -> list[Event]:
        return perform(game, from_data(Command, self.replay.commands[position]))


def _opening(game: Game) -> list[Span]:
    if game.turn:
        return [WARN(f"The replay begins at turn {game.turn}: no earlier move was recorded.")]
    return log.narrate([LevelEntered(game.level_index + 1, game.level, sealed=0)], game)
