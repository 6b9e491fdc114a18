"""The campaigns on the menu. Each is read only when it is in view, and between keys."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cabinet.jobs import Job, Work
from cabinet.style import BAD, MUTED, TITLE, WARN, Text
from cabinet.text import clip, count
from dnd.levelfiles import library
from dnd.levelfiles.campaign import Loaded, loading
from dnd.levelfiles.cover import Cover, cover_of
from dnd.words.story import paragraphs

#: A campaign with more bytes than this is loaded only while it is selected.
_SMALL = 1 << 20
_SLICE_SECONDS = 0.02
_MOST_LISTED = 30


class Listing(NamedTuple):
    label: Text
    detail: Sequence[Text]
    #: For plain mode.
    note: str = ""


class Volume:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: The fingerprint of its files as it was last loaded, and what that found.
        self._read: tuple[object, Listing] | None = None
        #: It has been looked at since the menu last came to the front.
        self.is_fresh = False

    @cached_property
    def cover(self) -> Cover:
        return cover_of(self.path)

    @property
    def listing(self) -> Listing:
        if self._read:
            return self._read[1]
        name, author, intro, _ = self.cover
        note = " ".join(filter(None, [author and f"by {author}.", clip(intro, 200)]))
        return Listing(name, _heading(name, author, intro), note.replace("\n\n", " "))

    def renew(self) -> Work[bool]:
        seen = library.fingerprint(self.path)
        if not self._read or self._read[0] != seen:
            self._read = (seen, _described((yield from loading(self.path))))
        self.is_fresh = True
        return True


class Shelf:
    def __init__(self) -> None:
        self._volumes: dict[Path, Volume] = {}
        self._busy: tuple[Volume, Job[bool]] | None = None

    def volumes(self) -> list[Volume]:
        """As the folders are now."""
        known = self._volumes
        self._volumes = {p: known.get(p) or Volume(p) for p in library.campaign_paths()}
        for volume in self._volumes.values():
            volume.is_fresh = False
        return list(self._volumes.values())

    def due(self, selected: Volume | None, in_view: Sequence[Volume]) -> Volume | None:
        small = (each for each in in_view if each.cover.size <= _SMALL)
        return next((each for each in (selected, *small) if each and not each.is_fresh), None)

    def read_on(self, selected: Volume | None, in_view: Sequence[Volume]) -> None:
        """For a moment."""
        due = self.due(selected, in_view)
        if not (self._busy and self._busy[0] is due):
            self._busy = (due, Job(due.renew())) if due else None
        if self._busy and self._busy[1].advance(_SLICE_SECONDS):
            self._busy = None


def _heading(name: str, author: str, intro: str) -> list[Text]:
    by = [MUTED(f"by {author}")] if author else []
    return [TITLE(name), *by, *paragraphs(intro[:3_000])]


def _described(loaded: Loaded) -> Listing:
    if not (campaign := loaded.campaign):
        return Listing([BAD("Broken: "), loaded.name], loaded.errors[0].lines())
    version = f", version {loaded.version}" if loaded.version else ""
    levels = enumerate(campaign.levels[:_MOST_LISTED], start=1)
    detail = [
        *_heading(campaign.name, loaded.author, loaded.intro),
        *(line for notice in loaded.notices[:3] for line in ("", WARN(notice))),
        "",
        MUTED(count(len(campaign.levels), "level") + version),
        *(f"{number:>2} {level.name}" for number, level in levels),
    ]
    if not library.is_shipped(loaded.path):  # Two may have one name.
        detail += ("", MUTED(str(loaded.path)))
    return Listing(campaign.name, detail)
