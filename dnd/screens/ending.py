"""Victory or death, under the last map."""

from collections.abc import Callable, Sequence

from cabinet.screens.high_scores import rank_line
from cabinet.style import DIRE, GOLD, MUTED, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.page import Card, Page
from cabinet.ui.screen import Screen
from dnd.rules import Outcome
from dnd.run import Run
from dnd.screens.board import Board
from dnd.screens.panel import draw_panel
from dnd.words import report


class Ending(Card):
    overlay = False

    def __init__(
        self, run: Run, board: Board, play: Screen, again: Callable[[int | None], object]
    ) -> None:
        """`play` is the screen that it follows. `again` takes a seed, or None for a new one."""
        self._run, self._board, self._play, self._again = run, board, play, again
        style = GOLD if run.game.outcome is Outcome.WON else DIRE
        lines = [*report.ending(run.game), *rank_line(run.rank)]
        if path := run.report_file:
            lines.append(MUTED(f"Written to {path}"))
        super().__init__(report.title(run.game), lines, style)

    def own_bindings(self) -> Sequence[Binding]:
        return (
            Binding("same", ("r",), "play the same seed again", ("r", "same seed")),
            Binding("new", ("n",), "play a new seed", ("n", "new seed")),
            Binding("more", ("m",), "read the whole report", ("m", "report")),
            Binding("back", ("enter", "q", "esc"), "go to the menu", ("enter", "menu")),
        )

    def on_action(self, action: str) -> None:
        if action in ("same", "new"):
            self.close()
            self._again(self._run.game.seed if action == "same" else None)
        elif action == "more":
            run = self._run
            self.app.push(Page("How it went", report.full_report(run.game, run.log)))
        else:
            super().on_action(action)

    def describe(self) -> list[Text]:
        return [*self._play.describe(), *super().describe()]

    def area(self, canvas: Canvas) -> Canvas:
        strip = canvas.middle(120, canvas.height)
        return strip.part(0, strip.height - len(self.lines(strip.width - 4)) - 2)

    def lines(self, cells: int) -> Sequence[Text]:
        return super().lines(cells)[1:-1]

    def draw(self, canvas: Canvas) -> None:
        column, _ = self._board.draw(canvas, log_rows=self.area(canvas).height)
        draw_panel(column, self._run.game, self._play.bindings(), targets=[])
        super().draw(canvas)
