"""The map of a run, and the room that is left around it."""

from collections.abc import Collection
from functools import lru_cache

from cabinet.style import COOL, MUTED, PLAIN, Style
from cabinet.ui.canvas import Canvas, lay_out
from dnd.rules import Game
from dnd.rules.forecast import ability_area, ready_targets
from dnd.rules.terrain import Cell
from dnd.screens.map_view import MapView, inverted
from dnd.words.picture import glyphs, ground, remembered

# The ground is most of a frame, and seldom changes.
_ground = lru_cache(maxsize=256)(lambda row: lay_out(ground(row)))
_remembered = lru_cache(maxsize=256)(lambda row: lay_out(remembered(row)))


class Board:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.view = MapView()
        #: As it was last drawn: where the enemies stand that the ability could hit right now.
        self.targets: list[Cell] = []

    def draw(
        self,
        canvas: Canvas,
        cursor: Cell | None = None,
        flashes: Collection[Cell] = (),
        log_rows: int = 0,
    ) -> tuple[Canvas, Canvas]:
        """Returns the column beside the map and the lines below it, for its caller to fill."""
        game = self._game
        terrain = game.floor.terrain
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
        floor = game.known_floor()
        view.aim(canvas, (floor.terrain.width, floor.terrain.height), cursor or game.hero.cell)
        view.draw_rows(floor.rows, _remembered if game.level.fog else _ground)
        view.draw_glyphs({cell: PLAIN(floor.tile_at(cell)) for cell in game.in_sight or ()})
        self.targets = [enemy.cell for enemy in ready_targets(game) if game.is_visible(enemy)]
        if self.targets or cursor:
            view.restyle(ability_area(game), lambda _: COOL)
        view.draw_glyphs(glyphs(game, view.window))
        view.restyle(self.targets, _underlined)


def _underlined(style: Style) -> Style:
    return style._replace(underline=True)
