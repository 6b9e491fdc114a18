"""The words of what a choice does. They are made from its figures, so they cannot drift."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise

from bodari.career.circuit import TUNING
from bodari.career.effects import Choice, Effect, Words
from bodari.career.life import Trait
from bodari.career.posing import Pose
from bodari.career.state import Career
from bodari.rules import Body
from bodari.rules.orders import Diet, Lean, Order, cut_fat
from bodari.rules.tuning import Tuning
from bodari.words.season import for_slices, percent
from cabinet.language import number, spoken, tr, translatable
from cabinet.style import MUTED, PLAIN, Span

_AT_ONCE = {
    "money": translatable("{n} mk"),
    "upper": translatable("{n} upper"),
    "lower": translatable("{n} lower"),
    "fat": translatable("{n}% fat"),
    "calories": translatable("{n} kcal"),
    "doses": translatable("{n} steroids"),
}
_FOR_THE_SEASON = {
    "growth": translatable("{n}% growth"),
    "upper_growth": translatable("{n}% upper growth"),
    "lower_growth": translatable("{n}% lower growth"),
    "burn": translatable("{n}% fat burning"),
    "lead": translatable("room for a lopsided body {n}"),
    "favour": translatable("{n} from the judges"),
}
_OF_TRAITS = {
    "wages": translatable("{n}% more pay"),
    "discount": translatable("{n}% off a gym, a coach and food"),
    "showmanship": translatable("winning poses score {n}% more"),
}


def in_language(texts: Words) -> str:
    return texts.get(spoken().code) or texts["en"]


def money(marks: int) -> str:
    return tr("{n} mk", n=number(marks))


def _told(thing: object, texts: Mapping[str, str], form: str = "+,g") -> list[str]:
    return [
        tr(text, n=number(n, form)) for key, text in texts.items() if (n := getattr(thing, key))
    ]


def _for_the_season(each: Effect) -> list[str]:
    parts = _told(each, _FOR_THE_SEASON)
    if each.dryness:
        parts.append(tr("can cut to {n}% fat", n=number(cut_fat(each.tuned(TUNING)), "g")))
    if each.stamina:
        more = _more_workouts(Effect(stamina=each.stamina))
        parts.append(tr("rarer rests ({more} more workouts)", more=more))
    if each.meal:
        more = _more_workouts(Effect(meal=each.meal))
        parts.append(tr("bigger meals ({more} more workouts when fed)", more=more))
    return parts


def _more_workouts(each: Effect) -> str:
    """Than usual, in a long bulk. Calories and rests alone would tell a player little."""
    usual, now = (_workouts(tuning) for tuning in (TUNING, each.tuned(TUNING)))
    return percent(round(now / usual - 1, 2))


@cache
def _workouts(tuning: Tuning) -> int:
    long = replace(tuning, slices=500)
    bodies = Order(Diet.BULK, Lean.EVEN, 0).plan(Body(), long).bodies(Body(), 0, long)
    return sum(after.overtraining > before.overtraining for before, after in pairwise(bodies))


def figures(each: Effect) -> str:
    """Without its traits, or how long each lasts."""
    return ", ".join([*_at_once(each), *_for_the_season(each)])


def _at_once(each: Effect) -> list[str]:
    parts = _told(each, _AT_ONCE)
    if each.slices:
        several = tr("takes {count} slices", count=each.slices)
        parts.append(tr("takes 1 slice") if each.slices == 1 else several)
    if each.sore_upper:
        parts.append(tr("no upper {time}", time=for_slices(each.sore_upper)))
    if each.sore_lower:
        parts.append(tr("no lower {time}", time=for_slices(each.sore_lower)))
    return parts


def effect(each: Effect, traits: Mapping[str, Trait]) -> str:
    parts = [", ".join(_at_once(each))]
    if lasting := ", ".join(_for_the_season(each)):
        parts.append(tr("this season {effect}", effect=lasting))
    if each.gain:
        parts.append(f"{in_language(traits[each.gain].name)}: {trait(traits[each.gain])}")
    if each.lose:
        parts.append(tr("{name}: over after this season", name=in_language(traits[each.lose].name)))
    return "; ".join(filter(None, parts)) or tr("no effect")


def odds(choice: Choice, traits: Mapping[str, Trait]) -> list[str]:
    if len(choice.odds) > 1:
        return [f"{percent(each.chance / 100)}: {effect(each, traits)}" for each in choice.odds]
    sequel = f"; {tr('to be continued')}" if choice.odds[0].then else ""
    return [effect(choice.odds[0], traits) + sequel]


def aftermath(choice: Choice, each: Effect, traits: Mapping[str, Trait]) -> str:
    return f"{in_language(choice.text)}: {effect(each, traits)}."


def job_offer(career: Career, *, brief: bool) -> Span:
    if not (job := career.job):
        return MUTED(tr("There is no work just now."))
    terms = figures(job.odds[0])
    return PLAIN(terms if brief else f"{in_language(job.text)}: {terms}")


def shop_window(career: Career) -> Span:
    if not career.goods:
        return MUTED(tr("You have it all."))
    kinds = {"gym": tr("gym"), "coach": tr("coach"), "food": tr("food")}
    prices = ", ".join(f"{kinds[kind]} {number(each.cost)}" for kind, each in career.goods.items())
    return (PLAIN if any(map(career.can_pay_for, career.goods.values())) else MUTED)(prices)


def trait(each: Trait) -> str:
    parts = _told(each, _OF_TRAITS, "g")
    if yearly := figures(each.effect):
        parts.append(tr("every season {effect}", effect=yearly))
    if each.pose:
        name = in_language(each.pose.name)
        parts.append(tr("a new pose, {name} ({shows})", name=name, shows=pose(each.pose)))
    if each.rival_size:
        size = percent(each.rival_size / 100)
        parts.append(
            tr("{name} comes to later contests, {size} bigger", name=each.rival, size=size)
        )
    elif each.rival:
        parts.append(tr("{name} comes to later contests", name=each.rival))
    return "; ".join(parts)


def pose(each: Pose) -> str:
    """What it shows."""
    parts = (each.upper, tr("Upper")), (each.lower, tr("Lower")), (each.leanness, tr("Leanness"))
    shown = [name.lower() for share, name in parts if share]
    if each.chance < 100:
        return tr("sheer nerve")
    flair = [tr("style {points}", points=number(each.flair, "+g"))] if each.flair else []
    return ", ".join([*shown, *flair])
