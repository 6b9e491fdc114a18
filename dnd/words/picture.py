"""What each cell of the map looks like."""

import re

from cabinet.style import ALARM, DIRE, GREAT, MAGIC, MUTED, PLAIN, Span, Style
from dnd.rules import EnemyKind, Game, Outcome, Role
from dnd.rules.terrain import FLOOR, POTION, START, VOID, WALL, Cell

MARK = "*"
_RUNS = re.compile(r"#+| +|[^# ]+")


def enemy_glyph(kind: EnemyKind) -> Span:
    return Style(kind.color, bold=kind.role is Role.BOSS)(kind.tile)


def ground(row: str) -> list[Span]:
    """A row's walls and floor, without whatever started on it."""
    return [
        PLAIN(run) if run[0] in (WALL, VOID) else MUTED(FLOOR * len(run))
        for run in _RUNS.findall(row)
    ]


def glyphs(game: Game) -> dict[Cell, Span]:
    """All that the player can see on top of the ground."""
    seen = dict.fromkeys(game.potions_lying(), MAGIC(POTION))
    seen |= {e.cell: enemy_glyph(e.kind) for e in game.enemies if game.is_visible(e)}
    seen[game.hero.cell] = DIRE("X") if game.outcome is Outcome.DEAD else GREAT(START)
    for cell in () if game.over else game.marked():
        text, style = seen.get(cell, ALARM(MARK))
        seen[cell] = style._replace(reverse=True)(text)
    return seen


def map_lines(game: Game) -> list[str]:
    """The whole map, as plain text."""
    rows = [list("".join(span.text for span in ground(row))) for row in game.level.rows]
    for (x, y), glyph in glyphs(game).items():
        rows[y][x] = glyph.text
    return ["".join(row) for row in rows]
