"""What a repair found, and how the player is told of it."""

import time
from collections import Counter
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.language import tr, translatable
from cabinet.storage.documents import document_label
from cabinet.storage.schema import Row

_KINDS = {
    "saves": translatable("unfinished games"),
    "journals": translatable("the moves so far of unfinished games"),
    "scores": translatable("high scores"),
    "documents": translatable("the roster, the settings or drafts"),
}


class Source(Enum):
    WINDOW = "window"
    SPARE = "spare"


class Finding(NamedTuple):
    """A row that could not be read."""

    table: str
    key: Any
    #: What stands in for it, or what is left of it.
    row: Row | None
    #: None if it is lost.
    source: Source | None


class Report:
    def __init__(self, spare_made_at: float | None) -> None:
        self.spare_made_at = spare_made_at
        self.findings: list[Finding] = []
        #: The tables that may have lost rows of which there is no trace.
        self.uncounted: list[str] = []
        self.past_reading = False
        #: The copy of the damaged file, unless that was missing or empty.
        self.aside: Path | None = None

    def paragraphs(self) -> list[str]:
        said = [self._opening()]
        if things := self._things(Source.WINDOW):
            said.append(tr("Kept as this window has it: {things}.", things=things))
        if self.spare_made_at is not None:
            said += self._of_the_spare(self.spare_made_at)
        if things := self._things(None):
            said.append(tr("Lost: {things}.", things=things))
        if kinds := "; ".join(tr(_KINDS[each]) for each in self.uncounted if each in _KINDS):
            said.append(self._untraced(kinds))
        if len(said) == 1:
            said.append(tr("Nothing was lost."))
        if self.aside:
            said.append(tr("The damaged file is kept as {path}", path=self.aside))
        return said

    def _opening(self) -> str:
        if not self.aside:
            return tr("The file of saved games was missing or empty.")
        if self.past_reading:
            return tr("The file of saved games was damaged past reading.")
        return tr("The file of saved games was damaged, and has been repaired.")

    def _of_the_spare(self, made_at: float) -> list[str]:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(made_at))
        age = _age(time.time() - made_at)
        if things := self._things(Source.SPARE):
            text = translatable(
                "Restored from the spare copy of {when}, which is {age} old: {things}."
            )
        elif self.past_reading:  # Its age is how far back the loss goes.
            text = translatable("The spare copy of {when}, which is {age} old, had nothing to add.")
        else:
            return []
        return [tr(text, when=when, age=age, things=things)]

    def _untraced(self, kinds: str) -> str:
        if not self.past_reading:
            return tr("More may be lost, with no trace: {kinds}.", kinds=kinds)
        if self.spare_made_at is None:
            return tr("There is no spare copy, so all else that it held is lost.")
        return tr("All else that was saved since the spare copy was made is lost.")

    def _things(self, source: Source | None) -> str:
        """By name where they have one, and otherwise by number."""
        listed = [each for each in self.findings if each.source is source and each.table in _KINDS]
        unnamed = Counter(each.table for each in listed if not _name(each))
        counts = (f"{tr(_KINDS[table])} ({number})" for table, number in unnamed.items())
        return "; ".join([*sorted(filter(None, map(_name, listed))), *counts])


def _name(finding: Finding) -> str:
    if finding.table == "documents":
        return document_label(str(finding.key))
    return finding.row["summary"] if finding.table == "saves" and finding.row else ""


def _age(seconds: float) -> str:
    hours = max(0, seconds) / 3600
    if hours >= 48:
        return tr("{days} days", days=round(hours / 24))
    return f"{hours:.0f} h" if hours >= 2 else f"{max(1, hours * 60):.0f} min"
