"""The coach's notes on a career as it is played, for the debrief and the epilogue."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bodari.career.coach import Outlook, outlook
from bodari.career.effects import Choice, Effect, Words
from bodari.career.state import Career
from bodari.career.weighing import answer_worths, perk_worths
from bodari.rules.orders import Order


class Outset(NamedTuple):
    """How things stood as a season began."""

    title: float
    expected: float
    #: What the road to the title asked of that season, before its cut.
    order: Order


class Moment(NamedTuple):
    """A decision other than training."""

    stage: int
    turn: int
    chosen: Words
    #: In points of the final, as far as could be known: beside `instead`, or beside doing nothing.
    gain: float
    instead: Words | None = None


@dataclass
class Review:
    outset: Outset
    #: What this season's training has gained on the coach's own plan. It is seldom above 0.
    training: float = 0.0
    moments: list[Moment] = field(default_factory=list)

    @classmethod
    def begin(cls, career: Career) -> "Review":
        return cls(_outset(career))

    def note_training(self, before: Outlook, after: Outlook) -> None:
        self.training += after.worth - before.worth

    def answer(self, career: Career, position: int) -> Effect:
        worths, choices, when = answer_worths(career), career.choices, _when(career)
        effect = career.answer(position)
        others = [(worth, at) for at, worth in worths.items() if at != position]
        if position in worths and others:
            best, at = max(others)
            gain = worths[position] - best
            self.moments.append(Moment(*when, choices[position].text, gain, choices[at].text))
        return effect

    def deal(self, career: Career, kind: str | None) -> tuple[Choice, Effect]:
        """Buys that kind of goods, or with None does the job."""
        before, when = outlook(career).worth, _when(career)
        choice = career.goods.get(kind) if kind else career.job
        effect = career.buy(kind) if kind else career.work()
        assert choice  # Or it would have been refused.
        self.moments.append(Moment(*when, choice.text, outlook(career).worth - before))
        return choice, effect

    def next_season(self, career: Career, perk: str) -> None:
        worths, traits = perk_worths(career), career.offers.traits
        career.next_season(perk)
        best, other = max((worth, key) for key, worth in worths.items() if key != perk)
        gain = worths[perk] - best
        self.moments.append(Moment(*_when(career), traits[perk].name, gain, traits[other].name))
        self.outset, self.training = _outset(career), 0.0


def _when(career: Career) -> tuple[int, int]:
    return career.stage, career.season.turn


def _outset(career: Career) -> Outset:
    ahead = outlook(career)
    return Outset(ahead.title, ahead.expected, ahead.road.courses[0].order)
