"""The hero's part of a tick: a step, its ability or an item, and why one may be refused."""

from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.content import Item
from dnd.rules.creatures import ROOTED, cooldown_of
from dnd.rules.deeds import carry_out, run_reactions, settle, strike
from dnd.rules.effects import pass_time, would_help
from dnd.rules.figures import cooldown_after_boons
from dnd.rules.floor import Floor
from dnd.rules.motion import can_shove, shove, walk
from dnd.rules.parts import Aiming, Deed, Measure, OnTheWorld, Shape, Trigger
from dnd.rules.scenery import change_floor, reveal
from dnd.rules.state import Game
from dnd.rules.story import hand_over, has, is_due
from dnd.rules.targets import aimed, targets_of
from dnd.rules.terrain import Cell, moved
from dnd.rules.tiles import POTION_ITEM
from dnd.rules.turn import Cause, Turn

_KEEPSAKE = Item()


def refusal(game: Game, command: Command) -> ev.Refusal | None:
    """Why `command` cannot be done now, if it cannot."""
    hero, (verb, aim, name) = game.hero, command
    if verb is Verb.STEP:
        return _step_refusal(game, aim) if aim else ev.Blocked()
    if verb is Verb.ABILITY:
        if hero.resource < hero.cost:
            return ev.NotReady(hero.cost - hero.resource)
        if not any(targets_of(game, hero, deed, aim) for deed in hero.ability.use):
            return ev.NoTarget()
    if verb is Verb.USE:
        is_carried = hero.items.get(name, 0) > 0
        is_ready = is_carried and cooldown_of(name) not in hero.timers
        deeds = enumerate(deeds_of_item(game, name))
        if not (is_ready and any(_has_use(game, name, *each, aim) for each in deeds)):
            return ev.CannotDrink(is_carried) if name == POTION_ITEM else ev.CannotUse(name)
    return None


def hero_acts(turn: Turn, command: Command) -> bool:
    """Returns whether it attacked by stepping. A blow on a shield does not count."""
    hero, (verb, aim, name) = turn.game.hero, command
    timers, attacked = hero.timers, False
    if hero.stunned:
        hero.stunned = False
        turn.events.append(ev.TurnLost())
    elif verb is Verb.STEP and aim:
        attacked = _step(turn, aim)
    elif verb is Verb.ABILITY:
        hero.resource -= hero.cost
        cause = Cause(turn, hero, hero.ability.name, Measure.ABILITY_DAMAGE)
        _use(cause, ev.AbilityUsed(0), hero.ability.use, aim)
    elif verb is Verb.USE:
        _use_item(turn, name, aim)
    if timers:
        pass_time(turn, hero, timers)
    settle(turn)
    return attacked


def item_named(game: Game, name: str) -> Item:
    return game.content.items.get(name, _KEEPSAKE)


def deeds_of_item(game: Game, item: str) -> list[Deed]:
    """All that using it would do, boons included."""
    reactions = game.hero.traits.when.get(Trigger.DRINKS, ()) if item == POTION_ITEM else ()
    return [*item_named(game, item).use, *(deed for _, deed in reactions)]


def is_aimed(item: Item) -> bool:
    """Whether the player gives it a direction."""
    return any(d.needs_aim and d.aim is Aiming.DIRECTION and not d.way for d in item.use)


def price_of(floor: Floor, cell: Cell) -> dict[str, int]:
    """What a step into it would spend."""
    kinds = floor.kinds_at(cell)
    is_dead_end = any(kind.is_solid and Trigger.BUMPED not in kind.when for kind in kinds)
    return {} if floor.spot(cell).paid or is_dead_end else kinds[0].needs or kinds[-1].needs


