"""The arcade's menu and command line. A game is loaded only when it is chosen."""

import sys

try:
    import gc
    from functools import partial
    from importlib import import_module
    from importlib.util import find_spec
    from typing import Any, NamedTuple

    from cabinet import __version__
    from cabinet.cli import command_parser, play, run_command
    from cabinet.errors import Refused
    from cabinet.storage.saves import Save
    from cabinet.style import BAD, GOLD, GOOD, GREAT, MAGIC, MUTED, PLAIN, TITLE, WARN, Text
    from cabinet.ui.canvas import Canvas
    from cabinet.ui.keys import Binding
    from cabinet.ui.menu import Item, Menu, numbered
except KeyboardInterrupt:  # Too early for `run_command` to catch.
    sys.exit(130)


class Game(NamedTuple):
    """`<package>.command` has its `main(arguments)` and its `open_game(app)`.

    It may also have `RECORDS`, for its saves and scores, and `settings_items(app)`.
    """

    package: str
    name: str
    lines: tuple[str, str]
    picture: tuple[Text, Text, Text]

    def load(self) -> Any:
        return import_module(f"{self.package}.command")


def _map_row(tiles: str) -> Text:
    return [{"#": PLAIN, ".": MUTED, "@": GREAT}.get(tile, BAD)(tile) for tile in tiles]


GAMES = (
    Game(
        "dnd",
        "The Dungeon",
        ("A turn-based roguelike (dnd), with", "levels that you can edit."),
        (_map_row("#####  ######"), _map_row("#.@.####.s.K#"), _map_row("#......k....#")),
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
        ("[]=========[]", WARN("   \\_(o)_/"), WARN("     /#\\")),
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


def _offered(name: str) -> list[Any]:
    return [getattr(game.load(), name) for game in GAMES if hasattr(game.load(), name)]


class Arcade(Menu):
    def __init__(self) -> None:
        super().__init__("Terminal Arcade", self._items)

    def _items(self) -> list[Item]:
        items = [
            Item(
                numbered(n),
                game.name,
                partial(self._open, game),
                words=(game.package,),
                note=" ".join(game.lines),
            )
            for n, game in enumerate(GAMES)
        ]
        for save in self.app.store.saves.unfinished(how_many=1):
            label: Text = ["Continue  ", MUTED(save.summary)]
            items.append(Item("c", label, partial(self._continue, save), words=("continue",)))
        items.append(Item("h", "High scores", self._show_scores))
        return items if self.app.plain else [*items, Item("s", "Settings", self._show_settings)]

    def _open(self, game: Game) -> None:
        game.load().open_game(self.app)

    def _continue(self, save: Save) -> None:
        from cabinet.screens.saved_games import resume

        for game in (each for each in GAMES if each.package == save.game):
            self._open(game)
            resume(self.app, game.load().RECORDS, save)

    def _show_scores(self) -> None:
        from cabinet.screens.high_scores import HighScores

        self.app.push(HighScores(_offered("RECORDS")))

    def _show_settings(self) -> None:
        from cabinet.screens.settings import SettingsMenu

        self.app.push(
            SettingsMenu([item for offer in _offered("settings_items") for item in offer(self.app)])
        )

    def bindings(self) -> list[Binding]:
        *others, back = super().bindings()
        return [*others, back._replace(meaning="leave the arcade", hint=("q", "quit"))]

    def draw(self, canvas: Canvas) -> None:
        others = self.items[len(GAMES) :]
        # As the window shrinks the banner goes first, and then each game's picture.
        rows = 4 if canvas.height >= 4 * len(GAMES) + len(others) + 2 else 1
        height = rows * len(GAMES) + len(others) + 2
        top = len(BANNER) + 2 if canvas.height >= height + len(BANNER) + 2 else 0
        inside = canvas.middle(64, height + top + 1).box(self.title)
        for y, line in enumerate(BANNER if top else (), start=1):
            inside.put_centered(y, TITLE(line))
        shelf = inside.part(0, top).middle(56, inside.height)
        for position, game in enumerate(GAMES if rows > 1 else ()):
            slot = shelf.part(0, rows * position, height=len(game.picture))
            self.make_button(slot, position)
            for y, drawn in enumerate(game.picture):
                slot.put(0, y, drawn)
            for y, line in enumerate(game.lines, start=1):
                slot.put(20, y, line)
        for n in range(len(self.items)):
            beside_picture = n < len(GAMES) and rows > 1
            y = rows * n if n < len(GAMES) else n + (rows - 1) * len(GAMES)
            row = shelf.part(15 if beside_picture else 0, y)
            self.draw_row(row, 0, n)


def main(arguments: list[str] | None = None) -> int:
    gc.set_threshold(20_000)  # Starting up makes many objects and no garbage worth looking for.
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
    if command := parser.parse_known_args(arguments)[0].command:
        parser.error(f"options go after the command, as in: {command} --plain")
    return bool(parser.parse_args(arguments).plain)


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
