"""The four contests of a career, and the rivals who train for them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from bodari.career.calendar import SLICES
from bodari.rules.body import WORKOUTS, Action, Body, after_slice, heart_risk
from bodari.rules.contest import Judges, Rival
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC, Tuning
from cabinet.dice import Dice
from cabinet.language import translatable

#: Beside a classic season's, the cut is quicker and great fatness is no use, so that each year has
#: a bulk and a cut. One half can lead further, so that shape is a choice. A big half grows
#: more slowly, so that a lucky first year does not decide the rest.
TUNING = replace(
    CLASSIC,
    slices=SLICES,
    upper_growth=0.27,
    lower_growth=0.27,
    burned_fat=1.1,
    useful_fat=24.0,
    stalling_lead=6.0,
    slowing=0.036,
)
#: In tenths of a point: how much better or worse than its training a rival can be on the day.
DAY_LUCK = 4


class Stage(NamedTuple):
    name: str
    #: The worst placing that leads on.
    qualifies: int
    #: The doping limits that its test may have.
    limits: tuple[float, ...]


STAGES = (
    Stage(translatable("The village hall"), 3, (9.0, 3.0)),
    Stage(translatable("The Savo Open"), 3, (3.0, 1.0)),
    Stage(translatable("The Finnish finals"), 3, (1.0, 0.5, 0.2)),
    Stage(translatable("The world stage"), 1, (0.5, 0.2, 0.1)),
)
_PANELS = (
    Judges(1.5, 0.6, 0.9),
    Judges(0.6, 1.5, 0.9),
    Judges(1.2, 1.2, 0.6),
    Judges(0.8, 0.8, 1.4),
    Judges(1.4, 0.9, 0.7),
    Judges(0.9, 1.4, 0.7),
    Judges(1.2, 0.5, 1.3),
    Judges(0.5, 1.2, 1.3),
)


class Competitor(NamedTuple):
    about: str
    plan: Plan


REGULARS = {
    "Arska": Competitor(translatable("All arms and chest."), Plan(36, 2200, 10, lead=4)),
    "Hulkki": Competitor(
        translatable("Eats. Remembers to cut in the last week."), Plan(40, 2300, fatten_to=20)
    ),
    "Reiska": Competitor(translatable("Every day is leg day."), Plan(36, 2200, 10, lead=-4)),
    "Tikku": Competitor(translatable("Lean the whole year round."), Plan(26, 1600, 5.5)),
    "Pena": Competitor(
        translatable("Trusts in chemistry, but not in calendars."),
        Plan(32, 2200, 10, injections=(4, 26), doses=3),
    ),
    "Marjatta": Competitor(
        translatable("Has kept the same notebook since 1994."), Plan(36, 2200, 11)
    ),
}
#: He comes to the first contest, and comes last.
LOCAL = {"NGV": Competitor(translatable("Came for the coffee."), Plan(12, 2900, 16))}
#: A career meets one of these, in its final.
CHAMPIONS = {
    "Ronnie": Competitor(
        translatable("The champion. Goes through doors sideways."), Plan(34, 2300, 9, lead=3)
    ),
    "Sven": Competitor(
        translatable("The champion. Dry as crispbread, and Swedish."), Plan(30, 2200, 5.5)
    ),
    "Bruno": Competitor(
        translatable("The champion. Has his trousers made by a sailmaker."),
        Plan(34, 2300, 9, lead=-3),
    ),
}
ENTRANTS = 4

_outcome = lru_cache(maxsize=256)(Plan.outcome)


@dataclass
class Trainee:
    """A rival who trains by the same rules as the player."""

    name: str
    body: Body
    plan: Plan
    doing: Action = Action.REST
    #: Their heart has given them a warning, and they have withdrawn.
    out: bool = False
    #: From their call-out, and their luck on the day.
    favour: float = 0.0

    def train(self, turn: int, dice: Dice, tuning: Tuning) -> None:
        if not self.out:
            self.doing = self.plan.choose(self.body, turn, tuning)
            risk = heart_risk(self.body, tuning) if self.doing in WORKOUTS else 0
            self.out = risk > 0 and dice.chance(risk)
            self.body = after_slice(self.body, self.doing, tuning, self.plan.doses)

    def on_course_for(self, turn: int, tuning: Tuning) -> Body:
        return _outcome(self.plan, self.body, turn, tuning)


class Field(NamedTuple):
    """A career keeps the field that it began with."""

    #: What is said of each rival, in English.
    about: dict[str, str]
    #: For each stage, the rivals as their season begins: those who come, and then the reserves.
    entries: tuple[tuple[Trainee, ...], ...]
    #: What the rivals train by.
    tuning: Tuning

    def entrants(self, stage: int, followers: Mapping[str, int]) -> list[Trainee]:
        """`followers` are sure to come, each bigger by its figure in percent."""
        entries = self.entries[stage]
        others = sorted(entries[1:], key=lambda each: each.name not in followers)
        trainees = [replace(each) for each in [*entries[:1], *others][:ENTRANTS]]
        for each in trainees:
            share, body = 1 + followers.get(each.name, 0) / 100, each.body
            each.body = body._replace(upper=body.upper * share, lower=body.lower * share)
        return trainees


class Contest(NamedTuple):
    name: str
    qualifies: int
    judges: Judges
    doping_limit: float


def make_circuit(dice: Dice) -> tuple[Contest, ...]:
    panels = dice.shuffled(_PANELS)
    return tuple(
        Contest(stage.name, stage.qualifies, judges, dice.pick(stage.limits))
        for stage, judges in zip(STAGES, panels, strict=False)
    )


def as_rivals(trainees: list[Trainee]) -> tuple[Rival, ...]:
    return tuple(Rival(each.name, each.body, each.favour) for each in trainees if not each.out)
