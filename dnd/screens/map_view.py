"""Draws a map that may be larger than its window."""

import re
from collections.abc import Iterator

from cabinet.style import DIRE, GREAT, MUTED, PLAIN, Span, Style
from cabinet.ui.canvas import Canvas
from dnd.rules.level import EnemyKind, Level, Role
from dnd.rules.state import Game, Outcome
from dnd.rules.terrain import FLOOR, START, VOID, WALL, Cell

_RUNS = re.compile(r"#+| +|[^# ]+")


def enemy_glyph(kind: EnemyKind) -> Span:
    return Style(kind.color, bold=kind.role is Role.BOSS)(kind.tile)


def ground(row: str) -> list[Span]:
    """A row's walls and floor, without whoever started on it."""
    return [
        PLAIN(run) if run[0] in (WALL, VOID) else MUTED(FLOOR * len(run))
        for run in _RUNS.findall(row)
    ]


def glyphs(game: Game) -> Iterator[tuple[Cell, Span]]:
    """All that the player can see on top of the ground."""
    for enemy in game.enemies:
        if game.is_visible(enemy):
            yield enemy.cell, enemy_glyph(enemy.kind)
    yield game.hero.cell, DIRE("X") if game.outcome is Outcome.DEAD else GREAT(START)


def map_lines(game: Game) -> list[str]:
    """The whole map, for plain mode."""
    rows = [list("".join(span.text for span in ground(row))) for row in game.level.rows]
    for (x, y), glyph in glyphs(game):
        rows[y][x] = glyph.text
    return ["".join(row) for row in rows]


class MapView:
    """Scrolls in jumps, and only near an edge: a still map is easier to read, and to send."""

    def __init__(self) -> None:
        self._corner = (0, 0)

    def draw_ground(self, canvas: Canvas, level: Level, focus: Cell) -> None:
        left = _scrolled(self._corner[0], focus[0], canvas.width, level.terrain.width)
        top = _scrolled(self._corner[1], focus[1], canvas.height, level.terrain.height)
        self._corner = (left, top)
        for y in range(max(0, top), min(top + canvas.height, len(level.rows))):
            row = level.rows[y][max(0, left) : left + canvas.width]
            canvas.put(max(0, -left), y - top, ground(row))
        canvas.park_cursor(*self.on_canvas(focus))

    def on_canvas(self, cell: Cell) -> Cell:
        return cell[0] - self._corner[0], cell[1] - self._corner[1]

    def put(self, canvas: Canvas, cell: Cell, glyph: Span) -> None:
        x, y = self.on_canvas(cell)
        if 0 <= x < canvas.width:
            canvas.put(x, y, glyph)


def _scrolled(first: int, focus: int, window: int, whole: int) -> int:
    """The first cell in view along one axis; negative, to centre a map that fits."""
    if whole <= window:
        return -((window - whole) // 2)
    margin = min(9, window // 3)
    if not first + margin <= focus < first + window - margin:
        first = focus - window // 2
    return max(0, min(first, whole - window))
