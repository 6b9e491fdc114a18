"""What each enemy does with its turn."""

from dnd.rules.combat import damage_from, hurt_hero, roll_blow
from dnd.rules.events import BossCharged, BossFired, EnemyAttacked, Event
from dnd.rules.level import Role
from dnd.rules.state import Enemy, Game
from dnd.rules.terrain import DOWN, LEFT, RIGHT, STEPS, UP, Cell, distance_squared, moved

TRAP_RANGE = 2
_WANDER = (*STEPS, (0, 0))


def enemies_act(game: Game, events: list[Event]) -> None:
    for enemy in game.enemies:
        _act(game, enemy, events)
        if game.hero.health == 0:
            return


def _act(game: Game, enemy: Enemy, events: list[Event]) -> None:
    kind = enemy.kind
    distance = distance_squared(enemy.cell, game.hero.cell)
    if kind.role is Role.TRAP:
        if distance < TRAP_RANGE * TRAP_RANGE:
            _attack(game, enemy, events)
        return
    sees = distance < kind.vision * kind.vision
    if kind.role is Role.BOSS and _charge_or_fire(game, enemy, sees, events):
        return
    step = _toward(enemy.cell, game.hero.cell) if sees else game.dice.pick(_WANDER)
    _step(game, enemy, step, events)


def _charge_or_fire(game: Game, boss: Enemy, sees: bool, events: list[Event]) -> bool:
    """Returns whether it fired, which takes its turn."""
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


def _toward(cell: Cell, goal: Cell) -> Cell:
    dx, dy = goal[0] - cell[0], goal[1] - cell[1]
    if abs(dx) > abs(dy):
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


def _step(game: Game, enemy: Enemy, step: Cell, events: list[Event]) -> None:
    target = moved(enemy.cell, step)
    if target == game.hero.cell:
        _attack(game, enemy, events)
    elif target not in game.enemy_at and game.level.terrain.is_open(target):
        del game.enemy_at[enemy.cell]
        enemy.cell = target
        game.enemy_at[target] = enemy


def _attack(game: Game, enemy: Enemy, events: list[Event]) -> None:
    attack_roll, defense_roll, damage = roll_blow(game.dice, enemy.kind.attack, game.hero.defense)
    hidden = not game.is_visible(enemy)
    events.append(EnemyAttacked(enemy.kind, attack_roll, defense_roll, damage, hidden))
    hurt_hero(game, enemy.kind, damage, events)
