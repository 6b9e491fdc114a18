"""The exact odds of a blow, in closed form: figures go up to a million."""

from math import ceil, comb


def chance_to_hit(attack: int, defense: int) -> float:
    """The chance that a roll of 0 to `attack` beats one of 0 to `defense`."""
    # Against a defense roll d, attack - d of the attack rolls win.
    beyond = max(0, attack - defense - 1)
    return (comb(attack + 1, 2) - comb(beyond + 1, 2)) / ((attack + 1) * (defense + 1))


def mean_damage(attack: int, defense: int) -> float:
    # Against a defense roll d, the damages are 1, 2, ... attack - d.
    beyond = max(0, attack - defense - 1)
    return (comb(attack + 2, 3) - comb(beyond + 2, 3)) / ((attack + 1) * (defense + 1))


def blows_needed(health: int, damage: float) -> int | None:
    """About how many blows of that mean damage it takes; None if no number would do."""
    return ceil(health / damage) if damage else None
