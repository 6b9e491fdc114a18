from contextlib import closing

import pytest

from cabinet.settings import Settings
from cabinet.storage import schema, scores
from cabinet.storage.saves import Overtaken
from cabinet.storage.store import Store
from tests.support.store import kept, score, sql, states


def test_it_is_one_versioned_file_in_wal_mode(open_store, home):
    store = open_store()
    kept(store)
    pragmas = ("journal_mode", "synchronous", "user_version")
    assert [store.database.read(f"PRAGMA {name}")[0][0] for name in pragmas] == ["wal", 1, 2]
    assert store.database.read("PRAGMA checkpoint_fullfsync") == [(1,)]
    store.close()
    assert sorted(path.name for path in home.iterdir()) == ["arcade-spare.db", "arcade.db"]


def test_games_coexist_with_the_latest_first(open_store):
    store = open_store()
    first, second, _ = (kept(store, state) for state in "abc")
    first.keep("again", "a2")
    second.abandon()
    assert states(open_store()) == ["a2", "c"]


def test_scores_rank_by_points_then_tiebreak_then_age(open_store):
    store = open_store()
    results = [score(2, 50), score(3, 90, seed=10**30), score(2, 40), score(2, 50, seed=7)]
    assert [kept(store).finish(each) for each in results] == [1, 1, 2, 4]
    listed = scores.best(store.database, "game", "board", 10)
    assert [each[:5] for each in listed] == [results[at][:5] for at in (1, 2, 0, 3)]
    assert states(store) == []
    assert store.database.read("SELECT * FROM setups") == []


@pytest.mark.parametrize("other_copy", ["plays", "finishes", "abandons"])
def test_a_stale_copy_overwrites_nothing(open_store, other_copy):
    mine = kept(open_store())
    (theirs,) = open_store().saves.unfinished()
    theirs.load()
    {
        "plays": lambda: theirs.keep("", 2),
        "finishes": lambda: theirs.finish(score(1)),
        "abandons": theirs.abandon,
    }[other_copy]()
    with pytest.raises(Overtaken):
        mine.keep("", 3)
    with pytest.raises(Overtaken):
        mine.finish(score(9))
    assert states(open_store()) == ([2] if other_copy == "plays" else [])


def test_settings_from_two_copies_are_merged(open_store):
    one, other = (Settings(open_store().document("settings")) for _ in range(2))
    one.change("theme", "mono")
    other.change("animation", "none")
    one.change("ascii", "nonsense")
    later = Settings(open_store().document("settings"))
    assert (later["theme"], later.pace, later["ascii"]) == ("mono", 0, "off")


def test_a_newer_store_is_left_untouched(open_store, home):
    sql(home, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = (home / "arcade.db").read_bytes()
    store = open_store()
    kept(store)
    assert states(store) == [1]
    assert "newer version" in store.database.notices[0]
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_migrations_run_in_order_and_a_failed_one_changes_nothing(open_store, monkeypatch):
    kept(open_store())
    released = schema.MIGRATIONS
    change = "UPDATE saves SET state = '2'"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (change, "NONSENSE")))
    assert states(open_store()) == [1]
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (change,)))
    assert states(open_store()) == [2]


def test_the_store_does_not_grow_with_moves(open_store, home):
    save, sizes = kept(open_store()), []
    for _ in range(2):
        for move in range(500):
            save.keep("", [move] * 100)
        sizes.append(sum(path.stat().st_size for path in home.iterdir()))
    assert sizes[1] <= sizes[0] * 1.02 < 700_000


def test_a_folder_with_odd_characters(tmp_path):
    with closing(Store(tmp_path / "100% #1 ö&mode=ro")) as store:
        kept(store)
        assert store.database.path.is_file()
