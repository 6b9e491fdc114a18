"""Lays out the gym: the status page, the year, the menu, the log and the prompt."""

from contextlib import suppress

from bodari.career.state import Career
from bodari.commands import parse_line
from bodari.rules import Season
from bodari.run import Run, season_of
from bodari.screens import gym_menu, year_view
from bodari.screens.body_view import CAPTION_ROWS, draw_mirror, size_within
from bodari.screens.log import Log
from bodari.screens.prompt import Prompt
from bodari.screens.status_view import ROWS, draw_field, draw_graphs, draw_status
from bodari.words import career as career_words
from bodari.words import orders
from bodari.words.effects import money
from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import BOLD, KEY, Text, clipped, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.screen import ROOMY

_GRAPH_CELLS, _GRAPH_ROWS = 20, 8
#: A career spreads further, with the road to the title at its side.
_SPREAD, _ROAD_CELLS, _LEAST_CELLS = (156, 46), 56, 80
_LEAST_ROAD_CELLS = 38
#: With three for the log.
_ROWS_WITHOUT_MIRROR = 25


def gym_area(canvas: Canvas, run: Run) -> tuple[Canvas, Canvas]:
    """Its main part, and the side, which is mostly of no width."""
    has_side = run.career and canvas.width >= _LEAST_CELLS + _LEAST_ROAD_CELLS
    area = canvas.middle((_SPREAD if has_side else ROOMY)[0], (_SPREAD if run.career else ROOMY)[1])
    side = min(_ROAD_CELLS, area.width - _LEAST_CELLS) if has_side else 0
    return area.part(0, 0, area.width - side), area.part(area.width - side, 0)


def mirror_rows(area: Canvas, most: int = 99) -> int:
    """In the gym's main part. It takes none if even the small figures do not fit."""
    most = min(most, area.height - _ROWS_WITHOUT_MIRROR)
    rows = size_within((area.width - 2) // 3, most - CAPTION_ROWS)[1] + CAPTION_ROWS
    return rows if rows <= most else 0


def draw_gym(
    canvas: Canvas,
    run: Run,
    frame: Season | Career | None,
    menu: gym_menu.GymMenu,
    log: Log,
    prompt: Prompt,
) -> None:
    """`frame` is the game as it was, while an order's slices are shown passing."""
    area, side = gym_area(canvas, run)
    game = frame or run.game
    season, career = season_of(game), game if isinstance(game, Career) else None
    is_wide, is_tall = area.width >= 80, area.height >= 22
    _draw_top(area.part(0, 0, height=ROWS), run, game, menu)
    lower, y = area.part(1, ROWS, area.width - 2), 0
    if career and is_wide and is_tall:
        lower.put_centered(0, career_words.title_outlook(run.outlook, run.review.reach))
        y += 1
    if is_tall and (career or not menu.is_by_hand):
        year = lower.part(0, y, height=year_view.ROWS)
        year_view.draw_year(year, season, run.forecast(), menu.set_until, dated=bool(career))
        y += year_view.ROWS
    ahead = _preview(run, prompt.text, menu, lower.width)
    if career and (is_tall or not ahead):
        lower.put_centered(y, career_words.form(career, brief=not is_wide))
        y += 1 + (area.height >= 28)
    has_graphs = is_wide and menu.is_by_hand and not side.width
    choices = lower.part(0, y, lower.width - _GRAPH_CELLS * has_graphs, gym_menu.ROWS)
    if frame:
        choices.put_centered(2, BOLD(orders.passing(season)))
    elif not season.over:
        menu.draw(choices)
    if has_graphs:
        draw_graphs(lower.part(choices.width + 1, y, height=gym_menu.ROWS), season)
    y += gym_menu.ROWS
    if career and (rows := mirror_rows(area)):
        draw_mirror(lower.part(0, y + 1, height=rows), career, run.forecast())
        y += rows + 1
    bottom = lower.part(0, y)
    # With one row for both, the log has it until something is typed.
    has_prompt = bottom.height > 1 or bool(prompt.text)
    if has_prompt:
        x = bottom.put(0, bottom.height - 1, KEY(tr("command: ")))
        prompt.draw(bottom.part(x, bottom.height - 1))
    lasting = career_words.warnings(career, run.outlook) if career and not frame else []
    news = bottom.part(0, 0, height=bottom.height - has_prompt)
    log.draw(news, lower, [*lasting, *ahead], with_news=not frame)
    if career and side.width:
        _draw_road(side, career, [] if frame else career_words.plan(career, run.review.plan))


def draw_bearings(canvas: Canvas, run: Run, career: Career) -> None:
    """In place of the status page, when a choice leaves it no room."""
    season = career.season
    canvas.put_centered(0, orders.in_brief(run.forecast(), career))
    canvas.put_centered(
        1, f"{career_words.weights(season.judges)}. {career_words.to_beat(career, run.outlook)}"
    )


def _draw_top(canvas: Canvas, run: Run, game: Season | Career, menu: gym_menu.GymMenu) -> None:
    season, career = season_of(game), game if isinstance(game, Career) else None
    is_wide = canvas.width >= 80
    split = canvas.width - (30 if is_wide else 20)
    status, field = canvas.part(0, 0, split), canvas.part(split, 0)
    title = f"{career.name}, {orders.day(season.turn)}" if career else "Bodari"
    draw_status(status, season, title)
    draw_field(field, run, game, narrow=not is_wide)
    menu.draw_tabs(status.part(1, ROWS - 1))
    if career:
        status.part(0, ROWS - 1, split - 1).put_right(0, BOLD(f" {money(career.money)} "))


def _draw_road(canvas: Canvas, career: Career, plan: list[Text]) -> None:
    inside = canvas.box(tr("The road to the title"))
    lines = [
        *career_words.circuit(career, inside.width),
        *plan,
        *career_words.section(tr("Yours"), career_words.traits(career)),
        *career_words.section(tr("For sale"), career_words.goods(career)),
        *career_words.section(tr("Work"), career_words.jobs(career)),
    ]
    y = inside.put_wrapped(0, wrap_all(lines, inside.width)[: inside.height])
    if y + _GRAPH_ROWS < inside.height:
        draw_graphs(inside.part(0, inside.height - _GRAPH_ROWS), career.season)


def _preview(run: Run, typed: str, menu: gym_menu.GymMenu, cells: int) -> list[Text]:
    """Of what is typed, or else of the job, if that is selected."""
    with suppress(Refused):
        if run.career and menu.is_on_work and not typed:
            return [[KEY("→ "), *orders.after_work(run.career, run.standing.current)]]
        commands = parse_line(typed.rstrip("? "), run.standing)
        if ahead := orders.typed_preview(run.season, run.career, commands, cells - 2):
            return [clipped([KEY("→ "), *ahead], cells)]
    return []
