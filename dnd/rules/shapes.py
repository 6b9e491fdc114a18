"""The cells that each shape covers."""

from dnd.rules.creatures import Creature, Hero
from dnd.rules.figures import amount_of
from dnd.rules.parts import Deed, Shape
from dnd.rules.terrain import Cell, Terrain, disc, moved
from dnd.rules.tiles import Passage


def range_squared(deed: Deed, owner: Creature, hero: Hero) -> int:
    """Around its owner, a deed reaches whatever is at a distance whose square is under this."""
    cells = amount_of(deed.range, owner, hero)
    return cells * cells + 1 if deed.inclusive else cells * cells


def cells_in(terrain: Terrain, deed: Deed, owner: Creature, hero: Hero, aim: Cell) -> list[Cell]:
    """Those of a line are in order, going away from its owner."""
    if deed.shape is Shape.LINE:
        return terrain.line(owner.cell, aim, amount_of(deed.range, owner, hero), Passage.SHOTS)
    if deed.shape is Shape.AROUND:
        cells = (moved(owner.cell, offset) for offset in disc(range_squared(deed, owner, hero)))
        return [cell for cell in cells if cell != owner.cell and terrain.is_open(cell)]
    return []
