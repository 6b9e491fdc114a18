"""What each effect does to a creature: to the hero and to enemies alike."""

from typing import assert_never

from dnd.rules import events as ev
from dnd.rules.content import Role
from dnd.rules.creatures import (
    BURNING,
    FLAMES,
    NOBODY,
    ROOTED,
    WARDED,
    Creature,
    Enemy,
    Hero,
    is_cooldown,
    stand_in,
)
from dnd.rules.figures import damage_after_boons, recharge
from dnd.rules.motion import drive, swap
from dnd.rules.parts import (
    BURN,
    Amount,
    Blow,
    Damage,
    Effect,
    Hasten,
    Heal,
    Ignite,
    Measure,
    OnCreatures,
    Pull,
    Push,
    Recharge,
    Regain,
    Restock,
    Root,
    Rouse,
    Stun,
    Swap,
    Trigger,
    Ward,
)
from dnd.rules.scenery import remove_enemy
from dnd.rules.state import Game, Outcome
from dnd.rules.terrain import Cell, moved, toward
from dnd.rules.turn import Cause, Turn, kind_of

_LONGEST_RECHARGE = 1_000
_STATES = {Root: ROOTED, Ignite: BURNING, Ward: WARDED}


def apply(cause: Cause, effect: OnCreatures, target: Creature) -> None:
    match effect:
        case Blow():
            _blow(cause, target)
        case Damage():
            _damage(cause, effect, target)
        case Heal(amount):
            _heal(cause, target, cause.amount(amount, target))
        case Push(cells):
            _push(cause, target, cause.amount(cells, target))
        case Pull(cells):
            _pull(cause, target, cause.amount(cells, target))
        case Swap():
            swap(cause.turn, cause.actor, target)
        case Stun():
            _stun(cause, target)
        case Root(turns) | Ignite(turns) | Ward(turns):
            _afflict(cause, target, _STATES[type(effect)], cause.amount(turns, target))
        case Rouse():
            if isinstance(target, Enemy):
                rouse(cause.turn, target)
        case Hasten(turns):
            _hasten(target, cause.amount(turns, target))
        case Regain() | Recharge() | Restock():
            if isinstance(target, Hero):  # Enemies have no resource.
                _give_back(cause, effect, target)
        case _:
            assert_never(effect)


def wake(turn: Turn, enemy: Enemy) -> None:
    if not enemy.awake:
        enemy.awake = True
        turn.fire_enemy(Trigger.WAKES, enemy)


def rouse(turn: Turn, enemy: Enemy) -> None:
    """As `wake`, and the player is told."""
    if enemy.is_asleep and turn.game.sees(enemy.cell):
        turn.events.append(ev.Woke(enemy.kind, enemy.cell, who=enemy.who))
    wake(turn, enemy)


def pass_time(turn: Turn, creature: Creature, before: dict[str, int]) -> None:
    """After its turn, runs down the timers that it had `before`, and that were not set anew."""
    timers = {key: n - (n <= before.get(key, 0)) for key, n in creature.timers.items()}
    creature.timers = {key: turns for key, turns in timers.items() if turns}
    if BURNING in before and creature.health and not turn.game.over:
        fire = stand_in(FLAMES, "", creature.cell)
        cause = Cause(turn, fire, fire.name, Measure.GROUND_DAMAGE_TAKEN)
        _damage(cause, Damage(Amount(BURN)), creature)


def would_help(game: Game, effect: Effect) -> bool:
    """False if the hero has all that it could give."""
    hero = game.hero
    match effect:
        case Heal():
            return hero.health < hero.max_health
        case Restock():
            return hero.resource < hero.full_stock(game.content)
        case Regain() | Recharge():
            return hero.resource != hero.pool
        case Hasten():
            return any(map(is_cooldown, hero.timers))
    return True


def _blow(cause: Cause, target: Creature) -> None:
    game, actor = cause.game, cause.actor
    if _is_deflected(cause, target):
        return
    rolls = game.roll(actor.attack), game.roll(target.defense)
    rolled = max(0, rolls[0] - rolls[1])
    damage = damage_after_boons(rolled, Measure.BLOWS, actor, target, game.hero)
    hit: ev.Hit
    if isinstance(actor, Hero) and isinstance(target, Enemy):
        hit = ev.HeroAttacked(target.kind, target.cell, *rolls, damage)
    elif isinstance(actor, Enemy) and isinstance(target, Hero):
        hit = ev.EnemyAttacked(actor.kind, *rolls, damage, not game.is_visible(actor))
    else:
        hit = _struck(cause, target, damage)
    _wound(cause, target, damage, hit)
    # Or two who strike back at each other would never stop.
    if not cause.trigger:
        to_anyone = damage_after_boons(rolled, Measure.BLOWS, actor, None, game.hero)
        cause.turn.react(Trigger.STRIKES, actor, target, to_anyone)
        cause.turn.react(Trigger.STRUCK, target, actor, to_anyone)


def _damage(cause: Cause, effect: Damage, target: Creature) -> None:
    game, actor = cause.game, cause.actor
    if _is_deflected(cause, target):
        return
    defense_roll = game.roll(target.defense) if effect.defended else 0
    rolled = max(0, cause.amount(effect.amount, target) - defense_roll)
    damage = damage_after_boons(rolled, cause.measure, actor, target, game.hero)
    is_ability = cause.measure is Measure.ABILITY_DAMAGE
    hit: ev.Hit
    if isinstance(actor, Hero) and isinstance(target, Enemy):
        hit = (ev.AbilityHit if is_ability else ev.BoonHit)(target.kind, target.cell, damage)
    elif isinstance(actor, Enemy) and isinstance(target, Hero) and effect.defended:
        hit = ev.BossFired(actor.kind, defense_roll, damage)
    else:
        hit = _struck(cause, target, damage)
    if damage or not cause.trigger:
        _wound(cause, target, damage, hit)
    if is_ability and target.health and target is not actor:
        to_anyone = damage_after_boons(rolled, cause.measure, actor, None, game.hero)
        cause.turn.react(Trigger.ABILITY_HITS, actor, target, to_anyone)


