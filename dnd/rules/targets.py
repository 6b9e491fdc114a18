"""Whom a deed falls on, and where it must be aimed to reach them."""

from collections.abc import Sequence

from dnd.rules.creatures import Creature, Enemy
from dnd.rules.figures import amount_of
from dnd.rules.parts import Deed, Pick, Shape
from dnd.rules.shapes import WIDEST, cells_in, line_of, range_squared
from dnd.rules.state import Game
from dnd.rules.terrain import STEPS, Cell, distance_squared, moved, toward
from dnd.rules.tiles import Passage


def targets_of(game: Game, owner: Creature, deed: Deed, way: Cell | None = None) -> list[Creature]:
    """Whom a deed would fall on now; for a random one, whom it might. Hidden traps are included."""
    if deed.shape is Shape.SELF:
        return [owner]
    return found_in(game, owner, deed, aimed(game, owner, deed, way)[1], target=None)


def aimed(
    game: Game, owner: Creature, deed: Deed, way: Cell | None
) -> tuple[Cell | None, list[Cell]]:
    """Its aim, and the cells that it covers. Given no way, it goes for the nearest foe."""
    aim: Cell | None
    if deed.needs_aim:
        aim = _aim_along(game, owner, deed, way) if way else aim_at_nearest(game, owner, deed)
    else:
        aim = (0, 0) if deed.shape is Shape.BURST else None
    return aim, cells_in(game.floor, deed, owner, game.hero, aim) if aim else []


def found_in(
    game: Game, owner: Creature, deed: Deed, cells: list[Cell], target: Creature | None
) -> list[Creature]:
    if deed.shape is Shape.TARGET:
        return [target] if target else []
    if deed.shape is Shape.AROUND:
        found = _foes_around(game, owner, deed)
    elif deed.shape is Shape.FRIENDS:
        found = _friends(game, owner, deed)
    else:
        found = everyone_on(game, cells)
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
    """Whether a deed could fall on `foe`. Under fog, neither can reach the other unseen."""
    (x, y), there, shape = owner.cell, foe.cell, deed.shape
    if shape is Shape.AROUND:
        apart = distance_squared((x, y), there)
        is_reached = deed.least**2 <= apart < range_squared(deed, owner, game.hero)
    elif shape is Shape.LOB:
        apart, ours = distance_squared((x, y), there), game.hero.cell
        is_reached = deed.least**2 <= apart < range_squared(deed, owner, game.hero) and (
            there if ours == (x, y) else (x, y)
        ) in game.floor.terrain.view_from(ours)
    elif shape is Shape.LINE or deed.is_thrown:
        if x != there[0] and y != there[1]:
            return False
        is_reached = there in line_of(game.floor, deed, owner, game.hero, toward((x, y), there))
    else:
        is_reached = there in cells_in(game.floor, deed, owner, game.hero, toward((x, y), there))
    return is_reached and game.sees(owner.cell) and game.sees(there)


def aim_at(game: Game, owner: Creature, deed: Deed, cell: Cell) -> Cell:
    """An enemy throws so that the hero is at the burst's edge, if it can then step out."""
    (x, y), way, terrain = owner.cell, toward(owner.cell, cell), game.floor.terrain
    if not deed.is_thrown:
        return way
    exact = (cell[0] - x, cell[1] - y)
    ways_out = (way, *STEPS) if deed.shape is Shape.LOB else (way,)
    for dx, dy in ways_out if isinstance(owner, Enemy) else ():
        aim = (exact[0] - dx * deed.size, exact[1] - dy * deed.size)
        is_way_out = terrain.can_step(cell, (dx, dy)) and moved(cell, (dx, dy)) not in game.enemy_at
        lands = aim != (0, 0) and terrain.lets_shots_through(moved(owner.cell, aim))
        if is_way_out and lands and cell in cells_in(game.floor, deed, owner, game.hero, aim):
            return aim
    return exact


def aim_at_nearest(game: Game, owner: Creature, deed: Deed, way: Cell | None = None) -> Cell | None:
    """Of the foes that it can reach, and if a `way` is given of those in that quarter."""
    foes: Sequence[Creature] = [game.hero] if isinstance(owner, Enemy) else game.enemies
    if deed.is_thrown:  # Nothing is thrown at a trap that has never shown.
        foes = [foe for foe in foes if not isinstance(foe, Enemy) or game.is_known(foe)]
    cells = [foe.cell for foe in foes if reaches(game, owner, deed, foe)]
    cells = [cell for cell in cells if way in (None, toward(owner.cell, cell))]
    nearest = min(cells, key=lambda cell: distance_squared(cell, owner.cell), default=None)
    return nearest and aim_at(game, owner, deed, nearest)


def _aim_along(game: Game, owner: Creature, deed: Deed, way: Cell) -> Cell:
    """A throw comes down on the nearest foe that way, or else as far off as it can."""
    if not deed.is_thrown:
        return way
    if aim := aim_at_nearest(game, owner, deed, way):
        return aim
    passage = Passage.SIGHT if deed.shape is Shape.LOB else Passage.SHOTS
    flight = game.floor.terrain.line(
        owner.cell, way, amount_of(deed.range, owner, game.hero), passage
    )
    return way[0] * len(flight), way[1] * len(flight)


def _foes_around(game: Game, owner: Creature, deed: Deed) -> list[Creature]:
    if isinstance(owner, Enemy):
        return [game.hero] if reaches(game, owner, deed, game.hero) else []
    # As `reaches` has it, but quickly: there may be thousands.
    span, here = range(deed.least**2, range_squared(deed, owner, game.hero)), owner.cell
    return [e for e in game.enemies if distance_squared(e.cell, here) in span and game.sees(e.cell)]


def _friends(game: Game, owner: Creature, deed: Deed) -> list[Creature]:
    steps = min(amount_of(deed.range, owner, game.hero), WIDEST)
    near = filter(
        None, map(game.enemy_at.get, game.floor.terrain.walk_from([owner.cell], limit=steps))
    )
    return [enemy for enemy in near if enemy is not owner and not enemy.is_trap]
