"""Bars."""

from cabinet.style import BAD, GOOD, MUTED, WARN, Span, Style

SOLID = "█░"
#: For lists, where solid bars would run together.
SLIM = "■·"


def bar(value: float, most: float, cells: int, style: Style, glyphs: str = SOLID) -> list[Span]:
    """Empty only at zero and full only at `most`, so that a scratch or a last point shows."""
    filled = round(cells * value / most) if most > 0 else 0
    filled = min(max(filled, value > 0), cells - (value < most))
    return [style(glyphs[0] * filled), MUTED(glyphs[1] * (cells - filled))]


def health_style(value: float, most: float) -> Style:
    return GOOD if value * 2 > most else WARN if value * 4 > most else BAD


def health_bar(value: float, most: float, cells: int, glyphs: str = SOLID) -> list[Span]:
    return bar(value, most, cells, health_style(value, most), glyphs)
