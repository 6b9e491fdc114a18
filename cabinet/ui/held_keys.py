"""Keeps a held key, or a second click, from acting on a screen that it was not meant for.

A terminal never says that a key is let go. A held one shows only by its rhythm: the press, a
delay, and then quick repeats.
"""

import time
from typing import TYPE_CHECKING

from cabinet.ui.inputs import Gesture, Key, Mouse
from cabinet.ui.screen import Screen

if TYPE_CHECKING:
    from cabinet.terminal.keyboard import Keyboard

# In seconds. Systems wait 0.25 to 0.66 before they repeat a key, and can be set to wait longer.
_SHORTEST_DELAY, _USUAL_DELAYS, _LONG_DELAY, _LONGEST_DELAY = 0.15, 0.7, 1.1, 2.0
# A repeat follows the last within the first of these; a key within the second is being hammered.
_REPEAT, _HAMMERING = 0.1, 0.2
_DOUBLE_CLICK = 0.25


class HeldKeys:
    def __init__(self, keyboard: "Keyboard") -> None:
        self._keyboard = keyboard
        self._screen: Screen | None = None
        #: When it appeared, and when the key before that was pressed.
        self._shown_at = self._opened_at = 0.0
        self._last = Key("")
        #: The last key went down before this screen appeared, and may still be down.
        self._is_carried = False
        #: Since then there has been a gap that could be the delay.
        self._has_paused = False
        self._is_held = False
        self._last_click = Mouse(Gesture.CLICK, -1, -1)

    def on_frame(self, screen: Screen) -> None:
        if screen is not self._screen:
            self._screen, self._is_carried = screen, True
            self._shown_at, self._opened_at = time.perf_counter(), self._last.at

    def lets_click_through(self, click: Mouse, screen: Screen) -> bool:
        last, self._last_click = self._last_click, click
        if click.at < self._shown_at:
            return False
        is_repeated = click[:3] == last[:3] and last.at < self._shown_at
        return not is_repeated or click.at - last.at > (
            _USUAL_DELAYS if screen.guarded else _DOUBLE_CLICK
        )

    def lets_through(self, key: Key, screen: Screen) -> bool:
        last, self._last = self._last, key
        gap = key.at - last.at
        if key.name != last.name or gap > (_LONGEST_DELAY if screen.guarded else _LONG_DELAY):
            self._is_carried = self._has_paused = self._is_held = False
        elif gap >= _SHORTEST_DELAY:
            self._has_paused = True
        if screen.guarded and key.at < self._shown_at:
            self._is_carried, self._opened_at = True, key.at
            return False
        if not self._is_carried:
            return True
        if gap <= _HAMMERING and (screen.guarded or self._is_held):
            return False
        if screen.unasked and key.at - self._opened_at < _USUAL_DELAYS:
            return False
        if self._has_paused:  # A first repeat or a second press: only what follows can tell.
            self._is_held = self._keyboard.comes_again(key, _REPEAT)
            self._is_carried = self._has_paused = self._is_held
        return not self._is_held
