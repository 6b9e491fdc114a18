"""What a seed makes of a career."""

from collections.abc import Collection, Iterable

from bodari.career.builds import BUILDS
from bodari.career.calendar import Due, draw_calendar
from bodari.career.circuit import (
    CHAMPIONS,
    LOCAL,
    REGULARS,
    STAGES,
    TUNING,
    Contest,
    Field,
    Trainee,
    make_circuit,
)
from bodari.career.coach import legs
from bodari.career.life import Life, Offers
from bodari.career.road import best_road
from bodari.career.state import Career, Ending
from bodari.rules import Body, Season
from bodari.rules.plans import Plan
from bodari.rules.tuning import NO_SPELL
from cabinet.dice import Dice, dice_by_name

#: Raise it with any change to what a seed generates: builds, contests, rivals or content.
EDITION = 2
_BONUSES = {Ending.CLEAN_TITLE: 600, Ending.TITLE: 300, Ending.PODIUM: 100}
_SAVINGS = 300
#: What each contest takes, as a share of the most that the coach expects could be scored in it.
_DEMANDS = (0.8, 0.88, 0.93, 1.11)
#: How far from that each entrant ends, in the order of entry. The last is also the reserves'.
_DISTANCES = (
    (-3, 2.6, 1.2, 0),
    (3, 1.4, 0, -1.5, 0.7),
    (3, 1.4, 0, -1.5, 0.7),
    (0, -0.8, -1.6, -2.4, -1.2),
)
#: How much fatter than they could be the rivals come to each contest.
_SOFTNESS = (5, 3, 1, 0)
_LEAST_MUSCLE = 0.5


def offers_for(seed: int, life: Life) -> Offers:
    return life.deal(dice_by_name(Dice(seed), EDITION)("offers"))


def _calendar_for(seed: int, build: str, life: Life) -> list[Due]:
    dice = dice_by_name(Dice(seed), EDITION)("calendar")
    return draw_calendar(life.happenings, build, len(STAGES), dice)


def freshest(seeds: Iterable[int], build: str, life: Life, met: Collection[str]) -> int:
    """The seed with the fewest of the events that have been met."""

    def repeats(seed: int) -> int:
        return sum(due.happening.key in met for due in _calendar_for(seed, build, life))

    return min(seeds, key=repeats)


def debut(name: str, build: str, seed: int, life: Life) -> Career:
    dice_for = dice_by_name(Dice(seed), EDITION)
    circuit = make_circuit(dice_for("circuit"))
    about = {name: each.about for name, each in (REGULARS | LOCAL | CHAMPIONS).items()}
    career = Career(
        name,
        build,
        seed,
        EDITION,
        tuning=BUILDS[build].effect.tuned(TUNING),
        field=Field(about, ((),) * len(circuit), TUNING),
        bonuses=_BONUSES,
        circuit=circuit,
        calendar=_calendar_for(seed, build, life),
        offers=offers_for(seed, life),
        season=Season(seed, dice_for("play")),
        trainees=[],
        money=_SAVINGS,
    )
    _begin(career)
    for stage in range(len(circuit)):
        entries = [*career.field.entries]
        entries[stage] = _entries(career, stage, dice_for(f"field {stage}"))
        career.field = career.field._replace(entries=tuple(entries))
        _begin(career)
    return career


def _begin(career: Career) -> None:
    """With no form: a long one this early would count for too much."""
    career.begin_season(Body())
    career.season.spell = NO_SPELL


def _entries(career: Career, stage: int, dice: Dice) -> tuple[Trainee, ...]:
    """Sized so that no build is doomed by its judges, or is handed a contest by them."""
    *earlier, leg = legs(career)[: stage + 1]
    line = _DEMANDS[stage] * best_road(Body(), [*earlier, leg._replace(needed=None)]).reach
    competitors = dice.shuffled(REGULARS.items())
    if stage == 0:
        competitors = [*LOCAL.items(), *competitors]
    elif stage + 1 == len(career.circuit):
        competitors.insert(0, dice.pick([*CHAMPIONS.items()]))
    distances, entries = _DISTANCES[stage], []
    for at, (name, (_, plan)) in enumerate(competitors):
        score = line + distances[min(at, len(distances) - 1)] * dice.roll(70, 130) / 100
        plan = plan._replace(cut_to=plan.cut_to + _SOFTNESS[stage])
        entries.append(Trainee(name, _body_for(score, plan, career.circuit[stage], stage), plan))
    return tuple(entries)


def _body_for(score: float, plan: Plan, contest: Contest, stage: int) -> Body:
    """The body to start a season with, for `plan` to end it near `score`."""
    judges, lead, size = contest.judges, plan.lead / 2 if stage else 0.0, 5.0
    for _ in range(3):
        missing = score - judges.points(plan.outcome(Body(size + lead, size - lead, 16), 0, TUNING))
        size = max(abs(lead) + _LEAST_MUSCLE, size + missing / (judges.upper + judges.lower))
    return Body(round(size + lead, 2), round(size - lead, 2), 16.0)
