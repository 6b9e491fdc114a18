"""Takes over the terminal, shows frames on it, and gives it back on every way out."""

import codecs
import curses
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from cabinet.settings import Settings
from cabinet.style import Style
from cabinet.terminal.ascii import to_ascii
from cabinet.terminal.keyboard import Device, Keyboard, TerminalClosed
from cabinet.terminal.palette import OutOfPairs, Palette
from cabinet.ui.canvas import Frame

_FALLBACK_TERMS = ("xterm-256color", "xterm", "vt100")


class Terminal:
    def __init__(self, window: curses.window, device: Device) -> None:
        self.keyboard = Keyboard(device)
        self._window, self._device = window, device
        self._palette = Palette("mono", is_light=False)
        self._ascii_only = False
        self._encoding = codecs.lookup(window.encoding).name
        # PDCurses draws any character, whatever code page it reports.
        self._unicode = self._encoding == "utf-8" or sys.platform == "win32"
        self._shown = Frame(0, 0)

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def forget(self) -> None:
        """The next frame is drawn whole. A window may have been resized, and back again."""
        self._shown = Frame(0, 0)

    def lend(self, program: Callable[[], object]) -> None:
        with self._device.lent():
            self.forget()
            program()

    def show(self, frame: Frame, settings: Settings) -> None:
        self._device.report_mouse(settings["mouse"] == "on")
        theme, ascii_only = settings["theme"], settings["ascii"] == "on"
        is_light = {"dark": False, "light": True}.get(settings["background"], self._device.is_light)
        palette = self._palette
        if (theme, is_light, ascii_only) == (palette.theme, palette.is_light, self._ascii_only):
            with suppress(OutOfPairs):
                return self._draw(frame)
        self._palette, self._ascii_only = Palette(theme, is_light=is_light), ascii_only
        self.forget()
        self._draw(frame)
        self._palette.can_run_out = True
        return None

    def _draw(self, frame: Frame) -> None:
        old, self._shown = self._shown, frame
        afresh = (old.width, old.height) != (frame.width, frame.height)
        if afresh:
            self._window.clear()
        for y in range(frame.height):
            if afresh:
                self._write(y, frame.runs(y))
            elif frame.cells[y] != old.cells[y] or frame.styles[y] != old.styles[y]:
                self._write(y, frame.changes(old, y))
        with self._device.whole_frame() if self._window.is_wintouched() else nullcontext():
            if afresh or frame.show_cursor != old.show_cursor:
                with suppress(curses.error):  # Some terminals cannot hide the cursor.
                    curses.curs_set(int(frame.show_cursor))
            with suppress(curses.error):  # The window may have shrunk since the frame was drawn.
                self._window.move(frame.cursor[1], frame.cursor[0])
                self._window.refresh()

    def _write(self, y: int, runs: list[tuple[int, str, Style]]) -> None:
        for x, text, style in runs:
            if self._ascii_only:
                text = to_ascii(text)
            elif not self._unicode:
                text = to_ascii(text, self._encoding)
            try:  # noqa: SIM105 (`suppress` costs more than the write itself)
                self._window.addstr(y, x, text, self._palette[style])
            except curses.error:
                pass  # Writing the last cell works, and then raises.


def find_terminal_type() -> str | None:
    """Makes sure that curses knows the terminal, by a stand-in if need be. Or says why not."""
    if sys.platform == "win32":
        return None
    # Exported sizes would freeze the window's, and curses reads them here.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    for name in (os.environ.get("TERM", ""), *_FALLBACK_TERMS):
        with suppress(curses.error):
            curses.setupterm(name or "no-such-terminal")
            os.environ["TERM"] = name
            if curses.tigetstr("cup") is None:
                return f"a terminal that can move its cursor, and TERM={name} says that this cannot"
            return None
    return "a terminfo database, and none was found: install ncurses-base, or set TERMINFO"


@contextmanager
def open_terminal() -> Iterator[Terminal]:
    if sys.platform == "win32":
        from cabinet.terminal.windows import open_device
    else:
        from cabinet.terminal.unix import open_device

    with suppress(TerminalClosed), open_device() as (window, device):
        yield Terminal(window, device)
