"""The ladder: for each rung, the rivals to choose between."""

from collections.abc import Callable
from typing import NamedTuple

from bigmon.league import trainers
from bigmon.league.member import RING, Member, Team
from bigmon.league.terms import BUILDS
from bigmon.league.trainers import Trainer
from bigmon.league.traits import INVESTMENTS, TRAITS
from bigmon.league.worth import team_might
from bigmon.rules import values
from cabinet.dice import Dice


class Rung(NamedTuple):
    """For its safer rival."""

    might: int
    purse: int
    most_members: int = 5
    second_traits: int = 0


RUNGS = (
    Rung(110, 36),
    Rung(230, 40, 3),
    Rung(340, 44, 4),
    Rung(460, 48),
    Rung(590, 52, second_traits=1),
    Rung(730, 56, second_traits=1),
    Rung(880, 60, second_traits=2),
    Rung(1150, 60, second_traits=3),
)
#: The richer rival's might and purse, as percentages of the safer one's.
_RICHER_MIGHT, _RICHER_PURSE = 125, 150
_FIGHTING_TRAITS = [key for key, each in TRAITS.items() if each not in INVESTMENTS]


class Rival(NamedTuple):
    name: str
    #: What they say before the match, when beaten, and when they have won.
    sayings: tuple[str, str, str]
    team: Team
    purse: int
    is_richer: bool = False
    #: Their whole team has been seen.
    is_scouted: bool = False

    @property
    def in_view(self) -> int:
        """How many of the team, from the front, show more than their kind."""
        return len(self.team) if self.is_scouted else (len(self.team) + 1) // 2


class Champion(NamedTuple):
    """A team that has won the League, here or at a friend's."""

    name: str
    team: Team
    tier: int = 1
    says: str = ""


def make_ladder(dice_for: Callable[[str], Dice], guest: Champion | None) -> list[list[Rival]]:
    def rival(trainer: Trainer, rung: Rung, *, is_richer: bool = False) -> Rival:
        might, purse = (_RICHER_MIGHT, _RICHER_PURSE) if is_richer else (100, 100)
        team = _team(trainer, rung, rung.might * might / 100, dice_for(f"rival {trainer.name}"))
        return Rival(trainer.name, trainer.sayings, team, rung.purse * purse // 100, is_richer)

    first, *middle, last = RUNGS
    others = iter(dice_for("ladder").shuffled(trainers.OTHERS))
    return [
        [rival(trainers.FIRST, first)],
        *(
            [rival(next(others), rung), rival(next(others), rung, is_richer=True)]
            for rung in middle
        ),
        [_returning(guest, last) if guest else rival(trainers.LAST, last)],
    ]


def _team(trainer: Trainer, rung: Rung, might: float, dice: Dice) -> Team:
    places = [each.split() for each in trainer.places[: rung.most_members]]
    shares = [
        dice.roll(7, 13) * (2 if build == "elite" and len(places) < 3 else 1)
        for build, *_ in places
    ]
    doubled = dice.shuffled(range(len(places)))[: rung.second_traits]
    kinds = [*dice.shuffled(RING), dice.pick(RING), dice.pick(RING)]
    kinds = dice.shuffled([trainer.kind] * 3 + kinds[:1] if trainer.kind else kinds[1:]) + kinds
    team = []
    for at, (build, *liked) in enumerate(places):
        first, *rest = dice.shuffled(liked)
        keys = (first, dice.pick(rest or _FIGHTING_TRAITS)) if at in doubled else (first,)
        wanted = might * shares[at] / sum(shares)
        team.append(BUILDS[build].make(dice, kinds[at], keys, wanted, TRAITS))
    if trainer.wounded:
        return _grown(tuple(each._replace(life=each.max_life // 2) for each in team), might)
    return tuple(team)


def _returning(champion: Champion, rung: Rung) -> Rival:
    sayings = (
        champion.says or "I have stood where you stand. Then I won.",
        "Well fought. There is room in the hall for both of us.",
        "The title stays where it is.",
    )
    team = _grown(tuple(each.healed() for each in champion.team), rung.might)
    return Rival(champion.name, sayings, team, rung.purse)


def _grown(team: Team, might: float) -> Team:
    """With more life, if it needs that to have about this might."""

    def bigger(member: Member, scale: float) -> Member:
        max_life = min(values.MAX_LIFE, round(member.max_life * scale))
        return member._replace(max_life=max_life, life=member.life * max_life // member.max_life)

    for _ in range(3):
        scale = max(1, might / team_might(team, TRAITS))
        team = tuple(bigger(each, scale) for each in team)
    return team
