"""Victory or death, under the last map."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cabinet.screens.high_scores import rank_line
from cabinet.style import DIRE, GOLD, MUTED, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.page import Card, Page
from dnd.rules import Outcome
from dnd.screens.panel import draw_panel
from dnd.words import report

if TYPE_CHECKING:
    from dnd.screens.play import Play


class Ending(Card):
    overlay = False

    def __init__(self, play: "Play") -> None:
        self._play, game = play, play.run.game
        style = GOLD if game.outcome is Outcome.WON else DIRE
        lines = [*report.ending(game), *rank_line(play.run.rank)]
        if path := play.run.report_file:
            lines.append(MUTED(f"Written to {path}"))
        super().__init__(report.title(game), lines, style)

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
            self._play.again(self._play.run.game.seed if action == "same" else None)
        elif action == "more":
            run = self._play.run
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
        play, game = self._play, self._play.run.game
        column, _ = play.board.draw(canvas, log_rows=self.area(canvas).height)
        draw_panel(column, game, play.bindings())
        super().draw(canvas)
