"""What each cell of the map looks like."""

import re
from functools import lru_cache

from cabinet.style import ALARM, DIRE, GOLD, GREAT, MAGIC, MUTED, PLAIN, Span, Style
from dnd.rules import EnemyKind, Game, Role
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, START

MARK, REMEMBERED = "*", "·"
_RUNS = re.compile(r"\.+|[^.]+")


@lru_cache(maxsize=256)
def enemy_glyph(kind: EnemyKind) -> Span:
    return Style(kind.color, bold=kind.role is Role.BOSS)(kind.tile)


def ground(row: str) -> list[Span]:
    return [MUTED(run) if run[0] == FLOOR else PLAIN(run) for run in _RUNS.findall(row)]


def remembered(row: str) -> list[Span]:
    """Ground under fog: in grey, and with the floor drawn otherwise, to tell without colour."""
    return [MUTED(span.text.replace(FLOOR, REMEMBERED)) for span in ground(row)]


def glyphs(game: Game, window: tuple[range, range] = (range(1 << 20),) * 2) -> dict[Cell, Span]:
    """All that the player can see on top of the ground, at least in these columns and rows."""
    columns, rows = window
    near = [enemy for enemy in game.enemies if enemy.cell[1] in rows and enemy.cell[0] in columns]
    floor = game.known_floor()
    seen = {cell: MAGIC(floor.tile_at(cell)) for cell in floor.item_cells}
    seen |= {cell: GOLD(floor.tile_at(cell)) for cell in floor.exits}
    seen |= {e.cell: enemy_glyph(e.kind) for e in near if game.is_visible(e)}
    seen[game.hero.cell] = GREAT(START) if game.hero.health else DIRE("X")
    for cell in () if game.over else game.marked():
        text, style = seen.get(cell, ALARM(MARK))
        seen[cell] = style._replace(reverse=True)(text)
    return seen


def map_lines(game: Game) -> list[str]:
    """The whole map, as plain text."""
    rows = [list(row) for row in game.known_floor().rows]
    for (x, y), glyph in glyphs(game).items():
        rows[y][x] = glyph.text
    return ["".join(row).rstrip() for row in rows]
