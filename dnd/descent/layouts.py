"""The kinds of floor. Each carves cells out of rock; `floor.py` joins up what is left apart."""

from collections.abc import Callable
from itertools import pairwise, product

from cabinet.dice import Dice
from dnd.rules.terrain import STEPS, Cell

#: A floor fits an 80x24 terminal whole.
WIDTH, HEIGHT = 51, 17
INSIDE = frozenset(product(range(1, WIDTH - 1), range(1, HEIGHT - 1)))


def _block(left: int, top: int, right: int, bottom: int) -> set[Cell]:
    across, down = sorted((left, right)), sorted((top, bottom))
    return set(product(range(across[0], across[1] + 1), range(down[0], down[1] + 1)))


def rooms(dice: Dice) -> set[Cell]:
    """Eight rooms in a ring of corridors."""
    cells: set[Cell] = set()
    centres = []
    for column, row in ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 1), (1, 1), (0, 1)):
        width, height = dice.roll(5, 10), dice.roll(3, 6)
        left, top = (
            1 + 12 * column + dice.roll(0, 11 - width),
            1 + 8 * row + dice.roll(0, 7 - height),
        )
        cells |= _block(left, top, left + width - 1, top + height - 1)
        centres.append((left + width // 2, top + height // 2))
    for (x, y), (to_x, to_y) in pairwise([*centres, centres[0]]):
        cells |= _block(x, y, to_x, y) | _block(to_x, y, to_x, to_y)
    return cells


def caves(dice: Dice) -> set[Cell]:
    """Noise, smoothed."""
    cells = {cell for cell in sorted(INSIDE) if dice.chance(0.55)}
    around = list(product((-1, 0, 1), repeat=2))
    for _ in range(3):
        cells = {
            (x, y) for x, y in INSIDE if sum((x + dx, y + dy) in cells for dx, dy in around) >= 5
        }
    return cells


def halls(dice: Dice) -> set[Cell]:
    """One building, split by walls with doorways, with pillars in its larger rooms."""
    cells: set[Cell] = set()

    def split(left: int, top: int, right: int, bottom: int) -> None:
        # Walls are on even lines and doors on odd ones, so that no wall ends in a door.
        if right - left > 14:
            x = 2 * dice.roll(left // 2 + 3, right // 2 - 2)
            cells.add((x, 2 * dice.roll(top // 2, bottom // 2) + 1))
            split(left, top, x - 1, bottom)
            split(x + 1, top, right, bottom)
        elif bottom - top > 10:
            y = 2 * dice.roll(top // 2 + 2, bottom // 2 - 1)
            cells.add((2 * dice.roll(left // 2, right // 2) + 1, y))
            split(left, top, right, y - 1)
            split(left, y + 1, right, bottom)
        else:
            pillars = product(range(left + 2, right - 1, 3), range(top + 1, bottom, 3))
            cells.update(
                _block(left, top, right, bottom) - set(pillars if dice.chance(0.6) else ())
            )

    split(1, 1, WIDTH - 2, HEIGHT - 2)
    return cells


def catacombs(dice: Dice) -> set[Cell]:
    """Passages two cells wide, with loops, and a few chambers."""
    spots = set(product(range(1, WIDTH - 2, 5), range(1, HEIGHT - 2, 4)))
    cells: set[Cell] = set()
    trail, visited = [(1, 1)], {(1, 1)}
    while trail:
        x, y = trail[-1]
        beside = [spot for dx, dy in STEPS if (spot := (x + 5 * dx, y + 4 * dy)) in spots]
        fresh = [spot for spot in beside if spot not in visited]
        if fresh or dice.chance(0.2):
            to_x, to_y = to = dice.pick(fresh or beside)
            cells |= _block(min(x, to_x), min(y, to_y), max(x, to_x) + 1, max(y, to_y) + 1)
        if fresh:
            visited.add(to)
            trail.append(to)
        else:
            trail.pop()
    for x, y in dice.shuffled(sorted(spots))[:4]:
        cells |= _block(x - 1, y - 1, x + 4, y + 2)
    return cells & INSIDE


#: A new layout is a new function, under the name that its floors go by.
LAYOUTS: dict[str, Callable[[Dice], set[Cell]]] = {
    "Cellars": rooms,
    "Caves": caves,
    "Halls": halls,
    "Catacombs": catacombs,
}
