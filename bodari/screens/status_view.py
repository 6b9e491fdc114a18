"""The status page, the field and the graphs."""

from bodari.career.coach import expected_field
from bodari.career.state import Career
from bodari.figure import WIDTH, figure
from bodari.rules import Action, Season
from bodari.rules.body import must_rest
from bodari.rules.contest import fails_doping_test, placing
from bodari.run import Run
from bodari.words import career as career_words
from bodari.words import season as words
from cabinet.language import number, tr, translatable
from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, MUTED, PLAIN, WARN
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import SLIM, bar, chart, sampled

ROWS = 9
_DOING = {
    Action.UPPER: translatable("curls"),
    Action.LOWER: translatable("squats"),
    Action.EAT: translatable("eats"),
    Action.REST: translatable("rests"),
    Action.INJECT: translatable("injects"),
}


def draw_status(canvas: Canvas, season: Season, title: str) -> None:
    body, tuning = season.body, season.tuning
    inside = canvas.box(title, words.turn(season))
    for y, line in enumerate(figure(body)):
        inside.put(0, y, WARN(line))
    page, most = inside.part(WIDTH + 1, 0), tuning.workouts_between_rests
    too_lean, hungry = body.fat < tuning.withering_fat, body.calories < tuning.hungry_kcal
    dosed = words.doses(body.doses, tuning.doping_limit) if body.doses >= 0.005 else "0"
    doping = f"{dosed}/{number(tuning.doping_limit, 'g')}"
    biggest = max(15, body.upper, body.lower)
    gauges = (
        (tr("Upper body"), body.upper, biggest, number(body.upper, ".1f"), GOOD),
        (tr("Lower body"), body.lower, biggest, number(body.lower, ".1f"), GOOD),
        (tr("Leanness"), body.leanness, 10, number(body.leanness, ".1f"), GOOD),
        (tr("Body fat"), body.fat, 35, words.percent(body.fat / 100), BAD if too_lean else WARN),
        (
            tr("Calories"),
            body.calories,
            tuning.most_kcal,
            number(body.calories),
            WARN if hungry else COOL,
        ),
        (
            tr("Overtraining"),
            body.overtraining,
            most,
            f"{body.overtraining}/{most}",
            BAD if must_rest(body, tuning) else COOL,
        ),
    )
    for y, (label, value, full, shown, style) in enumerate(gauges):
        page.put(0, y, [label.ljust(13), *bar(value, full, page.width - 20, style, SLIM)])
        page.put_right(y, shown)
    risk = words.percent(season.heart_risk)
    dosed, risked = tr("Steroids {doses}", doses=doping), tr("Heart risk {percent}", percent=risk)
    if len(dosed + risked) >= page.width:
        dosed, risked = tr("Doses {doses}", doses=doping), tr("risk {percent}", percent=risk)
    if len(dosed + risked) >= page.width:
        risked = risk
    page.put(0, 6, (BAD if fails_doping_test(body, tuning) else PLAIN)(dosed))
    page.put_right(6, (BAD if season.heart_risk >= 0.0005 else PLAIN)(risked))


def draw_field(canvas: Canvas, run: Run, game: Season | Career, *, narrow: bool) -> None:
    """In a `narrow` window a classic season has its graphs here."""
    if isinstance(game, Career):
        _draw_forecast(canvas, run, game, narrow=narrow)
        return
    inside = canvas.box(tr("The field today"))
    _draw_scores(inside, words.standings(game), {})
    if narrow:
        draw_graphs(inside.part(0, 5, height=2), game)
    else:
        inside.put(0, 6, BOLD(tr("{slices} left", slices=words.slices(game.slices_left))))


def _draw_forecast(canvas: Canvas, run: Run, career: Career, *, narrow: bool) -> None:
    """The contest that the rivals' training and the standing order lead to."""
    inside, season, ahead = canvas.box(tr("On the day")), career.season, run.outlook
    scores = [
        (each.name, each.score(season.judges)) for each in expected_field(career, career.stage)
    ]
    own = run.forecast().whole.season.score
    scores.insert(placing(own, (score for _, score in scores)) - 1, ("", own))
    is_busy = season.turn and not narrow
    doing = {each.name: tr(_DOING[each.doing]) for each in career.trainees if is_busy}
    _draw_scores(inside, scores, doing)
    judges = career_words.weights(season.judges)
    inside.put(
        0, 5, MUTED(" ".join(f"x{number(n, '.1f')}" for n in season.judges) if narrow else judges)
    )
    inside.put(0, 6, BOLD(career_words.to_beat(career, ahead)))
    title = career_words.title_in_brief(ahead, run.review.reach)
    canvas.part(1, canvas.height - 1).put(0, 0, title)


def _draw_scores(canvas: Canvas, scores: list[tuple[str, float]], doing: dict[str, str]) -> None:
    for y, (name, score) in enumerate(scores):
        style, busy = PLAIN if name else GREAT, doing.get(name)
        canvas.put(0, y, style(clip(f"{y + 1} {name or tr('You')}", canvas.width - 5)))
        canvas.put_right(y, [MUTED(f"{busy} " if busy else ""), style(number(score, "4.1f"))])


def draw_graphs(canvas: Canvas, season: Season) -> None:
    """The score and the fat over time. The full width is the whole season."""
    bodies, rows = [*(body for _, body in season.diary), season.body], canvas.height // 2
    columns = max(1, round((canvas.width - 7) * season.turn / season.tuning.slices))
    shown = sampled(bodies, columns)
    scores = [season.judges.points(body) for body in shown]
    graphs = (
        (tr("score"), chart(scores, 0, max(28, *scores), rows), GOOD),
        (tr("fat"), chart([body.fat for body in shown], 3, 32, rows), WARN),
    )
    for n, (label, lines, style) in enumerate(graphs):
        canvas.put(0, (n + 1) * rows - 1, [MUTED(f"{label:7}"), MUTED("·" * (canvas.width - 7))])
        for y, line in enumerate(lines):
            canvas.put(7, n * rows + y, style(line))
