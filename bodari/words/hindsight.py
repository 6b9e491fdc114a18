"""Looking back on a career: each season's debrief, and the epilogue."""

from textwrap import shorten

from bodari import debrief
from bodari.career.coach import MARGIN, Outlook
from bodari.career.posing import rival_to_beat
from bodari.career.review import Moment, Review
from bodari.career.state import Career, Ending
from bodari.rules import Outcome
from bodari.words.career import points, title_outlook
from bodari.words.contest import faults
from bodari.words.effects import in_language, money
from bodari.words.orders import day, place
from cabinet.language import number, tr, translatable
from cabinet.style import BAD, BOLD, GOOD, MUTED, PLAIN, TITLE, WARN, Text

#: In points: less than this is within the error of the reckoning, and more is a wide margin.
_NOTICEABLE, _SPARE = 0.25, 3.0
_RICH, _LEAST_ASIDE_CELLS = 1000, 24
#: What an entry of the account has before its text.
FIGURE_CELLS = 7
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
    if rival := rival_to_beat(season, career.contest.qualifies):
        return rival.name, season.score - rival.score(season.judges)
    return "", 0.0


def result(career: Career) -> list[str]:
    name, margin = _margin(career)
    if career.season.outcome is not Outcome.PLACED or not name:
        return []
    if margin > 0 and career.goes_on:
        return [tr("You went through with {points} to spare.", points=points(margin))]
    if margin > 0:
        return [tr("You beat {name} by {points}.", name=name, points=points(margin))]
    if margin == 0:
        return [tr("You tied with {name}, and a tie goes to the rival.", name=name)]
    return [
        tr("{name} was the one to beat, and was {points} ahead.", name=name, points=points(-margin))
    ]


def _advice(career: Career) -> list[Text]:
    """Toward the title, which is not always toward the placing."""
    season, final, yours = career.season, career.circuit[-1].judges, debrief.players(career.season)
    margin, lines = _margin(career)[1], []
    if career.goes_on and margin > _SPARE and yours.cut_began:
        lines.append(tr("A later cut would have built more for the final, if for a smaller prize."))
    elif season.outcome is Outcome.PLACED and -_SPARE < margin <= 0 and season.body.leanness < 8:
        lines.append(tr("There was fat left to lose: an earlier cut would have scored more."))
    if career.goes_on and (final.upper - final.lower) * yours.lead < -_NOTICEABLE:
        half = tr("upper") if final.upper > final.lower else tr("lower")
        lines.append(
            tr("The final's judges pay more for the {half} body, which is behind.", half=half)
        )
    lines += (text for how_much, text in faults(yours)[1:] if how_much)
    return [WARN(line) for line in lines]


def _entry(gain: float, text: str, aside: str = "", rescue: float = 0.0) -> Text:
    style, told = PLAIN if abs(gain) < _NOTICEABLE else GOOD if gain > 0 else BAD, MUTED(aside)
    if rescue >= MARGIN:
        told = GOOD(tr("made up {points} needed to go on", points=points(rescue)))
    elif rescue <= -MARGIN:
        told = BAD(tr("lost {points} needed to go on", points=points(-rescue)))
    if abs(rescue) >= MARGIN and gain * rescue < 0:
        style = MUTED  # Getting through comes first.
    return [style(number(round(gain, 1) or 0.0, "+5.1f")), f"  {text}  ", told]


def _entry_for(moment: Moment, cells: int) -> Text:
    """With enough of its event to bring it to mind, or else its pay or price."""
    chosen = in_language(moment.chosen)
    aside = tr("{n} mk", n=number(moment.money, "+,")) if moment.money else ""
    if moment.about:
        room = max(_LEAST_ASIDE_CELLS, cells - FIGURE_CELLS - len(f"{chosen}  ()"))
        aside = f"({shorten(in_language(moment.about), room, placeholder='...')})"
    return _entry(moment.gain, chosen, aside, moment.rescue)


def verdict(career: Career, review: Review, ahead: Outlook) -> list[Text]:
    """The debrief, down to the heading of its account."""
    heading = tr(
        "Your reach in the final went from {before} to {now}",
        before=points(review.outset),
        now=points(review.reach),
    )
    outlook = [title_outlook(ahead, review.reach)] if career.goes_on else []
    won = ", ".join(number(each, "+.1f") for each in review.poses)
    poses = [tr("Your poses made {points}.", points=won)] if won else []
    return [*result(career), *poses, *outlook, *_advice(career), "", TITLE(heading)]


def account(career: Career, review: Review, cells: int) -> list[Text]:
    training = tr("Your training, against a plain bulk and cut")
    # In the final there is no score that is enough, so the rivals do not move the reach.
    luck = (
        tr("Luck: your form") if career.is_final else tr("Luck: your form, and how the rivals did")
    )
    return [
        *(_entry_for(each, cells) for each in review.moments if each.stage == career.stage),
        _entry(review.training, training, rescue=-review.neglect),
        _entry(review.luck, luck),
        MUTED(tr("Poses and unspent money are not counted.")),
    ]


def _road(career: Career) -> str:
    season, places = career.season, [place(each) for each in career.places]
    if season.outcome is not Outcome.DEAD:
        is_placed = season.outcome is Outcome.PLACED
        places.append(place(season.place) if is_placed else tr("disqualified"))
    # A career from edition 1 has no record of its earlier placings.
    contests = career.circuit[career.stage - len(career.places) :]
    return " ".join(f"{tr(each.name)}: {n}." for each, n in zip(contests, places, strict=False))


def _turning_point(review: Review) -> list[str]:
    best = max((m for m in review.moments if m.about), key=lambda moment: moment.gain, default=None)
    if not best or best.gain < _NOTICEABLE:
        return []
    facts = {"number": best.stage + 1, "choice": in_language(best.chosen)}
    return [
        tr('Those who know say that your best move came in season {number}: "{choice}".', **facts)
    ]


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
    course = [_road(career), *result(career), *_turning_point(review)]
    paragraphs = (story, " ".join(filter(None, course)), " ".join(after))
    return title, [
        *(part for each in paragraphs if each for part in (each, "")),
        BOLD(score),
        MUTED(tr("Seed {seed}", seed=career.seed)),
    ]


def next_step(career: Career) -> str:
    """On the stage, after the placing."""
    if career.ending in (Ending.CLEAN_TITLE, Ending.TITLE):
        return tr("World champion. They even play the right anthem.")
    if career.ending:
        return " ".join(result(career))
    if career.prize:
        return tr("You go through, with a prize of {money}.", money=money(career.prize))
    return tr("You go through.")
