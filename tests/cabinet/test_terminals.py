"""What terminals really do, and what the arcade does about it."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cabinet.terminal.ascii import to_ascii
from tests.support.program import LAUNCHER, ROOT, run
from tests.support.tour import TOUR

ROOM = "The Room\n#########\n#.......#\n#.@.....#\n#.......#\n#######s#\n"


@pytest.fixture
def dungeon(terminal, write):
    def start(**options):
        path = write("room.txt", ROOM)
        return terminal("dnd", path, "--hero", "warrior", "--seed", 1, **options).see("Turn 0")

    return start


def wrapped(code):
    """The launcher, after some code of the test's."""
    start = f"import sys; sys.path[0] = {str(ROOT)!r}; {code}; import launcher"
    return [sys.executable, "-c", f"{start}; sys.exit(launcher.main())"]


@pytest.mark.parametrize("screen", TOUR)
def test_every_screen_survives_any_size_and_keeps_typed_text(terminal, screen):
    arguments, keys, sign = TOUR[screen]
    window = terminal(*arguments)
    window.until(lambda: window.lines[-1].strip(), "the line of keys")
    window.type(keys).see(sign)
    window.resize(1, 1).see("N").resize(59, 17).see("Needs 60x18")
    for size in ((60, 18), (200, 50)):
        window.resize(*size).see(sign).until(lambda: window.lines[-1].strip(), "the line of keys")


def test_an_exported_size_is_ignored(dungeon):
    dungeon(env={"LINES": "10", "COLUMNS": "40"}).resize(50, 20).see("at 50x20")


@pytest.mark.parametrize(
    ("env", "hero", "floor"),
    [
        ({"TERM": "xterm-256color"}, "green", "808080"),
        ({"TERM": "xterm-kitty-of-the-future"}, "green", "808080"),
        ({"TERM": None}, "green", "808080"),
        ({"TERM": "linux"}, "green", "default"),
        ({"TERM": "vt100"}, "default", "default"),
        ({"NO_COLOR": "1"}, "default", "default"),
    ],
)
def test_any_number_of_colours(dungeon, env, hero, floor):
    game = dungeon(env=env).press("d").see("Turn 1", "#..@")
    assert (game.cell("@").fg, game.cell("@", 1).fg, game.cell("@").bg) == (hero, floor, "default")
    assert game.press("q", "q").exit_code() == 0


def test_a_dumb_terminal_gets_plain_mode(dungeon):
    game = dungeon(env={"TERM": "dumb"}).enter("right").see("Turn 1")
    assert b"\x1b" not in game.output


def test_without_curses_it_says_the_fix_and_plays_plain(dungeon):
    game = dungeon(program=wrapped("sys.modules['curses'] = None")).enter("right").see("Turn 1")
    assert b"Playing in plain mode" in game.output


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LC_ALL": "xx_XX.UTF-8"}])
def test_ascii_where_the_locale_has_nothing_better(terminal, locale):
    gym = terminal("bodari", "--seed", 1, env=locale).see("+ Bodari -")
    gym.enter("syönti").see("Turn 1/")
    assert gym.output.isascii()


def test_every_drawing_character_has_an_ascii_twin():
    packages = ("cabinet", "dnd", "bigmon", "bodari")
    sources = [Path(LAUNCHER), *(path for name in packages for path in (ROOT / name).rglob("*.py"))]
    drawn = {char for path in sources for char in path.read_text("utf-8") if not char.isascii()}
    assert {char for char in drawn if to_ascii(char) == "?"} == set()


def test_wide_names_keep_the_frame_straight(terminal):
    menu = terminal("bigmon").see("Roster").press("1", "2").enter("漢字" * 6)
    menu.enter("9").enter("9").enter("9").enter("").see("1/10", "New in slot").press("down")
    menu.see_no("New in slot")
    row = menu.screen.buffer[menu.find("漢字")[1]]
    assert row[79].data == "│"


@pytest.mark.parametrize("key", ["\x1bOC", "\x1b[C", "\x1bOv", "D", "L", "6"])
def test_each_way_to_say_right(dungeon, key):
    dungeon().type(key).see("#..@")


def test_unknown_sequences_are_swallowed_and_esc_acts_alone(dungeon):
    game = dungeon().type("\x1bq\x1b[99;5~\x1b[Id").see("Turn 1")
    game.press("esc").see("Choose a campaign")


def test_each_backspace_and_enter(terminal):
    gym = terminal("bodari", "--seed", 1).see("Turn 0/")
    gym.type("eatxy\x7f\x08\x1bOM").see("Turn 1/").type("eat\n").see("Turn 2/")


@pytest.mark.parametrize(("way", "code"), [("\x03", 130), ("\x1c", 131), (None, 143)])
def test_the_terminal_is_restored_and_the_game_kept(dungeon, way, code):
    game = dungeon().press("d").see("Turn 1")
    assert game.has_mode(2004)
    game.type(way) if way else game.process.terminate()
    assert game.exit_code() == code
    assert game.is_restored()
    assert "Turn 1." in run("dnd", "--continue").stdout


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again(terminal, write):
    shell = terminal(program=["bash", "--norc", "--noediting", "-i"], env={"PS1": "ready$ "}).see(
        "ready$"
    )
    shell.enter(f"{sys.executable} {LAUNCHER} dnd {write('room.txt', ROOM)} --hero mage")
    shell.see("Turn 0").type("\x1a").see("Stopped")
    assert shell.has_its_own_modes()
    shell.resize(70, 20).enter("fg").see("Turn 0").until(lambda: shell.lines[19].strip())
    assert (shell.has_mode(2004), shell.has_mode(1007)) == (True, False)
    shell.type("\x1bOB").see("Turn 1").type("\x1a").until(shell.has_its_own_modes)
    shell.see("Stopped").enter("kill %1; wait; echo $((6 * 7))").see("42")
    assert shell.has_its_own_modes()


