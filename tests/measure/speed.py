"""The benchmark: the real program in a pseudo-terminal, beside Crawl if that is installed.

`python -m tests.measure.speed`, on Linux, with nothing else running.
"""

import fcntl
import os
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from statistics import median
from unittest.mock import patch

from cabinet.storage.scores import Score
from cabinet.storage.store import Store
from dnd.authoring.pack import parcel_of
from dnd.bots.careful import Careful
from dnd.bots.judgement import Judge
from dnd.bots.trial import Order, Trial
from dnd.descent.dungeon import descent
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.levelfiles.folder import MAX_CAMPAIGN_BYTES
from dnd.rules import Action, start
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from dnd.run import Run
from dnd.screens.keys import MOVE_KEYS
from tests.support.adventure import as_text
from tests.support.one_of_everything import FIXTURES
from tests.support.program import LAUNCHER, OTHERS_LEVELS
from tests.support.terminal import Terminal
from tests.support.tour import TOUR

ROUNDS = 11
CRAWL = shutil.which("crawl", path=f"{os.environ['PATH']}:/usr/games")
COURSE = OTHERS_LEVELS / "course" if OTHERS_LEVELS.is_dir() else library.find(None)


class Program:
    """Timed from its start until `sign` is written. It finds its data folder as a player's does."""

    def __init__(self, command, home, sign, settles=True):
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        env = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(home)}
        began, output = time.perf_counter(), b""
        self._process = subprocess.Popen(
            list(map(str, command)),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=env,
            cwd=home,
            start_new_session=True,
        )
        os.close(slave)
        while sign not in output:
            assert select.select([self._master], [], [], 120)[0], output[-2000:]
            output += os.read(self._master, 65536)
        self.start_ms = 1000 * (time.perf_counter() - began)
        while settles and select.select([self._master], [], [], 0.2)[0]:
            os.read(self._master, 65536)

    def press(self, keys, rest=0):
        """For each key, the milliseconds to the last byte of its first frame, and that one's size.

        With a `rest`, any animation is over before the next key.
        """
        frames = []
        for key in keys:
            began, ended, size = time.perf_counter(), None, 0
            os.write(self._master, key.encode())
            while select.select([self._master], [], [], 0.02 if size else 1)[0]:
                size += len(os.read(self._master, 65536))
                ended = time.perf_counter()
            frames += [(1000 * (ended - began), size)] if ended else []
            while select.select([self._master], [], [], rest)[0]:
                os.read(self._master, 65536)
        return frames

    @property
    def peak_mb(self):
        return (
            int(
                re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[
                    1
                ]
            )
            / 1024
        )

    def close(self):
        self._process.kill()
        self._process.wait()
        os.close(self._master)


def arcade(home, *arguments, sign=b"Turn ", settles=True):
    return closing(Program([sys.executable, LAUNCHER, *arguments], home, sign, settles))


def crawl(home):
    for save in home.glob(".crawl/saves/*.cs"):
        save.unlink()
    hero = ("-name", "bench", "-species", "Hu", "-background", "Fi", "-seed", "1")
    return closing(Program([CRAWL, *hero, "-extra-opt-first", "weapon=flail"], home, b"Time:"))


def figures(opened, keys, rest=0):
    with opened as program:
        times, sizes = zip(*program.press(keys, rest), strict=True)
        return program.start_ms, median(times), program.peak_mb, median(sizes), max(sizes)


def medians(rounds):
    return [median(column) for column in zip(*rounds, strict=True)]


def beside_crawl(home):
    menus, ours, theirs = [], [], []
    for _ in range(ROUNDS + 1):  # In turns, so that a busy moment costs both alike.
        with arcade(home, sign=b"Settings") as menu:
            menus.append([menu.start_ms])
        ours.append(
            figures(arcade(home, "dnd", COURSE, "--hero", "guardian", "--seed", 1), "da" * 15)
        )
        theirs.append(figures(crawl(home), "lh" * 15) if CRAWL else [float("nan")] * 5)
    # The first round fills the caches of both.
    (menu,), ours, theirs = (medians(each[1:]) for each in (menus, ours, theirs))
    for name, own, other, target in (
        ("start to the menu, ms", menu, theirs[0], 0.33),
        ("start to the first map, ms", ours[0], theirs[0], 0.6),
        ("key to finished frame, ms", ours[1], theirs[1], 0.75),
        ("memory in the dungeon, MB", ours[2], theirs[2], 0.7),
    ):
        print(f"{name:32}{own:7.1f}  Crawl {other:6.1f}  {own / other:.2f}x (target {target}x)")
    print(f"bytes sent for a move: median {ours[3]:.0f}, largest {ours[4]:.0f}")


