"""The gym's log: what the last line did, and before it in grey what earlier ones did."""

from collections.abc import Sequence

from cabinet.style import MUTED, Span, Text, wrap_all
from cabinet.ui.canvas import Canvas

_KEPT = 50


class Log:
    def __init__(self, greeting: Span) -> None:
        self._older: list[Span] = []
        self.news = [greeting]
        #: The news must be seen whole, even if that hides the menu until the next key.
        self.is_pressing = False
        #: How many of the latest entries the wheel has scrolled out of view.
        self._scrolled = 0

    def begin_news(self) -> None:
        self._older, self.news, self._scrolled = [*self._older, *self.news][-_KEPT:], [], 0

    def scroll(self, step: int) -> None:
        self._scrolled = max(0, min(self._scrolled - step, len(self._older) + len(self.news) - 1))

    def dismiss(self) -> None:
        self.is_pressing = False

    def draw(self, rows: Canvas, above: Canvas, last: Sequence[Text], *, with_news: bool) -> None:
        """`last` goes after the news. Pressing news that does not fit is boxed on `above`."""
        news = self.news if with_news else []
        told: list[Text] = [*(MUTED(old.text) for old in self._older), *news]
        lines = wrap_all(told[: len(told) - self._scrolled][-rows.height :], rows.width)
        if rows.height == 1:  # The start of a message says more than its end.
            lines = lines[:1]
        shown = [*lines, *last][-rows.height :][: rows.height]
        for y, line in enumerate(shown, start=rows.height - len(shown)):
            rows.put(0, y, line)
        if self.is_pressing and len(wrap_all(news, rows.width)) + len(last) > rows.height:
            boxed = wrap_all(news, above.width - 4)[2 - above.height :]
            area = above.part(0, above.height - len(boxed) - 2)
            area.box().put_wrapped(0, boxed)
            area.on_click(self.dismiss)
