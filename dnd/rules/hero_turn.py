"""The hero's part of a tick: a step, its ability or an item, and why one may be refused."""

from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.deeds import carry_out, react, strike, targets_of
from dnd.rules.effects import Cause, walk, would_help
from dnd.rules.parts import Deed, Measure, Shape, Trigger
from dnd.rules.state import Game
from dnd.rules.terrain import Cell, moved


def refusal(game: Game, command: Command) -> ev.Event | None:
    """Why `command` cannot be done now, if it cannot."""
    hero, (verb, aim, name) = game.hero, command
    if verb is Verb.STEP:
        return None if aim and game.floor.terrain.is_open(moved(hero.cell, aim)) else ev.Blocked()
    if verb is Verb.ABILITY:
        if hero.resource < hero.cost:
            return ev.NotReady(hero.cost - hero.resource)
        if not any(targets_of(game, hero, deed, aim) for deed in hero.ability.use):
            return ev.NoTarget()
    if verb is Verb.USE:
        is_carried = hero.items.get(name, 0) > 0
        if not (is_carried and any(_has_use(game, d, aim) for d in deeds_of_item(game, name))):
            return ev.CannotDrink(is_carried)
    return None


def hero_acts(game: Game, command: Command, events: list[ev.Event]) -> bool:
    """Returns whether it attacked by stepping."""
    hero, (verb, aim, name) = game.hero, command
    if hero.stunned:
        hero.stunned = False
        events.append(ev.TurnLost())
    elif verb is Verb.STEP and aim:
        return _step(game, moved(hero.cell, aim), events)
    elif verb is Verb.ABILITY:
        hero.resource -= hero.cost
        cause = Cause(game, events, hero, hero.ability.name, Measure.ABILITY_DAMAGE)
        _use(cause, ev.AbilityUsed(0), hero.ability.use, aim)
    elif verb is Verb.USE:
        hero.carry(name, -1)
        _use(Cause(game, events, hero, name), ev.Drank(0), game.content.items[name].use, aim)
        react(game, Trigger.DRINKS, hero, events)
    return False


def deeds_of_item(game: Game, item: str) -> list[Deed]:
    """All that using it would do, boons included."""
    reactions = game.hero.traits.when.get(Trigger.DRINKS, ())
    return [*game.content.items[item].use, *(deed for _, deed in reactions)]


def _has_use(game: Game, deed: Deed, aim: Cell | None) -> bool:
    if deed.shape is Shape.SELF:
        return any(would_help(game, effect) for effect in deed.do)
    return bool(targets_of(game, game.hero, deed, aim))


def _use(
    cause: Cause, event: ev.AbilityUsed | ev.Drank, deeds: tuple[Deed, ...], aim: Cell | None
) -> None:
    cause.told_by = event
    cause.events.append(event)
    for deed in deeds:
        carry_out(cause, deed, aim)


def _step(game: Game, cell: Cell, events: list[ev.Event]) -> bool:
    hero, start = game.hero, game.hero.cell
    if enemy := game.enemy_at.get(cell):
        strike(game, hero, enemy, events)
    # A reaction to the blow may have killed the hero, or pushed it away.
    if cell not in game.enemy_at and hero.health and hero.cell == start:
        marked = game.marked() if Trigger.DODGES in hero.traits.when else {}
        walk(game, hero, cell, events)
        if start in marked and cell not in marked:
            react(game, Trigger.DODGES, hero, events)
    return enemy is not None
