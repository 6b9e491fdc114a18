"""What each effect does, to the hero and to enemies alike."""

from collections import deque
from collections.abc import Mapping
from typing import assert_never

from dnd.rules import events as ev
from dnd.rules.content import EnemyKind, Role
from dnd.rules.creatures import Creature, Enemy, Hero
from dnd.rules.figures import amount_of, damage_after_boons, recharge
from dnd.rules.parts import (
    Amount,
    Blow,
    Damage,
    Deed,
    Effect,
    Heal,
    Measure,
    Push,
    Recharge,
    Regain,
    Restock,
    Stun,
    Trigger,
)
from dnd.rules.state import Game, Outcome
from dnd.rules.terrain import Cell, toward
from dnd.rules.tiles import FLOOR, Passage


class Cause:
    """Who is doing something, and by what."""

    def __init__(
        self,
        game: Game,
        events: list[ev.Event],
        actor: Creature,
        name: str = "",
        measure: Measure | None = None,
    ) -> None:
        self.game, self.events, self.actor = game, events, actor
        #: That of the ability, item or boon.
        self.name = name
        #: What its damage counts as.
        self.measure = measure
        #: The event that tells of it, and of all that it heals its actor.
        self.told_by: ev.AbilityUsed | ev.Drank | None = None
        #: For a reaction: whom it concerns, and the damage of the hit that set it off.
        self.is_reaction = False
        self.target: Creature | None = None
        self.damage = 0
        #: The reactions that have been set off, and have yet to run.
        self.waiting: deque[tuple[Cause, Deed]] = deque()

    def amount(self, amount: Amount) -> int:
        return amount_of(amount, self.actor, self.game.hero, self.damage)

    def set_off(
        self, trigger: Trigger, owner: Creature, target: Creature | None = None, damage: int = 0
    ) -> None:
        for name, deed in owner.traits.when.get(trigger, ()):
            reaction = Cause(self.game, self.events, owner, name)
            reaction.is_reaction, reaction.target, reaction.damage = True, target, damage
            reaction.waiting = self.waiting
            self.waiting.append((reaction, deed))


def apply(cause: Cause, effect: Effect, target: Creature) -> None:
    match effect:
        case Blow():
            _blow(cause, target)
        case Damage():
            _damage(cause, effect, target)
        case Heal(amount):
            _heal(cause, target, cause.amount(amount))
        case Push(cells):
            _push(cause, target, cause.amount(cells))
        case Stun():
            _stun(cause, target)
        case Regain() | Recharge() | Restock():
            if isinstance(target, Hero):  # Enemies have no resource.
                _give_back(cause, effect, target)
        case _:
            assert_never(effect)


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
    return True


def walk(game: Game, creature: Creature, cell: Cell, events: list[ev.Event]) -> None:
    events.append(ev.Moved(creature.who, creature.cell, cell))
    _arrive(game, creature, cell, events)


def change_floor(game: Game, new_tiles: Mapping[Cell, str], events: list[ev.Event]) -> None:
    unwatched = (cell for cell in new_tiles if game.has_seen(cell) and not game.sees(cell))
    game.remembered = {cell: game.floor.tile_at(cell) for cell in unwatched} | {**game.remembered}
    game.floor = game.floor.changed(new_tiles)
    game.refresh_sight()
    events += (ev.FloorChanged(cell, tile) for cell, tile in new_tiles.items())


def kind_of(creature: Creature) -> EnemyKind | None:
    """As events have it: None for the hero."""
    return creature.kind if isinstance(creature, Enemy) else None


def _arrive(game: Game, creature: Creature, cell: Cell, events: list[ev.Event]) -> None:
    if isinstance(creature, Enemy):
        game.enemy_at[cell] = game.enemy_at.pop(creature.cell)
        creature.cell = cell
        return
    creature.cell = cell
    game.refresh_sight()
    if item := game.floor.kind_at(cell).item:
        change_floor(game, {cell: FLOOR}, events)
        creature.carry(item, 1)
        events.append(ev.PotionFound(creature.items[item]))


