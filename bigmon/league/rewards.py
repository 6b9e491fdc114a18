"""What a win can be spent on."""

from collections.abc import Callable
from typing import NamedTuple

from bigmon.rules import Bigmon, values


class Treatment(NamedTuple):
    name: str
    about: str
    apply: Callable[[Bigmon], None]
    #: It is given to the whole team, and not to one.
    for_all: bool = False


def _heal_by(fighter: Bigmon, life: int) -> None:
    fighter.life = min(fighter.max_life, fighter.life + life)


def _nurse(fighter: Bigmon) -> None:
    fighter.max_life = min(values.MAX_LIFE, fighter.max_life + fighter.fifth)
    fighter.heal()


def _effort(fighter: Bigmon) -> int:
    """The nearly dead train as if their life depended on it."""
    return 2 if fighter.may_transform else 1


def _train_attack(fighter: Bigmon) -> None:
    fighter.attack = min(values.MAX_SKILL, fighter.attack + _effort(fighter))


def _train_defense(fighter: Bigmon) -> None:
    fighter.defense = min(values.MAX_SKILL, fighter.defense + _effort(fighter))


def _train_bonus(fighter: Bigmon) -> None:
    fighter.bonus = min(values.MAX_BONUS, round(fighter.bonus + 0.3 * _effort(fighter), 6))


def _grow(fighter: Bigmon) -> None:
    gain = max(2, fighter.max_life // 4) * _effort(fighter)
    fighter.max_life = min(values.MAX_LIFE, fighter.max_life + gain)
    _heal_by(fighter, gain // 2)


HEALING = {
    "nurse": Treatment("Heal one", "All its life back, and +20% max life.", _nurse),
    "picnic": Treatment(
        "Heal all",
        "Each regains two thirds of its life.",
        lambda fighter: _heal_by(fighter, fighter.max_life * 2 // 3),
        for_all=True,
    ),
}
TRAINING = {
    "attack": Treatment("Train attack", "+1 attack; +2 if nearly dead.", _train_attack),
    "defense": Treatment("Train defense", "+1 defense; +2 if nearly dead.", _train_defense),
    "bonus": Treatment("Train fury", "+0.3 bonus; +0.6 if nearly dead.", _train_bonus),
    "life": Treatment("Feed up", "+25% max life; +50% if nearly dead.", _grow),
}
TREATMENTS = HEALING | TRAINING
#: The third reward swaps a member of the team for a fresh one.
RECRUIT = "recruit"
