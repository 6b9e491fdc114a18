"""Bodari's words, for the screen and for plain mode."""

from collections.abc import Sequence

from bodari.commands import NAMES, Request
from bodari.rules import Action, Outcome, Season
from bodari.rules import events as ev
from cabinet.style import BOLD, DIRE, GOLD, GREAT, KEY, MUTED, PLAIN, TITLE, WARN, Span, Text
from cabinet.text import count, ordinal

LABELS: dict[Action | Request, tuple[str, str]] = {
    Action.UPPER: ("Train upper", "builds muscle, burns kcal"),
    Action.LOWER: ("Train lower", "builds muscle, burns kcal"),
    Action.EAT: ("Eat", "adds kcal; too much is fat"),
    Action.REST: ("Rest", "clears overtraining"),
    Action.INJECT: ("Inject", "faster growth, heart risk"),
    Request.CONTEST: ("Contest", "rest until the contest"),
}

HOW_TO_PLAY: list[Text] = [
    "Bring your bodari to the contest big and lean: the score is upper + lower + leanness.",
    "",
    [BOLD("Bulk first. "), "Workouts build more when you are well fed and fat. Train both halves."],
    [BOLD("Then cut. "), "A workout under 900 kcal burns fat. Under 7% fat, muscle withers."],
    [BOLD("Rest "), "after every three workouts."],
    [BOLD("Steroids "), "speed growth, but each dose adds 1% heart risk to every workout."],
    "",
    TITLE("Commands"),
    *([KEY(f"{names[0]:9}"), PLAIN(", ".join(names[1:]))] for names in NAMES.values()),
    "A count repeats an action: eat x3, syönti 3, piikkix15.",
]


def narrate(events: Sequence[ev.Event]) -> list[Span]:
    """What a command did. A repeated action is told as one."""
    acts = [event for event in events if isinstance(event, ev.Acted)]
    sentences = [_changes(acts)] if acts else []
    if any(isinstance(event, ev.Overtrained) for event in events):
        sentences.append(WARN("Too tired to train: rest (lepo) first."))
    return sentences


def _changes(acts: Sequence[ev.Acted]) -> Span:
    before, after = acts[0].before, acts[-1].after
    changes = [
        (after.upper - before.upper, "{:+.2f} upper"),
        (after.lower - before.lower, "{:+.2f} lower"),
        (after.calories - before.calories, "{:+,} kcal"),
        (after.fat - before.fat, "{:+.2f}% fat"),
        (max(0, after.doses - before.doses), "{:+.0f} doses"),
    ]
    told = ", ".join(form.format(change) for change, form in changes if change)
    what = LABELS[acts[0].action][0] + (f" x{len(acts)}" if len(acts) > 1 else "")
    return PLAIN(f"{what}: {told}." if told else f"{what}.")


def percent(chance: float) -> str:
    return f"{round(chance * 100, 1):g}%"


def status(season: Season) -> list[Text]:
    body, tuning = season.body, season.tuning
    return [
        f"Turn {season.turn}/{tuning.slices}, {count(season.slices_left, 'slice')} left",
        f"Upper body {body.upper:.1f}, lower body {body.lower:.1f}, leanness {body.leanness:.1f}",
        f"Body fat {body.fat:.1f}%, calories {body.calories:,}, "
        f"overtraining {body.overtraining}/{tuning.workouts_between_rests}",
        f"Steroids {body.doses:.1f}, doping limit {tuning.doping_limit:g}, "
        f"heart risk {percent(season.heart_risk)}",
        f"Score {season.score:.1f}",
    ]


def standings(season: Season) -> list[tuple[str, float]]:
    rivals = sorted(season.rivals, key=lambda rival: -rival.score)
    rows = [(rival.name, rival.score) for rival in rivals]
    if season.outcome in (Outcome.PLAYING, Outcome.PLACED):
        rows.insert(season.place - 1, ("You", season.score))
    return rows


def ending(season: Season) -> tuple[str, list[Text]]:
    """A title, and what to say under it."""
    if season.outcome is Outcome.DEAD:
        risk = f"The risk was {percent(season.heart_risk)}, on turn {season.turn}."
        return "Heart attack", [DIRE("Your heart gives out in mid-workout. Game over."), risk]
    table: list[Text] = [
        (GREAT if name == "You" else PLAIN)(f"{place}  {name:10}{score:5.1f}")
        for place, (name, score) in enumerate(standings(season), start=1)
    ]
    if season.outcome is Outcome.DISQUALIFIED:
        found = f"{season.body.doses:.2f} doses, and the limit is {season.tuning.doping_limit:g}"
        verdict = DIRE(f"You are disqualified: the test finds {found}.")
    elif season.place == 1:
        verdict = GOLD("You place 1st, and win the contest!")
    else:
        verdict = BOLD(f"You place {ordinal(season.place)} of {len(season.rivals) + 1}.")
    last = f"Final score: {season.score:.1f}"
    return "The contest", [MUTED(f"Seed {season.seed}"), *table, "", verdict, last]
