"""Bars and charts."""

from collections.abc import Sequence
from typing import TypeVar

from cabinet.style import BAD, GOOD, MUTED, WARN, Span, Style

T = TypeVar("T")

_HEIGHTS = " ▁▂▃▄▅▆▇█"
SOLID = "█░"
#: For lists, where solid bars would run together.
SLIM = "■∙"


def bar(value: float, most: float, cells: int, style: Style, glyphs: str = SOLID) -> list[Span]:
    """Empty only at zero and full only at `most`, so that a scratch or a last point shows."""
    filled = round(cells * value / most) if most > 0 else 0
    if value > 0:
        filled = max(filled, 1)
    filled = min(filled, cells - 1 if value < most else cells)
    return [style(glyphs[0] * filled), MUTED(glyphs[1] * (cells - filled))]


def health_style(value: float, most: float) -> Style:
    return GOOD if value * 2 > most else WARN if value * 4 > most else BAD


def health_bar(value: float, most: float, cells: int, glyphs: str = SOLID) -> list[Span]:
    return bar(value, most, cells, health_style(value, most), glyphs)


def chart(values: Sequence[float], low: float, high: float, rows: int = 1) -> list[str]:
    """A column for each value, from the top row down. The lowest still shows."""
    steps = len(_HEIGHTS) - 1
    shares = ((min(high, max(low, value)) - low) / (high - low) for value in values)
    heights = [1 + round(share * (rows * steps - 1)) for share in shares]
    return [
        "".join(_HEIGHTS[max(0, min(steps, height - row * steps))] for height in heights)
        for row in reversed(range(rows))
    ]


def sampled(values: Sequence[T], how_many: int) -> list[T]:
    """Evenly spread, from the first to the last."""
    return [values[round(n * (len(values) - 1) / max(1, how_many - 1))] for n in range(how_many)]
