"""The account of a career: what has moved the score that training alone can reach in the final."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bodari.career.coach import reach
from bodari.career.effects import Choice, Effect, Words
from bodari.career.state import Career
from bodari.rules.tuning import NO_SPELL


class Moment(NamedTuple):
    """A decision other than training."""

    stage: int
    chosen: Words
    gain: float
    money: int = 0


@dataclass
class Review:
    """This season's gains add up to the change from `outset` to `reach`."""

    outset: float
    reach: float
    #: From this season's orders and actions, and from its form and rumours.
    training: float = 0.0
    luck: float = 0.0
    moments: list[Moment] = field(default_factory=list)

    @classmethod
    def begin(cls, career: Career) -> "Review":
        now = reach(career)
        return cls(now, now)

    def _gain(self, career: Career) -> float:
        before, self.reach = self.reach, reach(career)
        return self.reach - before

    def note_training(self, career: Career) -> None:
        self.training += self._gain(career)

    def answer(self, career: Career, position: int) -> Effect:
        choice, alone = career.choices[position], career.copy()
        effect = career.answer(position)
        alone.undergo(replace(effect, then=""))
        self.moments.append(Moment(career.stage, choice.text, self._gain(alone), effect.money))
        self.luck += self._gain(career)
        return effect

    def deal(self, career: Career, kind: str | None) -> tuple[Choice, Effect]:
        """Buys that kind of goods, or with None does the job."""
        choice = career.goods.get(kind) if kind else career.job
        effect = career.buy(kind) if kind else career.work()
        assert choice  # Or it would have been refused.
        self.moments.append(Moment(career.stage, choice.text, self._gain(career), effect.money))
        return choice, effect

    def next_season(self, career: Career, perk: str) -> None:
        career.next_season(perk)
        alone, self.outset, self.training = career.copy(), self.reach, 0.0
        alone.season.spell = NO_SPELL
        self.moments.append(Moment(career.stage, career.traits[-1].name, self._gain(alone)))
        self.luck = self._gain(career)
