"""What a win can be spent on."""

from typing import NamedTuple

from bigmon.rules import Bigmon, values

#: The third reward swaps a member of the team for a fresh one.
RECRUIT = "recruit"


class Treatment(NamedTuple):
    name: str
    about: str
    #: It is given to the whole team, and not to one.
    for_all: bool = False
    #: It counts double for the nearly dead, who train as if their life depended on it.
    is_training: bool = False
    attack: int = 0
    defense: int = 0
    bonus: float = 0.0
    #: The percentage that max life grows by, and the least. Half of the growth is healed.
    growth: int = 0
    least_growth: int = 0
    #: The fraction of its max life that it then regains.
    healing: tuple[int, int] = (0, 1)

    def apply(self, fighter: Bigmon) -> None:
        effort = 2 if self.is_training and fighter.may_transform else 1
        fighter.attack = min(values.MAX_SKILL, fighter.attack + self.attack * effort)
        fighter.defense = min(values.MAX_SKILL, fighter.defense + self.defense * effort)
        if self.bonus:
            fighter.bonus = min(values.MAX_BONUS, round(fighter.bonus + self.bonus * effort, 6))
        grown = max(self.least_growth, fighter.max_life * self.growth // 100) * effort
        fighter.max_life = min(values.MAX_LIFE, fighter.max_life + grown)
        healed = grown // 2 + fighter.max_life * self.healing[0] // self.healing[1]
        fighter.life = min(fighter.max_life, fighter.life + healed)


#: After each win, one that is training is offered, and one that is not.
TREATMENTS = {
    "nurse": Treatment(
        "Heal one", "All its life back, and +20% max life.", growth=20, healing=(1, 1)
    ),
    "picnic": Treatment(
        "Heal all", "Each regains two thirds of its life.", for_all=True, healing=(2, 3)
    ),
    "attack": Treatment(
        "Train attack", "+1 attack; +2 if nearly dead.", is_training=True, attack=1
    ),
    "defense": Treatment(
        "Train defense", "+1 defense; +2 if nearly dead.", is_training=True, defense=1
    ),
    "bonus": Treatment(
        "Train fury", "+0.3 bonus; +0.6 if nearly dead.", is_training=True, bonus=0.3
    ),
    "life": Treatment(
        "Feed up",
        "+25% max life; +50% if nearly dead.",
        is_training=True,
        growth=25,
        least_growth=2,
    ),
}
