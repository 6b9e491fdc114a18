"""Our own content, and the reader of its YAML."""

import ast
import shutil
from dataclasses import replace

import pytest

from dnd.content.compiler import FOLDER, TARGETS, compiled, read_tables
from dnd.rules import Campaign, Refused, campaign_from_data, campaign_to_data, start
from dnd.rules.built_in import BESTIARY, CONTENT, PARTS
from dnd.rules.content import Content
from dnd.words.log import narrate
from dnd.words.parts import ability_description
from tests.support.dungeon import grant, level, play
from tests.support.program import ROOT, run


@pytest.fixture
def edited(tmp_path):
    """Reads our content with one text of one file replaced."""

    def read(name, old, new):
        folder = shutil.copytree(FOLDER, tmp_path / "content", dirs_exist_ok=True)
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1))
        tables = read_tables(folder)
        return Content(*(tables[name] for name in Content._fields))

    return read


def test_the_module_is_what_the_yaml_compiles_to():
    for folder, target in TARGETS.items():
        assert target.read_text("utf-8") == compiled(folder), "run: python -m dnd.content"
    others = {"enemies": BESTIARY, "parts": PARTS}
    assert read_tables(FOLDER) == CONTENT._asdict() | others


def test_the_first_releases_rows_are_still_ours():
    """The recordings are played with those, so this holds today's to them as well."""
    released = campaign_from_data({"name": "", "levels": [{"name": "", "rows": ["@"]}]}).content
    for theirs, ours in zip(released, CONTENT, strict=True):
        assert theirs == {key: ours[key] for key in theirs}


def test_no_code_names_a_boon():
    names = {*CONTENT.boons, *(boon.name for boon in CONTENT.boons.values())}
    data = ("built_in.py", "format_1_content.py", "upgrades.py", "builds.py")
    for folder in ("rules", "words", "bots"):
        for path in (ROOT / "dnd" / folder).glob("*.py"):
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
            assert path.name in data or not texts & names, path


def test_a_text_campaign_starts_without_pyyaml(write):
    result = run("dnd", write("1.txt", "@.s"), "--hero", "mage", env={"PYTHONVERBOSE": "1"})
    assert "Turn 0" in result.stdout
    assert "import 'dnd.rules'" in result.stderr
    assert "import 'yaml" not in result.stderr


def saved_and_started(content, hero, *rows):
    campaign = replace(Campaign("Test", (level(*rows),)), content=content)
    return start(campaign_from_data(campaign_to_data(campaign)), hero, 1)[0]


def test_a_new_boon_is_only_yaml(edited):
    boon = (
        "  wake:\n    name: Wake\n    when: {kills: {shape: around, range: 4, damage: 3 x level}}"
    )
    content = edited("boons.yaml", "boons:\n", f"boons:\n{boon}\n")
    game = grant(saved_and_started(content, "rogue", "B@..p"), "wake")
    assert "Wake hits the Post for 3." in [each.text for each in narrate(play(game, "e"), game)]


def test_a_new_ability_is_only_yaml(edited):
    old = "name: Fan of Knives\n    use: {shape: around, range: range, damage: attack}"
    new = "name: Lance\n    use: {shape: line, range: 3, do: [{damage: 50% of attack}, {push: 1}]}"
    game = saved_and_started(edited("abilities.yaml", old, new), "rogue", "@.p.p", "p....")
    assert ability_description(game.hero, earned=False).startswith(
        "Deals 20 to every enemy in a line of 3 and knocks them back 1 cell."
    )
    assert narrate(play(game, "e"), game)[0].text == "Lance hits the Post for 20."
    assert [10_000 - each.health for each in game.enemies] == [0, 0, 20]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{cost: 10}", "{cots: 10}", 'cannot be "cots"; did you mean "cost"?'),
        ("add: spell_power", "add: spel_power", 'did you mean "spell_power"?'),
        ("add: spell_power", "add: vision", 'cannot be "vision"'),
        ("add: spell_power", "add: damage", 'cannot be "damage"'),
        ("4% of max_health", "4 percent of max_health", 'write it like 6, attack, "10 x defense"'),
        ("{kills: {regain: 10}}", "{kils: {regain: 10}}", 'did you mean "kills"?'),
        ("{regain: 10}", "{regian: 10}", 'did you mean "regain"?'),
        ("do: stun", "do: stunn", 'did you mean "stun"?'),
        ("do: stun", "do: push", 'needs more than "push", as in "push: 2"'),
        ("do: stun", "stun: 2", 'takes no value; write "do: stun"'),
        ("do: stun", "do: {push: 1, once: true}", '"once" cannot be in "do"'),
        (", do: stun", "", "this has no effect"),
        ("do: stun", "do: stun, windup: marks", "only an enemy's attack has a windup"),
        ("around, range: 2,", "around,", "the shape around needs a range"),
        ("ability: whirling shield", "ability: whirling", 'did you mean "whirling shield"?'),
        ("class: Mage", "class: Wizard", "use Warrior, Mage, Rogue or Hunter"),
        ("{Potion: 1}", "{Potin: 1}", 'did you mean "Potion"?'),
        ("gain: {hits: 1}", "gain: 1", 'is written as "key: value" pairs'),
        ("name: Cleave", "class: Mage", "the boon has no name"),
    ],
)
def test_a_mistake_has_its_line_and_its_fix(edited, old, new, said):
    line = (FOLDER / "boons.yaml").read_text().partition(old)[0].count("\n") + 1
    with pytest.raises(Refused) as refusal:
        edited("boons.yaml", old, new)
    assert f"boons.yaml:{line}:" in str(refusal.value)
    assert said in str(refusal.value)
