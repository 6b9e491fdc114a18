import codecs
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.errors import Refused
from dnd.authoring.editor import drawing
from dnd.authoring.editor.document import Document
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from tests.support.program import OTHERS_LEVELS

ROOM = "#####\n#@.s#\n#####\n"
COMMENTED = """\
# My level.
map: |   # the rows
    #####
    #@.r#
    #####

enemies:
  # Small, but many.
  r:    {like: s,   health: 10}  # nimble
  u:
    like: k    # slow
    xp: 5
name: 'Old'   # rename it
"""
FORMS = {
    "block.yaml": COMMENTED.encode(),
    "notepad.yaml": codecs.BOM_UTF16_LE
    + COMMENTED.replace("\n", "\r\n").rstrip().encode("utf-16-le"),
    "list.yaml": b"map:\n  - '#####' # top\n  - '#@.s#'\n  - '#####'\nenemies:\n",
    "json.yaml": b'{"map": ["#####", "#@.s#", "#####"], "enemies": {}}',
    "string.yaml": b'intro: >\n  Folded.\nmap: "#####\\n#@.s#\\n#####"\n',
    "alias.yaml": b"map: |\n  #####\n  #@.s#\n  #####\nenemies:\n  u: &u {like: s}\n  r: *u",
    "titled.txt": f"Café\n\n{ROOM}".replace("\n", "\r").encode("cp1252"),
    "indented.txt": b"  #####  \n  #@.s#\n  #####",
}


@pytest.fixture
def opened(open_store, write):
    store = open_store()
    return lambda name, data: Document(store, write(name, data))


def paint(document, cells, tile):
    document.change(document.draft.with_rows(drawing.painted(document.draft.rows, cells, tile)))


@pytest.mark.parametrize("name", FORMS)
def test_saving_with_no_change_leaves_the_same_bytes(opened, name):
    document = opened(name, FORMS[name])
    paint(document, [(2, 1)], "k")
    document.save()
    assert load(document.path).campaign.levels[0].rows[1][:3] == "#@k"
    document.undo()
    document.save()
    assert document.path.read_bytes() == FORMS[name]


def test_every_known_level_file_opens_to_its_own_text(opened):
    paths = [*library.shipped_folder().glob("*/level*"), *OTHERS_LEVELS.glob("*/*")]
    for path in paths:
        assert opened(path.name, path.read_bytes()).draft.text.encode() in path.read_bytes()
        assert len(opened(path.name, path.read_bytes()).draft.text) == len(
            path.read_bytes().decode("utf-8-sig")
        )


def test_changes_keep_comments_order_encoding_and_line_ends(opened):
    document = opened("1.yaml", FORMS["notepad.yaml"])
    paint(document, [(2, 1)], "u")
    draft = document.draft.with_keys({"name": "No", "intro": "Cell #3"})
    draft = draft.with_enemy("r", {"health": 12, "hunts": True}).with_enemy(
        "u", {"xp": None, "reach": 2}
    )
    document.change(draft.with_enemy("*", {"like": "Q"}))
    document.save()
    expected = (
        COMMENTED.replace("#@.r#", "#@ur#")
        .replace("'Old'", '"No"')
        .replace("map:", 'intro: "Cell #3"\nmap:')
        .replace("health: 10", "health: 12, hunts: true")
        .replace("    xp: 5\n", '    reach: 2\n  "*": {like: Q}\n')
    )
    assert document.path.read_bytes() == expected.replace("\n", "\r\n").rstrip().encode("utf-16")


changes = st.one_of(
    st.tuples(st.just("size"), st.integers(3, 7), st.integers(3, 6)),
    st.tuples(
        st.just("key"),
        st.sampled_from(["name", "intro"]),
        st.sampled_from([None, "A: b", "No", "É #1 x y"]),
    ),
    st.tuples(
        st.just("enemy"),
        st.sampled_from("ru%"),
        st.sampled_from([None, {"like": "k", "xp": 3}, {"like": "s", "xp": None}]),
    ),
)


@pytest.mark.parametrize("name", FORMS)
@given(st.lists(changes, max_size=5))
def test_what_is_saved_reads_back_as_what_was_edited(opened, name, steps):
    document = opened(name, FORMS[name])
    draft = document.draft.with_rows(("#####", "#@..#", "#####"))
    keys, defined = dict(draft.base.values), set(draft.base.layer.written)
    for what, first, second in steps:
        if what == "size":
            draft = draft.with_rows(drawing.resized(draft.rows, first, second))
        elif what == "key" and (draft.is_yaml or first == "name"):
            draft, keys[first] = draft.with_keys({first: second}), second
        elif what == "enemy" and draft.is_yaml and (second or first in defined):
            if name == "alias.yaml" and not second:
                continue  # Deleting what an alias points to is refused.
            draft = draft.with_enemy(first, second)
            defined = defined | {first} if second else defined - {first}
    document.change(draft)
    document.save()
    (file,) = load(document.path).files
    assert file.level.rows == draft.rows
    assert (file.level.name, file.level.intro) == (
        keys.get("name") or name.split(".")[0],
        keys.get("intro") or "",
    )
    assert set(file.layer.written) == defined


