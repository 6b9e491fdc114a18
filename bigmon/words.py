"""Bigmon's words, for the screen and for plain mode."""

from collections.abc import Sequence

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
            rolls = f"(attack {event.attack_roll} against defense {event.defense_roll})"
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


def transcript(events: Sequence[ev.Event]) -> list[Text]:
    """A whole fight in lines, with the life of both after each blow."""
    if (left_out := len(events) - 2 * _TRANSCRIPT_ENDS) > 0:
        gap = f"... {count(left_out, 'more blow')} ..."
        return [
            *transcript(events[:_TRANSCRIPT_ENDS]),
            gap,
            *transcript(events[-_TRANSCRIPT_ENDS:]),
        ]
    lines: list[Text] = []
    for event in events:
        if isinstance(event, ev.Opened | ev.Ended):
            lines.append(narrate(event))
        else:
            lives = " to ".join(str(form.life) for form in event.forms)
            lines.append([f"Round {event.round}: ", narrate(event), f" Life {lives}."])
    return lines


def roster_line(bigmon: Bigmon) -> str:
    return f"{bigmon.summary()}, bonus {bigmon.bonus:g}" + (" (dead)" if bigmon.is_dead else "")
