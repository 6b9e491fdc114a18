"""Where the showing of a fight has got to. The fight itself is already decided."""

import time
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bigmon.rules import events as ev

_SLOWEST_BEAT = 2.0
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Timing(NamedTuple):
    """In seconds, at the usual speed."""

    #: However many blows it has, a fight takes between these two.
    shortest: float = 10.5
    longest: float = 27.0
    #: Time to read, before the first blow and after the last.
    before: float = 0.0
    after: float = 0.0
    #: The beat of a blow that does nothing, where a hit has 0.65.
    block: float = 0.33


def _beat(event: ev.Event, block: float) -> float:
    if isinstance(event, ev.Transformed):
        return 1.7
    if isinstance(event, ev.SureHit | ev.Backfired | ev.Opened):
        return 1.1
    return 0.65 if isinstance(event, ev.Attacked) and event.damage else block


class Replay:
    def __init__(self, events: Sequence[ev.Event], pace: float, timing: Timing) -> None:
        self._events = events
        beats = [_beat(event, timing.block) for event in events[:-1]]
        shortest, longest, before, after, _ = timing
        stretch = min(_SLOWEST_BEAT, min(longest, max(shortest, sum(beats))) / sum(beats))
        #: When each event begins, in seconds.
        self.starts = [
            0.0,
            *(before + each for each in accumulate(beat * stretch for beat in beats)),
        ]
        self._end = self.starts[-1] + after
        self._pace, self._clock = pace, time.monotonic()
        self._position = 0.0 if pace else self.starts[-1]
        self.speed: float = 1
        self.paused = False

    @property
    def index(self) -> int:
        return bisect_right(self.starts, self._position) - 1

    @property
    def over(self) -> bool:
        return self.index == len(self._events) - 1

    @property
    def is_running(self) -> bool:
        return bool(self._pace) and not self.paused and self._position < self._end

    @property
    def has_run_out(self) -> bool:
        return self._position >= self._end

    @property
    def progress(self) -> float:
        """How far the current event has played, from 0 to 1."""
        if self.over:
            return 1.0
        start, end = self.starts[self.index : self.index + 2]
        return (self._position - start) / (end - start)

    def follow_clock(self) -> None:
        now = time.monotonic()
        # After a long gap, such as the help being read, it goes on from where it was.
        elapsed, self._clock = min(0.25, now - self._clock), now
        if self._pace and not self.paused:
            self._position = min(self._end, self._position + elapsed * self.speed / self._pace)

    def step(self, events: int) -> None:
        at = max(0, min(self.index + events, len(self._events) - 1))
        moment = self.starts[at : at + 2]
        self._position, self.paused = (moment[0] + moment[-1]) / 2, True

    def change_speed(self, steps: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + steps, len(_SPEEDS) - 1))]
