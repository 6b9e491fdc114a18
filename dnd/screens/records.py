"""The dungeon's saves and scores, as the cabinet shows them."""

from cabinet.screens.records import Records
from cabinet.storage.scores import Score
from dnd.run import GAME, Run
from dnd.screens.play import Play


def _board_title(board: str) -> tuple[str, str]:
    name, _, path = board.partition("\n")
    return f"The Dungeon: {name}", path or "By how far each came, and then fewest turns."


def _columns(score: Score) -> list[tuple[str, str]]:
    facts = score.facts
    fate = "gave up" if facts.get("gave_up") else "won"
    return [
        ("Hero", facts["hero"]),
        ("Levels", f"{score.points:.0f}/{facts['levels']}"),
        ("Turns", f"{abs(score.tiebreak):.0f}"),
        ("Fate", f"killed by {facts['killer']}" if facts["killer"] else fate),
    ]


RECORDS = Records(
    GAME, lambda app, save: app.push(Play(Run.resume(app.store, save))), _board_title, _columns
)
