"""The ways into bodari: from the arcade's menu, and from the command line."""

from bodari import words
from bodari.screens.gym import Gym
from bodari.training import GAME, Training
from cabinet.cli import game_parser, play, seed_or_new
from cabinet.screens.records import Records
from cabinet.screens.saved_games import continue_items, record_items, resume_latest
from cabinet.ui.app import App
from cabinet.ui.menu import Item, Menu

RECORDS = Records(
    GAME,
    lambda app, save: app.push(Gym(Training.resume(save))),
    lambda board: ("Bodari: classic seasons", "By score."),
    lambda score: [
        ("Score", f"{score.points:.1f}"),
        ("Fate", score.facts["outcome"].replace("dead", "heart attack")),
    ],
)


def _new_season(app: App, seed: int | None = None) -> None:
    app.push(Gym(Training.begin(app.store.saves, seed_or_new(seed))))


def open_game(app: App) -> None:
    def items() -> list[Item]:
        new = Item("1", "New season", lambda: _new_season(app), words.HOW_TO_PLAY[:6])
        return [*continue_items(app, RECORDS), new, *record_items(app, RECORDS)]

    app.push(Menu("Bodari", items, about=words.HOW_TO_PLAY))


def main(arguments: list[str]) -> int:
    parser = game_parser("bodari", "Finnish bodybuilding: bulk, cut, and face the contest.")
    options = parser.parse_args(arguments)

    def start(app: App) -> None:
        if not app.plain:
            open_game(app)
        if options.resume:
            resume_latest(app, RECORDS)
        elif app.plain or options.seed is not None:
            _new_season(app, options.seed)

    return play(start, plain_mode=options.plain)
