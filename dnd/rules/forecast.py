"""What would happen: the figures for looking, the help and the bots, by the rules' arithmetic."""

from math import ceil, comb
from typing import NamedTuple

from dnd.rules.creatures import Creature, Enemy, Hero
from dnd.rules.figures import amount_of, damage_after_boons, marked_damage, sure_damage
from dnd.rules.parts import Deed, Heal, Measure, Pick, Recharge, Shape, Trigger
from dnd.rules.shapes import cells_in
from dnd.rules.state import Game
from dnd.rules.targets import targets_of
from dnd.rules.terrain import STEPS, Cell

# Large, so that rounding hardly shows in what a point of a roll comes to.
_PROBE = 1_000_000


class Forecast(NamedTuple):
    """Of one creature's attacks on another."""

    #: That the next one does any damage, and how much it does on average.
    chance: float
    mean: float
    #: The average of those after it, once the target is on its guard.
    later_mean: float
    #: About how many it takes to kill; None if no number would do.
    blows: int | None
    is_rolled: bool = True


def hero_against(hero: Hero, enemy: Enemy, *, is_sure: bool = False) -> Forecast:
    """Stepping into it, turn after turn. Whatever its own blows cost it counts toward the kill."""
    return _of_blows(hero, enemy, hero, backlash(enemy, hero), is_sure)


def enemy_against(enemy: Enemy, hero: Hero, *, is_sure: bool = False) -> Forecast:
    """By its worst marked attack if it has any, and otherwise by its blows."""
    if attacks := enemy.marking_attacks:
        damage = max(marked_damage(enemy, attack, hero) for attack in attacks)
        blows = _blows_needed(hero.health, damage, damage)
        return Forecast(float(damage > 0), damage, damage, blows, is_rolled=False)
    return _of_blows(enemy, hero, hero, 0, is_sure)


def backlash(enemy: Enemy, hero: Hero) -> int:
    """What it loses by each blow that it deals the hero. One that marks lines deals none."""
    if enemy.marking_attacks:
        return 0
    reactions = hero.traits.when.get(Trigger.STRUCK, ())
    deeds = (deed for _, deed in reactions if deed.shape is Shape.TARGET)
    return sum(sure_damage(deed, None, hero, enemy, hero) for deed in deeds)


def ability_hit(hero: Hero, enemy: Enemy | None = None) -> int:
    """What a hit of the ability does to this enemy, or to any."""
    return sum(_ability_hit(hero, deed, enemy) for deed in hero.ability.use)


def ability_damage(hero: Hero) -> int:
    """What one use comes to, with a target for each of its hits."""
    return sum(
        _ability_hit(hero, deed, None) * hits_of(deed, hero, hero) for deed in hero.ability.use
    )


def hits_of(deed: Deed, owner: Creature, hero: Hero) -> int:
    return amount_of(deed.hits, owner, hero) if deed.pick in (Pick.RANDOM, Pick.NEAREST) else 1


def healing(deeds: tuple[Deed, ...], hero: Hero) -> int:
    """The most that an ability or an item heals the hero."""
    effects = (effect for deed in deeds if deed.shape is Shape.SELF for effect in deed.do)
    return sum(amount_of(each.amount, hero, hero) for each in effects if isinstance(each, Heal))


def ability_targets(game: Game) -> list[Enemy]:
    """Whom the ability might hit now, if it were ready."""
    hero = game.hero
    found = (each for deed in hero.ability.use for each in targets_of(game, hero, deed))
    return list(dict.fromkeys(each for each in found if isinstance(each, Enemy)))


def ready_targets(game: Game) -> list[Enemy]:
    """Whom it could hit with the next command."""
    return [] if game.over or game.hero.resource < game.hero.cost else ability_targets(game)


def recharges_for_a_dodge(hero: Hero) -> int:
    """How many turns of recharge it gets for stepping off a marked cell."""
    effects = (each for _, deed in hero.traits.when.get(Trigger.DODGES, ()) for each in deed.do)
    return sum(amount_of(each.turns, hero, hero) for each in effects if isinstance(each, Recharge))


def ability_area(game: Game) -> list[Cell]:
    """The cells in sight that the ability reaches, whichever way it is aimed."""
    hero, cells = game.hero, []
    for deed in hero.ability.use:
        for aim in STEPS if deed.shape is Shape.LINE else STEPS[:1]:
            cells += cells_in(game.floor, deed, hero, hero, aim)
    return list(filter(game.sees, cells))


def chance_to_hit(attack: int, defense: int) -> float:
    """That a roll of 0 to `attack` beats one of 0 to `defense`. Figures go up to a million."""
    # Against a defense roll d, attack - d of the attack rolls win.
    beyond = max(0, attack - defense - 1)
    return (comb(attack + 1, 2) - comb(beyond + 1, 2)) / ((attack + 1) * (defense + 1))


def mean_damage(attack: int, defense: int) -> float:
    # Against a defense roll d, the damages are 1, 2, ... attack - d.
    beyond = max(0, attack - defense - 1)
    return (comb(attack + 2, 3) - comb(beyond + 2, 3)) / ((attack + 1) * (defense + 1))


def _ability_hit(hero: Hero, deed: Deed, enemy: Enemy | None) -> int:
    if deed.shape is Shape.SELF:
        return 0
    return sure_damage(deed, Measure.ABILITY_DAMAGE, hero, enemy, hero)


def _of_blows(
    attacker: Creature, defender: Creature, hero: Hero, besides: int, is_sure: bool
) -> Forecast:
    if is_sure:
        rolled_at_most = max(0, attacker.attack - defender.defense)
        first, later = (
            damage_after_boons(rolled_at_most, Measure.BLOWS, attacker, target, hero)
            for target in (defender, None)
        )
        blows = _blows_needed(defender.health, first + besides, later + besides)
        return Forecast(float(first > 0), first, later, blows, is_rolled=False)
    rolled = mean_damage(attacker.attack, defender.defense)

    def least_and_mean(target: Creature | None) -> tuple[int, float]:
        # Boons only add and multiply, so two points tell all that they do to an average.
        least = damage_after_boons(0, Measure.BLOWS, attacker, target, hero)
        probed = damage_after_boons(_PROBE, Measure.BLOWS, attacker, target, hero)
        return least, least + rolled * ((probed - least) / _PROBE)

    (least, mean), (_, later_mean) = least_and_mean(defender), least_and_mean(None)
    chance = 1.0 if least else chance_to_hit(attacker.attack, defender.defense)
    blows = _blows_needed(defender.health, mean + besides, later_mean + besides)
    return Forecast(chance, mean, later_mean, blows)


def _blows_needed(health: int, first: float, later: float) -> int | None:
    if first >= health:
        return 1
    return ceil((health - first + later) / later) if later else None
