"""What a Bigmon is worth: about how much damage it deals before it falls."""

from bisect import bisect
from math import ceil, pow

from bigmon.rules import Bigmon
from bigmon.rules.blows import chances
from bigmon.rules.duel import TRANSFORM_CHANCE

#: Prices are set against these, so that no one kind of opponent is overlooked.
_YARDSTICKS = (
    Bigmon(attack=16, defense=5),
    Bigmon(attack=12, defense=11),
    Bigmon(attack=9, defense=17),
)
LEAST_PRICE = 20


def rates(fighter: Bigmon, foe: Bigmon) -> tuple[float, float]:
    """What the foe and the fighter lose in an average round."""
    ours, theirs = chances(fighter, foe), chances(foe, fighter)
    return ours.mean_dealt + theirs.mean_backfire, max(0.05, theirs.mean_dealt + ours.mean_backfire)


def damage_in_it(fighter: Bigmon, foe: Bigmon, life: float) -> float:
    """What it would deal to an endless `foe`, starting from `life`."""
    dealt, taken = rates(fighter, foe)
    if life > 0:
        life += 2.5  # The last blow usually takes more than is left.
    dealt_super, taken_super = rates(fighter.as_super(), foe)
    window = min(life, fighter.fifth)
    transforms = 1 - pow(1 - TRANSFORM_CHANCE, 0.3 + window / taken / 2)
    as_super = (0.6 * window + fighter.fifth) * dealt_super / taken_super
    return (life - 0.6 * window * transforms) * dealt / taken + transforms * as_super


def life_lost(fighter: Bigmon, foe: Bigmon) -> int:
    """Roughly what beating `foe` would take out of it."""
    needed = foe.life + 0.7 * foe.fifth + 2
    share = needed / max(0.1, damage_in_it(fighter, foe, fighter.life))
    return min(fighter.life, round(share * (fighter.life + 0.7 * fighter.fifth)))


def worth(fighter: Bigmon, life: float | None = None) -> float:
    life = fighter.life if life is None else life
    return sum(damage_in_it(fighter, foe, life) for foe in _YARDSTICKS) / len(_YARDSTICKS)


def price(fighter: Bigmon) -> int:
    """It rises faster than worth does, as every reward goes further on one star."""
    return max(LEAST_PRICE, ceil(round(33 * (worth(fighter, fighter.max_life) / 85) ** 1.4, 6)))


def sized(fighter: Bigmon, wanted: float, most_life: int = 150) -> Bigmon:
    """`fighter`, at full life, with the max life that makes it worth about `wanted`."""
    for _ in range(3):
        fighter.max_life = max(
            10, min(most_life, round(fighter.max_life * round(wanted / worth(fighter), 6)))
        )
        fighter.heal()
    return fighter


def best_for(coins: int, attack: int, defense: int, bonus: float) -> Bigmon:
    """With as much life as the coins buy."""
    life = bisect(
        range(1, 1000), coins, key=lambda life: price(Bigmon("Own", life, attack, defense, bonus))
    )
    return Bigmon("Own", max(1, life), attack, defense, bonus)
