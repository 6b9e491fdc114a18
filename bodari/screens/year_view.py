"""The season on one line: what was done with each slice, and what the order will do."""

from collections.abc import Callable
from functools import partial

from bodari.career.calendar import date
from bodari.rules import Action, Season
from bodari.rules.orders import Diet, Order
from bodari.words.orders import month
from cabinet.style import COOL, DIRE, GOLD, GOOD, MAGIC, MUTED, PLAIN, WARN
from cabinet.ui.canvas import Canvas

ROWS = 2
_DONE = {
    Action.UPPER: GOOD("▀"),
    Action.LOWER: GOOD("▄"),
    Action.EAT: WARN("o"),
    Action.REST: MUTED("·"),
    Action.INJECT: DIRE("!"),
}
_AHEAD = {Diet.BULK: WARN("="), Diet.CUT: COOL("-"), Diet.HOLD: PLAIN("~")}


def draw_year(
    canvas: Canvas, season: Season, order: Order, choose: Callable[[int], object], *, dated: bool
) -> None:
    slices, cells = season.tuning.slices, canvas.width - canvas.width % 12
    canvas = canvas.middle(cells + 1, ROWS)
    for twelfth in range(12):
        turn = twelfth * slices // 12
        label = month(date(turn)[1]) if dated else str(turn)
        is_now = season.turn * 12 // slices == twelfth
        canvas.put(twelfth * cells // 12, 0, (PLAIN if is_now else MUTED)(label[: cells // 12 - 1]))
    after = Diet.HOLD if order.diet is Diet.CUT else Diet.CUT
    for x in range(cells):
        turn = x * slices // cells
        if turn < season.turn:
            canvas.put(x, 1, _DONE[season.diary[turn][0]])
        else:
            mark = _AHEAD[order.diet if turn < order.until else after]
            canvas.put(x, 1, MAGIC(mark.text) if turn < season.spell.until else mark)
        canvas.part(x, 0, 1).on_click(partial(choose, turn))
    canvas.put(-(-order.until * cells // slices), 1, GOLD("│"))
    canvas.part(cells, 0, 1).on_click(partial(choose, slices))
