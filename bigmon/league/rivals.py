"""The rival trainers, and the builds of Bigmon that they and the draft draw on."""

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


class Style(NamedTuple):
    trainer: str
    about: str
    builds: tuple[str, ...]
    #: Their Bigmons arrive nearly dead, and so ready to transform.
    wounded: bool = False


#: A new rival is a new row. The ladder takes the first and the last, and shuffles the rest.
STYLES = (
    Style("Pip the Beginner", "One pet, and high hopes.", ("allrounder",)),
    Style("Flint the Gunner", "All attack. Thin skins, so hit back hard.", ("cannon",) * 3),
    Style("Marl the Mason", "Walls. Only a high attack gets through.", ("wall",) * 2),
    Style("Nana Dumpling", "Soft. A high defense shrugs them off.", ("giant",) * 3),
    Style("Doctor Brink", "Brings them nearly dead. Finish them fast.", ("berserker",) * 3, True),
    Style(
        "The Litter Sisters", "Four small ones, one after another.", ("allrounder", "cannon") * 2
    ),
    Style("Solo Sal", "One star, and nobody else.", ("elite",)),
    Style(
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


def make_ladder(dice: Dice) -> list[Rival]:
    first, *middle, last = STYLES
    styles = [first, *dice.shuffled(middle)[: len(_STRENGTHS) - 2], last]
    return [
        _rival(style, strength, dice) for style, strength in zip(styles, _STRENGTHS, strict=True)
    ]


def _rival(style: Style, strength: float, dice: Dice) -> Rival:
    each = strength / len(style.builds) * (1.5 if style.wounded else 1)
    team = [BUILDS[build].make(dice, each) for build in style.builds]
    for fighter in team if style.wounded else ():
        fighter.life = fighter.fifth
    return Rival(style.trainer, style.about, team)
