"""The log: its last few lines by the map, or all of it on a page."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.style import KEY, MUTED, PLAIN, Span, text_width, wrap
from cabinet.ui.canvas import Canvas, Line, lay_out
from cabinet.ui.page import Page

#: The log may have no more.
_WHEEL_LINES = 2


class LogView:
    def __init__(self) -> None:
        #: How many lines the wheel has taken it back.
        self.back = 0

    def on_wheel(self, step: int) -> None:
        self.back = max(0, self.back - step * _WHEEL_LINES)

    def draw(self, canvas: Canvas, log: Sequence[list[Span]], *, has_news: bool) -> None:
        """The latest action's news in colour, and what came before in grey."""
        lines: list[Line] = []
        wanted = canvas.height + self.back
        for sentences in reversed(log):
            if len(lines) >= wanted:
                break
            is_old = not self.back and (bool(lines) or not has_news)
            # However many spoke in a tick, only its last sentences can be seen.
            lines = _lines(tuple(sentences[-4 * wanted :]), canvas.width, is_old) + lines
        self.back = back = max(0, min(self.back, len(lines) - canvas.height))
        for y, line in enumerate(lines[-canvas.height - back :][: canvas.height]):
            canvas.put_line(0, y, line)
        if back:
            canvas.put_right(canvas.height - 1, KEY(f" ↓{back}"))


def log_page(log: Sequence[list[Span]]) -> Page:
    return Page("Log", [sentence for tick in log for sentence in tick], at_end=True)


@lru_cache(maxsize=128)
def _lines(sentences: tuple[Span, ...], cells: int, is_old: bool) -> list[Line]:
    told = [MUTED(each.text) if is_old else each for each in sentences]
    return [lay_out(line) for line in packed(told, cells)]


def packed(sentences: list[Span], cells: int) -> list[list[Span]]:
    """Sentences side by side where they fit, as the log may have only two lines."""
    lines: list[list[Span]] = []
    for sentence in sentences:
        if not sentence.text:  # Between paragraphs, it has no room for a blank line.
            lines.append([])
        elif lines and not lines[-1]:
            lines[-1:] = wrap(sentence, cells)
        elif lines and text_width(lines[-1]) + 1 + text_width(sentence) <= cells:
            lines[-1] += (PLAIN(" "), sentence)
        else:
            lines += wrap(sentence, cells)
    return list(filter(None, lines))
