"""Looking back on a career: each season's debrief, and the epilogue."""

from bodari import debrief
from bodari.career.calendar import SLICES
from bodari.career.coach import Outlook
from bodari.career.review import Moment, Review
from bodari.career.state import Career, Ending
from bodari.rules import Outcome
from bodari.words.career import points, section, title_outlook, warnings
from bodari.words.contest import faults
from bodari.words.effects import in_language, money
from bodari.words.orders import DIETS, LEANS, day, place
from cabinet.language import number, tr, translatable
from cabinet.style import BAD, BOLD, GOOD, MUTED, PLAIN, WARN, Span, Text

#: In points: less than this is within the error of the coach's reckoning.
_NOTICEABLE, _COSTLY = 0.25, 0.8
_RICH = 1000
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


def _margin(career: Career) -> tuple[str, float]:
    """The rival whom it had to beat, if there was one, and by how much it did."""
    season = career.season
    rivals = sorted(season.contenders, key=lambda each: -each.score(season.judges))
    for rival in rivals[career.contest.qualifies - 1 :][:1]:
        return rival.name, season.score - rival.score(season.judges)
    return "", 0.0


def _result(career: Career) -> list[Text]:
    name, margin = _margin(career)
    if career.season.outcome is not Outcome.PLACED or not name:
        return []
    if margin > 0:
        return [tr("You beat {name} by {points}.", name=name, points=points(margin))]
    if margin == 0:
        return [tr("You tied with {name}, and a tie goes to the rival.", name=name)]
    return [
        tr("{name} was the one to beat, and was {points} ahead.", name=name, points=points(-margin))
    ]


def _training(career: Career, review: Review) -> list[Text]:
    diet, lean, until = review.outset.order
    yours = debrief.players(career.season)

    def cut(turn: int | None) -> str:
        return (
            tr("no cut") if turn in (None, SLICES) else tr("a cut from {date}", date=day(turn or 0))
        )

    plan = ", ".join([tr(DIETS[diet]).lower(), tr(LEANS[lean]), cut(until)])
    lines: list[Text] = [MUTED(tr("As the season began, the road was: {plan}.", plan=plan))]
    if review.training > -_COSTLY:
        lines.insert(0, GOOD(tr("Your orders kept to the road to the title.")))
    elif career.season.outcome is Outcome.PLACED:
        is_overdone = career.goes_on and _margin(career)[1] > 1.5
        cost = points(-review.training)
        if career.ending is Ending.DROPPED:
            lines.insert(0, WARN(tr("Other orders would have scored more here.")))
        else:
            lines.insert(0, WARN(tr("Your orders cost {points} in the final.", points=cost)))
        if is_overdone:
            lines.append(tr("You had points to spare here. A shorter cut builds more muscle."))
    return [*lines, *(WARN(text) for how_much, text in faults(yours)[1:] if how_much)]


def _gain(moment: Moment) -> Span:
    style = PLAIN if abs(moment.gain) < _NOTICEABLE else GOOD if moment.gain > 0 else BAD
    return style(number(round(moment.gain, 1) or 0.0, "+.1f"))


def _moment(moment: Moment) -> Text:
    instead = tr(", against: {other}", other=in_language(moment.instead)) if moment.instead else ""
    return [_gain(moment), f" {in_language(moment.chosen)}", MUTED(instead)]


def season_debrief(career: Career, review: Review, ahead: Outlook) -> list[Text]:
    lines = _result(career)
    if career.goes_on:
        title, expected, _ = review.outset
        before, now = (number(n, "+.1f") for n in (expected - title, ahead.expected - ahead.title))
        change = tr("Beside the title, you went from {before} to {now}.", before=before, now=now)
        lines += (title_outlook(ahead), change, *warnings(career, ahead)[:1])
    moments = [_moment(each) for each in review.moments if each.stage == career.stage]
    return [
        *lines,
        *section(tr("Training"), _training(career, review)),
        *section(tr("Your choices, in points of the final"), moments),
    ]


def _road(career: Career) -> str:
    places = [*career.places, *[career.season.place] * (career.season.outcome is Outcome.PLACED)]
    # A career from edition 1 has no record of its earlier placings.
    contests = career.circuit[career.stage - len(career.places) :]
    return " ".join(
        f"{tr(each.name)}: {place(n)}." for each, n in zip(contests, places, strict=False)
    )


def _turning_point(career: Career, review: Review) -> list[str]:
    has_won = career.ending in (Ending.CLEAN_TITLE, Ending.TITLE)
    moment = max(review.moments, key=lambda m: m.gain if has_won else -m.gain, default=None)
    if not moment or (moment.gain if has_won else -moment.gain) < _NOTICEABLE:
        return []
    facts = {"number": moment.stage + 1, "choice": in_language(moment.chosen)}
    if has_won:
        return [tr('Those who know say that it was won in season {number}: "{choice}".', **facts)]
    return [tr('People still shake their heads over season {number}: "{choice}".', **facts)]


def _afterwards(career: Career) -> list[str]:
    body = career.season.body
    if body.upper - body.lower > 3:
        lines = [tr("Photographers learn to frame you from the waist up.")]
    elif body.lower - body.upper > 3:
        lines = [tr("You never find trousers again.")]
    else:
        lines = [tr("A textbook uses your outline, without asking.")]
    lines += [in_language(each.epilogue) for each in career.traits if each.epilogue]
    if career.money >= _RICH:
        lines.append(tr("The {money} that you never spent buys a boat.", money=money(career.money)))
    elif career.money < 0:
        lines.append(tr("You still owe {money}.", money=money(-career.money)))
    return lines


def _mourners(career: Career) -> list[str]:
    names = ", ".join(each.name for each in career.trainees)
    return [
        tr(
            "You were {score} points, on {date}. The wreath is from: {names}.",
            score=points(career.season.score),
            date=day(career.season.turn),
            names=names,
        )
    ]


def epilogue(career: Career, review: Review, ending: Ending) -> tuple[str, list[Text]]:
    title, story = map(tr, ENDINGS[ending])
    score = tr("{name}'s career score: {score}", name=career.name, score=points(career.score))
    after = _mourners(career) if ending is Ending.DEAD else _afterwards(career)
    course = [_road(career), *map(str, _result(career)), *_turning_point(career, review)]
    paragraphs = (story, " ".join(filter(None, course)), " ".join(after))
    return title, [
        *(part for each in paragraphs if each for part in (each, "")),
        BOLD(score),
        MUTED(tr("Seed {seed}", seed=career.seed)),
    ]
