"""Files as people really save them: what reads as if clean, what warns, and what is an error."""

import codecs
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnd.levelfiles.campaign import load
from dnd.levelfiles.characters import tile_fault
from dnd.levelfiles.keys import COLORS
from dnd.levelfiles.writer import level_yaml
from dnd.rules import EnemyKind, Level, Role

MAP = "#######\n#@.s.k#\n#######\n"
TEXT = f"Café\n{MAP}"
BLOCK = "map: |\n  #######\n  #@.s.r#\n  #######\n"
YAML = f"name: Café\n{BLOCK}enemies:\n  r: {{like: s, health: 10, defense: 2, color: cyan}}\n"


def level_in(path):
    loaded = load(path)
    assert loaded.errors == []
    return loaded.campaign.levels[0]


def enemy(keys):
    return f"{BLOCK}enemies:\n  r: {keys}\n"


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed ends": lambda text: text.replace("\n", "\r\n", 2),
    "document start": lambda text: f"---\n{text}",
    "no final newline": str.rstrip,
    "blank lines": lambda text: f"\n \n{text}\n\t\n",
    "trailing space": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "indented by a web page": lambda text: textwrap.indent(text, "  ").replace("  ", "\xa0 "),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "clean"), [("1.txt", TEXT), ("1.yaml", YAML)], ids=["text", "yaml"]
)
def test_however_it_is_saved(write, way, name, clean):
    expected = level_in(write(name, clean))
    path = write(name, SAVED_AS[way](clean))
    assert level_in(path) == expected
    assert len(load(path, advise=True).problems) == (way == "windows-1252")


@pytest.mark.parametrize(
    "text",
    [
        YAML.replace("name", "NAME").replace("map", "Map").replace("cyan", "Cyan"),
        YAML.replace("defense", "defence").replace("color", "colour"),
        YAML.replace("10", '"10"'),
        YAML.replace("10", "010"),
        YAML.replace("r: {like: s", "“r”: {like: ‘s’"),
        YAML.replace("name: ", "name:\u00a0").replace("r: ", "r:\t"),
        YAML.replace(BLOCK, "map:\n  - '#######'\n  - \"#@.s.r#\" # the room\n  - '#######'\n"),
        YAML.replace("{like: s,", "{<<: &soldier {like: s, health: 5},"),
        YAML.replace("enemies:", "# Now the enemies.\nenemies:") + "format: 1\n",
    ],
)
def test_however_the_yaml_is_written(write, text):
    assert level_in(write("1.yaml", text)) == level_in(write("1.yaml", YAML))


@pytest.mark.parametrize(
    ("written", "name"), [("No", "No"), ("On", "On"), ("1984", "1984"), ("", "cave")]
)
def test_names_that_yaml_would_turn_into_something_else(write, written, name):
    assert level_in(write("cave.yaml", f'name: {written}\nmap: ["@s"]\nenemies:\n')).name == name


def test_a_digit_as_a_tile_and_a_round_map(write):
    level = level_in(
        write(
            "1.yaml", "map: |\n    ###\n  ###@###\n  #..1..#\n  #######\nenemies:\n  1: {like: s}"
        )
    )
    assert level.rows == ("  ###", "###@###", "#..1..#", "#######")


def test_a_shape_is_no_slip(write):
    shaped = "####\n#.s#\n#.#####\n#.@...#\n#######"
    assert load(write("1.txt", shaped), advise=True).problems == []


def test_control_characters_never_reach_a_name(write):
    level = level_in(write("1.yaml", 'name: "a\\e[2Jb"\nintro: "\\a\\x9b"\nmap: ["@s"]'))
    assert (level.name, level.intro) == ("a?[2Jb", "??")


