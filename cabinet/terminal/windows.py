"""The Windows console, through PDCurses. Its keys are put as a terminal would send them."""

import curses
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cabinet.terminal.decoder import SEQUENCES, Decoder
from cabinet.terminal.keyboard import TerminalClosed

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


class Console:
    def __init__(self, window: curses.window) -> None:
        self.decoder = Decoder("utf-8", {})
        self._window = window
        self._resized = False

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
