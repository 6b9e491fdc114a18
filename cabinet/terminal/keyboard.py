"""Reads keys, and gives each the one name that the rest of the program knows it by."""

import codecs
import curses
import os
import sys
import time

# Reads time out now and then: a blocking one would miss a closed terminal, and would
# take the first arrow after Ctrl-Z for Esc, [, B.
_LONGEST_WAIT = 0.4
_ESC = "\x1b"

_CHARACTERS = {"\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace"}
_CODES = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_HOME: "home",
    curses.KEY_END: "end",
    curses.KEY_PPAGE: "pgup",
    curses.KEY_NPAGE: "pgdn",
    curses.KEY_BACKSPACE: "backspace",
    curses.KEY_DC: "delete",
    curses.KEY_ENTER: "enter",
    curses.KEY_BTAB: "shift-tab",
    curses.KEY_F1: "f1",
    curses.KEY_B2: "5",
    curses.KEY_RESIZE: "resize",
}
# PDCurses has codes of its own for the numpad, and VS Code's terminal sends them for the arrows.
_WINDOWS_CODES = {
    449: "home", 450: "up", 451: "pgup", 452: "left", 453: "5", 454: "right", 455: "end",
    456: "down", 457: "pgdn", 458: "/", 459: "enter", 462: ".", 463: "*", 464: "-", 465: "+",
}  # fmt: skip
# What follows Esc, for the keys that a terminal may send otherwise than its terminfo entry says.
_ENDINGS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "E": "5"}
_SEQUENCES = {
    **{start + end: name for start in "[O" for end, name in _ENDINGS.items()},
    **{"O" + chr(ord(char) + 64): char for char in "*+,-./0123456789"},
    **{"[1~": "home", "[3~": "delete", "[4~": "end", "[5~": "pgup", "[6~": "pgdn"},
    **{"[7~": "home", "[8~": "end", "[Z": "shift-tab", "OM": "enter", "OP": "f1"},
}
_NUMPAD_CAPABILITIES = {
    "KEY_A1": "ka1", "KEY_A3": "ka3", "KEY_C1": "kc1", "KEY_C3": "kc3", "KEY_BEG": "kbeg",
}  # fmt: skip


class TerminalClosed(Exception):
    """There is nobody left to read from."""


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._unread: str | int | None = None
        self._resized = False
        ascii_only = codecs.lookup(window.encoding).name == "ascii"
        encoding = "utf-8" if ascii_only else window.encoding
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")

    def read(self, deadline: float | None) -> str | None:
        """The next key or `resize`; None if `deadline`, by `time.monotonic`, comes first."""
        while True:
            wait = _LONGEST_WAIT if deadline is None else deadline - time.monotonic()
            raw = self._next(max(0, min(wait, _LONGEST_WAIT)))
            if raw is not None:
                if name := self._name(raw):
                    return name
            elif not os.isatty(0):
                raise TerminalClosed
            elif deadline is not None and time.monotonic() >= deadline:
                return None

    def discard_typed(self) -> None:
        while (raw := self._next(0)) is not None:
            self._name(raw)  # A resize or Ctrl-C among them still counts.

    def take_resized(self) -> bool:
        """Whether the window has been resized since the last call, even back to its old size."""
        resized, self._resized = self._resized, False
        return resized

    def _next(self, seconds: float) -> str | int | None:
        """A character, the code of a special key, or None."""
        if self._unread is not None:
            raw, self._unread = self._unread, None
            return raw
        self._window.timeout(round(seconds * 1000))
        if sys.platform == "win32":
            try:
                return self._window.get_wch()  # With getch, ă would equal KEY_UP.
            except curses.error:
                return None
        # Not get_wch, which stalls on é in the C locale.
        while 0 <= (code := self._window.getch()) < 256:
            if char := self._decoder.decode(bytes([code])):
                return char
        return None if code < 0 else code

    def _name(self, raw: str | int) -> str | None:
        if isinstance(raw, int):
            self._resized |= raw == curses.KEY_RESIZE
            return _code_name(raw)
        if raw == _ESC:
            return self._after_escape()
        if raw == "\x03":  # On Windows, Ctrl-C can arrive as a key.
            raise KeyboardInterrupt
        return _CHARACTERS.get(raw) or (f"ctrl-{chr(ord(raw) + 96)}" if raw < " " else raw)

    def _after_escape(self) -> str | None:
        """Esc itself, or the key that a sequence means. Alt and unknown sequences mean nothing."""
        sequence = self._next(0)
        if not isinstance(sequence, str) or sequence == _ESC:
            self._unread = sequence
            return "esc"
        if sequence in "[O":
            while isinstance(char := self._next(0.05), str):
                sequence += char
                if "@" <= char <= "~" and sequence != "[[":
                    break
        return _SEQUENCES.get(sequence)


def _code_name(code: int) -> str | None:
    if code in _CODES:
        return _CODES[code]
    if sys.platform == "win32":
        return _WINDOWS_CODES.get(code)
    # ncurses numbers the numpad's keys as it goes, so ask terminfo what this one sent.
    name = curses.keyname(code).decode()
    sent = curses.tigetstr(_NUMPAD_CAPABILITIES.get(name, name))
    return _SEQUENCES.get(sent[1:].decode("latin-1")) if sent else None
