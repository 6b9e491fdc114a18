"""What must hold of a generated floor. `python -m tests.support.floors 1000` tries many seeds."""

import sys
import time
from pathlib import Path

from cabinet.files.source import Source
from dnd.descent.dungeon import floor
from dnd.levelfiles.campaign import built_in
from dnd.levelfiles.level_file import read_level
from dnd.levelfiles.writer import level_yaml
from dnd.rules import Action, Campaign, act, start


def faults(level):
    source = Source(Path("floor.yaml"))
    source.set_text(level_yaml(level))
    found = ["reads back otherwise"] * (read_level(source, built_in(), advise=True).level != level)
    found += [problem.message for problem in source.problems]
    if len(level.terrain.walk_from([level.start])) != sum(
        len(row) - row.count("#") for row in level.rows
    ):
        found.append("is not connected")
    game = start(Campaign("", (level,)), "mage", 1)[0]
    if any(game.sees(enemy.cell) for enemy in game.enemies) or any(
        act(game, Action.WAIT) for _ in range(5)
    ):
        found.append("starts in danger")
    return found


if __name__ == "__main__":
    times, faulty = [], 0
    for seed in range(int(sys.argv[1])):
        for depth in range(1, 11):
            began = time.process_time()
            level = floor(seed, depth)
            times.append(1000 * (time.process_time() - began))
            faulty += bool(faults(level))
    times = sorted(times[1:])  # The first also reads the enemies and the set pieces.
    print(f"{faulty} faulty; median {times[len(times) // 2]:.0f} ms, slowest {times[-1]:.0f} ms")
