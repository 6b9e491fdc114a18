"""The ways into Bigmon: from the arcade's menu, and from the command line."""

import json
import re
from argparse import Namespace
from functools import cache, partial

from bigmon import exchange, words
from bigmon.odds.forecast import Forecast
from bigmon.roster import Roster
from bigmon.rules import Bigmon, Dice, FightTest
from bigmon.screens.battle_menu import BattleMenu
from bigmon.screens.league.menu import RECORDS, begin_league
from cabinet.cli import add_command, add_game_options, game_parser, opened_store, play, seed_or_new
from cabinet.errors import Refused
from cabinet.files.paths import exists, typed_path
from cabinet.jobs import finish
from cabinet.screens.saved_games import resume_latest
from cabinet.text import clip, composed, nearest
from cabinet.ui.app import App
from cabinet.ui.plain import print_lines


def open_game(app: App, seed: int | None = None) -> None:
    app.push(BattleMenu(Roster(app.store, seed), seed))


def main(arguments: list[str]) -> int:
    parser = game_parser("bigmon", "Duels between pet monsters.")
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")
    league = add_command(commands, "league", "start a League run at once", _play)
    add_game_options(league)
    league.add_argument("--tier", type=int, default=1, metavar="N", help="2 or 3, once it is open")
    add_game_options(add_command(commands, "demo", "print a fight of two random Bigmons", _demo))

    odds = add_command(commands, "odds", "the chance of each of two Bigmons to win", _odds)
    odds.add_argument(
        "fighters", nargs=2, metavar="BIGMON", help="a name, or LIFE/ATTACK/DEFENSE[/BONUS]"
    )
    odds.add_argument("--json", action="store_true", help="print the odds as JSON")

    export = add_command(commands, "export", "write Bigmons of the roster to a YAML file", _export)
    export.add_argument(
        "path", metavar="PATH", type=typed_path, help="a file that is not there yet"
    )
    export.add_argument("names", nargs="*", metavar="NAME", help="all of them, if none is named")

    bring = add_command(commands, "import", "add a YAML file to the roster or the hall", _import)
    bring.add_argument("path", metavar="PATH", type=typed_path)

    options = parser.parse_args(arguments)
    return int(options.run(options))


def _play(options: Namespace) -> int:
    def start(app: App) -> None:
        if not (app.plain and (options.resume or options.command)):
            open_game(app, options.seed)
        if options.resume:
            resume_latest(app, RECORDS)
        elif options.command:
            begin_league(app, options.seed, options.tier)

    return play(start, plain_mode=options.plain)


def _demo(options: Namespace) -> int:
    demo = FightTest(Dice(seed_or_new(options.seed)))
    print_lines([*demo.introductions(), "", *words.transcript(demo.fight())])
    return 0


def _odds(options: Namespace) -> int:
    with opened_store() as store:
        roster = cache(partial(Roster, store))
        first, second = (_from_figures(each) or _named(roster(), each) for each in options.fighters)
    if first is second:
        raise Refused("A Bigmon cannot fight itself.")
    for each in (first, second):
        if each.is_dead:
            raise Refused(f"{each.name} is dead, and cannot fight until healed.")
    odds = finish(Forecast(first, second).before())
    print_lines(
        [json.dumps(odds._asdict()) if options.json else words.odds_line(options.fighters, odds, 4)]
    )
    return 0


def _from_figures(text: str) -> Bigmon | None:
    if not re.fullmatch(r"[-+0-9.,]+(/[-+0-9.,]+){2,3}", text):
        return None
    bigmon = Bigmon()
    try:
        for field, figure in zip(
            ("max_life", "attack", "defense", "bonus"), text.split("/"), strict=False
        ):
            setattr(bigmon, field, figure)
    except Refused as refusal:
        raise Refused(f"{clip(text, 30)}: {refusal}") from None
    bigmon.heal()
    return bigmon


def _named(roster: Roster, name: str) -> Bigmon:
    everyone = [each for _, each in roster.menu.list_all()]
    found = [each for each in everyone if each.name == composed(name)]
    found = found or [
        each for each in everyone if each.name.casefold() == composed(name).casefold()
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refused(f'{len(found)} Bigmons in the roster are called "{name}".')
    guess = nearest(name, (each.name for each in everyone))
    hint = (
        f'Did you mean "{guess}"?' if guess else "Figures are written as 40/16/12 or 40/16/12/1.2."
    )
    raise Refused(f'No Bigmon in the roster is called "{clip(name, 30)}". {hint}')


def _export(options: Namespace) -> int:
    with opened_store() as store:
        roster = Roster(store)
    chosen = [_named(roster, name) for name in options.names]
    if not (chosen := chosen or [each for _, each in roster.menu.list_all()]):
        raise Refused("The roster is empty.")
    if exists(options.path):
        raise Refused(
            f"{options.path} is there already, and is left as it is. Choose another name."
        )
    print_lines([exchange.export(chosen, options.path)])
    return 0


def _import(options: Namespace) -> int:
    with opened_store() as store:
        told = exchange.import_file(store, options.path, Roster(store))
    if store.database.unsaved:
        raise Refused("Nothing was imported.")
    print_lines(told)
    return 0
