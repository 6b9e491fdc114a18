"""What can be learned from a season, worked out from its diary."""

from dataclasses import dataclass

from bodari.rules import Action, Body, Season
from bodari.rules.body import WORKOUTS, after_slice, balance, heart_risk

#: What `bodari balance` finds, by initials. A test keeps the two alike; the search takes seconds.
BEST_CLASSIC = (
    "eeeeeeueleureleuelreueleureleuelreueleureleuelreueleureleuelreueleureleuelreuel"
    "urllurulurlulrulurlulrulurlulrluurllurull"
)
_BY_INITIAL = {action[0]: action for action in Action}


@dataclass(frozen=True)
class Lessons:
    #: The turn of the first workout that burned fat after the fattest point, if there was one.
    cut_began: int | None
    peak_fat: float
    workouts: int
    #: Before the cut, when fat was still wanted.
    hungry: int
    too_lean: int
    #: Slowed because the half was ahead of the other.
    lopsided: int
    #: The upper body's lead at the end.
    lead: float
    heart_risk: float
    #: After each slice.
    scores: list[float]


def lessons(season: Season, diary: list[tuple[Action, Body]], last: Body) -> Lessons:
    tuning, bodies = season.tuning, [*(body for _, body in diary), last]
    peak = max(range(len(bodies)), key=lambda turn: (bodies[turn].fat, turn))
    workouts = [
        (turn, action, body) for turn, (action, body) in enumerate(diary) if action in WORKOUTS
    ]
    hungry = [turn for turn, _, body in workouts if body.calories < tuning.hungry_kcal]
    survival = 1.0
    for _, _, body in workouts:
        survival *= 1 - heart_risk(body, tuning)
    leads = (
        (b.upper - b.lower) * (1 if action is Action.UPPER else -1) for _, action, b in workouts
    )
    return Lessons(
        cut_began=next((turn + 1 for turn in hungry if turn >= peak), None),
        peak_fat=bodies[peak].fat,
        workouts=len(workouts),
        hungry=sum(turn < peak for turn in hungry),
        too_lean=sum(body.fat < tuning.withering_fat for _, _, body in workouts),
        lopsided=sum(balance(lead, tuning) < 1 for lead in leads),
        lead=last.upper - last.lower,
        heart_risk=1 - survival,
        scores=[season.judges.score(body) for body in bodies],
    )


def players(season: Season) -> Lessons:
    found = lessons(season, season.diary, season.body)
    found.scores[-1] = season.score  # With the judges' favour.
    return found


def best_clean(season: Season) -> Lessons:
    """For a classic season."""
    body, diary = season.diary[0][1], []
    for action in map(_BY_INITIAL.__getitem__, BEST_CLASSIC):
        diary.append((action, body))
        body = after_slice(body, action, season.tuning)
    return lessons(season, diary, body)
