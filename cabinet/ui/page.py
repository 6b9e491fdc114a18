"""Text to read: a page that scrolls, and a card on top of another screen."""

from collections.abc import Sequence

from cabinet.style import MUTED, TITLE, Style, Text, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import BACK, GO_ON, SCROLL, Binding
from cabinet.ui.screen import ROOMY, Screen

_WHEEL_LINES = 3


class Scroller:
    """A window onto more lines than fit."""

    def __init__(self, *, at_end: bool = False) -> None:
        self.first = 10**9 if at_end else 0
        self._rows = 1
        self.overflows, self.is_at_end = False, True

    def draw(self, canvas: Canvas, lines: Sequence[Text]) -> str:
        """Draws the lines in view, and returns which they are if there are others."""
        self._rows, self.overflows = canvas.height, len(lines) > canvas.height
        self.first = first = max(0, min(self.first, len(lines) - canvas.height))
        self.is_at_end = first + canvas.height >= len(lines)
        for y, line in enumerate(lines[first : first + canvas.height]):
            canvas.put(0, y, line)
        return f"{first + 1}-{first + canvas.height}/{len(lines)}" if self.overflows else ""

    def bring_into_view(self, line: int) -> None:
        self.first = max(line - self._rows + 1, min(self.first, line))

    def on_wheel(self, step: int) -> None:
        self.first += _WHEEL_LINES * step

    def lines_for(self, action: str) -> int:
        """How far one of `SCROLL` goes. Any other goes nowhere."""
        page = max(1, self._rows - 1)
        moves = {"up": -1, "down": 1, "page-up": -page, "page-down": page}
        return (moves | {"first": -(10**9), "last": 10**9}).get(action, 0)

    def on_action(self, action: str) -> bool:
        """Scrolls, if `action` is one of `SCROLL`."""
        lines = self.lines_for(action)
        self.first += lines
        return lines != 0


class Page(Screen):
    reads_lines = False

    def __init__(self, title: str, paragraphs: list[Text], *, at_end: bool = False) -> None:
        self.title, self.paragraphs = title, paragraphs
        self.title_style = TITLE
        self._scroller = Scroller(at_end=at_end)
        self._wrapped: dict[int, Sequence[Text]] = {}

    def bindings(self) -> Sequence[Binding]:
        return (*(SCROLL if self._scroller.overflows else ()), *self.own_bindings())

    def own_bindings(self) -> Sequence[Binding]:
        return (BACK._replace(keys=(*BACK.keys, "enter", "?")),)

    def area(self, canvas: Canvas) -> Canvas:
        return canvas.middle(*ROOMY)

    def lines(self, cells: int) -> Sequence[Text]:
        if cells not in self._wrapped:
            self._wrapped = {cells: self.lay_out(cells)}
        return self._wrapped[cells]

    def lay_out(self, cells: int) -> Sequence[Text]:
        return wrap_all(self.paragraphs, cells)

    def lay_out_again(self) -> None:
        self._wrapped = {}

    def rewind(self) -> None:
        """For a page that has turned to another text."""
        self._scroller, self._wrapped = Scroller(), {}

    def draw(self, canvas: Canvas) -> None:
        area = self.area(canvas)
        inside = area.box(self.title, style=self.title_style)
        if position := self._scroller.draw(inside, self.lines(inside.width)):
            area.part(0, area.height - 1, area.width - 2).put_right(0, MUTED(f" {position} "))
        self.draw_over(inside, self._scroller.first)

    def draw_over(self, canvas: Canvas, first: int) -> None:
        """On top of the text, whose line `first` is at the top."""
        canvas.park_cursor(0, 0)

    def describe(self) -> list[Text]:
        return ["", self.title, *self.paragraphs]

    def on_wheel(self, step: int) -> None:
        self._scroller.on_wheel(step)

    def on_action(self, action: str) -> None:
        if not self._scroller.on_action(action):
            super().on_action(action)


class Card(Page):
    """News that must be seen before play goes on."""

    overlay = True
    guarded = True
    CELLS = 56
    _is_padded = False

    def __init__(self, title: str, paragraphs: list[Text], style: Style = TITLE) -> None:
        super().__init__(title, paragraphs)
        self.title_style = style

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)

    def area(self, canvas: Canvas) -> Canvas:
        cells = self.width_in(canvas.width)
        rows = self.rows_needed(cells)
        self._is_padded = rows + 2 <= canvas.height
        return canvas.middle(cells, rows + 2 * self._is_padded)

    def width_in(self, cells: int) -> int:
        return min(self.CELLS, cells)

    def rows_needed(self, cells: int) -> int:
        return len(super().lines(self.width_in(cells) - 4)) + 2

    def lines(self, cells: int) -> Sequence[Text]:
        return ["", *super().lines(cells), ""] if self._is_padded else super().lines(cells)

    def on_mouse(self, mouse: Mouse) -> None:
        """A click anywhere turns the page, and at the last one goes on."""
        if mouse.gesture is Gesture.CLICK:
            self.on_action("back" if self._scroller.is_at_end else "page-down")
