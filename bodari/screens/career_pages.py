"""A career's own pages: the briefing, its choices, the debrief and the epilogue."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from bodari.career.coach import Outlook
from bodari.career.effects import Choice
from bodari.career.review import Review
from bodari.career.state import Career
from bodari.rules import Body
from bodari.screens.body_view import LARGE, SMALL, drawing
from bodari.words import career as words
from bodari.words import effects, hindsight
from bodari.words.effects import in_language
from bodari.words.orders import day
from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import GOLD, MUTED, WARN, Text, spans, wrap, wrap_all
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.menu import Item, Question
from cabinet.ui.page import Card, Page
from cabinet.ui.screen import ROOMY


class Briefing(Page):
    """The judges, the title, the rivals and the year's money."""

    def __init__(self, career: Career, ahead: Outlook, review: Review) -> None:
        title = tr(
            "Season {number}: {contest}", number=career.stage + 1, contest=tr(career.contest.name)
        )
        self._text = partial(words.briefing, career, ahead, review)
        super().__init__(title, self._text(1000))

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)

    def area(self, canvas: Canvas) -> Canvas:
        cells = min(canvas.width, ROOMY[0])
        return canvas.middle(cells, max(ROOMY[1], len(self.lines(cells - 4)) + 2))

    def lay_out(self, cells: int) -> Sequence[Text]:
        return wrap_all(self._text(cells), cells)


class SeasonDebrief(Page):
    guarded = True

    def __init__(self, career: Career, review: Review, ahead: Outlook) -> None:
        self._verdict = hindsight.verdict(career, review, ahead)
        self._account = partial(hindsight.account, career, review)
        super().__init__(tr("Debrief"), [*self._verdict, *self._account(80)])

    def lay_out(self, cells: int) -> Sequence[Text]:
        account = self._account(cells)
        entries = (line for each in account for line in wrap(each, cells, hindsight.FIGURE_CELLS))
        return [*wrap_all(self._verdict, cells), *entries]

    def own_bindings(self) -> Sequence[Binding]:
        return (GO_ON,)


class Epilogue(Card):
    """With the body that the career ended in beside it, if there is room."""

    CELLS = 80

    def __init__(self, title: str, paragraphs: list[Text], body: Body) -> None:
        super().__init__(title, paragraphs, GOLD)
        self._body = body

    def width_in(self, cells: int) -> int:
        wider = self.CELLS + LARGE[0] - SMALL[0]
        return wider if cells >= wider else super().width_in(cells)

    def lay_out(self, cells: int) -> Sequence[Text]:
        if cells < 70:
            return super().lay_out(cells)
        size = LARGE if cells > self.CELLS else SMALL
        lines = super().lay_out(cells - size[0] - 2)
        pairs = zip_longest(drawing(self._body, size), map(spans, lines), fillvalue=None)
        return [[WARN((a or "").ljust(size[0] + 2)), *(b or ())] for a, b in pairs]


def _item(n: int, label: str, then: Callable[[], object], detail: list[str], plain: bool) -> Item:
    # Letters, as the gym's digits may still be on their way.
    return Item("abcd"[n], label, then, detail, (str(n + 1),) if plain else (), "; ".join(detail))


def _choice(
    career: Career, n: int, choice: Choice, then: Callable[[], object], plain: bool
) -> Item:
    label = in_language(choice.text)
    if not career.can_pay_for(choice):
        label += f" ({tr('too dear')})"
    return _item(n, label, then, effects.odds(choice, career.offers.traits), plain)


def question_for(career: Career, answer: Callable[[int], object], *, plain: bool) -> Question:
    assert career.happening
    items = [
        _choice(career, n, choice, partial(answer, n), plain)
        for n, choice in enumerate(career.choices)
    ]
    intro: list[Text] = [in_language(career.happening.text), MUTED(words.bearings(career))]
    if career.form:
        intro.append(words.form(career))
    return Question(f"{tr('Meanwhile')}, {day(career.season.turn)}", items, intro)


def shop(career: Career, buy: Callable[[str], object], *, plain: bool) -> Question:
    if not career.goods:
        raise Refused(tr("You have bought all that there is this season."))
    items = [
        _choice(career, n, choice, partial(buy, kind), plain)
        for n, (kind, choice) in enumerate(career.goods.items())
    ]
    items.append(Item("q", tr("Nothing"), lambda: None))
    question = Question(tr("For sale"), items, [MUTED(words.bearings(career))])
    question.guarded = question.unasked = False
    return question


def perk_question(career: Career, choose: Callable[[str], object], *, plain: bool) -> Question:
    items = []
    for n, key in enumerate(career.year.perks):
        perk = career.offers.traits[key]
        detail = [effects.trait(perk)]
        items.append(_item(n, in_language(perk.name), partial(choose, key), detail, plain))
    return Question(tr("What did the year teach you?"), items, words.contests_ahead(career))
