"""Victory or death, under the last map."""

from collections.abc import Callable, Sequence

from cabinet.screens.high_scores import rank_line
from cabinet.style import DIRE, GOLD, MUTED, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Mouse
from cabinet.ui.keys import Binding
from cabinet.ui.page import Card, Page
from cabinet.ui.screen import Screen
from dnd.rules import Outcome
from dnd.run import Run
from dnd.words import report


class Ending(Card):
    overlay = False
    CELLS = 120

    def __init__(self, run: Run, play: Screen, again: Callable[[int | None], object]) -> None:
        """`play` is the screen that it follows. `again` takes a seed, or None for a new one."""
        self._run, self._play, self._again = run, play, again
        style = GOLD if run.game.outcome is Outcome.WON else DIRE
        lines = [*report.ending(run.game), *rank_line(run.rank)]
        if path := run.report_file:
            beside = ", with its replay" if run.replay_file else ""
            lines.append(MUTED(f"Written to {path}{beside}"))
        super().__init__(report.title(run.game), lines, style)

    def own_bindings(self) -> Sequence[Binding]:
        last = Binding("last turns", ("l",), "watch the last twenty turns", ("l", "last 20 turns"))
        return (
            *([last] if self._run.game.hero.health == 0 else []),
            Binding("watch", ("w",), "watch the whole run", ("w", "watch")),
            Binding("same", ("r",), "play the same seed again", ("r", "same seed")),
            Binding("new", ("n",), "play a new seed", ("n", "new seed")),
            Binding("more", ("m",), "read the whole report", ("m", "report")),
            Binding("back", ("enter", "q", "esc"), "go to the menu", ("enter", "menu")),
        )

    def on_action(self, action: str) -> None:
        if action in ("same", "new"):
            self.close()
            self._again(self._run.game.seed if action == "same" else None)
        elif action in ("watch", "last turns"):
            from dnd.screens.replay import Viewer

            self.app.push(Viewer(self._run.replay(), last_turns=action == "last turns"))
        elif action == "more":
            run = self._run
            self.app.push(Page("How it went", report.full_report(run.game, run.log)))
        else:
            super().on_action(action)

    def describe(self) -> list[Text]:
        return [*self._play.describe(), *super().describe()]

    def on_mouse(self, mouse: Mouse) -> None:
        """Unlike other cards, it offers a choice."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(self._play.draw_beneath(canvas, self))
