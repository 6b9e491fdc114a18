"""The debrief: the season beside the best clean one."""

from collections.abc import Sequence

from bodari import debrief
from bodari.rules import Outcome, Season
from bodari.words import contest as words
from cabinet.language import number, tr
from cabinet.style import COOL, GOOD, Text, wrap_all
from cabinet.ui.gauges import chart, sampled
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.page import Page


class DebriefPage(Page):
    guarded = True

    def __init__(self, season: Season, footnotes: Sequence[Text]) -> None:
        self._season = season
        self._yours, self._best = debrief.players(season), debrief.best_clean(season)
        super().__init__(tr("Debrief"), [*words.lessons(self._yours, self._best), *footnotes])

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)

    def lay_out(self, cells: int) -> Sequence[Text]:
        half, top = cells // 2 - 1, max(*self._yours.scores, *self._best.scores)
        graphs = []
        for lessons, label, style in (
            (self._yours, tr("You"), GOOD),
            (self._best, tr("Best clean"), COOL),
        ):
            columns = max(1, round(half * len(lessons.scores) / len(self._best.scores)))
            lines = chart(sampled(lessons.scores, columns), 0, top, 4 if cells < 70 else 8)
            caption = f"{label} {number(lessons.scores[-1], '.1f')}"
            graphs.append([style(line.ljust(half + 1)) for line in (*lines, caption)])
        gap = [""] if cells >= 70 else []
        return [*map(list, zip(*graphs, strict=True)), *gap, *wrap_all(self.paragraphs, cells)]

    def describe(self) -> list[Text]:
        def course(lessons: debrief.Lessons) -> str:
            return " ".join(number(score, ".1f") for score in sampled(lessons.scores, 7))

        over_time = tr(
            "Score over time: {yours}. Best clean: {best}.",
            yours=course(self._yours),
            best=course(self._best),
        )
        ended = [] if self._season.outcome is Outcome.DEAD else [words.final_score(self._season)]
        return ["", self.title, over_time, *self.paragraphs, *ended]
