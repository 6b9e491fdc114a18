"""Rows of text, lined up in columns."""

import re
from collections.abc import Sequence

from cabinet.style import MUTED, Text
from cabinet.text import pad, width

_FIGURE = re.compile(r"[-+]?[0-9][0-9.,/ ]*%?|-?")


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], cells: int = 1000) -> list[Text]:
    """Figures go to the right. If it is wider than `cells`, the widest words are clipped."""
    columns = list(zip(headings, *rows, strict=True))
    widths = [max(map(width, column)) for column in columns]
    figures = [all(map(_FIGURE.fullmatch, column[1:])) for column in columns]
    gap = "  " if sum(widths) + 2 * len(widths) - 2 <= cells else " "
    for _ in range(sum(widths) + len(gap) * (len(widths) - 1) - cells):
        widths[max(range(len(widths)), key=lambda at: widths[at] - 6 * figures[at])] -= 1

    def line(row: Sequence[str]) -> str:
        parts = zip(row, widths, figures, strict=True)
        return gap.join(pad(text.rjust(n) if right else text, n) for text, n, right in parts)

    return [MUTED(line(headings)), *map(line, rows)]
