"""Finished games, ranked on boards."""

import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

from cabinet.storage.database import Database
from cabinet.storage.kept import decode, encode


class Score(NamedTuple):
    #: Which of its game's tables it is in.
    board: str
    #: More is better.
    points: float
    #: Among equal points, less is better.
    tiebreak: float
    seed: int
    #: Whatever else its game shows in the table.
    facts: dict[str, Any]
    finished_at: float = 0.0


def add_score(connection: sqlite3.Connection, game: str, score: Score) -> int:
    """Returns its rank. A tie goes to the earlier game."""
    board, points, tiebreak, seed, facts, finished_at = score
    connection.execute(
        "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (game, board, points, tiebreak, str(seed), finished_at, encode(facts)),
    )
    rank = connection.execute(
        "SELECT count(*) FROM scores WHERE game = ? AND board = ?"
        " AND points >= ? AND (points > ? OR tiebreak <= ?)",
        (game, board, points, points, tiebreak),
    )
    return int(rank.fetchone()[0])


def boards(database: Database, game: str) -> list[str]:
    """The one that was played last comes first."""
    query = "SELECT board FROM scores WHERE game = ? GROUP BY board ORDER BY max(id) DESC"
    return [str(board) for (board,) in database.read(query, game)]


def best(database: Database, game: str, board: str, how_many: int) -> list[Score]:
    rows = database.read(
        "SELECT points, tiebreak, seed, facts, finished_at FROM scores"
        " WHERE game = ? AND board = ? ORDER BY points DESC, tiebreak, id LIMIT ?",
        game,
        board,
        how_many,
    )
    scores = []
    for points, tiebreak, seed, facts, at in rows:
        with suppress(TypeError, ValueError):  # One damaged row must not hide the others.
            facts = dict(decode(facts))
            scores.append(Score(board, float(points), float(tiebreak), int(seed), facts, float(at)))
    return scores
