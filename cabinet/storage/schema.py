"""The store's tables. Its version, SQLite's `user_version`, is how many migrations it has had."""

import sqlite3
from contextlib import closing
from typing import Any

#: Never change one that has been released: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE saves (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: another copy may hold an old one
            game TEXT NOT NULL,
            revision INTEGER NOT NULL,  -- rises with each write to any save, so it orders them too
            played_at REAL NOT NULL,
            summary TEXT NOT NULL,
            state TEXT NOT NULL
        )""",
        "CREATE INDEX saves_by_revision ON saves (revision)",
        # What never changes in a game, such as its campaign, so that a move need not rewrite it.
        "CREATE TABLE setups (save INTEGER PRIMARY KEY, data TEXT NOT NULL)",
        """CREATE TABLE scores (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            points REAL NOT NULL,
            tiebreak REAL NOT NULL,
            seed TEXT NOT NULL,  -- may not fit in 64 bits
            finished_at REAL NOT NULL,
            facts TEXT NOT NULL
        )""",
        "CREATE INDEX scores_by_rank ON scores (game, board, points DESC, tiebreak)",
        """CREATE TABLE documents (
            name TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            data TEXT NOT NULL
        )""",
    ),
    # The moves of a game so far. It can go on without them.
    ("CREATE TABLE journals (save INTEGER PRIMARY KEY, data TEXT NOT NULL)",),
)
#: The tables whose rows belong to a save, under its id.
PARTS_OF_A_SAVE = ("setups", "journals")
#: The columns that hold JSON, in whichever table.
JSON_COLUMNS = ("state", "data", "facts")

#: Its first column is its key.
Row = dict[str, Any]


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Brings the store up to date, or up to the version `to`, all the way or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        done = version_of(connection)  # Another copy may have got here first.
        for version, statements in enumerate(MIGRATIONS[done:to], start=done + 1):
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version}")


def blank(version: int) -> sqlite3.Connection:
    """An empty store, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    migrate(connection, version)
    return connection


def tables(version: int) -> dict[str, list[Any]]:
    """The columns of each table, as `PRAGMA table_info` gives them."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with closing(blank(version)) as model:
        return {name: _columns(model, name) for (name,) in model.execute(query).fetchall()}


def has_tables_of(connection: sqlite3.Connection, version: int) -> bool:
    """SQLite does not mind a changed name or type."""
    return all(_columns(connection, name) == each for name, each in tables(version).items())


def put(connection: sqlite3.Connection, table: str, row: Row) -> None:
    places = ", ".join("?" * len(row))
    connection.execute(
        f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({places})", [*row.values()]
    )


def _columns(connection: sqlite3.Connection, table: str) -> list[Any]:
    return connection.execute(f"PRAGMA table_info({table})").fetchall()
