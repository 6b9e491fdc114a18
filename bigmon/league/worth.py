"""What a Bigmon is worth, and a quick guess at a bout. Both come from the rules' own rolls."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import pow

from bigmon.league.member import Figures, Member
from bigmon.league.trait import If, Trait
from bigmon.rules import Bigmon, values
from bigmon.rules.blows import chances
from bigmon.rules.duel import TRANSFORM_CHANCE

#: The attack and defense of the foes that might is measured against.
_YARDSTICKS = ((15, 6), (13, 9), (17, 12))
#: The last blow usually takes about this much more than is left.
_OVERKILL = 2.5
#: The fallen get up free with a fifth of their life. That is this share of what an owner gets.
_FREE_SHARE = 0.4
_LEAST_LIFE = 8


@lru_cache(maxsize=1 << 14)
def _blow(attack: int, boost: float, defense: int, guard: float) -> tuple[float, float]:
    """What the defender and the attacker lose on average, with each figure multiplied."""
    attacker, defender = Bigmon(attack=attack, bonus=boost), Bigmon(defense=defense, bonus=guard)
    blow = chances(attacker.as_super(), defender.as_super())
    return blow.mean_dealt, blow.mean_backfire


@lru_cache(maxsize=1 << 16)
def _rates(attack: int, defense: int, bonus: float, foe: tuple[int, int]) -> tuple[float, float]:
    """What it deals for each life that it loses, and what it loses in a round."""
    ours, theirs = _blow(attack, bonus, foe[1], 1), _blow(foe[0], 1, defense, bonus)
    taken = max(0.05, theirs[0] + ours[1])
    return (ours[0] + theirs[1]) / taken, taken


def _damage_in_it(own: Figures, foe: tuple[int, int]) -> tuple[float, float, float]:
    """What it would deal to an endless foe: in all, with its last fifth, and for each life."""
    max_life, life, attack, defense, bonus = own
    rate, taken = _rates(attack, defense, 1, foe)
    super_rate, _ = _rates(attack, defense, bonus, foe)
    fifth = max_life // 5
    window = min(life, fifth)
    tries = window / taken + (1.1 if life <= fifth else 0.2)
    transforms = 1 - pow(1 - TRANSFORM_CHANCE, tries) if window else 0
    as_super = transforms * (0.6 * window + fifth + _OVERKILL) * super_rate
    last = (window + _OVERKILL - transforms * (0.6 * window + _OVERKILL)) * rate + as_super
    return (life - window) * rate + last, last, rate


@lru_cache(maxsize=1 << 14)
def guess_bout(ours: Figures, theirs: Figures, luck: float = 1.0) -> tuple[int, int]:
    """The life that each has left after a bout that goes as usual, or by `luck` for the first."""
    own = _damage_in_it(ours, (theirs.attack, theirs.defense))
    other = _damage_in_it(theirs, (ours.attack, ours.defense))
    # Over the foe's rate, what it can deal is the life that must be taken from it.
    spare = own[0] * luck * other[2] / other[0]
    if spare >= 1:
        return _life_left(ours, own, 1 - 1 / spare), 0
    return 0, _life_left(theirs, other, 1 - spare)


def _life_left(winner: Figures, damage: tuple[float, float, float], share: float) -> int:
    whole, last, rate = damage
    window, unspent = min(winner.life, winner.max_life // 5), whole * share
    left = window + (unspent - last) / rate if unspent > last else window * unspent / last
    return max(1, round(left))


@lru_cache(maxsize=1 << 14)
def _body_might(figures: Figures) -> float:
    return sum(_damage_in_it(figures, foe)[0] for foe in _YARDSTICKS) / len(_YARDSTICKS)


def might(member: Member, traits: Mapping[str, Trait], life: int | None = None) -> float:
    """About the damage that it deals to an average foe before it falls, traits included."""
    life = member.life if life is None else life
    if not life:
        return 0
    attack, bonus, gain, flat = member.attack, member.bonus, 0, 0
    for trait in (traits[key] for key in member.traits):
        if trait.condition is If.HALF_LIFE and 2 * life <= member.max_life:  # It is sure to act.
            attack = min(values.MAX_SKILL, attack + trait.attack)
            bonus = min(values.MAX_BONUS, bonus + trait.bonus)
        else:
            gain, flat = gain + trait.gain, flat + trait.flat
    body = _body_might(Figures(member.max_life, life, attack, member.defense, bonus))
    # Rounded, as the last digit of a power differs between platforms.
    return round(body * (1 + gain / 100) + flat, 6)


def team_might(team: Iterable[Member], traits: Mapping[str, Trait]) -> float:
    return sum(might(each, traits) for each in team)


def worth(member: Member, traits: Mapping[str, Trait]) -> float:
    """To its owner, match after match. It is more for one that fights well on its free fifth."""
    healed, revived = (might(member, traits, n) for n in (member.max_life, max(1, member.fifth)))
    return (1 - _FREE_SHARE) * healed + _FREE_SHARE * revived


def sized(member: Member, wanted: float, traits: Mapping[str, Trait]) -> Member:
    """`member`, healed, with the max life that gives it about the might that is `wanted`."""
    flat = sum(traits[key].flat for key in member.traits)
    for _ in range(3):
        member = member.healed()
        scale = max(wanted - flat, wanted / 3) / (might(member, traits) - flat)
        life = max(_LEAST_LIFE, min(values.MAX_LIFE, round(member.max_life * scale)))
        member = member._replace(max_life=life)
    return member.healed()
