"""The account of a career: what has moved the score that it can reach in the final."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bodari.career.coach import reach, score_to_beat
from bodari.career.effects import Choice, Effect, Words
from bodari.career.state import Career
from bodari.rules.tuning import NO_SPELL

T = TypeVar("T")


class Moment(NamedTuple):
    """A decision other than training."""

    stage: int
    chosen: Words
    gain: float = 0.0
    money: int = 0
    #: The event that it answered.
    about: Words | None = None


@dataclass
class Review:
    """This season's gains add up to the change from `outset` to `reach`."""

    outset: float
    reach: float
    #: From this season's orders and actions.
    training: float = 0.0
    #: From its form, and from what has become of the rivals.
    luck: float = 0.0
    moments: list[Moment] = field(default_factory=list)

    @classmethod
    def begin(cls, career: Career) -> "Review":
        now = reach(career)
        return cls(now, now)

    def _gain(self, career: Career, to_beat: float | None = None) -> float:
        before, self.reach = self.reach, reach(career, to_beat)
        return self.reach - before

    def _note(self, career: Career, alone: Career, moment: Moment) -> None:
        """`alone` has had the choice, and none of the form that may have come with it."""
        self.moments.append(moment._replace(gain=self._gain(alone)))
        self.luck += self._gain(career)

    def train(self, career: Career, train: Callable[[], T]) -> T:
        spell, to_beat = career.season.spell, score_to_beat(career, career.stage)
        result, alone = train(), career.trial()
        alone.season.spell = spell
        self.training += self._gain(alone, to_beat)
        self.luck += self._gain(career)
        return result

    def answer(self, career: Career, position: int) -> Effect:
        alone, happening, name = career.trial(), career.happening, career.choices[position].text
        effect = career.answer(position)
        assert happening  # Or it would have been refused.
        alone.undergo(effect)
        name = career.offers.traits[effect.gain].name if effect.gain else name
        self._note(career, alone, Moment(career.stage, name, about=happening.text))
        return effect

    def deal(self, career: Career, kind: str | None) -> tuple[Choice, Effect]:
        """Buys that kind of goods, or with None does the job."""
        alone, choice = career.trial(), career.goods.get(kind) if kind else career.job
        effect = career.buy(kind) if kind else career.work()
        assert choice  # Likewise.
        alone.undergo(effect)
        self._note(career, alone, Moment(career.stage, choice.text, money=effect.money))
        return choice, effect

    def next_season(self, career: Career, perk: str) -> None:
        career.next_season(perk)
        alone, self.outset, self.training, self.luck = career.trial(), self.reach, 0.0, 0.0
        alone.season.spell = NO_SPELL
        self._note(career, alone, Moment(career.stage, career.traits[-1].name))
