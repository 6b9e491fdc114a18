"""Pieces of a map that are copied, moved or pasted."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from textwrap import dedent

from cabinet.errors import Refused
from cabinet.files.source import Source, Unreadable
from cabinet.text import composed
from dnd.authoring.editor.drawing import (
    Area,
    Rows,
    block,
    evened,
    painted,
    rectangle,
    transposed,
    without_hero,
)
from dnd.levelfiles.characters import width_fault
from dnd.levelfiles.grid import MAX_SIDE, is_mostly_map
from dnd.levelfiles.yaml_map import cut_block
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, START, VOID, WALL

_NO_MAP = "Pasted text does nothing here, unless it is a map."


def piece_of(rows: Rows, area: Area) -> Rows:
    (left, top), (right, bottom) = area
    return tuple(row[left : right + 1] for row in rows[top : bottom + 1])


def mirrored(piece: Rows) -> Rows:
    return tuple(row[::-1] for row in piece)


def flipped(piece: Rows) -> Rows:
    return piece[::-1]


def turned(piece: Rows) -> Rows:
    """Clockwise."""
    return transposed(flipped(piece))


def cleared(rows: Rows, area: Area) -> Rows:
    """A room leaves what is mostly round it, and anything else floor, within the outer wall."""
    (left, top), (right, bottom) = area
    width, height = len(rows[0]), len(rows)
    ring = rectangle((left - 1, top - 1), (right + 1, bottom + 1))
    around = Counter(rows[y][x] for x, y in ring if 0 <= x < width and 0 <= y < height)
    filler = max((FLOOR, WALL, VOID), key=around.__getitem__) if around else WALL
    filler = filler if WALL in "".join(piece_of(rows, area)) else FLOOR
    rim = {(x, y) for x, y in rectangle((0, 0), (width - 1, height - 1)) if rows[y][x] == WALL}
    return painted(rows, set(block(*area)) - (rim if filler == FLOOR else set()), filler)


def stamped(rows: Rows, piece: Rows, corner: Cell, *, is_opaque: bool = False) -> Rows:
    """The map grows to hold it, with wall. Its void lets the map show through."""
    left, top = corner
    width = min(MAX_SIDE, max(len(rows[0]), left + len(piece[0])))
    height = min(MAX_SIDE, max(len(rows), top + len(piece)))
    rows = without_hero(rows) if any(START in row for row in piece) else rows
    grown = [row.ljust(width, WALL) for row in (*rows, *[""] * (height - len(rows)))]
    for y, new in zip(range(top, height), piece, strict=False):
        old = grown[y][left : left + len(new)]
        if VOID in new and not is_opaque:
            new = "".join(o if n == VOID else n for o, n in zip(old, new, strict=False))
        grown[y] = (grown[y][:left] + new + grown[y][left + len(new) :])[:width]
    return tuple(grown)


def pasted(text: str, known: Collection[str]) -> Rows:
    """The map in some text: bare, under a title, in a YAML level, or in a spreadsheet's cells."""
    (source := Source(Path())).set_text(composed(text))
    try:
        lines = source.content()
        found = cut_block(source, lines)
    except Unreadable:
        raise Refused(_NO_MAP) from None
    rows = [row.text for row in found.rows] if found else lines
    if any("\t" in row.strip() for row in rows):
        cells = [line.split("\t") for line in source.lines if line]
        rows = ["".join(cell.strip() or FLOOR for cell in row) for row in cells]
    rows = [row for row in rows if row.strip()]
    if rows[1:] and not _is_map(rows[:1], known):
        del rows[0]
    piece = evened(dedent("\n".join(rows)).split("\n"))
    if not (rows and _is_map(rows, known)) or any(map(width_fault, set("".join(piece)))):
        raise Refused(_NO_MAP)
    if max(len(piece), len(piece[0])) > MAX_SIDE:
        raise Refused(f"That map is over the limit of {MAX_SIDE} cells a side.")
    return piece


def _is_map(rows: Sequence[str], known: Collection[str]) -> bool:
    tiles = "".join(rows)
    return is_mostly_map(tiles) or set(tiles) <= {*known, START}
