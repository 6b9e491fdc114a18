"""The gym's menu: a page of orders, with their turn and lean, and a page of single actions."""

from collections.abc import Callable
from functools import partial

from bodari.commands import Request
from bodari.rules.orders import Diet, Lean
from bodari.run import Run
from bodari.words import effects, orders
from bodari.words import season as words
from cabinet.language import tr
from cabinet.style import BOLD, KEY, MUTED, PLAIN, SELECTED, Span, Text, unstyled
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import draw_item

BY_HAND = {str(number): verb for number, verb in enumerate(words.LABELS, start=1)}
ORDERS = {str(number): diet for number, diet in enumerate(Diet, start=7)}
MONEY = {"+": Request.WORK, "-": Request.BUY}
#: The line that each key stands for.
LINES = {key: verb.value for key, verb in (BY_HAND | ORDERS | MONEY).items()}
ROWS = 6
_ORDER_KEYS = {diet: key for key, diet in ORDERS.items()}


class GymMenu:
    def __init__(self, run: Run, pick: Callable[[str], object]) -> None:
        self._run, self._pick = run, pick
        self.selected = "1"
        #: What stands again when the selection has only passed over the other orders.
        self._carrying_on = run.standing.diet
        if run.career:
            self.show_orders()

    @property
    def is_by_hand(self) -> bool:
        return self.selected in BY_HAND

    @property
    def is_on_work(self) -> bool:
        return MONEY.get(self.selected) is Request.WORK

    def _keys(self, *, by_hand: bool) -> list[str]:
        return [*BY_HAND] if by_hand else [*ORDERS, *(MONEY if self._run.career else ())]

    def has(self, key: str) -> bool:
        return key in BY_HAND or key in self._keys(by_hand=False)

    def select(self, key: str) -> None:
        self.selected = key
        if not self.is_by_hand:
            diet = ORDERS.get(key, self._carrying_on)
            self._run.standing = self._run.standing._replace(diet=diet)

    def show_orders(self) -> None:
        """With the one selected that carries on."""
        self._carrying_on = self._run.standing.diet
        self.selected = _ORDER_KEYS[self._carrying_on]

    def turn_page(self) -> None:
        if self.is_by_hand:
            self.show_orders()
        else:
            self.selected = "1"

    def move(self, step: int) -> None:
        keys = self._keys(by_hand=self.is_by_hand)
        self.select(keys[(keys.index(self.selected) + step) % len(keys)])

    def set_until(self, turn: int) -> None:
        season, standing = self._run.season, self._run.standing
        until = max(season.turn + 1, min(turn, season.tuning.slices))
        self._run.standing = standing.with_order(standing.current._replace(until=until))
        self.show_orders()

    def shift_until(self, step: int) -> None:
        self.set_until(self._run.standing.current.until + step)

    def next_lean(self) -> None:
        standing, leans = self._run.standing, [*Lean]
        self._run.standing = standing._replace(
            lean=leans[(leans.index(standing.lean) + 1) % len(leans)]
        )

    def describe(self, key: str, *, brief: bool) -> list[Span]:
        """Its name, and what it would do."""
        run, career = self._run, self._run.career
        if key in BY_HAND:
            verb = BY_HAND[key]
            return [PLAIN(f"{tr(words.LABELS[verb]):12}"), *words.effect(run.season, verb)]
        if key in ORDERS:
            order = run.standing.order(ORDERS[key])
            dated = order.until != run.standing.current.until
            outcome = orders.outcome(run.forecast(order), career, brief=brief, dated=dated)
            return [PLAIN(f"{tr(orders.DIETS[order.diet]):9}"), *outcome]
        assert career
        if MONEY[key] is Request.BUY:
            return [PLAIN(f"{tr('Buy'):9}"), effects.shop_window(career)]
        return [PLAIN(f"{tr('Work'):9}"), effects.job_offer(career, brief=brief)]

    def in_full(self) -> list[str]:
        """The page of orders, for plain mode."""
        run = self._run
        lines = [
            f"{key}  {orders.in_full(run.forecast(run.standing.order(diet)), run.career)}"
            for key, diet in ORDERS.items()
        ]
        for key in MONEY if run.career else ():
            name, *terms = self.describe(key, brief=False)
            lines.append(f"{key}  {name.text.strip()}: {unstyled(terms)}")
        return lines

    def draw_tabs(self, canvas: Canvas) -> None:
        x = canvas.put(0, 0, KEY(" 0"))
        for by_hand, name in ((False, tr("Orders")), (True, tr("By hand"))):
            is_shown = by_hand is self.is_by_hand
            start, x = x, canvas.put(x, 0, [" ", (SELECTED if is_shown else PLAIN)(f" {name} ")])
            canvas.part(start, 0, x - start, 1).on_click(None if is_shown else self.turn_page)
        canvas.put(x, 0, " ")

    def draw(self, canvas: Canvas) -> None:
        if not self.is_by_hand:
            self._draw_controls(canvas.part(0, 0, height=1))
        for y, key in enumerate(self._keys(by_hand=self.is_by_hand), start=not self.is_by_hand):
            label: Text = self.describe(key, brief=canvas.width < 76)
            draw_item(canvas, y, key, label, selected=key == self.selected)
            row = canvas.part(0, y, height=1)
            row.on_click(partial(self._pick, key), partial(self.select, key))

    def _draw_controls(self, canvas: Canvas) -> None:
        run = self._run
        order = run.standing.current
        until = orders.until(order.until, run.season, run.career)
        parts: list[tuple[Text, Callable[[], object] | None]] = [
            (KEY("  ←  "), partial(self.shift_until, -1)),
            (BOLD(until.ljust(22)), None),
            (KEY(" →  "), partial(self.shift_until, 1)),
            (MUTED("  "), None),
            ([KEY("tab "), BOLD(tr(orders.LEANS[order.lean]))], self.next_lean),
        ]
        x = 0
        for text, click in parts:
            start, x = x, canvas.put(x, 0, text)
            canvas.part(start, 0, x - start).on_click(click)
