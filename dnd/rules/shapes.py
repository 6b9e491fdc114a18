"""The cells that each shape covers."""

from dnd.rules.creatures import NOBODY, Creature, Hero
from dnd.rules.figures import amount_of
from dnd.rules.floor import Floor
from dnd.rules.parts import Deed, Shape, Trigger
from dnd.rules.terrain import Cell, disc, distance_squared, moved
from dnd.rules.tiles import Passage

#: No area spreads further than this, whatever figure it is given.
WIDEST = 25


def range_squared(deed: Deed, owner: Creature, hero: Hero) -> int:
    """Around its owner, a deed reaches whatever is at a distance whose square is under this."""
    cells = amount_of(deed.range, owner, hero)
    return cells * cells + 1 if deed.inclusive or deed.shape is Shape.LOB else cells * cells


def cells_in(floor: Floor, deed: Deed, owner: Creature, hero: Hero, aim: Cell) -> list[Cell]:
    """The nearest to where it starts come first. `aim` is a step, or how far off a throw lands."""
    here = owner.cell
    if deed.shape is Shape.LINE:
        return line_of(floor, deed, owner, hero, aim)
    if deed.shape is Shape.AROUND:
        offsets = disc(min(range_squared(deed, owner, hero), WIDEST**2))
        least = max(1, deed.least**2)
        cells = (moved(here, (x, y)) for x, y in offsets if x * x + y * y >= least)
        return list(filter(floor.terrain.is_open, cells))
    if deed.shape is Shape.ARC:
        return _arc(floor, here, aim, min(max(1, amount_of(deed.range, owner, hero)), WIDEST))
    if deed.is_thrown:
        return _burst(floor, moved(here, aim), deed.size)
    if deed.shape is Shape.BURST:  # It spares whoever bursts, but not one who stands on that.
        burst = _burst(floor, here, deed.size)
        return burst if owner.who == NOBODY else burst[1:]
    return []


def line_of(floor: Floor, deed: Deed, owner: Creature, hero: Hero, step: Cell) -> list[Cell]:
    length = amount_of(deed.range, owner, hero)
    cells = floor.terrain.line(owner.cell, step, length, Passage.SHOTS)
    if len(cells) < length and not floor.tiles.is_basic:
        stop = moved(cells[-1] if cells else owner.cell, step)
        cells += [stop] if _catches(floor, stop) else []
    return cells[deed.least - 1 :] if deed.least else cells


def _catches(floor: Floor, cell: Cell) -> bool:
    """Whether a cell that stops a shot is hit by it, as a doorway or a barrel is."""
    if any(Trigger.HIT in kind.when for kind in floor.kinds_at(cell)):
        return True
    return floor.terrain.is_open(cell) and not floor.tiles.is_disguised(floor.spot(cell))


def _arc(floor: Floor, origin: Cell, step: Cell, depth: int) -> list[Cell]:
    (dx, dy), cells, passing = step, [], {0}
    for ahead in range(1, depth + 1):
        reached, passing = {each + side for each in passing for side in (-1, 0, 1)}, set()
        for across in sorted(reached):
            cell = moved(origin, (dx * ahead + dy * across, dy * ahead + dx * across))
            if floor.terrain.lets_shots_through(cell):
                passing.add(across)
            if across in passing or _catches(floor, cell):
                cells.append(cell)
    return sorted(cells, key=lambda cell: distance_squared(cell, origin))


def _burst(floor: Floor, middle: Cell, size: int) -> list[Cell]:
    """It spreads round corners, and not through walls."""
    cells, spreading, is_clear = [middle], [middle], floor.terrain.lets_shots_through
    span = range(-min(size, WIDEST), min(size, WIDEST) + 1)
    untried = {(middle[0] + dx, middle[1] + dy) for dx in span for dy in span} - {middle}
    for x, y in spreading:
        for cell in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
            if cell in untried:
                untried.remove(cell)
                if is_clear(cell):
                    spreading.append(cell)
                elif not _catches(floor, cell):
                    continue
                cells.append(cell)
    return cells
