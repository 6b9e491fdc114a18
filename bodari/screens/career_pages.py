"""A career's own pages: the briefing, and what happens."""

from collections.abc import Callable, Sequence
from functools import partial

from bodari.career.happenings import Happening
from bodari.career.state import Career
from bodari.run import Run
from bodari.words import career as words
from cabinet.language import tr
from cabinet.style import GOLD, Span, Text, wrap_all
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.menu import Item, Question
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


def question_for(happening: Happening, answer: Callable[[int], object], *, plain: bool) -> Question:
    # Letters, as the gym's digits may still be on their way.
    items = [
        Item(
            "abc"[n],
            words.in_language(choice.text),
            partial(answer, n),
            words.odds(choice),
            (str(n + 1),) if plain else (),
            "; ".join(words.odds(choice)),
        )
        for n, choice in enumerate(happening.choices)
    ]
    return Question(tr("Meanwhile"), items, [words.in_language(happening.text)])


def ask_about(run: Run, tell: Callable[[Span], object], *, plain: bool) -> Question:
    happening = run.career and run.career.happening
    assert happening

    def answer(choice: int) -> None:
        effect = run.decide(lambda career: career.answer(choice))
        tell(GOLD(f"{words.in_language(happening.choices[choice].text)}: {words.effect(effect)}."))

    return question_for(happening, answer, plain=plain)
