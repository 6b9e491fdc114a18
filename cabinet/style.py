"""Styled text. Styles name colours; the terminal layer decides what a name looks like."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from cabinet import text as plain_text


class Tint(NamedTuple):
    """One of xterm's 256 colours for a dark terminal, and one for a light one."""

    dark: int
    light: int
    #: The named colour that stands in where there are fewer. A background is left out there.
    basic: str = ""


class Style(NamedTuple):
    color: str | Tint = ""
    bold: bool = False
    reverse: bool = False
    underline: bool = False
    background: Tint | None = None
    #: The background means something, so where there can be none it is underlined.
    needs_background: bool = False

    def __call__(self, text: str) -> "Span":
        return tuple.__new__(Span, (text, self))  # As `Span(text, self)`, in half the time.


class Span(NamedTuple):
    text: str
    style: Style


Text: TypeAlias = str | Span | Sequence[str | Span]

PLAIN = Style()
BOLD = Style(bold=True)
MUTED = Style("grey")
TITLE = Style("cyan", bold=True)
KEY = Style("cyan", bold=True)
GOOD = Style("green")
GREAT = Style("green", bold=True)
WARN = Style("amber")
GOLD = Style("amber", bold=True)
BAD = Style("red")
DIRE = Style("red", bold=True)
COOL = Style("azure")
MAGIC = Style("magenta", bold=True)
ALARM = Style("red", bold=True, reverse=True)
SELECTED = Style(bold=True, reverse=True)


def spans(text: Text) -> list[Span]:
    parts = [text] if isinstance(text, str | Span) else text
    return [Span(part, PLAIN) if isinstance(part, str) else part for part in parts]


def unstyled(text: Text) -> str:
    if isinstance(text, str | Span):
        return text if isinstance(text, str) else text.text
    return "".join([part if isinstance(part, str) else part.text for part in text])


def text_width(text: Text) -> int:
    return plain_text.width(unstyled(text))


def clipped(text: Text, cells: int) -> list[Span]:
    """`text`, ending in an ellipsis if it had to be cut to fit."""
    if text_width(text) <= cells:
        return spans(text)
    kept: list[Span] = []
    for span in spans(text):
        part = plain_text.head(span.text, cells - 1)
        if part != span.text:
            return [*kept, span.style(f"{part}…")]
        kept.append(span)
        cells -= plain_text.width(part)
    return kept


def wrap(text: Text, cells: int, indent: int = 0) -> list[list[Span]]:
    """Breaks `text` at spaces into lines of at most `cells`, indenting all but the first.

    A Finnish "5 %" stays whole.
    """
    if text_width(text) <= cells:
        return [spans(text)]
    lines: list[list[Span]] = [[]]
    used = 0
    for span in spans(text):
        for gap, word in re.findall(r"( *)((?:[^ ]|(?<=[0-9]) (?=%))*)", span.text):
            lines[-1].append(span.style(gap))
            used += len(gap)
            while word:
                if used + plain_text.width(word) > cells and unstyled(lines[-1]).strip():
                    lines.append([PLAIN(" " * indent)])
                    used = indent
                part = plain_text.head(word, cells - used) or word[0]
                lines[-1].append(span.style(part))
                used += plain_text.width(part)
                word = word[len(part) :]
    return lines


def wrap_all(paragraphs: Sequence[Text], cells: int) -> list[list[Span]]:
    return [line for paragraph in paragraphs for line in wrap(paragraph, cells)]
