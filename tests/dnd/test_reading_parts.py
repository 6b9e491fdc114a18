"""Parts as authors write them: what reads as if tidy, and what each mistake is told."""

import json
import re
from itertools import chain

import pytest

from dnd.levelfiles.campaign import load
from dnd.levelfiles.keys import LEVEL_TRIGGERS, TILE_KEYS
from dnd.levelfiles.owners import TRIGGERS
from dnd.levelfiles.parts import EFFECTS, Part
from dnd.rules.built_in import PARTS
from dnd.rules.parts import Deed, Shape
from tests.support.adventure import as_text, problems, read, solved
from tests.support.program import ROOT, run


def bumped(effects):
    """The effects are on line 7."""
    return f"tiles:\n  L:\n    like: lever\n    when:\n      bumped: {effects}\n"


TIDY = '{if: {has: {Key: 1}}, do: [{say: ["Hi"]}, {change: {"~": "."}}, finish]}'


@pytest.mark.parametrize(
    "effects",
    [
        "{IF: {Has: Key}, Say: Hi, CHANGE: {~: .}, do: Finish}",
        "[{if: {has: [Key]}, do: {say: Hi, change: {'~': .}, finish: true}}]",
        "\n        ".join(
            ["", "if: {has: {Key: '1'}}", "say: |", "  Hi", "change:", "  ~: .", "finish:"]
        ),
    ],
)
def test_untidy_effects_give_the_same_level(effects):
    tidy, untidy = (read(as_text("L@~", bumped(each))).level for each in (TIDY, effects))
    assert untidy == tidy is not None


@pytest.mark.parametrize(
    "definition", ["crate", "Crate", '"&"', "{like: crate}", "{Like: '&', when: {}, blocks: []}"]
)
def test_the_ways_to_be_like_a_part(definition):
    assert read(as_text("@$>", f"tiles: {{$: {definition}}}")).level.tiles["$"] == PARTS["crate"]


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("|\n  One\n  line.\n\n\n  Two.", "One line.\n\nTwo."),
        (">\n  One\n  line.\n\n  Two.", "One line.\n\nTwo."),
        ("One\n  line.\n\n  Two.", "One line.\n\nTwo."),
        ('"One\\nline.\\n\\nTwo.\\e[2J"', "One line.\n\nTwo.?[2J"),
    ],
)
def test_a_blank_line_starts_a_paragraph(text, paragraphs):
    assert read(as_text("@>", f"intro: {text}\n")).level.intro == paragraphs


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        (
            "{say: Hello, you}",
            'the comma ends this speech at "Hello"; put the whole text in quotes',
        ),
        ("{say: Go on, finish}", "the comma ends this speech"),
        ("[say: Go on, finish]", "the comma ends this speech"),
        ("{say: Who?}", 'cannot read a bare "?"; put the text in quotes'),
        ('{say: "Halt," he says.}', "goes on after its closing quote"),
        ("{say: [Guard: Halt]}", "has a colon or braces in it"),
        ("Hello there", 'takes effects, and not "Hello there"; try say'),
        ("{sya: Hi}", 'did you mean "say"?'),
        ("{if: {has: Key}}", 'this "if" has no effect'),
        ("{if: {hass: Key}, say: Hi}", 'did you mean "has"?'),
        ("{say: Hi, else: {say: Ho}}", '"else" needs an "if"'),
        ("{change: a}", "is written as pairs of tiles"),
        ('{change: {"~": "@"}}', 'cannot be "@", which is the hero'),
        ('{change: {"~": S}}', 'names "S", which is no tile or enemy; did you mean "s"?'),
        ("{become: floor}", 'a tile is one character, not "floor"'),
        ("{teleport: s}", "teleport names the enemy"),
        ("{give: {Coin: 0}}", "make it 1 or more"),
        ("{gain: {atack: 1}}", 'did you mean "attack"?'),
        ("{damage: 2000000}", "over the limit of 1,000,000"),
        ("{shape: line, damage: 1}", "needs a range"),
        ("{shape: line, range: [7, 2], damage: 1}", "write [2, 7]"),
        ("{shape: line, range: 2, do: dash}", "a tile cannot dash"),
        ("{say: Hi, cooldown: 2}", "only an attack has a cooldown"),
        ("teleport", 'needs more than "teleport", as in "teleport: T"'),
    ],
)
def test_a_mistake_in_effects_has_its_line_its_cause_and_its_fix(effects, told):
    (problem,) = [each for each in problems("L@~>", bumped(effects)) if each.is_error]
    assert (problem.place.line, told in problem.message) == (7, True), problem.message


