"""Changes one part of a file's text, and leaves every other character as its author wrote it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence

from cabinet.files.problems import Place
from cabinet.files.source import LINE_END
from cabinet.files.yaml_text import as_yaml, in_quotes
from cabinet.files.yaml_tree import Entries, Node, Scalar


class Patch:
    """Collects changes, by their places in the text as it was, until `result` makes them."""

    def __init__(self, text: str) -> None:
        self._text = text
        ends = list(LINE_END.finditer(text))
        self._starts = [0, *(end.end() for end in ends)]
        self._ends = [*(end.start() for end in ends), len(text)]
        self._newline = (Counter(end[0] for end in ends).most_common(1) or [("\n", 0)])[0][0]
        self._changes: list[tuple[int, int, str]] = []
        #: The aliases of values that are changed. They are written out, so as to keep their own.
        self._kept: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts: list[str] = []
        done, changes = 0, self._changes
        kept = [k for k in self._kept if not any(c[0] <= k[0] < c[1] for c in changes)]
        for start, end, new in sorted([*changes, *kept], key=lambda change: change[:2]):
            parts += (self._text[done:start], new.replace("\n", self._newline))
            done = max(done, end)
        return "".join([*parts, self._text[done:]])

    def set_line(self, line: int, text: str) -> None:
        self._changes.append((self._starts[line - 1], self._ends[line - 1], text))

    def add_before(self, line: int, text: str) -> None:
        self._changes.append((self._starts[line - 1], self._starts[line - 1], f"{text}\n"))

    def add_after(self, line: int, lines: Sequence[str]) -> None:
        end = self._ends[line - 1]
        self._changes.append((end, end, "".join(f"\n{text}" for text in lines)))

    def remove_line(self, line: int) -> None:
        if line == 1:
            self._changes.append((0, self._starts[1], ""))
        else:
            self._changes.append((self._ends[line - 2], self._ends[line - 1], ""))

    def replace(self, node: Node, written: str) -> None:
        start, end = self._span(node)
        gap = " " if self._text[start - 1 : start] == ":" else ""
        anchor = re.match(r"&\S+\s+", self._text[start:end])
        self._changes.append((start, end, gap + (anchor[0] if anchor else "") + written))
        self._keep_aliases(node)

    def add_entry(self, mapping: Entries, key: str, value: object) -> None:
        """At the end of a mapping that has entries already."""
        last_key, last_value = mapping.own[-1]
        entry = f"{as_yaml(key)}: {as_yaml(value)}"
        if mapping.in_flow:
            self.add_in_flow(last_value, entry)
        else:
            self.add_after(
                self.last_line(last_value), [" " * (last_key.extent[0].column - 1) + entry]
            )

    def add_in_flow(self, after: Node, written: str) -> None:
        end = self._span(after)[1]
        self._changes.append((end, end, f", {written}"))

    def remove(self, first: Node, last: Node, *, in_flow: bool) -> None:
        """An entry from its key to its value, or an item. A comment after it stays."""
        start, end = self._span(first)[0], self._span(last)[1]
        line_start, line = self._starts[first.extent[0].line - 1], self.last_line(last)
        before, after = self._text[line_start:start], self._text[end : self._ends[line - 1]]
        if in_flow:
            if comma := re.match(r"\s*,[ \t]*", self._text[end:]):
                end += comma.end()
            elif (kept := self._text[:start].rstrip()).endswith(","):
                start = len(kept) - 1
        elif after.strip():
            start, end = line_start + len(before) - len(before.lstrip()), end + after.index("#")
        elif line_start:
            start, end = self._ends[first.extent[0].line - 2], self._ends[line - 1]
        else:
            start, end = 0, self._starts[line]
        self._changes.append((start, end, ""))
        self._keep_aliases(last)

    def last_line(self, node: Node) -> int:
        return bisect_right(self._starts, self._span(node)[1])

    def _keep_aliases(self, node: Node) -> None:
        if isinstance(node, Scalar):
            is_figure = node.bare and node.text.isdigit()
            written = node.text if is_figure else in_quotes(node.text)
            self._kept += ((*self._span(alias), written) for alias in node.aliases)

    def _span(self, node: Node) -> tuple[int, int]:
        start, end = map(self._index, node.extent)
        return start, start + len(self._text[start:end].rstrip())  # A block ends on the next line.

    def _index(self, place: Place) -> int:
        return min(self._starts[place.line - 1] + place.column - 1, self._ends[place.line - 1])


def entry_of(
    mapping: Entries, key: str, spelling: Callable[[str], str]
) -> tuple[Scalar, Node] | None:
    return next((entry for entry in mapping.own if spelling(entry[0].text) == key), None)