def _keys_for_a_floor(home, floor):
    """Saves a run at that floor of the Descent, and returns a bot's first keys there."""
    with closing(Store(home / ".local" / "share" / "ttyarcade")) as store:
        campaign = descent(floor)
        run, bot = Run.begin(store, campaign, "", "guardian", floor), Careful(is_bare=True)
        run.game = start(campaign, "guardian", floor, level=floor)[0]
        run.game.hero.gain({"max_health": 500})
        run.store()
    by_command = {COMMANDS[Action(each.action)]: each.keys[-1] for each in MOVE_KEYS}
    by_command |= {COMMANDS[Action.WAIT]: ".", COMMANDS[Action.ABILITY]: "e"}
    game, keys = run.game, ""
    while len(keys) < 30 and game.level_index < floor and not (game.over or game.offer):
        command = bot.choose(as_known(game))
        command = command if command in by_command else COMMANDS[Action.WAIT]
        perform(game, command)
        keys += by_command[command]
    return keys[:-1]  # The last may open a menu.


def in_the_descent(home):
    """Real play, fights included, on each floor in turn. Crawl's hero walks to and fro."""
    ours, theirs, rest = [], [], 0.06
    for floor in (1, *range(1, 11)):
        keys = _keys_for_a_floor(home, floor)
        with arcade(home, "dnd", "--continue", sign=b"help") as game:
            ours.append(game.press(keys, rest))
        theirs.append(figures(crawl(home), "lh" * 15, rest)[1] if CRAWL else float("nan"))
    times, sizes = zip(*chain(*ours[1:]), strict=True)
    own, other = median(times), median(theirs[1:])
    print(f"the Descent, key to first frame: {own:.2f} ms, slowest {max(times):.1f}", end="  ")
    print(f"Crawl {other:.2f}  {own / other:.2f}x (target 1.5x)")
    print(f"bytes sent for a move: median {median(sizes):.0f}, largest {max(sizes)}")