@pytest.mark.parametrize(
    ("line", "told", "is_error"),
    [
        ("say: Room #3", 'the say is cut to "Room"; put it in quotes', False),
        ("say: #3", "YAML gives # a meaning", True),
        ("become: >", 'put it in quotes: ">"', True),
        ("become: |", 'put it in quotes: "|"', True),
        ("become: #", 'put it in quotes: "#"', True),
    ],
)
def test_what_yaml_would_lose_is_told(line, told, is_error):
    (problem,) = problems("L@>", bumped(f"\n        {line}"))
    assert (problem.place.line, told in problem.message, problem.is_error) == (8, True, is_error)


@pytest.mark.parametrize(
    ("rows", "definitions", "told"),
    [
        ("@a>", "a: crat", 'did you mean "crate"?'),
        ("@a>", "a: s", "an enemy; define this under"),
        ("@a>", "a: {like: a}", 'cannot be "a"'),
        ("@%>", "%: crate", 'put the tile in quotes: "%"'),
        ("@a>", "a: {blocks: [walk]}", 'did you mean "walking"?'),
        ("@a>", "a: {like: crate, item: Key}", "not two of them"),
        ("@a>", 'a: {item: Key, over: "~"}', 'cannot be over "~"'),
        ("@a>", "a: {looks_like: s}", "cannot look like an enemy"),
        ("@a>", "a: {when: {dies: finish}}", 'cannot be "dies"'),
        ("@a>", "a: {name: Hello, you}", '"you" is cut off by a comma'),
        ("a@>", "a: sign", "has nothing to say"),
        ("@a>", "a: {}\nenemies: {a: {like: s}}", "is an enemy too, on line 5"),
        ("@.>", "a: crate", 'no map uses the tile "a"'),
        ("@a>", "a: {when: {bumped: {say: Hi}}}", "bumped can never fire: it can be walked on"),
        ("a@>", "a: {like: lever, when: {entered: {say: Hi}}}", "nobody can stand on it"),
        ("@a>", "a: {when: {covered: {say: Hi}}}", "the level has nothing to push"),
        ("@&aa>", "a: {when: {covered: {say: Hi}}}", "there are 2 of it, and only 1 to push"),
        ("a@>", "a: {when: {hit: {say: Hi}}}", "no attack or item here covers cells"),
        ("a#@>", "a: {when: {entered: {say: Hi}}}", "the hero cannot get to it"),
        ("a@>", 'a: {when: {entered: {change: {"~": "."}}}}', '"~", which is never on the map'),
        ("ak@>", "a: {needs: key}\n  k: {item: Key}", 'never given; did you mean "Key"?'),
    ],
)
def test_a_mistake_in_a_tile_has_its_line_its_cause_and_its_fix(rows, definitions, told):
    (problem,) = problems(rows, f"tiles:\n  {definitions}\n")
    assert (problem.place.line, told in problem.message) == (4, True), problem.message


def test_all_of_a_files_mistakes_come_at_once():
    rest = "tiles:\n  a: {when: {left: [{sya: x}, {giv: y}], hit: z}}\n  b: crat\nundo: maybe\n"
    assert [each.place for each in problems("@ab>", rest)] == [
        (4, 22),
        (4, 32),
        (4, 47),
        (5, 6),
        (6, 7),
    ]


def test_a_key_behind_its_own_door_and_a_way_that_a_lever_opens():
    found = problems("@Dk>", "tiles: {D: {name: Gate, needs: Key}, k: {item: Key}}")
    assert [(each.place.column, each.is_error, each.message.split(";")[0]) for each in found] == [
        (5, False, "this Key is behind a lock, and the Gate needs it"),
        (6, True, "this exit cannot be reached"),
    ]
    assert problems("L@~>", bumped('{change: {"~": "."}}')) == []
    assert any(each.is_error for each in problems("@~L>", bumped('{change: {"~": "."}}')))


