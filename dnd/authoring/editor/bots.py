"""The bots at work on the level in the editor, a slice at a time."""

import time
from collections.abc import Sequence

from cabinet.style import MUTED, Text, clipped
from cabinet.ui.page import Page
from dnd.authoring.findings import Findings
from dnd.bots.trial import Order, Result, Trial
from dnd.rules import HERO_IDS, Campaign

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
            for hero in HERO_IDS
        ]
        self._results: list[Result] = []
        self._trial: Trial | None = None

    def on_show(self) -> None:
        self.wake_in(0)

    def on_timer(self) -> None:
        until, done, total = time.monotonic() + _SLICE_SECONDS, self._results, len(self._orders)
        while len(done) < total and time.monotonic() < until:
            self._trial = self._trial or Trial(self._campaign, self._orders[len(done)])
            if result := self._trial.step():
                done.append(result)
                self._trial = None
                self.lay_out_again()
        self.title = f"Playtest: {len(done)} of {total} runs"
        if len(done) < total:
            self.wake_in(0)
        else:
            self.title += ", done"

    def lay_out(self, cells: int) -> Sequence[Text]:
        if not self._results:
            return [MUTED("The bots are playing.")]
        lines = Findings(self._campaign, self._results).level_lines(self._level, cells)
        return [clipped(line, cells) for line in lines]
