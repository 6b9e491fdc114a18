"""What an ability, an item or an enemy does, worded from its definition."""

from math import isqrt
from typing import assert_never

from cabinet.text import count, listing
from dnd.rules.creatures import Creature, Enemy, Hero
from dnd.rules.figures import amount_of, damage_after_boons, vision_of
from dnd.rules.forecast import hits_of, recharges_for_a_dodge
from dnd.rules.parts import (
    Blow,
    Damage,
    Deed,
    Effect,
    Heal,
    Measure,
    Movement,
    Pick,
    Push,
    Recharge,
    Regain,
    Restock,
    Shape,
    Stun,
    Windup,
)
from dnd.rules.shapes import range_squared

#: The resource that is shown as a wait, and not as an amount.
COOLDOWN = "cooldown"


def ability_description(hero: Hero, *, earned: bool) -> str:
    """With `earned` recharge, the resource returns by attacks and not by turns."""
    unit = "attack" if earned else "turn"
    sentences = [
        *(_heros_deed(deed, hero, Measure.ABILITY_DAMAGE) for deed in hero.ability.use),
        _cost(hero, unit),
    ]
    if dodges := recharges_for_a_dodge(hero):
        sentences.append(f"Stepping off a marked line counts as {count(dodges, unit)}.")
    return " ".join(sentences)


def use_description(deeds: list[Deed], hero: Hero) -> str:
    return " ".join(_heros_deed(deed, hero, None) for deed in deeds)


def ability_reach(hero: Hero) -> str:
    """As in `within 5 cells`."""
    deeds = (deed for deed in hero.ability.use if deed.shape is not Shape.SELF)
    return listing(dict.fromkeys(_where(deed, hero, hero) for deed in deeds), "or")


def resource(hero: Hero, amount: int) -> str:
    """As in `30 mana` and `1 arrow`."""
    name = hero.hero_class.resource
    return count(amount, name.removesuffix("s"), name)


def habits(enemy: Enemy, hero: Hero) -> str:
    """How it attacks and moves, with this hero about."""
    attacks = (_attack(attack, enemy, hero) for attack in enemy.traits.attacks)
    return " ".join(filter(None, [*attacks, _movement(enemy, hero), _blinking(enemy)]))


def _cost(hero: Hero, unit: str) -> str:
    hero_class = hero.hero_class
    if hero_class.resource == COOLDOWN:
        return f"Ready every {count(hero.cost, unit)}."
    when = f"each {unit}" if hero_class.every == 1 else f"every {count(hero_class.every, unit)}"
    gain = amount_of(hero_class.regain, hero, hero)
    return f"Costs {resource(hero, hero.cost)}; you gain {gain} {when}."


def _heros_deed(deed: Deed, hero: Hero, measure: Measure | None) -> str:
    hits, whom = hits_of(deed, hero, hero), "every enemy"
    if deed.shape is Shape.SELF:
        return _sentence(_effects(deed, hero, hero, measure, "you", "you"))
    if deed.pick is Pick.RANDOM:
        whom = "a random enemy"
    elif deed.pick is Pick.NEAREST:
        whom = "the nearest enemy" if hits == 1 else f"the {hits} nearest enemies"
    again = "it" if deed.pick is Pick.RANDOM or whom.endswith("nearest enemy") else "them"
    effects = _effects(deed, hero, hero, measure, f"{whom} {_where(deed, hero, hero)}", again)
    return _sentence(
        f"{effects}, {hits} times" if deed.pick is Pick.RANDOM and hits > 1 else effects
    )


def _attack(attack: Deed, enemy: Enemy, hero: Hero) -> str:
    if attack.shape is Shape.AROUND and range_squared(attack, enemy, hero) <= 1:
        return ""  # Nobody can be so close.
    measure = Measure.MARKED_DAMAGE_TAKEN if attack.windup is Windup.MARKS else None
    effects, where = (
        _effects(attack, enemy, hero, measure, "you", "you"),
        _where(attack, enemy, hero),
    )
    if attack.windup is Windup.MARKS:
        return f"Marks the cells {where}. Next turn it {effects} there, and hits enemies too."
    if attack.windup is Windup.CHARGES:
        return f"After {count(enemy.kind.charges, 'turn')} with you {where}, {effects}."
    return _sentence(f"{effects} when you are {where}")


def _movement(enemy: Enemy, hero: Hero) -> str:
    vision = vision_of(enemy, hero)
    near = _distance(vision * vision, enemy) if vision > 1 else ""
    match enemy.traits.moves:
        case Movement.HUNTS if near:
            return f"Hunts you once you are {near}, or it is hurt."
        case Movement.HUNTS:
            return "Stays put until it is hurt, and then hunts you."
        case Movement.CHASES:
            return f"Chases you when you are {near}, and otherwise wanders." if near else "Wanders."
    return ""


def _blinking(enemy: Enemy) -> str:
    kind = enemy.kind
    if not (enemy.is_trap and kind.hidden):
        return ""
    if not kind.visible:
        return "Never shows."
    return f"Shows for {count(kind.visible, 'turn')}, and hides for {kind.hidden}."


def _where(deed: Deed, owner: Creature, hero: Hero) -> str:
    if deed.shape is Shape.LINE:
        return f"in a line of {amount_of(deed.range, owner, hero)}"
    return _distance(range_squared(deed, owner, hero), owner)


def _distance(limit_squared: int, owner: Creature) -> str:
    """As a player counts: a range of 3 reaches two cells along a row, and not three."""
    cells = isqrt(max(0, limit_squared - 1))
    if cells != 1:
        return f"within {cells} cells"
    beside = "beside you" if isinstance(owner, Hero) else "beside it"
    return f"{beside} (diagonals too)" if limit_squared > 2 else beside


def _effects(
    deed: Deed, owner: Creature, hero: Hero, measure: Measure | None, whom: str, again: str
) -> str:
    """`whom` names the target the first time, and `again` after that."""
    return listing(
        _effect(effect, owner, hero, measure, again if n else whom)
        for n, effect in enumerate(deed.do)
    )


def _effect(effect: Effect, owner: Creature, hero: Hero, measure: Measure | None, whom: str) -> str:
    match effect:
        case Blow():
            return f"rolls a blow at {whom}"
        case Damage(amount, defended):
            target = hero if isinstance(owner, Enemy) else None
            damage = damage_after_boons(
                amount_of(amount, owner, hero), measure, owner, target, hero
            )
            return f"deals up to {damage} to {whom}" if defended else f"deals {damage} to {whom}"
        case Heal(amount):
            return f"heals {whom} by {amount_of(amount, owner, hero)}"
        case Push(cells):
            return f"knocks {whom} back {count(amount_of(cells, owner, hero), 'cell')}"
        case Stun():
            return f"stuns {whom}"
        case Regain(amount):
            return f"gives {whom} back {resource(hero, amount_of(amount, owner, hero))}"
        case Recharge(turns):
            return f"recharges your ability by {count(amount_of(turns, owner, hero), 'turn')}"
        case Restock():
            return "recharges your ability in full"
        case _:
            assert_never(effect)


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
