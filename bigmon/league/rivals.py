"""The rival trainers, and the builds of Bigmon that they and the draft draw on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bigmon.league.worth import sized
from bigmon.rules import Bigmon
from bigmon.rules.names import made_up_name
from cabinet.dice import Dice


class Build(NamedTuple):
    """The range of each figure. The bonus is in tenths."""

    attack: tuple[int, int]
    defense: tuple[int, int]
    bonus: tuple[int, int] = (11, 14)

    def make(self, dice: Dice, wanted: float) -> Bigmon:
        figures = dice.roll(*self.attack), dice.roll(*self.defense), dice.roll(*self.bonus) / 10
        return sized(Bigmon(made_up_name(dice), 40, *figures), wanted)


BUILDS = {
    "cannon": Build((16, 18), (2, 6)),
    "wall": Build((8, 11), (15, 18)),
    "giant": Build((10, 12), (4, 8)),
    "berserker": Build((11, 14), (6, 9), (18, 24)),
    "allrounder": Build((12, 15), (10, 13), (12, 15)),
    "elite": Build((15, 17), (13, 16)),
}


class Trainer(NamedTuple):
    name: str
    about: str
    builds: tuple[str, ...]
    #: Their Bigmons arrive nearly dead, and so ready to transform.
    wounded: bool = False


#: The ladder takes the first and the last, and shuffles the rest.
TRAINERS = (
    Trainer("Pip the Beginner", "One pet, and high hopes.", ("allrounder",)),
    Trainer("Flint the Gunner", "All attack. Thin skins, so hit back hard.", ("cannon",) * 3),
    Trainer("Marl the Mason", "Walls. Only a high attack gets through.", ("wall",) * 2),
    Trainer("Nana Dumpling", "Soft. A high defense shrugs them off.", ("giant",) * 3),
    Trainer("Doctor Brink", "Brings them nearly dead. Finish them fast.", ("berserker",) * 3, True),
    Trainer(
        "The Litter Sisters", "Four small ones, one after another.", ("allrounder", "cannon") * 2
    ),
    Trainer("Solo Sal", "One star, and nobody else.", ("elite",)),
    Trainer(
        "Vesper the Champion", "One of everything, all of it good.", ("wall", "berserker", "cannon")
    ),
)
#: What each rung's team is worth in all.
_STRENGTHS = (50, 74, 100, 126, 152, 184, 225, 285)


@dataclass
class Rival:
    trainer: str
    about: str
    team: list[Bigmon]


def make_ladder(dice_for: Callable[[str], Dice]) -> list[Rival]:
    first, *middle, last = TRAINERS
    trainers = [first, *dice_for("ladder").shuffled(middle)[: len(_STRENGTHS) - 2], last]
    return [
        _rival(trainer, strength, dice_for(f"rival {trainer.name}"))
        for trainer, strength in zip(trainers, _STRENGTHS, strict=True)
    ]


def _rival(trainer: Trainer, strength: float, dice: Dice) -> Rival:
    each = strength / len(trainer.builds) * (1.5 if trainer.wounded else 1)
    team = [BUILDS[build].make(dice, each) for build in trainer.builds]
    for fighter in team if trainer.wounded else ():
        fighter.life = fighter.fifth
    return Rival(trainer.name, trainer.about, team)
