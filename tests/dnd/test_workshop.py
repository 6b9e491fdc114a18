"""The editor's campaign view, stamps, links, and its dealings with the disk."""

import os
import shlex
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.errors import Refused
from cabinet.text_editor import editor_command
from dnd.authoring.editor import drawing, stamps
from dnd.authoring.editor.arranging import BIN, Arranger
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.links import Links
from dnd.authoring.editor.pen import AREA, Clipboard, Pen
from dnd.levelfiles.campaign import load

ROOM = "#######\n#@.s..#\n#######\n"
LEVER = """\
# Pull it.
name: Gates   # for now
map: |
    #########
    #@Lk.|=>#
    #.....s.#
    #########

tiles:
  k: {item: Key}   # brass
  "=": {like: door, needs: Key}
  "|": {like: bars, name: Gate}
  L:
    like: lever
    when: {bumped: {change: {"|": "."}}}
"""
FILES = {
    "lever.yaml": LEVER.encode(),
    "notepad.yaml": LEVER.replace("\n", "\r\n").rstrip().encode("utf-16"),
    "web.yaml": LEVER.replace("\n  ", "\n\xa0 ").encode(),
    "aliased.yaml": b"# Top\nmap:\n- &w '######' # wall\n- &f '#....#'\n- '#@.s.#'\n- *f\n- *w\n",
    "flow.yaml": b"# Top\nmap: [&w '######', '#@.s.#', *w]\nintro: *w\n# End\n",
    "string.yaml": b'# Top\nmap: "#####\\n#@.s#\\n#####"\n# End\n',
    "titled.txt": "\nCafé  \r\n\n  ##### \n  #@.s#\t\r  #####".encode("cp1252"),
    "bare.txt": b"@.s~~\n~~~~~\n",
}

cells = st.tuples(st.integers(0, 9), st.integers(0, 5))
edits = st.one_of(
    st.tuples(st.just("paint"), cells, cells, st.sampled_from("#. ~+s!@")),
    st.tuples(st.sampled_from(["copy", "move", "mirror", "flip", "turn"]), cells, cells, cells),
    st.tuples(st.just("paste"), cells, st.sampled_from(["~~~\n#.#", "  #\n#@#", "#\t\ts"])),
    st.tuples(st.just("size"), st.integers(2, 9), st.integers(2, 6)),
    st.tuples(st.sampled_from(["add row", "add column", "cut row", "cut column"]), cells),
    st.tuples(st.sampled_from(["undo", "redo", "save", "reload"])),
)


def edit(document, pen, what, *values):
    if what in ("undo", "redo", "save", "reload"):
        getattr(document, what)()
    elif what == "size":
        document.change(document.draft.with_rows(drawing.resized(document.draft.rows, *values)))
    elif " " in what:
        pen.move_to(values[0])
        pen.change_line(is_added="add" in what, is_column="column" in what)
    elif what == "paste":
        pen.move_to(values[0])
        pen.take_stamp(stamps.pasted(values[1], "#.~s "))
    else:
        pen.move_to(values[0])
        pen.shape = ("block" if what == "paint" else AREA, pen.cursor)
        pen.move_to(values[1])
        if what == "paint":
            pen.take(values[2])
            pen.finish_shape()
        elif what in ("mirror", "flip"):
            pen.transform(stamps.mirrored if what == "mirror" else stamps.flipped)
        else:
            pen.lift(is_moved=what != "copy")
            pen.transform(stamps.turned if what == "turn" else tuple)
            pen.move_to(values[2])
    if pen.stamp:
        pen.put_stamp()
    pen.cancel()


def trimmed(rows):
    """A file holds no void round its map."""
    left = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    return tuple("\n".join(row[left:].rstrip() for row in rows).strip("\n").split("\n"))


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=40)
@given(st.lists(edits, min_size=1, max_size=6))
def test_any_edits_save_what_is_shown_and_keep_all_other_lines(open_store, write, name, steps):
    path = write(name, FILES[name])
    (before,) = load(path, must_end=False).files
    document = Document(open_store(), path)
    pen, touched = Pen(document, Clipboard()), set()
    for step in steps:
        with suppress(Refused):  # As when there is nothing to undo.
            edit(document, pen, *step)
        pen.settle()
        if not "".join(document.draft.rows).strip():
            return
        now = dict(enumerate(trimmed(document.draft.rows)))
        touched |= {y for y, row in enumerate(before.grid.rows) if now.get(y) != row}
    document.save()
    (after,) = load(path).files
    assert after.grid.rows == trimmed(document.draft.rows)
    assert after.level == document.draft.check().level
    assert after.values.get("intro") == before.values.get("intro")
    assert (after.source.bom, after.source.encoding) == (before.source.bom, before.source.encoding)
    old = before.source.text.splitlines(keepends=True)
    changed = {before.grid.written[y].place.line for y in touched}
    if name == "aliased.yaml":  # An alias's place is its anchor's.
        changed = {y + 3 for y in touched} | {7 - y for y in touched if y < 2}
    elif name in ("flow.yaml", "string.yaml"):
        changed = {2, 3} if name == "flow.yaml" else {2}
    rest = after.source.text
    for number, line in enumerate(old, start=1):
        if number not in changed:
            # The line above rows that are added or removed may trade line ends with the last.
            kept = line if len(after.grid.rows) == len(before.grid.rows) else line.rstrip("\r\n")
            assert kept in rest
            rest = rest[rest.index(kept) + len(kept) :]


