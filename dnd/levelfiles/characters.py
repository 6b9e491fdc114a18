"""The characters that stand for tiles and enemies, as files have them."""

import re

from cabinet.errors import Refused
from cabinet.files.fields import Key
from cabinet.files.problems import Place, quoted
from cabinet.files.source import Source, indentation
from cabinet.files.yaml_tree import Node, Scalar
from cabinet.text import char_width, composed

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
#: A word processor puts these for the quotes round a tile, and YAML takes them for text.
CURLY_QUOTES = "“”„‘’«»"

_UNQUOTED_KEY = re.compile(
    rf"(\s+)([{re.escape(NEEDS_QUOTES)}])\s*:(\s+\{{.*|\s+#.*|\s+[&*].*|(?<!#:)\s+[a-z]+|)"
)
# An unquoted key's stand-in is its code plus this: a private character, which is never a tile.
_STAND_IN = 0xE000


class Character(Key):
    def parse(self, text: str) -> str:
        if fault := width_fault(character := tile_spelling(text)):
            raise Refused(f"is no tile: {fault.partition(';')[0]}")
        return character

    def read(self, source: Source, name: str, node: Node) -> str:
        refuse_if_lost(source, node)
        return str(super().read(source, name, node))


def refuse_if_lost(source: Source, node: Node) -> None:
    """A bare `>`, `|` or `#` leaves YAML with nothing."""
    if isinstance(node, Scalar) and not node.text.strip():
        if (sign := source.rest_of_line(node.place).lstrip()[:1]) in (">", "|", "#"):
            raise Refused(f'is empty, as YAML gives {sign} a meaning; put it in quotes: "{sign}"')
        raise Refused("is empty; give it a value, or delete it")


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
        elif re.fullmatch(r"\s*(enemies|tiles)\s*:\s*(#.*)?", line, re.IGNORECASE):
            outer = indentation(line)
        elif outer is not None and line.strip()[:1] not in ("", "#") and indentation(line) <= outer:
            outer = None


def tile_fault(tile: str) -> str:
    """Why `tile` cannot be defined, if it cannot."""
    if tile in RESERVED:
        return f"{quoted(tile)} is {RESERVED[tile]} and cannot be defined; choose another tile"
    return width_fault(tile)


def tile_spelling(text: str) -> str:
    if len(text) == 1 and 0 < ord(text) - _STAND_IN < 128:
        return chr(ord(text) - _STAND_IN)
    text = composed(text)
    is_curled = len(text) == 3 and text[0] in CURLY_QUOTES and text[2] in CURLY_QUOTES
    return text[1] if is_curled else text


def width_fault(tile: str) -> str:
    if len(tile) != 1:
        return f"a tile is one character, not {quoted(tile)}; what it is called goes under name"
    if not tile.isprintable() or char_width(tile) != 1:
        return f"a tile must be printable and one cell wide, and {quoted(tile)} is not"
    return ""
