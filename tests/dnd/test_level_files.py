"""The two formats, custom enemies and folders."""

import json

import pytest

from dnd.levelfiles.campaign import load
from dnd.rules import EnemyKind, Role
from tests.support.dungeon import kind
from tests.support.program import run

CELLAR = """\
name: The Cellar
intro: Mind the step.
map: |
  #########
  #@.r..#S#
  #..r.^..#
  #########
enemies:
  r: {name: Rat, health: 12, attack: 4, defense: 0, vision: 5, xp: 5}
  S: {like: s, name: Sergeant, health: 140, color: yellow}
  ^: {name: Snare, kind: trap, health: 5, attack: 9, defense: 0, xp: 10, visible: 2, hidden: 4}
"""
ROWS = ["#########", "#@.r..#S#", "#..r.^..#", "#########"]
ROOM = "#####\n#@.s#\n#####\n"


def test_a_yaml_level_with_enemies_of_its_own(write):
    (level,) = load(write("cellar.yaml", CELLAR)).campaign.levels
    assert (level.name, level.intro, list(level.rows)) == ("The Cellar", "Mind the step.", ROWS)
    assert level.kinds == {
        "r": EnemyKind("r", "Rat", Role.MONSTER, 12, 4, 0, xp=5, vision=5),
        "S": kind("s", tile="S", name="Sergeant", health=140, color="yellow"),
        "^": EnemyKind("^", "Snare", Role.TRAP, 5, 9, 0, xp=10, visible=2, hidden=4),
    }


def test_levels_play_in_the_order_of_their_numbers(write):
    names = ["level1.txt", "Level 2.TXT", "a003", "2-1.txt", "level10.txt", "end.txt"]
    for name in names:
        folder = write(name, ROOM).parent
    for name in ("README.txt", "LICENSE", ".level4", "level1.txt~", "#level5#", "x6.md", "7/a.txt"):
        write(name, "not a level")
    loaded = load(folder)
    order = [file.source.path.name for file in loaded.files]
    assert order == ["level1.txt", "Level 2.TXT", "2-1.txt", "a003", "level10.txt", "end.txt"]
    assert loaded.problems == []


def test_each_layer_replaces_the_one_beneath(write):
    write("campaign.yml", "name: Mine\nenemies:\n  s: {like: s, health: 5}\n  r: {like: s, xp: 1}")
    text = write("1.txt", "#@rs#")
    write("2.yaml", 'map: ["#@rs#"]\nenemies:\n  s: {like: s, attack: 2}')
    campaign = load(text.parent).campaign
    first, second = campaign.levels
    assert campaign.name == "Mine"
    assert first.kinds == {"s": kind("s", health=5), "r": kind("s", tile="r", health=5, xp=1)}
    assert second.kinds == {"s": kind("s", health=5, attack=2), "r": first.kinds["r"]}
    assert load(text).campaign.levels == (first,)


def test_one_broken_level_stops_the_campaign(write):
    write("1.txt", ROOM)
    loaded = load(write("2.txt", "#@?#").parent)
    assert loaded.campaign is None
    assert [(problem.file[-5:], problem.place) for problem in loaded.errors] == [("2.txt", (1, 3))]


def test_check_prints_json(write):
    folder = write("cellar.yaml", CELLAR).parent
    result = run("levels", "check", "cellar.yaml", "--json", cwd=folder)
    level = {"file": "cellar.yaml", "name": "The Cellar", "width": 9, "height": 4, "rows": ROWS}
    assert result.returncode == 0
    assert json.loads(result.stdout) == {
        "ok": True,
        "levels": [level | {"enemies": 4}],
        "problems": [],
    }


@pytest.mark.parametrize("command", [("levels", "check"), ("dnd", "--hero", "mage")])
def test_a_broken_file_names_its_line_and_cause(write, command):
    folder = write("bad.txt", "#####\n#@.S#\n#####\n").parent
    result = run(*command, "bad.txt", cwd=folder)
    expected = 'bad.txt:2:4: error: unknown tile "S"; did you mean "s"?\n  #@.S#\n     ^\n'
    assert result.returncode == 1
    assert expected in result.stdout + result.stderr
