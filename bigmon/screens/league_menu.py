"""The League's own menu, and its saves and scores as the cabinet shows them."""

from bigmon import words
from bigmon.run import GAME, Run
from bigmon.screens.league import league_flow
from cabinet.cli import seed_or_new
from cabinet.screens.records import Records
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.storage.scores import Score
from cabinet.ui.app import App
from cabinet.ui.menu import Item, Menu


def _columns(score: Score) -> list[tuple[str, str]]:
    lost_to = score.facts["lost_to"]
    return [
        ("Score", f"{score.points:.0f}"),
        ("Fate", f"lost to {lost_to}" if lost_to else "champion"),
        ("Team", ", ".join(score.facts["team"])),
    ]


RECORDS = Records(
    GAME,
    lambda app, save: app.push(league_flow(Run.resume(save))),
    lambda board: ("Bigmon: the League", "100 a rival, and a champion's life left, in percent."),
    _columns,
)


def begin_league(app: App, seed: int | None) -> None:
    app.push(league_flow(Run.begin(app.store.saves, seed_or_new(seed))))


def league_menu(app: App, seed: int | None) -> Menu:
    def items() -> list[Item]:
        new = Item("1", "New run", lambda: begin_league(app, seed), words.LEAGUE_RULES, ("new",))
        return [*continue_items(app, RECORDS), new, *record_items(app, RECORDS)]

    return Menu("The League", items, about=words.LEAGUE_RULES)
