"""What each character stands for, by one file and by those beneath it."""

from collections.abc import Iterable
from dataclasses import field
from typing import Any

from cabinet.files.problems import Place
from cabinet.files.source import Source
from cabinet.files.yaml_tree import Entries, Node, is_empty
from cabinet.record import Record
from dnd.levelfiles.characters import tile_fault, tile_spelling
from dnd.levelfiles.keys import MAX_DEFINED
from dnd.rules.built_in import PARTS
from dnd.rules.content import EnemyKind
from dnd.rules.survey import Kind, deeds_of, tiles_named_by
from dnd.rules.tiles import BASIC_TILES, TileKind

#: The parts that these characters are, where no file defines them.
USUAL = {"+": "door", "~": "water", ":": "chasm", '"': "grass", "&": "crate", "0": "barrel"}


class Layer(Record):
    #: The enemies. None for a definition with an error, which so causes no second one.
    kinds: dict[str, EnemyKind | None] = field(default_factory=dict)
    #: The keys that each enemy has, its own and those that `like` gave it.
    figures: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: The tiles that files define, likewise.
    tiles: dict[str, TileKind | None] = field(default_factory=dict)
    #: Where this file defines its own tiles and enemies.
    places: dict[str, Place] = field(default_factory=dict)
    #: The keys that each of its own enemies is written with.
    written: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: The character that each of its own starts from.
    likes: dict[str, str] = field(default_factory=dict)

    def above(self) -> "Layer":
        """One that has yet to define anything."""
        return Layer(dict(self.kinds), dict(self.figures), dict(self.tiles))

    def defined(self) -> dict[str, Kind | None]:
        return {**self.kinds, **self.tiles}

    def known(self) -> dict[str, Kind | None]:
        """The basic and the usual tiles too."""
        usual: dict[str, Kind | None] = {tile: PARTS[name] for tile, name in USUAL.items()}
        return {**BASIC_TILES, **usual, **self.defined()}

    def named_from(self, tiles: Iterable[str]) -> set[str]:
        """These, all that their definitions name, and so on."""
        known, found, waiting = self.known(), set(), list(tiles)
        while waiting:
            if (tile := waiting.pop()) not in found:
                found.add(tile)
                if kind := known.get(tile):
                    waiting += (kind.over, *tiles_named_by(deeds_of(kind)))
                    waiting += kind.looks_like if isinstance(kind, TileKind) else ""
        return found

    def needed_for(self, tiles: set[str]) -> set[str]:
        """The tiles, and all that they are `like`."""
        needed = set(tiles)
        while more := {self.likes[tile] for tile in needed & self.likes.keys()} - needed:
            needed |= more
        return needed

    def own_entries(
        self, source: Source, node: Node | None, what: str, advice: str
    ) -> dict[str, Node]:
        """The definitions under `node` whose characters can be defined. It notes their places."""
        if node is None or is_empty(node):
            return {}
        if not isinstance(node, Entries):
            source.error(node.place, advice)
            return {}
        entries, sound = node.by_key(source, tile_spelling), {}
        if len(entries) > MAX_DEFINED:
            place = list(entries.values())[MAX_DEFINED][0].place
            source.refuse(place, f"more {what} are defined than the limit of {MAX_DEFINED}")
        for tile, (key, value) in entries.items():
            if fault := tile_fault(tile):
                source.error(key.place, fault)
            elif tile in self.places:
                message = f'"{tile}" is an enemy too, on line {self.places[tile].line}'
                source.error(key.place, f"{message}; choose another character for one of them")
            else:
                sound[tile], self.places[tile] = value, key.place
        return sound

    def is_circle(self, source: Source, place: Place, chain: tuple[str, ...], like: str) -> bool:
        """Reports it if the last of `chain`, in being `like` another, would close one."""
        self.likes[chain[-1]] = like
        if like in chain[:-1]:
            circle = " -> ".join((*chain[chain.index(like) :], like))
            source.error(place, f"like goes in a circle ({circle}); give one its own figures")
        return like in chain[:-1]
