"""What makes a known kind of enemy ask something else: on a deep floor, or in a higher tier."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cabinet.dice import Dice
from dnd.rules import EnemyKind
from dnd.rules.parts import Amount, Become, Damage, Deed, Give, Movement, Pace, Shape, Trigger
from dnd.rules.survey import effects_of

_BONES = "'"
_BURST = Deed((Damage(Amount(20)),), Shape.BURST)


def _is_a_plain_walker(kind: EnemyKind) -> bool:
    is_plain = kind.pace in (Pace.USUAL, Pace.DOGGED) and not kind.shield
    return is_plain and kind.moves is Movement.HUNTS


def _swift(kind: EnemyKind) -> EnemyKind | None:
    return replace(kind, pace=Pace.FAST) if _is_a_plain_walker(kind) else None


def _shielded(kind: EnemyKind) -> EnemyKind | None:
    return replace(kind, shield=True) if _is_a_plain_walker(kind) else None


def _plated(kind: EnemyKind) -> EnemyKind | None:
    return None if kind.defense else replace(kind, defense=10)


def _huge(kind: EnemyKind) -> EnemyKind | None:
    return replace(kind, health=2 * kind.health, attack=2 * kind.attack)


def _volatile(kind: EnemyKind) -> EnemyKind | None:
    return _dying_with(kind, _BURST) if len(kind.when[Trigger.DIES]) == 1 else None


#: Each gives None for a kind that it would not suit.
_TWISTS: dict[str, Callable[[EnemyKind], EnemyKind | None]] = {
    "Swift": _swift,
    "Shielded": _shielded,
    "Huge": _huge,
    "Plated": _plated,
    "Volatile": _volatile,
}


def twisted(dice: Dice, kinds: Mapping[str, EnemyKind], how_many: int) -> dict[str, EnemyKind]:
    """So many of them, each with a twist of its own."""
    chosen: dict[str, EnemyKind] = {}
    for name in dice.shuffled(_TWISTS):
        suited = [
            (t, new)
            for t, kind in kinds.items()
            if t not in chosen and (new := _TWISTS[name](kind))
        ]
        if suited and len(chosen) < how_many:
            tile, kind = dice.pick(suited)
            chosen[tile] = replace(kind, name=f"{name} {kind.name}", about="")
    return chosen


def restless(kind: EnemyKind) -> EnemyKind:
    """One that has a soul leaves bones, unless it leaves something already."""
    effects = set(map(type, effects_of(kind.when.get(Trigger.DIES, ()))))
    is_fit = Give in effects and Become not in effects
    return _dying_with(kind, Deed((Become(_BONES),))) if is_fit else kind


def _dying_with(kind: EnemyKind, deed: Deed) -> EnemyKind:
    return replace(kind, when=kind.when | {Trigger.DIES: (*kind.when[Trigger.DIES], deed)})
