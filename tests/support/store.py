import sqlite3
from contextlib import closing


def sql(home, script):
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        connection.executescript(script)
