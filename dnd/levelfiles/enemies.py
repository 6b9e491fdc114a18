"""Reads `enemies:` into a layer of definitions."""

from collections.abc import Mapping
from dataclasses import MISSING
from dataclasses import fields as fields_of
from typing import Any

from cabinet.files.fields import Fields, read_fields
from cabinet.files.problems import quoted
from cabinet.files.source import Source
from cabinet.files.yaml_tree import Node
from cabinet.text import listing
from dnd.levelfiles.characters import tile_spelling
from dnd.levelfiles.keys import ENEMY_KEYS, NEEDED, ONLY_FOR
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.parts import merged_triggers
from dnd.rules.content import EnemyKind, Role
from dnd.rules.parts import Windup


def read_enemies(source: Source, node: Node | None, layer: Layer) -> None:
    advice = 'each enemy goes under its tile, as in "r: {like: s, name: Rat}"'
    written: dict[str, Fields] = {}
    for tile, value in layer.own_entries(source, node, "enemies", advice).items():
        written[tile] = read_fields(source, value, ENEMY_KEYS, "an enemy")
        layer.written[tile] = written[tile].values
        layer.tiles.pop(tile, None)
    resolver = _Resolver(source, written, layer)
    for tile in written:
        resolver.resolve(tile, ())


def keys_of(kind: EnemyKind) -> dict[str, Any]:
    """The fewest keys that define it."""
    keys: dict[str, Any] = {"name": kind.name}
    if kind.role is not Role.MONSTER:
        keys["kind"] = kind.role.value
    for each in fields_of(kind):
        value = getattr(kind, each.name)
        is_own = each.default not in (MISSING, value) or (each.name == "when" and value)
        if each.name in NEEDED[kind.role] or is_own:
            keys[each.name] = value
    return keys


class _Resolver:
    """Follows `like`, and checks that each enemy ends up with the figures that it needs."""

    def __init__(self, source: Source, written: Mapping[str, Fields], layer: Layer) -> None:
        self._source, self._written, self._layer = source, written, layer
        self._done: set[str] = set()

    def resolve(self, tile: str, waiting: tuple[str, ...]) -> None:
        if tile in self._done:
            return
        fields = self._written[tile]
        inherited = self._inherited(tile, waiting) if "like" in fields.places else {}
        kind = None
        if inherited is not None:
            own = {key: value for key, value in fields.values.items() if value != ""}
            self._layer.figures[tile] = figures = inherited | own
            if "when" in own:
                figures["when"] = merged_triggers(inherited.get("when", {}), own["when"])
            if "hunts" in own and "moves" not in own:
                figures.pop("moves", None)
            kind = self._kind(tile, figures)
        self._layer.kinds[tile] = kind
        self._done.add(tile)

    def _inherited(self, tile: str, waiting: tuple[str, ...]) -> dict[str, Any] | None:
        fields = self._written[tile]
        if "like" not in fields.values:
            return None
        like, place = tile_spelling(fields.values["like"]), fields.places["like"]
        if self._layer.is_circle(self._source, place, (*waiting, tile), like):
            return None
        if like in self._written and like != tile:
            self.resolve(like, (*waiting, tile))
        if like not in self._layer.kinds:
            cause = "it goes in a circle" if like == tile else "no enemy has that tile"
            known = " ".join(list(self._layer.kinds)[:30])
            self._source.error(place, f"cannot be like {quoted(like)}: {cause}; use one of {known}")
            return None
        return self._layer.figures[like] if self._layer.kinds[like] else None

    def _kind(self, tile: str, figures: dict[str, Any]) -> EnemyKind | None:
        source, fields, place = self._source, self._written[tile], self._layer.places[tile]
        if "kind" in fields.places and "kind" not in fields.values:
            return None
        role = Role(figures.get("kind", Role.MONSTER))
        charges_up = any(each.windup is Windup.CHARGES for each in figures.get("attacks", ()))
        only_for = ONLY_FOR | {"charges": (role,)} if charges_up else ONLY_FOR
        for key, roles in only_for.items():
            if key in fields.values and role not in roles:
                fix = f'delete it, or write "kind: {roles[0]}"'
                source.warn(fields.places[key], f"{key} does nothing for a {role}; {fix}")
        missing = [key for key in NEEDED[role] if key not in figures and key not in fields.places]
        if "charges" in missing and ("attacks" in fields.places or figures.get("attacks")):
            missing.remove("charges")  # It then does not fire.
        if missing and (fields.sound or fields.places):
            fix = 'add what is missing, or start from another enemy with "like: s"'
            source.error(place, f"the {role} {quoted(tile)} has no {listing(missing, 'or')}; {fix}")
        if missing or not fields.sound:
            return None
        if role is Role.TRAP and figures["visible"] + figures["hidden"] == 0:
            source.error(place, "visible and hidden are both 0; make one of them 1 or more")
            return None
        used = {k: v for k, v in figures.items() if role in only_for.get(k, (role,))}
        used.pop("like", None)
        used.pop("kind", None)
        used.setdefault("name", role.capitalize())
        return EnemyKind(tile=tile, role=role, **used)
