"""The words of a career as it goes: the circuit, the road to the title and the year ahead."""

from bodari.career.calendar import QUARTER, SLICES, date
from bodari.career.circuit import Contest
from bodari.career.coach import Outlook, expected_field, score_to_beat
from bodari.career.review import Review
from bodari.career.state import Career
from bodari.preview import doses_on_the_day
from bodari.rules.contest import Judges
from bodari.rules.orders import Diet, Order
from bodari.words import effects
from bodari.words.effects import in_language, money
from bodari.words.orders import day, month, spelled_out
from bodari.words.season import failing_test, percent
from cabinet.language import number, tr
from cabinet.style import (
    BAD,
    BOLD,
    GOLD,
    GOOD,
    MAGIC,
    MUTED,
    PLAIN,
    TITLE,
    WARN,
    Span,
    Style,
    Text,
    unstyled,
)
from cabinet.ui.table import table

_TABLE_CELLS = 47


def about_careers() -> list[Text]:
    return [
        tr("Four seasons with one body, from the village hall to the world stage."),
        "",
        tr(
            "Each contest has its own judges. Give the orders, earn and spend, and answer what "
            "life brings. Place well enough to go on, but save your best for the last."
        ),
    ]


def how_to_play() -> list[Text]:
    return [
        TITLE(tr("A career")),
        tr(
            "Only the last contest must be won. Cutting harder than the others need costs muscle, "
            "but a high placing pays. Work takes slices, and what you buy lasts for the season."
        ),
        tr(
            "As you are, you do not reach the title. Perks, money, events, form and poses must "
            "make up the rest, and the range for good choices shows how far they usually do."
        ),
        tr(
            "Your form changes with each event: train the half that grows, cut when fat burns, "
            "and work when nothing does. A half grows more slowly as it gets big."
        ),
        tr("Each order shows this contest's score, and what you then reach in the final."),
        tr("On the year's line, ▀ is an upper workout, ▄ a lower one, o a meal and · a rest."),
        "",
    ]


def points(score: float) -> str:
    return number(score, ".1f")


def weights(judges: Judges) -> str:
    figures = {name: points(each) for name, each in judges._asdict().items()}
    return tr("up {upper} low {lower} lean {leanness}", **figures)


def to_beat(career: Career, ahead: Outlook) -> str:
    if not ahead.needed:
        return tr("You are through")
    if career.is_final:
        return tr("To win {score}", score=points(ahead.needed))
    return tr("To go on {score}", score=points(ahead.needed))


def _hope(ahead: Outlook) -> Style:
    return GOOD if ahead.least > ahead.title else WARN if ahead.most > ahead.title else BAD


def title_outlook(ahead: Outlook, reach: float) -> list[Span]:
    least, most = (number(max(reach, each), ".0f") for each in (ahead.least, ahead.most))
    figures = {"title": points(ahead.title), "reach": points(reach)}
    return [
        PLAIN(tr("The title takes {title}. As you are, you reach {reach}; ", **figures)),
        _hope(ahead)(tr("with good choices, {least}-{most}.", least=least, most=most)),
    ]


def plan(career: Career, order: Order) -> list[Text]:
    """The orders that "as you are" counts on."""
    if career.season.over:
        return []
    if order.until <= career.season.turn:
        order = Order(Diet.CUT, order.lean, SLICES)
    told = spelled_out(order, career.season, career)
    if order.until < SLICES:
        told = tr("{order}, and then a cut", order=told)
    return [MUTED(tr("Your reach counts on: {orders}.", orders=told))]


def title_in_brief(ahead: Outlook, reach: float) -> Span:
    figures = tr("Title {reach}/{title}", reach=points(reach), title=points(ahead.title))
    return _hope(ahead)(f" {figures} ")


def form(career: Career, *, brief: bool = False) -> list[Span]:
    if not career.form:
        return []
    upper, lower, burn, last_turn = career.season.spell
    named = (
        [(upper, tr("growth"))] if upper == lower else [(upper, tr("Upper")), (lower, tr("Lower"))]
    )
    figures = ", ".join(
        f"{name.lower()} {tr('{number}%', number=number(n, '+'))}"
        for n, name in (*named, (burn, tr("burning")))
        if n
    )
    ends = day(last_turn)
    when = tr("To {date}", date=ends) if brief else tr("Form to {date}", date=ends)
    return [MUTED(f"{when}: "), MAGIC(in_language(career.form.text)), PLAIN(f", {figures}")]


def rumour(career: Career) -> list[Span]:
    if not career.rumour:
        return []
    text, size = career.rumour
    told = in_language(text).replace("{name}", career.talked_of)
    change = tr("{n} to each half", n=number(size, "+g"))
    return [(WARN if size > 0 else GOOD)(f"{told} ({change})")]


