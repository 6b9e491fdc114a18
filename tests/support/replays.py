"""Bots' runs, recorded and played back: `python -m tests.support.replays RUNS`."""

import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from unittest import mock

from cabinet.storage.store import Store
from dnd.bots import trial
from dnd.descent.dungeon import descent
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.replay.file import read
from dnd.replay.playback import Playback
from dnd.rules import game_to_data
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.tick import perform
from dnd.run import Run

#: A run's campaign and bot, in turn.
MIX = (
    ("descent", "careful"),
    ("classic", "reckless"),
    ("gauntlet", "sloppy"),
    ("descent", "routine"),
    ("lamp", "careful"),
)


def played(store, campaign, hero, bot, seed):
    """A saved run that the bot has finished, or given up."""
    run = Run.begin(store, campaign, campaign.name, hero, seed)
    attempt = trial.Trial(campaign, trial.Order(hero, bot, seed))
    attempt.game = run.game
    with mock.patch.multiple(
        trial,
        perform=lambda _, command: run.apply(command),
        act=lambda _, action: run.apply(COMMANDS[action]),
        take_boon=lambda _, boon: run.apply(Command(Verb.TAKE, name=boon)),
    ):
        attempt.play()
    if not run.game.is_final:
        run.apply(Command(Verb.GIVE_UP))
    return run


def to_its_end(replay):
    """Returns the last game, having checked that the commands alone lead to every snapshot."""
    playback, game = Playback(replay), replay.game_at(replay.marks[0])
    for before, mark in pairwise(replay.marks):
        for position in range(before.at, mark.at):
            perform(game, Command.from_data(replay.commands[position]))
            playback.step()
            assert playback.position == position + 1, playback.news()
        assert game_to_data(game) == game_to_data(replay.game_at(mark))
    return game


def slowest_seek(replay):
    """To each position, in a replay that has just been opened, with its log."""
    times = []
    for position in range(len(replay.commands) + 1):
        playback, began = Playback(replay), time.perf_counter()
        playback.seek(position)
        playback.log()
        times.append(1000 * (time.perf_counter() - began))
    return f"{len(replay.commands)} moves: median {median(times):.0f} ms, most {max(times):.0f} ms"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as own_store:
        files = {}
        for number, (name, its_bot) in zip(range(int(sys.argv[1])), cycle(MIX)):
            levels = descent(number) if name == "descent" else load(library.find(name)).campaign
            heroes = list(levels.content.heroes)
            finished = played(own_store, levels, heroes[number % len(heroes)], its_bot, number)
            ending = to_its_end(read(finished.replay_file))
            assert game_to_data(ending) == game_to_data(finished.game), number
            files.setdefault(name, []).append(
                (len(finished.journal.commands), finished.replay_file)
            )
        for name, runs in files.items():
            largest = max(path.stat().st_size for _, path in runs) / 1000
            print(f"{name}: {len(runs)} runs end alike, in at most {largest:.0f} kB each.")
            print("  Seeking in the longest, of", slowest_seek(read(max(runs)[1])))
