"""What each style looks like, in 256, 8 or no colours, on a dark background or a light one."""

import curses
import os
import sys
from contextlib import suppress

from cabinet.style import Style, Tint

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
_COLORBLIND = {
    "red": (curses.COLOR_MAGENTA, 202),
    "green": (curses.COLOR_CYAN, 33),
    "amber": (curses.COLOR_YELLOW, 142),
    "azure": (curses.COLOR_BLUE, 99),
}
# On a background of ours, the terminal's own colours could be anything, so these take over.
_ON_A_BACKGROUND = {
    "red": Tint(203, 160), "green": Tint(83, 28), "yellow": Tint(227, 130), "blue": Tint(111, 20),
    "magenta": Tint(213, 127), "cyan": Tint(87, 30), "amber": Tint(221, 130),
    "azure": Tint(75, 26), "grey": Tint(248, 241),
}  # fmt: skip
_COLORBLIND_ON_A_BACKGROUND = {
    "red": Tint(208, 166), "green": Tint(45, 26), "amber": Tint(229, 100), "azure": Tint(147, 57),
}  # fmt: skip
# In bold, the terminal's own can hardly be read on a light background.
_PALE = ("cyan", "green", "yellow")
_INK = Tint(231, 16)
# An attribute has eight bits for its pair.
_MOST_PAIRS = 255


class OutOfPairs(Exception):
    """A new palette is needed, and all must be drawn again."""


class Palette(dict[Style, int]):
    """Each style's attribute, made when it is first asked for."""

    def __init__(self, theme: str, *, is_light: bool) -> None:
        self.theme, self.is_light = theme, is_light
        #: Whether it may raise `OutOfPairs`. Until then, a style too many has no colour.
        self.can_run_out = False
        self._pairs: dict[tuple[int, int], int] = {}
        is_colorblind = theme == "colorblind"
        self._named = _COLORS | (_COLORBLIND if is_colorblind else {})
        self._vivid = _ON_A_BACKGROUND | (_COLORBLIND_ON_A_BACKGROUND if is_colorblind else {})
        self._has_colors = not (theme == "mono" or os.environ.get("NO_COLOR"))
        self._has_colors = self._has_colors and curses.has_colors()
        self._is_rich = self._is_direct = False
        self._defaults = (curses.COLOR_WHITE, curses.COLOR_BLACK)
        if not self._has_colors:
            return
        curses.start_color()
        with suppress(curses.error):
            curses.use_default_colors()
            self._defaults = (_DEFAULT, _DEFAULT)
        # Past 16 colours PDCurses sends escape codes, which some consoles print as text.
        if sys.platform != "win32" and curses.COLORS >= 256:
            # A direct-colour terminal reads every number past 7 as red, green and blue.
            self._is_direct = curses.tigetflag("RGB") > 0
            self._is_rich = not self._is_direct or curses.COLORS == 2**24

    def __missing__(self, style: Style) -> int:
        is_underlined = style.underline or (style.needs_background and not self._is_rich)
        attribute = self._pair(*self._colors(style)) if self._has_colors else 0
        attribute |= curses.A_BOLD if style.bold or self._is_too_dark(style) else 0
        attribute |= curses.A_REVERSE if style.reverse else 0
        attribute |= curses.A_UNDERLINE if is_underlined else 0
        self[style] = attribute
        return attribute

    def _is_too_dark(self, style: Style) -> bool:
        is_blue = isinstance(style.color, Tint) and style.color.basic == "blue"
        return is_blue and self._has_colors and not (self._is_rich or self.is_light)

    def _colors(self, style: Style) -> tuple[int, int]:
        color, (ink, paper) = style.color, self._defaults
        if not self._is_rich:
            name = color.basic if isinstance(color, Tint) else color
            if name == "grey" and sys.platform == "win32":
                return _BRIGHT_BLACK, paper
            basic = self._named.get(name, (_DEFAULT,))[0]
            return ink if basic == _DEFAULT else basic, paper
        if style.background:
            tint = color if isinstance(color, Tint) else self._vivid.get(color, _INK)
            return self._number(tint), self._number(style.background)
        if isinstance(color, Tint):
            return self._number(color), paper
        if self.is_light and color in _PALE:
            return self._number(self._vivid[color]), paper
        return self._as_sent(self._named[color][1]) if color in self._named else ink, paper

    def _number(self, tint: Tint) -> int:
        return self._as_sent(tint.light if self.is_light else tint.dark)

    def _as_sent(self, index: int) -> int:
        # Black would be taken for the terminal's own, so it is given a trace of blue.
        return max(8, _as_rgb(index)) if self._is_direct and index >= 16 else index

    def _pair(self, ink: int, paper: int) -> int:
        if (ink, paper) == self._defaults:
            return 0
        if (ink, paper) not in self._pairs:
            number = len(self._pairs) + 1
            if number > _MOST_PAIRS and self.can_run_out:
                raise OutOfPairs
            self._pairs[ink, paper] = 0
            with suppress(curses.error, ValueError):
                curses.init_pair(number, ink, paper)
                self._pairs[ink, paper] = curses.color_pair(number) if number <= _MOST_PAIRS else 0
        return self._pairs[ink, paper]


def _as_rgb(index: int) -> int:
    """One of xterm's 256 colours, from its cube or its greys."""
    if index >= 232:
        return (8 + 10 * (index - 232)) * 0x010101
    steps = ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
    return int.from_bytes(bytes(55 + 40 * step if step else 0 for step in steps))
