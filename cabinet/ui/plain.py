"""Plain mode: the same screens, as lines of text in and lines of text out."""

import locale
import sys
from collections.abc import Iterable

from cabinet.style import Text, unstyled
from cabinet.text import harmless
from cabinet.ui.app import App


def run(app: App) -> None:
    while screen := app.top():
        print_lines([*app.take_said(), *screen.describe()])
        if not screen.reads_lines:
            screen.close()
        elif (line := read_line()) is not None:
            with app.telling_refusals():
                # No timer can run while a line is awaited, so they catch up now.
                for sleeper in [each for each in app.stack if each.stays_awake]:
                    sleeper.on_timer()
                (app.top() or screen).on_line(line)
        else:
            break
    print_lines(app.take_said())


def print_lines(lines: Iterable[Text]) -> None:
    for line in lines:
        print(harmless(unstyled(line)).rstrip())


def read_line() -> str | None:
    if sys.stdin is None:
        return None
    if sys.stdin.isatty():
        print("> ", end="")
    sys.stdout.flush()
    if sys.stdout.closed:  # Nobody would see what the next line does.
        return None
    try:
        raw = sys.stdin.buffer.readline()
    except OSError:  # The terminal has closed, or `nohup` has taken it away.
        return None
    if not raw:
        return None
    # A script is UTF-8 far more often than it matches the locale, on Windows above all.
    try:
        return raw.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        return raw.decode(locale.getencoding(), "replace").strip()