def _field(home, width, height, enemies):
    cells = [
        ["#" if x in (0, width - 1) or y in (0, height - 1) else "." for x in range(width)]
        for y in range(height)
    ]
    inside = (width - 2) * (height - 2)
    for n in range(enemies):
        y, x = divmod(n * inside // enemies, width - 2)
        cells[y + 1][x + 1] = "s"
    cells[height // 2][width // 2 + 3] = "@"
    path = home / "field.txt"
    path.write_text("\n".join(map("".join, cells)))
    return path


def at_scale(home):
    for size in ((165, 66, 400), (500, 500, 5000)):
        run = ("dnd", _field(home, *size), "--hero", "guardian", "--seed", 1)
        opening, move, memory, *_ = medians(
            [figures(arcade(home, *run), "da" * 10) for _ in range(3)]
        )
        print(
            "{}x{}, {} enemies:".format(*size),
            f"opens in {opening:.0f} ms, a move {move:.1f} ms, {memory:.0f} MB",
        )


def over_time(home):
    (home / "pen.txt").write_text("#######\n#@...>#\n#######\n#s.s.s#\n#######")
    with closing(Store(home / ".local" / "share" / "ttyarcade")) as store:
        for turns in (1, 100_000):
            run = Run.begin(store, load(home / "pen.txt").campaign, "", "guardian", 1)
            for _ in range(turns):
                run.apply(Command(Verb.WAIT))
            move = figures(arcade(home, "dnd", "--continue"), "da" * 30)[1]
            print(f"a move at turn {turns:,}: {move:.2f} ms")
        for games in (0, 10_000):
            for number in range(games):
                store.saves.new("dnd").finish(Score("The Barrow", number % 7, number, number, {}))
            starts = []
            for _ in range(ROUNDS):
                with arcade(home, sign=b"Settings") as menu:
                    starts.append(menu.start_ms)
            print(f"the menu with {games:,} finished games: {median(starts):.0f} ms")
        campaign = load(COURSE).campaign
        costs = [
            _move_ms(run)
            for run in (
                Run.begin(store, campaign, "", "guardian", 1),
                Run.trial(campaign, "guardian", 1, 1),
            )
        ]
        print(f"saving adds {costs[0] - costs[1]:.2f} ms to a move")


def _move_ms(run):
    run.game.hero.gain({"max_health": 10_000})
    began = time.perf_counter()
    for _ in range(200):
        run.apply(Command(Verb.WAIT))
    return 5 * (time.perf_counter() - began)


def pastes(home):
    """From the first byte of 12,000 characters until the screen answers, on each kind of screen."""
    text = ("Sed do eiusmod tempor, 1 2 3.\n" * 400).encode()
    for name, data in (("with", b"\x1b[200~%b\x1b[201~" % text), ("without", text)):
        times = {}
        for screen, (arguments, keys, sign) in TOUR.items():
            env = {"ARCADE_HOME": str(home / name / screen)}
            with closing(Terminal(*arguments, env=env, cwd=home)) as window:
                window.until(lambda window=window: window.lines[-1].strip())
                window.type(keys).see(sign)
                began = time.perf_counter()
                window.send(data).match("Pasted text does nothing|The paste was cut")
                times[screen] = 1000 * (time.perf_counter() - began)
        slowest = max(times, key=times.get)
        print(
            f"a paste {name} brackets, on {len(times)} screens: median",
            f"{median(times.values()):.0f} ms, slowest {times[slowest]:.0f} ms ({slowest})",
        )


def workshop(home):
    """The menu with 200 campaigns, half of them zips; the first is at the limit of size."""
    levels = home / ".local" / "share" / "ttyarcade" / "levels"
    (largest := levels / "0").mkdir(parents=True)
    field = _field(home, 500, 500, 100)
    for number in range(MAX_CAMPAIGN_BYTES // field.stat().st_size):
        shutil.copy(field, largest / f"{number}.txt")
    lamp = parcel_of(load(library.find("lamp"))).data
    for number in range(1, 200):
        if number % 2:
            (levels / f"{number}.zip").write_bytes(lamp)
        else:
            shutil.copytree(library.find("gauntlet"), levels / str(number))
    starts, steps = [], []
    for _ in range(ROUNDS):
        with arcade(home, "dnd", sign=b"choose", settles=False) as menu:
            starts.append(menu.start_ms)
    print(f"the dungeon's menu with 200 campaigns: {median(starts):.0f} ms", end=", ")
    with closing(Terminal("dnd", env={"ARCADE_HOME": str(levels.parent)}, cwd=home)) as window:
        for key in ["down"] * 4 + ["down", "up"] * 10:  # Onto the largest, and off it.
            before = window.match(r"> .{25}")[0]
            began = time.perf_counter()
            window.press(key).see_no(before)
            steps.append(1000 * (time.perf_counter() - began))
    print(f"a key while it reads {median(steps):.0f} ms, slowest {max(steps):.0f}")
    for name in (*library.SHIPPED, "--descent"):
        with arcade(home, "levels", "playtest", name, sign=b"Seed 1,", settles=False) as playtest:
            print(f"the first result of a playtest of {name}: {playtest.start_ms:.0f} ms")
    began = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, LAUNCHER, "levels", "check", largest], stdout=subprocess.DEVNULL
    )
    megabytes = os.wait4(child.pid, 0)[2].ru_maxrss / 1024
    print(f"checking the largest: {time.perf_counter() - began:.0f} s, {megabytes:.0f} MB")


def spare_copy(home):
    with closing(Store(home)) as store:
        shutil.copy(FIXTURES / "store-1.db", store.database.path)
        for games in (0, 10_000):
            for number in range(games):
                store.saves.new("dnd").finish(Score("The Barrow", number % 7, number, number, {}))
            began = time.perf_counter()
            store.database.renew_spare()
            taken = 1000 * (time.perf_counter() - began)
            print(f"the spare copy, with {games:,} more finished games: {taken:.0f} ms")


def bot_steps(_):
    """The careful bot's whole time, over the positions that it has judged."""
    for campaign in (load(library.find("gauntlet")).campaign, descent(1)):
        steps, worth = count(), Judge.worth

        def counted(judge, game, steps=steps, worth=worth, **more):
            next(steps)
            return worth(judge, game, **more)

        began = time.perf_counter()
        with patch.object(Judge, "worth", counted):
            for hero in ("warrior", "mage", "rogue", "hunter"):
                Trial(campaign, Order(hero, "careful", 1)).play()
        each = (time.perf_counter() - began) / next(steps)
        print(f"a step of a bot's search, in {campaign.name}: {1e6 * each:.0f} µs")


def solver(folder):
    """Rooms of 7x5 with one plate walled off, so that every position must be tried."""
    for crates, row in ((3, "......."), (4, "..&....")):
        rows = f"@.....{'_' if crates > 3 else '.'}#. ..&.&..#. ...&...#_ {row}#. _....._#."
        path = folder / "room.yaml"
        path.write_text(as_text(rows, "tiles: {_: {when: {covered: finish}}}"))
        began = time.perf_counter()
        child = subprocess.Popen([sys.executable, LAUNCHER, "levels", "solve", path])
        megabytes = os.wait4(child.pid, 0)[2].ru_maxrss / 1024
        print(f"{crates} crates: {time.perf_counter() - began:.0f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    on_screen = (beside_crawl, in_the_descent, at_scale, over_time, pastes, workshop)
    for measure in (*on_screen, spare_copy, bot_steps, solver):
        if measure.__name__ in (sys.argv[1:] or [measure.__name__]):
            with tempfile.TemporaryDirectory() as folder:
                measure(Path(folder))