WARNINGS = [
    ("1.txt", "#####\n#@s#\n#####", (2, 5), "4 cells long"),
    ("1.txt", "#######\n#@ s..#\n#######", (2, 3), "open to this space"),
    ("1.txt", "#######\n#@   s#\n#######", (2, 3), "drawn with spaces"),
    ("1.txt", "####\n#@s.\n####", (2, 4), "edge"),
    ("1.txt", "###\n#@#\n###", (2, 2), "no enemies"),
    ("1.txt", "######\n#@##Q#\n######", (2, 5), "the warrior, rogue, guardian and mercenary"),
    ("1.txt", "######\n#@s#!#\n######", (2, 5), "potion cannot be reached"),
    ("1.txt", "BBQ\n#@#", (1, 1), "row of enemies"),
    ("1.yaml", YAML.replace("Café", "Cell #3"), (1, 12), 'cut to "Cell"'),
    ("1.yaml", YAML + "  u: {like: s}", (8, 3), "no map uses"),
    ("1.yaml", enemy("{like: Q, reach: 2}"), (6, 16), "reach does nothing for a trap"),
    ("1.yaml", enemy("{like: Q, hunts: true}"), (6, 16), "hunts does nothing for a trap"),
]
ERRORS = [
    ("1.txt", "#@.#>#", (1, 5), "exit cannot be reached"),
    ("1.txt", "####x##\n#@.s.k#", (1, 5), "unknown tile"),
    ("1.txt", "#@\ts#", (1, 3), "tab"),
    ("1.txt", "#@\u00a0s#", (1, 3), "no-break space"),
    ("1.txt", "#@s#\n\n####", (2, 1), "blank line"),
    ("1.txt", "#.s#", (1, 1), "no @"),
    ("1.txt", "#@s#\n#.@#", (2, 3), "second @"),
    ("1.txt", f"```\n{MAP}", (1, 1), "code fence"),
    ("1.txt", " \n", (1, 1), "empty"),
    ("1.txt", b"\x89PNG\0\0\x01", (1, 1), "binary"),
    ("1.txt", b"{\\rtf1 #@s#}", (1, 1), "word processor"),
    ("1.yaml", f"{YAML}---\nname: Two", (8, 1), "second document"),
    ("1.yaml", YAML.replace("name", "nmae"), (1, 1), 'did you mean "name"'),
    ("1.yaml", f"{YAML}Name: Again", (8, 1), "given twice"),
    ("1.yaml", f'{YAML}intro: "Halt," says the guard.', (8, 16), "all of it in single quotes"),
    ("1.yaml", f"{YAML}intro: 'It's dark.'", (8, 12), "all of it in double quotes"),
    ("1.yaml", enemy("{like: s, name: Who?}"), (6, 25), 'a bare "?"'),
    ("1.yaml", enemy("{like: s, health: 1,000}"), (6, 24), "write 1000"),
    ("1.yaml", enemy("{like: s, health: 1,000,000, xp: 1}"), (6, 24), "write 1000000"),
    ("1.yaml", enemy("\n    like: s\n    health: 12 500"), (8, 13), "write 12500"),
    ("1.yaml", enemy("{like: s, when: {dies: {give: {Coin: 1,000}}}}"), (6, 43), "write 1000"),
    ("1.yaml", "map: [", (1, 6), "bracket is not closed"),
    ("1.yaml", enemy("\n    like: s\n   xp: 1"), (8, 4), "line it up"),
    ("1.yaml", "map:\n  - “#@s#”", (2, 5), "curly"),
    ("1.txt", "#\t#\t#\t#\n#\t@\t\ts\n#\t#\t#\t#", (1, 2), "spreadsheet"),
    ("1.yaml", "map: |\n  #\t@\ts\t#", (2, 4), "spreadsheet"),
    ("1.txt", f"One\n{MAP}\nTwo\n{MAP}", (6, 1), "second level"),
    ("1.txt", f"{MAP}\n\n{MAP}", (6, 1), "second level"),
    ("1.txt", f"{MAP}Two\n{MAP}", (4, 1), "second level"),
    ("1.yaml", YAML + YAML, (9, 1), "second level"),
    ("1.txt", "#######\n#@   >#\n#######", (2, 3), "drawn with spaces"),
    ("1.txt", b"PK\x03\x04 level1.txt", (1, 1), "this is a zip"),
    ("1.txt", b"PK\x03\x04 [Content_Types].xml", (1, 1), "word processor"),
    ("1.7z", b"7z\xbc\xaf\x27\x1c", (1, 1), "not a zip"),
    ("1.yaml", f"{YAML}format: 2", (8, 9), "newer"),
    ("1.yaml", f"{YAML}recharge: earnt", (8, 11), 'did you mean "earned"'),
    ("1.yaml", enemy("{health: 1, attack: 1, defense: 1, xp: 1}"), (6, 3), "no vision"),
    ("1.yaml", enemy("{like: s, xp: -1}"), (6, 20), "negative"),
    ("1.yaml", enemy("{like: s, xp: lots}"), (6, 20), "whole number"),
    ("1.yaml", enemy("{like: s, xp: 1:30}"), (6, 20), "whole number"),
    ("1.yaml", enemy("{like: s, hunts: maybe}"), (6, 23), "true or false"),
    ("1.yaml", enemy("\n    like: s\n    xp:"), (8, 8), "empty"),
    ("1.yaml", enemy("\n    like: s\n    color: #ff0000"), (8, 11), "empty"),
    ("1.yaml", enemy("{like: !!str s}"), (6, 13), "tag"),
    ("1.yaml", enemy("{like: u}\n  u: {like: r}"), (7, 7), "circle"),
    ("1.yaml", f"{YAML}  *: {{like: s}}", (8, 3), "in quotes"),
    ("1.yaml", f"{YAML}  #: {{like: s}}", (8, 3), "cannot be defined"),
    ("1.yaml", f"{YAML}  漢: {{like: s}}", (8, 3), "one cell wide"),
    ("1.yaml", YAML.replace("map: |", "map:"), (2, 1), 'write "map: |"'),
    ("1.yaml", YAML.replace("map: |", "map: >"), (2, 6), "joins"),
    ("1.yaml", YAML.replace("  #######\ne", "#######\ne"), (5, 1), "not indented"),
    ("1.yaml", 'map:\n  - "#@s#"\n  - ####\n', (3, 5), "unquoted #"),
    ("1.yaml", f'{YAML}intro: "\\U00110000"', (8, 9), "escape"),
    ("1.yaml", f"{YAML}intro: &a [*a]", (8, 12), "anchor"),
]
LIMITS = [
    ("1.txt", "@" + "\n" * (1 << 20), "1 MiB"),
    ("1.txt", "@" + "." * 500, "500 cells"),
    ("1.txt", "@" + "\n#" * 500, "500 rows"),
    ("1.txt", "@" + ("\n" + "s" * 500) * 10 + "\ns?", "5,000"),
    ("1.yaml", YAML + "".join(f"  {chr(0x100 + n)}: {{like: s}}\n" for n in range(200)), "200"),
    ("1.yaml", enemy("{like: s, xp: " + "9" * 5000 + "}"), "1,000,000"),
    ("1.yaml", YAML + f"intro: [&a {'a' * 11_000}{', *a' * 100}]", "1 MiB"),
    ("1.yaml", YAML + "intro: " + "[" * 100_000, "20"),
    ("1.yaml", YAML + "intro: [" + "a," * 400_000 + "]", "10,000"),
    (
        "1.yaml",
        YAML
        + "a0: &0 [x, x, x]\n"
        + "".join(f"a{n + 1}: &{n + 1} [*{n}, *{n}, *{n}]\n" for n in range(15)),
        "10,000",
    ),
]


