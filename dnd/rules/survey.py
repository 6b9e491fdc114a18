"""What definitions could ever do, read from them without playing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

from dnd.rules.content import EnemyKind
from dnd.rules.parts import (
    Become,
    Change,
    Deed,
    Effect,
    Give,
    OnCreatures,
    Say,
    Summon,
    Take,
    Teleport,
    Timer,
    Trigger,
    When,
)
from dnd.rules.tiles import TileKind

Kind: TypeAlias = TileKind | EnemyKind
UNDERFOOT = (Trigger.ENTERED, Trigger.LEFT, Trigger.TRODDEN)


def lies_on_ground(kind: Kind) -> bool:
    return isinstance(kind, EnemyKind) or kind.is_thing


def deeds_in(when: When) -> list[Deed]:
    return [deed for deeds in when.values() for deed in deeds]


def deeds_of(kind: Kind) -> list[Deed]:
    own = kind.attacks if isinstance(kind, EnemyKind) else timed_deeds(kind.every)
    return [*own, *deeds_in(kind.when)]


def timed_deeds(timers: Iterable[Timer]) -> list[Deed]:
    return [deed for timer in timers for deed in timer.do]


def with_branches(deeds: Iterable[Deed]) -> Iterator[Deed]:
    for deed in deeds:
        yield deed
        yield from with_branches(deed.otherwise)


def effects_of(deeds: Iterable[Deed]) -> list[Effect]:
    return [effect for deed in with_branches(deeds) for effect in deed.do]


def does_something(deeds: Iterable[Deed]) -> bool:
    return not all(isinstance(effect, Say) for effect in effects_of(deeds))


def acts_underfoot(kind: TileKind) -> bool:
    """Whether walking over it does more than talk, or cannot be walked back."""
    deeds = (deed for trigger in UNDERFOOT for deed in kind.when.get(trigger, ()))
    timed = effects_of(timed_deeds(kind.every))
    hurts = any(isinstance(effect, OnCreatures) for effect in timed)
    return bool(kind.one_way) or hurts or does_something(deeds)


def tiles_made_by(deeds: Iterable[Deed]) -> set[str]:
    made: set[str] = set()
    for effect in effects_of(deeds):
        match effect:
            case Change(pairs):
                made.update(pairs.values())
            case Become(tile):
                made.add(tile)
            case Summon(troop):
                made.update(troop)
    return made


def tiles_named_by(deeds: Collection[Deed]) -> set[str]:
    named = tiles_made_by(deeds)
    for deed in with_branches(deeds):
        if test := deed.only_if:
            named.update(test.none_left, test.standing_on)
        named.update(tile for each in deed.do if isinstance(each, Change) for tile in each.tiles)
        named.update(each.tile for each in deed.do if isinstance(each, Teleport))
    return named


def items_given(kinds: Iterable[Kind], deeds: Iterable[Deed]) -> set[str]:
    lying = {kind.item for kind in kinds if isinstance(kind, TileKind) and kind.item}
    return lying.union(*(each.items for each in effects_of(deeds) if isinstance(each, Give)))


def items_asked(kinds: Iterable[Kind], deeds: Iterable[Deed]) -> set[str]:
    """Those that are needed, tested for or taken."""
    asked = {item for kind in kinds if isinstance(kind, TileKind) for item in kind.needs}
    for deed in with_branches(deeds):
        asked.update(deed.only_if.has if deed.only_if else ())
        asked.update(item for each in deed.do if isinstance(each, Take) for item in each.items)
    return asked


def all_that_comes_of(tiles: Iterable[str], kinds: Mapping[str, Kind]) -> dict[str, Kind]:
    """These, the ground under them, and whatever they can make, and so on."""
    found: dict[str, Kind] = {}
    waiting = sorted(tiles)
    while waiting:
        if (tile := waiting.pop()) in kinds and tile not in found:
            found[tile] = kind = kinds[tile]
            waiting += (kind.over, *sorted(tiles_made_by(deeds_of(kind))))
    return found
