"""The ways into Bigmon: from the arcade's menu, and from the command line."""

from functools import partial

from bigmon import words
from bigmon.roster import Roster
from bigmon.rules import Dice, FightTest
from bigmon.screens.battle_menu import BattleMenu
from cabinet.cli import game_parser, play, seed_or_new
from cabinet.screens.records import Records
from cabinet.ui.app import App
from cabinet.ui.plain import print_lines

RECORDS = Records("bigmon", lambda app, save: None, lambda board: (board, ""), lambda score: [])


def open_game(app: App, seed: int | None = None) -> None:
    app.push(BattleMenu(Roster(app.store, seed)))


def main(arguments: list[str]) -> int:
    parser = game_parser("bigmon", "Duels between pet monsters.")
    parser.add_argument(
        "command", nargs="?", choices=["demo"], help="print a fight of two random Bigmons"
    )
    options = parser.parse_args(arguments)
    if options.command == "demo":
        demo = FightTest(Dice(seed_or_new(options.seed)))
        print_lines([*demo.introductions(), "", *words.transcript(demo.fight())])
        return 0
    return play(partial(open_game, seed=options.seed), plain_mode=options.plain)