def test_what_cannot_be_written_is_refused_with_nothing_changed(opened):
    document = opened("1.txt", FORMS["titled.txt"])
    for name, words in (("漢", "Windows-1252"), ("BBQ", "part of the map")):
        with pytest.raises(Refused, match=words):
            document.change(document.draft.with_keys({"name": name}))
    assert not document.is_modified
    with pytest.raises(Refused, match=r"2\.yaml:1:6"):
        opened("2.yaml", "map: [")


def test_a_failed_save_leaves_the_file_whole(opened, monkeypatch):
    def no_space(_):
        raise OSError(28, "No space left on device")

    document = opened("1.txt", ROOM)
    paint(document, [(2, 1)], "k")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(Refused, match="No space"):
        document.save()
    assert [path.read_text() for path in document.path.parent.iterdir()] == [ROOM]
    assert document.is_modified


def test_shapes():
    assert drawing.line((0, 0), (3, 1)) == [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1)]
    empty = ("....",) * 3
    ring = drawing.painted(empty, drawing.rectangle((3, 2), (0, 0)), "#")
    assert ring == ("####", "#..#", "####")
    assert drawing.painted(ring, drawing.region(ring, (1, 1)), "@") == ("####", "#@.#", "####")
    assert drawing.resized(ring, 5, 4) == ("#####", "#...#", "#...#", "#####")


def test_from_nothing_to_a_played_level_with_a_boss(terminal, home):
    editor = terminal("dnd").see("Level editor").press("e", "n").enter("Cave").see("New level")
    editor.press("n").see("level1.yaml", "no enemies", "80   8   3")
    editor.press("e", "b").enter("Z").enter("Zed").enter("x").see("Health must be a whole number")
    editor.press("backspace").type("1\x13").see("Z Zed", "2 warnings")
    editor.press("right", "right", "space").see("#.@Z", "No problems", "unsaved")
    editor.press("right", "l", "right", "right", "#", "l").see("@Z###.").press("u").see("@Z...")
    editor.press("y").see("@Z###.").press("n").enter("The Lair").type("\x13")
    editor.press("p").see("The Lair", "Turn 0").press("e").see("Victory!").dismiss("q", "Tiles")
    editor.press("b").see("140 of 140", "100%").press("q", "q").see("Unsaved changes")
    editor.press("s").see("Saved", "The Lair", "New level")
    (level,) = load(home / "levels" / "Cave").campaign.levels
    assert (level.name, level.kinds["Z"].role, level.kinds["Z"].health) == ("The Lair", "boss", 1)


def test_problems_are_marked_on_the_map(terminal, write):
    editor = terminal("levels", "edit", write("1.txt", "#####\n#@.?#\n#####")).see("1 error")
    assert (editor.cell("?#").reverse, editor.cell("?#").fg) == (True, "red")
    editor.press("p").see("Mend the errors").press("m", "backspace").see("#@..#", "1 warning")


def test_it_asks_before_overwriting_and_offers_a_draft_back(terminal, write):
    path = write("1.txt", ROOM)
    terminal("levels", "edit", path).see("Tiles").press("right", "!").see("#@!s#").kill()
    path.write_text(f"Mine\n{ROOM}")
    editor = terminal("levels", "edit", path).see("Restore").press("y").see("#@!s#")
    editor.press("s").see("has changed on the disk").press("n").see_no("has changed")
    assert path.read_text() == f"Mine\n{ROOM}"
    editor.press("s", "y").see("Saved").press("q").exit_code()
    assert "#@!s#" in path.read_text()
    assert "Restore" not in terminal("levels", "edit", path).see("Tiles", "leave").text


def test_a_second_editor_can_neither_take_nor_discard_the_first_ones_work(terminal, write, home):
    path = write("1.txt", ROOM)
    first = terminal("levels", "edit", path).see("Tiles").press("right", "!").see("#@!s#")
    second = terminal("levels", "edit", path).see("Another editor has this level open")
    assert second.press("right", ">", "q", "d").exit_code() == 0
    third = terminal("levels", "edit", path).see("Tiles").press("right", ">").see("#@>s#")
    first.kill(), third.kill()
    editor = terminal("levels", "edit", path).see("Restore").press("n", "y").see("#@!s#")
    assert editor.press("q", "d").exit_code() == 0
    assert "Restore" not in terminal("levels", "edit", path).see("Tiles", "leave").text
    assert not list(home.glob(".draft*"))
