"""The bots at work on the level in the editor, a slice at a time."""

from collections.abc import Sequence

from cabinet.jobs import Job, Work
from cabinet.style import MUTED, Text, clipped
from cabinet.ui.page import Page
from dnd.authoring.findings import Findings
from dnd.bots.trial import Order, Result, Trial
from dnd.rules import Campaign

_RUNS = 10
_SLICE_SECONDS = 0.03


class BotReport(Page):
    def __init__(self, campaign: Campaign) -> None:
        """Tests the campaign's last level."""
        super().__init__("Playtest", [])
        self._campaign, self._level = campaign, len(campaign.levels)
        self._orders = [
            Order(hero, bot, seed, self._level)
            for seed in range(1, _RUNS + 1)
            for bot in ("careful", "reckless")
            for hero in campaign.content.heroes
        ]
        self._results: list[Result] = []
        self._job = Job(self._play_all())

    def on_show(self) -> None:
        self.wake_in(0)

    def on_timer(self) -> None:
        is_done = self._job.advance(_SLICE_SECONDS)
        self.title = f"Playtest: {len(self._results)} of {len(self._orders)} runs"
        if is_done:
            self.title += ", done"
        else:
            self.wake_in(0)

    def _play_all(self) -> Work[list[Result]]:
        for order in self._orders:
            self._results.append((yield from Trial(self._campaign, order).run()))
            self.lay_out_again()
        return self._results

    def lay_out(self, cells: int) -> Sequence[Text]:
        if not self._results:
            return [MUTED("The bots are playing.")]
        lines = Findings(self._campaign, self._results).level_lines(self._level, cells)
        return [clipped(line, cells) for line in lines]
