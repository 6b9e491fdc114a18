"""The ways into bodari: from the arcade's menu, and from the command line."""

import json
from argparse import SUPPRESS, Namespace

from bodari.screens.menu import BodariMenu, begin_career, begin_season
from bodari.screens.records import RECORDS
from bodari.texts import language_for
from cabinet.cli import add_command, add_game_options, game_parser, play
from cabinet.language import speak
from cabinet.screens.saved_games import resume_latest
from cabinet.ui.app import App
from cabinet.ui.plain import print_lines
from cabinet.ui.table import table


def open_game(app: App) -> None:
    speak(language_for(app.settings["language"]))
    app.push(BodariMenu())


def main(arguments: list[str]) -> int:
    parser = game_parser("bodari", "Finnish bodybuilding: bulk, cut, and face the contest.")
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")
    career = add_command(commands, "career", "start a career at once", _play)
    add_game_options(career)
    for each, default in ((parser, None), (career, SUPPRESS)):
        each.add_argument(
            "--lang", choices=("en", "fi"), default=default, help="English or Finnish"
        )
    ladder = add_command(
        commands, "balance", "measure how well each way of playing scores", _balance
    )
    ladder.add_argument("--json", action="store_true", help="print it as JSON, with the commands")
    options = parser.parse_args(arguments)
    return int(options.run(options))


def _play(options: Namespace) -> int:
    def start(app: App) -> None:
        speak(language_for(options.lang or app.settings["language"]))
        if not app.plain:
            app.push(BodariMenu())
        if options.resume:
            resume_latest(app, RECORDS)
        elif options.command:
            begin_career(app, options.seed)
        elif app.plain or options.seed is not None:
            begin_season(app, options.seed)

    return play(start, plain_mode=options.plain)


def _balance(options: Namespace) -> int:
    from bodari.balance import LADDER

    results = {way: measure() for way, (_, measure) in LADDER.items()}
    if options.json:
        print(json.dumps({way: result.to_json() for way, result in results.items()}))
        return 0
    rows = [
        (way.replace("_", " "), f"{result.score:.1f}", f"{result.death_chance:.0%}", LADDER[way][0])
        for way, result in results.items()
    ]
    print_lines(table(("Way of playing", "Score", "Dies", "Must be"), rows))
    return 0
