"""A League run: opens the page for each phase in turn."""

from collections.abc import Callable, Iterator

from bigmon.climb import Climb
from bigmon.league.state import Phase
from bigmon.screens.bout_page import BoutPage
from bigmon.screens.draft_page import DraftPage
from bigmon.screens.league_page import LeaguePage
from bigmon.screens.reward_page import RetirementPage, RewardPage
from cabinet.screens.high_scores import rank_line
from cabinet.style import BOLD, DIRE, GOLD, MUTED, Text
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen, Sequel

_PAGES: dict[Phase, Callable[[Climb], LeaguePage]] = {
    Phase.DRAFT: DraftPage,
    Phase.BOUT: BoutPage,
    Phase.REWARD: RewardPage,
    Phase.CHAMPION: RetirementPage,
}


def league_flow(climb: Climb) -> Sequel:
    return Sequel(_screens(climb), climb.save)


def _screens(climb: Climb) -> Iterator[Screen]:
    while not climb.save.ended:
        yield (page := _PAGES[climb.league.phase](climb))
        if page.left:
            return
    league = climb.league
    won = league.phase is Phase.CHAMPION
    lines: list[Text] = [
        BOLD("You are the champion." if won else f"{league.rival.trainer} has beaten your team."),
        f"{league.rung} of {len(league.ladder)} rivals beaten. Score: {league.score}",
        MUTED(f"Seed {league.seed}"),
        *rank_line(climb.rank),
    ]
    yield Card("Champion!" if won else "Out of the League", lines, GOLD if won else DIRE)
