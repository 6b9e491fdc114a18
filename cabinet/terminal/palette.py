"""What each style looks like, in 256, 8 or no colours."""

import curses
import os
import sys
from contextlib import suppress
from functools import cache

from cabinet.style import Style

_DEFAULT = -1
_BRIGHT_BLACK = 8

# Each name's colour among 8, and among 256. The terminal's yellow vanishes on a light background
# and its blue on a dark one, so the games' own text uses amber and azure, which read on both.
_COLORS = {
    "red": (curses.COLOR_RED, curses.COLOR_RED),
    "green": (curses.COLOR_GREEN, curses.COLOR_GREEN),
    "yellow": (curses.COLOR_YELLOW, curses.COLOR_YELLOW),
    "blue": (curses.COLOR_BLUE, curses.COLOR_BLUE),
    "magenta": (curses.COLOR_MAGENTA, curses.COLOR_MAGENTA),
    "cyan": (curses.COLOR_CYAN, curses.COLOR_CYAN),
    "amber": (curses.COLOR_YELLOW, 172),
    "azure": (curses.COLOR_CYAN, 33),
    "grey": (_DEFAULT, 244),
}
_THEMES = {
    "terminal": _COLORS,
    "colorblind": _COLORS
    | {
        "red": (curses.COLOR_MAGENTA, 202),
        "green": (curses.COLOR_CYAN, 33),
        "amber": (curses.COLOR_YELLOW, 142),
        "azure": (curses.COLOR_BLUE, 99),
    },
    "mono": {},
}


class Palette:
    def __init__(self, theme: str) -> None:
        self.theme = theme
        self._pairs: dict[str, int] = {}
        self.attribute = cache(self._attribute)
        if os.environ.get("NO_COLOR") or not curses.has_colors():
            return
        curses.start_color()
        background = curses.COLOR_BLACK
        with suppress(curses.error):
            curses.use_default_colors()
            background = _DEFAULT
        for pair, (name, (basic, rich)) in enumerate(_THEMES[theme].items(), start=1):
            color = _terminal_color(name, basic, rich)
            if color != _DEFAULT:
                with suppress(curses.error, ValueError):
                    curses.init_pair(pair, color, background)
                    self._pairs[name] = curses.color_pair(pair)

    def _attribute(self, style: Style) -> int:
        bold = curses.A_BOLD if style.bold else 0
        reverse = curses.A_REVERSE if style.reverse else 0
        underline = curses.A_UNDERLINE if style.underline else 0
        return self._pairs.get(style.color, 0) | bold | reverse | underline


def _terminal_color(name: str, basic: int, rich: int) -> int:
    if sys.platform == "win32":
        # Past 16 colours PDCurses sends escape codes, which some consoles print as text.
        return _BRIGHT_BLACK if name == "grey" else basic
    if curses.COLORS < 256:
        return basic
    if rich < 8 or curses.tigetflag("RGB") <= 0:
        return rich
    # A direct-colour terminal reads every number past 7 as red, green and blue.
    return _as_rgb(rich) if curses.COLORS == 2**24 else basic


def _as_rgb(index: int) -> int:
    """One of xterm's 256 colours, from its cube or its greys."""
    if index >= 232:
        return (8 + 10 * (index - 232)) * 0x010101
    steps = ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
    return int.from_bytes(bytes(55 + 40 * step if step else 0 for step in steps))
