"""Key tables. One table answers the keys, and writes the bottom line and the help.

A key is the character that it types, or a name such as `up`, `enter`, `esc` or `ctrl-p`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.language import tr
from cabinet.style import KEY, PLAIN, Span, Text


class Binding(NamedTuple):
    action: str
    keys: tuple[str, ...]
    #: Its line in the help.
    meaning: str
    #: Its key and word on the bottom line, if it has a place there.
    hint: tuple[str, str] | None = None
    #: What plain mode takes besides the keys.
    words: tuple[str, ...] = ()


HELP = Binding("help", ("?", "f1"), "this help", ("?", "help"), ("help",))
BACK = Binding("back", ("q", "esc"), "go back", ("q", "back"), ("back", "quit"))
GO_ON = Binding("back", ("enter", " ", *BACK.keys), "go on", ("enter", "go on"))
SCROLL = (
    Binding("up", ("up",), "scroll up", ("↑↓", "scroll")),
    Binding("down", ("down",), "scroll down"),
    Binding("page-up", ("pgup",), "a page up"),
    Binding("page-down", ("pgdn",), "a page down"),
    Binding("first", ("home",), "to the top"),
    Binding("last", ("end",), "to the end"),
)


def key_name(key: str) -> str:
    return "space" if key == " " else key


def action_for(bindings: Sequence[Binding], key_or_word: str) -> str | None:
    wanted = key_or_word.lower()  # Caps Lock must not turn the letters off.
    by_key = (b.action for b in bindings if wanted in b.keys)
    by_word = (b.action for b in bindings if wanted in b.words or wanted in map(tr, b.words))
    return next(by_key, None) or next(by_word, None)


def hint_line(bindings: Sequence[Binding], cells: int, kept: int = 2) -> Sequence[Span]:
    """The hints that fit. The last two, for help and the way out, are `kept` whatever happens."""
    hints = [(binding.hint[0], tr(binding.hint[1])) for binding in bindings if binding.hint]
    return _fitted(tuple(hints), cells, kept)


@lru_cache(maxsize=16)
def _fitted(hints: tuple[tuple[str, str], ...], cells: int, kept: int) -> Sequence[Span]:
    while len(hints) > kept and sum(len(key) + len(word) + 3 for key, word in hints) > cells + 1:
        hints = hints[: -1 - kept] + hints[len(hints) - kept :]
    return tuple(span for key, word in hints for span in (KEY(f" {key}"), PLAIN(f" {word} ")))


def key_list(bindings: Sequence[Binding], *, typed: bool) -> list[Text]:
    """A line of help for each binding: its keys, or with `typed` what plain mode takes."""
    rows = []
    for binding in bindings:
        if typed and binding.words:
            letters = [key for key in binding.keys if len(key) == 1 and key != " "]
            rows.append((" ".join([*map(tr, binding.words), *letters]), binding.meaning))
        elif not typed and binding.keys:
            rows.append((" ".join(map(key_name, binding.keys)), binding.meaning))
    cells = max((len(keys) for keys, _ in rows), default=0) + 2
    return [[KEY(keys.ljust(cells)), tr(meaning)] for keys, meaning in rows]
