"""The tables of finished games, one at a time."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cabinet.errors import Refused, checking_data
from cabinet.language import tr
from cabinet.screens.records import Records
from cabinet.storage import scores
from cabinet.style import BOLD, GOLD, MUTED, SELECTED, Text, unstyled, wrap_all
from cabinet.text import clip, pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, SCROLL, Binding
from cabinet.ui.page import Page
from cabinet.ui.table import table

_LISTED = 100
#: The lines above a table's first row.
_HEAD = 4


def rank_line(rank: int | None) -> list[Text]:
    """For the end of a game. Nothing, if its score was not stored."""
    if rank == 1:
        return [GOLD(tr("A new high score!"))]
    return [tr("Number {rank} in the high scores.", rank=rank)] if rank else []


class HighScores(Page):
    def __init__(self, games: Sequence[Records]) -> None:
        super().__init__(tr("High scores"), [])
        self._games = games
        self._boards: list[tuple[Records, str]] = []
        self._at = self._selected = 0
        #: Those of the table that was laid out last.
        self._scores: list[scores.Score] = []

    def on_show(self) -> None:
        database = self.app.store.database
        self._boards = [
            (g, board) for g in self._games for board in scores.boards(database, g.game)
        ]

    @property
    def _has_replays(self) -> bool:
        return bool(self._scores and self._boards[self._at][0].watch)

    def bindings(self) -> Sequence[Binding]:
        turns = (
            Binding("next", ("right", "tab"), "the next table", ("←→", "other tables")),
            Binding("previous", ("left",), "the table before"),
        )[: 2 * (len(self._boards) > 1)]
        if not self._has_replays:
            return (*turns, *super().bindings())
        return (
            SCROLL[0]._replace(hint=("↑↓", "select")),
            *SCROLL[1:],
            Binding("watch", ("enter", " "), "watch its replay", ("enter", "replay")),
            *turns,
            BACK,
        )

    def on_action(self, action: str) -> None:
        if action in ("next", "previous"):
            self._at = (self._at + (1 if action == "next" else -1)) % len(self._boards)
            self._selected = 0
            self.rewind()
        elif action == "watch":
            self._watch(self._selected)
        elif self._has_replays and (rows := self._scroller.lines_for(action)):
            self._select(self._selected + rows)
        else:
            super().on_action(action)

    def on_wheel(self, step: int) -> None:
        self._select(self._selected + step) if self._has_replays else super().on_wheel(step)

    def _select(self, row: int) -> None:
        self._selected = row = max(0, min(row, len(self._scores) - 1))
        self._scroller.bring_into_view(row + _HEAD if row else 0)

    def _watch(self, row: int) -> None:
        self._select(row)
        if watch := self._boards[self._at][0].watch:
            watch(self.app, self._scores[self._selected])

    def draw_over(self, canvas: Canvas, first: int) -> None:
        super().draw_over(canvas, first)
        for row in range(len(self._scores) if self._has_replays else 0):
            if (y := _HEAD + row - first) >= 0:
                line = canvas.part(0, y, height=1)
                line.on_click(partial(self._watch, row), partial(self._select, row))
                if row == self._selected:
                    text = unstyled(self.lines(canvas.width)[_HEAD + row])
                    line.put(0, 0, SELECTED(pad(text, canvas.width)))
                    line.park_cursor(0, 0)

    def lay_out(self, cells: int) -> Sequence[Text]:
        if not self._boards:
            return wrap_all([tr("No game has been finished yet.")], cells)
        return self._board(self._at, cells)

    def describe(self) -> list[Text]:
        tables = [line for at in range(len(self._boards)) for line in ("", *self._board(at, 1000))]
        return [self.title, *(tables or self.lay_out(1000))]

    def _board(self, at: int, cells: int) -> list[Text]:
        records, stored_as = self._boards[at]
        board, edition = scores.board_and_edition(stored_as)
        name, about = records.board_title(board)
        editions = [scores.board_and_edition(each) for of, each in self._boards if of is records]
        if any(other == board and number > 1 for other, number in editions):
            name = tr("{table}, edition {number}", table=name, number=edition)
        rows, self._scores = [], []
        for rank, score in enumerate(
            scores.best(self.app.store.database, records.game, stored_as, _LISTED), 1
        ):
            with suppress(Refused), checking_data():
                day = time.strftime("%Y-%m-%d", time.localtime(score.finished_at))
                dated = [(tr("Date"), day)] if cells >= 70 else []
                own = [(heading, str(text)) for heading, text in records.columns(score)]
                rows.append([("", str(rank)), *own, (tr("Seed"), str(score.seed)), *dated])
                self._scores.append(score)
        position = f"  {at + 1}/{len(self._boards)}" if len(self._boards) > 1 else ""
        lines: list[Text] = [
            [BOLD(clip(name, cells - 8)), MUTED(position)],
            MUTED(clip(about, cells)),
            "",
        ]
        if rows:
            headings = [heading for heading, _ in rows[0]]
            head, first, *rest = table(headings, [[text for _, text in row] for row in rows], cells)
            lines += (head, GOLD(unstyled(first)), *rest)
        return lines
