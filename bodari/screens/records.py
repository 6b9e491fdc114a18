"""Bodari's saves and scores, as the cabinet shows them."""

from contextlib import suppress

from bodari.career.state import Ending
from bodari.rules import Outcome
from bodari.run import GAME, Run
from bodari.screens.flow import play
from bodari.words.hindsight import ENDINGS
from bodari.words.season import turn
from cabinet.errors import Refused
from cabinet.language import ENGLISH, number, spoken, tr
from cabinet.screens.records import Records
from cabinet.storage.saves import Save
from cabinet.storage.scores import Score


def _summary(save: Save) -> str:
    """The stored one is in English."""
    with suppress(Refused):
        if spoken() is not ENGLISH:
            run = Run.resume(save)
            who = run.career.name if run.career else tr("Classic season")
            stage = f", {tr(run.career.contest.name)}" if run.career else ""
            return f"{who}{stage}, {turn(run.season)}"
    return save.summary


def _board_title(board: str) -> tuple[str, str]:
    if board == "career":
        return tr("Bodari: careers"), tr("By how far they went, and how it ended.")
    return tr("Bodari: classic seasons"), tr("By score.")


def _columns(score: Score) -> list[tuple[str, str]]:
    facts, points = score.facts, (tr("Score"), number(score.points, ".1f"))
    if score.board == "career":
        return [
            points,
            (tr("Name"), facts["name"]),
            (tr("Fate"), tr(ENDINGS[Ending(facts["ending"])][0])),
        ]
    fates = {Outcome.DEAD: tr("heart attack"), Outcome.DISQUALIFIED: tr("disqualified")}
    return [
        points,
        (tr("Fate"), fates.get(facts["outcome"], tr("place {place}", place=facts["place"]))),
    ]


RECORDS = Records(
    GAME, lambda app, save: play(app, Run.resume(save)), _board_title, _columns, _summary
)
