"""What every command shares: its options, the choice of front end, and the ways out."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from cabinet.errors import Refused
from cabinet.output import guarded_output
from cabinet.storage.folder import data_folder
from cabinet.storage.store import Store
from cabinet.style import unstyled
from cabinet.text import harmless
from cabinet.ui import fullscreen, plain
from cabinet.ui.app import App

if TYPE_CHECKING:
    from argparse import ArgumentParser

#: The exit code for a fault of our own, from sysexits.h.
BUG = 70
# By default these skip every `finally`, and so would leave the terminal raw.
_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU")


def command_parser(command: str, description: str) -> "ArgumentParser":
    import argparse  # The bare menu has no arguments, and starts sooner without it.

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            super().error(harmless(message))  # It quotes what was typed.

    return Parser(prog=f"ttyarcade {command}".strip(), description=description, allow_abbrev=False)


def game_parser(command: str, description: str) -> "ArgumentParser":
    parser = command_parser(command, description)
    add_game_options(parser)
    parser.set_defaults(seed=None, plain=False, resume=False)
    return parser


def add_game_options(parser: "ArgumentParser") -> None:
    """They have no defaults, so that they count both before and after a further command."""
    from argparse import SUPPRESS

    add = partial(parser.add_argument, default=SUPPRESS)
    add("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    add("--plain", action="store_true", help="play in lines of text")
    add(
        "--continue",
        action="store_true",
        dest="resume",
        help="go on with the latest unfinished game",
    )


def add_command(
    commands: Any, name: str, about: str, run: Callable[[Any], int]
) -> "ArgumentParser":
    """Adds to what `add_subparsers` gave. `run` takes the options, and returns the exit code."""
    parser: ArgumentParser = commands.add_parser(
        name, help=about, description=about, allow_abbrev=False
    )
    parser.set_defaults(run=run)
    return parser


@contextmanager
def opened_store() -> Iterator[Store]:
    """What the store has to say, and no screen has shown, is printed at the end."""
    store = Store(data_folder())
    try:
        with closing(store):
            yield store
    finally:
        for notice in store.database.take_news():
            print(harmless(notice), file=sys.stderr)


def seed_or_new(seed: int | None = None) -> int:
    """`seed`, or else a new one that is short enough to tell a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed


def play(start: Callable[[App], object], *, plain_mode: bool) -> int:
    """Runs the screens that `start` opens: full screen, unless asked or forced to be plain."""
    with opened_store() as store:
        app = App(store, plain=plain_mode or not _can_fill_screen())
        try:
            start(app)
        except Refused as refusal:  # What the store had to say may be the reason.
            raise Refused("\n".join([*map(unstyled, app.take_said()), str(refusal)])) from None
        if app.plain:
            plain.run(app)
            return 0
        from cabinet.terminal.display import open_terminal

        with open_terminal() as terminal:
            fullscreen.run(app, terminal)
    return 0


def _can_fill_screen() -> bool:
    if not (os.isatty(0) and os.isatty(1)) or os.environ.get("TERM") == "dumb":
        return False
    if lacking := _lacking_for_full_screen():
        print(f"The full screen needs {harmless(lacking)}.", file=sys.stderr)
        print("Playing in plain mode instead.", file=sys.stderr)
    return not lacking


def _lacking_for_full_screen() -> str | None:
    try:
        from cabinet.terminal.display import find_terminal_type
    except ImportError:
        if sys.platform != "win32":
            return "a Python that was built with curses"
        return (
            "windows-curses, which is made for Python 3.11 to 3.14, and not for ARM. "
            'With one of those, run "python -m pip install windows-curses"'
        )
    return find_terminal_type()


def run_command(command: Callable[[], int]) -> int:
    """Runs a command, and turns each way that it can end into an exit code."""
    for name in _ENDING_SIGNALS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As `nohup` leaves SIGHUP.
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    with guarded_output() as output:
        code = _exit_code(command)
        output.flush()
        if cause := output.failure:
            print(f"The output cannot be written: {cause}.", file=sys.stderr)
            return code or 1
    return code


def _exit_code(command: Callable[[], int]) -> int:
    try:
        return command()
    except Refused as refusal:
        print(*map(harmless, str(refusal).split("\n")), sep="\n", file=sys.stderr)
        return 1
    except SystemExit as leaving:  # From argparse, or a signal.
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from cabinet import crash

        crash.report(error)
        return BUG
