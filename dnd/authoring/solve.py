"""`levels solve`: a way through each level, or why there is none."""

import json
from collections.abc import Sequence
from itertools import groupby

from cabinet.jobs import Job
from cabinet.style import DIRE, GOOD, TITLE, WARN, Span, Text, wrap
from cabinet.text import count
from cabinet.ui.plain import print_lines
from dnd.authoring.progress import progress_line
from dnd.rules import Campaign
from dnd.rules.commands import MOVE_FOR, Command, Verb
from dnd.solver.verdict import Solver, Verdict

_SLICE_SECONDS = 0.25


def solve(campaign: Campaign, level: int | None, limit: int, *, as_json: bool) -> int:
    solver, verdicts = Solver(campaign, limit), []
    for number in [level] if level else range(1, len(campaign.levels) + 1):
        job = Job(solver.solve_through(number))
        with progress_line() as show:
            while not job.advance(_SLICE_SECONDS):
                show(progress(solver))
        verdicts.append(solver.verdicts[number - 1])
        if not as_json:
            print_lines(_lines(verdicts[-1], campaign))
    if as_json:
        print(json.dumps({"levels": list(map(_as_json, verdicts))}))
    return 1 if any(each.solvable is False for each in verdicts) else 0


def progress(solver: Solver) -> str:
    tried = solver.search.positions if solver.search else 0
    return f"Level {len(solver.verdicts) + 1}: {tried:,} positions, of at most {solver.limit:,}"


def conclusion(verdict: Verdict) -> Span:
    if verdict.solvable:
        moves = count(len(verdict.moves), "move")
        aside = ", with the fights left aside" if verdict.assumes_fights else ""
        return GOOD(f"can be finished in {moves}{aside}.")
    if verdict.solvable is None:
        return WARN(f"cannot tell: {verdict.reason}.")
    return DIRE(f"cannot be finished: {verdict.reason}.")


def typed(command: Command) -> str:
    """As plain mode takes it."""
    if command.verb is Verb.USE:
        return f"use {command.name}"
    return MOVE_FOR[command.aim].value if command.aim else command.verb.value


def in_short(moves: Sequence[Command]) -> str:
    runs = ((word, len(list(same))) for word, same in groupby(map(typed, moves)))
    return ", ".join(f"{word} x{times}" if times > 1 else word for word, times in runs)


def _lines(verdict: Verdict, campaign: Campaign) -> list[Text]:
    heading = TITLE(f"Level {verdict.level}, {campaign.levels[verdict.level - 1].name}: ")
    moves = wrap(f"  {in_short(verdict.moves)}", 79, indent=2) if verdict.moves else []
    return [[heading, conclusion(verdict)], *moves]


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "level": verdict.level,
        "solvable": verdict.solvable,
        "assumes_fights": verdict.assumes_fights,
        "moves": list(map(typed, verdict.moves)),
        **({} if verdict.solvable else {"reason": verdict.reason}),
    }
