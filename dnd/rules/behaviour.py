"""An enemy's turn: the first of its attacks that it can make, or else a move."""

from dnd.rules import events as ev
from dnd.rules.creatures import ROOTED, Enemy, cooldown_of
from dnd.rules.deeds import carry_out, land, run_reactions, settle, strike
from dnd.rules.effects import pass_time, rouse, wake
from dnd.rules.figures import marked_damage, vision_of
from dnd.rules.motion import walk
from dnd.rules.parts import Deed, Heal, Measure, Movement, Pace, Shape, Trigger, Windup
from dnd.rules.state import Game, copy_enemy
from dnd.rules.story import Landing, is_due
from dnd.rules.targets import aim_at, everyone_on, reaches, targets_of
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved, toward
from dnd.rules.turn import Cause, Turn, owner_key

_WANDER = (*STEPS, (0, 0))
#: One that keeps away backs off from a hero who is fewer steps from it than this.
_BERTH = 3
#: It cannot back off twice running, so it can be caught.
_WINDED = "winded"
#: A slow one has just stepped.
_PLODDING = "plodding"
#: These need no hero in reach, and mark no cells.
_UNAIMED = (Shape.SELF, Shape.FRIENDS)


def enemies_act(turn: Turn) -> None:
    game = turn.game
    for enemy in game.enemies.copy():  # A line may kill some of them on the way.
        timers = enemy.timers
        if enemy.stunned:
            enemy.stunned, enemy.aim = False, None
        elif enemy.health and game.hero.health:
            is_fast = enemy.kind.pace is not Pace.USUAL and _is_fast(turn, enemy)
            _take_turn(turn, enemy)
            if is_fast and _has_just_walked(turn, enemy):
                settle(turn)
                if enemy.health and not game.over and not enemy.stunned:
                    _take_turn(turn, enemy)
        if timers:
            pass_time(turn, enemy, timers)
        if turn.set_off or turn.has_fallen or game.waiting:  # There may be thousands.
            settle(turn)
        if turn.finish is not None:
            return


def _is_fast(turn: Turn, enemy: Enemy) -> bool:
    is_at_heel = distance_squared(enemy.cell, turn.hero_was) == 1
    return enemy.kind.pace is Pace.FAST or (enemy.kind.pace is Pace.DOGGED and is_at_heel)


def _has_just_walked(turn: Turn, enemy: Enemy) -> bool:
    last = turn.events[-1] if turn.events else None
    return isinstance(last, ev.Moved) and last.who == enemy.who


def _take_turn(turn: Turn, enemy: Enemy) -> None:
    game, (when, _, attacks, moves) = turn.game, enemy.traits
    if not enemy.awake and (enemy.is_asleep or Trigger.WAKES in when) and _notices(game, enemy):
        rouse(turn, enemy)
        settle(turn)
        if not enemy.health or game.over or turn.finish is not None:
            return
    if enemy.aim:
        _land_marked(turn, enemy)
        return
    for number, attack in enumerate(attacks):
        if _attacks(turn, enemy, attack, number):
            return
    if moves is Movement.CHASES:
        _chase_or_wander(turn, enemy)
    elif moves is Movement.HUNTS and enemy.awake:
        _hunt(turn, enemy)
    elif moves is Movement.KEEPS_AWAY and enemy.awake:
        _keep_away(turn, enemy)


def _notices(game: Game, enemy: Enemy) -> bool:
    """Under fog, sight goes both ways: nothing notices the hero unseen."""
    vision = vision_of(enemy, game.hero)
    return distance_squared(enemy.cell, game.hero.cell) < vision * vision and game.sees(enemy.cell)


def _attacks(turn: Turn, enemy: Enemy, attack: Deed, number: int) -> bool:
    """Returns whether that took its turn."""
    game = turn.game
    if attack.shape is Shape.SELF:
        is_in_reach = enemy.awake or _notices(game, enemy)
    elif attack.shape is Shape.FRIENDS:
        is_in_reach = enemy.awake and _is_of_use(game, enemy, attack)
    else:
        is_in_reach = reaches(game, enemy, attack, game.hero)
    if attack.windup is Windup.CHARGES:
        is_in_reach = _spends_charge(enemy, is_in_reach, turn.events)
    if not is_in_reach or cooldown_of(number) in enemy.timers:
        return False
    if not is_due(game, attack, owner_key(enemy), f"attack{number}"):
        return False
    if attack.shape not in _UNAIMED and _turns(turn, enemy, toward(enemy.cell, game.hero.cell)):
        return True
    if attack.windup is Windup.MARKS:
        enemy.aim = aim_at(game, enemy, attack, game.hero.cell)
        enemy.aimed_attack = _marking_numbers(enemy).index(number)
        damage, shape = marked_damage(enemy, attack, game.hero), attack.shape
        marked = ev.LineMarked(enemy.kind, enemy.cell, who=enemy.who, damage=damage, shape=shape)
        turn.events.append(marked)
    else:
        _start_cooldown(enemy, attack, number)
        _announce(turn, enemy, attack)
        carry_out(Cause(turn, enemy, enemy.name), attack, f"attack{number}")
        run_reactions(turn)
    if number < len(enemy.kind.attacks):  # With `reach` alone, it may strike in its sleep.
        wake(turn, enemy)
    return True


def _is_of_use(game: Game, enemy: Enemy, attack: Deed) -> bool:
    """To its friends. Healing alone is kept for the hurt."""
    only_heals = all(isinstance(effect, Heal) for effect in attack.do)
    friends = targets_of(game, enemy, attack)
    return any(not only_heals or each.health < each.max_health for each in friends)


