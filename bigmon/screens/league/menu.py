"""The League's own menu, and its saves and scores as the cabinet shows them."""

from functools import partial

from bigmon.hall import Hall
from bigmon.league.rivals import Champion
from bigmon.league.terms import TIERS
from bigmon.run import GAME, Run, board_of
from bigmon.screens.league import words
from bigmon.screens.league.flow import league_flow
from bigmon.screens.league.hall_page import HallPage
from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.screens.records import Records
from cabinet.screens.saved_games import continue_items, record_items
from cabinet.storage.scores import Score
from cabinet.style import MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.menu import Item, Menu

_ABOUT_THE_HALL = "Teams that have won, yours and your friends'. Any can be your final rival."


def _board_title(board: str) -> tuple[str, str]:
    tiers = (f", tier {tier}" for tier in range(2, len(TIERS) + 1) if board == board_of(tier))
    return (
        f"Bigmon: the League{next(tiers, '')}",
        "100 a rival; more for richer ones, and for lives left.",
    )


def _columns(score: Score) -> list[tuple[str, str]]:
    lost_to = score.facts["lost_to"]
    return [
        ("Score", f"{score.points:.0f}"),
        ("Fate", f"lost to {lost_to}" if lost_to else "champion"),
        ("Team", ", ".join(score.facts["team"])),
    ]


RECORDS = Records(
    GAME, lambda app, save: app.push(league_flow(Run.resume(save))), _board_title, _columns
)


def begin_league(app: App, seed: int | None, tier: int = 1, guest: Champion | None = None) -> None:
    if not 1 <= tier <= len(TIERS):
        raise Refused(f"The tier must be from 1 to {len(TIERS)}.")
    if not Hall(app.store).is_open(tier):
        raise Refused(_how_to_open(tier))
    app.push(league_flow(Run.begin(app.store.saves, seed_or_new(seed), tier, guest)))


def _how_to_open(tier: int) -> str:
    return f"Win {'the League' if tier == 2 else f'tier {tier - 1}'} to open tier {tier}."


def league_menu(app: App, seed: int | None) -> Menu:
    begin = partial(begin_league, app, seed)

    def harder(tier: int) -> Item:
        rules, is_open = TIERS[tier - 1], Hall(app.store).is_open(tier)
        label = f"Tier {tier}: {rules.name}"
        detail: list[Text] = [rules.about, "", MUTED("" if is_open else _how_to_open(tier))]
        return Item(str(tier), label if is_open else MUTED(label), partial(begin, tier), detail)

    def items() -> list[Item]:
        return [
            *continue_items(app, RECORDS),
            Item("1", "New run, tier 1", begin, words.PITCH, ("new",)),
            *map(harder, range(2, len(TIERS) + 1)),
            Item(
                "a",
                "Hall of champions",
                lambda: app.push(HallPage(begin)),
                [_ABOUT_THE_HALL],
                ("hall",),
            ),
            *record_items(app, RECORDS),
        ]

    return Menu("The League", items, about=words.RULES)
