"""Which rows need which page, read from SQLite's file format and not by the code under test."""

import sqlite3
import struct
from contextlib import closing

from tests.support.store import PAGE

_INTERIOR = 5


def rows_needing(path, page):
    """The table and key of each row that is on `page`, or only reachable through it."""
    data, found = path.read_bytes(), set()
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        tables = "SELECT name, rootpage FROM sqlite_master WHERE type = 'table'"
        for table, root in connection.execute(tables).fetchall():
            keys = {row[0]: row[1] for row in connection.execute(f"SELECT rowid, * FROM {table}")}
            rows = _rows(data, root, {1})
            found |= {(table, keys[row_id]) for row_id, pages in rows if page in pages}
    return found


def _rows(data, number, above):
    page, above = data[(number - 1) * PAGE :][:PAGE], above | {number}
    is_interior = page[0] == _INTERIOR
    (cells,) = struct.unpack_from(">H", page, 3)
    starts = struct.unpack_from(f">{cells}H", page, 12 if is_interior else 8)
    if is_interior:
        for at in (*starts, 8):
            yield from _rows(data, _page_number(page, at), above)
        return
    for at in starts:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at)
        pages, most, least = set(above), PAGE - 35, (PAGE - 12) * 32 // 255 - 23
        if size > most:
            here = least + (size - least) % (PAGE - 4)
            overflow = _page_number(page, at + (here if here <= most else least))
            while overflow:
                pages.add(overflow)
                overflow = _page_number(data, (overflow - 1) * PAGE)
        yield row_id, pages


def _page_number(data, at):
    return int.from_bytes(data[at : at + 4])


def _varint(page, at):
    value = 0
    for length, byte in enumerate(page[at : at + 8], start=1):
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, at + length
    return value << 8 | page[at + 8], at + 9
