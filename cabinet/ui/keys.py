"""Key tables. One table answers the keys, and writes the bottom line and the help.

A key is the character that it types, or a name such as `up`, `enter`, `esc` or `ctrl-p`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.language import tr
from cabinet.style import KEY, PLAIN, Text
from cabinet.text import width
from cabinet.ui.canvas import Canvas, Line, lay_out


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
#: The hints that stand for two keys, and those that stand for many.
_PAIRS = {"↑↓": ("up", "down"), "←→": ("left", "right"), "+-": ("+", "-"), "[]": ("[", "]")}
_NO_ONE_KEY = ("arrows", "a-z")


def key_name(key: str) -> str:
    return "space" if key == " " else key


def action_for(bindings: Sequence[Binding], key_or_word: str) -> str | None:
    wanted = key_or_word.lower()  # Caps Lock must not turn the letters off.
    by_key = (b.action for b in bindings if wanted in b.keys)
    by_word = (b.action for b in bindings if wanted in b.words or wanted in map(tr, b.words))
    return next(by_key, None) or next(by_word, None)


def draw_hints(canvas: Canvas, bindings: Sequence[Binding], kept: int = 2) -> None:
    """Those that fit. The last two, for help and the way out, are `kept` whatever happens."""
    hints = ((each.hint[0], tr(each.hint[1]), each.keys) for each in bindings if each.hint)
    line, buttons = _fitted(tuple(hints), canvas.width, kept)
    canvas.put_line(0, 0, line)
    for x, cells, key in buttons:
        canvas.part(x, 0, cells, 1).on_click(key)


@lru_cache(maxsize=16)
def _fitted(
    hints: tuple[tuple[str, str, tuple[str, ...]], ...], cells: int, kept: int
) -> tuple[Line, list[tuple[int, int, str]]]:
    """With the column, the width and the key of each part that can be clicked."""
    while len(hints) > kept and sum(len(key) + len(word) + 3 for key, word, _ in hints) > cells + 1:
        hints = hints[: -1 - kept] + hints[len(hints) - kept :]
    buttons, x = [], 0
    for shown, word, keys in hints:
        pair, size = _PAIRS.get(shown), width(shown + word) + 3
        if pair:  # The word goes with the second.
            buttons += [(x, 2, pair[0]), (x + 2, size - 2, pair[1])]
        elif shown not in _NO_ONE_KEY:
            buttons.append((x, size, next((k for k in keys if key_name(k) == shown), keys[0])))
        x += size
    words = [span for key, word, _ in hints for span in (KEY(f" {key}"), PLAIN(f" {word} "))]
    return lay_out(words), buttons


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
