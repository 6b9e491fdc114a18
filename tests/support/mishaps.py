"""Two windows on one folder, through locks, damage and full disks, against what they were told.

`python -m tests.support.mishaps 1000` runs that many sequences.
"""

import random
import re
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, closing, nullcontext, suppress
from itertools import count
from pathlib import Path
from unittest import mock

from bigmon.roster import Roster
from bigmon.rules import Bigmon
from cabinet.errors import Refused
from cabinet.settings import Settings
from cabinet.storage import database, scores
from cabinet.storage.saves import Overtaken
from cabinet.storage.scores import Score
from cabinet.storage.store import Store
from tests.support.store import PAGE, age_spare, full_disk, locked, overwrite, sql

STEPS = 80
ENDED = float("inf")
#: The kinds of fact that each phrase of a report is about.
PHRASES = {
    "unfinished games": {"game"},
    "high scores": {"score"},
    "the roster": {"bigmon"},
    "the settings": {"setting"},
}


class Model:
    """It knows only what the players did, and the words that they were shown.

    A fact is a kind and a name. Its value is the number of the step that made it so.
    """

    def __init__(self, windows):
        self.windows, self.promised = windows, {}
        #: For each kind, how many were reported as lost without a name.
        self.unnamed = Counter()
        self.heard = Counter()

    def hear(self, window):
        news = window.store.database.take_news()
        for line in news:
            self.heard[re.match(r"[A-Za-z ,]+?(?= of 2|[:.(]| as /| in /)", line)[0].strip()] += 1
            if line.startswith(("Lost, as another", "Still not saved")):
                for facts in (window.done, window.just_done):
                    for fact in [each for each in facts if self._names(line, each)]:
                        del facts[fact]
            elif line.startswith(("All else", "There is no spare")):
                self._excuse(lambda fact: True)
            elif line.startswith(("Lost:", "Restored", "Kept as", "More may be")):
                self.hear_of_damage(line)
        window.done, window.just_done = window.done | window.just_done, {}
        if not window.store.database.failure:  # The bottom line does not say NOT SAVING.
            for fact, value in window.done.items():
                self.promised[fact] = max(value, self.promised.get(fact, 0))
            window.done = {}

    def _names(self, line, fact):
        if fact[0] in ("game", "score"):
            return fact[1] in line
        if "filled the roster" in line:
            return fact[0] == "bigmon" and f": {fact[1]}:" in line
        return any(fact[0] in kinds and phrase in line for phrase, kinds in PHRASES.items())

    def hear_of_damage(self, line):
        self._excuse(lambda fact: fact[0] != "score" and self._names(line, fact))
        for phrase in ("unfinished games", "high scores"):
            (kind,) = PHRASES[phrase]
            if line.startswith("More may be") and phrase in line:
                self._excuse(lambda fact, kind=kind: fact[0] == kind)
            elif line.startswith("Lost:") and (found := re.search(rf"{phrase} \((\d+)\)", line)):
                self.unnamed[kind] += int(found[1])

    def _excuse(self, is_meant):
        """Nothing excuses a game that comes back from its end."""
        for facts in (self.promised, *(window.done for window in self.windows)):
            for fact in [each for each in facts if facts[each] != ENDED and is_meant(each)]:
                del facts[fact]

    def check(self, stored):
        gone = []
        for fact, value in self.promised.items():
            if value == ENDED:
                assert fact not in stored, f"{fact} had ended"
            elif stored.get(fact, 0) < value:
                gone.append(fact)
        untold = Counter(kind for kind, _ in gone) - self.unnamed
        assert not untold, f"{gone} are gone or older, and {self.unnamed} were said to be"


class Window:
    def __init__(self, home):
        self.store = Store(home)
        self.save = None
        #: The facts that this window has made, and has not yet said are saved.
        self.done = {}
        #: Those of this very step, which no report of damage excuses.
        self.just_done = {}


