"""The map of a run, and the room that is left around it."""

from collections.abc import Collection
from functools import lru_cache

from cabinet.style import COOL, MUTED, Style
from cabinet.ui.canvas import Canvas, lay_out
from dnd.rules import Game
from dnd.rules.ability import ability_refusal, ability_targets
from dnd.rules.terrain import Cell, disc, moved
from dnd.screens.map_view import MapView, inverted
from dnd.wayfinding import known_rows
from dnd.words.picture import glyphs, ground, in_view, remembered

# The ground is most of a frame, and seldom changes.
_ground = lru_cache(maxsize=256)(lambda row: lay_out(ground(row)))
_remembered = lru_cache(maxsize=256)(lambda row: lay_out(remembered(row)))


def ready_targets(game: Game) -> list[Cell]:
    """Where the enemies in sight stand that the ability could hit right now."""
    if game.over or ability_refusal(game):
        return []
    return [enemy.cell for enemy in ability_targets(game) if game.is_visible(enemy)]


class Board:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.view = MapView()

    def draw(
        self,
        canvas: Canvas,
        cursor: Cell | None = None,
        flashes: Collection[Cell] = (),
        log_rows: int = 0,
    ) -> tuple[Canvas, Canvas]:
        """Returns the column beside the map and the lines below it, for its caller to fill."""
        game = self._game
        terrain = game.level.terrain
        # In a very large window, the panel and the log stay near the map.
        canvas = canvas.middle(
            max(120, terrain.width + 40),
            canvas.height if log_rows else max(36, terrain.height + 14),
        )
        panel_cells = 22 if canvas.width < 80 else 24 if canvas.width < 100 else 32
        # The map gets the rows that it needs, if that leaves two for the log.
        spare = canvas.height - terrain.height
        usual = min(spare, canvas.height // 4 + 1) if spare >= 2 else canvas.height // 6 + 1
        log_rows = log_rows or usual
        upper = canvas.part(0, 0, height=canvas.height - log_rows)
        divider = canvas.width - panel_cells - 3

        self._draw_map(upper.part(1, 0, divider - 1), cursor)
        self.view.restyle(flashes, inverted)
        upper.upright_rule(divider)

        lower = canvas.part(0, upper.height)
        if ruled := log_rows > 3:
            lower.rule(0)
            lower.put(divider, 0, MUTED("┴"))
        return upper.part(divider + 2, 0, panel_cells), lower.part(1, int(ruled), canvas.width - 2)

    def _draw_map(self, canvas: Canvas, cursor: Cell | None) -> None:
        game, view = self._game, self.view
        terrain, hero = game.level.terrain, game.hero
        view.aim(canvas, (terrain.width, terrain.height), cursor or hero.cell)
        view.draw_rows(known_rows(game), _remembered if game.level.fog else _ground)
        if game.level.fog:
            view.draw_glyphs(in_view(game))
        targets = ready_targets(game)
        if targets or cursor:
            in_range = (moved(hero.cell, offset) for offset in disc(hero.range_squared))
            view.restyle(
                (c for c in in_range if terrain.is_open(c) and game.sees(c)), lambda _: COOL
            )
        view.draw_glyphs(glyphs(game, view.window))
        view.restyle(targets, _underlined)


def _underlined(style: Style) -> Style:
    return style._replace(underline=True)