def _step_refusal(game: Game, step: Cell) -> ev.Blocked | None:
    hero, floor = game.hero, game.floor
    cell = moved(hero.cell, step)
    if cell in game.enemy_at:
        return None
    if floor.terrain.can_step(hero.cell, step):
        return ev.Held() if ROOTED in hero.timers else None
    kinds, price = floor.kinds_at(cell), price_of(floor, cell)
    if solid := [kind for kind in kinds if kind.is_solid]:
        if Trigger.BUMPED not in solid[0].when and not floor.tiles.is_disguised(floor.spot(cell)):
            return ev.Blocked()
    elif ROOTED in hero.timers:
        return ev.Held()
    if any(kind.one_way and kind.one_way.step != step for kind in kinds):
        return ev.Barred(cell, {})
    if not has(game, price):
        return ev.Barred(cell, price)
    return ev.Barred(cell, {}) if kinds[0].pushable and not can_shove(game, cell, step) else None


def _step(turn: Turn, step: Cell) -> bool:
    game, hero = turn.game, turn.game.hero
    start, cell = hero.cell, moved(hero.cell, step)
    enemy = game.enemy_at.get(cell)
    attacked = enemy is not None and not enemy.is_shielded_from(start)
    if enemy:
        strike(turn, hero, enemy)
        settle(turn)
    elif not game.floor.terrain.is_open(cell):
        _press(turn, cell, step)
    # What the blow set off may have killed the hero, moved it, or filled the cell.
    is_free = cell not in game.enemy_at and game.floor.terrain.can_step(start, step)
    if is_free and hero.health and hero.cell == start and ROOTED not in hero.timers:
        marked = game.marked() if Trigger.DODGES in hero.traits.when else {}
        walk(turn, hero, step)
        if start in marked and cell not in marked:
            turn.react(Trigger.DODGES, hero)
            run_reactions(turn)
    return attacked


def _press(turn: Turn, cell: Cell, step: Cell) -> None:
    """Pays, pushes or bumps, as the cell asks."""
    game = turn.game
    if price := price_of(game.floor, cell):
        hand_over(
            turn, {item: -number for item, number in price.items()}, game.floor.kind_at(cell).name
        )
        change_floor(turn, {cell: game.floor.spot(cell)._replace(paid=True)})
    if game.floor.kind_at(cell).pushable:
        shove(turn, cell, step)
    elif not game.floor.terrain.is_open(cell):
        reveal(turn, [cell])
        turn.events.append(ev.Bumped(game.floor.kind_at(cell).name))
        turn.fire_cell(Trigger.BUMPED, cell, game.hero, step)


def _has_use(game: Game, name: str, number: int, deed: Deed, aim: Cell | None) -> bool:
    """What the player aims is never refused, or trying it would tell what is hidden."""
    if not (deed.otherwise or is_due(game, deed, name, f"use{number}")):
        return False
    if deed.shape is Shape.SELF:
        return bool(deed.otherwise) or any(would_help(game, effect) for effect in deed.do)
    if deed.shape is Shape.AROUND:
        happens_anyway = any(isinstance(effect, OnTheWorld) for effect in deed.do)
        return happens_anyway or bool(targets_of(game, game.hero, deed))
    return aimed(game, game.hero, deed, deed.way.step if deed.way else aim)[0] is not None


def _use_item(turn: Turn, name: str, aim: Cell | None) -> None:
    hero, item = turn.game.hero, item_named(turn.game, name)
    if item.cooldown is None:
        hero.carry(name, -1)
    elif item.cooldown:
        turns = max(1, cooldown_after_boons(item.cooldown, hero))
        hero.timers = hero.timers | {cooldown_of(name): turns}
    cause, is_potion = Cause(turn, hero, name), name == POTION_ITEM
    cause.is_second = item.cooldown is not None
    _use(cause, ev.Drank(0) if is_potion else ev.Used(name), item.use, aim)
    if is_potion or cause.is_second:
        turn.react(Trigger.DRINKS if is_potion else Trigger.SECOND_USED, hero)
        run_reactions(turn)


def _use(
    cause: Cause,
    event: ev.AbilityUsed | ev.Drank | ev.Used,
    deeds: tuple[Deed, ...],
    aim: Cell | None,
) -> None:
    cause.told_by = event
    cause.events.append(event)
    for number, deed in enumerate(deeds):
        carry_out(cause, deed, f"use{number}", aim)