class Sequence:
    def __init__(self, home, seed):
        self.home, self.chance = home, random.Random(seed)
        self.windows = [Window(home), Window(home)]
        self.model = Model(self.windows)
        self.lock, self.room = ExitStack(), None
        self.numbers = count(1)

    def run(self):
        moves = [self.move] * 9 + [self.begin, self.resume, self.finish] * 3 + [self.abandon]
        moves += [self.set, self.create, self.look, self.pause] * 2 + [self.quit, self.kill]
        mishaps = [self.take_lock, self.fill_disk, self.damage, self.damage, self.next_day]
        mishaps += [self.relent] * 4
        with self.lock:
            for _ in range(STEPS):
                if self.chance.random() < 0.22:
                    self.chance.choice(mishaps)()
                    continue
                window = self.chance.choice(self.windows)
                with nullcontext() if self.room is None else full_disk(self.room):
                    try:
                        self.chance.choice(moves)(window)
                    except Overtaken:
                        window.save = None
                    except Refused:
                        pass
                self.model.hear(window)
        for window in list(self.windows):
            self.quit(window)
            self.model.hear(window)
            assert not window.store.database.unsaved
        stored = self.read_back()
        self.model.check(stored)
        return self.model

    def read_back(self):
        window = Window(self.home)
        with closing(window.store) as store:
            stored = {}
            store.database.mend()
            for save in store.saves.unfinished():
                with suppress(Refused):
                    setup, state = self._load(save)
                    assert setup["name"] == state["name"] == save.summary
                    stored["game", save.summary] = state["step"]
            for score in scores.best(store.database, "game", "board", 1000):
                assert ("score", score.facts["name"]) not in stored
                stored["score", score.facts["name"]] = score.points
            for name, step in (store.document("settings").load() or {}).items():
                stored["setting", name] = step
            for _, bigmon in Roster(store).menu.list_all():
                stored["bigmon", bigmon.name] = 1
            assert store.database.read("PRAGMA integrity_check") in ([("ok",)], [])
        self.model.hear(window)
        return stored

    def _load(self, save):
        try:
            return save.load()
        except Refused as refusal:
            if "damaged" in str(refusal):  # The player is told that this one cannot be read.
                self.model.hear_of_damage(save.summary)
            raise

    def _padding(self):
        return "x" * self.chance.choice((10, 900, 3000, 9000))

    def begin(self, window):
        name = f"<game {next(self.numbers)}>"
        window.save = window.store.saves.new("game", {"name": name, "pad": self._padding()})
        window.save.summary = name
        self.move(window)

    def move(self, window):
        if save := window.save:
            step = next(self.numbers)
            save.keep(save.summary, {"name": save.summary, "step": step, "pad": self._padding()})
            window.just_done["game", save.summary] = step

    def resume(self, window):
        if saves := window.store.saves.unfinished():
            save = self.chance.choice(saves)
            # A window that cannot save has not yet heard what the other has done.
            assert save.overdue or self.model.promised.get(("game", save.summary)) != ENDED
            self._load(save)
            window.save = save

    def finish(self, window):
        if save := window.save:
            window.save, step = None, next(self.numbers)
            save.finish(Score("board", step, 0, 1, {"name": save.summary, "pad": "x" * 900}))
            self._may_have_ended(window, save)
            window.just_done["score", save.summary] = step

    def abandon(self, window):
        if save := window.save:
            window.save = None
            save.abandon()
            self._may_have_ended(window, save)

    def _may_have_ended(self, window, save):
        """The player has ended it, so nobody may count on it now, saved or not."""
        window.just_done["game", save.summary] = ENDED
        for facts in (self.model.promised, *(each.done for each in self.windows)):
            if facts.get(("game", save.summary)) != ENDED:
                facts.pop(("game", save.summary), None)

    def set(self, window):
        step = next(self.numbers)
        Settings(window.store.document("settings")).change(f"setting {step}", step)
        window.just_done["setting", f"setting {step}"] = step

    def create(self, window):
        name = f"Pet{next(self.numbers)}"
        Roster(window.store).change(lambda menu: menu.create(Bigmon(name, 9, 9, 9)))
        window.just_done["bigmon", name] = 1

    def look(self, window):
        scores.best(window.store.database, "game", "board", 100)

    def pause(self, window):
        window.store.tend()

    def quit(self, window):
        window.store.close()
        self.model.hear(window)
        self.windows[self.windows.index(window)] = Window(self.home)

    def kill(self, window):
        window.store.database.disconnect()
        self.windows[self.windows.index(window)] = Window(self.home)

    def take_lock(self):
        if (self.home / "arcade.db").exists():
            with suppress(sqlite3.Error, UnicodeError):
                self.lock.enter_context(locked(self.home, readers_too=self.chance.random() < 0.3))

    def fill_disk(self):
        self.room = self.chance.choice((0, 5000, 33_000, 50_000, 90_000))

    def relent(self):
        self.lock.close()
        self.room = None

    def next_day(self):
        with suppress(FileNotFoundError):
            age_spare(self.home, 25)

    def damage(self):
        path, chance = self.home / "arcade.db", self.chance
        if not path.exists():
            return
        self.lock.close()
        if chance.random() < 0.7:  # Or else the journal may still have the page whole.
            with suppress(sqlite3.Error, UnicodeError):
                sql(self.home, "PRAGMA wal_checkpoint")
        if pages := path.stat().st_size // PAGE:
            size = chance.choice((100, PAGE))
            junk = chance.choice((bytes(size), b"\xff" * size, chance.randbytes(size)))
            overwrite(self.home, chance.randint(1, pages), junk)


def run_sequence(home, seed):
    with (
        mock.patch.object(database, "_PATIENCE_SECONDS", 0.01),
        mock.patch("os.urandom", random.Random(seed).randbytes),
    ):
        return Sequence(home, seed).run()


if __name__ == "__main__":
    heard, checked, failed = Counter(), 0, []
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for each_seed in range(first, first + int(sys.argv[1])):
        with tempfile.TemporaryDirectory() as folder:
            try:
                model = run_sequence(Path(folder), each_seed)
            except AssertionError as error:
                failed.append(each_seed)
                print(f"Seed {each_seed}: {error!r}", flush=True)
            else:
                heard, checked = heard + model.heard, checked + len(model.promised)
    print(*(f"{times:6}  {words}" for words, times in heard.most_common()), sep="\n")
    print(f"{checked} promises were kept, and {len(failed)} sequences failed.")
    sys.exit(bool(failed))
