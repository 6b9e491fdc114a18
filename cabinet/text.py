"""Plain text as a terminal sees it: cell widths, control characters, and small turns of phrase."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# These turn the rest of a line around, so they are as unwelcome as an escape code.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS


def harmless(text: str) -> str:
    """`text` with a visible stand-in for each character that a terminal would act on."""
    if text.isprintable():
        return text
    return "".join((" " if c.isspace() else "?") if is_control(c) else c for c in text)


def composed(text: str) -> str:
    """With each accent joined to its letter. In pieces, as a run of accents takes squared time."""
    pieces = (text[at : at + 4000] for at in range(0, len(text), 4000))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def tidy(text: str) -> str:
    """One harmless line, with accents composed and single spaces."""
    return " ".join(harmless(composed(text)).split())


@lru_cache(maxsize=4096)
def char_width(char: str) -> int:
    if char < "\u0300" or "\u2500" <= char <= "\u259f" or char in "…←↑→↓■∙":
        return 1
    from wcwidth import wcwidth  # Slow to import, and the games' own text never needs it.

    return max(0, int(wcwidth(char)))


def width(text: str) -> int:
    """How many cells `text` takes."""
    return len(text) if text.isascii() else sum(map(char_width, text))


def head(text: str, cells: int) -> str:
    """The longest start of `text` that fits in `cells`."""
    for index, char in enumerate(text):
        cells -= char_width(char)
        if cells < 0:
            return text[:index]
    return text


def clip(text: str, cells: int) -> str:
    """`text`, ending in an ellipsis if it had to be cut to fit."""
    return text if width(text) <= cells else head(head(text, cells - 1) + "…", cells)


def pad(text: str, cells: int) -> str:
    """`text`, clipped or filled with spaces to exactly `cells`."""
    clipped = clip(text, cells)
    return clipped + " " * (cells - width(clipped))


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def count(number: int, one: str, many: str = "") -> str:
    """`1 turn`, `2 turns`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listing(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *others, final = [*words] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def ordinal(number: int) -> str:
    teen = 10 < number % 100 < 14
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that `word` is most likely a slip for."""
    import difflib  # Only a mistake pays for this import.

    return next(iter(difflib.get_close_matches(word[:80], list(known), 1, likeness)), None)
