"""Values that have notations of their own: names of tiles and of items, and speech.

Each name is noted among the source's mentions, to be checked when all has been read.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import IN_QUOTES, Key, OverLimit, Paragraphs, Reported, Whole, Words
from cabinet.files.problems import Place, quoted
from cabinet.files.source import Mention, Source
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar, is_empty
from dnd.levelfiles.characters import RESERVED, Character, refuse_if_lost, tile_spelling
from dnd.rules.parts import END
from dnd.rules.tiles import BASIC_TILES, POTION_ITEM

Reader = Callable[[Source, str, Node], Any]


def read_each(source: Source, jobs: list[tuple[Reader, str, Node]]) -> list[Any]:
    """Raises `Reported` after the last if any has a mistake, so that all are told at once."""
    values, is_sound = [], True
    for read, name, node in jobs:
        try:
            values.append(read(source, name, node))
        except OverLimit as refusal:
            source.refuse(node.place, f"{name} {refusal}")
        except Refused as refusal:
            source.error(node.place, f"{name} {refusal}")
            is_sound = False
        except Reported:
            is_sound = False
    if not is_sound:
        raise Reported
    return values


def fault(source: Source, place: Place, message: str) -> Reported:
    """To be raised."""
    source.error(place, message)
    return Reported()


def as_list(node: Node) -> list[Node]:
    return node.items if isinstance(node, Items) else [node]


def tile(source: Source, name: str, node: Node) -> str:
    found = Character("").read(source, name, node)
    if found in RESERVED and (found == " " or found not in BASIC_TILES):
        raise Refused(f"cannot be {quoted(found)}, which is {RESERVED[found]}; name a tile")
    source.mentions.append(Mention(name, found, node.place))
    return found


def item(source: Source, name: str, node: Node) -> str:
    refuse_if_lost(source, node)
    found = item_spelling(Words("").read(source, name, node))
    source.mentions.append(Mention(name, found, node.place))
    return found


def item_spelling(text: str) -> str:
    name = Words("").parse(text)
    return POTION_ITEM if name.casefold() == POTION_ITEM.casefold() else name


def goods(source: Source, name: str, node: Node) -> dict[str, int]:
    return _counted(item, source, name, node)


def troop(source: Source, name: str, node: Node) -> dict[str, int]:
    return _counted(tile, source, name, node)


def pairs(source: Source, name: str, node: Node) -> dict[str, str]:
    if not (isinstance(node, Entries) and (entries := node.by_key(source, tile_spelling))):
        raise Refused('is written as pairs of tiles, as in {"~": "."}')
    found = read_each(source, [(tile, name, side) for pair in entries.values() for side in pair])
    return dict(zip(found[::2], found[1::2], strict=True))


def prose(source: Source, name: str, node: Node) -> str:
    refuse_if_lost(source, node)
    if isinstance(node, Entries):
        raise Refused(f"has a colon or braces in it, which YAML reads as keys; {IN_QUOTES}")
    return str(Paragraphs("").read(source, name, node))


def refuse_if_split(source: Source, speech: Node) -> None:
    """In `[say: Go on, finish]`, YAML would take the rest of the sentence for an effect."""
    if isinstance(speech, Scalar) and speech.bare:
        rest = source.rest_of_line(speech.end)
        if re.match(r"\s*,\s*(?![\s{\]}#]|$|[\w-]+\s*:)", rest):
            message = f"the comma ends this speech at {quoted(speech.text)}; {IN_QUOTES}"
            raise fault(source, speech.end, message)


def level(source: Source, name: str, node: Node) -> str:
    found = str(Words("").read(source, name, node))
    if found.lower() == END:
        return END
    source.mentions.append(Mention(name, found, node.place))
    return found


def _counted(read: Reader, source: Source, name: str, node: Node) -> dict[str, int]:
    """One, a list of them, or each with its number."""
    if not isinstance(node, Entries):
        counts: Counter[str] = Counter()
        for each in as_list(node):
            if isinstance(each, Entries):
                counts.update(_counted(read, source, name, each))
            else:
                counts.update(read_each(source, [(read, name, each)]))
        return dict(counts)
    entries = node.by_key(source, tile_spelling).values()
    names = read_each(source, [(read, name, key) for key, _ in entries])
    jobs: list[tuple[Reader, str, Node]] = [(_number, quoted(k.text), v) for k, v in entries]
    return dict(zip(names, read_each(source, jobs), strict=True))


def _number(source: Source, name: str, node: Node) -> int:
    number: Key = Whole("", least=1)
    return 1 if is_empty(node) else int(number.read(source, name, node))


#: By the note on a type in the rules.
NOTATIONS: dict[str, Reader] = {
    each.__name__: each for each in (tile, item, goods, troop, pairs, prose, level)
}
