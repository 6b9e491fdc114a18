"""The season on one line: what was done with each slice, and what the order will do."""

from collections.abc import Callable
from functools import partial

from bodari.career.calendar import date
from bodari.preview import Forecast
from bodari.rules import Action, Season
from bodari.words.orders import month
from cabinet.style import DIRE, GOLD, GOOD, KEY, MAGIC, MUTED, PLAIN, WARN
from cabinet.ui.canvas import Canvas

ROWS = 2
_MARKS = {
    Action.UPPER: GOOD("▀"),
    Action.LOWER: GOOD("▄"),
    Action.EAT: WARN("o"),
    Action.REST: MUTED("·"),
    Action.INJECT: DIRE("!"),
}


def draw_year(
    canvas: Canvas, season: Season, ahead: Forecast, choose: Callable[[int], object], *, dated: bool
) -> None:
    slices, cells = season.tuning.slices, canvas.width - canvas.width % 12
    canvas = canvas.middle(cells + 1, ROWS)
    for twelfth in range(12):
        turn = twelfth * slices // 12
        label = month(date(turn)[1], cells // 12 - 1) if dated else str(turn)
        is_now = season.turn * 12 // slices == twelfth
        canvas.put(twelfth * cells // 12, 0, (PLAIN if is_now else MUTED)(label))
    diary = ahead.whole.season.diary
    for x in range(cells):
        turn = x * slices // cells
        mark = _MARKS[diary[turn][0]] if turn < len(diary) else MUTED(" ")  # A death cuts it short.
        if turn >= season.turn:
            mark = (MAGIC if turn < season.spell.until else MUTED)(mark.text)
        canvas.put(x, 1, mark)
        canvas.part(x, 0, 1).on_click(partial(choose, turn))
    canvas.put(-(-season.turn * cells // slices), 1, KEY(">"))
    canvas.put(-(-ahead.order.until * cells // slices), 1, GOLD("│"))
    canvas.part(cells, 0, 1).on_click(partial(choose, slices))
