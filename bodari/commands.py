"""Understands typed commands, in Finnish and in English."""

import re
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from bodari.rules import Action
from bodari.rules.orders import Diet, Lean, Order, Standing
from bodari.rules.season import MAX_COUNT
from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.text import clip, nearest, without_accents


class Request(StrEnum):
    """The commands that are not actions."""

    STATUS = "status"
    CONTEST = "contest"
    RIVALS = "rivals"
    HELP = "help"
    QUIT = "quit"
    WORK = "work"
    BUY = "buy"


class Purchase(StrEnum):
    GYM = "gym"
    COACH = "coach"
    FOOD = "food"


Verb: TypeAlias = Action | Request | Purchase


class Command(NamedTuple):
    verb: Verb
    times: int = 1


#: The English word first, then the usual Finnish one, then any others.
NAMES: dict[Verb | Diet, tuple[str, ...]] = {
    Action.UPPER: ("upper", "ylä", "yläkropan treeni", "yläkroppatreeni"),
    Action.LOWER: ("lower", "ala", "alakropan treeni", "alakroppatreeni", "jalat"),
    Action.EAT: ("eat", "syönti", "syö"),
    Action.REST: ("rest", "lepo"),
    Action.INJECT: ("inject", "piikki"),
    Request.STATUS: ("status", "status"),
    Request.CONTEST: ("contest", "kisat"),
    Request.RIVALS: ("rivals", "kilpailijat"),
    Request.HELP: ("help", "ohje", "apua", "?"),
    Request.QUIT: ("quit", "lopeta", "q"),
    Diet.BULK: ("bulk", "massa", "bulkki"),
    Diet.CUT: ("cut", "dieetti"),
    Diet.HOLD: ("hold", "ylläpito", "pito"),
    Request.WORK: ("work", "työ", "töihin"),
    Request.BUY: ("buy", "osta"),
    Purchase.GYM: ("buy gym", "osta sali"),
    Purchase.COACH: ("buy coach", "osta valmentaja"),
    Purchase.FOOD: ("buy food", "osta ruoka", "osta ruokaa"),
}
_LEANS = {
    **dict.fromkeys(("upper", "yla"), Lean.UPPER),
    **dict.fromkeys(("lower", "ala", "jalat"), Lean.LOWER),
    **dict.fromkeys(("even", "tasan"), Lean.EVEN),
}
#: Words that may stand in an order, to make a sentence of it.
_FILLERS = ("until", "to", "turn", "lean", "vuoroon", "asti")


def _folded(text: str) -> str:
    return "".join(without_accents(text.casefold()).split())


_KNOWN = {_folded(name): (verb, name) for verb, names in NAMES.items() for name in names}


def parse_line(line: str, standing: Standing) -> list[Command | Order]:
    """Commands between commas. One mistake refuses them all, so that it costs nothing."""
    commands: list[Command | Order] = []
    for part in filter(str.strip, re.split("[,;]", line)):
        if order := _parse_order(part, standing):
            standing = standing.with_order(order)
        commands.append(order or parse(part))
    return commands


def _parse_order(text: str, standing: Standing) -> Order | None:
    words = re.findall(r"[0-9]+|[^\s0-9!]+", without_accents(text.casefold()))
    diet = _KNOWN[words[0]][0] if words and words[0] in _KNOWN else None
    if not isinstance(diet, Diet):
        return None
    rest = [word for word in words[1:] if word not in _FILLERS]
    leans = [_LEANS[word] for word in rest if word in _LEANS]
    turns = [int(word) for word in rest if re.fullmatch("[0-9]{1,9}", word)]
    if len(leans) > 1 or len(turns) > 1 or len(leans) + len(turns) < len(rest):
        raise _how_to_order()
    _, lean, until = standing.order(diet)
    return Order(diet, leans[0] if leans else lean, turns[0] if turns else until)


def _how_to_order() -> Refused:
    return Refused(tr('An order takes a half and the turn on which it ends: "bulk upper 32".'))


def completion(line: str) -> str:
    """The rest of the command that `line` ends with the start of."""
    begun = without_accents(re.split("[,;]", line)[-1].lstrip().casefold())
    names = [name for names in NAMES.values() for name in names]
    if not begun or _folded(begun) in _KNOWN:
        return ""
    return next(
        (name[len(begun) :] for name in names if without_accents(name).startswith(begun)), ""
    )


def parse(text: str) -> Command:
    """Raises `Refused`, with the nearest command if there is one."""
    folded = _folded(text).rstrip("!")
    word = folded.rstrip("0123456789")
    digits = folded[len(word) :]
    if digits:
        word = re.sub(r"[x×*]?(-?)$", "", word, count=1)
    if word not in _KNOWN:
        guess = nearest(word, _KNOWN)
        advice = (
            tr('Did you mean "{name}"?', name=_KNOWN[guess][1])
            if guess
            else tr("Type ? for the commands.")
        )
        raise Refused(tr('Unknown command "{text}".', text=clip(text.strip(), 24)) + f" {advice}")
    verb, name = _KNOWN[word]
    if isinstance(verb, Diet):
        raise _how_to_order()
    if not digits:
        return Command(verb)
    if not isinstance(verb, Action):
        raise Refused(tr('"{name}" takes no count.', name=name))
    two_numbers = re.search(r"[0-9]\s+[0-9]", text)
    if "-" in text or two_numbers or len(digits) > 9 or not 1 <= int(digits) <= MAX_COUNT:
        raise Refused(tr("A count must be from 1 to {most}.", most=MAX_COUNT))
    return Command(verb, int(digits))
