"""Lays out the gym: the status page, the menu with its previews, the log and the prompt."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bodari.commands import parse_line
from bodari.rules import Season
from bodari.run import Run
from bodari.screens.prompt import Prompt
from bodari.screens.status_view import ROWS, draw_field, draw_graphs, draw_status
from bodari.words import season as words
from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import KEY, Text, clipped, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import draw_item
from cabinet.ui.screen import ROOMY

MENU = {str(number): verb for number, verb in enumerate(words.LABELS, start=1)}
_GRAPH_CELLS = 20


def draw_gym(
    canvas: Canvas,
    run: Run,
    selected: int,
    told: Sequence[Text],
    prompt: Prompt,
    pick: Callable[[int], object],
) -> None:
    area, season, career = canvas.middle(*ROOMY), run.season, run.career
    wide = area.width >= 80
    split = area.width - (30 if wide else 20)
    draw_status(area.part(0, 0, split, ROWS), season, career.name if career else "Bodari")
    draw_field(area.part(split, 0, height=ROWS), season, career, narrow=not wide)
    lower = area.part(1, ROWS, area.width - 2)
    menu = lower.part(0, 0, lower.width - _GRAPH_CELLS * wide)
    for y, (key, verb) in enumerate(MENU.items()):
        label: Text = [f"{tr(words.LABELS[verb]):12}", *words.effect(season, verb)]
        draw_item(menu, y, key, label, selected=y == selected)
        menu.part(0, y, height=1).on_click(partial(pick, y))
    if wide:
        draw_graphs(lower.part(menu.width + 1, 0, height=len(MENU)), season)
    _draw_log(
        lower.part(0, len(MENU), height=lower.height - len(MENU) - 1), season, told, prompt.text
    )
    x = lower.put(0, lower.height - 1, KEY(tr("command: ")))
    prompt.draw(lower.part(x, lower.height - 1))


def _draw_log(canvas: Canvas, season: Season, told: Sequence[Text], typed: str) -> None:
    """What has happened, and last what the typed line would do."""
    lines = wrap_all(told[-canvas.height :], canvas.width)
    if canvas.height == 1:  # The start of a message says more than its end.
        lines = lines[:1]
    with suppress(Refused):
        if ahead := words.typed_preview(season, parse_line(typed), canvas.width - 2):
            lines.append(clipped([KEY("→ "), *ahead], canvas.width))
    shown = lines[-max(1, canvas.height - 1) :]
    for y, line in enumerate(shown, start=canvas.height - len(shown)):
        canvas.put(0, y, line)
