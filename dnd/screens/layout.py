"""Where the map, the panel, the log and any box go, in a window of any size."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.settings import Settings
from cabinet.style import MUTED
from cabinet.ui.canvas import Canvas
from dnd.rules import Level
from dnd.screens.map_view import LARGE, NARROW, SQUARE, Scale
from dnd.screens.painter import is_painted

_SCALES = {"narrow": (), "square": (SQUARE,), "large": (LARGE, SQUARE)}
# Widths in columns.
_LEAST_PANEL, _WIDE_PANEL, _WIDEST_PANEL, _LEAST_BOX = 22, 40, 56, 44
#: In a window narrower than this, a level with no palette keeps the shape that its file has.
WIDE_WINDOW = 100
#: From this width, square cells would leave most of the window empty.
_HUGE_WINDOW = 160
#: From this height, the log can go under the panel.
_TALL_WINDOW = 29
#: Below this, the enemies' intentions need the log's rows.
_LOW_WINDOW = 20


class Layout(NamedTuple):
    scale: Scale
    map: Canvas
    panel: Canvas
    log: Canvas
    #: All that is to the right of the map, and the line that it starts with.
    side: Canvas
    divider: Canvas
    #: The line above the log, if there is room for one.
    rule: Canvas

    def draw_lines(self) -> None:
        divider, rule = self.divider, self.rule
        divider.upright_rule(0)
        rule.rule(0)
        is_crossed = rule.left < divider.left < rule.left + rule.width - 1
        joint = "┴" if is_crossed else "├" if rule.left == divider.left else "┤"
        rule.put(divider.left - rule.left, 0, MUTED(joint))


def arrange(canvas: Canvas, level: Level, settings: Settings, log_rows: int = 0) -> Layout:
    """`log_rows` asks for that many under the map, unless the log is beside it."""
    return _at_scale(canvas, level, _scale_for(canvas, level, settings), log_rows)


def around_box(
    canvas: Canvas, level: Level, settings: Settings, rows_needed: Callable[[int], int]
) -> tuple[Layout, Canvas]:
    """And the box's place, off the map. If the two do not fit, the map scrolls in what is left."""
    usual = arrange(canvas, level, settings)
    if usual.rule.left == usual.divider.left:
        under_panel = usual.side.part(0, usual.rule.top - usual.side.top)
        is_enough = rows_needed(under_panel.width) <= under_panel.height
        return usual, under_panel if is_enough else usual.side
    width = min(canvas.width, 120)
    rows, spare = rows_needed(width), canvas.height - level.terrain.height * usual.scale.rows
    for layout in (usual, _at_scale(canvas, level, NARROW, 0)) if rows > spare else ():
        side = layout.side
        if side.width >= _LEAST_BOX and rows_needed(side.width) <= side.height:
            return layout._replace(log=layout.log.part(0, 0, side.left - layout.log.left - 1)), side
    rows = min(max(rows, min(rows + 2, spare)), canvas.height - min(5, level.terrain.height))
    layout = _at_scale(canvas, level, usual.scale, rows)
    strip = canvas.middle(width, canvas.height).part(
        0, layout.map.top + layout.map.height - canvas.top, height=rows
    )
    nowhere = strip.part(0, 0, 0, 0)
    return layout._replace(log=nowhere, rule=nowhere), strip


def _scale_for(canvas: Canvas, level: Level, settings: Settings) -> Scale:
    terrain = level.terrain
    for scale in _SCALES[settings["cells"]]:
        has_room = terrain.width * scale.columns + _LEAST_PANEL + 2 <= canvas.width
        if scale == LARGE:
            has_room &= is_painted(level) and canvas.width >= _HUGE_WINDOW
            has_room &= terrain.height * scale.rows + 3 <= canvas.height
        if has_room and (is_painted(level) or canvas.width >= WIDE_WINDOW):
            return scale
    return NARROW


def _at_scale(canvas: Canvas, level: Level, scale: Scale, log_rows: int) -> Layout:
    wide, tall = level.terrain.width * scale.columns, level.terrain.height * scale.rows
    spare = canvas.width - wide - 5
    if canvas.height >= _TALL_WINDOW and (spare >= _WIDE_PANEL + 6 or canvas.width >= _HUGE_WINDOW):
        return _with_log_beside(canvas, scale, wide, tall)
    # In a very large window, the panel and the log stay near the map.
    canvas = canvas.middle(max(120, wide + 40), max(36, tall + max(14, log_rows)))
    panel = _LEAST_PANEL if canvas.width < 80 else 24 if canvas.width < WIDE_WINDOW else 32
    if level.is_tactical:  # Intentions need the room that a small map leaves.
        panel = max(panel, min(_WIDEST_PANEL, canvas.width - wide - 5))
    divider = canvas.width - panel - 3
    margin = int(scale == NARROW or divider > wide)
    if scale != NARROW:
        divider = max(divider, wide)
    # The map gets the rows that it needs, if that leaves two for the log.
    spare = canvas.height - tall
    usual = min(spare, canvas.height // 4 + 1) if spare >= 2 else canvas.height // 6 + 1
    if level.is_tactical and canvas.height < _LOW_WINDOW:
        usual = min(usual, 3)
    upper = canvas.part(0, 0, height=canvas.height - (log_rows or usual))
    # A narrow panel makes up for it in height.
    is_full_height = scale != NARROW and panel < _WIDE_PANEL and divider >= 50 and not log_rows
    column = (canvas if is_full_height else upper).part(divider, 0)
    lower = canvas.part(0, upper.height, divider + 1 if is_full_height else None)
    is_ruled = lower.height > 3
    return Layout(
        scale,
        upper.part(margin, 0, divider - margin),
        column.part(2, 0, max(_LEAST_PANEL, column.width - 3)),
        lower.part(1, int(is_ruled), lower.width - 2),
        canvas.part(divider, 0),
        column,
        lower.part(0, 0, height=int(is_ruled)),
    )


def _with_log_beside(canvas: Canvas, scale: Scale, wide: int, tall: int) -> Layout:
    panel = max(_WIDE_PANEL + 4, min(_WIDEST_PANEL + 8, canvas.width - wide - 7))
    canvas = canvas.middle(max(wide, 56) + 8 + panel + 3, max(36, tall + 2))
    side = canvas.part(canvas.width - panel - 3, 0)
    rows = side.height // 2 + 1
    return Layout(
        scale,
        canvas.part(1, 0, canvas.width - side.width - 2),
        side.part(2, 0, panel, rows),
        side.part(2, rows + 1, panel),
        side,
        side,
        side.part(0, rows, height=1),
    )
