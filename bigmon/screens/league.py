"""A League run: opens the page for each phase in turn."""

from collections.abc import Callable

from bigmon.climb import Climb
from bigmon.league.state import Phase
from bigmon.screens.bout_page import BoutPage
from bigmon.screens.draft_page import DraftPage
from bigmon.screens.league_page import LeaguePage
from bigmon.screens.reward_page import RetirementPage, RewardPage
from cabinet.screens.high_scores import rank_line
from cabinet.style import BOLD, DIRE, GOLD, MUTED, Text
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen

_PAGES: dict[Phase, Callable[[Climb], LeaguePage]] = {
    Phase.DRAFT: DraftPage,
    Phase.BOUT: BoutPage,
    Phase.REWARD: RewardPage,
    Phase.CHAMPION: RetirementPage,
}


class LeagueScreen(Screen):
    """Is never seen itself."""

    def __init__(self, climb: Climb) -> None:
        self._climb, self.save = climb, climb.save
        self._page: LeaguePage | None = None

    def on_show(self) -> None:
        if self._climb.save.ended:
            self.close()
            self.app.push(self._ending())
        elif self._page and self._page.left:
            self.close()
        else:
            self._page = _PAGES[self._climb.league.phase](self._climb)
            self.app.push(self._page)

    def _ending(self) -> Card:
        league = self._climb.league
        won = league.phase is Phase.CHAMPION
        lines: list[Text] = [
            BOLD(
                "You are the champion." if won else f"{league.rival.trainer} has beaten your team."
            ),
            f"{league.rung} of {len(league.ladder)} rivals beaten. Score: {league.score}",
            MUTED(f"Seed {league.seed}"),
            *rank_line(self._climb.rank),
        ]
        return Card("Champion!" if won else "Out of the League", lines, GOLD if won else DIRE)
