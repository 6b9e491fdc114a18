"""The call-outs, where the player chooses a pose against each of three rivals."""

from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase

from bodari.career.posing import Pose
from bodari.rules import Body
from bodari.run import Run
from bodari.screens.body_view import draw_body, size_within
from bodari.words import stage as words
from bodari.words.contest import doping_test
from cabinet.language import tr
from cabinet.style import BOLD, GREAT, WARN, Style, Text, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Menu
from cabinet.ui.screen import ROOMY

_TABLE_CELLS, _TEXT_ROWS = 48, 17


class Stage(Menu):
    guarded = True

    def __init__(self, run: Run) -> None:
        assert run.career
        self._run, self._career = run, run.career
        super().__init__(tr(run.career.contest.name), self._poses, about=words.how_to_pose())
        self._news: Sequence[Text] = doping_test(run.season)
        #: What came of each pose.
        self.told: list[Text] = []

    def _poses(self) -> list[Item]:
        career = self._career
        return [
            Item(
                ascii_lowercase[n],
                words.offer(career, pose),
                partial(self._strike, pose),
                words=(str(n + 1),),
            )
            for n, pose in enumerate(career.poses_left if career.call_outs else ())
        ]

    def _strike(self, pose: Pose) -> None:
        name = self._career.call_outs[0]
        points = self._run.decide(lambda career: self._run.review.strike(career, pose))
        self._news = self.told = [words.outcome(pose, name, points)]
        self.selected, self._listed = 0, False
        if not self._career.call_outs:
            self.close()

    def describe(self) -> list[Text]:
        self.intro = [*self._news, *words.line_up(self._career), words.call(self._career)]
        return super().describe()

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        size = size_within((canvas.width - _TABLE_CELLS - 8) // 2, canvas.height - _TEXT_ROWS)
        pair_cells = 2 * size[0] + 4
        area = canvas.middle(max(ROOMY[0], _TABLE_CELLS + pair_cells + 8), size[1] + _TEXT_ROWS)
        inside = area.box(self.title, words.goal(career))
        has_figures = inside.width >= _TABLE_CELLS + pair_cells and inside.height >= 20
        top = inside.part(0, int(has_figures))
        y = top.put_wrapped(0, words.line_up(career))
        if has_figures:
            self._draw_pair(top.part(_TABLE_CELLS, 0).middle(pair_cells, top.height), size)
            y = max(y, size[1] + 1) + 1
        for line in wrap_all(self._news[-1 - has_figures :], top.width):
            top.put(0, y, line)
            y += 1
        top.put(0, y + has_figures, words.call(career))
        self.draw_items(top.part(0, y + 1 + has_figures))

    def _draw_pair(self, canvas: Canvas, size: tuple[int, int]) -> None:
        """What the selected pose shows is lit."""
        career, pose = self._career, self._career.poses_left[self.selected]
        rival = career.called_out
        pair: tuple[tuple[str, Body, Style], ...] = (
            (tr("You"), career.season.body, GREAT),
            (rival.name, rival.body, WARN),
        )
        for n, (name, body, style) in enumerate(pair):
            spot = canvas.part(n * (size[0] + 3), 0, size[0])
            draw_body(spot, body, size, style, (pose.upper, pose.leanness, pose.lower))
            spot.put_centered(size[1], BOLD(name))
