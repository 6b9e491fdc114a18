"""What a choice is worth on the road to the title, found by making it in a copy of the career."""

from bodari.career.coach import outlook
from bodari.career.effects import Choice
from bodari.career.state import Career
from bodari.rules.orders import Order
from bodari.rules.tuning import NO_SPELL


def worth_of(career: Career, choice: Choice) -> float:
    """On average. It knows what the player is shown, and not the dice or what may follow."""
    worth = 0.0
    for effect in choice.odds:
        trial = career.trial()
        trial.undergo(effect)
        worth += effect.chance / 100 * outlook(trial).worth
    return worth


def worth_of_order(career: Career, order: Order) -> float:
    """As far as the next event, with the best placing that is then worth aiming for."""
    trial = career.trial()
    events = (due.turn for due in career.calendar if due.stage == career.stage)
    trial.follow(order._replace(until=min([order.until, *events])))
    return max(outlook(trial, place).worth for place in range(1, trial.contest.qualifies + 1))


def answer_worths(career: Career) -> dict[int, float]:
    """Those of the clean answers that it can pay for, by position."""
    return {
        at: worth_of(career, choice)
        for at, choice in enumerate(career.choices)
        if career.can_pay_for(choice) and not any(each.doses for each in choice.odds)
    }


def perk_worths(career: Career) -> dict[str, float]:
    worths = {}
    for key in career.year.perks:
        trial = career.copy()
        trial.next_season(key)
        trial.season.spell = NO_SPELL  # It is not yet known.
        worths[key] = outlook(trial).worth
    return worths


def purchase_worths(career: Career) -> dict[str, float]:
    worths = {}
    for kind in (kind for kind, each in career.goods.items() if career.can_pay_for(each)):
        trial = career.copy()
        trial.buy(kind)
        worths[kind] = outlook(trial).worth
    return worths
