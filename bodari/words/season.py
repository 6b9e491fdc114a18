"""The words of a season in training."""

from collections.abc import Sequence

from bodari.commands import NAMES, Command, Purchase, Request
from bodari.preview import Preview, preview
from bodari.rules import Action, Outcome, Season
from bodari.rules import events as ev
from bodari.rules.body import heart_risk
from bodari.rules.orders import Order
from cabinet.language import number, tr, translatable
from cabinet.style import BAD, BOLD, DIRE, KEY, PLAIN, TITLE, WARN, Span, Text, text_width

LABELS: dict[Action | Request, str] = {
    Action.UPPER: translatable("Train upper"),
    Action.LOWER: translatable("Train lower"),
    Action.EAT: translatable("Eat"),
    Action.REST: translatable("Rest"),
    Action.INJECT: translatable("Inject"),
    Request.CONTEST: translatable("Contest"),
}


def in_a_minute() -> list[Text]:
    return [
        tr("Bring your bodari to the contest big and lean: the score is upper + lower + leanness."),
        "",
        [
            BOLD(tr("Bulk first. ")),
            tr("Workouts build more when you are well fed and fat. Train both halves."),
        ],
        [
            BOLD(tr("Then cut. ")),
            tr("A workout under 900 kcal burns fat. Under 7% fat, muscle withers."),
        ],
    ]


def how_to_play(*, in_career: bool = False) -> list[Text]:
    careers_own = (Request.WORK, Request.BUY, *Purchase)
    names = [each for verb, each in NAMES.items() if in_career or verb not in careers_own]
    return [
        *in_a_minute(),
        tr(
            "Each action takes a turn, or slice. Rest when overtrained. Steroids speed growth, "
            "but each dose adds 1% heart risk to every workout, and must wear off before the test."
        ),
        "",
        TITLE(tr("Orders")),
        tr(
            "An order eats, trains and rests for you. Bulk eats until you are fat, and trains "
            "full. Cut trains hungry, and rests once it is as lean as is safe. Hold trains fed, "
            "and keeps the fat where it is."
        ),
        tr(
            "A half that comes first is trained until it leads by all that it can without slowing. "
            "By hand you can do a little better than any order."
        ),
        "",
        TITLE(tr("Commands")),
        *([KEY(f"{each[0]:10}"), PLAIN(", ".join(each[1:]))] for each in names),
        tr("A count repeats an action, and commas join them: eat x3, upper, lower, rest"),
        tr("An order may name a half, and the turn on which it ends: bulk upper 32, cut"),
        tr("End a line with ? to see where it leads, and do nothing: bulk 36?"),
    ]


def percent(chance: float) -> str:
    return tr("{number}%", number=number(round(chance * 100, 1), "g"))


def slices(how_many: int) -> str:
    return tr("1 slice") if how_many == 1 else tr("{count} slices", count=how_many)


def for_slices(how_many: int) -> str:
    """Apart from `slices`, as Finnish has another case for it."""
    return tr("for 1 slice") if how_many == 1 else tr("for {count} slices", count=how_many)


def doses(amount: float, limit: float) -> str:
    """With as many decimals as it takes to see which side of the limit it is on."""
    is_over = round(amount, 6) > limit
    decimals = next(n for n in range(2, 7) if (round(amount, n) > limit) == is_over)
    return number(amount, f".{decimals}f")


def changes(acts: Sequence[ev.Acted], *, with_calories: bool = True) -> list[str]:
    before, after = acts[0].before, acts[-1].after
    found = (
        (after.upper - before.upper, "+.2f", translatable("{n} upper")),
        (after.lower - before.lower, "+.2f", translatable("{n} lower")),
        (round(after.fat - before.fat, 2), "+g", translatable("{n}% fat")),
        (after.calories - before.calories if with_calories else 0, "+,", translatable("{n} kcal")),
        (max(0, round(after.doses - before.doses, 1)), "+g", translatable("{n} steroids")),
    )
    return [tr(text, n=number(change, form)) for change, form, text in found if change]


def refused(event: ev.Overtrained | ev.Sore) -> str:
    if isinstance(event, ev.Sore):
        return tr("Too sore to train, {time}.", time=for_slices(event.slices))
    return tr("Too tired to train: rest first.")


def narrate(events: Sequence[ev.Event]) -> list[Span]:
    """What a command did. A repeated action is told as one."""
    sentences = []
    if acts := [event for event in events if isinstance(event, ev.Acted)]:
        what = tr(LABELS[acts[0].action]) + (f" x{len(acts)}" if len(acts) > 1 else "")
        told = ", ".join(changes(acts))
        sentences.append(PLAIN(f"{what}: {told}." if told else f"{what}."))
    return [
        *sentences,
        *(WARN(refused(e)) for e in events if isinstance(e, ev.Overtrained | ev.Sore)),
    ]