def test_a_level_may_need_what_an_earlier_one_gives(write):
    write("1.yaml", as_text("#@k>#", "tiles: {k: {item: Key}}"))
    second = write("2.yaml", as_text("#@D>#", "tiles: {D: {needs: Key}}"))
    for path in (second, second.parent):
        assert [
            each for each in load(path, advise=True).problems if "edge" not in each.message
        ] == []


@pytest.mark.parametrize(
    ("settings", "first", "where", "told"),
    [
        ("", bumped("{finish: Crypts}"), ("1.yaml", 7), 'did you mean "Crypt"?'),
        ("\n" + bumped("{become: y}"), "", ("campaign.yaml", 6), 'names "y", which is no tile'),
        (
            "items: {Net: {about: A}}",
            "tiles: {L: lever}\nitems: {Net: {about: B}}",
            ("1.yaml", 4),
            "rename one",
        ),
    ],
)
def test_mistakes_between_files(write, settings, first, where, told):
    write("campaign.yaml", settings)
    write("1.yaml", as_text("L@>", first))
    error = load(write("2.txt", "Crypt\n@>").parent).errors[0]
    assert (error.file.endswith(where[0]), error.place.line) == (True, where[1])
    assert told in error.message


def test_the_nearest_file_says_what_a_character_is(write):
    write("campaign.yaml", 'enemies: {"+": {like: s}, "~": {like: k}}\ntiles: {s: crate, y: water}')
    write("1.txt", "+~\n@s:>")
    second = write("2.yaml", as_text("@+y>", 'tiles: {"+": door}\nenemies: {y: {like: k}}'))
    one, two = load(second.parent).playable().levels
    assert (sorted(one.kinds), sorted(one.tiles), one.rows[0]) == (["+", "~"], [":", "s"], "+~")
    assert (sorted(two.kinds), sorted(two.tiles)) == (["y"], ["+"])


@pytest.mark.parametrize(
    ("title", "warns"), [("#~~~~~#", True), ("~~~", True), ("D&D", False), ("00", False)]
)
def test_the_usual_tiles_do_not_make_a_title_a_row_or_notes_a_level(write, title, warns):
    write("notes.txt", "+~@")
    loaded = load(write("1.txt", f'{title}\n@+~:"&0s').parent)
    assert [level.name for level in loaded.playable().levels] == [title]
    assert any("looks like a row" in each.message for each in loaded.problems) == warns


@pytest.mark.parametrize("page", ["recipes.md", "parts.md"])
def test_every_recipe_is_clean_and_can_be_finished(write, page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    examples = re.findall(r"```(?:yaml|text) title=(\S+)\n(.*?)```", text, re.DOTALL)
    assert len(examples) == len(re.findall("```(?:yaml|text)", text)) > 2
    for path in [write(name, content) for name, content in examples]:
        loaded = load(path, advise=True)
        assert (loaded.problems, solved(loaded.campaign).solvable) == ([], True), path


def test_the_reference_and_the_schema_have_every_part():
    page, schema = (ROOT / "docs" / "parts.md").read_text("utf-8"), run("levels", "schema").stdout
    keys = {*TILE_KEYS, *LEVEL_TRIGGERS, *PARTS, *EFFECTS, *Part("", Deed).keys()}
    keys |= {*chain(*TRIGGERS.values()), *Shape} - {"self"}
    assert [key for key in keys if not re.search(f"`{key}[`:]", page)] == []
    assert {key for key in keys if json.dumps(key) not in schema} == {
        "ability_hits",
        "dodges",
        "drinks",
        "second_used",
        "second_hits",
    }


def test_a_campaigns_teleport_may_name_what_is_an_enemy_in_some_level(write):
    write("campaign.yaml", "tiles: {T: {when: {entered: {teleport: k}}}, k: {}}")
    path = write("1.yaml", as_text("##### #@Tk# #####", "enemies: {k: {like: s}}"))
    assert load(path, advise=True).problems == []
