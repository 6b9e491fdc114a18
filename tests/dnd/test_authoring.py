"""The author's loop: new, watch, starting deep, the schema and the menu."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from dnd.authoring.schema import schema_text
from dnd.descent.pieces import read_pieces
from dnd.levelfiles.campaign import load
from dnd.levelfiles.keys import CAMPAIGN_KEYS, ENEMY_KEYS, LEVEL_KEYS
from dnd.rules import act, start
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
    kinds = enemy["kind"]["anyOf"][0]["enum"]
    assert (enemy["health"]["minimum"], kinds) == (1, ["monster", "boss", "trap"])


FIGURES = "health: 5, attack: 1, defence: 1, xp: 1"


@pytest.mark.parametrize(
    ("key", "enemy", "is_good"),
    [
        ("Map", "{like: s}", True),
        ("fog: 'yes'\nmap", "{Like: s, health: '20', COLOUR: Red, hunts: 'On'}", True),
        ("map", f"{{{FIGURES}, vision: 3}}", True),
        ("map", f"{{{FIGURES}, Kind: Trap, visible: 1, hidden: 1}}", True),
        ("map", f"{{{FIGURES}, kind: boss, vision: 3, attacks: {{Shape: Arc, Damage: 5}}}}", True),
        ("map", "{like: s, When: {Dies: Finish}}", True),
        ("map", f"{{{FIGURES}}}", False),
        ("map", f"{{{FIGURES}, kind: boss, vision: 3}}", False),
        ("map", f"{{{FIGURES}, kind: trap, vision: 3}}", False),
        ("map", "{like: s, Health: '0'}", False),
        ("map", "{like: s, health: lots}", False),
        ("map", "{like: s, Color: pink}", False),
        ("fog: maybe\nmap", "{like: s}", False),
        ("mop", "{like: s}", False),
    ],
)
def test_the_schema_agrees_with_the_reader(write, key, enemy, is_good):
    text = f"{key}: ['#@r#']\nenemies:\n  r: {enemy}\n"
    schema = Draft7Validator(json.loads(schema_text(campaign=False)))
    assert schema.is_valid(yaml.safe_load(text)) is is_good
    assert bool(load(write("1.yaml", text)).campaign) is is_good


def test_the_schema_takes_every_level_that_we_ship():
    schemas = {each: json.loads(schema_text(campaign=each)) for each in (True, False)}
    for path in (ROOT / "levels").glob("*/*.yaml"):
        data = json.loads(json.dumps(yaml.safe_load(path.read_text("utf-8"))))
        Draft7Validator(schemas[path.name == "campaign.yaml"]).validate(data)


def test_watch_goes_to_a_level_that_is_added(terminal, write):
    write("1.txt", ROOM)
    game = terminal("dnd", write("3.txt", ROOM).parent, "--watch", "--hero", "mage").see("1/2")
    write("2.txt", f"Between\n{ROOM}")
    game.see("Reloaded", "Between", "2/3")


def test_a_long_intro_is_shown_whole_and_in_paragraphs(terminal, write):
    paragraphs = [f"Part {n}: " + "and so on, " * 13 + f"end {n}." for n in range(3)]
    intro = "".join(f"  {each}\n\n" for each in paragraphs)
    game = terminal("dnd", write("1.yaml", f"intro: |\n{intro}map: ['#@.s#']"), "--hero", "mage")
    game.see(*(f"{word} {n}" for n in range(3) for word in ("Part", "end")))
    assert game.find("Part 1")[1] == game.find("end 0")[1] + 2


def test_a_turret_stays_where_it_is_when_hurt(write):
    turret = "{like: s, vision: 0, reach: 5, moves: still, health: 900}"
    text = f"map: ['#####', '#@t.#', '#...#', '#####']\nenemies:\n  t: {turret}"
    game = start(load(write("1.yaml", text)).campaign, "warrior", 1)[0]
    for action in ("right", "ability", "down", *["wait"] * 9):
        act(game, action)
    (enemy,) = game.enemies
    assert (enemy.cell, enemy.health < 900) == ((2, 1), True)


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
