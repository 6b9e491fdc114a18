"""What each cell of the map looks like."""

from functools import lru_cache

from cabinet.style import ALARM, DIRE, GOLD, GOOD, GREAT, MAGIC, MUTED, PLAIN, Span, Style, Tint
from dnd.imagination import Outlook
from dnd.rules import EnemyKind, Game, Role
from dnd.rules.terrain import Cell, moved
from dnd.rules.tiles import FLOOR, START, Passage, TileKind

MARK = "*"
#: These shades read on a light background and on a dark one.
_SHADES = {"blue": "azure", "yellow": "amber"}
_RECALLED = Style(Tint(251, 238))


@lru_cache(maxsize=256)
def enemy_glyph(kind: EnemyKind) -> Span:
    return Style(kind.color, bold=kind.role is Role.BOSS)(kind.symbol or kind.tile)


def tile_glyph(tile: str, kind: TileKind) -> Span:
    text = kind.symbol or tile
    if kind.color:
        return Style(_SHADES.get(kind.color, kind.color), bold=kind.is_thing or kind.is_exit)(text)
    return (MAGIC if kind.item else GOLD if kind.is_exit else MUTED if text == FLOOR else PLAIN)(
        text
    )


def glyphs(
    outlook: Outlook, window: tuple[range, range] = (range(1 << 20),) * 2
) -> dict[Cell, Span]:
    """All that the player can see on top of the ground, at least in these columns and rows."""
    game, (columns, rows) = outlook.game, window
    near = [enemy for enemy in game.enemies if enemy.cell[1] in rows and enemy.cell[0] in columns]
    floor = game.known_floor()

    def glyph_at(cell: Cell) -> Span:
        return tile_glyph(floor.tile_at(cell), floor.kind_at(cell))

    kept_bright = (*floor.item_cells, *floor.exits) if game.level.fog else ()
    seen = {cell: glyph_at(cell) for cell in kept_bright}
    for plate in floor.tiles.plates:
        covered = (cell for cell in floor.cells_with(plate) if floor.kind_at(cell).pushable)
        seen |= {cell: GOOD._replace(underline=True)(glyph_at(cell).text) for cell in covered}
    if not floor.tiles.is_basic:
        seen |= {
            c: MUTED(glyph_at(c).text) for c, s in floor.changes.items() if s.paid and not s.thing
        }
    if game.level.fog:
        kinds, hidden = game.level.kinds, (e for e in near if e.is_trap and game.is_known(e))
        recalled = {**game.out_of_sight(), **{trap.cell: trap.tile for trap in hidden}}
        seen |= {cell: _RECALLED(enemy_glyph(kinds[tile]).text) for cell, tile in recalled.items()}
    for enemy in (each for each in near if each.kind.shield and game.is_visible(each)):
        if floor.tile_at(front := moved(enemy.cell, enemy.facing)) == FLOOR:
            seen[front] = enemy_glyph(enemy.kind).style("|" if enemy.facing[0] else "-")
    seen |= {e.cell: enemy_glyph(e.kind) for e in near if game.is_visible(e)}
    seen[game.hero.cell] = GREAT(START) if game.hero.health else DIRE("X")
    for cell in () if game.over else outlook.threats:
        kind = floor.kind_at(cell)
        is_notable = kind.is_thing or kind.is_exit or kind.blocks - {Passage.SIGHT}
        text, style = seen.get(cell) or (glyph_at(cell) if is_notable else ALARM(MARK))
        is_someone = cell in seen and game.creature_at(cell)
        seen[cell] = (style._replace(reverse=True) if is_someone else ALARM)(text)
    return seen


def map_lines(game: Game) -> list[str]:
    """The whole map, as plain text."""
    floor = game.known_floor()
    symbols = {ord(tile): kind.symbol for tile, kind in floor.tiles.items() if kind.symbol}
    rows = [list(row.translate(symbols)) for row in floor.rows]
    for (x, y), glyph in glyphs(Outlook(game)).items():
        rows[y][x] = glyph.text
    return ["".join(row).rstrip() for row in rows]
