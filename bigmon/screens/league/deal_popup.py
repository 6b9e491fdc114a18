"""The deals that one row of the shop opens, with what each would cost and leave."""

from functools import partial

from bigmon.league.member import Member
from bigmon.league.shop import Deal, Verb
from bigmon.league.terms import Lesson
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.rows import LETTERS, MARGIN, Rows
from cabinet.style import GOLD, GOOD, MUTED, PLAIN, Text, unstyled
from cabinet.text import count, pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.menu import Item, Popup, numbered

_WHAT = 40
_KEYS = {Verb.JOIN: "j", Verb.HEAL: "h", Verb.SELL: "x"}


class DealPopup(Popup):
    def __init__(self, run: Run, thing: Member | Lesson, deals: list[Deal]) -> None:
        about = f": {thing.about}" if isinstance(thing, Lesson) else ""
        super().__init__(thing.name + about, self._items)
        self._run, self._league, self._traits = run, run.game, run.game.terms.traits
        self._deals = sorted(deals, key=lambda deal: deal.verb.value)

    def _items(self) -> list[Item]:
        return [
            Item(
                self._key(deal), self._label(deal), partial(self._make, deal), note=self._note(deal)
            )
            for deal in self._deals
        ]

    def _key(self, deal: Deal) -> str:
        """By the member's place, so that a key never comes to mean another."""
        if deal.verb in _KEYS:
            return _KEYS[deal.verb]
        place = next(at for at, each in enumerate(self._league.team) if each is deal.old)
        return LETTERS[place] if deal.verb is Verb.REPLACE else numbered(place)

    def _label(self, deal: Deal) -> Text:
        coins = f"{'get' if deal.price < 0 else 'pay'} {abs(deal.price)}" if deal.price else "free"
        label = [PLAIN(pad(self._what(deal), _WHAT)), (GOOD if deal.price < 0 else GOLD)(coins)]
        return label if deal.price <= self._league.coins else MUTED(unstyled(label))

    def _what(self, deal: Deal) -> str:
        old, new = deal.old, deal.new
        if not (old and new):
            return "Sell" if old else "Join the team"
        if deal.verb is Verb.MERGE:
            how = f"Evolve {old.name}" if deal.evolves else f"Merge into {old.name}"
            return f"{how}: {words.trait_names(new, self._traits)}"
        if deal.verb is Verb.TRAIN:
            room = f", lesson {new.lessons} of {self._league.terms.most_lessons}"
            return f"Train {old.name}" + room * (new.lessons > old.lessons)
        return "Heal" if deal.verb is Verb.HEAL else f"Sell {old.name} to make room"

    def _note(self, deal: Deal) -> str:
        return unstyled(Rows(self._traits, 0).member(deal.new)) if deal.new else ""

    def _make(self, deal: Deal) -> None:
        self._run.apply(lambda league: league.make(deal))

    def describe(self) -> list[Text]:
        return [*super().describe(), "Type a deal's key, or q to go back."]

    def draw(self, canvas: Canvas) -> None:
        """At the top, so that the rival stays in view."""
        deal, listed = self._deals[self.selected], min(len(self.items), canvas.height - 9)
        area = canvas.part(0, 0, height=listed + 9)
        inside = area.box(self.title, count(self._league.coins, "coin"))
        self.draw_items(inside.part(0, 0, height=listed))
        below, rows = inside.part(0, listed + 1), Rows(self._traits, inside.width)
        below.put(0, 0, rows.heading(""))
        for y, (label, member) in enumerate((("Now", deal.old), ("Then", deal.new)), 1):
            text = rows.member(member) if member else [MUTED("-")]
            below.put(0, y, [MUTED(label.ljust(MARGIN)), *text])
        shown = [each for each in (deal.new or deal.old,) if each]
        below.put_wrapped(3, words.glossary(shown, self._traits))
