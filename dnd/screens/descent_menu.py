"""The ways into the Descent."""

from functools import partial

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.files.paths import is_folder
from cabinet.style import MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu
from dnd.descent import dungeon, pieces
from dnd.screens.play import begin_run
from dnd.words.status import ABOUT_DESCENT


def begin_descent(
    app: App, seed: int | None, hero_id: str | None = None, *, with_own: bool = False
) -> None:
    seed = seed_or_new(seed)
    begin_run(app, *dungeon.ordinary_run(seed, with_own=with_own), hero_id, seed)


def begin_daily(app: App, hero_id: str | None = None) -> None:
    campaign, board, seed = dungeon.daily_run()
    begin_run(app, campaign, board, hero_id, seed)


def descent_menu(app: App, seed: int | None) -> Menu:
    def with_own() -> None:
        if not is_folder(pieces.own_folder()):
            raise Refused(f"You have no set pieces yet. Put some in {pieces.own_folder()}")
        begin_descent(app, seed, with_own=True)

    ask = Form(
        "A friend's seed",
        [Field("Seed", "the number that their run shows", _seed)],
        partial(begin_descent, app),
    )
    own: list[Text] = [
        "Mixes rooms of your own drawing into the floors.",
        "",
        MUTED(f"They are small levels, in {pieces.own_folder()}"),
    ]
    items = [
        Item("1", "New run", partial(begin_descent, app, seed), ABOUT_DESCENT),
        Item(
            "2",
            "Daily run",
            partial(begin_daily, app),
            ["The same floors for everyone today, by UTC, with a table of scores of its own."],
        ),
        Item("3", "From a seed", partial(app.push, ask), ["The same seed gives the same floors."]),
        Item("4", "With your pieces", with_own, own),
    ]
    return Menu(dungeon.NAME, items, about=ABOUT_DESCENT)


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refused("A seed is a whole number.") from None