@pytest.mark.parametrize(
    ("y", "is_added", "old", "new"),
    [
        (0, True, "# top\n", '# top\n- "#...#"\n'),
        (1, False, "- '#.s.#'\n", ""),
        (0, False, "- '#####' # top", "# top"),
    ],
)
def test_the_rows_below_a_new_or_a_lost_one_keep_their_lines(
    open_store, write, y, is_added, old, new
):
    text = "map:\n- '#####' # top\n- '#.s.#'\n- '#@.s#' # start\n- '#####' # end\n"
    document = Document(open_store(), write("1.yaml", text))
    (pen := Pen(document, Clipboard())).move_to((0, y))
    pen.change_line(is_added=is_added, is_column=False)
    assert document.draft.text == text.replace(old, new)


def test_a_changed_figure_leaves_its_aliases_as_they_were(open_store, write):
    text = "map: ['@ru']\nenemies:\n  r: {like: s, health: &h 20}\n  u: {like: s, health: *h}\n"
    draft = Document(open_store(), write("1.yaml", text)).draft.with_enemy("r", {"health": 33})
    assert draft.text == text.replace("&h 20", "&h 33").replace("*h", "20")


@pytest.mark.parametrize(
    "text",
    [
        "###\r\n#@s\r\n",
        "\n    ###\n    #@s",
        "My Room\n###\n#@s\n",
        "```text\n###\n#@s\n```",
        "name: Room\nmap: |\n  ###\n  #@s\nfog: true\n",
        "#\t#\t#\n#\t@\ts\n",
    ],
)
def test_a_map_is_found_in_whatever_is_pasted(text):
    assert stamps.pasted(text, "#.s") == ("###", "#@s")


@pytest.mark.parametrize("text", ["", "Dear Sir,\nno map here.", "##\x1b##", "#漢#", "#" * 501])
def test_other_pastes_are_refused(text):
    with pytest.raises(Refused):
        stamps.pasted(text, "#.s")


def test_a_move_leaves_what_was_round_it():
    assert stamps.cleared(("#####", "#.&.#", "#...#"), ((2, 0), (2, 1)))[:2] == ("#####", "#...#")
    assert stamps.cleared(("####", "#.s#", "####"), ((1, 1), (2, 1)))[1] == "#..#"
    assert stamps.cleared(("#####", "##.s#", "#####"), ((1, 1), (3, 1))) == ("#####",) * 3
    assert stamps.stamped(("@.", ".."), ("s ", "@s"), (1, 1)) == ("..#", ".s#", "#@s")
    assert stamps.turned(("ab", "cd", "ef")) == ("eca", "fdb")


def test_links_go_both_ways(write):
    (file,) = load(write("1.yaml", LEVER)).files
    said = [Links(file.grid.rows, (x, 1), file.layer.known()).sentence() for x in range(1, 7)]
    assert said == [
        "",
        "Lever changes the Gate at 6,2.",
        "Key is for the Door at 7,2.",
        "",
        "Gate is changed by the Lever at 3,2.",
        "Door needs the Key at 4,2.",
    ]


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.is_file()}


