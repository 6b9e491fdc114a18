"""Bodari's data files: the career's content, and the Finnish."""

import locale
import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from bodari.career.life import Life
from cabinet.language import ENGLISH, Language
from cabinet.plaindata import from_data


def _read(name: str) -> Any:
    # Slow to import, and a classic season in English never needs it.
    from cabinet.files.yaml_parser import load_our_own

    return load_our_own(Path(__file__).with_name(name).read_text("utf-8"))


@cache
def life() -> Life:
    happenings = _read("happenings.yaml") + _read("stories.yaml")
    return from_data(Life, _read("life.yaml") | {"happenings": happenings})


@cache
def finnish() -> Language:
    return Language("fi", _read("fi.yaml"), str.maketrans(".,", ", "))


def language_for(choice: str) -> Language:
    """`choice` is `en`, `fi`, or else `auto`, which goes by the locale."""
    wanted = _locales() if choice == "auto" else [choice]
    codes = (re.split(r"[_.@-]", name.lower())[0] for name in wanted)
    code = next((each for each in codes if each in ("en", "fi", "finnish")), "en")
    return ENGLISH if code == "en" else finnish()


def _locales() -> list[str]:
    """In the player's order of preference, as gettext has it."""
    names = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    main = next(filter(None, names), "")
    if not main and sys.platform == "win32":
        main = locale.setlocale(locale.LC_CTYPE)  # Only asks. `getlocale` raises for en_150.
    return [*os.environ.get("LANGUAGE", "").split(":"), main]
