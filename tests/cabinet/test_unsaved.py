"""Locks, full disks and read-only files: nothing unsaved is forgotten."""

import os
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from bigmon.roster import Roster
from bigmon.rules import Bigmon
from cabinet.settings import Settings
from cabinet.storage import database, scores
from cabinet.storage.saves import Overtaken, Save
from cabinet.storage.store import Store
from tests.support.store import full_disk, kept, locked, score, states, told

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's limits and permissions")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0.01)


def create(store, *names):
    for name in names:
        Roster(store).change(lambda menu, name=name: menu.create(Bigmon(name, 9, 9, 9)))


def names(store):
    return [each.name for _, each in Roster(store).menu.list_all()]


def points(store):
    return [each.points for each in scores.best(store.database, "game", "board", 10)]


@pytest.mark.parametrize("next_chance", [kept, Store.tend, Store.close])
def test_all_that_failed_is_written_before_saving_is_said_to_work(open_store, home, next_chance):
    store = open_store()
    dying, abandoned, playing = (kept(store, state) for state in "abc")
    with locked(home):
        assert dying.finish(score(7)) is None
        abandoned.abandon()
        playing.keep("", "c2")
        create(store, "Ann", "Bob")
        Settings(store.document("settings")).change("theme", "mono")
        store.tend()
        assert (states(store), names(store)) == (["c2"], ["Ann", "Bob"])
        assert told(store).count("another program has locked the file") == 1
    next_chance(store)
    assert told(store) == "Saving works again."
    later = open_store()
    assert [state for state in states(later) if state != 1] == ["c2"]
    assert (points(later), names(later)) == ([7], ["Ann", "Bob"])
    assert Settings(later.document("settings"))["theme"] == "mono"
    assert not list(home.glob("*damaged*"))


@on_unix
def test_a_small_write_that_fits_does_not_hide_a_large_one_that_does_not(open_store):
    store = open_store()
    large, small = kept(store), kept(store)
    with full_disk(100_000):
        large.keep("large", "x" * 200_000)
        small.keep("small", 2)
        assert states(open_store()) == [2, 1]
    assert told(store).startswith("Your game is not being saved: the disk is full")
    assert store.database.failure
    store.tend()
    assert told(store) == "Saving works again."
    assert states(open_store()) == ["x" * 200_000, 2]


def test_the_way_out_says_what_is_still_unsaved(open_store, home):
    store = open_store()
    dying, playing = kept(store, "a"), kept(store, "b")
    with locked(home):
        dying.finish(score(1))
        playing.keep("state b2", "b2")
        create(store, "Ann")
        store.close()
    assert told(store).endswith(
        "Still not saved (another program has locked the file): "
        "the end of state a; state b2; the roster."
    )


def test_late_changes_join_those_of_another_window(open_store, home):
    one, other = open_store(), open_store()
    create(one, "Old", "Gone")
    with locked(home):
        create(one, "Ann", "Bob")
        Roster(one).change(lambda menu: menu.delete(1))
        Settings(one.document("settings")).change("theme", "mono")
    create(other, "Cat")
    Settings(other.document("settings")).change("ascii", "on")
    one.tend()
    assert sorted(names(open_store())) == ["Ann", "Bob", "Cat", "Old"]
    assert open_store().document("settings").load() == {"ascii": "on", "theme": "mono"}


def test_a_late_bigmon_with_no_room_left_is_named(open_store, home):
    one, other = open_store(), open_store()
    create(one, *"ABCDEFGHI")
    with locked(home):
        create(one, "Late")
    create(other, "Prompt")
    one.tend()
    assert "filled the roster meanwhile: Late: life 9/9" in told(one)
    assert names(one)[-1] == "Prompt"


def test_a_roster_that_could_not_be_read_is_not_written_over(open_store, home):
    with closing(Store(home)) as before:
        create(before, "Old")
    store = open_store()
    with locked(home, readers_too=True):
        create(store, "New")
    store.tend()
    assert names(open_store()) == ["Old", "New"]


def test_late_moves_give_way_to_another_windows_and_say_so(open_store, home):
    one = open_store()
    mine = kept(one)
    with locked(home):
        mine.keep("my move", 2)
    (theirs,) = open_store().saves.unfinished()
    theirs.load()
    theirs.keep("", 3)
    one.tend()
    assert "went on from an older save meanwhile: my move." in told(one)
    with pytest.raises(Overtaken):
        mine.keep("", 4)
    assert states(open_store()) == [3]


@pytest.mark.parametrize("ends", [False, True])
def test_a_signal_just_after_the_commit_neither_doubles_nor_alarms(open_store, monkeypatch, ends):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    store = open_store()
    save = kept(store)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(database.Database, "_settle", interrupt)
        save.finish(score(5)) if ends else save.keep("", 2)
    assert isinstance(*store.database.unsaved.values(), Save)
    store.close()
    assert told(store) == ""
    assert (states(open_store()), points(open_store())) == (([], [5]) if ends else ([2], []))


@contextmanager
def folder_of_an_ordinary_user():
    """Root can write anywhere, so root stands down for a while."""
    import cabinet.storage.salvage  # noqa: F401 (the checkout may be for root's eyes only)

    is_root = os.geteuid() == 0
    if is_root:
        os.setresuid(65534, 65534, 0)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@on_unix
@pytest.mark.parametrize(
    ("name", "mode", "cause"),
    [("arcade.db", 0o444, "arcade.db is read-only"), ("", 0o555, "the folder cannot be written")],
)
def test_a_read_only_store_is_continued_and_saved_once_it_is_writable(name, mode, cause):
    with folder_of_an_ordinary_user() as home:
        with closing(Store(home)) as store:
            kept(store)
        (home / name).chmod(mode)
        with closing(Store(home)) as store:
            (save,) = store.saves.unfinished()
            assert save.load()[1] == 1
            save.keep("", 2)
            assert cause in told(store)
            (home / name).chmod(mode | 0o200)
            store.tend()
            assert told(store) == "Saving works again."
        with closing(Store(home)) as store:
            assert states(store) == [2]
