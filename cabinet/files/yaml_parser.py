"""Makes a tree of YAML. PyYAML is slow to import, so this is imported only when it is needed.

`yaml.safe_load` would turn `no` into False and `010` into eight, and drop repeated keys. Building
the tree from the parser's events also lets the limits stop a hostile file early.
"""

import re
from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from typing import Any, NoReturn

import yaml

from cabinet.files.problems import Place, quoted
from cabinet.files.source import MAX_BYTES, Source
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar, is_empty

MAX_DEPTH = 20
MAX_NODES = 10_000
# Ten times as fast, but its errors are poorer, and deep nesting can crash it.
_OWN_FILES_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_our_own(text: str) -> Any:
    """As plain values, for data that no player edits."""
    return yaml.load(text, _OWN_FILES_LOADER)


def parse_yaml(source: Source, lines: list[str]) -> Node:
    """The one document in `lines`, which stand for the source's, line for line."""
    # After a colon, PyYAML stumbles on a tab, and takes a no-break space for part of the key.
    text = re.sub(":[\t\xa0]+", lambda tabs: ":".ljust(len(tabs[0])), "\n".join(lines) + "\n")
    return _Builder(source, lines, text).document()


def _are_thousands(number: Node, key: Scalar, value: Node) -> bool:
    """In braces, the comma of `health: 1,000` would end the figure, and start a key."""
    is_joined = key.place == (number.extent[1].line, number.extent[1].column + 1)
    written = f"{number.text},{key.text}" if isinstance(number, Scalar) else ""
    return is_joined and is_empty(value) and bool(re.fullmatch(r"\d{1,3}(,\d{3})+", written))


