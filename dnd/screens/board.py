"""The map of a run: the ground, the light, the range, and all who are on it."""

from collections.abc import Mapping
from functools import cache

from cabinet.style import COOL, Span, Style
from dnd.imagination import Outlook
from dnd.palettes import HERO_GROUND, RANGE, THREAT
from dnd.rules import Game
from dnd.rules.forecast import ability_area, ready_targets
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR
from dnd.screens.layout import Layout
from dnd.screens.map_view import LARGE, MapView
from dnd.screens.painter import Painter, is_painted
from dnd.words.picture import glyphs, tile_glyph

_IN_RANGE = COOL._replace(bold=True, background=RANGE, needs_background=True)


class Board:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.view = MapView()
        #: As it was last drawn, with where the enemies stand that the ability could hit right now.
        self.outlook = Outlook(game)
        self.targets: list[Cell] = []
        self._painter: Painter | None = None

    def draw(
        self,
        layout: Layout,
        cursor: Cell | None = None,
        passing: Mapping[Cell, Span | None] | None = None,
        *,
        shows_range: bool = True,
    ) -> None:
        """`passing` is a frame of an animation, in which None is the bare ground."""
        game, view, painter = self.game, self.view, self._painter
        self.outlook = Outlook(game)
        if not (painter and painter.level is game.level and painter.scale == layout.scale):
            painter = self._painter = Painter(game.level, layout.scale)
        floor = game.known_floor()
        size = (floor.terrain.width, floor.terrain.height)
        view.aim(layout.map, size, cursor or game.hero.cell, layout.scale)
        view.draw_rows(floor.rows, painter.unlit_row)
        view.draw_blocks(painter.lit(game))
        targets = ready_targets(game) if shows_range else []
        self.targets = [enemy.cell for enemy in targets if game.is_visible(enemy)]
        if self.targets or (cursor and any(map(game.is_visible, game.enemies))):
            bare = {t for t, kind in floor.tiles.items() if tile_glyph(t, kind).text == FLOOR}
            area = (cell for cell in ability_area(game) if floor.tile_at(cell) in bare)
            view.restyle(area, lambda _: _IN_RANGE)
        shown = glyphs(self.outlook, view.window)
        for cell in shown.keys() & game.enemy_at.keys() if is_painted(game.level) else ():
            if game.is_visible(game.enemy_at[cell]):
                shown[cell] = _threatening(shown[cell].style)(shown[cell].text)
        if layout.scale == LARGE:  # One letter would be lost in its cell.
            text, style = shown[game.hero.cell]
            shown[game.hero.cell] = style._replace(background=HERO_GROUND)(text)
        for cell in shown.keys() & self.targets:
            shown[cell] = shown[cell].style._replace(underline=True)(shown[cell].text)
        view.draw_glyphs(
            {cell: glyph for cell, glyph in (shown | {**(passing or {})}).items() if glyph}
        )
        layout.draw_lines()


@cache
def _threatening(style: Style) -> Style:
    return style._replace(bold=True, background=THREAT)
