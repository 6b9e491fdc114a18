"""Creatures and pushables going from cell to cell, and what that sets off."""

from dnd.rules import events as ev
from dnd.rules.content import Item
from dnd.rules.creatures import NOBODY, Creature, Enemy, Hero
from dnd.rules.parts import Trigger
from dnd.rules.scenery import change_floor, rename_owner, reveal, with_thing, without_thing
from dnd.rules.state import Game
from dnd.rules.terrain import Cell, distance_squared, moved
from dnd.rules.tiles import POTION_ITEM
from dnd.rules.turn import Turn, kind_of, site_key


def walk(turn: Turn, creature: Creature, step: Cell) -> None:
    cell = moved(creature.cell, step)
    turn.events.append(ev.Moved(creature.who, creature.cell, cell))
    _leave(turn, creature, cell, step)
    _arrive(turn, creature, step)


def is_free(game: Game, cell: Cell) -> bool:
    return game.floor.terrain.is_open(cell) and not game.creature_at(cell)


def has_room_for(game: Game, item: str) -> bool:
    """Only what is used up takes a slot, and a potion does not."""

    def takes_a_slot(name: str) -> bool:
        return name != POTION_ITEM and game.content.items.get(name, Item()).is_used_up

    if not (game.level.slots and takes_a_slot(item)):
        return True
    return sum(n for name, n in game.hero.items.items() if takes_a_slot(name)) < game.level.slots


def can_shove(game: Game, cell: Cell, step: Cell) -> bool:
    beyond, floor = moved(cell, step), game.floor
    if floor.spot(beyond).thing or game.creature_at(beyond):
        return False
    return floor.terrain.can_step(cell, step) or Trigger.FILLED in floor.kind_at(beyond).when


def shove(turn: Turn, cell: Cell, step: Cell) -> None:
    """Moves the pushable that is there."""
    floor, beyond = turn.game.floor, moved(cell, step)
    thing = floor.spot(cell).thing
    if Trigger.FILLED in floor.kind_at(beyond).when:
        change_floor(turn, {cell: without_thing(turn.game, cell)})
        turn.fire_cell(Trigger.FILLED, beyond, turn.game.hero, step)
        return
    there = with_thing(floor, floor.spot(beyond), thing)
    if floor.tiles[thing].looks_like:
        there = there._replace(revealed=True)
    rename_owner(turn.game, site_key(cell, thing), site_key(beyond, thing))
    change_floor(turn, {cell: with_thing(floor, floor.spot(cell), ""), beyond: there})


def drive(turn: Turn, creature: Creature, step: Cell, cells: int, how: ev.Motion) -> bool:
    """In a straight line; returns whether it was stopped short. Only where it ends is entered."""
    game, start, end = turn.game, creature.cell, creature.cell
    if not _can_be_moved(creature):
        return False
    for _ in range(cells):
        if game.creature_at(moved(end, step)):
            break
        if not game.floor.terrain.can_step(end, step):
            turn.fire_cell(Trigger.RAMMED, moved(end, step), creature, step)
            break
        end = moved(end, step)
    carry(turn, creature, end, step, how)
    return distance_squared(start, end) < cells * cells


def carry(turn: Turn, creature: Creature, end: Cell, heading: Cell | None, how: ev.Motion) -> None:
    """To a cell that is free, or its own."""
    if _tell(turn, creature, end, how):
        _leave(turn, creature, end, heading)
        _arrive(turn, creature, heading)


def swap(turn: Turn, one: Creature, other: Creature) -> None:
    if one is other or not (_can_be_moved(one) and _can_be_moved(other)):
        return
    moves = ((one, other.cell), (other, one.cell))
    for creature, end in moves:
        _tell(turn, creature, end, ev.Motion.SWAP)
    for creature, end in moves:
        _leave(turn, creature, end, None)
    turn.game.set_enemies(turn.game.enemies)
    for creature, _ in moves:
        _arrive(turn, creature, None)


def teleport(turn: Turn, tile: str) -> None:
    game, hero = turn.game, turn.game.hero
    if cells := [cell for cell in game.floor.cells_with(tile) if is_free(game, cell)]:
        end = min(cells, key=lambda cell: distance_squared(cell, hero.cell))
        _tell(turn, hero, end, ev.Motion.TELEPORT)
        _leave(turn, hero, end, None)


def _can_be_moved(creature: Creature) -> bool:
    is_trap = isinstance(creature, Enemy) and creature.is_trap
    return creature.who != NOBODY and creature.health > 0 and not is_trap


def _tell(turn: Turn, creature: Creature, end: Cell, how: ev.Motion) -> bool:
    """Spoils its aim, and returns whether it goes anywhere."""
    start, spoiled = creature.cell, False
    if isinstance(creature, Enemy) and creature.aim:
        creature.aim, spoiled = None, True
    if spoiled or end != start:
        seen = turn.game.sees(start)
        turn.events.append(
            ev.Pushed(creature.who, kind_of(creature), start, end, spoiled, seen, how)
        )
    return end != start


def _leave(turn: Turn, creature: Creature, end: Cell, heading: Cell | None) -> None:
    game, start = turn.game, creature.cell
    creature.cell = end
    if isinstance(creature, Enemy):
        del game.enemy_at[start]
        game.enemy_at[end] = creature
    else:
        turn.fire_cell(Trigger.LEFT, start, creature, heading)
        game.refresh_sight()


def _arrive(turn: Turn, creature: Creature, heading: Cell | None) -> None:
    game, cell, is_hero = turn.game, creature.cell, isinstance(creature, Hero)
    if not game.floor.tiles.is_basic:
        turn.fire_cell(Trigger.TRODDEN, cell, creature, heading)
        if is_hero:
            reveal(turn, [cell])
            turn.fire_cell(Trigger.ENTERED, cell, creature, heading)
    if is_hero and (item := game.floor.kind_at(cell).item):
        if not has_room_for(game, item):
            turn.events.append(ev.NoRoom(item))
            return
        change_floor(turn, {cell: without_thing(game, cell)})
        game.hero.carry(item, 1)
        carried = game.hero.items[item]
        found = ev.PotionFound(carried) if item == POTION_ITEM else ev.Carried(item, 1, carried)
        turn.events.append(found)