def _is_deflected(cause: Cause, target: Creature) -> bool:
    """A shield stops what is dealt from its front, but not a tile, a fire or a reaction."""
    by_ward = WARDED in target.timers
    is_direct = not cause.trigger and cause.actor.who != NOBODY
    if by_ward or (
        is_direct and isinstance(target, Enemy) and target.is_shielded_from(cause.origin)
    ):
        seen = cause.game.sees(target.cell)
        cause.events.append(ev.Deflected(target.who, kind_of(target), by_ward, seen))
        if isinstance(target, Enemy):
            wake(cause.turn, target)
        return True
    return False


def _struck(cause: Cause, target: Creature, damage: int) -> ev.Struck:
    return ev.Struck(kind_of(cause.actor), kind_of(target), damage, cause.game.sees(target.cell))


def _wound(cause: Cause, target: Creature, damage: int, hit: ev.Hit) -> None:
    game, actor = cause.game, cause.actor
    most = target.health - 1 if target is actor else target.health  # Nobody kills themselves.
    hit.who, hit.by, hit.name, hit.lost = target.who, actor.who, cause.name, min(damage, most)
    cause.events.append(hit)
    target.health -= hit.lost
    if isinstance(target, Hero):
        game.tally.damage_taken += hit.lost
        if target.health == 0 and isinstance(actor, Enemy):
            game.outcome, game.tally.killer = Outcome.DEAD, actor.name
            cause.events.append(ev.HeroDied(actor.kind))
        return
    if hit.lost:
        wake(cause.turn, target)
    if isinstance(actor, Hero):
        game.tally.damage_dealt += hit.lost
    if target.health == 0:
        _defeat(cause, target)


def _defeat(cause: Cause, enemy: Enemy) -> None:
    """Whoever deals the last blow, the hero gets the XP."""
    game = cause.game
    remove_enemy(game, enemy)
    game.hero.xp += enemy.kind.xp
    game.tally.kills += 1
    if cause.actor.who > 0:
        game.tally.friendly_kills += 1
    if game.sees(enemy.cell) or game.level.charted:
        cause.events.append(ev.EnemyDefeated(enemy.kind, enemy.cell, enemy.kind.xp, who=enemy.who))
    cause.turn.react(Trigger.KILLS, cause.actor, enemy)
    cause.turn.fire_enemy(Trigger.DIES, enemy)
    cause.turn.has_fallen = True


def _heal(cause: Cause, target: Creature, amount: int) -> None:
    healed = min(amount, target.max_health - target.health)
    target.health += healed
    if cause.told_by and target is cause.actor:
        cause.told_by.healed += healed
    elif healed:
        seen = cause.game.sees(target.cell)
        cause.events.append(ev.Healed(target.who, kind_of(target), healed, cause.name, seen))


def _push(cause: Cause, target: Creature, cells: int) -> None:
    """One who stands where it comes from goes on the way that it, or the throw, was going."""
    if target.cell != cause.origin:
        _drive(cause, target, toward(cause.origin, target.cell), cells, ev.Motion.PUSH)
    elif cause.heading and target is not cause.actor:
        how = ev.Motion.SLIDE if cause.actor.who == NOBODY else ev.Motion.PUSH
        _drive(cause, target, cause.heading, cells, how)


def _pull(cause: Cause, target: Creature, cells: int) -> None:
    (x, y), origin = target.cell, cause.origin
    if apart := max(abs(x - origin[0]), abs(y - origin[1])):
        _drive(cause, target, toward((x, y), origin), min(cells, apart), ev.Motion.PULL)


def _drive(cause: Cause, target: Creature, step: Cell, cells: int, how: ev.Motion) -> None:
    if drive(cause.turn, target, step, cells, how):
        other = cause.game.creature_at(moved(target.cell, step))
        if other is not cause.actor:
            for each in filter(None, (target, other)):
                cause.turn.react(Trigger.SLAMS, cause.actor, each)


def _hasten(target: Creature, turns: int) -> None:
    left = ((key, n - turns if is_cooldown(key) else n) for key, n in target.timers.items())
    target.timers = {key: n for key, n in left if n > 0}


def _afflict(cause: Cause, target: Creature, state: str, turns: int) -> None:
    if turns > target.timers.get(state, 0):
        target.timers = target.timers | {state: turns}
        seen = cause.game.sees(target.cell)
        cause.events.append(ev.Afflicted(target.who, kind_of(target), state, turns, seen))


def _stun(cause: Cause, target: Creature) -> None:
    is_immune = isinstance(target, Enemy) and target.kind.role is not Role.MONSTER
    if not (target.stunned or (is_immune and target is not cause.actor)):
        target.stunned = True
        cause.events.append(ev.Stunned(target.who, kind_of(target), cause.game.sees(target.cell)))


def _give_back(cause: Cause, effect: Regain | Recharge | Restock, hero: Hero) -> None:
    before = hero.resource
    match effect:
        case Regain(amount):
            hero.regain(cause.amount(amount, hero))
        case Recharge(turns):
            for _ in range(min(cause.amount(turns, hero), _LONGEST_RECHARGE)):
                recharge(hero)
        case Restock():
            hero.resource = hero.full_stock(cause.game.content)
    if hero.resource > before:
        cause.events.append(ev.Regained(hero.resource - before, cause.name))
