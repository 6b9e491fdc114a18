"""The dungeon's saves and scores, as the cabinet shows them."""

from pathlib import Path

from cabinet.screens.records import Records
from cabinet.storage.scores import Score
from cabinet.text import harmless
from dnd.levelfiles import library
from dnd.run import GAME, Run
from dnd.screens.play import Play


def board_for(name: str, path: Path) -> str:
    """Many campaigns are called `level1`, so those that we do not ship are told apart by path."""
    path = path.resolve()
    return name if path.parent == library.shipped_folder() else f"{name}\n{harmless(str(path))}"


def _board_title(board: str) -> tuple[str, str]:
    name, _, path = board.partition("\n")
    return f"The Dungeon: {name}", path or "By levels cleared, and then fewest turns."


def _columns(score: Score) -> list[tuple[str, str]]:
    killer = score.facts["killer"]
    return [
        ("Hero", score.facts["hero"]),
        ("Levels", f"{score.points:.0f}/{score.facts['levels']}"),
        ("Turns", f"{score.tiebreak:.0f}"),
        ("Fate", f"killed by {killer}" if killer else "won"),
    ]


RECORDS = Records(
    GAME, lambda app, save: app.push(Play(Run.resume(app.store, save))), _board_title, _columns
)
