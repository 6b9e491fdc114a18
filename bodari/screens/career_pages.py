"""A career's own pages: the briefing, and what happens."""

from collections.abc import Callable, Sequence
from functools import partial

from bodari.career.happenings import Happening
from bodari.career.state import Career
from bodari.training import Training
from bodari.words import career as words
from cabinet.language import tr
from cabinet.style import GOLD, MUTED, Span, Text, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.menu import Item, Popup, draw_item
from cabinet.ui.page import Page


class Briefing(Page):
    """The judges, the test and the rivals."""

    def __init__(self, career: Career) -> None:
        title = tr(
            "Season {number}: {contest}", number=career.stage + 1, contest=tr(career.contest.name)
        )
        super().__init__(title, words.briefing(career, 1000))
        self._career = career

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)

    def lay_out(self, cells: int) -> Sequence[Text]:
        return wrap_all(words.briefing(self._career, cells), cells)


class Question(Popup):
    """Each choice, with its odds beneath it."""

    guarded = True

    def __init__(
        self, happening: Happening, answer: Callable[[int], object], *, plain: bool
    ) -> None:
        self._odds = [words.odds(choice) for choice in happening.choices]
        # Letters, as the gym's digits may still be on their way.
        items = [
            Item(
                "abc"[n],
                words.in_language(choice.text),
                partial(answer, n),
                words=(str(n + 1),) * plain,
                note="; ".join(self._odds[n]),
            )
            for n, choice in enumerate(happening.choices)
        ]
        super().__init__(tr("Meanwhile"), items, [words.in_language(happening.text)])

    def draw(self, canvas: Canvas) -> None:
        cells = min(62, canvas.width - 4)
        intro = wrap_all(self.intro, cells)
        odds = [wrap_all([MUTED(each) for each in lines], cells - 5) for lines in self._odds]
        rows = len(intro) + sum(len(lines) + 2 for lines in odds)
        inside = canvas.middle(cells + 4, rows + 4).box(self.title)
        y = inside.put_wrapped(1, self.intro) + 1
        for n, (item, lines) in enumerate(zip(self.items, odds, strict=True)):
            draw_item(inside, y, item.key, item.label, selected=n == self.selected)
            y = inside.part(5, 0).put_wrapped(y + 1, lines) + 1


def ask_about(training: Training, tell: Callable[[Span], object], *, plain: bool) -> Question:
    happening = training.career and training.career.happening
    assert happening

    def answer(choice: int) -> None:
        effect = training.decide(lambda career: career.answer(choice))
        tell(GOLD(f"{words.in_language(happening.choices[choice].text)}: {words.effect(effect)}."))

    return Question(happening, answer, plain=plain)
