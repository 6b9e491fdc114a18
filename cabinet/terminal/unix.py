"""A Unix terminal: its bytes, its signals, and the modes that we switch on and off."""

import codecs
import curses
import os
import re
import select
import signal
import termios
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from cabinet.terminal.decoder import Decoder
from cabinet.terminal.keyboard import TerminalClosed

# Mode 2004 puts brackets round a paste. Mode 1007 sends the wheel as arrows, which would move.
_OUR_MODES = b"\x1b[?2004h\x1b[?1007l"
_BRACKETS_OFF, _WHEEL_ON = b"\x1b[?2004l", b"\x1b[?1007h"
# Mode 2026 holds the picture still, as curses sends a frame in several pieces.
_FRAME_START, _FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
_ASK_ABOUT_WHEEL = b"\x1b[?1007$p"
_WHEEL_WAS_OFF = rb"\x1b\[\?1007;[024]\$y"
# Clicks; drags; and SGR's reports of them, which go past column 223.
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h", b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
_ASK_ABOUT_BACKGROUND = b"\x1b]11;?\x1b\\"
_BACKGROUND = rb"\x1b\]11;rgba?:" + rb"/".join([rb"([0-9a-fA-F]{2})[0-9a-fA-F]*"] * 3)
# These would print the question, or a part of it.
_CANNOT_BE_ASKED = ("linux", "vt", "cons", "ansi")
_CAPABILITIES = {
    "kcuu1": "up", "kcud1": "down", "kcub1": "left", "kcuf1": "right", "khome": "home",
    "kend": "end", "kpp": "pgup", "knp": "pgdn", "kdch1": "delete", "kent": "enter",
    "kcbt": "shift-tab", "kf1": "f1", "kb2": "5",
}  # fmt: skip


class Tty:
    def __init__(self, window: curses.window, signals: int) -> None:
        """`signals` is a pipe with a byte for each signal that has come."""
        self._window, self._signals = window, signals
        encoding = codecs.lookup(window.encoding).name
        sent = {curses.tigetstr(name) or b"": key for name, key in _CAPABILITIES.items()}
        self.decoder = Decoder(
            "utf-8" if encoding == "ascii" else encoding,
            {data[1:].decode("latin-1"): key for data, key in sent.items() if data[:1] == b"\x1b"},
        )
        self._has_modes = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
        # Unless it says otherwise: it is on in most terminals, and `less` scrolls by it.
        self._wheel_was_on = True
        self._is_ours, self._resized, self._has_mouse = True, False, False
        #: What has been read lately, as an answer may come in pieces.
        self._tail = b""
        # Some terminals say so here, as in "0;15", and most answer when they are asked.
        self.is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")

    def take(self) -> None:
        curses.noecho()
        curses.cbreak()
        curses.typeahead(-1)  # Or curses would leave a frame half drawn when a key is waiting.
        self._window.keypad(True)
        with suppress(termios.error):
            modes = termios.tcgetattr(0)
            modes[0] &= ~termios.IXON  # People press Ctrl-S to save, and it would freeze.
            modes[3] &= ~termios.IEXTEN  # On macOS and the BSDs, Ctrl-Y would suspend.
            termios.tcsetattr(0, termios.TCSANOW, modes)
            curses.def_prog_mode()
        can_be_asked = not os.environ.get("TERM", "").startswith(_CANNOT_BE_ASKED)
        self._enter(_ASK_ABOUT_WHEEL + (_ASK_ABOUT_BACKGROUND if can_be_asked else b""))

    def report_mouse(self, is_wanted: bool) -> None:
        if is_wanted != self._has_mouse:
            self._has_mouse = is_wanted
            self._send(_MOUSE_ON if is_wanted else _MOUSE_OFF)

    @contextmanager
    def whole_frame(self) -> Iterator[None]:
        try:
            self._send(_FRAME_START)
            yield
        finally:
            self._send(_FRAME_END)

    def give_back(self) -> None:
        if self._is_ours:
            self._is_ours = False
            # The shell may have the terminal already, if a wrapper of ours was stopped first.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTOU})
            self._send(_MOUSE_OFF + _BRACKETS_OFF + (_WHEEL_ON if self._wheel_was_on else b""))
            with suppress(termios.error):  # The rest of a paste must not reach the shell.
                termios.tcflush(0, termios.TCIFLUSH)
            with suppress(curses.error):  # A closed terminal has nothing to restore.
                curses.endwin()
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    @contextmanager
    def lent(self) -> Iterator[None]:
        self.give_back()
        handler = signal.getsignal(signal.SIGTSTP)
        if handler != signal.SIG_IGN:  # If the other program is stopped alone, the shell waits.
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, handler)
            self._answer_signals(bytes([signal.SIGCONT]))

    def read(self, seconds: float | None) -> bytes:
        ready = select.select([0, self._signals], [], [], seconds)[0]
        if self._signals in ready:
            self._answer_signals(os.read(self._signals, 512))
            return b""
        try:
            data = os.read(0, 65536) if ready else b""
        except BlockingIOError:
            return b""
        except OSError as error:
            raise TerminalClosed from error
        if ready and not data:
            raise TerminalClosed
        if data:
            self._note_answers(self._tail + data)
        return data

    def _note_answers(self, data: bytes) -> None:
        self._tail = data[-30:]
        if b"\x1b" not in data:
            return
        if re.search(_WHEEL_WAS_OFF, data):
            self._wheel_was_on = False
        if color := re.search(_BACKGROUND, data):
            red, green, blue = (int(part, 16) for part in color.groups())
            is_light = 3 * red + 6 * green + blue > 1280
            self._resized |= is_light != self.is_light
            self.is_light = is_light

    def take_resized(self) -> bool:
        resized, self._resized = self._resized, False
        return resized

    def _answer_signals(self, numbers: bytes) -> None:
        """Here, and not in a handler: stopped in mid-save, we would lock other windows out."""
        if signal.SIGTSTP in numbers:
            self.give_back()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        if signal.SIGTSTP in numbers or signal.SIGCONT in numbers:
            with suppress(curses.error):
                curses.reset_prog_mode()  # After `bg`, this waits for `fg`.
            self._enter()
        with suppress(OSError, curses.error):
            width, height = os.get_terminal_size(1)
            curses.resizeterm(height, width)
        self._resized = True

    def _enter(self, question: bytes = b"") -> None:
        self._is_ours = True
        with suppress(curses.error):
            self._window.refresh()
        self._send(question + _OUR_MODES + (_MOUSE_ON if self._has_mouse else b""))

    def _send(self, codes: bytes) -> None:
        if self._has_modes:
            with suppress(OSError):
                os.write(1, codes)


@contextmanager
def open_device() -> Iterator[tuple[curses.window, Tty]]:
    with ExitStack() as undo:
        signals, alarm = os.pipe()
        for descriptor in (signals, alarm):
            os.set_blocking(descriptor, False)
            undo.callback(os.close, descriptor)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(alarm, warn_on_full_buffer=False))
        # Before curses starts, or it would handle them itself, knowing nothing of our modes.
        for number in (signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT):
            if number != signal.SIGTSTP or signal.getsignal(number) != signal.SIG_IGN:
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        window = curses.initscr()
        tty = Tty(window, signals)
        undo.callback(tty.give_back)
        tty.take()
        yield window, tty
