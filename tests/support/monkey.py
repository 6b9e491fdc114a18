"""Random keys, clicks and sizes, through the real loop: `python -m tests.support.monkey KEYS`."""

import os
import random
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest import mock

import launcher
from cabinet.language import ENGLISH, speak
from cabinet.storage.store import Store
from cabinet.ui import fullscreen
from cabinet.ui.app import App
from cabinet.ui.inputs import Gesture, Key, Mouse, Paste, Resize
from dnd.levelfiles import library
from tests.support.program import ROOT

NAMED = ["up", "down", "left", "right", "enter", "tab", "shift-tab", "backspace", "delete", "home"]
NAMED += ["end", "pgup", "pgdn", "f1", "ctrl-s", "ctrl-p", "ctrl-n", "ctrl-u", "ctrl-w"]
# No slash or tilde: a typed path must stay in the monkey's own folder.
TYPED = [*"abcdefghijklmnoprstuvwxyz0123456789 .,#@!>[]+-?'\"%äÖ漢\u0301"]
PHRASES = ["eat x9\n", "ylä, ala, lepo\n", "rest 50\n", "piikki 30\n", "kisat\ny", "9\n9\n9\n9\n\n"]
PHRASES += ["hold 30, cut\n", "work, buy gym\n", "bulk 40?\n"]
PASTES = ["#.#\n.@s", "#\t\t?", "", "9", "eat x2\nrest\n", "\x1b[2J\0\t漢\u202e", "ylä, " * 3000]
SIZES = [(1, 1), (59, 17), (60, 18), (60, 18), (61, 50), (80, 24), (80, 24), (99, 19), (200, 50)]


class Done(Exception):
    pass


class Monkey:
    """Stands in for the terminal."""

    def __init__(self, seed, keys):
        self.keyboard, self.left, self.visited = self, keys, Counter()
        self._chance, self._size, self._planned = random.Random(seed), (80, 24), []
        self._escapes = self._clock = 0
        self.app = self._frame = None

    def size(self):
        return self._size

    def show(self, frame, settings):
        self._frame = frame
        assert all(len(row) == frame.width for row in frame.cells)
        assert not any("\x1b" in cell for row in frame.cells for cell in row)

    def lend(self, program):
        """No text editor is started."""
        self.visited["a text editor"] += 1

    def forget(self):
        pass

    def catch_up(self):
        pass

    def read(self, deadline):
        received = self._choose()
        if not isinstance(received, str | Mouse):
            return received
        self._clock += 3  # Each key is pressed on purpose, and none is held.
        at = time.perf_counter() + self._clock
        return Key(received, at) if isinstance(received, str) else received._replace(at=at)

    def _choose(self):
        chance, screen = self._chance, self.app.stack[-1]
        self.visited[type(screen).__name__] += 1
        if self.app.next_to_wake() and chance.random() < 0.3:
            return None
        if chance.random() < (0.5 if self._size in SIZES[:2] else 0.01):
            self._size = chance.choice(SIZES)
            return Resize()
        if chance.random() < 0.01:
            return Paste(chance.choice(PASTES))
        self.left -= 1
        if self.left < 0:
            raise Done
        if self._escapes or chance.random() < 0.002:
            return self._escape()
        if not self._planned:
            self._planned = self._plan(screen)
        return self._planned.pop(0)

    def _escape(self):
        """Now and then it holds Esc, which must lead all the way out."""
        self._escapes = 0 if len(self.app.stack) == 1 else self._escapes + 1
        assert self._escapes < 80, f"a dead end at {self.app.stack}"
        # The editor asks before losing work, and d discards it.
        asks = getattr(self.app.stack[-1], "title", "") == "Unsaved changes"
        return "d" if asks else "esc"

    def _gesture(self):
        """On a button, near the cursor, or anywhere, even off the window. It may not let go."""
        chance, frame = self._chance, self._frame
        x, y = (chance.randint(-1, size + 1) for size in self._size)
        if (roll := chance.random()) < 0.4 and frame.buttons:
            _, x, y, *_ = chance.choice(frame.buttons).area
        elif roll < 0.8:
            x, y = (at + chance.randint(-3, 3) for at in frame.cursor)
        if chance.random() < 0.4:
            return [Mouse(chance.choice(list(Gesture)), x, y)]
        drags = [(x + chance.randint(-9, 9), y + chance.randint(-4, 4)) for _ in range(3)]
        path = [Mouse(Gesture.DRAG, *cell) for cell in drags[: chance.choice((0, 0, 1, 3))]]
        return [Mouse(Gesture.CLICK, x, y), *path, Mouse(Gesture.RELEASE, x, y)]

    def _plan(self, screen):
        chance, roll = self._chance, self._chance.random()
        if chance.random() < 0.25:
            return self._gesture()
        offered = [
            each.keys[0]
            for each in screen.bindings()
            if each.keys and each.action not in ("back", "help")
        ]
        offered += [item.key for item in getattr(screen, "items", ()) if item.key] * 2
        if roll < 0.03 or (roll < 0.2 and type(screen).__name__ in ("Page", "Card", "HighScores")):
            return ["esc"]
        if roll < 0.07:
            return ["enter" if key == "\n" else key for key in chance.choice(PHRASES)]
        return [chance.choice(offered if offered and roll < 0.75 else NAMED + TYPED)]


def run_monkey(folder, seed, keys):
    """Returns how often each kind of screen was in front. All that it edits is in `folder`."""
    work = folder / "a" / "b" / "c"
    work.mkdir(parents=True)
    shipped = shutil.copytree(library.shipped_folder(), folder / "shipped")
    if seed % 2:  # Saved games lead to the screens that lie deep in play.
        (folder / "home").mkdir()
        shutil.copy(ROOT / "tests" / "fixtures" / "store-1.db", folder / "home" / "arcade.db")
    monkey, before, seeds = Monkey(seed, keys), Path.cwd(), random.Random(seed)
    os.chdir(work)
    with (
        mock.patch.object(library, "shipped_folder", lambda: shipped),
        mock.patch.dict(os.environ, ARCADE_HOME=str(folder / "home")),
        mock.patch("os.urandom", seeds.randbytes),
        closing(Store(folder / "home")) as store,
    ):
        try:
            while True:
                speak(ENGLISH)
                monkey.app = App(store, plain=False)
                monkey.app.push(launcher.Arcade())
                fullscreen.run(monkey.app, monkey)
        except Done:
            assert not store.database.failure
            return monkey.visited
        finally:
            os.chdir(before)


if __name__ == "__main__":
    visited = Counter()
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for each_seed in range(first, first + int(sys.argv[1]) // 5000):
        with tempfile.TemporaryDirectory() as temporary:
            try:
                visited += run_monkey(Path(temporary), each_seed, 5000)
            except Exception:
                print(
                    f"Seed {each_seed}:",
                    *traceback.format_exc().splitlines()[-9:],
                    sep="\n",
                    flush=True,
                )
    print(dict(visited.most_common()))
