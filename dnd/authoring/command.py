"""The command line of `levels`."""

from argparse import Namespace
from functools import partial

from cabinet.cli import add_command, command_parser, play
from cabinet.errors import Refused
from cabinet.files.paths import typed_path
from cabinet.ui.app import App
from dnd.levelfiles.campaign import load
from dnd.levelfiles.library import find

_BOTS = ("careful", "reckless")
_MOST_RUNS = 100_000


def main(arguments: list[str]) -> int:
    parser = command_parser("levels", "Tools for making dungeon levels.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = partial(add_command, commands)

    making = command("new", "write a level (NAME.yaml) or a campaign (NAME) to start from", _new)
    making.add_argument("path", metavar="PATH", type=typed_path)

    editing = command("edit", "draw a level or a campaign, old or new", _edit)
    editing.add_argument("path", metavar="PATH", type=find)

    checking = command("check", "list every problem in level files, folders or zips", _check)
    checking.add_argument("paths", nargs="+", metavar="PATH", type=find)
    checking.add_argument("--json", action="store_true", help="print the report as JSON")

    solving = command("solve", "find a way through each level, or prove that there is none", _solve)
    solving.add_argument("path", metavar="PATH", type=find)
    solving.add_argument("--level", type=int, metavar="N", help="report on this level alone")
    solving.add_argument("--limit", type=int, metavar="N", help="give up past so many positions")
    solving.add_argument("--json", action="store_true", help="print the report as JSON")

    testing = command("playtest", "have bots play a level or campaign, and report", _playtest)
    subject = testing.add_mutually_exclusive_group(required=True)
    subject.add_argument("path", nargs="?", metavar="PATH", type=find)
    subject.add_argument("--descent", action="store_true", help="the Descent, new for each seed")
    testing.add_argument(
        "--bot", choices=(*_BOTS, "routine"), help="this bot, and not the first two"
    )
    testing.add_argument("--hero", metavar="ID", help="one hero, and not all")
    testing.add_argument(
        "--runs", type=int, default=20, metavar="N", help="for each hero and bot (20)"
    )
    testing.add_argument("--seed", type=int, default=1, metavar="N", help="of the first run (1)")
    testing.add_argument("--level", type=int, default=1, metavar="N", help="start at this level")
    testing.add_argument("--json", action="store_true", help="print the report as JSON")

    packing = command("pack", "check a campaign or a level, and write it as one zip", _pack)
    packing.add_argument("path", metavar="PATH", type=find)
    packing.add_argument(
        "-o", "--output", metavar="FILE", type=typed_path, help="the zip (NAME.zip, here)"
    )

    taking = command("install", "put a zip, a folder or a level on the dungeon's menu", _install)
    taking.add_argument("path", metavar="FILE", type=typed_path)
    taking.add_argument("--yes", action="store_true", help="replace another version unasked")

    making = command("generate", "print a floor of the Descent as a YAML level", _generate)
    making.add_argument("--seed", type=int, required=True, metavar="N")
    making.add_argument("--depth", type=int, default=1, metavar="D", help="1 to 10 (1)")
    making.add_argument("--pieces", action="store_true", help="mix in your own set pieces")

    describing = command("schema", "print the JSON Schema of a YAML level", _schema)
    describing.add_argument("--campaign", action="store_true", help="that of campaign.yaml")

    options = parser.parse_args(arguments)
    return int(options.run(options))


def _new(options: Namespace) -> int:
    from dnd.authoring.new import new

    return new(options.path)


def _edit(options: Namespace) -> int:
    from dnd.authoring.editor.menus import edit_path
    from dnd.authoring.editor.pen import Clipboard

    def start(app: App) -> None:
        if app.plain:
            raise Refused("The editor needs a full-screen terminal. Any text editor will do too.")
        edit_path(app, Clipboard(), options.path)

    return play(start, plain_mode=False)


def _pack(options: Namespace) -> int:
    from dnd.authoring.sharing import pack

    return pack(options.path, options.output)


def _install(options: Namespace) -> int:
    from dnd.authoring.sharing import install

    return install(options.path, may_replace=options.yes)


def _generate(options: Namespace) -> int:
    from dnd.descent.dungeon import CONTENT, floor, own_pieces
    from dnd.levelfiles.writer import level_yaml

    level = floor(options.seed, options.depth, own_pieces(options.pieces))
    print(level_yaml(level, CONTENT.items), end="")
    return 0


def _schema(options: Namespace) -> int:
    from dnd.authoring.schema import schema_text

    print(schema_text(campaign=options.campaign), end="")
    return 0


def _check(options: Namespace) -> int:
    from dnd.authoring.check import check

    return check(options.paths, as_json=options.json)


def _solve(options: Namespace) -> int:
    from dnd.authoring.solve import solve
    from dnd.solver.search import LIMIT

    if options.limit is not None and options.limit < 1:
        raise Refused("--limit must be 1 or more.")
    campaign = load(options.path, must_end=False).playable()
    if options.level is not None:
        campaign.check_level(options.level)
    return solve(campaign, options.level, options.limit or LIMIT, as_json=options.json)


def _playtest(options: Namespace) -> int:
    from dnd.authoring.playtest import Dungeon, always, playtest
    from dnd.bots.trial import Order
    from dnd.descent.dungeon import descent

    if not 1 <= options.runs <= _MOST_RUNS:
        raise Refused(f"--runs must be from 1 to {_MOST_RUNS:,}.")
    dungeon: Dungeon = (
        descent if options.descent else partial(always, load(options.path).playable())
    )
    first = dungeon(options.seed)
    heroes = [*first.content.heroes] if options.hero is None else [first.new_hero(options.hero).id]
    first.check_level(options.level)
    orders = [
        Order(hero, bot, options.seed + run, options.level)
        for bot in ([options.bot] if options.bot else _BOTS)
        for hero in heroes
        for run in range(options.runs)
    ]
    return playtest(dungeon, orders, as_json=options.json)
