"""The words of a career."""

from bodari.career.circuit import Contest
from bodari.career.coach import score_to_beat
from bodari.career.happenings import Choice, Effect
from bodari.career.state import Career, Ending
from bodari.words.season import LABELS, percent, slices
from cabinet.language import number, spoken, tr, translatable
from cabinet.style import BOLD, GOLD, MUTED, PLAIN, Text, unstyled
from cabinet.ui.table import table

ENDINGS = {
    Ending.CLEAN_TITLE: (
        translatable("World champion"),
        translatable(
            "The title, on porridge alone. Your father nods once, "
            "and people talk of that nod for years."
        ),
    ),
    Ending.TITLE: (
        translatable("Champion, with an asterisk"),
        translatable("The title is yours. So is a small fear of every knock at the door."),
    ),
    Ending.PODIUM: (
        translatable("On the podium"),
        translatable("A medal at the world stage. At home they say that it could have gone worse."),
    ),
    Ending.FINALIST: (
        translatable("A finalist"),
        translatable(
            "You stood on the world stage, toward the edge. An elbow is in the photograph."
        ),
    ),
    Ending.DROPPED: (
        translatable("A local legend"),
        translatable(
            "Your career ends here. At the gym you will always be the one who nearly made it."
        ),
    ),
    Ending.BANNED: (
        translatable("Banned"),
        translatable("The federation writes to you. You blame the toothpaste."),
    ),
    Ending.DEAD: (
        translatable("Gone too soon"),
        translatable("It takes eight to carry the coffin. They count it as a workout."),
    ),
}
_EFFECTS = {
    "upper": translatable("{n} upper"),
    "lower": translatable("{n} lower"),
    "fat": translatable("{n}% fat"),
    "calories": translatable("{n} kcal"),
    "doses": translatable("{n} steroids"),
    "growth": translatable("{n}% growth this season"),
    "favour": translatable("{n} from the judges"),
}


def about_careers() -> list[Text]:
    return [
        tr("Four seasons with one body, from the village hall to the world stage."),
        "",
        tr(
            "Each contest has its own judges and its own test, and life gets in the way. "
            "Place well enough to go on, but save your best for the last."
        ),
    ]


def in_language(texts: dict[str, str]) -> str:
    return texts.get(spoken().code) or texts["en"]


def effect(each: Effect) -> str:
    parts = [
        tr(text, n=number(n, "+,g"))
        for name, text in _EFFECTS.items()
        if (n := getattr(each, name))
    ]
    for how_many, text in (
        (each.slices, translatable("lose {slices}")),
        (each.sore_upper, translatable("no upper for {slices}")),
        (each.sore_lower, translatable("no lower for {slices}")),
    ):
        parts += [tr(text, slices=slices(how_many))] if how_many else []
    return ", ".join(parts) or tr("no effect")


def odds(choice: Choice) -> list[str]:
    if len(choice.odds) == 1:
        return [effect(choice.odds[0])]
    return [f"{percent(each.chance / 100)}: {effect(each)}" for each in choice.odds]


def _goal(contest: Contest) -> str:
    return tr("win") if contest.qualifies == 1 else tr("top {count}", count=contest.qualifies)


def circuit(career: Career, cells: int) -> list[Text]:
    """What each contest's judges give for a point, and how strictly it tests."""
    headings = ("", tr("Upper"), tr("Lower"), tr("Lean"), tr("Limit"), tr("Goal"))
    rows = [
        (tr(each.name), *(number(n, ".1f") for n in (*each.judges, each.doping_limit)), _goal(each))
        for each in career.circuit
    ]
    head, *lines = table(headings, rows, cells)
    return [
        head,
        *(
            (GOLD if n == career.stage else MUTED if n < career.stage else PLAIN)(unstyled(line))
            for n, line in enumerate(lines)
        ),
    ]


def outlook(career: Career) -> str:
    return tr("To beat: about {score}", score=number(score_to_beat(career), ".1f"))


def briefing(career: Career, cells: int) -> list[Text]:
    season = career.season
    lines: list[Text] = [
        tr("What the judges give for a point, and the doping limit:"),
        *circuit(career, cells),
        "",
    ]
    if career.stage == 0:
        lines.append(tr("The muscle that wins the last takes all four seasons."))
    lines.append(BOLD(f"{outlook(career)}."))
    for each in career.trainees:
        body = each.on_course_for(season.turn, career.field.tuning)
        heading = number(season.judges.score(body), ".1f")
        state = tr("has withdrawn") if each.out else tr("on course for {score}", score=heading)
        doing = f", {tr(LABELS[each.doing]).lower()}" if season.turn and not each.out else ""
        about = tr(career.field.competitors[each.name].about)
        lines += ([BOLD(each.name), f": {state}{doing}"], MUTED(f"  {about}"))
    return lines


def next_step(career: Career) -> str:
    """After a contest, unless the career has ended."""
    if career.ending:
        return ""
    return tr("You go through. Next: {contest}.", contest=tr(career.circuit[career.stage + 1].name))


def ending(career: Career, which: Ending) -> tuple[str, list[Text]]:
    title, story = map(tr, ENDINGS[which])
    score = tr(
        "{name}'s career score: {score}", name=career.name, score=number(career.score, ".1f")
    )
    return title, [story, "", BOLD(score), MUTED(tr("Seed {seed}", seed=career.seed))]
