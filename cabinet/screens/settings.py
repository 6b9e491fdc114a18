"""The settings screen."""

from collections.abc import Sequence
from functools import partial

from cabinet.settings import SETTINGS
from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, MUTED, WARN, Span
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import health_bar
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, Menu, numbered


class SettingsMenu(Menu):
    def __init__(self, further: Sequence[Item] = ()) -> None:
        """`further` opens the settings that belong to one game."""
        super().__init__("Settings", self._items)
        self._further = further

    def _items(self) -> list[Item]:
        own = [
            Item(
                numbered(n),
                [f"{setting.label:18}", BOLD(setting.options[self.app.settings[name]])],
                partial(self._turn, name, 1),
                [setting.about],
            )
            for n, (name, setting) in enumerate(SETTINGS.items())
        ]
        return [*own, *self._further]

    def _turn(self, name: str, step: int) -> None:
        values = list(SETTINGS[name].options)
        at = values.index(self.app.settings[name])
        self.app.settings.change(name, values[(at + step) % len(values)])

    def bindings(self) -> Sequence[Binding]:
        up, down, *others = super().bindings()
        changes = (
            Binding("next", ("right",), "the next value", ("←→", "change")),
            Binding("previous", ("left",), "the value before"),
        )
        return (up, down, *changes, *others)

    def on_action(self, action: str) -> None:
        if action not in ("next", "previous"):
            super().on_action(action)
        elif self.selected < len(SETTINGS):
            self._turn(list(SETTINGS)[self.selected], 1 if action == "next" else -1)
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        rows = len(self.items)
        inside = canvas.middle(60, rows + 11).box(self.title)
        self.draw_items(inside.part(0, 1, height=rows))
        inside.put_wrapped(rows + 2, self.items[self.selected].detail)
        inside.rule(rows + 5)
        room: list[str | Span] = [
            "#",
            MUTED("."),
            GREAT("@"),
            MUTED(".."),
            BAD("s"),
            MUTED("."),
            "#",
        ]
        words = [GOOD("  good"), WARN("  warning"), BAD("  danger"), COOL("  magic")]
        inside.put(0, rows + 6, [*room, *words])
        bars = [span for life in (9, 4, 2) for span in (*health_bar(life, 10, 10), MUTED("  "))]
        inside.put(0, rows + 7, bars)
