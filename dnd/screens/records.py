"""The dungeon's saves and scores, as the cabinet shows them."""

from pathlib import Path

from cabinet.errors import Refused, checking_data
from cabinet.screens.records import Records
from cabinet.storage.scores import Score
from cabinet.ui.app import App
from dnd.run import GAME, RUNS, Run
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


def _watch(app: App, score: Score) -> None:
    from dnd.screens.replay import watch

    if not (replay := score.facts.get("replay")):
        raise Refused(
            "This run has no replay: it is from an earlier release, or none could be written."
        )
    with checking_data():
        path, check = app.store.folder / RUNS / Path(replay["file"]).name, replay["check"]
    watch(app, path, check)


RECORDS = Records(
    GAME,
    lambda app, save: app.push(Play(Run.resume(app.store, save))),
    _board_title,
    _columns,
    watch=_watch,
)
