"""The call-outs: the bodari and one rival strike the same pose, and the judges compare."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from bodari.career.circuit import DAY_LUCK, Contest
from bodari.career.effects import Words
from bodari.rules import Body, Season
from bodari.rules.contest import Judges, Rival

CALL_OUTS = 3
#: What a lead of one of the judges' points is worth in a pose that shows it, and the most.
_POINTS_PER_LEAD, _MOST_POINTS = 0.15, 0.7


class Pose(NamedTuple):
    name: Words
    #: How much of each it shows.
    upper: float = 0.0
    lower: float = 0.0
    leanness: float = 0.0
    #: Points that it wins whatever the bodies. If it fails, it loses them.
    flair: float = 0.0
    chance: int = 100


class Stagecraft(NamedTuple):
    poses: Sequence[Pose]
    #: Percent more from a pose that wins.
    showmanship: int = 0

    def points(self, pose: Pose, body: Body, other: Body, judges: Judges) -> float:
        """What the bodari wins if the pose comes off. The rival loses as much."""
        shown = Judges(
            pose.upper * judges.upper, pose.lower * judges.lower, pose.leanness * judges.leanness
        )
        lead = _POINTS_PER_LEAD * (shown.points(body) - shown.points(other))
        points = max(-_MOST_POINTS, min(_MOST_POINTS, lead)) + pose.flair
        if points > 0:
            points *= 1 + self.showmanship / 100
        return round(points, 1) or 0.0  # And not -0.0.


def rival_to_beat(season: Season, qualifies: int) -> Rival | None:
    """The last of them who would go on. With too few left there is none."""
    rivals = sorted(season.contenders, key=lambda each: -each.score(season.judges))
    return rivals[qualifies - 1] if qualifies <= len(rivals) else None


def call_outs(season: Season, qualifies: int) -> tuple[str, ...]:
    """The rival who must be beaten, and those nearest to the bodari. The best comes last."""
    scores = {each.name: each.score(season.judges) for each in season.contenders}
    rival = rival_to_beat(season, qualifies)
    to_beat = rival.name if rival else None
    chosen = sorted(scores, key=lambda name: (name != to_beat, abs(scores[name] - season.score)))
    return tuple(sorted(chosen[:CALL_OUTS], key=scores.__getitem__))


def best_routine(
    craft: Stagecraft, own: Rival, rivals: Sequence[Rival], names: Sequence[str], contest: Contest
) -> tuple[list[Pose], float]:
    """A pose for each of `names`, and the lead that they should leave over the rival to beat."""
    judges, bodies = contest.judges, {each.name: each.body for each in rivals}
    scores = {each.name: each.score(judges) for each in rivals}
    start = judges.points(own.body) + own.favour

    def average(pose: Pose, name: str) -> float:
        points = craft.points(pose, own.body, bodies[name], judges)
        return (pose.chance * points - (100 - pose.chance) * pose.flair) / 100

    averages = [{name: average(pose, name) for name in names} for pose in craft.poses]

    def lead(routine: tuple[int, ...]) -> float:
        won = {name: averages[at][name] for at, name in zip(routine, names, strict=True)}
        others = sorted((score - won.get(name, 0) for name, score in scores.items()), reverse=True)
        leads = [start + sum(won.values()) - other for other in others[: contest.qualifies]]
        # A little for the placings above, which have prizes.
        return sum(leads[-1:]) + sum(min(each, DAY_LUCK / 10) for each in leads[:-1]) / 10

    best = max(permutations(range(len(craft.poses)), len(names)), key=lead)
    return [craft.poses[at] for at in best], lead(best)
