"""Draws a body as large as there is room for, and the gym's mirror."""

from collections.abc import Sequence

from bodari import figure, portrait
from bodari.career.coach import expected_to_beat
from bodari.career.state import Career
from bodari.preview import Forecast
from bodari.rules import Body
from bodari.words.orders import physique
from cabinet.language import tr
from cabinet.style import BOLD, GREAT, MUTED, PLAIN, WARN, Style
from cabinet.ui.canvas import Canvas

#: In cells and rows.
SMALL, LARGE = (figure.WIDTH, figure.HEIGHT), (portrait.WIDTH, portrait.HEIGHT)
CAPTION_ROWS = 2


def size_within(cells: int, rows: int) -> tuple[int, int]:
    return LARGE if cells >= LARGE[0] and rows >= LARGE[1] else SMALL


def drawing(body: Body, size: tuple[int, int]) -> Sequence[str]:
    return portrait.portrait(body) if size == LARGE else figure.figure(body)


def draw_body(
    canvas: Canvas, body: Body, size: tuple[int, int], style: Style, lit: Sequence[float] = ()
) -> None:
    """Only the parts that are `lit` have the style, if any are: upper, waist and lower."""
    lines = drawing(body, size)
    for y, line in enumerate(lines):
        part = (0, 0, 0, 1, 2, 2, 2)[y * 7 // len(lines)]
        canvas.put_centered(y, (style if not any(lit) or lit[part] else MUTED)(line))


def draw_mirror(canvas: Canvas, career: Career, ahead: Forecast) -> None:
    """The body now, as the standing order brings it to the contest, and the one to beat there."""
    shown = [
        (tr("You today"), career.season.body, WARN),
        (tr("You on the day"), ahead.whole.season.body, GREAT),
    ]
    if rival := expected_to_beat(career, career.stage):
        shown.append((tr("To beat: {name}", name=rival.name), rival.body, PLAIN))
    cells = canvas.width // 3
    size = size_within(cells, canvas.height - CAPTION_ROWS)
    for n, (name, body, style) in enumerate(shown):
        spot = canvas.part(n * cells, 0, cells)
        draw_body(spot, body, size, style)
        spot.put_centered(size[1], BOLD(name))
        spot.put_centered(size[1] + 1, MUTED(physique(body, brief=True).strip()))
