"""The hero's ability: whom it can reach, whether it can be used, and what it does."""

from collections.abc import Iterator

from dnd.rules.combat import hurt_enemy
from dnd.rules.events import AbilityHit, AbilityUsed, Event, NoTarget, NotReady
from dnd.rules.heroes import Aim
from dnd.rules.state import Enemy, Game
from dnd.rules.terrain import distance_squared


def ability_targets(game: Game) -> list[Enemy]:
    """Whom the ability might hit now, in map order, hidden traps included."""
    hero, limit = game.hero, game.hero.range_squared
    near = [enemy for enemy in game.enemies if distance_squared(enemy.cell, hero.cell) < limit]
    if near and hero.hero_class.aim is Aim.NEAREST:
        return [min(near, key=lambda enemy: distance_squared(enemy.cell, hero.cell))]
    return near


def ability_refusal(game: Game) -> NotReady | NoTarget | None:
    hero = game.hero
    if hero.resource < hero.cost:
        return NotReady(hero.cost - hero.resource)
    if not hero.hero_class.healing(hero) and not ability_targets(game):
        return NoTarget()
    return None


def use_ability(game: Game, events: list[Event]) -> None:
    hero, hero_class = game.hero, game.hero.hero_class
    hero.resource -= hero.cost
    events.append(AbilityUsed(hero.heal(hero_class.healing(hero))))
    damage = hero_class.damage(hero)
    for enemy in _strikes(game):
        events.append(AbilityHit(enemy.kind, enemy.cell, damage))
        hurt_enemy(game, enemy, damage, events)


def _strikes(game: Game) -> Iterator[Enemy]:
    targets = ability_targets(game)
    if game.hero.hero_class.aim is not Aim.RANDOM:
        yield from targets
        return
    for _ in range(game.hero.hits):
        if living := [enemy for enemy in targets if enemy.health > 0]:
            yield game.dice.pick(living)
