"""The ladder: for each rung, the rivals to choose between."""

from collections.abc import Callable
from typing import NamedTuple

from bigmon.league import trainers
from bigmon.league.growth import can_merge, merged
from bigmon.league.member import RING, Member, Team
from bigmon.league.species import SPECIES
from bigmon.league.terms import Terms
from bigmon.league.trainers import Trainer
from bigmon.league.traits import INVESTMENTS, TRAITS
from bigmon.league.worth import sized, team_might
from bigmon.rules import values
from cabinet.dice import Dice


class Rung(NamedTuple):
    """For its safer rival."""

    might: int
    purse: int
    most_members: int = 5
    #: Among the team; and the attack and defense that each has gained.
    merges: int = 0
    training: int = 0


RUNGS = (
    Rung(70, 38),
    Rung(165, 44, 3),
    Rung(255, 50, 4, merges=1),
    Rung(360, 56, merges=1),
    Rung(495, 62, merges=2, training=1),
    Rung(640, 68, merges=2, training=1),
    Rung(805, 74, merges=3, training=2),
    Rung(1110, 74, merges=4, training=2),
)
#: The richer rival's might and purse, as percentages of the safer one's.
_RICHER_MIGHT, _RICHER_PURSE = 130, 150
_FIGHTERS = [each for each in SPECIES.values() if TRAITS[each.trait] not in INVESTMENTS]


class Rival(NamedTuple):
    name: str
    #: What they say before the match, when beaten, and when they have won.
    sayings: tuple[str, str, str]
    team: Team
    purse: int
    is_richer: bool = False
    #: Their whole team has been seen.
    is_scouted: bool = False
    #: They answer the team that reaches them. Or a team of one kind would need no thought.
    adapts: bool = False

    @property
    def in_view(self) -> int:
        """How many of the team, from the front, show more than their kind."""
        return len(self.team) if self.is_scouted else (len(self.team) + 1) // 2

    def facing(self, ours: Team) -> "Rival":
        """For each of our commonest kind after the second, two more take the kind that beats it."""
        if not self.adapts:
            return self
        kinds = [each.kind for each in ours]
        commonest = max(RING, key=kinds.count)
        answer = next(each for each in RING if each.beats(commonest))
        others = [at for at, each in enumerate(self.team) if each.kind is not answer]
        changed = others[: 2 * max(0, kinds.count(commonest) - 2)]
        team = (m._replace(kind=answer) if at in changed else m for at, m in enumerate(self.team))
        return self._replace(team=tuple(team))


class Champion(NamedTuple):
    """A team that has won the League, here or at a friend's."""

    name: str
    team: Team
    tier: int = 1
    says: str = ""


def make_ladder(
    dice_for: Callable[[str], Dice], terms: Terms, guest: Champion | None
) -> list[list[Rival]]:
    def rival(trainer: Trainer, rung: Rung, *, is_richer: bool = False) -> Rival:
        might, purse = (_RICHER_MIGHT, _RICHER_PURSE) if is_richer else (100, 100)
        team = _team(trainer, rung, rung.might * might / 100, dice_for(f"rival {trainer.name}"))
        return Rival(trainer.name, trainer.sayings, team, rung.purse * purse // 100, is_richer)

    first, *middle, last = (
        each._replace(might=each.might * terms.rival_might // 100) for each in RUNGS
    )
    others = iter(dice_for("ladder").shuffled(trainers.OTHERS))
    return [
        [rival(trainers.FIRST, first)],
        *(
            [rival(next(others), rung), rival(next(others), rung, is_richer=True)]
            for rung in middle
        ),
        [_returning(guest, last) if guest else rival(trainers.LAST, last)._replace(adapts=True)],
    ]


def _team(trainer: Trainer, rung: Rung, might: float, dice: Dice) -> Team:
    team = [
        SPECIES[dice.pick(each.split())].member() for each in trainer.places[: rung.most_members]
    ]
    for at in dice.shuffled(range(len(team)))[: rung.merges]:
        fitting = [each.member() for each in _FIGHTERS if can_merge(team[at], each.member())]
        twins = [each for each in fitting if each.name == team[at].name]
        other = dice.pick(twins if twins and dice.chance(0.5) else fitting)
        team[at] = merged(team[at], other, Terms())
    shares = [dice.roll(7, 13) + 5 * len(each.traits) for each in team]
    shares[0] *= 2 if len(team) == 2 else 1
    team = [
        sized(each.grown(0, rung.training, rung.training), might * share / sum(shares), TRAITS)
        for each, share in zip(team, shares, strict=True)
    ]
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
