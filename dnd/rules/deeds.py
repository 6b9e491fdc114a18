"""Carries out deeds: applies their effects in order, and runs what they set off."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from dnd.rules import events as ev
from dnd.rules.creatures import MOST_HITS, NOBODY, Creature, Enemy
from dnd.rules.effects import apply
from dnd.rules.parts import Blow, Deed, OnCreatures, OnTheWorld, Pick, Push, Shape, Trigger
from dnd.rules.scenery import bring, rename_owner, reveal
from dnd.rules.story import Landing, apply_once, is_due, spend
from dnd.rules.targets import aimed, found_in
from dnd.rules.terrain import Cell, distance_squared, moved, toward
from dnd.rules.turn import Cause, Firing, Turn, owner_key

#: Triggers that feed each other are stopped after this many effects in a turn.
MOST_EFFECTS = 10_000
_BLOW = (Blow(),)


def strike(turn: Turn, attacker: Creature, defender: Creature) -> None:
    """What stepping into a foe does."""
    _affect(Cause(turn, attacker), _BLOW, [defender])


def carry_out(cause: Cause, deed: Deed, path: str, way: Cell | None = None) -> None:
    """`path` tells it from its owner's other deeds."""
    game, actor = cause.game, cause.actor
    if (deed.only_if or deed.once) and not is_due(game, deed, cause.owner, path):
        for number, other in enumerate(deed.otherwise):
            carry_out(cause, other, f"{path} else{number}", way)
        return
    if deed.way:
        way = cause.heading = deed.way.step
    aim, cells = aimed(game, actor, deed, way)
    if deed.shape is Shape.SELF:
        found = [cause.subject] if cause.subject else []
    else:
        found = found_in(game, actor, deed, cells, cause.target)
    land(cause, Landing(deed, path, aim, cells), found)


def land(cause: Cause, landing: Landing, found: list[Creature]) -> None:
    (deed, path, aim, cells), told = landing, len(cause.events)
    if deed.once:
        spend(cause.game, cause.owner, path)
    cause.origin = cause.actor.cell
    if aim and deed.is_thrown:
        cause.origin, cause.heading = moved(cause.origin, aim), toward((0, 0), aim)
    elif deed.way and cause.subject and deed.shape is Shape.SELF:
        cause.origin = cause.subject.cell
    if cells and isinstance(cause.actor, Enemy):  # It keeps clear of its own throw.
        found = [each for each in found if each is not cause.actor]
    if cells and any(isinstance(effect, Push) for effect in deed.do):  # The far make room.
        found = sorted(found, key=lambda each: -distance_squared(each.cell, cause.origin))
    if cells and (deed.is_thrown or any(isinstance(effect, OnCreatures) for effect in deed.do)):
        actor = cause.actor
        cause.events.append(ev.Swept(actor.who, deed.shape, actor.cell, cause.origin, (*cells,)))
    if cause.trigger:
        cause.turn.effects_run += len(deed.do)
    if cells and deed.is_harmful:
        _hit_tiles(cause, cells)
    for is_once, run in groupby(deed.do, lambda effect: isinstance(effect, OnTheWorld)):
        effects = list(run)
        if not is_once:
            targets = _at_random(cause, deed, found) if deed.pick is Pick.RANDOM else found
            _affect(cause, [each for each in effects if isinstance(each, OnCreatures)], targets)
        for effect in effects:
            if isinstance(effect, OnTheWorld) and not cause.game.over:
                apply_once(cause, effect, landing)
    for event in cause.events[told:] if deed.quiet else ():
        if isinstance(event, ev.Alteration):
            event.is_told = False


def run_reactions(turn: Turn) -> None:
    while turn.reactions:
        cause, deed, path = turn.reactions.popleft()
        if cause.actor.health and not _is_overrun(cause):
            carry_out(cause, deed, path)


def settle(turn: Turn) -> None:
    """Runs all that has been set off, in order, and then all that that sets off."""
    game = turn.game
    if not (turn.set_off or turn.has_fallen or game.waiting):
        return
    queue: deque[Firing] = deque()
    while not game.over:
        if game.waiting:
            bring(turn, [], {})
        if turn.has_fallen and not (queue or turn.set_off):
            turn.has_fallen = False
            if (deeds := game.level.when.get(Trigger.ALL_DEFEATED)) and game.is_all_defeated:
                turn.fire_level(Trigger.ALL_DEFEATED, deeds)
        queue += sorted(turn.set_off, key=Firing.order)
        turn.set_off.clear()
        if not queue or _is_overrun(queue[0].cause):
            return
        _run(*queue.popleft())


def _run(cause: Cause, deeds: tuple[Deed, ...]) -> None:
    if _is_gone(cause):
        return
    for number, deed in enumerate(deeds):
        carry_out(cause, deed, f"{cause.trigger}{number}", cause.heading)
    run_reactions(cause.turn)
    if cause.trigger is Trigger.DIES:
        rename_owner(cause.game, owner_key(cause.actor))


def _is_gone(cause: Cause) -> bool:
    """A tile that has been replaced since it was set off does nothing, unless it was picked up."""
    actor, floor = cause.actor, cause.game.floor
    if not (isinstance(actor, Enemy) and actor.who == NOBODY and actor.tile):
        return False
    if floor.tiles[actor.tile].item and cause.trigger is not Trigger.HIT:
        return False
    return actor.tile not in floor.spot(actor.cell).tiles


def _is_overrun(cause: Cause) -> bool:
    if cause.turn.effects_run < MOST_EFFECTS:
        return False
    if not any(isinstance(event, ev.Overrun) for event in reversed(cause.events)):
        cause.events.append(ev.Overrun(cause.name, str(cause.trigger)))
    return True


def _affect(cause: Cause, effects: Sequence[OnCreatures], targets: Iterable[Creature]) -> None:
    """Reactions run before the next target's turn. Those that they set off wait in line."""
    for target in targets:
        for effect in effects:
            if target.health and not cause.game.over:
                apply(cause, effect, target)
        if cause.is_second and effects and target.health and target is not cause.actor:
            cause.turn.react(Trigger.SECOND_HITS, cause.actor, target)
        if cause.turn.reactions and not cause.trigger:
            run_reactions(cause.turn)


def _hit_tiles(cause: Cause, cells: list[Cell]) -> None:
    """A tile's own burst spares it."""
    turn, game = cause.turn, cause.game
    if game.floor.tiles.is_basic:
        return
    cells = [cell for cell in cells if cell != cause.actor.cell or cause.actor.who != NOBODY]
    reveal(turn, cells)
    for cell in cells:
        turn.fire_cell(Trigger.HIT, cell, game.creature_at(cell), toward(cause.origin, cell))


def _at_random(cause: Cause, deed: Deed, found: list[Creature]) -> Iterator[Creature]:
    for _ in range(min(cause.amount(deed.hits), MOST_HITS)):
        if living := [each for each in found if each.health]:
            yield cause.game.dice.pick(living)
