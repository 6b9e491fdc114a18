"""Finds the enemies that a hero could never hurt, by walking or by ability."""

from functools import cached_property

from dnd.rules.level import Level, Role
from dnd.rules.terrain import Cell, disc


class Access:
    """Where a hero can walk on a level, and so whom an ability of a given range can reach."""

    def __init__(self, level: Level) -> None:
        self._level = level
        # Enemies are no obstacle: whatever can be stepped into can be killed.
        self.walkable = level.terrain.walk_from([level.start])

    def sealed(self, range_squared: int, *, sight: bool = False) -> set[Cell]:
        """The starting cells of the enemies that stay out of range, wherever they wander.

        With `sight`, abilities do not pass walls, so all who cannot be walked to are out of range.
        """
        outside = [(cell, kind) for cell, kind in self._level.placed if cell not in self.walkable]
        if sight or not outside:
            return {cell for cell, _ in outside}
        in_range = self._rows_in_range(range_squared)
        far = [(cell, kind) for cell, kind in outside if not in_range[cell[1]] >> cell[0] & 1]
        # A hunter with no way to the hero never moves.
        rooted = {cell for cell, kind in far if kind.role is Role.TRAP or kind.hunts}
        exposed = (
            (x, y)
            for y, bits in enumerate(in_range)
            for x in range(bits.bit_length())
            if bits >> x & 1 and self._level.terrain.is_open((x, y))
        )
        can_come = self._level.terrain.walk_from(exposed, blocked=rooted)
        return {cell for cell, _ in far if cell not in can_come}

    @cached_property
    def _walkable_rows(self) -> list[int]:
        """Each row as bits, so that a whole row is widened by one shift."""
        rows = [0] * self._level.terrain.height
        for x, y in self.walkable:
            rows[y] |= 1 << x
        return rows

    def _rows_in_range(self, range_squared: int) -> list[int]:
        """The cells outside the hero's part of the map that its ability reaches."""
        walkable = self._walkable_rows
        rows = [0] * len(walkable)
        for dx, dy in disc(range_squared):
            for y in range(max(0, dy), len(rows) + min(0, dy)):
                rows[y] |= walkable[y - dy] << dx if dx > 0 else walkable[y - dy] >> -dx
        return [reached & ~own for reached, own in zip(rows, walkable, strict=True)]
