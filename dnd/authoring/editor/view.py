"""What the editor looks like."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

from cabinet.files.problems import Problem
from cabinet.settings import Settings
from cabinet.style import (
    ALARM,
    COOL,
    DIRE,
    GOLD,
    GOOD,
    MAGIC,
    MUTED,
    SELECTED,
    TITLE,
    WARN,
    Span,
    Text,
    clipped,
)
from cabinet.text import count
from cabinet.ui.canvas import Canvas, lay_out
from cabinet.ui.keys import Binding, draw_hints
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.drawing import area_between
from dnd.authoring.editor.keys import TOOLS
from dnd.authoring.editor.links import Links
from dnd.authoring.editor.palette import Palette
from dnd.authoring.editor.pen import Pen
from dnd.rules.terrain import Cell
from dnd.screens.layout import WIDE_WINDOW
from dnd.screens.map_view import NARROW, SQUARE, MapView
from dnd.words.status import place

#: Each problem, and its cell if it is on the map.
Problems = Sequence[tuple[Problem, Cell | None]]
_LINKED, _HELD = MAGIC._replace(reverse=True), COOL._replace(reverse=True)


class EditorView:
    def __init__(self, document: Document, pen: Pen) -> None:
        self._document, self._pen = document, pen
        self.map = MapView()

    def draw(self, canvas: Canvas, problems: Problems, settings: Settings) -> None:
        may_be_square = settings["cells"] != "narrow" and canvas.width >= WIDE_WINDOW
        palette = Palette(self._document.draft.base.layer)
        divider = canvas.width - (29 if canvas.width >= 80 else 24)
        upper = canvas.part(0, 0, height=canvas.height - 5)
        pen, draft = self._pen, self._document.draft
        is_free = not (pen.shape or pen.stamp)
        links = Links(draft.rows, pen.cursor, draft.base.layer.known() if is_free else {})
        self._draw_heading(upper.part(1, 0, divider - 2, 1))
        self._draw_map(upper.part(1, 1, divider - 1), palette, problems, links, may_be_square)
        upper.upright_rule(divider)
        palette.draw(upper.part(divider + 2, 0, canvas.width - divider - 3), self._pen)
        lower = canvas.part(0, upper.height)
        lower.rule(0)
        lower.put(divider, 0, MUTED("┴"))
        tally = lower.part(0, 0, lower.put(1, 0, [" ", _tally(problems), " "]), 1)
        tally.on_click("m" if problems else None)
        self._draw_notes(lower.part(1, 1, canvas.width - 2, 3), palette, problems, links)
        if is_free and not pen.awaits_tile:
            tools = [Binding("", hint[:1], "", hint) for hint in TOOLS]
            draw_hints(lower.part(0, 4), tools, kept=0)

    def _draw_heading(self, canvas: Canvas) -> None:
        document, pen = self._document, self._pen
        rows = document.draft.rows
        tool = "pen down" if pen.is_down else ""
        if pen.shape:
            (left, top), (right, bottom) = area_between(pen.shape[1], pen.cursor)
            tool = f"{pen.shape[0]} {right - left + 1}x{bottom - top + 1}"
        elif pen.stamp:
            tool = f"stamp {len(pen.stamp[0])}x{len(pen.stamp)}"
        state = " changed on disk (g)" if document.is_stale else " unsaved" * document.is_modified
        where = f" {place(pen.cursor)} of {len(rows[0])}x{len(rows)}"
        note = GOLD(f" {tool}") if tool else WARN(state)
        name = clipped(TITLE(document.path.name), canvas.width - len(where) - len(note.text))
        canvas.put(0, 0, [*name, note])
        canvas.put_right(0, MUTED(where))

    def _draw_map(
        self,
        canvas: Canvas,
        palette: Palette,
        problems: Problems,
        links: Links,
        may_be_square: bool,
    ) -> None:
        rows, pen, view = self._pen.rows, self._pen, self.map
        is_square = may_be_square and 2 * len(rows[0]) <= canvas.width
        scale = SQUARE if is_square else NARROW
        view.aim(canvas, (len(rows[0]), len(rows)), pen.cursor, scale)
        view.draw_rows(rows, lambda row: (lay_out(palette.styled(row, scale.columns)),))
        view.draw_glyphs(dict.fromkeys(pen.shape_cells(), GOLD(pen.brush.strip() or "·")))
        in_view, linked = list(product(*view.window)), links.tiles
        view.restyle(((x, y) for x, y in in_view if rows[y][x] in linked), lambda _: _LINKED)
        if held := pen.held:
            (left, top), (right, bottom) = held
            inside = ((x, y) for x, y in in_view if left <= x <= right and top <= y <= bottom)
            view.restyle(inside, lambda _: _HELD)
            problems = ()
        warning = WARN._replace(reverse=True)
        view.restyle((cell for p, cell in problems if cell and not p.is_error), lambda _: warning)
        view.restyle((cell for p, cell in problems if cell and p.is_error), lambda _: ALARM)
        view.restyle([pen.cursor], lambda _: SELECTED)
        view.park_cursor(pen.cursor, show=True)

    def _draw_notes(
        self, canvas: Canvas, palette: Palette, problems: Problems, links: Links
    ) -> None:
        """The cursor's links, its problem or else the worst one, and what a tile is."""
        ranked = sorted(
            problems, key=lambda each: (each[1] != self._pen.cursor, not each[0].is_error)
        )
        lines: list[Text] = (
            [_LINKED._replace(reverse=False)(said)] if (said := links.sentence()) else []
        )
        for problem, cell in ranked[:1]:
            where = f"At {place(cell)}" if cell else f"Line {problem.place.line}"
            if problem.file != str(self._document.path):
                where = f"{Path(problem.file).name}, {where.lower()}"
            lines.append([(DIRE if problem.is_error else GOLD)(f"{where}: "), problem.message])
        canvas.put_wrapped(0, [*lines, MUTED(palette.about(self._pen.subject))])


def _tally(problems: Problems) -> Span:
    errors = sum(problem.is_error for problem, _ in problems)
    if errors:
        return DIRE(f"{count(errors, 'error')} (m)")
    return GOLD(f"{count(len(problems), 'warning')} (m)") if problems else GOOD("No problems")