@pytest.mark.parametrize(("name", "text", "place", "words"), WARNINGS, ids=[w[3] for w in WARNINGS])
def test_warnings(write, name, text, place, words):
    loaded = load(write(name, text), advise=True)
    assert loaded.campaign
    assert [p.place for p in loaded.problems if words in p.message] == [place]


@pytest.mark.parametrize(("name", "text", "place", "words"), ERRORS, ids=[e[3] for e in ERRORS])
def test_errors(write, name, text, place, words):
    loaded = load(write(name, text))
    assert loaded.campaign is None
    assert [(p.place, words in p.message) for p in loaded.errors] == [(place, True)]


@pytest.mark.parametrize(("name", "text", "limit"), LIMITS, ids=[each[2] for each in LIMITS])
def test_a_limit_is_reported_alone_and_briefly(write, name, text, limit):
    loaded = load(write(name, text), advise=True)
    (problem,) = loaded.problems
    assert f"limit of {limit}" in problem.message
    assert len(str(loaded.error_lines())) < 1000


def test_all_of_a_files_errors_come_at_once(write):
    text = "nam: x\nmap: |\n  #@?@#\nenemies:\n  r: {like: s, xp: x}\n  %: {like: s}\n"
    assert [p.place for p in load(write("1.yaml", text)).errors] == [
        (1, 1),
        (3, 5),
        (3, 6),
        (5, 20),
        (6, 3),
    ]


