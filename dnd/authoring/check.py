"""`levels check`: every problem in the given files and folders."""

import json
from collections.abc import Sequence
from pathlib import Path

from cabinet.text import count
from cabinet.ui.plain import print_lines
from dnd.levelfiles.campaign import load
from dnd.rules.level import Level


def check(paths: Sequence[Path], *, as_json: bool) -> int:
    results = [load(path, advise=True) for path in paths]
    # Levels of one folder, named one by one, would each repeat its campaign.yaml's problems.
    problems = list(dict.fromkeys(problem for each in results for problem in each.problems))
    levels = [
        (file.source.path, file.level) for each in results for file in each.files if file.level
    ]
    errors = sum(problem.is_error for problem in problems)
    if as_json:
        report = {
            "ok": not errors,
            "levels": [_level_json(path, level) for path, level in levels],
            "problems": [problem.to_json() for problem in problems],
        }
        print(json.dumps(report))
    else:
        print_lines(f"{path}: {_summary(level)}" for path, level in levels)
        print_lines(line for problem in problems for line in problem.lines())
        found = f"{count(errors, 'error')}, {count(len(problems) - errors, 'warning')}."
        print(found if errors else f"OK: {count(len(levels), 'level')}, {found}")
    return 1 if errors else 0


def _summary(level: Level) -> str:
    size = f"{level.terrain.width}x{level.terrain.height}"
    return f"{level.name}, {size}, {count(len(level.placed), 'enemy', 'enemies')}"


def _level_json(path: Path, level: Level) -> dict[str, object]:
    return {
        "file": str(path),
        "name": level.name,
        "width": level.terrain.width,
        "height": level.terrain.height,
        "rows": level.rows,
        "enemies": len(level.placed),
    }