class _Builder:
    def __init__(self, source: Source, lines: list[str], text: str) -> None:
        self._source, self._text = source, text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in lines[:-1])]
        self._events = yaml.parse(
            text, Loader=_OWN_FILES_LOADER if source.is_ours else yaml.SafeLoader
        )
        self._nodes = self._characters = 0
        self._deepest = 0
        self._last_index = 0
        #: The innermost that has yet to be closed.
        self._bracket: Place | None = None
        #: Each anchor's node, with how many nodes, levels and characters it stands for.
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}

    def document(self) -> Node:
        root: Node | None = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                place = self._place(event.start_mark)
                node = self._node(self._next(), depth=0)
                if root is None or is_empty(root):
                    root = node
                elif not is_empty(node):
                    message = "a second document starts here; give each its own file"
                    self._source.error(place, message)
                    break
        return root or Scalar(Place(1, 1), Place(1, 1), "", bare=True)

    def _next(self) -> Any:
        try:
            event = next(self._events)
        except yaml.MarkedYAMLError as error:
            self._explain(error)
        except yaml.reader.ReaderError as error:
            message = f"a control character (U+{error.character:04X}) is in the file; delete it"
            self._source.give_up(self._place_at(error.position), message)
        except (ValueError, OverflowError):
            at = max(self._text.find("\\U", self._last_index), self._last_index)
            self._source.give_up(self._place_at(at), "YAML cannot read this escape or number")
        self._last_index = event.end_mark.index if event.end_mark else 0
        return event

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            named = self._alias(str(event.anchor), place, depth)
            extent = (place, self._place(event.end_mark))
            named.aliases.append(replace(named, extent=extent, is_alias=True, aliases=[]))
            return named.aliases[-1]
        characters_before = self._characters
        nodes_before, deepest_before, self._deepest = self._nodes, self._deepest, 0
        self._count(place, 1, depth if isinstance(event, yaml.ScalarEvent) else depth + 1)
        if event.tag:
            message = 'a word that starts with "!" is a YAML tag; delete it, or put it in quotes'
            self._source.error(place, message)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, self._place(event.end_mark), event.value, bare=not event.style)
            node.extent = (place, node.end)
            self._characters += len(node.text)
        else:
            children, outer = [], self._bracket
            self._bracket = place if event.flow_style else outer
            while not isinstance(child := self._next(), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            self._bracket = outer
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(place, children) if is_list else self._entries(place, children)
            node.in_flow = bool(event.flow_style)
            node.extent = (
                place,
                self._place(child.end_mark) if node.in_flow else children[-1].extent[1],
            )
        if event.anchor:
            nodes, characters = self._nodes - nodes_before, self._characters - characters_before
            self._anchors[event.anchor] = (node, nodes, self._deepest - depth, characters)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            message = f"no finished anchor above is called {quoted(anchor)}"
            self._source.give_up(place, f'{message}; if "*" is meant as text, use quotes')
        node, nodes, levels, characters = self._anchors[anchor]
        self._count(place, nodes, depth + levels)
        self._characters += characters
        if self._characters > MAX_BYTES:
            self._source.refuse(place, "more text than the limit of 1 MiB, aliases expanded")
        return node

    def _count(self, place: Place, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            self._source.refuse(place, f"nesting is deeper than the limit of {MAX_DEPTH}")
        if self._nodes > MAX_NODES:
            message = f"more YAML nodes than the limit of {MAX_NODES:,}, aliases expanded"
            self._source.refuse(place, message)

    def _entries(self, place: Place, children: list[Node]) -> Entries:
        entries = Entries(place)
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self._source.error(key.place, "a key must be a word or a tile; put it in quotes")
            elif entries.own and _are_thousands(number := entries.own[-1][1], key, value):
                assert isinstance(number, Scalar)
                number.text, number.end = f"{number.text},{key.text}", key.end
                number.extent = (number.place, key.end)
            elif key.text != "<<":
                entries.own.append((key, value))
            else:
                for other in value.items if isinstance(value, Items) else [value]:
                    if isinstance(other, Entries):
                        entries.merged += other.own + other.merged
                    else:
                        self._source.error(key.place, '"<<" needs keys to merge, as in <<: *name')
        return entries

    def _explain(self, error: yaml.MarkedYAMLError) -> NoReturn:
        problem, context = error.problem or "", error.context or ""
        unfinished = "flow" in context or "quoted" in context or "simple key" in context
        place = self._place((error.context_mark if unfinished else None) or error.problem_mark)
        if "'\\t'" in problem:
            message = "YAML does not allow a tab here; use spaces"
        elif "escape" in problem:
            message = "a backslash in double quotes starts an escape; use single quotes"
        elif "quoted" in context:
            message = "this quote is never closed; add the closing one"
        elif "flow" in context and "'?'" in problem:
            place = self._place(error.problem_mark)
            message = 'between brackets, YAML cannot read a bare "?"; put the text in quotes'
        elif "<scalar>" in problem and self._follows_a_quote(error.problem_mark):
            place = self._place(error.problem_mark)
            other = "double" if self._text[: self._last_index].endswith("'") else "single"
            message = f"the text goes on after its closing quote; put all of it in {other} quotes"
        elif "flow" in context and self._bracket:
            place, cause = self._bracket, 'a comma is missing or "#" is unquoted in it'
            message = f"this bracket is not closed, or {cause}"
        elif "simple key" in context:
            message = 'a line here should read "key: value", with a space after the colon'
        elif "mapping values" in problem:
            message = "YAML takes this colon for a key's; quote the text, or check the indentation"
        elif "cannot start" in problem or "scanning" in context:
            message = "YAML gives this character a meaning of its own; put the text in quotes"
        else:
            message = "this does not fit what is above it; line it up, or check the quotes"
        self._source.give_up(place, message)

    def _follows_a_quote(self, mark: Any) -> bool:
        return self._text[: mark.index].rstrip(" ").endswith(('"', "'"))

    def _place(self, mark: Any) -> Place:
        return self._place_at(mark.index)

    def _place_at(self, index: int) -> Place:
        # Not the mark's own line: YAML breaks lines at characters where editors do not.
        index = min(index, len(self._text) - 1)
        line = bisect_right(self._line_starts, index)
        return Place(line, index - self._line_starts[line - 1] + 1)
