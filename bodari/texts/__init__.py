"""Bodari's data files: the career's happenings, and the Finnish."""

import locale
import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from bodari.career.happenings import Happening
from cabinet.language import ENGLISH, Language
from cabinet.plaindata import from_data


def _read(name: str) -> Any:
    import yaml  # Slow to import, and a classic season in English never needs it.

    return yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8"))


@cache
def happenings() -> tuple[Happening, ...]:
    return from_data(tuple[Happening, ...], _read("happenings.yaml"))


@cache
def finnish() -> Language:
    return Language("fi", _read("fi.yaml"), str.maketrans(".,", ", "))


def language_for(choice: str) -> Language:
    """`choice` is `en`, `fi`, or else `auto`, which goes by the locale."""
    if choice == "auto":
        names = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        choice = next(filter(None, names), "")
        if not choice and sys.platform == "win32":
            choice = locale.getlocale()[0] or ""
    return finnish() if re.match(r"(fi|finnish)([_.@-]|$)", choice.lower()) else ENGLISH
