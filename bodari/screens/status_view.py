"""The status page and the field."""

from bodari import words
from bodari.rules import Season
from bodari.rules.body import must_rest
from bodari.rules.contest import fails_doping_test
from cabinet.style import BAD, BOLD, COOL, GOOD, GREAT, PLAIN, WARN
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import SLIM, bar

ROWS = 9


def draw_status(canvas: Canvas, season: Season) -> None:
    body, tuning = season.body, season.tuning
    inside = canvas.box("Bodari", f"Turn {season.turn}/{tuning.slices}")
    hungry, tired = body.calories < tuning.hungry_kcal, must_rest(body, tuning)
    gauges = (
        ("Upper body", body.upper, 15, f"{body.upper:.1f}", GOOD),
        ("Lower body", body.lower, 15, f"{body.lower:.1f}", GOOD),
        ("Leanness", body.leanness, 10, f"{body.leanness:.1f}", GOOD),
        (
            "Body fat",
            body.fat,
            35,
            f"{body.fat:.1f}%",
            BAD if body.fat < tuning.withering_fat else WARN,
        ),
        (
            "Calories",
            body.calories,
            tuning.most_kcal,
            f"{body.calories:,}",
            WARN if hungry else COOL,
        ),
        (
            "Overtraining",
            body.overtraining,
            tuning.workouts_between_rests,
            f"{body.overtraining}/{tuning.workouts_between_rests}",
            BAD if tired else COOL,
        ),
    )
    for y, (label, value, most, figure, style) in enumerate(gauges):
        inside.put(0, y, [label.ljust(13), *bar(value, most, inside.width - 20, style, SLIM)])
        inside.put_right(y, figure)
    doping = f"Steroids {body.doses:.1f}/{tuning.doping_limit:g}"
    inside.put(0, 6, (BAD if fails_doping_test(body, tuning) else PLAIN)(doping))
    inside.put_right(
        6, (BAD if body.doses else PLAIN)(f"Heart risk {words.percent(season.heart_risk)}")
    )


def draw_field(canvas: Canvas, season: Season) -> None:
    inside = canvas.box("The field")
    for y, (name, score) in enumerate(words.standings(season)):
        style = GREAT if name == "You" else PLAIN
        inside.put(0, y, style(f"{y + 1} {name}"))
        inside.put_right(y, style(f"{score:.1f}"))
    inside.put(0, 6, BOLD(f"{season.slices_left} slices left"))
