"""Finds the enemies that a hero can never hurt, so that they do not hold a level shut."""

from collections.abc import Sequence

from dnd.rules import events as ev
from dnd.rules.creatures import Enemy, Hero
from dnd.rules.floor import Floor
from dnd.rules.hero_turn import deeds_of_item
from dnd.rules.level import Level
from dnd.rules.parts import Blow, Damage, Movement, Recharge, Regain, Restock, Shape
from dnd.rules.shapes import range_squared
from dnd.rules.state import Game
from dnd.rules.terrain import Region, disc


def sealed_at_start(level: Level, hero: Hero, enemies: Sequence[Enemy]) -> list[Enemy]:
    if level.has_goal:
        return []
    beyond = out_of_reach(level.floor, hero, enemies, level.fog)
    return [enemy for enemy in beyond if not may_open_to(level, enemy)]


def may_open_to(level: Level, enemy: Enemy) -> bool:
    """Whether a key, a lever or the like may yet make a way to it."""
    return level.is_lively and level.prospects.reaches(enemy.cell)


def out_of_reach(floor: Floor, hero: Hero, enemies: Sequence[Enemy], fog: bool) -> list[Enemy]:
    """Those that cannot be walked to, and stay out of the ability's range wherever they wander.

    Under fog abilities do not pass walls, so that is all who cannot be walked to.
    """
    # Enemies are no obstacle: whatever can be stepped into can be killed.
    walkable = floor.terrain.region_of(hero.cell)
    outside = [enemy for enemy in enemies if enemy.cell not in walkable]
    if fog or not outside:
        return outside
    in_range = _rows_in_range(walkable, range_through_walls(hero))
    far = [enemy for enemy in outside if not in_range[enemy.cell[1]] >> enemy.cell[0] & 1]
    # A hunter with no way to the hero never moves.
    rooted = {enemy.cell for enemy in far if enemy.traits.moves is not Movement.CHASES}
    exposed = (
        (x, y)
        for y, bits in enumerate(in_range)
        for x in range(bits.bit_length())
        if bits >> x & 1 and floor.terrain.is_open((x, y))
    )
    can_come = floor.terrain.walk_from(exposed, blocked=rooted)
    return [enemy for enemy in far if enemy.cell not in can_come]


def range_through_walls(hero: Hero) -> int:
    """Its ability hurts whatever is at a distance whose square is under this."""
    ranges = (
        range_squared(deed, hero, hero)
        for deed in hero.ability.use
        if deed.shape is Shape.AROUND and any(isinstance(e, Blow | Damage) for e in deed.do)
    )
    return max(ranges, default=0)


def end_stalemate(game: Game, events: list[ev.Event]) -> None:
    """Once nobody is left to walk to, seals those that have come to be out of reach for good."""
    floor, hero = game.floor, game.hero
    if game.level.has_goal:
        return
    walkable = floor.terrain.region_of(hero.cell)
    for enemy in game.enemies:
        if enemy.cell in walkable or may_open_to(game.level, enemy):
            return
    is_spent = _is_spent(game, walkable)
    if is_spent:
        beyond = game.enemies
    elif any(isinstance(e, ev.Pushed | ev.EnemyDefeated | ev.FloorChanged) for e in events):
        beyond = out_of_reach(floor, hero, game.enemies, game.level.fog)
    else:
        return
    if newly := [enemy for enemy in beyond if not enemy.sealed]:
        for enemy in newly:
            enemy.sealed = True
        events.append(ev.SealedOff(tuple(enemy.who for enemy in newly), is_spent))


def _is_spent(game: Game, walkable: Region) -> bool:
    """With nobody to attack, earned recharge gives nothing back. An item still may."""
    hero, floor = game.hero, game.floor
    if hero.resource >= hero.cost or not game.level.earned_recharge:
        return False
    items = {item for item, number in hero.items.items() if number}
    items |= {floor.kind_at(cell).item for cell in floor.item_cells if cell in walkable}
    effects = (effect for item in items for deed in deeds_of_item(game, item) for effect in deed.do)
    return not any(isinstance(effect, Regain | Recharge | Restock) for effect in effects)


def _rows_in_range(walkable: Region, limit_squared: int) -> list[int]:
    """The cells outside the region that are in range of it. One shift widens a whole row."""
    inside = walkable.rows_as_bits()
    rows = [0] * len(inside)
    for dx, dy in disc(limit_squared):
        for y in range(max(0, dy), len(rows) + min(0, dy)):
            rows[y] |= inside[y - dy] << dx if dx > 0 else inside[y - dy] >> -dx
    return [reached & ~own for reached, own in zip(rows, inside, strict=True)]
