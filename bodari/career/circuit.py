"""The four contests of a career, and the rivals who train for them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bodari.rules.body import WORKOUTS, Action, Body, after_slice, heart_risk
from bodari.rules.contest import Judges, Rival
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC, Tuning
from cabinet.dice import Dice
from cabinet.language import translatable

SLICES = 48


class Stage(NamedTuple):
    name: str
    #: The worst placing that leads on.
    qualifies: int
    #: The doping limits that its test may have.
    limits: tuple[float, ...]


STAGES = (
    Stage(translatable("The village hall"), 4, (9.0, 3.0)),
    Stage(translatable("The Savo Open"), 3, (3.0, 1.0)),
    Stage(translatable("The Finnish finals"), 3, (1.0, 0.5, 0.2)),
    Stage(translatable("The world stage"), 1, (0.5, 0.2, 0.1)),
)
_PANELS = (
    Judges(1.5, 0.5, 1.0),
    Judges(0.5, 1.5, 1.0),
    Judges(1.3, 1.3, 0.4),
    Judges(0.8, 0.8, 1.4),
    Judges(1.6, 0.9, 0.5),
    Judges(0.9, 1.6, 0.5),
    Judges(1.2, 0.5, 1.3),
    Judges(0.5, 1.2, 1.3),
)


class Competitor(NamedTuple):
    about: str
    plan: Plan
    #: Its share of the stage's muscle.
    size: float
    #: The one stage that it always comes to; None if it may come to any.
    stage: int | None = None


COMPETITORS = {
    "Ronnie": Competitor(
        translatable("Bulks hard, and visits the pharmacist."),
        Plan(28, 2300, 7, injections=(1,), doses=3),
        1.0,
        stage=3,
    ),
    "Arska": Competitor(translatable("All arms and chest."), Plan(28, 2200, 8, lead=2.2), 1.0),
    "Hulkki": Competitor(
        translatable("Eats. Remembers to cut in the last week."), Plan(42, 2600, fatten_to=20), 1.1
    ),
    "Reiska": Competitor(translatable("Every day is leg day."), Plan(28, 2200, 8, lead=-2.2), 1.0),
    "Tikku": Competitor(translatable("Lean the whole year round."), Plan(18, 1600, 5.5), 1.05),
    "Pena": Competitor(
        translatable("Trusts in chemistry, but not in calendars."),
        Plan(32, 2200, 8, injections=(4, 26), doses=3),
        0.8,
    ),
    "NGV": Competitor(translatable("Came for the coffee."), Plan(12, 2900, 16), 0.4, stage=0),
}


@dataclass
class Trainee:
    """A rival who trains by the same rules as the player."""

    name: str
    body: Body
    plan: Plan
    doing: Action = Action.REST
    #: Their heart has given them a warning, and they have withdrawn.
    out: bool = False

    def train(self, turn: int, dice: Dice, tuning: Tuning) -> None:
        if not self.out:
            self.doing = self.plan.choose(self.body, turn, tuning)
            risk = heart_risk(self.body, tuning) if self.doing in WORKOUTS else 0
            self.out = risk > 0 and dice.chance(risk)
            self.body = after_slice(self.body, self.doing, tuning, self.plan.doses)

    def on_course_for(self, turn: int, tuning: Tuning) -> Body:
        return self.plan.outcome(self.body, turn, tuning)


class Field(NamedTuple):
    """Who may come to the contests. A career keeps the field that it began with."""

    competitors: dict[str, Competitor]
    #: For each stage, the size of each half that its best rival starts the season with.
    muscle: tuple[float, ...]
    #: What the rivals train by.
    tuning: Tuning

    def entrants(self, stage: int, dice: Dice) -> list[Trainee]:
        sure = [name for name, each in self.competitors.items() if each.stage == stage]
        others = dice.shuffled(
            name for name, each in self.competitors.items() if each.stage is None
        )
        trainees = []
        for name in [*sure, *others][:4]:
            _, plan, share, _ = self.competitors[name]
            size = self.muscle[stage] * share * dice.roll(95, 105) / 100
            lead = plan.lead / 2 if stage else 0.0
            body = Body(size + lead, size - lead, fat=dice.roll(14, 18))
            trainees.append(Trainee(name, body, plan))
        return trainees


FIELD = Field(COMPETITORS, (2.4, 4.2, 7.0, 10.6), replace(CLASSIC, slices=SLICES))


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
    return tuple(Rival(each.name, each.body) for each in trainees if not each.out)
