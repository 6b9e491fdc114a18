"""The ground in its level's colours, by the light that falls on it."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

from cabinet.style import PLAIN, Tint
from dnd.palettes import LIGHTS, PALETTES, REMEMBERED, USUAL, WASHES
from dnd.rules import Game, Level
from dnd.rules.sight import SIGHT
from dnd.rules.terrain import Cell, disc
from dnd.rules.tiles import FLOOR, VOID, WALL
from dnd.screens.map_view import Block, Scale, block_of, side_by_side
from dnd.words.picture import tile_glyph

#: So that the floor tells it without colour.
_REMEMBERED_FLOOR = "·"
#: Of whatever else is remembered.
_MEMORY = Tint(67, 61, "blue")
#: The cells over which the light falls by a step.
_FALL = 1.9
#: The light at each distance squared, for each of a few grains. The grain roughens the rings.
_LIGHT_AT = [
    [min(LIGHTS - 1, int(max(0, sqrt(apart) + grain) / _FALL)) for apart in range(SIGHT**2 + 1)]
    for grain in (-0.8, -0.4, 0.0, -0.6, -0.2)
]
#: With no fog nothing is darker than this, which all has that is beyond the glow.
_DAYLIGHT = 2
_GLOW = disc(round((_FALL * _DAYLIGHT + 1) ** 2))


def is_painted(level: Level) -> bool:
    """Otherwise it has the terminal's own colours, and looks like its file."""
    return level.palette in PALETTES or level.fog


class Painter:
    """For one level at one scale. It remembers what it has painted, which seldom changes."""

    def __init__(self, level: Level, scale: Scale) -> None:
        self.level, self.scale = level, scale
        self._palette = PALETTES.get(level.palette, PALETTES[USUAL]) if is_painted(level) else None
        lights = [n if level.fog else min(n, _DAYLIGHT) for n in range(REMEMBERED + 1)]
        self._blocks = {tile: [self._block(tile, n) for n in lights] for tile in level.floor.tiles}
        self.unlit_row = lru_cache(256)(self._unlit_row)

    def lit(self, game: Game) -> Iterator[tuple[Cell, Block]]:
        """The cells that differ from their unlit rows."""
        if not self._palette:
            return
        rows, blocks, (here_x, here_y) = game.known_floor().rows, self._blocks, game.hero.cell
        for cell in game.in_sight or [(here_x + dx, here_y + dy) for dx, dy in _GLOW]:
            x, y = cell
            if 0 <= y < len(rows) and 0 <= x < len(rows[y]):
                apart = (x - here_x) ** 2 + (y - here_y) ** 2
                yield cell, blocks[rows[y][x]][_LIGHT_AT[(x * x + 3 * y + x * y) % 5][apart]]

    def _unlit_row(self, row: str) -> Block:
        return side_by_side([self._blocks[tile][REMEMBERED] for tile in row])

    def _block(self, tile: str, light: int) -> Block:
        kind, palette = self.level.floor.tiles[tile], self._palette
        text, style = tile_glyph(tile, kind)
        wash = WASHES.get(kind.background)
        # By how it is drawn, or a marker or a secret door would show.
        is_plain = not (kind.color or wash or kind.is_thing or kind.is_exit)
        if text == VOID and not wash:
            style = PLAIN
        elif palette and is_plain and text in (WALL, FLOOR):
            style = palette.wall(light) if text == WALL else palette.floor(light)
        elif palette and light == REMEMBERED:
            style = palette.floor(light)._replace(color=_MEMORY, bold=False)
        elif wash:
            basic = style.color if isinstance(style.color, str) else ""
            ink, bright, dim = wash
            is_dim = palette and light >= LIGHTS // 2 + 1
            style = style._replace(
                color=ink._replace(basic=basic), background=dim if is_dim else bright
            )
        elif palette:
            style = style._replace(background=palette.floor(light).background)
        if text == FLOOR and light == REMEMBERED:
            text = _REMEMBERED_FLOOR
        return block_of(style(text), self.scale, fills=text == WALL or bool(wash))
