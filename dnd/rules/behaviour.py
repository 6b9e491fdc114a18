"""What each enemy does with its turn. A new behaviour is a new function, listed in `BEHAVIOURS`."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dnd.rules.combat import damage_from, hurt_enemy, hurt_hero, roll_blow, strike_by_boon
from dnd.rules.events import (
    BossCharged,
    BossFired,
    EnemyAttacked,
    Event,
    LineMarked,
    LineStruck,
    Woke,
)
from dnd.rules.level import EnemyKind, Role
from dnd.rules.state import Enemy, Game
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved, toward

TRAP_RANGE = 2
_WANDER = (*STEPS, (0, 0))


class Behaviour(NamedTuple):
    applies: Callable[[EnemyKind], object]
    #: Returns whether it took the enemy's turn. If not, the next behaviour is tried.
    act: Callable[[Game, Enemy, list[Event]], bool]
    #: For the look command, filled in with the `kind`.
    description: str = ""


def enemies_act(game: Game, events: list[Event]) -> None:
    for enemy in game.enemies.copy():  # A line may kill some of them on the way.
        if enemy.stunned:
            enemy.stunned, enemy.aim = False, None
        elif enemy.health and game.hero.health:
            for behaviour in behaviours_of(enemy.kind):
                if behaviour.act(game, enemy, events):
                    break


@lru_cache(maxsize=1024)
def behaviours_of(kind: EnemyKind) -> list[Behaviour]:
    return [behaviour for behaviour in BEHAVIOURS if behaviour.applies(kind)]


def _sees(game: Game, enemy: Enemy) -> bool:
    """Under fog, sight goes both ways: nothing notices the hero unseen."""
    vision = (enemy.kind.vision + 1) // 2 if "quiet" in game.hero.perks else enemy.kind.vision
    return distance_squared(enemy.cell, game.hero.cell) < vision * vision and game.sees(enemy.cell)


def _spring(game: Game, trap: Enemy, events: list[Event]) -> bool:
    if distance_squared(trap.cell, game.hero.cell) < TRAP_RANGE * TRAP_RANGE:
        _attack(game, trap, events)
    return True


def _notice(game: Game, hunter: Enemy, events: list[Event]) -> bool:
    if not hunter.awake and _sees(game, hunter):
        hunter.awake = True
        events.append(Woke(hunter.kind, hunter.cell))
    return False


def _strike_line(game: Game, enemy: Enemy, events: list[Event]) -> bool:
    if enemy.aim is None:
        return False
    line, enemy.aim = game.line_of(enemy), None
    victims = [game.enemy_at[cell] for cell in line if cell in game.enemy_at]
    damage = game.line_damage(enemy.kind) if game.hero.cell in line else 0
    if in_sight := tuple(filter(game.sees, line)):
        seen = tuple(victim.kind for victim in victims if victim.cell in in_sight)
        events.append(LineStruck(enemy.kind, in_sight, damage, seen))
    for victim in victims:
        hurt_enemy(game, victim, enemy.kind.attack, events, by_hero=False)
    hurt_hero(game, enemy.kind, damage, events)
    return True


def _mark_line(game: Game, enemy: Enemy, events: list[Event]) -> bool:
    (x, y), hero = enemy.cell, game.hero.cell
    away = abs(hero[0] - x) + abs(hero[1] - y)
    if away > enemy.kind.reach or (x != hero[0] and y != hero[1]):
        return False
    step = toward(enemy.cell, hero)
    if len(game.level.terrain.line(enemy.cell, step, away)) < away or not game.sees(enemy.cell):
        return False
    enemy.aim = step
    events.append(LineMarked(enemy.kind, enemy.cell))
    return True


def _charge_or_fire(game: Game, boss: Enemy, events: list[Event]) -> bool:
    sees = _sees(game, boss)
    if sees and boss.charge >= boss.kind.charges:
        boss.charge = 0
        defense_roll = game.dice.roll(0, game.hero.defense)
        damage = damage_from(boss.kind.attack, defense_roll)
        events.append(BossFired(boss.kind, defense_roll, damage))
        hurt_hero(game, boss.kind, damage, events)
        return True
    boss.charge = boss.charge + 1 if sees else 0
    if sees and boss.charge == boss.kind.charges:
        events.append(BossCharged(boss.kind))
    return False


def _hunt(game: Game, hunter: Enemy, events: list[Event]) -> bool:
    if hunter.awake:
        steps = game.level.terrain.around(game.hero.cell).steps_back(hunter.cell)
        if free := [step for step in steps if moved(hunter.cell, step) not in game.enemy_at]:
            direct = toward(hunter.cell, game.hero.cell)
            _step(game, hunter, direct if direct in free else free[0], events)
    return True


def _chase_or_wander(game: Game, enemy: Enemy, events: list[Event]) -> bool:
    step = toward(enemy.cell, game.hero.cell) if _sees(game, enemy) else game.dice.pick(_WANDER)
    _step(game, enemy, step, events)
    return True


BEHAVIOURS = (
    Behaviour(
        lambda kind: kind.role is Role.TRAP,
        _spring,
        "Strikes anyone beside it, diagonals too. Shows for {kind.visible} turns, "
        "and hides for {kind.hidden}.",
    ),
    Behaviour(lambda kind: kind.hunts, _notice),
    Behaviour(lambda kind: kind.reach, _strike_line),
    Behaviour(
        lambda kind: kind.role is Role.BOSS,
        _charge_or_fire,
        "After {kind.charges} turns with you within {kind.vision}, fires for up to {kind.attack}.",
    ),
    Behaviour(
        lambda kind: kind.reach,
        _mark_line,
        "Marks a line of {kind.reach}, then hits all on it for {kind.attack}.",
    ),
    Behaviour(lambda kind: kind.hunts, _hunt, "Hunts you once hurt, or within {kind.vision}."),
    Behaviour(
        lambda kind: kind.role is not Role.TRAP and not kind.hunts,
        _chase_or_wander,
        "Chases you within {kind.vision}, and otherwise wanders.",
    ),
)


def _step(game: Game, enemy: Enemy, step: Cell, events: list[Event]) -> None:
    target = moved(enemy.cell, step)
    if target == game.hero.cell:
        _attack(game, enemy, events)
    elif target not in game.enemy_at and game.level.terrain.is_open(target):
        game.move_enemy(enemy, target)


def _attack(game: Game, enemy: Enemy, events: list[Event]) -> None:
    attack_roll, defense_roll, damage = roll_blow(game.dice, enemy.kind.attack, game.hero.defense)
    hidden = not game.is_visible(enemy)
    events.append(EnemyAttacked(enemy.kind, attack_roll, defense_roll, damage, hidden))
    hurt_hero(game, enemy.kind, damage, events)
    if game.hero.health:
        strike_by_boon(game, enemy, game.hero.perks.get("thorns", 0), events)
