"""Reads `enemies:` as a layer of definitions on top of those beneath it."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, field
from dataclasses import fields as fields_of
from typing import Any

from cabinet.files.fields import Fields, read_fields
from cabinet.files.problems import Place, quoted
from cabinet.files.source import Source, indentation
from cabinet.files.yaml_tree import Entries, Node, is_empty
from cabinet.record import Record
from cabinet.text import char_width, composed, listing
from dnd.levelfiles.keys import ENEMY_KEYS, NEEDED, ONLY_FOR
from dnd.rules.content import EnemyKind, Role

MAX_DEFINED = 200
RESERVED = {
    "@": "the hero",
    "#": "a wall",
    ".": "the floor",
    "!": "a potion",
    ">": "the exit",
    "X": "a dead hero",
    " ": "the void",
}
NEEDS_QUOTES = "@*&%#!|>`'\"[]{},"

_UNQUOTED_KEY = re.compile(rf"(\s+)([{re.escape(NEEDS_QUOTES)}])\s*:(\s+\{{.*|\s+#.*|\s+[&*].*|)")
# An unquoted key's stand-in is its code plus this: a private character, which is never a tile.
_STAND_IN = 0xE000


class Layer(Record):
    """The tiles that are known, from one file and from those beneath it."""

    #: None for a definition with an error: its tile is known, and causes no second error.
    kinds: dict[str, EnemyKind | None] = field(default_factory=dict)
    #: The keys that each tile has, its own and those that `like` gave it.
    figures: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: Where this file defines its own tiles.
    places: dict[str, Place] = field(default_factory=dict)
    #: The keys that each of its own is written with.
    written: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: The tile that each of its own starts from.
    likes: dict[str, str] = field(default_factory=dict)

    def needed_for(self, tiles: set[str]) -> set[str]:
        """The tiles, and all that they are `like`."""
        needed = set(tiles)
        while more := {self.likes[tile] for tile in needed & self.likes.keys()} - needed:
            needed |= more
        return needed


def mend_unquoted_tiles(source: Source, lines: list[str]) -> None:
    """Reports tile keys that would stop YAML, and puts stand-ins in so that reading can go on."""
    outer: int | None = None
    for index, line in enumerate(lines):
        if outer is not None and (key := _UNQUOTED_KEY.fullmatch(line)):
            indent, tile = key[1], key[2]
            if tile not in RESERVED:  # Those have a problem that quotes would not mend.
                fix = f"'{tile}'" if tile == '"' else f'"{tile}"'
                message = f"YAML gives {tile} a meaning of its own; put the tile in quotes: {fix}:"
                source.error(Place(index + 1, len(indent) + 1), message)
            lines[index] = indent + chr(_STAND_IN + ord(tile)) + line[len(indent) + 1 :]
        elif re.fullmatch(r"\s*enemies\s*:\s*(#.*)?", line, re.IGNORECASE):
            outer = indentation(line)
        elif outer is not None and line.strip()[:1] not in ("", "#") and indentation(line) <= outer:
            outer = None


def read_layer(source: Source, node: Node | None, beneath: Layer) -> Layer:
    layer = Layer(dict(beneath.kinds), dict(beneath.figures))
    if node is None or is_empty(node):
        return layer
    if not isinstance(node, Entries):
        source.error(node.place, 'each enemy goes under its tile, as in "r: {like: s, name: Rat}"')
        return layer
    entries = node.by_key(source, tile_spelling)
    if len(entries) > MAX_DEFINED:
        place = list(entries.values())[MAX_DEFINED][0].place
        source.refuse(place, f"more enemies are defined than the limit of {MAX_DEFINED}")
    written: dict[str, Fields] = {}
    for tile, (key, value) in entries.items():
        fields = read_fields(source, value, ENEMY_KEYS, "an enemy")
        if fault := tile_fault(tile):
            source.error(key.place, fault)
        else:
            written[tile], layer.places[tile] = fields, key.place
            layer.written[tile] = fields.values
    resolver = _Resolver(source, written, layer)
    for tile in written:
        resolver.resolve(tile, ())
    return layer


def keys_of(kind: EnemyKind) -> dict[str, Any]:
    """The fewest keys that define it."""
    keys: dict[str, Any] = {"name": kind.name}
    if kind.role is not Role.MONSTER:
        keys["kind"] = kind.role.value
    for each in fields_of(kind):
        value = getattr(kind, each.name)
        if each.name in NEEDED[kind.role] or each.default not in (MISSING, value):
            keys[each.name] = value
    return keys


def tile_fault(tile: str) -> str:
    """Why `tile` cannot be defined, if it cannot."""
    if tile in RESERVED:
        return f"{quoted(tile)} is {RESERVED[tile]} and cannot be defined; choose another tile"
    if len(tile) != 1:
        return f"a tile is one character, not {quoted(tile)}; what it is called goes under name"
    if not tile.isprintable() or char_width(tile) != 1:
        return f"a tile must be printable and one cell wide, and {quoted(tile)} is not"
    return ""


def tile_spelling(text: str) -> str:
    if len(text) == 1 and 0 < ord(text) - _STAND_IN < 128:
        return chr(ord(text) - _STAND_IN)
    return composed(text)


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
            kind = self._kind(tile, figures)
        self._layer.kinds[tile] = kind
        self._done.add(tile)

    def _inherited(self, tile: str, waiting: tuple[str, ...]) -> dict[str, Any] | None:
        fields = self._written[tile]
        if "like" not in fields.values:
            return None
        like, place = tile_spelling(fields.values["like"]), fields.places["like"]
        self._layer.likes[tile] = like
        if like in waiting:
            circle = " -> ".join((*waiting[waiting.index(like) :], tile, like))
            self._source.error(place, f"like goes in a circle ({circle}); give one its own figures")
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
        for key, roles in ONLY_FOR.items():
            if key in fields.values and role not in roles:
                fix = f'delete it, or write "kind: {roles[0]}"'
                source.warn(fields.places[key], f"{key} does nothing for a {role}; {fix}")
        missing = [key for key in NEEDED[role] if key not in figures and key not in fields.places]
        if missing and (fields.sound or fields.places):
            fix = 'add what is missing, or start from another enemy with "like: s"'
            source.error(place, f"the {role} {quoted(tile)} has no {listing(missing, 'or')}; {fix}")
        if missing or not fields.sound:
            return None
        if role is Role.TRAP and figures["visible"] + figures["hidden"] == 0:
            source.error(place, "visible and hidden are both 0; make one of them 1 or more")
            return None
        used = {k: v for k, v in figures.items() if role in ONLY_FOR.get(k, (role,))}
        used.pop("like", None)
        used.pop("kind", None)
        used.setdefault("name", role.capitalize())
        return EnemyKind(tile=tile, role=role, **used)
