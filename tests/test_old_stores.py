"""A store written by each released format opens whole, and its games go on as they would have."""

import json
import shutil
from pathlib import Path

import pytest

from bigmon.roster import Roster
from cabinet.settings import Settings
from cabinet.storage import scores
from dnd.authoring.editor.document import Document
from dnd.screens.keys import play_keys
from tests.support.one_of_everything import FIXTURES, played_on
from tests.support.program import run


@pytest.fixture(params=sorted(FIXTURES.glob("store-*.db")), ids=lambda path: path.stem)
def old(request, home, open_store):
    shutil.copy(request.param, home / "arcade.db")
    return open_store(), json.loads(request.param.with_suffix(".json").read_text())


def test_every_unfinished_game_goes_on_as_recorded(old):
    store, recorded = old
    assert len(recorded) == 6
    assert [played_on(store, save) for save in store.saves.unfinished()] == recorded
    assert store.database.take_news() == []


def test_the_roster_the_settings_the_scores_and_a_draft(old):
    store, _ = old
    slots = Roster(store).menu.slots
    assert [each and (each.name, each.wins, each.is_dead) for each in slots[:3]] == [
        ("Kapuche", 1, False),
        None,
        ("Mörkö 漢", 0, True),
    ]
    settings = Settings(store.document("settings"))
    assert [settings[name] for name in ("theme", "ascii", "animation", "language")] == [
        "colorblind",
        "on",
        "fast",
        "fi",
    ]
    assert ("z",) in [binding.keys for binding in play_keys(settings)]
    boards = [
        board
        for game in ("dnd", "bigmon", "bodari")
        for board in scores.boards(store.database, game)
    ]
    assert boards == ["The Gauntlet", "league", "career", "season"]
    assert run(lines=["h"]).stdout.count("4242") == 4
    assert "#!@" in "".join(Document(store, Path("/levels/draft.yaml")).left_behind().draft.rows)
