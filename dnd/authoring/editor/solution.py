"""The solver at work on the level in the editor, and then its way, played on the map."""

from collections.abc import Sequence

from cabinet.jobs import Job
from cabinet.settings import Settings
from cabinet.style import BOLD, GOLD, MUTED, TITLE, WARN, Span, Text
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.screen import Screen
from dnd.authoring.solve import conclusion, in_short, progress
from dnd.rules import Campaign, Game
from dnd.rules.commands import Command
from dnd.rules.terrain import DOWN, LEFT, RIGHT, UP, Cell
from dnd.rules.tick import perform
from dnd.screens.board import Board
from dnd.screens.layout import arrange
from dnd.solver.verdict import Solver, Verdict
from dnd.words import log
from dnd.words.things import carried, item_label

_ARROWS = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→"}
_SLICE_SECONDS = 0.03
_MOVE_SECONDS = 0.2


class Solution(Screen):
    def __init__(self, campaign: Campaign) -> None:
        """Solves the campaign's last level."""
        self._solver = Solver(campaign)
        self._job = Job(self._solver.solve_through(len(campaign.levels)))
        self._replay: _Replay | None = None

    def bindings(self) -> Sequence[Binding]:
        moves = (
            Binding("on", ("right", "down"), "the next move", ("←→", "step")),
            Binding("before", ("left", "up"), "the move before"),
            Binding("play", (" ", "enter"), "play it through, or pause", ("space", "play")),
            Binding("first", ("home",), "to the start"),
        )
        return (*(moves if self._replay and self._replay.verdict.moves else ()), HELP, BACK)

    def help(self) -> list[Text]:
        return ["The arrows show the way ahead. Enemies stand still, and fall to one step."]

    def on_show(self) -> None:
        if not self._replay:
            self.wake_in(0)

    def on_timer(self) -> None:
        if self._replay:
            if self._replay.go_to(self._replay.at + 1):
                self.wake_in(_MOVE_SECONDS)
        elif self._job.advance(_SLICE_SECONDS):
            self._replay = _Replay(self._solver.verdicts[-1])
        else:
            self.wake_in(0)

    def on_action(self, action: str) -> None:
        if not (replay := self._replay) or action in ("help", "back"):
            super().on_action(action)
            return
        was_playing, self.wake_at = self.wake_at is not None, None
        if action != "play":
            replay.go_to({"on": replay.at + 1, "before": replay.at - 1}.get(action, 0))
        elif not was_playing:
            replay.go_to(0 if replay.at == len(replay.verdict.moves) else replay.at)
            self.wake_in(_MOVE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self._replay:
            self._replay.draw(canvas, self.app.settings)
        else:
            canvas.middle(56, 5).box("Solving").put_centered(1, progress(self._solver))


class _Replay:
    def __init__(self, verdict: Verdict) -> None:
        self.verdict, self.at = verdict, 0
        self._game, self._news = verdict.start.copy(), list[Span]()
        self._board = Board(self._game)
        #: Where each move is made.
        self._cells: list[Cell] = []
        game = verdict.start.copy()
        for command in verdict.moves:
            self._cells.append(game.hero.cell)
            _play(game, command)

    def go_to(self, move: int) -> bool:
        """Returns whether there is such a move."""
        if not 0 <= move <= len(self.verdict.moves):
            return False
        if move < self.at:
            self._game, self.at, self._news = self.verdict.start.copy(), 0, []
            self._board = Board(self._game)
        for command in self.verdict.moves[self.at : move]:
            self._news = _play(self._game, command)
        self.at = move
        return True

    def draw(self, canvas: Canvas, settings: Settings) -> None:
        game, verdict = self._game, self.verdict
        self._board.draw(layout := arrange(canvas, game.level, settings), shows_range=False)
        self._board.view.draw_glyphs(self._way_ahead())
        verdict_words = conclusion(verdict)
        lines: list[Text] = [
            TITLE(game.level.name),
            verdict_words.style(f"It {verdict_words.text}"),
        ]
        if verdict.moves:
            lines += (
                "",
                BOLD(f"Move {self.at} of {len(verdict.moves)}"),
                "",
                WARN(", ".join(item_label(game, name) for name in carried(game))),
            )
        layout.panel.put_wrapped(0, lines)
        room = layout.log.width * max(1, layout.log.height - 2)  # The rest is for the news.
        ahead = clip(in_short(verdict.moves[self.at :]), room * 9 // 10)  # Wrapping wastes some.
        layout.log.put_wrapped(0, [MUTED(ahead), *self._news])

    def _way_ahead(self) -> dict[Cell, Span]:
        """Where it crosses itself, the sooner move shows."""
        game, arrows = self._game, dict[Cell, Span]()
        for cell, command in zip(
            self._cells[self.at :], self.verdict.moves[self.at :], strict=True
        ):
            floor, kind = game.floor, game.floor.kind_at(cell)
            is_bare = floor.terrain.is_open(cell) and not (kind.item or kind.is_exit)
            is_bare &= floor.tile_at(cell) not in floor.tiles.plates and not game.creature_at(cell)
            if command.aim and is_bare:
                arrows.setdefault(cell, GOLD(_ARROWS[command.aim]))
        return arrows


def _play(game: Game, command: Command) -> list[Span]:
    return [] if game.over else log.narrate(perform(game, command), game)
