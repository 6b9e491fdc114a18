"""A League run: opens the page for each phase in turn."""

from collections.abc import Callable, Iterator

from bigmon.league.state import Phase
from bigmon.run import Run
from bigmon.screens.bout_page import BoutPage
from bigmon.screens.draft_page import DraftPage
from bigmon.screens.league_page import LeaguePage
from bigmon.screens.reward_page import RetirementPage, RewardPage
from cabinet.screens.high_scores import rank_line
from cabinet.style import BOLD, DIRE, GOLD, MUTED, Text
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen, Sequel

_PAGES: dict[Phase, Callable[[Run], LeaguePage]] = {
    Phase.DRAFT: DraftPage,
    Phase.BOUT: BoutPage,
    Phase.REWARD: RewardPage,
    Phase.CHAMPION: RetirementPage,
}


def league_flow(run: Run) -> Sequel:
    return Sequel(_screens(run), run.save)


def _screens(run: Run) -> Iterator[Screen]:
    while not run.over:
        yield (page := _PAGES[run.game.phase](run))
        if page.left:
            return
    league = run.game
    won = league.phase is Phase.CHAMPION
    lines: list[Text] = [
        BOLD("You are the champion." if won else f"{league.rival.trainer} has beaten your team."),
        f"{league.rung} of {len(league.ladder)} rivals beaten. Score: {league.score}",
        MUTED(f"Seed {league.seed}"),
        *rank_line(run.rank),
    ]
    yield Card("Champion!" if won else "Out of the League", lines, GOLD if won else DIRE)
