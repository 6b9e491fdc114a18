"""The arcade's menu and command line. A game is loaded only when it is chosen."""

import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from cabinet import __version__
from cabinet.cli import command_parser, play, run_command
from cabinet.errors import Refused
from cabinet.style import BAD, GOLD, GOOD, GREAT, MAGIC, MUTED, TITLE, WARN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, Menu, draw_item, numbered


class Game(NamedTuple):
    """`<package>.command` has its `main(arguments)` and its `open_game(app)`."""

    package: str
    name: str
    lines: tuple[str, str]
    picture: tuple[Text, Text, Text]


GAMES = (
    Game(
        "dnd",
        "The Dungeon",
        ("A turn-based roguelike (dnd), with", "levels that you can edit."),
        (
            "#####  ######",
            [
                "#",
                MUTED("."),
                GREAT("@"),
                MUTED("."),
                "####",
                MUTED("."),
                BAD("s"),
                MUTED("."),
                BAD("K"),
                "#",
            ],
            ["#", MUTED("......"), BAD("k"), MUTED("...."), "#"],
        ),
    ),
    Game(
        "bigmon",
        "Bigmon",
        ("Make pet monsters, and watch them", "duel, blow by blow."),
        (
            [GOOD("/\\_/\\"), MAGIC('   .-"-.')],
            [GOOD("(o.o)"), GOLD(" * "), MAGIC("(>.<)")],
            [GOOD(" ) ( "), MAGIC("   /|_|\\")],
        ),
    ),
    Game(
        "bodari",
        "Bodari",
        ("Finnish bodybuilding: bulk, cut,", "and face the contest."),
        (
            ["[]=========[]"],
            [WARN("   \\_(o)_/")],
            [WARN("     /#\\")],
        ),
    ),
)
TOOLS = {"levels": ("dnd.authoring.command", "tools for making dungeon levels")}
#: What each module that the games need is called when it is installed.
DEPENDENCIES = {"yaml": "PyYAML", "wcwidth": "wcwidth", "platformdirs": "platformdirs"}

BANNER = (
    "▀█▀ ▀█▀ █ █   █▀█ █▀▄ █▀▀ █▀█ █▀▄ █▀▀",
    " █   █  ▀█▀   █▀█ █▀▄ █   █▀█ █ █ █▀▀",
    " ▀   ▀   ▀    ▀ ▀ ▀ ▀ ▀▀▀ ▀ ▀ ▀▀  ▀▀▀",
)


class Arcade(Menu):
    def __init__(self) -> None:
        items = [
            Item(
                numbered(n),
                game.name,
                partial(self._open, game),
                (),
                (game.package,),
                " ".join(game.lines),
            )
            for n, game in enumerate(GAMES)
        ]
        super().__init__("Terminal Arcade", items)

    def _open(self, game: Game) -> None:
        import_module(f"{game.package}.command").open_game(self.app)

    def bindings(self) -> list[Binding]:
        *others, back = super().bindings()
        return [*others, back._replace(meaning="leave the arcade", hint=("q", "quit"))]

    def draw(self, canvas: Canvas) -> None:
        rows = 4 * len(GAMES)
        with_banner = canvas.height >= rows + 10
        inside = canvas.middle(64, rows + (10 if with_banner else 4)).box(self.title)
        if with_banner:
            for y, line in enumerate(BANNER, start=1):
                inside.put_centered(y, TITLE(line))
        shelf = inside.part(0, 5 if with_banner else 1).middle(54, inside.height)
        for position, game in enumerate(GAMES):
            slot = shelf.part(0, 4 * position)
            for y, drawn in enumerate(game.picture):
                slot.put(0, y, drawn)
            words = slot.part(15, 0)
            draw_item(words, 0, numbered(position), game.name, selected=position == self.selected)
            for y, line in enumerate(game.lines, start=1):
                words.put(5, y, line)


def main(arguments: list[str] | None = None) -> int:
    return run_command(partial(_dispatch, sys.argv[1:] if arguments is None else arguments))


def _dispatch(arguments: list[str]) -> int:
    commands = {g.package: (f"{g.package}.command", " ".join(g.lines)) for g in GAMES} | TOOLS
    if arguments and arguments[0] in commands:
        _require_dependencies()
        return int(import_module(commands[arguments[0]][0]).main(arguments[1:]))
    plain_mode = bool(arguments) and _parse_own_options(arguments, commands)
    _require_dependencies()
    return play(lambda app: app.push(Arcade()), plain_mode=plain_mode)


def _parse_own_options(arguments: list[str], commands: dict[str, tuple[str, str]]) -> bool:
    """Returns whether `--plain` is among them."""
    parser = command_parser("", "Three games for the terminal. With no command, opens the menu.")
    parser.epilog = "Each command has its own --help."
    parser.add_argument("--version", action="version", version=f"ttyarcade {__version__}")
    parser.add_argument("--plain", action="store_true", help="play in lines of text")
    listed = parser.add_subparsers(metavar="COMMAND", dest="command")
    for name, (_, about) in commands.items():
        listed.add_parser(name, help=about)
    options = parser.parse_args(arguments)
    if options.command:
        parser.error(f"options go after the command, as in: {options.command} --plain")
    return bool(options.plain)


def _require_dependencies() -> None:
    if missing := [name for module, name in DEPENDENCIES.items() if find_spec(module) is None]:
        python, venv = ("python3", ".venv/bin/python")
        if sys.platform == "win32":
            python, venv = ("py", ".venv\\Scripts\\python")
        raise Refused(
            f"The arcade needs {', '.join(missing)}. In its folder, run:\n\n"
            f"  {python} -m venv .venv\n  {venv} -m pip install -e .\n  {venv} launcher.py"
        )


if __name__ == "__main__":
    sys.exit(main())
