"""Reads every row that a damaged store still has."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.errors import Refused
from cabinet.storage import schema
from cabinet.storage.connection import UNREADABLE, beside, connect, known_version
from cabinet.storage.kept import decode
from cabinet.storage.schema import Row

HEADER_BYTES = 100
# The fields of SQLite's header that are the same in every store: the magic text, the page size,
# WAL mode and the payload limits; the schema format; vacuuming and the encoding.
_FIXED_FIELDS = (slice(0, 24), slice(44, 48), slice(52, 60), slice(64, 68))
_MAGIC, _PAGE_COUNT, _SCHEMA_COOKIE = slice(0, 16), slice(28, 32), slice(40, 44)
_VERSION = slice(60, 64)
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}


class Remains(NamedTuple):
    """Of one table."""

    rows: dict[Any, Row]
    #: The keys of the rows that are known to have been there, and cannot be read.
    missing: set[Any]
    #: False if there may have been others besides.
    counted: bool


def mended_header(header: bytes, blank: bytes) -> bytes:
    """`header` if SQLite can work with it; otherwise one made from that of a blank store."""
    if all(header[field] == blank[field] for field in _FIXED_FIELDS):
        return header
    mended = bytearray(blank)
    mended[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the file's size.
    mended[_SCHEMA_COOKIE] = os.urandom(4)  # So that no window trusts the schema that it has read.
    is_ours = len(header) == HEADER_BYTES and header[_MAGIC] == blank[_MAGIC]
    mended[_VERSION] = header[_VERSION] if is_ours else bytes(4)
    return bytes(mended)


def salvage(content: bytes, journal: bytes, scratch: Path) -> dict[str, Remains]:
    """By table, in today's format. It works on a copy, which it writes at `scratch`."""
    scratch.write_bytes(content)
    beside(scratch, "-wal").write_bytes(journal)
    version = len(schema.MIGRATIONS)
    with suppress(*UNREADABLE), closing(_open_leniently(scratch)) as copy:
        version = known_version(copy) or _version_by_tables(copy) or version
    with closing(schema.blank(version)) as model:
        with suppress(*UNREADABLE), closing(_open_leniently(scratch)) as copy:
            _restate_schema(copy, model)
        with closing(_open_leniently(scratch)) as copy:
            found = {
                table: _read_table(copy, table, columns, _indexes(model, table))
                for table, columns in schema.tables(version).items()
            }
        return found if version == len(schema.MIGRATIONS) else _upgraded(found, model)


def is_past_reading(found: dict[str, Remains]) -> bool:
    return not any(remains.rows or remains.counted for remains in found.values())


def is_garbled(row: Row) -> bool:
    """SQLite cannot tell when the last page of a long text is overwritten."""
    if row.get("revision") == 0:  # A copy of a damaged document, kept on purpose.
        return False
    try:
        for column in schema.JSON_COLUMNS:
            decode(row.get(column, "null"))
    except Refused:
        return True
    return False


def all_rows(connection: sqlite3.Connection, table: str) -> Iterator[Row]:
    cursor = connection.execute(f"SELECT * FROM {table}")
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, values, strict=True)) for values in cursor)


def _open_leniently(path: Path) -> sqlite3.Connection:
    """So that a file that is cut short, or a schema with one bad entry, can still be read."""
    connection = connect(path, "mode=rw")
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _version_by_tables(copy: sqlite3.Connection) -> int | None:
    """For a store whose header has lost it."""
    latest_first = range(len(schema.MIGRATIONS), 0, -1)
    return next((each for each in latest_first if schema.has_tables_of(copy, each)), None)


def _restate_schema(copy: sqlite3.Connection, model: sqlite3.Connection) -> None:
    copy.executemany(
        "UPDATE sqlite_master SET type = :type, name = :name, tbl_name = :owner, sql = :sql"
        " WHERE name = :name OR sql = :sql",
        [
            dict(zip(("type", "name", "owner", "sql"), entry, strict=True))
            for entry in model.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
        ],
    )


def _indexes(model: sqlite3.Connection, table: str) -> list[str]:
    return [entry[1] for entry in model.execute(f"PRAGMA index_list({table})")]


def _read_table(
    copy: sqlite3.Connection, table: str, columns: list[Any], indexes: list[str]
) -> Remains:
    kinds = {name: _TYPES[kind] for _, name, kind, *_ in columns}
    key = next(iter(kinds))
    keys, counted = _walk(copy, table, key)
    rows = {}
    for row_id, its_key in keys.items():
        with suppress(*UNREADABLE):
            query = f"SELECT {', '.join(kinds)} FROM {table} WHERE rowid = ?"
            for values in copy.execute(query, (row_id,)):
                row = dict(zip(kinds, values, strict=True))
                if list(map(type, values)) == list(kinds.values()) and not is_garbled(row):
                    rows[its_key] = row
    known = set(keys.values())
    for index in indexes:  # An index still lists the rows of a page that is gone.
        with suppress(*UNREADABLE):
            listed = copy.execute(f"SELECT {key} FROM {table} INDEXED BY {index}").fetchall()
            known.update(each for (each,) in listed)
            counted = True
    return Remains(rows, known - rows.keys(), counted)


def _walk(copy: sqlite3.Connection, table: str, key: str) -> tuple[dict[int, Any], bool]:
    """The key of each row that can be reached, by rowid, and whether that is all of them."""
    keys: dict[int, Any] = {}

    def read_from(row_id: int, onward: str) -> bool:
        """A row at a time, as Python drops the last good row before a bad one."""
        query = f"SELECT rowid, {key} FROM {table} NOT INDEXED WHERE rowid {onward} LIMIT 1"
        try:
            while (found := copy.execute(query, (row_id,)).fetchone()) and found[0] not in keys:
                row_id, keys[found[0]] = found
        except UNREADABLE:
            return False
        return True

    start, leap = 0, 0
    while start + leap < 2**63:
        before = len(keys)
        ended = read_from(start + leap, "> ? ORDER BY rowid")
        if leap and (ended or len(keys) > before):  # It may have leapt over good rows too.
            read_from(start + leap + 1, "< ? ORDER BY rowid DESC")
        if ended:
            return keys, not leap
        if len(keys) > before:
            start, leap = max(start + leap, *keys), 0
        leap += 1 + leap // 16  # In growing leaps, to the far side of the damage.
    return keys, False


def _upgraded(found: dict[str, Remains], model: sqlite3.Connection) -> dict[str, Remains]:
    for table, remains in found.items():
        for row in remains.rows.values():
            schema.put(model, table, row)
    schema.migrate(model)
    return {
        table: found.get(table, Remains({}, set(), counted=not is_past_reading(found)))._replace(
            rows={row[columns[0][1]]: row for row in all_rows(model, table)}
        )
        for table, columns in schema.tables(len(schema.MIGRATIONS)).items()
    }
