"""Reads input, and tells typing from a paste or a held key by how it arrives."""

import time
from collections import deque
from contextlib import AbstractContextManager
from typing import Protocol

from cabinet.terminal.decoder import PASTE_END, Decoder, is_in_paste, typed_text
from cabinet.ui.inputs import Input, Key, Paste, Resize

#: More than this at once is a paste, even with no brackets. A slow link bunches fewer.
MOST_KEYS_AT_ONCE = 32
_MOST_BYTES = 1_000_000

# Seconds to wait for more: after Esc, within a sequence, and in a paste with or without brackets.
_ESC_WAIT, _SEQUENCE_WAIT, _BRACKET_WAIT, _BURST_WAIT = 0.03, 0.5, 2.0, 0.05
# A slow link can deliver the last few keys of a paste this late.
_STRAGGLER_SECONDS = 0.3
# Further behind than this, a key's repeats are dropped, so that the hero stops when it is let go.
_LAG_SECONDS = 0.1
_MOST_REPEATS_A_SECOND = 100


class TerminalClosed(Exception):
    """There is nobody left to read from."""


class Device(Protocol):
    decoder: Decoder
    #: Its background, as far as it has said.
    is_light: bool

    def read(self, seconds: float | None) -> bytes:
        """What has come. It may return nothing sooner than `seconds`, as for a resize."""

    def take_resized(self) -> bool:
        """Whether the window must be drawn afresh since the last call."""

    def report_mouse(self, is_wanted: bool) -> None: ...

    def whole_frame(self) -> AbstractContextManager[None]:
        """What is written meanwhile is shown at once, by terminals that can."""

    def lent(self) -> AbstractContextManager[None]:
        """Meanwhile the terminal is as we found it."""


class Keyboard:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._waiting: deque[Input] = deque()
        self._looked_at = time.perf_counter()
        self._burst_at = float("-inf")
        self._latest = ""

    def read(self, deadline: float | None) -> Input | None:
        """None if `deadline`, by `time.monotonic`, comes first."""
        self.catch_up()
        while not self._waiting:
            seconds = None if deadline is None else deadline - time.monotonic()
            if seconds is not None and seconds <= 0:
                return None
            self._take_in(self._device.read(seconds), busy=0)
        return self._waiting.popleft()

    def catch_up(self) -> None:
        """Takes in what has come while the program was busy."""
        self._take_in(self._device.read(0), busy=time.perf_counter() - self._looked_at)

    def comes_again(self, key: Key, seconds: float) -> bool:
        """Whether the same key follows within `seconds`, and not in the same bunch."""
        until = time.perf_counter() + seconds
        while not (later := [e for e in self._waiting if isinstance(e, Key) and e.at > key.at]):
            if (left := until - time.perf_counter()) <= 0:
                return False
            self._take_in(self._device.read(left), busy=0)
        return later[0].name == key.name

    def _take_in(self, data: bytes, busy: float) -> None:
        if data:
            self._queue(self._with_the_rest(data), busy)
        if self._device.take_resized():
            self._waiting.appendleft(Resize())
        self._looked_at = time.perf_counter()

    def _with_the_rest(self, data: bytes) -> bytes:
        while more := self._read_within(self._patience(data)):
            data += more
            if len(data) > _MOST_BYTES:  # The middle of a flood is of no use, but its end is.
                data = data[: _MOST_BYTES - 100] + data[-100:]
        return data

    def _read_within(self, seconds: float) -> bytes:
        until = time.perf_counter() + seconds
        while not (data := self._device.read(seconds)):
            if (seconds := until - time.perf_counter()) <= 0:
                break
        return data

    def _patience(self, data: bytes) -> float:
        if is_in_paste(data):
            return _BRACKET_WAIT
        if self._device.decoder.is_cut_short(data):
            return _SEQUENCE_WAIT
        if len(data) > MOST_KEYS_AT_ONCE and self._is_burst(data):
            return _BURST_WAIT
        return _ESC_WAIT if data.endswith(b"\x1b") else 0

    def _is_burst(self, data: bytes) -> bool:
        start = self._device.decoder.decode(data[:1000], 0)
        return sum(isinstance(each, Key) for each in start) > MOST_KEYS_AT_ONCE

    def _queue(self, data: bytes, busy: float) -> None:
        now = time.perf_counter()
        inputs = self._device.decoder.decode(data, now)
        keys = [each for each in inputs if isinstance(each, Key)]
        others: list[Input] = [each for each in inputs if not isinstance(each, Key)]
        # The end of a paste whose start has been given up on, or that had no brackets.
        is_straggler = data.count(PASTE_END) > sum(isinstance(each, Paste) for each in others) or (
            len(keys) > 1 and now - self._burst_at < _STRAGGLER_SECONDS
        )
        if keys and not is_straggler and self._are_late_repeats(keys, busy):
            inputs = others if self._waiting else [*others, keys[0]]
        elif len(keys) > MOST_KEYS_AT_ONCE or is_straggler:
            inputs, self._burst_at = [*others, Paste(typed_text(keys))], now
        self._waiting += inputs
        self._latest = keys[-1].name if keys else self._latest

    def _are_late_repeats(self, keys: list[Key], busy: float) -> bool:
        oldest = next((each for each in self._waiting if isinstance(each, Key)), keys[0])
        return (
            max(busy, keys[0].at - oldest.at) > _LAG_SECONDS
            and len(keys) <= 1 + busy * _MOST_REPEATS_A_SECOND
            and all(key.name == self._latest for key in keys)
        )
