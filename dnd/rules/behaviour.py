"""An enemy's turn: the first of its attacks that it can make, or else a move."""

from dnd.rules import events as ev
from dnd.rules.creatures import Enemy
from dnd.rules.deeds import affect, carry_out, everyone_on, reaches, strike
from dnd.rules.effects import Cause, walk
from dnd.rules.figures import marked_damage, vision_of
from dnd.rules.parts import Deed, Measure, Movement, Windup
from dnd.rules.state import Game
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved, toward

_WANDER = (*STEPS, (0, 0))


def enemies_act(game: Game, events: list[ev.Event]) -> None:
    for enemy in game.enemies.copy():  # A line may kill some of them on the way.
        if enemy.stunned:
            enemy.stunned, enemy.aim = False, None
        elif enemy.health and game.hero.health:
            _take_turn(game, enemy, events)


def _take_turn(game: Game, enemy: Enemy, events: list[ev.Event]) -> None:
    _, _, attacks, moves = enemy.traits
    if moves is Movement.HUNTS and not enemy.awake and _notices(game, enemy):
        enemy.awake = True
        events.append(ev.Woke(enemy.kind, enemy.cell, who=enemy.who))
    if enemy.aim:
        _land_marked(game, enemy, events)
        return
    for attack in attacks:
        if _attacks(game, enemy, attack, events):
            return
    if moves is Movement.CHASES:
        _chase_or_wander(game, enemy, events)
    elif moves is Movement.HUNTS and enemy.awake:
        _hunt(game, enemy, events)


def _notices(game: Game, enemy: Enemy) -> bool:
    """Under fog, sight goes both ways: nothing notices the hero unseen."""
    vision = vision_of(enemy, game.hero)
    return distance_squared(enemy.cell, game.hero.cell) < vision * vision and game.sees(enemy.cell)


def _attacks(game: Game, enemy: Enemy, attack: Deed, events: list[ev.Event]) -> bool:
    """Returns whether that took its turn."""
    is_in_reach = reaches(game, enemy, attack, game.hero)
    if attack.windup is Windup.CHARGES:
        is_in_reach = _spends_charge(enemy, is_in_reach, events)
    if not is_in_reach:
        return False
    if attack.windup is Windup.MARKS:
        enemy.aim = toward(enemy.cell, game.hero.cell)
        enemy.aimed_attack = enemy.marking_attacks.index(attack)
        damage = marked_damage(enemy, attack, game.hero)
        events.append(ev.LineMarked(enemy.kind, enemy.cell, who=enemy.who, damage=damage))
    else:
        carry_out(Cause(game, events, enemy, enemy.name), attack)
    return True


def _spends_charge(enemy: Enemy, is_in_reach: bool, events: list[ev.Event]) -> bool:
    """It gains a charge instead if it is not full, and loses all with the hero out of reach."""
    if is_in_reach and enemy.charge < enemy.kind.charges:
        enemy.charge += 1
        if enemy.charge == enemy.kind.charges:
            events.append(ev.BossCharged(enemy.kind, who=enemy.who))
        return False
    enemy.charge = 0
    return is_in_reach


def _land_marked(game: Game, enemy: Enemy, events: list[ev.Event]) -> None:
    attack, cells = enemy.marked_attack, game.marked_by(enemy)
    enemy.aim = None
    victims = everyone_on(game, cells)
    if in_sight := tuple(filter(game.sees, cells)):
        damage = marked_damage(enemy, attack, game.hero) if game.hero.cell in cells else 0
        seen = tuple(v.kind for v in victims if isinstance(v, Enemy) and game.sees(v.cell))
        events.append(ev.LineStruck(enemy.kind, in_sight, damage, seen, who=enemy.who))
    affect(Cause(game, events, enemy, enemy.name, Measure.MARKED_DAMAGE_TAKEN), attack.do, victims)


def _hunt(game: Game, hunter: Enemy, events: list[ev.Event]) -> None:
    steps = game.floor.terrain.around(game.hero.cell).steps_back(hunter.cell)
    if free := [step for step in steps if moved(hunter.cell, step) not in game.enemy_at]:
        direct = toward(hunter.cell, game.hero.cell)
        _step(game, hunter, direct if direct in free else free[0], events)


def _chase_or_wander(game: Game, enemy: Enemy, events: list[ev.Event]) -> None:
    step = toward(enemy.cell, game.hero.cell) if _notices(game, enemy) else game.dice.pick(_WANDER)
    _step(game, enemy, step, events)


def _step(game: Game, enemy: Enemy, step: Cell, events: list[ev.Event]) -> None:
    target = moved(enemy.cell, step)
    if target == game.hero.cell:
        strike(game, enemy, game.hero, events)
    elif target not in game.enemy_at and game.floor.terrain.is_open(target):
        walk(game, enemy, target, events)
