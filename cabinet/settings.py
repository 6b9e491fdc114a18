"""What the player has chosen for the whole arcade."""

from contextlib import suppress
from typing import Any, NamedTuple

from cabinet.errors import Refused
from cabinet.storage.documents import Document


class Setting(NamedTuple):
    label: str
    #: What each value is called. The first is the default.
    options: dict[str, str]
    about: str


#: A new setting is a new row here.
SETTINGS = {
    "theme": Setting(
        "Theme",
        {"terminal": "Terminal's colours", "colorblind": "Colour-blind", "mono": "Monochrome"},
        "Colour-blind uses blue and orange where the others have green and red.",
    ),
    "ascii": Setting(
        "ASCII only",
        {"off": "Off", "on": "On"},
        "Draws frames and bars with plain characters, for fonts that lack the others.",
    ),
    "animation": Setting(
        "Animation",
        {"normal": "Normal", "fast": "Fast", "none": "None", "slow": "Slow"},
        "How fast fights, shots, contests and travel play. With none, results show at once.",
    ),
    "language": Setting(
        "Bodari's language",
        {"auto": "By the locale", "en": "English", "fi": "Suomi"},
        "Commands work in both English and Finnish, whichever is shown.",
    ),
    "mouse": Setting(
        "Mouse",
        {"on": "On", "off": "Off"},
        "While it is on, most terminals select text only with Shift held down.",
    ),
    "background": Setting(
        "Background",
        {"auto": "As the terminal says", "dark": "Dark", "light": "Light"},
        "Which colours the dungeon is painted in. A terminal that does not say counts as dark.",
    ),
    "cells": Setting(
        "Map cells",
        {"large": "Large", "square": "Square", "narrow": "Narrow"},
        "Cells are two columns wide where there is room. Large ones are four, from 160 columns.",
    ),
}
_PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.4, "none": 0.0}


class Settings:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._values = self._load()

    def __getitem__(self, name: str) -> str:
        """One of the options of `SETTINGS[name]`."""
        options, value = SETTINGS[name].options, str(self._values.get(name))
        return value if value in options else next(iter(options))

    @property
    def pace(self) -> float:
        """What to multiply the length of an animation by; 0 for none."""
        return _PACES[self["animation"]]

    def stored(self, name: str) -> Any:
        """A value that a game keeps here, and checks for itself."""
        return self._values.get(name)

    def change(self, name: str, value: object) -> None:
        """Leaves whatever another copy of the arcade has changed meanwhile."""
        while not self._document.keep(values := self._load() | {name: value}):
            pass
        self._values = values

    def _load(self) -> dict[str, Any]:
        with suppress(Refused):
            if isinstance(values := self._document.load(), dict):
                return values
        return {}