def _announce(turn: Turn, enemy: Enemy, attack: Deed) -> None:
    if attack in enemy.kind.attacks:
        turn.events.append(ev.Acted(enemy.who, enemy.kind, attack.verb, turn.game.sees(enemy.cell)))


def _turns(turn: Turn, enemy: Enemy, way: Cell) -> bool:
    """Whether it spends its turn in facing that way."""
    if not enemy.kind.shield or enemy.facing == way:
        return False
    enemy.facing = way
    turn.events.append(ev.Turned(enemy.who, way))
    return True


def _strike(turn: Turn, enemy: Enemy) -> None:
    """One that has attacks and no attack figure deals no blows."""
    hero, kind = turn.game.hero, enemy.kind
    if (kind.attack or not kind.attacks) and not _turns(turn, enemy, toward(enemy.cell, hero.cell)):
        strike(turn, enemy, hero)


def _marking_numbers(enemy: Enemy) -> list[int]:
    return [n for n, each in enumerate(enemy.traits.attacks) if each.windup is Windup.MARKS]


def _start_cooldown(enemy: Enemy, attack: Deed, number: int) -> None:
    if attack.cooldown:
        enemy.timers = enemy.timers | {cooldown_of(number): attack.cooldown}


def _spends_charge(enemy: Enemy, is_in_reach: bool, events: list[ev.Event]) -> bool:
    """It gains a charge instead if it is not full, and loses all with the hero out of reach."""
    if is_in_reach and enemy.charge < enemy.kind.charges:
        enemy.charge += 1
        if enemy.charge == enemy.kind.charges:
            events.append(ev.BossCharged(enemy.kind, who=enemy.who))
        return False
    enemy.charge = 0
    return is_in_reach


def _land_marked(turn: Turn, enemy: Enemy) -> None:
    game, attack = turn.game, enemy.marked_attack
    number, cells = _marking_numbers(enemy)[enemy.aimed_attack], game.marked_by(enemy)
    landing, enemy.aim = Landing(attack, f"attack{number}", enemy.aim, cells), None
    if attack.shape in _UNAIMED:
        victims = targets_of(game, enemy, attack)
        _announce(turn, enemy, attack)
    else:
        victims = everyone_on(game, cells)
    if in_sight := tuple(filter(game.sees, cells)):
        damage = marked_damage(enemy, attack, game.hero) if game.hero.cell in cells else 0
        seen = tuple(v.kind for v in victims if isinstance(v, Enemy) and game.sees(v.cell))
        struck = ev.LineStruck(enemy.kind, in_sight, damage, seen, who=enemy.who)
        struck.shape, struck.is_harmful = attack.shape, attack.is_harmful
        turn.events.append(struck)
    _start_cooldown(enemy, attack, number)
    land(Cause(turn, enemy, enemy.name, Measure.MARKED_DAMAGE_TAKEN), landing, victims)
    run_reactions(turn)


def _hunt(turn: Turn, hunter: Enemy) -> None:
    game, cell = turn.game, hunter.cell
    direct, terrain = toward(cell, game.hero.cell), game.floor.terrain
    if moved(cell, direct) == game.hero.cell:  # Even from the wrong side of a one-way.
        _strike(turn, hunter)
        return
    steps = terrain.around(game.hero.cell).steps_back(cell)
    first = hunter.facing if hunter.kind.shield else direct
    for step in (first, *steps) if first in steps else steps:
        if _is_clear(game, hunter, step):
            _walk(turn, hunter, step)
            return


def _keep_away(turn: Turn, enemy: Enemy) -> None:
    """Backs off if the hero is near, and otherwise makes for a place to attack from."""
    game = turn.game
    steps_from = game.floor.terrain.around(game.hero.cell).get

    def apart(step: Cell) -> int:
        steps = steps_from(moved(enemy.cell, step))
        return _BERTH if steps is None else steps

    def has_a_shot(step: Cell) -> bool:
        there = copy_enemy(enemy)
        there.cell = moved(enemy.cell, step)
        attacks = (each for each in enemy.traits.attacks if each.shape not in _UNAIMED)
        return any(reaches(game, there, attack, game.hero) for attack in attacks)

    now = apart((0, 0))
    free = [s for s in STEPS if _is_clear(game, enemy, s) and apart(s) >= min(now + 1, _BERTH)]
    if now < _BERTH and free and _WINDED not in enemy.timers:
        enemy.timers = enemy.timers | {_WINDED: 1}
        _walk(turn, enemy, max(free, key=has_a_shot))
    elif now == 1:
        _hunt(turn, enemy)
    elif now >= _BERTH and not has_a_shot((0, 0)):
        if good := list(filter(has_a_shot, free)):
            _walk(turn, enemy, good[0])
        elif now > _BERTH:
            _hunt(turn, enemy)


def _chase_or_wander(turn: Turn, enemy: Enemy) -> None:
    game = turn.game
    step = toward(enemy.cell, game.hero.cell) if _notices(game, enemy) else game.dice.pick(_WANDER)
    if moved(enemy.cell, step) == game.hero.cell:
        _strike(turn, enemy)
    elif _is_clear(game, enemy, step):
        _walk(turn, enemy, step)


def _is_clear(game: Game, enemy: Enemy, step: Cell) -> bool:
    """Of all but the hero."""
    cell = enemy.cell
    return moved(cell, step) not in game.enemy_at and game.floor.terrain.can_step(cell, step)


def _walk(turn: Turn, enemy: Enemy, step: Cell) -> None:
    if _turns(turn, enemy, step) or ROOTED in enemy.timers or _PLODDING in enemy.timers:
        return
    if enemy.kind.pace is Pace.SLOW:
        enemy.timers = enemy.timers | {_PLODDING: 1}
    walk(turn, enemy, step)
