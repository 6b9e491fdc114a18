"""The account of a career: what has moved the score that it can reach in the final."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bodari.career.coach import plain_road, score_to_beat
from bodari.career.effects import Choice, Effect, Words
from bodari.career.posing import Pose
from bodari.career.state import Career
from bodari.rules.orders import Order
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
    #: What it made up of a shortfall in this season's contest.
    rescue: float = 0.0


@dataclass
class Review:
    """This season's gains add up to the change from `outset` to `reach`."""

    outset: float
    reach: float
    #: What `reach` counts on for this season: that order, and then a cut.
    plan: Order
    #: From this season's orders and actions.
    training: float = 0.0
    #: From its form, and from what has become of the rivals.
    luck: float = 0.0
    #: How far the best orders are from getting through this contest, and how much of such a
    #: shortfall the training has caused. The reach gains by it, as less is cut away.
    shortfall: float = 0.0
    neglect: float = 0.0
    #: What each of this season's poses won or lost.
    poses: tuple[float, ...] = ()
    moments: list[Moment] = field(default_factory=list)

    @classmethod
    def begin(cls, career: Career) -> "Review":
        road = plain_road(career)
        now = road.courses[0]
        return cls(road.reach, road.reach, now.order, shortfall=now.shortfall)

    def _gains(self, career: Career, to_beat: float | None = None) -> tuple[float, float]:
        """In the final, and against the shortfall."""
        road, reach, shortfall = plain_road(career, to_beat), self.reach, self.shortfall
        now = road.courses[0]
        self.reach, self.plan, self.shortfall = road.reach, now.order, now.shortfall
        return self.reach - reach, shortfall - self.shortfall

    def _note(self, career: Career, alone: Career, moment: Moment) -> None:
        """`alone` has had the choice, and none of the form that may have come with it."""
        gain, rescue = self._gains(alone)
        self.moments.append(moment._replace(gain=gain, rescue=rescue))
        self.luck += self._gains(career)[0]

    def train(self, career: Career, train: Callable[[], T]) -> T:
        spell, to_beat = career.season.spell, score_to_beat(career, career.stage)
        result, alone = train(), career.trial()
        alone.season.spell = spell
        gain, rescue = self._gains(alone, to_beat)
        self.training, self.neglect = self.training + gain, self.neglect + max(0, -rescue)
        # Most single actions change neither, and the search is the slowest part of one.
        if (spell, to_beat) != (career.season.spell, score_to_beat(career, career.stage)):
            self.luck += self._gains(career)[0]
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

    def strike(self, career: Career, pose: Pose) -> float:
        self.poses += (career.strike(pose),)
        return self.poses[-1]

    def next_season(self, career: Career, perk: str) -> None:
        career.next_season(perk)
        self.outset, self.training, self.luck, self.neglect = self.reach, 0.0, 0.0, 0.0
        alone, self.poses = career.trial(), ()
        alone.season.spell = NO_SPELL
        self._note(career, alone, Moment(career.stage, career.traits[-1].name))
        # The perk is not to blame for a shortfall that the new contest begins with.
        self.moments[-1] = self.moments[-1]._replace(rescue=0.0)
