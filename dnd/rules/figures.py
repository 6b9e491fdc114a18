"""The rules' arithmetic. Play and the forecast both go through it, so they cannot differ."""

from collections.abc import Sequence

from dnd.rules.creatures import Creature, Enemy, Hero
from dnd.rules.parts import Amount, Damage, Deed, Figure, Measure, Modifier

_TAKEN = (Measure.MARKED_DAMAGE_TAKEN, Measure.GROUND_DAMAGE_TAKEN)


def amount_of(amount: Amount, owner: Creature, hero: Hero, damage: int = 0) -> int:
    """For `owner`, rounded down. `damage` is that of the hit which set off a reaction."""
    number, figure = amount
    if figure is None:
        return number
    if figure is Figure.DAMAGE:
        value = damage
    elif isinstance(owner, Hero):
        value = getattr(owner, figure, 0) or 0
    elif figure is Figure.VISION:
        value = vision_of(owner, hero)
    else:
        value = owner.max_health if figure is Figure.MAX_HEALTH else getattr(owner.kind, figure, 0)
    return value * number // 100


def vision_of(enemy: Enemy, hero: Hero) -> int:
    """It notices a hero who is closer than this."""
    changes = hero.traits.changes.get(Measure.ENEMY_VISION)
    return _changed(enemy.kind.vision, changes, hero, hero) if changes else enemy.kind.vision


def damage_after_boons(
    damage: int, measure: Measure | None, source: Creature, target: Creature | None, hero: Hero
) -> int:
    """What `damage` of that measure comes to. With no target, what it comes to on anyone."""
    owner = target if measure in _TAKEN else source
    if not (measure and owner and (changes := owner.traits.changes.get(measure))):
        return damage
    return _changed(damage, [each for each in changes if _applies(each, target)], owner, hero)


def cooldown_after_boons(turns: int, hero: Hero) -> int:
    return _changed(turns, hero.traits.changes.get(Measure.COOLDOWN, ()), hero, hero)


def sure_damage(
    deed: Deed, measure: Measure | None, source: Creature, target: Creature | None, hero: Hero
) -> int:
    """What one hit of a deed does, before any roll in defense."""
    amounts = [amount_of(e.amount, source, hero) for e in deed.do if isinstance(e, Damage)]
    return sum(damage_after_boons(each, measure, source, target, hero) for each in amounts)


def marked_damage(enemy: Enemy, attack: Deed, hero: Hero) -> int:
    """What a marked attack does to the hero."""
    return sure_damage(attack, Measure.MARKED_DAMAGE_TAKEN, enemy, hero, hero)


def recharge(hero: Hero) -> None:
    """One tick's return of its resource."""
    hero.recharges += 1
    if hero.recharges % hero.hero_class.every == 0:
        hero.regain(amount_of(hero.hero_class.regain, hero, hero))


def _applies(change: Modifier, target: Creature | None) -> bool:
    if change.if_off_guard and not (target and target.is_off_guard):
        return False
    return not change.if_target or (target is not None and change.if_target in target.timers)


def _changed(value: int, changes: Sequence[Modifier], owner: Creature, hero: Hero) -> int:
    for change in changes:
        value += amount_of(change.add, owner, hero)
    for change in changes:
        value = (value * change.percent + (99 if change.rounds_up else 0)) // 100
    return value
