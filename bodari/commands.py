"""Understands typed commands, in Finnish and in English."""

import re
from enum import StrEnum
from typing import NamedTuple

from bodari.rules import Action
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
    Request.RIVALS: ("rivals", "kilpailijat"),
    Request.HELP: ("help", "ohje", "apua", "?"),
    Request.QUIT: ("quit", "lopeta", "q"),
}


def _folded(text: str) -> str:
    return "".join(without_accents(text.casefold()).split())


_KNOWN = {_folded(name): (verb, name) for verb, names in NAMES.items() for name in names}


def parse_line(line: str) -> list[Command]:
    """Commands between commas. One mistake refuses them all, so that it costs nothing."""
    return [parse(part) for part in re.split("[,;]", line) if part.strip()]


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
    if not digits:
        return Command(verb)
    if isinstance(verb, Request):
        raise Refused(tr('"{name}" takes no count.', name=name))
    two_numbers = re.search(r"[0-9]\s+[0-9]", text)
    if "-" in text or two_numbers or len(digits) > 9 or not 1 <= int(digits) <= MAX_COUNT:
        raise Refused(tr("A count must be from 1 to {most}.", most=MAX_COUNT))
    return Command(verb, int(digits))
