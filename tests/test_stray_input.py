"""Nothing is played by accident, in the real program."""

import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.tour import TOUR

PARAGRAPH = "Sed do eiusmod tempor, 1 2 3.\nq\ns\ry #@! piikki 9\n\n"
ROOM = "The Room\n#########\n#.......#\n#.@.....#\n#.......#\n#######s#\n"


@pytest.fixture
def dungeon(terminal, write):
    return terminal("dnd", write("room.txt", ROOM), "--hero", "warrior", "--seed", 1).see("Turn 0")


def stored(home):
    if not (home / "arcade.db").exists():
        return []
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("screen", TOUR)
def test_a_long_paste_spends_no_turn_and_writes_no_file(terminal, home, tmp_path, screen):
    arguments, keys, sign = TOUR[screen]
    window = terminal(*arguments, cwd=tmp_path)
    window.until(lambda: window.lines[-1].strip(), "the line of keys")
    window.type(keys).see(sign)
    before = stored(home)
    window.paste(PARAGRAPH * 240).match("Pasted text does nothing|The paste was cut")
    window.type(PARAGRAPH * 40).resize(59, 17).see("Needs").type("\x03").exit_code()
    assert stored(home) == before
    assert list(tmp_path.iterdir()) == []
    assert [path for path in home.iterdir() if not path.name.startswith("arcade")] == []


@pytest.mark.parametrize("brackets", [True, False])
def test_a_pasted_map_does_not_touch_the_level_in_the_editor(terminal, write, brackets):
    path = write("room.txt", ROOM)
    editor = terminal("levels", "edit", path).see("Tiles")
    (editor.paste if brackets else editor.type)(ROOM).see("stamp 9x5", "put down")
    assert editor.press("q").see_no("put down").press("q").exit_code() == 0
    assert path.read_text() == ROOM


@pytest.mark.parametrize("brackets", [True, False])
def test_a_paste_is_one_piece_of_text_in_a_field(terminal, tmp_path, brackets):
    menu = terminal("bigmon", cwd=tmp_path).see("Roster").press("1", "1", "e").see("Export to")
    send = (
        menu.type("<>").press("left").see("<>").paste if brackets else menu.type("<").see("<").type
    )
    send("my  pets\r\nl\r1\nand more of them, two\n").see("<my  pets l 1 and more of them, two")
    assert "Export to" in menu.text
    assert list(tmp_path.iterdir()) == []


def test_a_pasted_command_waits_for_enter(terminal):
    gym = terminal("bodari", "--seed", 1).see("Turn 0/").paste("eat x2\n\x1b[2J")
    gym.see("command: eat x2 ?[2J", "Turn 0/").type("\x17").press("enter").see("Turn 2/")


def test_the_wheel_the_mouse_and_alt_spend_no_turn(dungeon):
    assert not dungeon.has_mode(1007)
    dungeon.type("\x1b[<64;28;12M\x1b[<0;28;12m\x1b[Ma<,\x1b\x1b[C").press("s")
    dungeon.type("y").see('"y" does nothing', "Turn 1 ")


def hold(window, key, delay):
    """The rhythm is the input here, so it is the one thing that is timed."""
    window.press(key)
    for pause in (delay, *[0.03] * 20):
        time.sleep(pause)
        window.press(key)


@pytest.mark.parametrize("delay", [0.25, 0.5])
def test_holding_enter_takes_no_boon(terminal, write, delay):
    write("cave/campaign.yaml", "boons: true")
    write("cave/1.yaml", 'map: ["#@r#"]\nenemies: {r: {like: s, health: 1, defense: 0}}')
    path = write("cave/2.txt", ROOM).parent
    game = terminal("dnd", path, "--hero", "warrior", "--seed", 1).see("Turn 0")
    hold(game.press("d").see("Level cleared"), "enter", delay)
    game.press("?").see("this help").press("q").see("Choose a boon")
    game.dismiss(PARAGRAPH, "Pasted text does nothing").see("Choose a boon")


def test_another_layout_gets_a_hint(dungeon):
    dungeon.type("ц").see('"ц" does nothing. Check your keyboard layout', "Turn 0")
    dungeon.type("y").see('"y" does nothing. Press ? for the keys', "Turn 0")
    dungeon.type("qй").see('"й" does nothing here. Check your keyboard layout.')


def test_zqsd_can_be_bound_and_esc_still_leaves(terminal, write):
    keys = terminal().see("Terminal Arcade").press("s", "k", "a", "z", "c", "q", "b", "Ы")
    keys.see("up z", "left q", "down ы")
    game = terminal("dnd", write("room.txt", ROOM), "--hero", "warrior").see("esc menu")
    game.type("zqы").see("Turn 3", "#@..").press("x").see("esc back").press("esc")
    game.see("esc menu").press("esc").see("Choose a campaign")