def test_any_arranging_keeps_each_finish_on_its_level_and_can_be_undone(write):
    skip = "map: ['@F']\ntiles:\n  F: {when: {entered: {finish: %s}}}  # on\n"
    (
        write("01-a.yaml", "name: A\n" + skip % "cellar"),
        write("02-b.yaml", "name: B\n" + skip % "Cove"),
    )
    write("05.txt", f"Cove\n{ROOM}")
    home = write("cellar.txt", f"Den\n{ROOM}").parent
    original, done = contents(home), []

    def change(what, *values):
        done.append(getattr(Arranger(load(home), home), what)(*values))
        done[-1].make()
        return [level.name for level in load(home).campaign.levels]

    assert change("moved", 3, 2) == ["A", "B", "Den", "Cove"]
    assert sorted(contents(home)) == ["01-a.yaml", "02-b.yaml", "06.txt", "5-cellar.txt"]
    assert change("duplicated", 0) == ["A", "A (copy)", "B", "Den", "Cove"]
    assert change("renamed", 4, "Sea", "9.txt") == ["A", "A (copy)", "B", "Den", "Sea"]
    assert [level.alias for level in load(home).campaign.levels[3:]] == ["6-cellar", ""]
    assert b"{finish: Sea}}}  # on" in (home / "05-b.yaml").read_bytes()
    assert change("deleted", 1) == ["A", "B", "Den", "Sea"]
    assert change("restored", *(home / BIN).iterdir()) == ["A", "A (copy)", "B", "Den", "Sea"]
    for each in reversed(done):
        each.take_back()
    assert contents(home) == original


def test_arranging_that_fails_midway_changes_nothing(write, monkeypatch):
    write("1.txt", f"One\n{ROOM}")
    home = write("2.txt", f"Two\n{ROOM}").parent
    original, rename, calls = contents(home), os.rename, []

    def failing(old, new):
        calls.append(old)
        if len(calls) == 4:
            raise OSError(13, "Permission denied")
        rename(old, new)

    monkeypatch.setattr(os, "rename", failing)
    with pytest.raises(Refused, match="Permission denied"):
        Arranger(load(home), home).moved(0, 1).make()
    assert contents(home) == original
    (copy := Arranger(load(home), home).duplicated(1)).make()
    write("3.txt", "An hour's work")
    with pytest.raises(Refused, match="has changed since"):
        copy.take_back()
    assert contents(home) == original | {"3.txt": b"An hour's work"}


def test_the_campaign_view(terminal, write):
    write("cave/1.txt", f"First\n{ROOM}"), write("cave/3.yaml", "name: Bad\nmap: [")
    home = write("cave/2.txt", f"Second\n{ROOM}").parent
    view = terminal("levels", "edit", "cave", cwd=home.parent).see("1  First", "#@.s..#", "3 !")
    view.press("3").see("cannot be read", "3.yaml:2:6").press("n", "x").see("Deleted 3.yaml")
    view.press("up", "[").see("1  Second", "2  First").press("d").see("2  Second (copy)")
    view.press("r").type("Twin\x13").see("2  Twin").press("x").see_no("Twin")
    view.press("u").see("2  Twin").press("s").enter("The Cave").type("Aino\x13").see("The Cave")
    view.press("z", "enter").see("Wrote").press("b").see("Bring back", "Bad").press("esc")
    packed = load(home.parent / "cave.zip")
    assert [level.name for level in packed.campaign.levels] == ["Second", "Twin", "First"]
    assert (home / "campaign.yaml").read_text() == "name: The Cave\nauthor: Aino\n"


def test_select_copy_move_mirror_paste_and_type(terminal, write):
    path = write("1.yaml", "map: |\n  ########\n  #@s!...#\n  ########\n")
    editor = terminal("levels", "edit", path).see("Tiles")
    editor.press("right", "a", "right").see("area 2x1").press("h").see("#@!s...#")
    editor.press("c", "right", "right", "space", "q").see("#@!s!s.#", "l line")
    editor.press("a", "right", "x", "right").see("#@!s.!s#").press("space", "u").see("#@!s!s.#")
    editor.paste("k.k\nk.k").see("stamp 3x2").press("space", "q").see("#@!s!k.k", "of 8x3")
    editor.press("t", "q", "space").see("#@!s!q.k").press("t", "L").see('"L" is new')
    editor.press("l").see("Opens").press("enter").see("L Lever", "| Gate")
    editor.press("space", "right", "t", "|", "space", "left").see("Lever changes the Gate at 7,2")
    assert editor.cell("|k").reverse
    editor.press("s").see("Saved")
    assert load(path).campaign.levels[0].rows[1] == "#@!s!L|k"


def test_a_stamp_brings_its_definitions_to_another_level(open_store, write):
    store, clipboard = open_store(), Clipboard()
    pen = Pen(Document(store, write("a/1.yaml", LEVER)), clipboard)
    pen.shape, pen.cursor = (AREA, (2, 1)), (3, 1)
    pen.lift(is_moved=False)
    other = Document(store, write("b/1.yaml", "map: ['####', '#...@']\ntiles: {k: crate}"))
    pen = Pen(other, clipboard)
    pen.take_last_stamp()
    pen.put_stamp()
    ours, theirs = other.draft.check().level, load(write("a/1.yaml", LEVER)).campaign.levels[0]
    assert (ours.rows[1], ours.tiles["k"].name) == ("#Lk.@", "Crate")
    assert [ours.tiles[tile] for tile in "L|"] == [theirs.tiles[tile] for tile in "L|"]
    other.undo()
    assert not other.is_modified


