"""YAML as a tree of raw text that remembers its places."""

from collections.abc import Callable
from dataclasses import KW_ONLY, field
from typing import TypeAlias

from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source
from cabinet.record import Record


class _Written(Record):
    _: KW_ONLY
    #: Where it starts and ends in the file; for an alias, where the alias does.
    extent: tuple[Place, Place] = (START, START)
    is_alias: bool = False
    #: Those that stand for it, if it has an anchor.
    aliases: "list[Node]" = field(default_factory=list, compare=False)
    #: Between brackets.
    in_flow: bool = False


class Scalar(_Written):
    place: Place
    end: Place
    text: str
    #: Written with no quotes, and not as a block.
    bare: bool


class Items(_Written):
    place: Place
    items: "list[Node]" = field(default_factory=list)


class Entries(_Written):
    place: Place
    own: "list[tuple[Scalar, Node]]" = field(default_factory=list)
    #: Brought in by `<<`, strongest first.
    merged: "list[tuple[Scalar, Node]]" = field(default_factory=list)

    def by_key(
        self, source: Source, spelling: Callable[[str], str]
    ) -> "dict[str, tuple[Scalar, Node]]":
        """The entries under their keys' standard spelling. A key given twice is an error."""
        found: dict[str, tuple[Scalar, Node]] = {}
        for key, value in self.own:
            name = spelling(key.text)
            first = found.setdefault(name, (key, value))[0]
            if first is not key:
                message = f"{quoted(name)} is given twice, first on line {first.place.line}"
                source.error(key.place, f"{message}; keep one")
        for key, value in self.merged:
            found.setdefault(spelling(key.text), (key, value))
        return found


Node: TypeAlias = Scalar | Items | Entries


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.bare and node.text.lower() in ("", "~", "null")
