"""Damage costs only what is damaged."""

import errno
import random
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from cabinet.errors import Refused
from cabinet.storage import database, repair, schema, scores
from cabinet.storage.saves import Overtaken
from cabinet.storage.store import Store
from tests.support import mishaps
from tests.support.one_of_everything import FIXTURES
from tests.support.pages import rows_needing
from tests.support.program import run
from tests.support.store import (
    PAGE,
    age_spare,
    full_disk,
    kept,
    overwrite,
    root_page,
    score,
    sql,
    states,
    told,
)

EVERYTHING = FIXTURES / "store-1.db"
TABLES = ("saves", "setups", "scores", "documents")
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's limits and renaming")


def contents(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {
            (table, row[0]): row
            for table in TABLES
            for row in connection.execute(f"SELECT * FROM {table}")
        }


def visit(home):
    """Opens all that a player can, and leaves. Returns what was told."""
    with closing(Store(home)) as store:
        store.document("settings").load()
        for save in store.saves.unfinished():
            try:
                save.load()
            except Refused as refusal:
                store.database.alerts.append(f"Lost: {refusal}")
        for board in scores.boards(store.database, "dnd"):
            scores.best(store.database, "dnd", board, 10)
    return told(store)


def check_only_this_page_is_lost(home, whole, page, junk):
    shutil.copy(whole, home / "arcade.db")
    overwrite(home, page, junk)
    said, before, after = visit(home), contents(whole), contents(home / "arcade.db")
    doomed = rows_needing(whole, page)
    doomed |= {(t, key) for table, key in doomed if table in TABLES[:2] for t in TABLES[:2]}
    changed = {place for place, row in before.items() if after.get(place) != row}
    assert changed <= doomed, (page, said)
    assert bool(changed) == ("Lost: " in said or " is lost" in said), (page, said)
    for path in home.iterdir():
        path.unlink()


@pytest.mark.parametrize(
    "junk",
    [b"\xff" * 100, bytes(PAGE), random.Random(1).randbytes(PAGE)],
    ids=["start", "zeros", "noise"],
)
def test_each_page_of_a_store_with_one_of_everything(home, junk):
    for page in range(1, EVERYTHING.stat().st_size // PAGE + 1):
        check_only_this_page_is_lost(home, EVERYTHING, page, junk)


@pytest.mark.parametrize("page", range(1, EVERYTHING.stat().st_size // PAGE + 1))
def test_the_arcade_starts_whichever_page_is_damaged(home, page):
    shutil.copy(EVERYTHING, home / "arcade.db")
    overwrite(home, page, b"\xff" * PAGE)
    result = run(lines=["h", "2", "2", "0", "c"])
    assert (result.returncode, "not being saved" in result.stdout) == (0, False)
    assert "Bigmon Battle!" in result.stdout


def test_each_page_of_a_store_whose_tables_take_many(home, tmp_path):
    with closing(Store(tmp_path)) as store:
        for number in range(12):
            kept(store, "x" * 1000 * (number % 6))
            kept(store).finish(score(number)._replace(facts={"pad": "x" * 1200}))
            store.document(f"draft {number}").keep("x" * 1200)
    whole = tmp_path / "arcade.db"
    for page in range(2, whole.stat().st_size // PAGE + 1):
        check_only_this_page_is_lost(home, whole, page, b"\xff" * PAGE)


def test_with_a_spare_copy_no_page_costs_anything(home):
    for page in range(1, EVERYTHING.stat().st_size // PAGE + 1):
        for name in ("arcade.db", "arcade-spare.db"):
            shutil.copy(EVERYTHING, home / name)
        age_spare(home, 30)
        overwrite(home, page, b"\xff" * PAGE)
        assert "Lost:" not in visit(home)
        assert contents(home / "arcade.db") == contents(EVERYTHING)
        assert contents(home / "arcade-spare.db") == contents(EVERYTHING)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"summary TEXT", b"summarx TEXT"),
        (b"summary TEXT", b"summ\xffry TEXT"),
        (b"summary TEXT", b"summ(ry TEXT"),
        (b"summary TEXT", b"summ\0ry TEXT"),
        (b"points REAL", b"pointz REAL"),
        (b"save INTEGER", b"save INTEGES"),
        (b"tablesavessaves", b"tablesavezsaves"),
        (b"SQLite format", b"SQLite fermat"),
        (b"\x10\0\2\2", b"\x10\0\3\2"),
        (b"\x10\0\2\2", b"\x20\0\2\2"),
    ],
)
def test_one_byte_of_the_schema_or_the_header_costs_nothing(home, open_store, old, new):
    (home / "arcade.db").write_bytes(EVERYTHING.read_bytes().replace(old, new, 1))
    store = open_store()
    kept(store).abandon()
    store.close()
    assert "Nothing was lost." in told(store)
    assert contents(home / "arcade.db") == contents(EVERYTHING)


def test_what_was_lost_is_told_by_name_or_by_number(home):
    for table, lost in (
        ("scores", "Lost: high scores (4)."),
        ("saves", "Lost: unfinished games (6)."),
        ("documents", "Lost: the draft of /levels/draft.yaml; the roster; the settings."),
        ("setups", "Lost: Bigmon League, rival 2/"),
    ):
        shutil.copy(EVERYTHING, home / "arcade.db")
        (home / "arcade-spare.db").unlink(missing_ok=True)
        overwrite(home, root_page(home, table))
        assert lost in visit(home)


@pytest.mark.parametrize("damage", ["junk", "truncated", "overwritten"])
def test_the_damaged_file_is_kept_byte_for_byte(open_store, home, damage):
    whole = EVERYTHING.read_bytes()
    damaged = {
        "junk": b"junk" * 50,
        "truncated": whole[:5000],
        "overwritten": whole[:4096] + b"\xff" * (len(whole) - 4096),
    }[damage]
    for _ in range(2):
        (home / "arcade.db").write_bytes(damaged)
        (home / "arcade-spare.db").unlink(missing_ok=True)
        store = open_store()
        kept(store, "new")
        assert states(store) == ["new"]
        store.close()
    aside = list(home.glob("arcade-damaged-*"))
    assert [path.read_bytes() for path in aside] == [damaged, damaged]
    assert "There is no spare copy" in (said := told(store))
    assert any(str(path) in said for path in aside)


@pytest.mark.parametrize("state", ["'{'", "x'ff00'", "CAST(x'ff' AS TEXT)", "''"])
def test_an_unreadable_save_is_left_or_else_restored(open_store, home, state):
    with closing(Store(home)) as store:
        kept(store, "good"), kept(store, "bad")
    del store
    (home / "arcade-spare.db").rename(home / "away")
    sql(home, f"UPDATE saves SET state = {state} WHERE summary = 'state bad'")
    bad, good = open_store().saves.unfinished()
    with pytest.raises(Refused, match="damaged"):
        bad.load()
    assert good.load() == ({"map": "#"}, "good")
    (home / "away").rename(home / "arcade-spare.db")
    assert bad.load()[1] == "bad"


def test_two_windows_agree_on_the_store_whichever_meets_the_damage(open_store, home):
    one, other = open_store(), open_store()
    mine, theirs = kept(one, "mine"), kept(other, "theirs")
    kept(one).finish(score(1))
    sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
    file = (home / "arcade.db").stat().st_ino
    overwrite(home, root_page(home, "scores"))
    for window, save in ((one, mine), (other, theirs)):
        assert scores.best(window.database, "game", "board", 9) == []
        save.keep("", save.summary)
    assert ("Lost: high scores (1)." in told(one), told(other)) == (True, "")
    assert states(open_store()) == ["state theirs", "state mine"]
    assert (home / "arcade.db").stat().st_ino == file
    assert len(list(home.glob("*damaged*.db"))) == 1


def test_no_window_can_write_while_another_repairs(open_store, home, monkeypatch):
    def salvage_slowly(*arguments):
        theirs.keep("", "during")
        return salvage(*arguments)

    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0.01)
    other, salvage = open_store(), repair.salvage
    theirs = kept(other)
    sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
    overwrite(home, root_page(home, "scores_by_rank"))
    monkeypatch.setattr(repair, "salvage", salvage_slowly)
    scores.boards(open_store().database, "game")
    assert "locked" in told(other)
    other.tend()
    assert states(open_store()) == ["during"]


def test_the_game_in_hand_survives_the_loss_of_its_page(open_store, home):
    store = open_store()
    save = kept(store, "a")
    store.database.disconnect()
    overwrite(home, root_page(home, "saves"))
    assert states(store) == ["a"]
    assert "Kept as this window has it: state a." in told(store)
    save.keep("", "b")
    assert states(open_store()) == ["b"]


@pytest.mark.parametrize("chance", [Store.tend, Store.close])
def test_a_window_puts_back_its_own_after_a_repair_in_another(open_store, home, chance):
    one = open_store()
    save = kept(one, "a")
    one.document("roster").keep({"slots": 1})
    one.database.disconnect()
    overwrite(home, 1, bytes(PAGE))
    assert states(open_store()) == []
    chance(one)
    assert (states(open_store()), save.overdue) == (["a"], False)
    assert open_store().document("roster").load() == {"slots": 1}


@on_unix
@pytest.mark.parametrize("moved", ["folder", "file"])
def test_a_store_that_is_moved_in_play_is_not_written_again(tmp_path, moved):
    home, away = tmp_path / "home", tmp_path / "away"
    with closing(Store(home)) as store, closing(Store(home)) as newcomer:
        save = kept(store, "before")
        sql(home, "PRAGMA wal_checkpoint(TRUNCATE)")
        if moved == "file":
            away.mkdir()
        (home / "arcade.db").rename(away / "arcade.db") if moved == "file" else home.rename(away)
        left = {path: path.read_bytes() for path in away.iterdir()}
        if moved == "folder":
            kept(newcomer, "other")
        save.keep("", "after")
        assert "moved, replaced or deleted" in told(store)
        assert states(newcomer) == ["after", "other"][: 1 + (moved == "folder")]
    assert {path: path.read_bytes() for path in away.iterdir()} == left


@on_unix
def test_a_repair_on_a_full_disk_waits_and_leaves_nothing(open_store, home):
    shutil.copy(EVERYTHING, home / "arcade.db")
    overwrite(home, root_page(home, "saves_by_revision"))
    store = open_store()
    for room in (0, 40_000, 60_000):
        with full_disk(room):
            kept(store, room)
    assert "not being saved" in told(store)
    assert [path.name for path in home.iterdir() if "arcade.db" not in path.name] == []
    store.close()
    assert "Nothing was lost." in told(store)
    assert contents(home / "arcade.db").items() > contents(EVERYTHING).items()


def test_the_spare_copy_is_made_once_a_day_and_never_by_a_move(open_store, home):
    def spared():
        return len(contents(home / "arcade-spare.db")) // 2

    store = open_store()
    kept(store), states(store)
    assert not (home / "arcade-spare.db").exists()
    store.tend()
    assert spared() == 1
    for hours, games in ((23, 1), (25, 3)):
        age_spare(home, hours)
        kept(store := open_store())
        assert spared() == 1
        store.close()
        assert spared() == games


@pytest.mark.parametrize("damage", [b"junk" * 9000, b"", None], ids=["junk", "empty", "missing"])
def test_a_store_past_reading_is_restored_and_ended_runs_stay_ended(open_store, home, damage):
    with closing(Store(home)) as store:
        dying, abandoned, playing = (kept(store, state) for state in "abc")
        kept(store).finish(score(3))
        store.tend()
        (stale,) = [each for each in open_store().saves.unfinished() if each.summary == "state a"]
        stale.load()
        stale._database.disconnect()
        dying.finish(score(4)), abandoned.abandon(), playing.keep("", "c2")
    age_spare(home, 5)
    (home / "arcade.db").unlink() if damage is None else (home / "arcade.db").write_bytes(damage)
    later = open_store()
    assert states(later) == ["c"]
    said = told(later)
    assert "which is 5 h old: state c; high scores (1)." in said
    assert "All else that was saved since the spare copy was made is lost." in said
    with pytest.raises(Overtaken):
        stale.keep("", "alive")
    playing.keep("", "c3")
    assert states(later) == ["c3"]


def test_the_age_of_a_spare_copy_with_nothing_to_restore_is_told_too(open_store, home):
    with closing(Store(home)) as store:
        save = kept(store)
        store.tend()
        save.abandon()
    age_spare(home, 72)
    (home / "arcade.db").write_bytes(b"junk")
    assert states(later := open_store()) == []
    assert "which is 3 days old, had nothing to add." in told(later)


@contextmanager
def failing_commits(monkeypatch):
    def transaction(work, connection):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            work(connection)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(database, "_transaction", transaction)
        yield


def test_an_ending_that_was_never_stored_hides_no_later_loss(open_store, home, monkeypatch):
    with closing(Store(home)) as killed:
        save = kept(killed)
        with failing_commits(monkeypatch):
            save.finish(score(1))
        killed.database.unsaved.clear()
    overwrite(home, root_page(home, "saves"))
    assert "Lost: unfinished games (1)." in visit(home)


def test_a_game_that_two_windows_end_is_scored_once(open_store, monkeypatch):
    one = open_store()
    mine = kept(one)
    (theirs,) = open_store().saves.unfinished()
    theirs.load()
    with failing_commits(monkeypatch):
        mine.finish(score(1))
    theirs.finish(score(2))
    one.tend()
    assert "meanwhile: the end of state 1." in told(one)
    assert [each.points for each in scores.best(one.database, "game", "board", 9)] == [2]


def test_a_spare_copy_is_made_before_a_migration_and_restored_through_it(home, monkeypatch):
    with closing(Store(home)) as store:
        kept(store, "old")
    with closing(Store(home)) as store:
        kept(store, "new")
    change = (
        "ALTER TABLE scores ADD edition INTEGER NOT NULL DEFAULT 1",
        "CREATE TABLE x (y TEXT)",
    )
    today = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, change))
    with closing(Store(home)) as store:
        assert store.database.read("PRAGMA user_version") == [(today + 1,)]
    with closing(sqlite3.connect(home / "arcade-spare.db")) as spare:
        assert schema.version_of(spare) == today
    (home / "arcade.db").write_bytes(b"junk")
    with closing(Store(home)) as store:
        assert states(store) == ["new", "old"]
        assert store.database.read("PRAGMA user_version") == [(today + 1,)]


@on_unix
@pytest.mark.parametrize("first_seed", range(0, 40, 10))
def test_two_windows_keep_all_that_they_say_is_saved(tmp_path, first_seed):
    seeds = range(first_seed, first_seed + 10)
    models = [mishaps.run_sequence(tmp_path / str(seed), seed) for seed in seeds]
    assert sum(len(model.promised) for model in models) > 50
    assert any(model.heard["Saving works again"] for model in models)
    assert any(model.heard["The damaged file is kept"] for model in models)
