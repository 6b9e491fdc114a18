"""Reads `tiles:` into a layer of definitions."""

from collections.abc import Mapping
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import Fields, read_fields
from cabinet.files.problems import quoted
from cabinet.files.source import Source
from cabinet.files.yaml_tree import Node, Scalar
from cabinet.text import listing, nearest
from dnd.levelfiles.characters import refuse_if_lost, tile_spelling
from dnd.levelfiles.keys import TILE_KEYS
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.parts import merged_triggers
from dnd.rules.built_in import PARTS
from dnd.rules.tiles import TileKind

_NAMELESS = TileKind("")
_BY_NAME = {"floor": ".", "wall": "#", "potion": "!", "exit": ">"}


def read_tiles(source: Source, node: Node | None, layer: Layer) -> None:
    advice = 'each tile goes under its character, as in "$: crate"'
    entries = layer.own_entries(source, node, "tiles", advice)
    written = {tile: read_definition(source, value) for tile, value in entries.items()}
    resolver = _Resolver(source, written, layer)
    for tile in written:
        resolver.resolve((tile,))


def read_definition(source: Source, node: Node) -> Fields:
    """`$: crate` is short for `$: {like: crate}`."""
    if isinstance(node, Scalar):
        return Fields({"like": node}, {"like": node.place})
    return read_fields(source, node, TILE_KEYS, "a tile")


def on_top_of(base: TileKind, values: Mapping[str, Any]) -> TileKind:
    own = {key: value for key, value in values.items() if key != "like" and value != ""}
    own["when"] = merged_triggers(base.when, own.get("when", {}))
    kind = base._replace(**own)
    usual = "Obstacle" if kind.is_solid else "Block" if kind.pushable else "Floor"
    return kind._replace(name=own.get("name") or own.get("item") or base.name or usual)


class _Resolver:
    def __init__(self, source: Source, written: Mapping[str, Fields], layer: Layer) -> None:
        self._source, self._written, self._layer = source, written, layer
        self._done: set[str] = set()

    def resolve(self, chain: tuple[str, ...]) -> None:
        """The last of `chain`, for which the others wait."""
        if (tile := chain[-1]) in self._done:
            return
        fields, kind = self._written[tile], None
        base: TileKind | None = _NAMELESS
        if like := fields.values.get("like"):
            try:
                base = self._base(chain, like)
            except Refused as refusal:
                base = None
                self._source.error(like.place, f"like {refusal}")
        if base and fields.sound:
            kind = self._checked(on_top_of(base, fields.values), tile)
        self._layer.tiles[tile] = kind
        self._layer.kinds.pop(tile, None)
        self._done.add(tile)

    def _base(self, chain: tuple[str, ...], node: Node) -> TileKind | None:
        refuse_if_lost(self._source, node)
        if not isinstance(node, Scalar):
            raise Refused("must be one part or one tile")
        word = node.text.strip().lower()
        if word in PARTS:
            return PARTS[word]
        like = _BY_NAME.get(word) or tile_spelling(node.text.strip())
        if self._layer.is_circle(self._source, node.place, chain, like):
            return None
        if like in self._written and like != chain[-1]:
            self.resolve((*chain, like))
        if like in self._layer.kinds:
            raise Refused(f'cannot be {quoted(like)}, an enemy; define this under "enemies:"')
        known = self._layer.known()
        if like not in known:
            guess = nearest(word, [*PARTS, *_BY_NAME])
            fix = f'did you mean "{guess}"?' if guess else f"use a tile, or {listing(PARTS, 'or')}"
            raise Refused(f"cannot be {quoted(node.text)}; {fix}")
        return base if isinstance(base := known[like], TileKind) else None

    def _checked(self, kind: TileKind, tile: str) -> TileKind | None:
        places = self._written[tile].places
        if "over" in places and not kind.is_thing:
            self._source.warn(places["over"], "over does nothing for ground; delete it")
        if kind.pushable + bool(kind.item) + kind.is_exit > 1:
            message = "a tile is an item, a pushable or an exit, and not two of them; keep one"
            self._source.error(self._layer.places[tile], message)
            return None
        return kind