def test_the_problems_of_a_folder(write, tmp_path):
    assert "no levels" in load(tmp_path).errors[0].message
    assert "no such file" in load(tmp_path / "gone").errors[0].message
    write("a1.txt", MAP), write("b01.txt", MAP), write("notes.txt", "Add more rats.")
    same, notes = load(tmp_path).problems
    assert "same number as a1.txt" in same.message
    assert "passed over" in notes.message
    for number in range(1000):
        write(f"{number}.txt", "@")
    assert "limit of 1,000" in load(tmp_path).errors[0].message


words = st.text(st.characters(exclude_categories=["C", "M", "Z"]), min_size=1, max_size=8).filter(
    lambda text: unicodedata.is_normalized("NFC", text)
)
figures = st.integers(1, 10**6)


@st.composite
def any_level(draw):
    tiles = draw(
        st.lists(words.map(lambda word: word[0]).filter(lambda t: not tile_fault(t)), max_size=4)
    )
    kinds = {}
    for tile in tiles:
        role, more = draw(st.sampled_from(Role)), {"color": draw(st.sampled_from(COLORS))}
        if role is Role.TRAP:
            more |= {"visible": draw(figures), "hidden": draw(figures)}
        else:
            more |= {
                "vision": draw(figures),
                "reach": draw(st.integers(0, 2)),
                "hunts": draw(st.booleans()),
            }
            more["charges"] = draw(figures) * (role is Role.BOSS)
        kinds[tile] = EnemyKind(tile, draw(words), role, *(draw(figures) for _ in range(4)), **more)
    row = st.text(st.sampled_from([*"#. !", *tiles]), max_size=8).map(lambda text: text + "#")
    rows = (
        *draw(st.lists(row, max_size=3)),
        "@" + "".join(tiles),
        *draw(st.lists(row, max_size=3)),
    )
    return Level(
        draw(words),
        rows,
        kinds,
        " ".join(draw(st.lists(words, max_size=3))),
        draw(st.booleans()),
        draw(st.booleans()),
    )


@given(any_level())
def test_any_level_that_we_write_reads_back_the_same(write, level):
    assert level_in(write("1.yaml", level_yaml(level))) == level


@given(
    st.sampled_from([("1.txt", TEXT), ("1.yaml", YAML), ("1.yaml", ""), ("1.txt", "")]),
    st.lists(
        st.tuples(
            st.integers(0, 120),
            st.integers(0, 3),
            st.binary(max_size=6) | st.text("#@:-|>&*![]{},'\"\n \t", max_size=4).map(str.encode),
        )
    ),
)
def test_any_bytes_give_a_level_or_a_located_error(write, sample, edits):
    data = bytearray(sample[1].encode())
    for at, cut, new in edits:
        data[at : at + cut] = new
    loaded = load(write(sample[0], bytes(data)), advise=True)
    assert bool(loaded.campaign) != bool(loaded.errors)
    lines = loaded.sources[-1].lines or [""]
    for line, column in (problem.place for problem in loaded.problems):
        assert 1 <= column <= len(lines[line - 1]) + 1
