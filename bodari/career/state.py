"""A career: four seasons with one body."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bodari.career.builds import BUILDS
from bodari.career.circuit import FIELD, SLICES, Contest, Field, Trainee, as_rivals, make_circuit
from bodari.career.happenings import Effect, Happening
from bodari.rules import Action, Body, Outcome, Season, act
from bodari.rules.events import Event
from bodari.rules.season import refusal
from bodari.rules.tuning import CLASSIC, Tuning
from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused

#: Raise it with any change to what a seed generates: builds, contests, rivals or happenings.
EDITION = 1
#: Something happens once in each of these stretches of a season.
_STRETCHES = ((4, 11), (14, 21), (24, 31), (34, 41))


class Ending(StrEnum):
    CLEAN_TITLE = "clean title"
    TITLE = "title"
    PODIUM = "podium"
    FINALIST = "finalist"
    DROPPED = "dropped"
    BANNED = "banned"
    DEAD = "dead"


_BONUSES = {Ending.CLEAN_TITLE: 600, Ending.TITLE: 300, Ending.PODIUM: 100}


class Due(NamedTuple):
    stage: int
    turn: int
    happening: Happening


@dataclass
class Career:
    name: str
    build: str
    seed: int
    edition: int
    #: What its build makes of the tuning, as each season begins.
    tuning: Tuning
    field: Field
    bonuses: dict[Ending, int]
    circuit: tuple[Contest, ...]
    #: What has yet to happen, in order.
    calendar: list[Due]
    season: Season
    trainees: list[Trainee]
    stage: int = 0
    clean: bool = True

    @classmethod
    def start(cls, name: str, build: str, seed: int, happenings: Sequence[Happening]) -> "Career":
        dice_for = dice_by_name(Dice(seed), EDITION)
        circuit = make_circuit(dice_for("circuit"))
        deck, dice = dice_for("happenings").shuffled(happenings), dice_for("calendar")
        times = [(stage, dice.roll(*span)) for stage in range(len(circuit)) for span in _STRETCHES]
        career = cls(
            name,
            build,
            seed,
            EDITION,
            tuning=replace(CLASSIC, slices=SLICES, **BUILDS[build].tuning),
            field=FIELD,
            bonuses=_BONUSES,
            circuit=circuit,
            calendar=[Due(*when, happening) for when, happening in zip(times, deck, strict=False)],
            season=Season(seed, dice_for("play")),
            trainees=[],
        )
        career._begin_season(Body())
        return career

    @property
    def contest(self) -> Contest:
        return self.circuit[self.stage]

    @property
    def happening(self) -> Happening | None:
        """What must be answered before training goes on."""
        due = [each for each in self.calendar[:1] if each[:2] <= (self.stage, self.season.turn)]
        return due[0].happening if due and not self.season.over else None

    @property
    def ending(self) -> Ending | None:
        season = self.season
        if season.outcome in (Outcome.DEAD, Outcome.DISQUALIFIED):
            return Ending.DEAD if season.outcome is Outcome.DEAD else Ending.BANNED
        if not season.over:
            return None
        if self.stage + 1 < len(self.circuit):
            return Ending.DROPPED if season.place > self.contest.qualifies else None
        if season.place == 1:
            return Ending.CLEAN_TITLE if self.clean else Ending.TITLE
        return Ending.PODIUM if season.place <= 3 else Ending.FINALIST

    @property
    def score(self) -> float:
        """100 for each contest got through, the ending's bonus, and the last contest's score."""
        ending = self.ending
        if ending is None or ending in (Ending.DEAD, Ending.BANNED):
            return 100 * self.stage
        return 100 * self.stage + self.bonuses.get(ending, 0) + self.season.score

    def act(self, action: Action, count: int = 1) -> list[Event]:
        """As in a classic season, but that it stops when something happens."""
        if self.happening:
            raise Refused("Something has happened, and needs an answer first.")
        events: list[Event] = []
        for _ in range(1 if action is Action.INJECT else count):
            if reason := refusal(self.season, action):
                return [*events, reason]
            events += self._spend_slice(action, count if action is Action.INJECT else 1)
            if self.season.over or self.happening:
                break
        return events

    def answer(self, choice: int) -> Effect:
        if not (happening := self.happening):
            raise Refused("Nothing has happened.")
        effect = happening.choices[choice].roll(self.season.dice)
        del self.calendar[0]
        effect.apply(self.season)
        self.clean &= not effect.doses
        for _ in range(min(effect.slices, self.season.slices_left)):
            self._spend_slice(Action.REST)
        return effect

    def next_season(self) -> None:
        if not self.season.over or self.ending:
            raise Refused("There is no next season to go on to.")
        self.stage += 1
        self.calendar = [due for due in self.calendar if due.stage >= self.stage]
        self._begin_season(self.season.body._replace(overtraining=0))

    def _begin_season(self, body: Body) -> None:
        contest = self.contest
        tuning = replace(self.tuning, doping_limit=contest.doping_limit)
        # Dice of its own, so that friends who share a seed meet the same rivals.
        self.trainees = self.field.entrants(self.stage, Dice(self.seed * 8 + self.stage + 1))
        rivals = as_rivals(self.trainees)
        self.season = Season(
            self.seed, self.season.dice, body, tuning=tuning, rivals=rivals, judges=contest.judges
        )

    def _spend_slice(self, action: Action, doses: int = 1) -> list[Event]:
        season = self.season
        if not season.over:
            for trainee in self.trainees:
                trainee.train(season.turn, season.dice, self.field.tuning)
            season.rivals = as_rivals(self.trainees)
            self.clean &= action is not Action.INJECT
        return act(season, action, doses)
