"""Rolls, wounds and deaths, the same for whoever deals them."""

from cabinet.dice import Dice
from dnd.rules.events import BoonHit, EnemyDefeated, Event, HeroAttacked, HeroDied
from dnd.rules.level import EnemyKind
from dnd.rules.state import Enemy, Game, Outcome
from dnd.rules.terrain import distance_squared


def damage_from(attack_roll: int, defense_roll: int) -> int:
    return max(0, attack_roll - defense_roll)


def roll_blow(dice: Dice, attack: int, defense: int) -> tuple[int, int, int]:
    """The attack roll, the defense roll and the damage."""
    attack_roll, defense_roll = dice.roll(0, attack), dice.roll(0, defense)
    return attack_roll, defense_roll, damage_from(attack_roll, defense_roll)


def hurt_enemy(
    game: Game, enemy: Enemy, damage: int, events: list[Event], *, by_hero: bool = True
) -> None:
    """Whoever deals the last blow, the hero gets the XP."""
    lost = min(damage, enemy.health)
    enemy.health -= lost
    enemy.awake |= lost > 0
    game.tally.damage_dealt += lost * by_hero
    if enemy.health == 0:
        game.enemies.remove(enemy)
        del game.enemy_at[enemy.cell]
        game.hero.xp += enemy.kind.xp
        game.tally.kills += 1
        game.tally.friendly_kills += not by_hero
        if game.sees(enemy.cell):
            events.append(EnemyDefeated(enemy.kind, enemy.cell, enemy.kind.xp))
        if by_hero and (perks := game.hero.perks):
            game.hero.regain(perks.get("refund", 0))
            game.hero.heal(game.hero.max_health * perks.get("vampire", 0) // 100)


def against(game: Game, enemy: Enemy, damage: int) -> int:
    """What a blow of the hero's comes to, on this enemy."""
    off_guard = enemy.aim or (enemy.kind.hunts and not enemy.awake)
    return 2 * damage if off_guard and "opportunist" in game.hero.perks else damage


def strike_by_boon(game: Game, enemy: Enemy, damage: int, events: list[Event]) -> None:
    if damage:
        events.append(BoonHit(enemy.kind, enemy.cell, damage))
        hurt_enemy(game, enemy, damage, events)


def hero_attacks(game: Game, enemy: Enemy, events: list[Event]) -> None:
    hero = game.hero
    attack_roll, defense_roll, damage = roll_blow(game.dice, hero.attack, enemy.kind.defense)
    damage += hero.spell_power * hero.perks.get("channel", 0)
    dealt = against(game, enemy, damage)
    events.append(HeroAttacked(enemy.kind, enemy.cell, attack_roll, defense_roll, dealt))
    hurt_enemy(game, enemy, dealt, events)
    if "cleave" in hero.perks:
        for other in [
            e for e in game.enemies if e is not enemy and distance_squared(e.cell, hero.cell) <= 2
        ]:
            strike_by_boon(game, other, damage, events)


def hurt_hero(game: Game, by: EnemyKind, damage: int, events: list[Event]) -> None:
    lost = min(damage, game.hero.health)
    game.hero.health -= lost
    game.tally.damage_taken += lost
    if game.hero.health == 0:
        game.outcome, game.tally.killer = Outcome.DEAD, by.name
        events.append(HeroDied(by))
