"""Finds the rows of a YAML level's map.

A wall is YAML's comment sign, so YAML drops rows in silence after the smallest slip. A block's
rows are therefore taken from the file's own lines, and YAML is left to read the rest.
"""

import re
from typing import NamedTuple

from cabinet.files.problems import Place
from cabinet.files.source import Source, indentation
from cabinet.files.yaml_tree import Items, Node, Scalar
from dnd.levelfiles.characters import CURLY_QUOTES
from dnd.levelfiles.grid import SECOND_LEVEL, Row, is_mostly_map

_MAP_KEY = re.compile(
    r"""( *)["']?map["']?\s*:(?:\s+&\S+)?(?:\s+([|>])[-+0-9]*)?(?:\s+(#.*))?""", re.IGNORECASE
)
_KEY_OR_MARKER = re.compile(r"""\s*(?:["']?[\w<][\w< -]*["']?\s*:|---|\.\.\.$)""")
_LIST_OR_STRING = re.compile(r"""\s*(?:-(?:\s|$)|\[|["'])""")


class Block(NamedTuple):
    key_line: int
    rows: list[Row]


def has_map_block(lines: list[str]) -> bool:
    return any((key := _MAP_KEY.fullmatch(line)) and key[2] for line in lines)


def cut_block(source: Source, lines: list[str]) -> Block | None:
    """Takes the rows under `map:` out of `lines`. None if the map is written in another way."""
    content = (line for line in lines if line.strip()[:1] not in ("", "#", "%") and line != "---")
    outer = indentation(next(content, ""))
    keys = ((index, _MAP_KEY.fullmatch(line)) for index, line in enumerate(lines))
    if not (maps := [(i, key) for i, key in keys if key and len(key[1]) == outer]):
        return None
    at, key = maps[0]
    if maps[1:] and "---" not in lines[at : maps[1][0]]:
        source.refuse(Place(maps[1][0] + 1, outer + 1), SECOND_LEVEL)
    end = at + 1
    while end < len(lines) and not _starts_next_key(lines[end], outer):
        end += 1
    below = [Row(Place(index + 1, 1), lines[index]) for index in range(at + 1, end)]
    if not key[2] and any(_LIST_OR_STRING.match(row.text) for row in below):
        for row in filter(lambda row: _is_lost_row(row.text), below):
            message = 'YAML reads this row as a comment; write it in quotes, as in - "#..#"'
            source.error(_first_column(row), message)
        return None
    rows = _block_rows(source, below, outer)
    if key[2] == ">":
        source.error(Place(at + 1, key.start(2) + 1), '">" joins the rows into one; write "map: |"')
    elif key[3] and _is_lost_row(key[3]):
        message = 'YAML reads this as a comment; write "map: |", and the rows on the lines below'
        source.error(Place(at + 1, key.start(3) + 1), message)
    elif not key[2] and rows:
        message = 'without "|" YAML reads rows that start with # as comments; write "map: |"'
        source.error(Place(at + 1, outer + 1), message)
    lines[at:end] = [f"{key[1]}map:", *[""] * len(below)]
    return Block(at + 1, rows)


def _starts_next_key(line: str, outer: int) -> bool:
    return indentation(line) <= outer and _KEY_OR_MARKER.match(line) is not None


def _block_rows(source: Source, below: list[Row], outer: int) -> list[Row]:
    """The lines through the last that is a row. Comments may follow, at the key's indentation."""
    count, in_comments = 0, False
    for index, row in enumerate(below):
        text, indented = row.text.strip(), indentation(row.text) > outer
        # After a blank line, a run of # at the margin is a ruled line between sections.
        is_ruling = not indented and index > count and not text.strip("#")
        is_comment = text.startswith("#") and (is_ruling or not _is_lost_row(text))
        if is_comment and (in_comments or not indented):
            in_comments = True
        elif text:
            count = index + 1
    rows = below[:count]
    inner = min((i for row in rows if (i := indentation(row.text)) > outer), default=0)
    for index, row in enumerate(rows):
        if row.text and indentation(row.text) <= outer:
            message = 'this line is in the map but not indented under "map:"; indent it'
            source.error(_first_column(row), f"{message}, or move it away if it is a comment")
            # Line it up with the others, so that it causes no further errors.
            text = row.text.strip() if _is_lost_row(row.text) or "@" in row.text else "#"
            rows[index] = Row(_first_column(row), " " * inner + text, literal=False)
    return rows


def _is_lost_row(line: str) -> bool:
    """Whether what YAML takes for a comment looks like a row of a map."""
    text = line.strip().rstrip(",")
    if len(text) < 2 or text[0] != "#" or re.search(r"\s[^\W\d]{2}|[-=]{3}", text):
        return False
    return text.endswith("#") or (is_mostly_map(text) and text[1] != " ")


def _first_column(row: Row) -> Place:
    return Place(row.place.line, indentation(row.text) + 1)


def rows_of(source: Source, node: Node) -> list[Row]:
    """The rows of a map that is a list, or one quoted string."""
    if isinstance(node, Scalar):
        if node.end.line > node.place.line and "\n" not in node.text:
            source.give_up(node.place, 'YAML joins these rows into one; write "map: |" above them')
        if "\n" in node.text:
            return [Row(node.place, text, literal=False) for text in node.text.split("\n")]
        return [_list_row(source, node)]
    if not isinstance(node, Items):
        source.give_up(node.place, 'the map must be rows of tiles, indented under "map: |"')
    return [_list_row(source, item) for item in node.items]


def _list_row(source: Source, node: Node) -> Row:
    if not isinstance(node, Scalar):
        source.error(node.place, 'a row must be text; write it in quotes, as in - "#..#"')
        return Row(node.place, "#", literal=False)
    line, column = node.place
    written = source.lines[line - 1][column - 1 :]
    if node.bare and (
        node.end.line > line or "#" in node.text or re.match(r"\s+#", written[len(node.text) :])
    ):
        place = Place(line, column + max(0, written.find("#")))
        if node.text[:1] in tuple(CURLY_QUOTES):
            source.error(node.place, 'these quotes are curly; type straight ones, as in - "#..#"')
            return Row(node.place, written.strip()[1:-1] or "#", literal=False)
        source.error(place, 'YAML drops what follows an unquoted #; write the row as - "#..#"')
        return Row(node.place, written.strip() or "#", literal=False)
    if node.end.line > line:
        source.error(node.place, "this row runs over more than one line; close its quotes")
    column += not node.bare
    return Row(Place(line, column), node.text, written[not node.bare :].startswith(node.text))
