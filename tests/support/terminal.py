"""The real program in a real pseudo-terminal, read as a user reads it."""

import contextlib
import os
import re
import select
import signal
import struct
import subprocess
import sys
import time

import pyte

from tests.support.program import LAUNCHER

PATIENCE = 20
FRAME_START, FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "backspace": "\x7f",
    "space": " ",
}


class XtermScreen(pyte.Screen):
    """Adds what ncurses sends to an xterm and pyte does not know: scrolling and repeating."""

    last = " "

    def draw(self, data):
        super().draw(data)
        self.last = data[-1:]

    def repeat(self, times=1, **_):
        self.draw(self.last * times)

    def scroll_up(self, times=1, **_):
        self._scroll(self.index, 1, times)

    def scroll_down(self, times=1, **_):
        self._scroll(self.reverse_index, 0, times)

    def _scroll(self, step, edge, times):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(times or 1):
            step()
        self.cursor.y = row


class XtermStream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"S": "scroll_up", "T": "scroll_down", "b": "repeat"}


class Terminal:
    bytes_a_read = 65536

    def __init__(
        self, *arguments, size=(80, 24), env=None, cwd=None, program=None, background=None
    ):
        """`background` is its answer when asked for that, as in `ffff/ffff/ffff`."""
        import fcntl
        import termios

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            # Whatever runs the tests may be ignoring these, and that would be inherited.
            for number in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
                signal.signal(number, signal.SIG_DFL)

        self.master, self.slave = os.openpty()
        self.screen = XtermScreen(*size)
        self.stream = XtermStream(self.screen)
        self.screen.set_mode(1007, private=True)  # The wheel sends arrows, as in most terminals.
        self.output, self.background = b"", background
        self._bytes_shown = 0
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "NCURSES_NO_UTF8_ACS": "1"}
        settings = {**os.environ, "NO_COLOR": None, **usual, **(env or {})}
        self.process = subprocess.Popen(
            [*(program or [sys.executable, LAUNCHER]), *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={name: value for name, value in settings.items() if value is not None},
            cwd=cwd,
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    @property
    def lines(self):
        cells = self.screen.buffer
        columns = range(self.screen.columns)
        return ["".join(cells[y][x].data for x in columns) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    def press(self, *keys):
        return self.type("".join(KEYS.get(key, key) for key in keys))

    def type(self, text):
        return self.send(text.encode())

    def send(self, data):
        while data:
            data = data[os.write(self.master, data) :]
        return self

    def type_in_bunches(self, keys, sign):
        """More keys than may come at once. `sign` gives what shows after a number of them."""
        for at in range(0, len(keys), 30):
            self.type(keys[at : at + 30]).see(sign(min(at + 30, len(keys))))
        return self

    def paste(self, text):
        """As a terminal does it: in brackets only if the program has asked for them."""
        return self.type(f"\x1b[200~{text}\x1b[201~" if self.has_mode(2004) else text)

    def report(self, button, x, y, ending="M"):
        """As a terminal does it: only if the program has asked to hear of the mouse."""
        is_asked = self.has_mode(1002) and self.has_mode(1006)
        return self.type(f"\x1b[<{button};{x + 1};{y + 1}{ending}" if is_asked else "")

    def click(self, text, dx=0, dy=0, button=0):
        """On that text, or so far from its start."""
        while self.see(text).read(0.03):  # The rest of the frame.
            pass
        x, y = self.find(text)
        return self.report(button, x + dx, y + dy).report(button, x + dx, y + dy, "m")

    def right_click(self, text, dx=0, dy=0):
        return self.click(text, dx, dy, button=2)

    def drag(self, start, *cells):
        self.report(0, *start)
        for cell in cells:
            self.report(32, *cell)
        return self.report(0, *cells[-1], "m")

    def wheel(self, notches):
        """Up, if they are negative."""
        for _ in range(abs(notches)):
            self.report(64 + (notches > 0), 9, 9)
        return self

    def has_mode(self, number):
        return number << 5 in self.screen.mode  # pyte's place for the private ones.

    def enter(self, line):
        return self.type(line + "\r")

    def resize(self, columns, rows):
        import fcntl
        import termios

        self.screen.resize(rows, columns)
        self.screen.erase_in_display(2)  # What is read next was drawn for the new size.
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        return self

    def read(self, seconds):
        """Takes in what has been written, and returns whether there was any."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, self.bytes_a_read)
        self.output += data
        self._show_whole_frames()
        if self.background and b"\x1b]11;?" in data:
            self.type(f"\x1b]11;rgb:{self.background}\x1b\\")
        return True

    def _show_whole_frames(self):
        """Or a test could find its sign in what is left of the frame before."""
        start = self.output.rfind(FRAME_START)
        end = start if start > self.output.rfind(FRAME_END) else len(self.output)
        self.stream.feed(self.output[self._bytes_shown : end])
        self._bytes_shown = max(self._bytes_shown, end)

    def until(self, condition, wanted="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            ended = self.process.poll() is not None
            if (not self.read(0.02) and ended) or time.monotonic() > deadline:
                assert condition(), f"waited in vain for {wanted}; the screen:\n{self.text}"
        return result

    def see(self, *texts):
        self.until(lambda: all(text in self.text for text in texts), texts)
        return self

    def see_no(self, text):
        self.until(lambda: text not in self.text, f"no {text!r}")
        return self

    def match(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), pattern)

    def dismiss(self, key, then):
        """Presses `key` until `then` shows, for a screen that drops a key which comes too soon."""

        def pressed_through():
            quiet_until = time.monotonic() + 0.3
            while time.monotonic() < quiet_until:
                self.read(0.05)
            return then in self.text or not self.press(key)

        self.until(pressed_through, then)
        return self

    def find(self, text):
        self.see(text)
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return line.index(text), y

    def cell(self, text, offset=0):
        x, y = self.find(text)
        return self.screen.buffer[y][x + offset]

    def exit_code(self):
        self.until(lambda: self.process.poll() is not None, "the program to end")
        while self.read(0):
            pass
        return self.process.returncode

    def is_restored(self):
        import termios

        return termios.tcgetattr(self.slave) == self.modes_before and self.has_its_own_modes()

    def has_its_own_modes(self):
        ours = self.screen.cursor.hidden or any(
            map(self.has_mode, (1, 1000, 1002, 1006, 1049, 2004))
        )
        return self.has_mode(1007) and not ours

    def is_raw(self):
        import termios

        return not termios.tcgetattr(self.slave)[3] & termios.ICANON

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self):
        self.kill()
        for descriptor in (self.master, self.slave):
            if descriptor is not None:
                os.close(descriptor)
