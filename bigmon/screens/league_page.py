"""What the League's pages share: the frame, and tables of Bigmons."""

from collections.abc import Sequence

from bigmon import words
from bigmon.rules import Bigmon
from bigmon.run import Run
from bigmon.screens.roster_view import FIGURES, slot_line
from cabinet.style import MUTED, PLAIN, Span, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Menu
from cabinet.ui.screen import ROOMY


class LeaguePage(Menu):
    """A page closes once its choice is made, and the screen beneath opens the next."""

    #: The width of a Bigmon's row, which follows the window's.
    row_cells = 44

    def __init__(self, run: Run, title: str) -> None:
        super().__init__(
            title, self.choices, about=[*words.LEAGUE_RULES, "", *words.HOW_TO_PLAY[2:]]
        )
        self.run, self.league = run, run.game
        #: The player has left the run, and has not merely made a choice.
        self.left = False

    def choices(self) -> list[Item]:
        raise NotImplementedError

    def on_action(self, action: str) -> None:
        self.left = action == "back"
        super().on_action(action)

    def row(self, bigmon: Bigmon) -> list[Span]:
        if self.app.plain:
            return [PLAIN(words.roster_line(bigmon))]
        return [*slot_line(bigmon, self.row_cells - 6), PLAIN(f"{bigmon.bonus:6.1f}")]

    def heading(self, label: str, more: str = "") -> Text:
        columns = f"{FIGURES} Bonus".rjust(self.row_cells + 5 - len(label))
        return f"{label}:" if self.app.plain else MUTED(label + columns + more)

    def table(self, label: str, team: Sequence[Bigmon], keys: str = "") -> list[Text]:
        rows = ([PLAIN(f"  {keys[n : n + 1]:3}"), *self.row(each)] for n, each in enumerate(team))
        return [self.heading(label), *rows]

    def frame(self, canvas: Canvas, spare: int) -> Canvas:
        """Draws the border. Rows of Bigmons leave `spare` cells to their right."""
        league = self.league
        note = f"Rival {min(league.rung + 1, len(league.ladder))}/{len(league.ladder)}"
        inside = canvas.middle(*ROOMY).box(self.title, note)
        self.row_cells = min(52, inside.width - 5 - spare)
        self.refresh()
        return inside