def warnings(career: Career, ahead: Outlook) -> list[Span]:
    """What would end the career, if nothing changes."""
    if left := doses_on_the_day(career.season):
        return [failing_test(left, career.season)]
    if ahead.most <= ahead.title:
        return [BAD(tr("The title would now take a miracle, or a needle."))]
    if not career.is_final and (best := ahead.road.courses[0].score) <= ahead.needed:
        return [
            BAD(tr("Plain orders reach about {score}, too little to go on.", score=points(best)))
        ]
    return []


def withdrawal(name: str) -> str:
    return tr("{name} has had a scare, and withdraws.", name=name)


def bearings(career: Career) -> str:
    """What a choice depends on, for when it hides the gym."""
    fat, final = percent(round(career.season.body.fat) / 100), career.circuit[-1].judges
    return tr(
        "{money}, fat {fat}. Final: {weights}",
        money=money(career.money),
        fat=fat,
        weights=weights(final),
    )


def contests_ahead(career: Career) -> list[Text]:
    return [
        f"{tr(each.name)}: {weights(each.judges)}" for each in career.circuit[career.stage + 1 :]
    ]


def status(career: Career, ahead: Outlook, reach: float) -> list[Text]:
    """For plain mode."""
    now = f"{day(career.season.turn)}, {money(career.money)}"
    lines: list[Text] = [
        f"{now}. {to_beat(career, ahead)}.",
        title_outlook(ahead, reach),
        form(career),
    ]
    return [*filter(None, lines), *warnings(career, ahead)]


def goal(contest: Contest) -> str:
    return tr("win") if contest.qualifies == 1 else tr("top {count}", count=contest.qualifies)


def circuit(career: Career, cells: int) -> list[Text]:
    """What each contest's judges give for a point, and what it will take."""
    rows, styles = [], []
    for stage, each in enumerate(career.circuit):
        takes = points(score_to_beat(career, stage)) if stage >= career.stage else ""
        rows.append((tr(each.name), *map(points, each.judges), goal(each), takes))
        styles.append(GOLD if stage == career.stage else PLAIN if takes else MUTED)
    if cells < _TABLE_CELLS:
        return [
            style(line)
            for row, style, each in zip(rows, styles, career.circuit, strict=True)
            for line in (
                f"{row[0]}: {', '.join(filter(None, row[4:]))}",
                f"  {weights(each.judges)}",
            )
        ]
    headings = ("", tr("Upper"), tr("Lower"), tr("Lean"), tr("Goal"), tr("Beat"))
    head, *lines = table(headings, rows, cells)
    return [head, *(style(unstyled(line)) for style, line in zip(styles, lines, strict=True))]


def rivals(career: Career) -> list[Text]:
    judges, turn = career.season.judges, career.season.turn
    passing = {each.name for each in expected_field(career, career.stage)}
    lines: list[Text] = []
    for each in career.trainees:
        score = points(judges.score(each.on_course_for(turn, career.field.tuning)))
        state = tr("on course for {score}", score=score)
        if each.out or each.name not in passing:
            state = tr("has withdrawn") if each.out else tr("will fail the test")
        about = tr(career.field.about[each.name])
        lines.append([BOLD(each.name), f": {state}. ", MUTED(about)])
    return lines


def jobs(career: Career) -> list[Text]:
    """Those that are still to be had this year."""
    lines: list[Text] = []
    for quarter, job in enumerate(career.jobs):
        if quarter >= career.season.turn // QUARTER and quarter not in career.worked:
            first, last = (month(date(quarter * QUARTER + n)[1]) for n in (0, QUARTER - 1))
            terms = MUTED(effects.figures(job.odds[0]))
            lines.append([f"{first}-{last} {in_language(job.text)}: ", terms])
    return lines


def goods(career: Career) -> list[Text]:
    return [
        [f"{in_language(each.text)}: ", MUTED(effects.figures(each.odds[0]))]
        for each in career.goods.values()
    ]


def traits(career: Career) -> list[Text]:
    return [[f"{in_language(each.name)}: ", MUTED(effects.trait(each))] for each in career.traits]


def prizes(career: Career) -> list[Text]:
    amounts = ", ".join(map(money, career.year.prizes))
    return [tr("Prizes: {amounts}.", amounts=amounts)] if amounts else []


def section(heading: str, lines: list[Text]) -> list[Text]:
    return ["", TITLE(heading), *lines] if lines else []


def briefing(career: Career, ahead: Outlook, review: Review, cells: int) -> list[Text]:
    limit = tr("The doping limit is {limit}.", limit=number(career.contest.doping_limit, "g"))
    return [
        *([] if career.stage else [BOLD(tr("Get through three contests, and win the fourth."))]),
        tr("What the judges give for a point of each, and the score to beat:"),
        *circuit(career, cells),
        title_outlook(ahead, review.reach),
        *plan(career, review.plan),
        *warnings(career, ahead),
        "",
        *rivals(career),
        " ".join(map(unstyled, [*prizes(career), limit])),
        *section(tr("For sale. You have {money}", money=money(career.money)), goods(career)),
        *section(tr("Work"), jobs(career)),
        *section(tr("Yours"), traits(career)),
    ]
