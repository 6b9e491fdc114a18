"""What must hold of a generated floor. `python -m tests.support.floors 1000` tries many seeds."""

import sys
import time
from pathlib import Path

from cabinet.files.source import Source
from dnd.descent.dungeon import CONTENT, floor
from dnd.levelfiles.campaign import built_in
from dnd.levelfiles.level_file import read_level
from dnd.levelfiles.writer import level_yaml
from dnd.rules import Action, Campaign, act, start
from dnd.rules.hero_turn import price_of
from dnd.rules.parts import Give
from dnd.rules.survey import deeds_of, effects_of
from dnd.rules.terrain import STEPS, moved


def faults(level):
    source = Source(Path("floor.yaml"))
    source.set_text(level_yaml(level, CONTENT.items))
    found = ["reads back otherwise"] * (read_level(source, built_in(), advise=True).level != level)
    found += [problem.message for problem in source.problems]
    reached, ground = level.terrain.walk_from([level.start]), level.floor
    wanted = (*ground.exits, *ground.item_cells, *(cell for cell, _ in level.placed))
    if not all(any(moved(cell, step) in reached for step in STEPS) for cell in wanted):
        found.append("is not connected")
    souls = sum(Give in map(type, effects_of(deeds_of(level.kinds[t]))) for _, t in level.placed)
    if souls < sum(sum(price_of(ground, cell).values()) for cell in wanted):
        found.append("has too few souls for its stairs and its stall")
    game = start(Campaign("", (level,)), "mage", 1)[0]
    if any(act(game, Action.WAIT) for _ in range(5)):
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
    times.sort()
    print(f"{faulty} faulty; median {times[len(times) // 2]:.0f} ms, slowest {times[-1]:.0f} ms")
