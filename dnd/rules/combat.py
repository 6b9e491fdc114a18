"""Rolls, wounds and deaths, the same for whoever deals them."""

from cabinet.dice import Dice
from dnd.rules.events import EnemyDefeated, Event, HeroDied
from dnd.rules.level import EnemyKind
from dnd.rules.state import Enemy, Game, Outcome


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
        events.append(EnemyDefeated(enemy.kind, enemy.cell, enemy.kind.xp))


def hurt_hero(game: Game, by: EnemyKind, damage: int, events: list[Event]) -> None:
    lost = min(damage, game.hero.health)
    game.hero.health -= lost
    game.tally.damage_taken += lost
    if game.hero.health == 0:
        game.outcome, game.tally.killer = Outcome.DEAD, by.name
        events.append(HeroDied(by))
