"""The command line of `levels`."""

from cabinet.cli import command_parser
from dnd.authoring.check import check
from dnd.levelfiles.library import find


def main(arguments: list[str]) -> int:
    parser = command_parser("levels", "Tools for making dungeon levels.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    checking = commands.add_parser("check", help="list every problem in level files or folders")
    checking.add_argument("paths", nargs="+", metavar="PATH", type=find)
    checking.add_argument("--json", action="store_true", help="print the report as JSON")
    checking.set_defaults(run=lambda options: check(options.paths, as_json=options.json))

    options = parser.parse_args(arguments)
    return int(options.run(options))
