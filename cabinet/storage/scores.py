"""Finished games, ranked on boards."""

import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

from cabinet.storage.database import Database
from cabinet.storage.kept import decode, encode

# No name or path on a board has a tab.
_EDITION_MARK = "\tedition "


class Score(NamedTuple):
    #: Which of its game's contests it is in.
    board: str
    #: More is better.
    points: float
    #: Among equal points, less is better.
    tiebreak: float
    seed: int
    #: Whatever else its game shows in the table.
    facts: dict[str, Any]
    finished_at: float = 0.0
    #: Of the content that was generated for it. Each edition of a board is a table of its own.
    edition: int = 1

    @property
    def table(self) -> str:
        """What it is stored under."""
        return self.board if self.edition == 1 else f"{self.board}{_EDITION_MARK}{self.edition}"


def board_and_edition(table: str) -> tuple[str, int]:
    board, _, edition = table.rpartition(_EDITION_MARK)
    return (board, int(edition)) if board and edition.isdecimal() else (table, 1)


def add_score(connection: sqlite3.Connection, game: str, score: Score) -> int:
    """Returns its rank. A tie goes to the earlier game."""
    board, points, tiebreak = score.table, score.points, score.tiebreak
    connection.execute(
        "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (game, board, points, tiebreak, str(score.seed), score.finished_at, encode(score.facts)),
    )
    rank = connection.execute(
        "SELECT count(*) FROM scores WHERE game = ? AND board = ?"
        " AND points >= ? AND (points > ? OR tiebreak <= ?)",
        (game, board, points, points, tiebreak),
    )
    return int(rank.fetchone()[0])


def boards(database: Database, game: str) -> list[str]:
    """The table of each edition of each board. The one that was played last comes first."""
    query = "SELECT board FROM scores WHERE game = ? GROUP BY board ORDER BY max(id) DESC"
    return [str(board) for (board,) in database.read(query, game)]


def best(database: Database, game: str, table: str, how_many: int) -> list[Score]:
    rows = database.read(
        "SELECT points, tiebreak, seed, facts, finished_at FROM scores"
        " WHERE game = ? AND board = ? ORDER BY points DESC, tiebreak, id LIMIT ?",
        game,
        table,
        how_many,
    )
    scores, (board, edition) = [], board_and_edition(table)
    for points, tiebreak, seed, facts, at in rows:
        with suppress(TypeError, ValueError):  # One damaged row must not hide the others.
            facts = dict(decode(facts))
            figures = float(points), float(tiebreak), int(seed)
            scores.append(Score(board, *figures, facts, float(at), edition))
    return scores
