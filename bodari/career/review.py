"""The account of a career: what has moved the score that training alone can reach in the final."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bodari.career.coach import reach
from bodari.career.effects import Choice, Effect, Words
from bodari.career.state import Career
from bodari.rules.tuning import NO_SPELL

T = TypeVar("T")


class Moment(NamedTuple):
    """A decision other than training."""

    stage: int
    chosen: Words
    gain: float
    money: int = 0
    #: The event that it answered.
    about: Words | None = None


@dataclass
class Review:
    """This season's gains add up to the change from `outset` to `reach`."""

    outset: float
    reach: float
    #: From this season's orders and actions, and from its form.
    training: float = 0.0
    luck: float = 0.0
    moments: list[Moment] = field(default_factory=list)

    @classmethod
    def begin(cls, career: Career) -> "Review":
        now = reach(career)
        return cls(now, now)

    def _gain(self, career: Career, stretch: int) -> float:
        """What has been done since the last call. Any form that is newer than `stretch` is luck."""
        before, self.reach = self.reach, reach(career)
        if stretch == career.stretch:
            return self.reach - before
        alone = career.copy()
        alone.season.spell = NO_SPELL
        luck = self.reach - reach(alone)
        self.luck += luck
        return self.reach - before - luck

    def train(self, career: Career, train: Callable[[], T]) -> T:
        stretch, result = career.stretch, train()
        self.training += self._gain(career, stretch)
        return result

    def answer(self, career: Career, position: int) -> Effect:
        stretch, happening, name = career.stretch, career.happening, career.choices[position].text
        effect = career.answer(position)
        assert happening  # Or it would have been refused.
        name = career.offers.traits[effect.gain].name if effect.gain else name
        gain = self._gain(career, stretch)
        self.moments.append(Moment(career.stage, name, gain, effect.money, happening.text))
        return effect

    def deal(self, career: Career, kind: str | None) -> tuple[Choice, Effect]:
        """Buys that kind of goods, or with None does the job."""
        stretch, choice = career.stretch, career.goods.get(kind) if kind else career.job
        effect = career.buy(kind) if kind else career.work()
        assert choice  # Likewise.
        gain = self._gain(career, stretch)
        self.moments.append(Moment(career.stage, choice.text, gain, effect.money))
        return choice, effect

    def next_season(self, career: Career, perk: str) -> None:
        career.next_season(perk)
        self.outset, self.training, self.luck = self.reach, 0.0, 0.0
        self.moments.append(Moment(career.stage, career.traits[-1].name, self._gain(career, -1)))