def test_a_wheel_that_sent_no_arrows_is_left_so(dungeon):
    game = dungeon()
    assert b"\x1b[?1007$p" in game.output
    assert game.type("\x1b[?1007;2$y").press("q", "q").exit_code() == 0
    assert not game.has_mode(1007)


def test_a_frame_that_arrives_in_pieces_is_shown_whole(dungeon):
    game = dungeon()
    game.bytes_a_read = 5
    before = game.text
    game.press("x").until(lambda: game.text != before)
    assert "q back" in game.lines[-1]


def test_ctrl_y_cannot_suspend(dungeon):
    import termios

    assert not termios.tcgetattr(dungeon().slave)[3] & termios.IEXTEN


@pytest.fixture
def terminfo(tmp_path):
    """Makes a terminal type that is xterm's but for some capabilities."""
    if not shutil.which("tic"):
        pytest.skip("needs ncurses' tic")

    def compile_type(capabilities):
        source = tmp_path / "odd.ti"
        source.write_text(f"odd|for a test,\n\t{capabilities}, use=xterm-256color,\n")
        subprocess.run(["tic", "-x", "-o", tmp_path, source], check=True, capture_output=True)
        compiled = next(tmp_path.glob("*/odd")).parent
        for name in {"o", "6f"} - {compiled.name}:  # Builds of ncurses differ in where they look.
            shutil.copytree(compiled, tmp_path / name)
        return {"TERM": "odd", "TERMINFO": str(tmp_path)}

    return compile_type


def test_direct_colours_are_the_same_colours(terminal, terminfo):
    rgb = "38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"
    env = terminfo(f"RGB, colors#0x1000000, setaf=\\E[%?%p1%{{8}}%<%t3%p1%d%e{rgb}%;m")
    menu = terminal(env=env).see("Terminal Arcade").press("s").see("magic")
    colors = [menu.cell(*at).fg for at in (("magic",), ("warning",), ("@", 1), ("danger",))]
    assert colors == ["0087ff", "d78700", "808080", "red"]
    assert b"38;2;0;135;255m" in menu.output


def test_puttys_numpad_2_is_down_and_other_keys_come_from_terminfo(dungeon, terminfo):
    game = dungeon(env=terminfo("kb2=\\EOr, kcuf1=\\E[99z"))
    row = game.find("@")[1]
    assert game.type("\x1bOr\x1b[99z").see("Turn 2", "#..@").find("@")[1] == row + 1


def test_with_no_terminfo_it_says_why_it_plays_plain(dungeon):
    fault = "import curses, unittest.mock as m; curses.setupterm = m.Mock(side_effect=curses.error)"
    game = dungeon(program=wrapped(fault)).enter("right").see("Turn 1")
    assert b"needs a terminfo database" in game.output


@pytest.mark.parametrize(
    "program",
    [None, wrapped("import signal; del signal.SIGHUP; signal.signal(1, signal.SIG_IGN)")],
    ids=["hangup", "nohup"],
)
def test_a_closed_terminal_ends_the_program(dungeon, program):
    game = dungeon(program=program).press("d").see("Turn 1")
    game.hang_up()
    assert game.process.wait(20) in (0, 128 + signal.SIGHUP)
    assert "Turn 1." in run("dnd", "--continue").stdout


def test_a_bug_restores_the_terminal_and_names_the_traceback(dungeon, home):
    fault = "from dnd.screens.play import Play; Play.help = lambda self: 1 / 0"
    game = dungeon(program=wrapped(fault)).press("d").see("Turn 1").press("?")
    assert game.exit_code() == 70
    assert game.is_restored()
    (report,) = home.glob("crash-*.txt")
    assert "ZeroDivisionError" in report.read_text()
    assert os.fsencode(report) in game.output
    assert "Turn 1." in run("dnd", "--continue").stdout


def test_settings_apply_at_once_and_are_kept(terminal, dungeon):
    menu = terminal().see("Terminal Arcade").press("s").see("Terminal's colours", "─")
    menu.press("right").see("Colour-blind").until(lambda: menu.cell("@").fg == "0087ff")
    menu.press("down", "enter").see("+ Settings -").press("down", "left").see("Slow")
    game = dungeon().see("HP ###")
    assert game.cell("@").fg == "0087ff"
    assert game.output.isascii()
    menu.press("1").see("Monochrome")
    assert dungeon().cell("@").fg == "default"


def test_output_that_is_not_utf_8_never_raises():
    lines = ["1", "2", "漢字", "9", "9", "9", ""]
    result = run("bigmon", lines=lines, env={"PYTHONIOENCODING": "ascii"})
    assert "??: life 9/9" in result.stdout
