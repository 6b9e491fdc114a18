"""Checks the characters that definitions name, once all of them have been read."""

from collections.abc import Collection, Iterable

from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source
from dnd.levelfiles.layer import Layer
from dnd.rules.content import EnemyKind
from dnd.rules.parts import Say
from dnd.rules.survey import Kind, deeds_of, effects_of, tiles_made_by
from dnd.rules.tiles import TileKind

#: The keys whose values are characters.
_NAMING = (
    "over",
    "looks_like",
    "change",
    "become",
    "summon",
    "teleport",
    "none_left",
    "standing_on",
)


def names_in(source: Source) -> set[str]:
    return {tile for key, tile, _ in source.mentions if key in _NAMING}


def check_mentions(source: Source, known: Collection[str]) -> None:
    for key, tile, place in source.mentions:
        if key in _NAMING and tile not in known:
            fix = 'define it under "tiles:" or "enemies:"'
            fix = f'did you mean "{tile.swapcase()}"?' if tile.swapcase() in known else fix
            source.error(place, f"{key} names {quoted(tile)}, which is no tile or enemy; {fix}")


def check_parts(source: Source, layer: Layer, tiles: Iterable[str]) -> None:
    """Of those that a level uses, whichever file defines them."""
    known = layer.known()
    check_mentions(source, known)
    for key, tile, place in source.mentions:
        if key in ("teleport", "standing_on") and tile in layer.kinds:
            source.error(place, f"{key} names the enemy {quoted(tile)}; name a tile")
    for tile in sorted(tiles):
        if kind := known.get(tile):
            for key, name, fault in _faults(kind, known):
                written = source.place_of((key,), name, layer.places.get(tile, START))
                _report(source, written or layer.places.get(tile), f"the {kind.name} {fault}")
            unknown = {kind.over, *tiles_made_by(deeds_of(kind))} - known.keys()
            unknown |= set(getattr(kind, "looks_like", "")) - known.keys()
            for name in sorted(unknown):
                if not source.place_of(_NAMING, name):
                    fault = f"names {quoted(name)}, which is no tile or enemy here; define it"
                    _report(source, layer.places.get(tile), f"the {kind.name} {fault}")


def _report(source: Source, place: Place | None, message: str) -> None:
    source.error(place or START, message if place else f"in campaign.yaml, {message}")


def _faults(kind: Kind, known: dict[str, Kind | None]) -> list[tuple[str, str, str]]:
    """Each with the key and the name at fault."""
    faults, under = [], known.get(kind.over)
    if isinstance(under, EnemyKind) or (
        under and (under.is_thing or under.is_solid or under.needs)
    ):
        fault = f"cannot be over {quoted(kind.over)}; name ground that can simply be walked on"
        faults.append(("over", kind.over, fault))
    if isinstance(kind, TileKind) and isinstance(known.get(kind.looks_like), EnemyKind):
        fault = f'cannot look like an enemy; try symbol: "{kind.looks_like}"'
        faults.append(("looks_like", kind.looks_like, fault))
    if Say() in effects_of(deeds_of(kind)) and not kind.about:
        faults.append(("", "", 'has nothing to say; give it an about, as in about: "Keep out"'))
    return faults
