"""What is wrong in a file, and where."""

from typing import NamedTuple

from cabinet.style import BOLD, DIRE, GOLD, Text
from cabinet.text import harmless, width

_QUOTED_CELLS = 52


class Place(NamedTuple):
    """In the file as saved, counted from 1."""

    line: int
    column: int


START = Place(1, 1)


class Problem(NamedTuple):
    file: str
    place: Place
    is_error: bool
    message: str
    #: The text of the line at fault.
    line_text: str = ""

    @property
    def severity(self) -> str:
        return "error" if self.is_error else "warning"

    def to_json(self) -> dict[str, object]:
        return {
            "file": self.file,
            "line": self.place.line,
            "column": self.place.column,
            "severity": self.severity,
            "message": self.message,
        }

    def lines(self) -> list[Text]:
        """`file:9:3: warning: ...`, above the line and a caret."""
        style = DIRE if self.is_error else GOLD
        where = f"{self.file}:{self.place.line}:{self.place.column}: "
        heading: Text = [BOLD(where), style(f"{self.severity}: "), self.message]
        if not self.line_text.strip():
            return [heading]
        at, text = self.place.column - 1, self.line_text
        start = max(0, min(at - _QUOTED_CELLS // 2, len(text) - _QUOTED_CELLS))
        end = start + _QUOTED_CELLS
        before = ("..." if start else "") + harmless(text[start:at])
        after = harmless(text[at:end]) + ("..." if end < len(text) else "")
        return [heading, f"  {before}{after}", style("  " + " " * width(before) + "^")]


def quoted(text: str) -> str:
    """An author's text, made short and harmless, to stand in a message."""
    return f'"{harmless(text if len(text) <= 30 else text[:27] + "...")}"'
