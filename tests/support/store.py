"""Things to put in a store, and things that go wrong with it."""

import os
import sqlite3
import time
from contextlib import closing, contextmanager

from cabinet.storage.scores import Score

PAGE = 4096


def kept(store, state=1):
    save = store.saves.new("game", {"map": "#"})
    save.keep(f"state {state}"[:20], state)
    return save


def states(store):
    return [save.load()[1] for save in store.saves.unfinished("game")]


def score(points, tiebreak=0, seed=1):
    return Score("board", points, tiebreak, seed, {"who": "'); DROP TABLE scores; --"})


def told(store):
    return "\n".join(store.database.take_news())


def sql(home, script):
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        connection.executescript(script)


def root_page(home, name):
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return connection.execute(query, (name,)).fetchone()[0]


def overwrite(home, page, data=b"\xff" * 100):
    """The start of a page, counted from 1."""
    with (home / "arcade.db").open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(data)


def age_spare(home, hours):
    then = time.time() - hours * 3600
    os.utime(home / "arcade-spare.db", (then, then))


@contextmanager
def locked(home, *, readers_too=False):
    with closing(sqlite3.connect(home / "arcade.db", isolation_level=None, timeout=0)) as other:
        if readers_too:
            other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk(room=0):
    """No file can be written past its first `room` bytes."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
