"""The words of the contest and the debrief."""

from bodari import debrief
from bodari.rules import Outcome, Season
from bodari.rules.contest import fails_doping_test
from bodari.words.season import doses, percent
from cabinet.language import number, tr
from cabinet.style import BOLD, DIRE, GOLD, GOOD, PLAIN, WARN, Span, Text
from cabinet.text import ordinal


def doping_test(season: Season) -> list[Span]:
    most = season.tuning.doping_limit
    limit, found = number(most, "g"), doses(season.body.doses, most)
    if season.outcome is Outcome.DISQUALIFIED:
        own = DIRE(
            tr("The test finds {doses} doses; the limit is {limit}.", doses=found, limit=limit)
        )
    elif season.body.doses >= 0.005:
        own = WARN(tr("The test finds {doses} doses, and lets it pass.", doses=found))
    else:
        own = GOOD(tr("The test finds nothing but coffee."))
    caught = (each.name for each in season.rivals if fails_doping_test(each.body, season.tuning))
    return [
        own,
        *(WARN(tr("{name} fails the test, and is sent home.", name=name)) for name in caught),
    ]


def verdict(season: Season) -> Span:
    if season.outcome is Outcome.DISQUALIFIED:
        return DIRE(tr("You are disqualified."))
    if season.place == 1:
        return GOLD(tr("You place 1st, and win the contest!"))
    field = len(season.contenders) + 1
    if any(each.score(season.judges) == season.score for each in season.contenders):
        return BOLD(
            tr(
                "You place {ordinal}: a tie goes to the rival.",
                ordinal=ordinal(season.place),
                place=season.place,
            )
        )
    return BOLD(
        tr(
            "You place {ordinal} of {field}.",
            ordinal=ordinal(season.place),
            place=season.place,
            field=field,
        )
    )


def final_score(season: Season) -> str:
    return tr("Final score: {score}", score=number(season.score, ".1f"))


def heart_attack(season: Season) -> list[Text]:
    risk = tr(
        "The risk was {risk}, on turn {turn}.", risk=percent(season.heart_risk), turn=season.turn
    )
    return [DIRE(tr("Your heart gives out in mid-workout. Game over.")), risk]


def lessons(yours: debrief.Lessons, best: debrief.Lessons) -> list[Text]:
    def cut(each: debrief.Lessons) -> str:
        if each.cut_began is None:
            return tr("no cut")
        return tr(
            "burned fat from turn {turn}, at {fat}%",
            turn=each.cut_began,
            fat=number(each.peak_fat, ".0f"),
        )

    return [
        tr("You: {cut}.", cut=cut(yours)),
        tr("Best clean: {cut}.", cut=cut(best)),
        tr("Workouts: {yours}, against its {best}.", yours=yours.workouts, best=best.workouts),
        *((WARN if how_much else PLAIN)(text) for how_much, text in faults(yours)),
    ]


def faults(yours: debrief.Lessons) -> list[tuple[float, str]]:
    """Each with how much of it there was."""
    imbalance = tr(
        "Imbalance: {half} ahead by {lead}. Workouts slowed: {count}.",
        half=tr("upper") if yours.lead >= 0 else tr("lower"),
        lead=number(abs(yours.lead), ".1f"),
        count=yours.lopsided,
    )
    return [
        (yours.hungry, tr("Wasted hungry, before the cut: {count}.", count=yours.hungry)),
        (yours.too_lean, tr("Wasted too lean, withering muscle: {count}.", count=yours.too_lean)),
        (yours.lopsided, imbalance),
        (yours.heart_risk, tr("Total heart risk run: {risk}.", risk=percent(yours.heart_risk))),
    ]
