"""The ways into the Descent."""

from functools import partial

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.files.paths import is_folder
from cabinet.storage import scores
from cabinet.style import MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Menu, numbered
from dnd.descent import dungeon, pieces
from dnd.descent.tables import FLOORS, TIERS
from dnd.run import GAME
from dnd.screens.play import begin_run
from dnd.words.status import ABOUT_DESCENT


def begin_descent(
    app: App, seed: int | None, hero_id: str | None = None, *, with_own: bool = False, tier: int = 1
) -> None:
    if not 1 <= tier <= len(TIERS):
        raise Refused(f"The tier must be from 1 to {len(TIERS)}.")
    if not _is_open(app, tier):
        raise Refused(_how_to_open(tier))
    seed = seed_or_new(seed)
    begin_run(app, *dungeon.ordinary_run(seed, with_own=with_own, tier=tier), hero_id, seed)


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
            [
                "The same floors for everyone today, by UTC, with a table of scores of its own.",
                "",
                "Only your first try is ranked there. The rest are practice.",
            ],
        ),
        Item("3", "From a seed", partial(app.push, ask), ["The same seed gives the same floors."]),
        Item("4", "With your pieces", with_own, own),
    ]
    for tier, rules in enumerate(TIERS[1:], start=2):
        label, is_open = f"Tier {tier}: {rules.name}", _is_open(app, tier)
        detail: list[Text] = [rules.about, "", MUTED("" if is_open else _how_to_open(tier))]
        begin = partial(begin_descent, app, seed, tier=tier)
        items.append(Item(numbered(len(items)), label if is_open else MUTED(label), begin, detail))
    return Menu(dungeon.NAME, items, about=ABOUT_DESCENT)


def _is_open(app: App, tier: int) -> bool:
    if tier == 1:
        return True
    database, below = app.store.database, dungeon.name_of(tier - 1)

    def is_below(table: str) -> bool:
        """A player's own campaign has its path on a second line."""
        board, edition = scores.board_and_edition(table)
        return board.partition(", ")[0] == below and edition > 1 and "\n" not in board

    tables = filter(is_below, scores.boards(database, GAME))
    return any(s.points >= FLOORS for each in tables for s in scores.best(database, GAME, each, 1))


def _how_to_open(tier: int) -> str:
    return f"Win {dungeon.name_of(tier - 1)} to open tier {tier}."


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refused("A seed is a whole number.") from None
