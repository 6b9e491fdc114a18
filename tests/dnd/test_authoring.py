"""The author's loop: new, watch, starting deep, the schema and the menu."""

import json
import re

import pytest

from dnd.descent.pieces import read_pieces
from dnd.levelfiles.campaign import load
from dnd.levelfiles.keys import CAMPAIGN_KEYS, ENEMY_KEYS, LEVEL_KEYS
from tests.support.program import ROOT, run

ROOM = "#######\n#@...s#\n#######\n"


@pytest.mark.parametrize(("name", "levels"), [("a.yaml", 1), ("a.txt", 1), ("deep/cave", 2)])
def test_new_writes_something_clean_and_overwrites_nothing(tmp_path, name, levels):
    assert run("levels", "new", name, cwd=tmp_path).returncode == 0
    loaded = load(tmp_path / name, advise=True)
    assert (len(loaded.campaign.levels), loaded.problems) == (levels, [])
    mine = loaded.files[0].source.path
    mine.write_text("mine")
    assert run("levels", "new", name, cwd=tmp_path).returncode == 1
    assert mine.read_text() == "mine"


def test_watch_follows_saves_renames_and_mistakes(terminal, write, open_store):
    write("1.txt", ROOM)
    second = write("2.txt", ROOM)
    game = terminal("dnd", second.parent, "--watch", "--hero", "mage").see("Watching", "1/2")
    write(".2.txt.swp", f"Renamed\n{ROOM}").replace(second)
    game.see("Reloaded", "Renamed", "2/2", "25/50")
    write("2.txt", ROOM.replace("s", "?"))
    game.see("2.txt:2:6: error", "Renamed")
    write("2.txt", ROOM.replace("...s", "B..."))
    game.see_no("error").see("#@B").press("e").see("Victory!")
    write("2.txt", f"Again\n{ROOM}")
    game.see("Again", "Turn 0")
    assert game.press("q").exit_code() == 0
    assert open_store().database.read("SELECT id FROM saves UNION SELECT id FROM scores") == []


def test_watch_waits_for_a_file_that_starts_broken(terminal, write):
    game = terminal("dnd", write("1.txt", "#.s#"), "--watch").see("Choose a hero").press("1")
    game.see("no @")
    write("1.txt", ROOM)
    game.see("Turn 0")


def test_starting_deep(open_store):
    output = run("dnd", "classic", "--level", 3, "--hero", "warrior", lines=["wait"]).stdout
    assert "The Barracks, 3 of 6" in output
    assert "Warrior, level 6" in output
    assert open_store().saves.unfinished() == []
    assert "no level 7" in run("dnd", "classic", "--level", 7).stderr


def test_the_schema_has_the_readers_keys():
    level, campaign = (
        json.loads(run("levels", "schema", *more).stdout) for more in ([], ["--campaign"])
    )
    assert (set(level["properties"]), set(campaign["properties"])) == (
        set(LEVEL_KEYS),
        set(CAMPAIGN_KEYS),
    )
    enemy = level["properties"]["enemies"]["additionalProperties"]["properties"]
    assert set(enemy) == {*ENEMY_KEYS, "defence", "colour"}
    assert (enemy["health"]["minimum"], enemy["kind"]["enum"]) == (1, ["monster", "boss", "trap"])


def test_the_menu_lists_the_players_own_and_a_broken_one_hides_none(terminal, write, home):
    write("levels/bad/1.txt", "#@?#")
    folder = write("levels/near/1.txt", ROOM).parents[2]
    (home / "levels").mkdir()
    (home / "levels" / "mine.txt").write_text(f"My Room\n{ROOM}")
    menu = terminal("dnd", cwd=folder).see("The Barrow", "The Gauntlet", "My Room", "near")
    menu.press(menu.match(r"(\d)  Broken: bad")[1]).see("unknown tile")


def test_every_example_in_the_manual_loads(write):
    page = (ROOT / "docs" / "making-levels.md").read_text("utf-8")
    examples = re.findall(r"```(?:yaml|text) title=(\S+)\n(.*?)```", page, re.DOTALL)
    assert len(examples) == len(re.findall("```(?:yaml|text)", page)) > 3
    for path in [write(name, text) for name, text in examples]:
        assert load(path, advise=path.parent.name != "pieces").problems == []
    assert len(read_pieces(path.parents[1] / "pieces")) == 1
    for key in (*LEVEL_KEYS, *CAMPAIGN_KEYS, *ENEMY_KEYS):
        assert f"`{key}`" in page