def warnings(found: Preview, season: Season) -> list[Span]:
    said = []
    if found.withers:
        said.append(DIRE(tr("Warning: this lean, a workout withers muscle.")))
    if found.failing_doses:
        said.append(failing_test(found.failing_doses, season))
    return said


def failing_test(left: float, season: Season) -> Span:
    most = season.tuning.doping_limit
    figures = {"left": doses(left, most), "limit": number(most, "g")}
    return DIRE(tr("Warning: fails the doping test, {left} against {limit}.", **figures))


def cautions(season: Season) -> list[Text]:
    """For plain mode, which has no menu to show them in."""
    rested = season.copy()
    rested.body, rested.sore_until = season.body._replace(overtraining=0), {}
    said: list[Text] = []
    if preview(rested, [Command(Action.UPPER)]).withers:
        said.append(tr("A workout now would wither muscle."))
    if preview(season, [Command(Action.INJECT)]).failing_doses:
        said.append(tr("A dose now would fail the doping test."))
    return said


def typed_preview(season: Season, commands: Sequence[Command | Order], cells: int) -> list[Span]:
    """What a typed line would do, with the worst of it first, as far as it fits."""
    found = preview(season, commands)
    if said := warnings(found, season):
        whole = [*said[-1:], PLAIN(" " + ", ".join(changes(found.acts)))]
        return whole if text_width(whole) <= cells else said[-1:]
    if not found.acts:
        return [WARN(refused(found.refusal))] if found.refusal else []
    if found.acts[-1].action is Action.INJECT and not found.risk:
        risk = percent(heart_risk(found.acts[-1].after, season.tuning))
        return [BAD(tr("heart risk becomes {percent}", percent=risk))]
    stops = [WARN(tr("stops short") + ", ")] if found.refusal else []
    told = [slices(len(found.acts)), *changes(found.acts)]
    while told[1:] and text_width([*stops, *_risk(found), ", ".join(told)]) > cells:
        told.pop()
    return [*stops, *_risk(found), PLAIN(", ".join(told))]


def _risk(found: Preview) -> list[Span]:
    return (
        [BAD(tr("{percent} risk", percent=percent(found.risk)) + ", ")]
        if found.risk >= 0.0005
        else []
    )


def effect(season: Season, verb: Action | Request) -> list[Span]:
    """What one of the menu's actions would do now."""
    if isinstance(verb, Request):
        return [PLAIN(tr("rest {time}", time=for_slices(season.slices_left)))]
    found = preview(season, [Command(verb)])
    if found.refusal:
        return [WARN(refused(found.refusal))]
    if verb is Action.INJECT:
        risk = percent(season.heart_risk + season.tuning.risk_per_dose)
        cost = DIRE(tr("FAILS THE TEST, ")) if found.failing_doses else PLAIN(tr("faster growth, "))
        return [cost, BAD(tr("{percent} risk", percent=risk))]
    alarms = [DIRE(tr("WITHERS, ")), *_risk(found)] if found.withers else _risk(found)
    told = changes(found.acts)[: 3 - len(alarms)]  # The least of it makes way for the worst.
    if verb is Action.REST and season.body.overtraining:
        told.insert(0, tr("clears overtraining"))
    return [*alarms, PLAIN(", ".join(told) or tr("passes the time"))]


def turn(season: Season) -> str:
    return tr("Turn {turn}/{slices}", turn=season.turn, slices=season.tuning.slices)


def status(season: Season) -> list[Text]:
    body, tuning = season.body, season.tuning
    figures = {
        name: number(getattr(body, name), ".1f") for name in ("upper", "lower", "leanness", "fat")
    }
    return [
        tr("{turn}, {slices} left", turn=turn(season), slices=slices(season.slices_left)),
        tr(
            "Upper body {upper}, lower body {lower}, leanness {leanness}, body fat {fat}%",
            **figures,
        ),
        tr(
            "Calories {calories}, overtraining {tired}/{most}",
            calories=number(body.calories),
            tired=body.overtraining,
            most=tuning.workouts_between_rests,
        ),
        tr(
            "Steroids {doses}, doping limit {limit}, heart risk {risk}",
            doses=doses(body.doses, tuning.doping_limit),
            limit=number(tuning.doping_limit, "g"),
            risk=percent(season.heart_risk),
        ),
        tr(
            "Score {score}, place {place} today",
            score=number(season.score, ".1f"),
            place=season.place,
        ),
    ]


def standings(season: Season) -> list[tuple[str, float]]:
    """The player's row has no name."""
    rows = [(rival.name, rival.score(season.judges)) for rival in season.contenders]
    rows.sort(key=lambda row: -row[1])
    if season.outcome in (Outcome.PLAYING, Outcome.PLACED):
        rows.insert(season.place - 1, ("", season.score))
    return rows
