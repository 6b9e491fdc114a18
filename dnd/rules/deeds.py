"""Carries out deeds: finds whom each falls on, applies its effects, and runs what they set off."""

from collections.abc import Iterable, Iterator, Sequence

from dnd.rules.creatures import Creature, Enemy
from dnd.rules.effects import Cause, apply
from dnd.rules.events import Event
from dnd.rules.figures import amount_of
from dnd.rules.parts import Blow, Deed, Effect, Pick, Shape, Trigger
from dnd.rules.shapes import cells_in, range_squared
from dnd.rules.state import Game
from dnd.rules.terrain import Cell, distance_squared, toward

_BLOW = (Blow(),)


def strike(game: Game, attacker: Creature, defender: Creature, events: list[Event]) -> None:
    """What stepping into a foe does."""
    affect(Cause(game, events, attacker), _BLOW, [defender])


def carry_out(cause: Cause, deed: Deed, aim: Cell | None = None) -> None:
    found = targets_of(cause.game, cause.actor, deed, aim, cause.target)
    affect(cause, deed.do, _at_random(cause, deed, found) if deed.pick is Pick.RANDOM else found)


def react(game: Game, trigger: Trigger, owner: Creature, events: list[Event]) -> None:
    """For the triggers that no effect sets off."""
    cause = Cause(game, events, owner)
    cause.set_off(trigger, owner)
    _run_waiting(cause)


def affect(cause: Cause, effects: Sequence[Effect], targets: Iterable[Creature]) -> None:
    """Reactions run before the next target's turn. Those that they set off wait in line."""
    for target in targets:
        for effect in effects:
            if target.health and not cause.game.over:
                apply(cause, effect, target)
        if cause.waiting and not cause.is_reaction:
            _run_waiting(cause)


def targets_of(
    game: Game, owner: Creature, deed: Deed, aim: Cell | None = None, target: Creature | None = None
) -> list[Creature]:
    """Whom a deed would fall on now; for a random one, whom it might. Hidden traps are included.

    A line that is not aimed goes toward the nearest foe that it can reach.
    """
    found: list[Creature]
    if deed.shape is Shape.SELF:
        return [owner]
    if deed.shape is Shape.TARGET:
        return [target] if target else []
    if deed.shape is Shape.AROUND:
        found = _foes_around(game, owner, deed)
    elif aim := aim or _aim_at_nearest(game, owner, deed):
        found = everyone_on(game, cells_in(game.floor.terrain, deed, owner, game.hero, aim))
    else:
        return []
    if deed.pick is Pick.OTHERS:
        return [each for each in found if each is not target]
    if deed.pick is Pick.NEAREST:
        found.sort(key=lambda each: distance_squared(each.cell, owner.cell))
        return found[: amount_of(deed.hits, owner, game.hero)]
    return found


def everyone_on(game: Game, cells: Sequence[Cell]) -> list[Creature]:
    """The hero comes last, as nothing happens after its death."""
    enemies: list[Creature] = [game.enemy_at[cell] for cell in cells if cell in game.enemy_at]
    return [*enemies, game.hero] if game.hero.cell in cells else enemies


def reaches(game: Game, owner: Creature, deed: Deed, foe: Creature) -> bool:
    """Whether a deed around its owner, or in a line from it, could fall on `foe`.

    Under fog, sight goes both ways: neither can reach the other unseen.
    """
    (x, y), there = owner.cell, foe.cell
    if deed.shape is Shape.LINE:
        if x != there[0] and y != there[1]:
            return False
        if there not in cells_in(game.floor.terrain, deed, owner, game.hero, toward((x, y), there)):
            return False
    elif distance_squared((x, y), there) >= range_squared(deed, owner, game.hero):
        return False
    return game.sees(owner.cell) and game.sees(there)


def _foes_around(game: Game, owner: Creature, deed: Deed) -> list[Creature]:
    if isinstance(owner, Enemy):
        return [game.hero] if reaches(game, owner, deed, game.hero) else []
    # As `reaches` has it, but quickly: there may be thousands.
    limit, here = range_squared(deed, owner, game.hero), owner.cell
    return [e for e in game.enemies if distance_squared(e.cell, here) < limit and game.sees(e.cell)]


def _aim_at_nearest(game: Game, owner: Creature, deed: Deed) -> Cell | None:
    foes: Sequence[Creature] = [game.hero] if isinstance(owner, Enemy) else game.enemies
    cells = [foe.cell for foe in foes if reaches(game, owner, deed, foe)]
    nearest = min(cells, key=lambda cell: distance_squared(cell, owner.cell), default=None)
    return nearest and toward(owner.cell, nearest)


def _at_random(cause: Cause, deed: Deed, found: list[Creature]) -> Iterator[Creature]:
    for _ in range(cause.amount(deed.hits)):
        if living := [each for each in found if each.health]:
            yield cause.game.dice.pick(living)


def _run_waiting(cause: Cause) -> None:
    while cause.waiting:
        reaction, deed = cause.waiting.popleft()
        if reaction.actor.health:
            carry_out(reaction, deed)
