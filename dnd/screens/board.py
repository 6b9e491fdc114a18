"""The map of a run, and the room that is left around it."""

from collections.abc import Callable, Collection
from functools import lru_cache

from cabinet.style import COOL, MUTED, Style
from cabinet.ui.canvas import Canvas, Frame, Line, lay_out
from dnd.rules import Game
from dnd.rules.forecast import ability_area, ready_targets
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, Legend
from dnd.screens.map_view import MapView, inverted
from dnd.words.picture import glyphs, ground, lit, remembered

_WIDEST_PANEL = 56


class Board:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.view = MapView()
        #: As it was last drawn: where the enemies stand that the ability could hit right now.
        self.targets: list[Cell] = []
        self._painter: tuple[Legend, Callable[[str], Line]] | None = None

    def draw(
        self,
        canvas: Canvas,
        cursor: Cell | None = None,
        flashes: Collection[Cell] = (),
        log_rows: int = 0,
        *,
        shows_range: bool = True,
    ) -> tuple[Canvas, Canvas]:
        """Returns the column beside the map and the lines below it, for its caller to fill."""
        upper, lower, divider = _split(self._game, canvas, log_rows)
        self._draw_map(upper.part(1, 0, divider - 1), cursor, shows_range)
        self.view.restyle(flashes, inverted)
        upper.upright_rule(divider)
        if _is_ruled(lower):
            lower.rule(0)
            lower.put(divider, 0, MUTED("┴"))
        return upper.part(divider + 2, 0, upper.width - divider - 3), _inside(lower)

    def log_room(self, size: tuple[int, int]) -> tuple[int, int]:
        """The columns and rows that the log has in a window of that size."""
        room = _inside(_split(self._game, Frame(size[0], size[1] - 1).canvas(), 0)[1])
        return room.width, room.height

    def _draw_map(self, canvas: Canvas, cursor: Cell | None, shows_range: bool) -> None:
        game, view = self._game, self.view
        floor = game.known_floor()
        view.aim(canvas, (floor.terrain.width, floor.terrain.height), cursor or game.hero.cell)
        view.draw_rows(floor.rows, self._row_painter(floor.tiles))
        if game.level.fog:
            view.draw_glyphs(lit(game))
        targets = ready_targets(game) if shows_range else []
        self.targets = [enemy.cell for enemy in targets if game.is_visible(enemy)]
        if self.targets or (cursor and any(map(game.is_visible, game.enemies))):
            area = (cell for cell in ability_area(game) if floor.tile_at(cell) == FLOOR)
            view.restyle(area, lambda _: COOL)
        view.draw_glyphs(glyphs(game, view.window))
        view.restyle(self.targets, _underlined)

    def _row_painter(self, tiles: Legend) -> Callable[[str], Line]:
        """It remembers its rows: the ground is most of a frame, and seldom changes."""
        if self._painter is None or self._painter[0] is not tiles:
            spans = remembered if self._game.level.fog else ground
            self._painter = (tiles, lru_cache(256)(lambda row: lay_out(spans(row, tiles))))
        return self._painter[1]


def beside_the_map(canvas: Canvas, game: Game) -> Canvas:
    upper, _, divider = _split(game, canvas, 0)
    return canvas.part(upper.left - canvas.left + divider, 0, upper.width - divider)


def _split(game: Game, canvas: Canvas, log_rows: int) -> tuple[Canvas, Canvas, int]:
    """The part above the log, the log's, and the column between the map and the panel."""
    terrain = game.floor.terrain
    # In a very large window, the panel and the log stay near the map.
    canvas = canvas.middle(
        max(120, terrain.width + 40),
        canvas.height if log_rows else max(36, terrain.height + 14),
    )
    panel_cells = 22 if canvas.width < 80 else 24 if canvas.width < 100 else 32
    if game.level.is_tactical:  # Intentions need the room that a small map leaves.
        panel_cells = max(panel_cells, min(_WIDEST_PANEL, canvas.width - terrain.width - 5))
    # The map gets the rows that it needs, if that leaves two for the log.
    spare = canvas.height - terrain.height
    usual = min(spare, canvas.height // 4 + 1) if spare >= 2 else canvas.height // 6 + 1
    upper = canvas.part(0, 0, height=canvas.height - (log_rows or usual))
    return upper, canvas.part(0, upper.height), canvas.width - panel_cells - 3


def _is_ruled(lower: Canvas) -> bool:
    return lower.height > 3


def _inside(lower: Canvas) -> Canvas:
    return lower.part(1, int(_is_ruled(lower)), lower.width - 2)


def _underlined(style: Style) -> Style:
    return style._replace(underline=True)
