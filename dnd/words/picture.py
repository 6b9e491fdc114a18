"""What each cell of the map looks like."""

import re
from functools import lru_cache

from cabinet.style import ALARM, DIRE, GOLD, GREAT, MAGIC, MUTED, PLAIN, Span, Style
from dnd.rules import EnemyKind, Game, Outcome, Role
from dnd.rules.terrain import EXIT, FLOOR, POTION, START, VOID, WALL, Cell
from dnd.wayfinding import known_rows

MARK, REMEMBERED = "*", "·"
_LIT = {tile: PLAIN(tile) for tile in (WALL, FLOOR, VOID)}
_RUNS = re.compile(r"#+| +|[^# ]+")


@lru_cache(maxsize=256)
def enemy_glyph(kind: EnemyKind) -> Span:
    return Style(kind.color, bold=kind.role is Role.BOSS)(kind.tile)


def ground(row: str) -> list[Span]:
    """A row's walls and floor, without whatever started on it."""
    return [
        PLAIN(run) if run[0] in (WALL, VOID) else MUTED(FLOOR * len(run))
        for run in _RUNS.findall(row)
    ]


def remembered(row: str) -> list[Span]:
    """Ground under fog: in grey, and with the floor drawn otherwise, to tell without colour."""
    return [MUTED(span.text.replace(FLOOR, REMEMBERED)) for span in ground(row)]


def in_view(game: Game) -> dict[Cell, Span]:
    """The ground that is in sight, under fog."""
    rows = game.level.rows
    cells = game.level.terrain.view_from(game.hero.cell)
    tiles = (((x, y), rows[y][x]) for x, y in cells if 0 <= y < len(rows) and 0 <= x < len(rows[y]))
    return {cell: _LIT.get(tile, _LIT[FLOOR]) for cell, tile in tiles}


def glyphs(game: Game, window: tuple[range, range] = (range(1 << 20),) * 2) -> dict[Cell, Span]:
    """All that the player can see on top of the ground, at least in these columns and rows."""
    columns, rows = window
    near = [enemy for enemy in game.enemies if enemy.cell[1] in rows and enemy.cell[0] in columns]
    seen = dict.fromkeys(game.potions_lying(), MAGIC(POTION))
    seen |= dict.fromkeys(game.exits_found(), GOLD(EXIT))
    seen |= {e.cell: enemy_glyph(e.kind) for e in near if game.is_visible(e)}
    seen[game.hero.cell] = DIRE("X") if game.outcome is Outcome.DEAD else GREAT(START)
    for cell in () if game.over else game.marked():
        text, style = seen.get(cell, ALARM(MARK))
        seen[cell] = style._replace(reverse=True)(text)
    return seen


def map_lines(game: Game) -> list[str]:
    """The whole map, as plain text."""
    rows = [list("".join(span.text for span in ground(row))) for row in known_rows(game)]
    for (x, y), glyph in glyphs(game).items():
        rows[y][x] = glyph.text
    return ["".join(row).rstrip() for row in rows]
