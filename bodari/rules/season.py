"""A season, from its first slice to the contest."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bodari.rules.body import WORKOUTS, Action, Body, after_slice, heart_risk, must_rest
from bodari.rules.contest import CLASSIC_FIELD, Judges, Rival, fails_doping_test, placing
from bodari.rules.events import Acted, Disqualified, Event, HeartAttack, Overtrained, Placed, Sore
from bodari.rules.tuning import CLASSIC, NO_SPELL, Spell, Tuning
from cabinet.dice import Dice
from cabinet.errors import Refused
from cabinet.formats import Format
from cabinet.plaindata import from_data, to_data

MAX_COUNT = 999
_FORMAT = Format()


class Outcome(StrEnum):
    PLAYING = "playing"
    PLACED = "placed"
    DISQUALIFIED = "disqualified"
    DEAD = "dead"


@dataclass(slots=True)
class Season:
    seed: int
    dice: Dice
    body: Body = field(default_factory=Body)
    #: Slices used so far.
    turn: int = 0
    outcome: Outcome = Outcome.PLAYING
    tuning: Tuning = CLASSIC
    rivals: tuple[Rival, ...] = CLASSIC_FIELD
    judges: Judges = field(default_factory=Judges)
    #: Points that the judges give for other reasons than the body.
    favour: float = 0.0
    #: The turn from which each injured half can be trained again.
    sore_until: dict[str, int] = field(default_factory=dict)
    #: What was done with each slice, and the body as it began.
    diary: list[tuple[Action, Body]] = field(default_factory=list)
    spell: Spell = NO_SPELL

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def slices_left(self) -> int:
        return self.tuning.slices - self.turn

    @property
    def score(self) -> float:
        return self.judges.score(self.body, self.favour)

    @property
    def place(self) -> int:
        """Where the bodari would place today, or did."""
        return placing(self.score, (rival.score(self.judges) for rival in self.contenders))

    @property
    def contenders(self) -> list[Rival]:
        """The rivals; once the contest is held, those who passed its test."""
        tested = self.slices_left == 0
        return [r for r in self.rivals if not (tested and fails_doping_test(r.body, self.tuning))]

    @property
    def heart_risk(self) -> float:
        return heart_risk(self.body, self.tuning)

    def copy(self) -> "Season":
        return replace(
            self, dice=self.dice.copy(), sore_until=dict(self.sore_until), diary=self.diary.copy()
        )


def start(seed: int) -> Season:
    """A classic season."""
    return Season(seed, Dice(seed))


def act(season: Season, action: Action, count: int = 1) -> list[Event]:
    """Repeats an action until it is refused or the season ends. Doses are all one injection."""
    action = Action(action)
    if season.over:
        raise Refused("The season is over.")
    if not 1 <= count <= MAX_COUNT:
        raise Refused(f"A count must be from 1 to {MAX_COUNT}.")
    events: list[Event] = []
    for _ in range(1 if action is Action.INJECT else count):
        if reason := refusal(season, action):
            return [*events, reason]
        events += _spend_slice(season, action, count)
        if season.over:
            break
    return events


def refusal(season: Season, action: Action) -> Overtrained | Sore | None:
    if (slices := season.sore_until.get(action, 0) - season.turn) > 0:
        return Sore(slices)
    return Overtrained() if action in WORKOUTS and must_rest(season.body, season.tuning) else None


def rest_until_contest(season: Season) -> list[Event]:
    return act(season, Action.REST, MAX_COUNT)


def _spend_slice(season: Season, action: Action, doses: int) -> list[Event]:
    tuning = season.spell.tuning_on(season.turn, season.tuning)
    season.turn += 1
    season.diary.append((action, season.body))
    risk = season.heart_risk
    if action in WORKOUTS and risk and season.dice.chance(risk):
        season.outcome = Outcome.DEAD
        return [HeartAttack(risk)]
    before, season.body = season.body, after_slice(season.body, action, tuning, doses)
    acted = Acted(action, before, season.body)
    return [acted] if season.slices_left > 0 else [acted, _hold_contest(season)]


def _hold_contest(season: Season) -> Event:
    if fails_doping_test(season.body, season.tuning):
        season.outcome = Outcome.DISQUALIFIED
        return Disqualified(season.body.doses)
    season.outcome = Outcome.PLACED
    return Placed(season.place, season.score)


def season_to_data(season: Season) -> Any:
    """The whole season, dice included."""
    return _FORMAT.stamped(to_data(season))


def season_from_data(data: object) -> Season:
    """Raises `Refused` if the data is not a season's."""
    return from_data(Season, _FORMAT.upgraded(data))
