"""Texts in the player's language. The English text is the key to its translation, as in gettext."""

from collections.abc import Mapping
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    texts: Mapping[str, str]
    #: Turns the English way of writing a number into this language's.
    digits: Mapping[int, int]


ENGLISH = Language("en", {}, {})
_spoken = ENGLISH


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


def spoken() -> Language:
    return _spoken


def tr(text: str, /, **values: object) -> str:
    """`text`, translated, with `values` in its braces."""
    translated = _spoken.texts.get(text, text)
    return translated.format(**values) if values else translated


def translatable(text: str) -> str:
    """Marks a text in a table, which is given to `tr` when it is shown."""
    return text


def number(value: float, form: str = ",") -> str:
    """`value` in the format `form`, with the language's decimal sign and grouping."""
    return format(value, form).translate(_spoken.digits)
