"""Finds the title and the rows of a text level."""

from collections.abc import Collection

from cabinet.files.fields import Words
from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source, indentation
from cabinet.text import composed
from dnd.levelfiles.grid import Grid, Row, is_mostly_map
from dnd.levelfiles.layer import USUAL
from dnd.rules.level import SCENERY


def read_text_map(source: Source, lines: list[str], tiles: Collection[str]) -> tuple[str, Grid]:
    """The title, which may be empty, and the map. `tiles` are those that files define."""
    rows = [Row(Place(number, 1), line) for number, line in enumerate(lines, start=1)]
    rows = _from_first_filled(rows)
    if rows[0].text == "---" and "-" not in tiles:
        rows = _from_first_filled(rows[1:])
    title = ""
    if rows:
        first = composed(rows[0].text.strip())
        place = Place(rows[0].place.line, indentation(rows[0].text) + 1)
        has_scenery = any(tile in first for tile in "#.@")
        if not _only_tiles(first, tiles):
            if is_title(first, tiles):
                title, rows = Words("").parse(first), rows[1:]
            is_all_usual = len(first) > 2 and set(first) <= USUAL.keys()
            if title and _only_tiles(first, {*tiles, *USUAL}) and (has_scenery or is_all_usual):
                message = f"{quoted(first)} is read as the title, though it looks like a row"
                source.warn(place, f"{message}; if it is a row, write a title above it")
        elif not has_scenery:
            message = f"{quoted(first)} is made of tiles, so it is read as a row of enemies"
            source.warn(place, f"{message}; if it is a title, reword it")
    return title, Grid(source, rows, START)


def is_title(first_line: str, tiles: Collection[str]) -> bool:
    return not (_only_tiles(first_line, tiles) or is_mostly_map(first_line))


def has_a_map_row(lines: list[str], tiles: Collection[str]) -> bool:
    """Whether a file looks meant as a level at all, and not as notes."""
    for line in (line.strip() for line in lines):
        if "@" in line and _only_tiles(line, tiles):
            return True
        if len(line) >= 3 and " " not in line and line.strip(".") and is_mostly_map(line):
            return True
    return False


def _from_first_filled(rows: list[Row]) -> list[Row]:
    return rows[next((index for index, row in enumerate(rows) if row.text), len(rows)) :]


def _only_tiles(line: str, tiles: Collection[str]) -> bool:
    return all(char in SCENERY or char in tiles for char in set(line))
