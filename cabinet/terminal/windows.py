"""The Windows console, through PDCurses. Its keys are put as a terminal would send them."""

import curses
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from cabinet.terminal.decoder import GESTURES, SEQUENCES, Decoder
from cabinet.terminal.keyboard import TerminalClosed
from cabinet.ui.inputs import Gesture

# A read that never timed out would miss a closed console.
_LONGEST_WAIT = 0.4
_CODES = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_HOME: "home",
    curses.KEY_END: "end",
    curses.KEY_PPAGE: "pgup",
    curses.KEY_NPAGE: "pgdn",
    curses.KEY_BACKSPACE: "\b",
    curses.KEY_DC: "delete",
    curses.KEY_ENTER: "enter",
    curses.KEY_BTAB: "shift-tab",
    curses.KEY_F1: "f1",
}
# PDCurses has codes of its own for the numpad, and VS Code's terminal sends them for the arrows.
_CODES |= {
    449: "home", 450: "up", 451: "pgup", 452: "left", 453: "5", 454: "right", 455: "end",
    456: "down", 457: "pgdn", 458: "/", 459: "enter", 462: ".", 463: "*", 464: "-", 465: "+",
}  # fmt: skip
_SENT_FOR = {name: f"\x1b{sequence}" for sequence, name in SEQUENCES.items()}
_BUTTON_FOR = {gesture: button for button, gesture in GESTURES.items()}
# PDCurses' own bits, as the module lacks a name for the last. A drag has none at all.
_MOUSE_STATES = {
    0: Gesture.DRAG, 0x1: Gesture.RELEASE, 0x2: Gesture.CLICK, 0x4: Gesture.CLICK,
    0x8: Gesture.CLICK, 0x800: Gesture.RIGHT_CLICK, 0x1000: Gesture.RIGHT_CLICK,
    0x2000: Gesture.RIGHT_CLICK, 0x10000: Gesture.WHEEL_UP, 0x200000: Gesture.WHEEL_DOWN,
}  # fmt: skip


class Console:
    is_light = False

    def __init__(self, window: curses.window) -> None:
        self.decoder = Decoder("utf-8", {})
        self._window = window
        self._resized = self._has_mouse = False

    def report_mouse(self, is_wanted: bool) -> None:
        if is_wanted != self._has_mouse:
            self._has_mouse = is_wanted
            curses.mouseinterval(0)  # Or it would hold each press back, to see if it is a click.
            curses.mousemask(curses.ALL_MOUSE_EVENTS if is_wanted else 0)

    def whole_frame(self) -> AbstractContextManager[None]:
        return nullcontext()  # PDCurses writes to the console by its own calls.

    @contextmanager
    def lent(self) -> Iterator[None]:
        curses.endwin()
        try:
            yield
        finally:
            self._window.refresh()

    def read(self, seconds: float | None) -> bytes:
        wait = _LONGEST_WAIT if seconds is None else min(seconds, _LONGEST_WAIT)
        self._window.timeout(round(wait * 1000))
        parts = []
        with suppress(curses.error):  # Once there is no more.
            while True:
                parts.append(self._as_sent(self._window.get_wch()))  # With getch, ă is KEY_UP.
                self._window.timeout(0)
        if not (parts or os.isatty(0)):
            raise TerminalClosed
        # An emoji comes in two halves.
        return "".join(parts).encode("utf-16", "surrogatepass").decode("utf-16", "ignore").encode()

    def take_resized(self) -> bool:
        resized, self._resized = self._resized, False
        return resized

    def _as_sent(self, key: str | int) -> str:
        if key == "\x03":  # Ctrl-C can arrive as a key.
            raise KeyboardInterrupt
        if isinstance(key, str):
            return key
        if key == curses.KEY_MOUSE:
            _, x, y, _, state = curses.getmouse()
            gesture = _MOUSE_STATES.get(state)
            return f"\x1b[<{_BUTTON_FOR[gesture]};{x + 1};{y + 1}M" if gesture else ""
        self._resized |= key == curses.KEY_RESIZE
        name = _CODES.get(key, "")
        return _SENT_FOR.get(name, name)


@contextmanager
def open_device() -> Iterator[tuple[curses.window, Console]]:
    window = curses.initscr()
    try:
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        yield window, Console(window)
    finally:
        with suppress(curses.error):  # A closed console has nothing to restore.
            curses.endwin()
