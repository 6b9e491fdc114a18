"""Bigmon's words, for the screen and for plain mode."""

from collections.abc import Callable, Sequence

from bigmon.odds.forecast import Odds
from bigmon.rules import Bigmon
from bigmon.rules import events as ev
from cabinet.style import BOLD, DIRE, GOLD, GREAT, MAGIC, MUTED, PLAIN, Span, Text
from cabinet.text import count

HOW_TO_PLAY: list[Text] = [
    "Create two Bigmons and set them to fight. Wounds stay until you heal them.",
    "",
    "The attacker rolls 0 to its attack. The defender rolls half to all of its defense, "
    "and loses the difference.",
    [GOLD("Sure hit"), ": the top roll deals half the attack, whatever the defense."],
    [DIRE("Backfire"), ": a roll of 0 costs the attacker half its attack."],
    [
        MAGIC("Super"),
        ": with a fifth of its life or less, a Bigmon has a 30% chance each round to transform. "
        "Its attack and defense are multiplied by its bonus, and it regains a fifth of its life.",
    ],
]
ABOUT_ODDS = "The chance to win is exact. For very large Bigmons it is an estimate, marked with ~."
# A fight can run to thousands of rounds; a transcript keeps this many events from each end.
_TRANSCRIPT_ENDS = 150


def narrate(event: ev.Event) -> Span:
    if isinstance(event, ev.Ended):
        return _result(event)
    actor, other = event.forms[event.side], event.forms[1 - event.side]
    match event:
        case ev.Opened():
            return BOLD(f"{actor.name} wins the toss, and attacks {other.name} first.")
        case ev.Transformed():
            change = f"{event.old_name} transforms into Super {actor.name}"
            return MAGIC(f"{change} and recovers {event.regained} life!")
        case ev.Attacked():
            rolls = f"({event.attack_roll} against {event.defense_roll})"
            if event.damage:
                return PLAIN(f"{actor.name} hits {other.name} for {event.damage} {rolls}.")
            return MUTED(f"{other.name} blocks {actor.name} {rolls}.")
        case ev.SureHit():
            roll = f"{actor.name} rolls {actor.attack}: a sure hit!"
            return GOLD(f"{roll} {other.name} loses {event.damage}.")
        case ev.Backfired():
            return DIRE(f"{actor.name} rolls 0: a backfire! It loses {event.damage} itself.")
        case ev.Idled():
            return MUTED(f"{actor.name} has no attack, and only glares.")


def _result(event: ev.Ended) -> Span:
    if event.winner is None:
        return BOLD("Neither can hurt the other: the fight is a draw.")
    winner, loser = event.forms[event.winner], event.forms[1 - event.winner]
    how = f"in {count(event.round, 'round')}, with {winner.life} life left"
    return GREAT(f"{loser.name} is dead. {winner.name} wins {how}!")


def transcript(
    events: Sequence[ev.Event], chance: Callable[[ev.Event], float | None] = lambda _: None
) -> list[Text]:
    """A whole fight in lines, with both lives after each blow, and the first one's `chance`."""
    if (left_out := len(events) - 2 * _TRANSCRIPT_ENDS) > 0:
        head, tail = events[:_TRANSCRIPT_ENDS], events[-_TRANSCRIPT_ENDS:]
        gap = f"... {count(left_out, 'more blow')} ..."
        return [*transcript(head, chance), gap, *transcript(tail, chance)]
    lines: list[Text] = []
    for event in events:
        if isinstance(event, ev.Opened | ev.Ended):
            lines.append(narrate(event))
        else:
            lives = " to ".join(str(form.life) for form in event.forms)
            odds = (
                ""
                if (now := chance(event)) is None
                else f", odds {percent(now)} to {percent(1 - now)}"
            )
            lines.append([f"Round {event.round}: ", narrate(event), f" Life {lives}{odds}."])
    return lines


def percent(chance: float, *, exact: bool = True) -> str:
    """Never 0% or 100% for what is not certain."""
    if not exact:
        return f"~{chance:.0%}"
    if 0 < chance <= 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def odds_line(names: Sequence[str], odds: Odds, digits: int = 1) -> str:
    if odds.draw:
        return "Neither can hurt the other: a certain draw."
    digits = digits if odds.exact else 0
    each = f"{names[0]} {odds.first:.{digits}%}, {names[1]} {odds.second:.{digits}%}"
    return f"Chance to win: {each} ({'exact' if odds.exact else 'an estimate'})."


def record(bigmon: Bigmon) -> str:
    return f"{count(bigmon.wins, 'win')}, {count(bigmon.losses, 'loss', 'losses')}"


def roster_line(bigmon: Bigmon) -> str:
    return f"{bigmon.summary()}, bonus {bigmon.bonus:g}" + (" (dead)" if bigmon.is_dead else "")