def test_rows_columns_signs_and_choices(terminal, write):
    path = write("1.yaml", "map: |\n  #######\n  #@s~+.#\n  #..~#.#\n  #######\n")
    editor = terminal("levels", "edit", path).see("Tiles").press("right").see("Soldier, 25 XP")
    editor.press("+", "r").see("of 7x5").press("-", "c").see("of 6x5").press("down")
    editor.press("t", "?", "s").enter("Halt, friend").see("? Sign").press("left", "space")
    editor.press("n").see("Palette").click("Palette").press("right", "right").see("cave")
    editor.type("\x13s").see("Saved")
    (level,) = load(path).campaign.levels
    assert level.rows[1:4] == ("#@~+.#", "#?~#.#", "#.~#.#")
    assert (level.tiles["?"].about, level.palette) == ("Halt, friend", "cave")


def test_play_from_the_cursor(terminal, write):
    editor = terminal("levels", "edit", write("1.txt", "#######\n#@#..>#\n#######")).see("Tiles")
    editor.press("right", "j").see("bare floor").press("right", "j").see("Turn 0", "#.#@.>#")
    editor.press("q").see("Tiles", "#@#..>#")


def test_a_figure_is_replaced_by_typing_whether_its_enemy_is_old_or_new(terminal, write):
    path = write("1.yaml", "map: ['@r']\nenemies:\n  r: {like: s, health: 20}\n")
    editor = terminal("levels", "edit", path).see("Tiles").press("e", "1", "c", "down")
    editor.type("33\x13").see(" 33 ").press("e", "1", "c", "down", "right").type("0\x13")
    editor.see(" 330 ")


STAND_IN = """\
import sys, termios
line, path = int(sys.argv[1]), sys.argv[2]
lines = open(path).read().split("\\n")
assert termios.tcgetattr(0)[3] & termios.ICANON
lines[line - 1] = input(f"Editing {lines[line - 1].strip()}? ")
open(path, "w").write("\\n".join(lines))
"""


def test_the_text_editor_opens_at_the_definition_and_comes_back(terminal, write):
    shared = write("campaign.yaml", "name: x\nenemies:\n  s: {like: s, name: Rat}\n")
    path, program = write("it's 1.yaml", LEVER), [sys.executable, str(write(".ed.py", STAND_IN))]
    editor = terminal("levels", "edit", path, env={"VISUAL": None, "EDITOR": shlex.join(program)})
    editor.see("Tiles").press("down", "!", "up", "right", "right", "c").see("Editing k: {item")
    assert editor.has_its_own_modes()
    assert "#!....s.#" in path.read_text()
    editor.enter("  k: {item: [").see("cannot be read").press("c").see("Editing k: {item: [?")
    editor.enter("  k: {item: Key, name: Skeleton key}").see("Reloaded", "k Skeleton key")
    editor.press("down", "right", "right", "right", "c").see("Editing s:")
    editor.enter("  s: {like: s, name: Stoat}").see("s Stoat")
    assert "Stoat" in shared.read_text()
    assert editor.press("q").exit_code() == 0
    assert editor.is_restored()


def test_each_text_editor_is_told_the_line_in_its_own_way(write, monkeypatch):
    for name, options, expected in (
        ("my vim", "", ["+7", "{}"]),
        ("code", " --wait", ["--wait", "--goto", "{}:7"]),
    ):
        (program := write(name, "")).chmod(0o755)
        monkeypatch.setenv("VISUAL", f"{program}{options}")
        path = program.with_name("-{a}; b.yaml")
        assert editor_command(path, 7) == [str(program), *(e.format(path) for e in expected)]
    monkeypatch.setenv("VISUAL", "no-such-editor")
    with pytest.raises(Refused, match='"no-such-editor" is not found'):
        editor_command(path, 7)


def test_a_file_that_changes_is_followed_and_no_work_is_lost(terminal, write):
    editor = terminal("levels", "edit", write("1.txt", ROOM)).see("Tiles")
    write("1.txt", ROOM.replace("s", "k"))
    editor.see("Reloaded", "#@.k..#").press("right", "!").see("#@!k..#")
    write("1.txt", ROOM.replace("s", "q"))
    editor.see("changed on disk", "#@!k..#").press("g").see("#@.q..#").press("u").see("#@!k..#")
