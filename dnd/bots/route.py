"""Where the careful bot goes between fights, on a floor that has a clock."""

from dnd.rules.hero_turn import price_of
from dnd.rules.known import Known
from dnd.rules.story import has
from dnd.rules.terrain import Cell, distance_squared
from dnd.rules.tiles import POTION_ITEM
from dnd.wayfinding import enemies_to_fight, items_to_take, path_into, path_to, toll_paid_way

#: The turns that it allows for a fight, and for the way out afterwards.
_FIGHT, _LEAVING = 20, 20
#: Whatever has an enemy this close is guarded.
_GUARDED = 5


def next_errand(known: Known, *, wants_items: bool) -> list[Cell]:
    """To what lies about if there is time; then to the stairs, or to a fight that pays for them."""
    floor, hero, way_out = known.floor, known.hero, _way_down(known)
    foes = [*known.out_of_sight(), *(enemy.cell for enemy in enemies_to_fight(known))]
    is_fit = hero.health * 5 > hero.max_health * 3
    paths = []
    for cell in items_to_take(known):
        kind = floor.kind_at(cell)
        is_prize = bool(kind.when) or kind.item == POTION_ITEM
        is_guarded = any(distance_squared(cell, foe) <= _GUARDED**2 for foe in foes)
        # With souls still to be won, a guard is as good a fight as any.
        is_worth_a_fight = floor.exits and (
            is_fit and is_prize if way_out else is_fit or not is_prize
        )
        if (
            (is_prize or wants_items)
            and (is_worth_a_fight or not is_guarded)
            and _can_spare(known, cell)
        ):
            path = path_into(known, [cell])
            needed = len(path) + (0 if kind.needs else _LEAVING) + (_FIGHT if is_guarded else 0)
            if path and (needed <= (known.clock or 0) or len(path) < 4):
                paths.append(
                    (len(path) + (_FIGHT if is_guarded else 0) - (12 if is_prize else 0), path)
                )
    return min(paths)[1] if paths else way_out or path_to(known, foes)


def way_to_flee(known: Known) -> list[Cell]:
    """To the stairs, if it can pay for them, and is hurt or out of time."""
    if known.clock is None or not (way := _way_down(known)):
        return []
    is_hurt = known.hero.health * 2 < known.hero.max_health
    return way if is_hurt or known.clock < len(way) + 13 else []


def _way_down(known: Known) -> list[Cell]:
    return toll_paid_way(known) or toll_paid_way(known, through_hazards=True)


def _can_spare(known: Known, cell: Cell) -> bool:
    """Its price, and still pay the toll."""
    price = price_of(known.floor, cell)
    tolls = [price_of(known.floor, each) for each in known.floor.exits] or [{}]
    return has(known, {item: number + tolls[0].get(item, 0) for item, number in price.items()})
