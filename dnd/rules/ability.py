"""The hero's ability: whom it can reach, whether it can be used, and what it does."""

from collections.abc import Iterator

from dnd.rules.combat import against, hurt_enemy
from dnd.rules.events import AbilityHit, AbilityUsed, Event, NoTarget, NotReady
from dnd.rules.heroes import Aim
from dnd.rules.level import Role
from dnd.rules.state import Enemy, Game
from dnd.rules.terrain import distance_squared, toward


def ability_targets(game: Game) -> list[Enemy]:
    """Whom the ability might hit now, in map order, hidden traps included."""
    hero, limit = game.hero, game.hero.range_squared
    near = [
        e for e in game.enemies if distance_squared(e.cell, hero.cell) < limit and game.sees(e.cell)
    ]
    if hero.hero_class.aim is Aim.NEAREST:
        return sorted(near, key=lambda enemy: distance_squared(enemy.cell, hero.cell))[: hero.hits]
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
        dealt = against(game, enemy, damage)
        events.append(AbilityHit(enemy.kind, enemy.cell, dealt))
        hurt_enemy(game, enemy, dealt, events)
        if hero.perks and enemy.health and enemy.kind.role is not Role.TRAP:
            enemy.stunned |= "stun" in hero.perks and enemy.kind.role is not Role.BOSS
            _knock_back(game, enemy, hero.perks.get("knockback", 0))


def _knock_back(game: Game, enemy: Enemy, cells: int) -> None:
    away = toward(game.hero.cell, enemy.cell)
    for cell in game.level.terrain.line(enemy.cell, away, cells):
        if cell in game.enemy_at:
            break
        game.move_enemy(enemy, cell)
    if cells:
        enemy.aim = None


def _strikes(game: Game) -> Iterator[Enemy]:
    targets = ability_targets(game)
    if game.hero.hero_class.aim is not Aim.RANDOM or "sweep" in game.hero.perks:
        yield from targets
        return
    for _ in range(game.hero.hits):
        if living := [enemy for enemy in targets if enemy.health > 0]:
            yield game.dice.pick(living)
