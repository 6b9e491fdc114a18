"""The words of orders, and of the dates that they run to."""

from collections.abc import Sequence
from itertools import groupby

from bodari.career.calendar import date
from bodari.career.state import Career
from bodari.commands import NAMES, Command, Request
from bodari.preview import Forecast, after_deals, forecast, preview
from bodari.rules import Body, Outcome, Season
from bodari.rules.events import Acted, Event
from bodari.rules.orders import Diet, Lean, Order
from bodari.words import season as by_hand
from bodari.words.season import changes, percent
from cabinet.language import number, spoken, tr, translatable
from cabinet.style import BAD, DIRE, GOLD, GOOD, MUTED, PLAIN, Span, unstyled
from cabinet.text import ordinal

_RISK_SHOWN = 0.005
DIETS = {
    Diet.BULK: translatable("Bulk"),
    Diet.CUT: translatable("Cut"),
    Diet.HOLD: translatable("Hold"),
}
LEANS = {
    Lean.EVEN: translatable("both halves"),
    Lean.UPPER: translatable("upper first"),
    Lean.LOWER: translatable("lower first"),
}


def month(ordinal_number: int, cells: int = 99) -> str:
    names = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return names[ordinal_number - 1][: 3 if cells < max(map(len, names)) else cells]


def day(turn: int) -> str:
    """In a career."""
    of_month, of_year = date(turn)
    return f"{of_month}.{of_year}." if spoken().code == "fi" else f"{of_month} {month(of_year)}"


def until(turn: int, season: Season, career: Career | None) -> str:
    if turn >= season.tuning.slices:
        return tr("to the contest")
    if career:
        return tr("to {date} (turn {turn})", date=day(turn), turn=turn)
    return tr("to turn {turn}", turn=turn)


def place(position: int) -> str:
    return tr("{ordinal} place", ordinal=ordinal(position), place=position)


def _result(ahead: Forecast, career: Career | None) -> list[Span]:
    season, position = ahead.whole.season, ahead.place
    if season.outcome is Outcome.DISQUALIFIED:
        return [DIRE(tr("FAILS THE TEST"))]
    is_out = career is not None and position > career.contest.qualifies
    style = BAD if is_out else GOLD if position == 1 else GOOD if career else PLAIN
    placed = tr("({ordinal})", ordinal=ordinal(position), place=position)
    final = "" if ahead.reach is None else tr("final {score}", score=number(ahead.reach, ".1f"))
    return [style(f"{number(season.score, '.1f')} {placed}"), PLAIN(f" {final}".rstrip())]


def outcome(
    ahead: Forecast, career: Career | None, *, brief: bool, dated: bool = False
) -> list[Span]:
    """The body as the order ends, and the contest that follows. `dated` says when it ends."""
    order, body, whole = ahead.order, ahead.body, ahead.whole
    before = [PLAIN(physique(body, brief=brief))]
    after = tr("then hold →") if order.diet is Diet.CUT else tr("then cut →")
    if dated and not brief:
        when = tr("to {date}", date=day(order.until))
        after = f"{when if career else until(order.until, whole.season, None)} →"
    if order.until >= whole.season.tuning.slices or (brief and ahead.reach is not None):
        after = "→"
    if whole.risk >= _RISK_SHOWN:  # The least of it makes way for the worst.
        risk = BAD(tr("{percent} risk", percent=percent(whole.risk)))
        before, after = [risk] if brief else [PLAIN(physique(body, brief=True) + " "), risk], "→"
    return [*before, MUTED(f" {after} "), *_result(ahead, career)]


def after_work(career: Career, order: Order) -> list[Span]:
    """Where the order would lead, if this quarter's job were done first."""
    career = after_deals(career, [Command(Request.WORK)])[0]
    order = order._replace(until=max(order.until, career.season.turn + 1))
    lead_in = tr("Work, and then {order}", order=tr(DIETS[order.diet]).lower())
    return [PLAIN(f"{lead_in}: "), *_result(forecast(career.season, career, order), career)]


def physique(body: Body, *, brief: bool) -> str:
    upper, lower = number(body.upper, "4.1f"), number(body.lower, "4.1f")
    fat = tr("fat {fat}", fat=percent(round(body.fat) / 100).rjust(len(percent(0.1))))
    if brief:
        return f"{upper}/{lower.strip()} {fat}"
    return tr("upper {upper} lower {lower}", upper=upper, lower=lower) + f" {fat}"


def in_brief(ahead: Forecast, career: Career) -> list[Span]:
    return [PLAIN(f"{tr(DIETS[ahead.order.diet])}: "), *outcome(ahead, career, brief=True)]


def spelled_out(order: Order, season: Season, career: Career | None) -> str:
    return f"{tr(DIETS[order.diet])} {until(order.until, season, career)}, {tr(LEANS[order.lean])}"


def in_full(ahead: Forecast, career: Career | None) -> str:
    """For plain mode."""
    said = spelled_out(ahead.order, ahead.whole.season, career)
    return f"{said}: {unstyled(outcome(ahead, career, brief=False))}"


def typed_preview(
    season: Season, career: Career | None, commands: Sequence[Command | Order], cells: int
) -> list[Span]:
    if career:
        career, commands = after_deals(career, commands)
        season = career.season
    last = commands[-1] if commands else None
    if isinstance(last, Order) and not preview(season, commands).refusal:
        return outcome(forecast(season, career, last, commands[:-1]), career, brief=cells < 70)
    return by_hand.typed_preview(season, commands, cells)


def foresee(season: Season, career: Career | None, commands: Sequence[Command | Order]) -> Span:
    """For a line that ends in a question mark."""
    ahead = unstyled(typed_preview(season, career, commands, 1000))
    return PLAIN(ahead or tr("That takes no slices of training."))


def passing(season: Season) -> str:
    """The action that has just been done."""
    return tr(by_hand.LABELS[season.diary[-1][0]]) if season.diary else ""


def narrate(order: Order, events: Sequence[Event], *, each_action: bool) -> list[Span]:
    acts = [event for event in events if isinstance(event, Acted)]
    if not acts:
        return []
    told = ", ".join(changes(acts, with_calories=False))
    what = f"{tr(DIETS[order.diet])} x{len(acts)}"
    runs = [(action, len([*same])) for action, same in groupby(each.action for each in acts)]
    typed = (
        NAMES[action][spoken().code == "fi"] + (f" x{count}" if count > 1 else "")
        for action, count in runs
    )
    steps = [MUTED(", ".join(typed))] if each_action else []
    return [*steps, PLAIN(f"{what}: {told}." if told else f"{what}.")]
