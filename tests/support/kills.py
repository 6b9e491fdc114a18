"""Kills the real program in mid-play. `python -m tests.support.kills 200` does it often."""

import random
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bigmon.roster import Roster
from bodari.run import Run as BodariRun
from cabinet.storage.store import Store
from dnd.run import Run
from tests.support.terminal import Terminal


def _dungeon(home):
    level = home / "hall.txt"
    level.write_text("#@" + "." * 60 + "s#")
    return ("dnd", level, "--hero", "guardian"), "da." * 30, r"Turn (\d+)"


def _stored_turn(store):
    return Run.resume(store, store.saves.unfinished()[0]).game.turn


def _stored_slices(store):
    return BodariRun.resume(store.saves.unfinished()[0]).season.turn


#: For each game: its arguments, keys and counter on the screen; the last count; the stored count.
GAMES = {
    "dnd": (_dungeon, 90, _stored_turn),
    "bodari": (
        lambda _: (("bodari", "--seed", 1), "3124" * 25, r"Turn (\d+)/"),
        100,
        _stored_slices,
    ),
    "bigmon": (
        lambda _: (("bigmon",), "11" * 10, r" (\d+)/10 ─?┐"),
        10,
        lambda store: len(Roster(store).menu.list_all()),
    ),
}


def kill_once(game, home, seed):
    """Returns the last count that was shown, and the one that was stored."""
    script, last, stored = GAMES[game]
    arguments, keys, counter = script(home)
    chance = random.Random(seed)
    with closing(Terminal(*arguments, env={"ARCADE_HOME": str(home)})) as terminal:

        def shown():
            return int(terminal.match(counter)[1])

        shown()
        goal = chance.randrange(last)
        for at in range(0, len(keys), 30):  # More at once would be a paste.
            terminal.type(keys[at : at + 30])
            terminal.until(lambda at=at: shown() >= min(goal, at + 30))
            if shown() >= goal:
                break
        sum(
            range(chance.randrange(100_000))
        )  # So that the moment is not always just after a frame.
        terminal.kill()
        terminal.exit_code()
        seen = int(re.search(counter, terminal.text)[1])
    with closing(Store(home)) as store:
        assert store.database.read("PRAGMA integrity_check") in ([("ok",)], [])
        counts = seen, stored(store)
        assert store.database.take_news() == []
    return counts


if __name__ == "__main__":
    ahead = {}
    for number in range(int(sys.argv[1])):
        with tempfile.TemporaryDirectory() as folder:
            seen, kept = kill_once([*GAMES][number % len(GAMES)], Path(folder), number)
        ahead[kept - seen] = ahead.get(kept - seen, 0) + 1
    print("Kills, by how many actions the store was ahead of the screen:", ahead)
