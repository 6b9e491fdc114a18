"""The ways into bodari: from the arcade's menu, and from the command line."""

from bodari import rules, words
from bodari.screens.gym import Gym
from cabinet.cli import game_parser, play, seed_or_new
from cabinet.ui.app import App
from cabinet.ui.menu import Item, Menu


def open_game(app: App) -> None:
    new = Item(
        "1", "New season", lambda: app.push(Gym(rules.start(seed_or_new()))), words.HOW_TO_PLAY[:6]
    )
    app.push(Menu("Bodari", [new], about=words.HOW_TO_PLAY))


def main(arguments: list[str]) -> int:
    parser = game_parser("bodari", "Finnish bodybuilding: bulk, cut, and face the contest.")
    options = parser.parse_args(arguments)

    def start(app: App) -> None:
        if not app.plain:
            open_game(app)
        if app.plain or options.seed is not None:
            app.push(Gym(rules.start(seed_or_new(options.seed))))

    return play(start, plain_mode=options.plain)
