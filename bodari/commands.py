"""Understands typed commands, in Finnish and in English."""

import re
from enum import StrEnum
from typing import NamedTuple

from bodari.rules import Action
from bodari.rules.season import MAX_COUNT
from cabinet.errors import Refused
from cabinet.text import clip, nearest, without_accents


class Request(StrEnum):
    """The commands that are not actions."""

    STATUS = "status"
    CONTEST = "contest"
    HELP = "help"
    QUIT = "quit"


class Command(NamedTuple):
    verb: Action | Request
    times: int = 1


#: The English word first, then the usual Finnish one, then any others.
NAMES: dict[Action | Request, tuple[str, ...]] = {
    Action.UPPER: ("upper", "ylä", "yläkropan treeni", "yläkroppatreeni"),
    Action.LOWER: ("lower", "ala", "alakropan treeni", "alakroppatreeni", "jalat"),
    Action.EAT: ("eat", "syönti", "syö"),
    Action.REST: ("rest", "lepo"),
    Action.INJECT: ("inject", "piikki"),
    Request.STATUS: ("status", "status"),
    Request.CONTEST: ("contest", "kisat"),
    Request.HELP: ("help", "ohje", "apua", "?"),
    Request.QUIT: ("quit", "lopeta", "q"),
}


def _folded(text: str) -> str:
    return "".join(without_accents(text.casefold()).split())


_KNOWN = {_folded(name): (verb, name) for verb, names in NAMES.items() for name in names}


def parse(text: str) -> Command:
    """Raises `Refused`, with the nearest command if there is one."""
    word = _folded(text).rstrip("0123456789")
    digits = _folded(text)[len(word) :]
    if digits:
        word = re.sub(r"[x×*]?(-?)$", "", word, count=1)
    if word not in _KNOWN:
        guess = nearest(word, _KNOWN)
        advice = f'Did you mean "{_KNOWN[guess][1]}"?' if guess else "Type ? for the commands."
        raise Refused(f'Unknown command "{clip(text.strip(), 24)}". {advice}')
    verb, name = _KNOWN[word]
    if not digits:
        return Command(verb)
    if isinstance(verb, Request):
        raise Refused(f'"{name}" takes no count.')
    two_numbers = re.search(r"[0-9]\s+[0-9]", text)
    if "-" in text or two_numbers or len(digits) > 9 or not 1 <= int(digits) <= MAX_COUNT:
        raise Refused(f"A count must be from 1 to {MAX_COUNT}.")
    return Command(verb, int(digits))