def _blow(cause: Cause, target: Creature) -> None:
    game, actor = cause.game, cause.actor
    rolls = game.dice.roll(0, actor.attack), game.dice.roll(0, target.defense)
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
    if not cause.is_reaction:
        to_anyone = damage_after_boons(rolled, Measure.BLOWS, actor, None, game.hero)
        cause.set_off(Trigger.STRIKES, actor, target, to_anyone)
        cause.set_off(Trigger.STRUCK, target, actor, to_anyone)


def _damage(cause: Cause, effect: Damage, target: Creature) -> None:
    game, actor = cause.game, cause.actor
    defense_roll = game.dice.roll(0, target.defense) if effect.defended else 0
    rolled = max(0, cause.amount(effect.amount) - defense_roll)
    damage = damage_after_boons(rolled, cause.measure, actor, target, game.hero)
    is_ability = cause.measure is Measure.ABILITY_DAMAGE
    hit: ev.Hit
    if isinstance(actor, Hero) and isinstance(target, Enemy):
        hit = (ev.AbilityHit if is_ability else ev.BoonHit)(target.kind, target.cell, damage)
    elif isinstance(actor, Enemy) and isinstance(target, Hero) and effect.defended:
        hit = ev.BossFired(actor.kind, defense_roll, damage)
    else:
        hit = _struck(cause, target, damage)
    if damage or not cause.is_reaction:
        _wound(cause, target, damage, hit)
    if is_ability and target.health and target is not actor:
        to_anyone = damage_after_boons(rolled, cause.measure, actor, None, game.hero)
        cause.set_off(Trigger.ABILITY_HITS, actor, target, to_anyone)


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
        target.awake = True
    if isinstance(actor, Hero):
        game.tally.damage_dealt += hit.lost
    if target.health == 0:
        _defeat(cause, target)


def _defeat(cause: Cause, enemy: Enemy) -> None:
    """Whoever deals the last blow, the hero gets the XP."""
    game = cause.game
    game.enemies.remove(enemy)
    del game.enemy_at[enemy.cell]
    game.hero.xp += enemy.kind.xp
    game.tally.kills += 1
    if isinstance(cause.actor, Enemy):
        game.tally.friendly_kills += 1
    if game.sees(enemy.cell):
        cause.events.append(ev.EnemyDefeated(enemy.kind, enemy.cell, enemy.kind.xp, who=enemy.who))
    cause.set_off(Trigger.KILLS, cause.actor, enemy)


def _heal(cause: Cause, target: Creature, amount: int) -> None:
    healed = min(amount, target.max_health - target.health)
    target.health += healed
    if cause.told_by and target is cause.actor:
        cause.told_by.healed += healed
    elif healed:
        seen = cause.game.sees(target.cell)
        cause.events.append(ev.Healed(target.who, kind_of(target), healed, cause.name, seen))


def _push(cause: Cause, target: Creature, cells: int) -> None:
    game, start = cause.game, target.cell
    if target is cause.actor or (isinstance(target, Enemy) and target.is_trap):
        return
    end, away = start, toward(cause.actor.cell, start)
    for cell in game.floor.terrain.line(start, away, cells, Passage.WALKING):
        if game.creature_at(cell):
            break
        end = cell
    spoiled = False
    if isinstance(target, Enemy) and target.aim:
        target.aim, spoiled = None, True
    if spoiled or end != start:
        seen = game.sees(start)
        cause.events.append(ev.Pushed(target.who, kind_of(target), start, end, spoiled, seen))
        _arrive(game, target, end, cause.events)


def _stun(cause: Cause, target: Creature) -> None:
    is_immune = isinstance(target, Enemy) and target.kind.role is not Role.MONSTER
    if not (is_immune or target.stunned):
        target.stunned = True
        cause.events.append(ev.Stunned(target.who, kind_of(target), cause.game.sees(target.cell)))


def _give_back(cause: Cause, effect: Regain | Recharge | Restock, hero: Hero) -> None:
    before = hero.resource
    match effect:
        case Regain(amount):
            hero.regain(cause.amount(amount))
        case Recharge(turns):
            for _ in range(cause.amount(turns)):
                recharge(hero)
        case Restock():
            hero.resource = hero.full_stock(cause.game.content)
    if hero.resource > before:
        cause.events.append(ev.Regained(hero.resource - before, cause.name))
