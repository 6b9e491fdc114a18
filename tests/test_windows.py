"""Windows Python with windows-curses, under Wine. docs/architecture.md has the set-up."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.one_of_everything import FIXTURES
from tests.support.program import LAUNCHER, run
from tests.support.store import overwrite, root_page

WINDOWS_PYTHON = os.environ.get("ARCADE_WINDOWS_PYTHON", "")
pytestmark = pytest.mark.skipif(
    not (shutil.which("wine") and WINDOWS_PYTHON),
    reason="needs Wine, and a Windows Python's folder in ARCADE_WINDOWS_PYTHON",
)
# Wine's console passes on no key until something has made a blocking read, and no mouse at all.
# So each line of the file `mouse` is put into the console's own queue, as Windows would put it.
WRAPPER = """
import ctypes, msvcrt, os, pathlib, runpy, struct, sys, threading, time

def be_the_mouse(path, done=0):
    console = ctypes.c_void_p(msvcrt.get_osfhandle(0))
    while not time.sleep(0.02):
        for line in path.read_text().splitlines()[done:]:
            done += 1
            x, y, buttons, flags = map(int, line.split())
            record = struct.pack("HxxhhIII", 2, x, y, buttons, 0, flags)
            written = ctypes.byref(ctypes.c_ulong())
            ctypes.windll.kernel32.WriteConsoleInputW(console, record, 1, written)

input("ready")
events = pathlib.Path(__file__).with_name("mouse")
threading.Thread(target=be_the_mouse, args=[events], daemon=True).start()
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def as_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture
def windows(terminal, write, home):
    def start(*arguments):
        python = Path(WINDOWS_PYTHON)
        env = {
            "WINEDEBUG": "-all",
            "WINEPATH": as_windows(python / "Library" / "bin"),
            "ARCADE_HOME": as_windows(home),
        }
        write("mouse", "")
        wrapper = as_windows(write("wrapper.py", WRAPPER))
        program = ["wine", str(python / "python.exe"), wrapper, as_windows(LAUNCHER)]
        console = terminal(*arguments, program=program, env=env).see("ready")
        console.until(console.is_raw, "Wine to take the terminal")
        return console.press("enter")

    return start


def test_all_three_games_play_quit_and_continue(windows):
    arcade = windows().see("Terminal Arcade", "┌").press("1").see("The Barrow")
    arcade.press("3").see("Choose a hero").press("down", "enter").see("Mage", "Turn 0")
    arcade.press("right", "down", "left").see("Turn 3")
    assert "green" in arcade.cell("@").fg
    arcade.press("q", "q", "2").see("Bigmon Battle!").press("1", "1", "1", "1").see("2/10")
    arcade.press("6", "0", "1").see("Round 1").press("enter").see("wins in")
    arcade.press("q", "q", "3").see("season").press("1").see("Turn 0/120")
    arcade.type("syönti").see("syönti").press("enter").see("Turn 1/120")
    arcade.press("esc").see("Continue").press("q").see("Terminal Arcade").press("q")
    assert arcade.exit_code() == 0
    assert windows("dnd", "--continue").see("Mage", "Turn 3").type("qq").exit_code() == 0
    windows("bodari", "--continue").see("Turn 1/120")


def test_the_descent_the_league_a_career_in_finnish_and_the_editor(windows, tmp_path):
    game = windows("dnd", "--descent", "--hero", "rogue", "--seed", 21).see("Stairs", "Seed 21")
    game.press("o").see("→", "·").kill()
    league = windows("bigmon", "league", "--seed", 4).see("For sale").press("1", "j", "f")
    league.see("From the front").press("f").see("Against Pip", "%").kill()
    career = windows("bodari", "career", "--lang", "fi").see("Nimi").enter("Väinö").see("Ladonovi")
    career.press("1").see("Seurantalo").press("enter").see("Väinö", "Yläkroppa", "2,0")
    career.press("left", "tab").see("22.6. asti", "ylä edellä").press("7").see("Sillä välin").kill()
    editor = windows("levels", "edit", as_windows(tmp_path / "new.yaml")).see("Tiles")
    editor.press("!", "s").see("Saved")
    assert "#!@" in (tmp_path / "new.yaml").read_text()


def test_clicks_the_wheel_and_a_drag(windows, tmp_path):
    left, right, moved, wheel_down = (1, 0), (2, 0), (1, 1), (0xFF88 << 16, 4)

    def mouse(console, text, *steps):
        x, y = console.find(text)
        with (tmp_path / "mouse").open("a") as file:
            for dx, (buttons, flags) in (*steps, (steps[-1][0], (0, 0))):
                file.write(f"{x + dx} {y} {buttons} {flags}\n")
        return console

    game = windows("dnd", "classic").see("Avenger's Shield")
    mouse(game, "Mage", (0, wheel_down)).see("Blizzard")
    mouse(game, "Rogue", (0, left)).see("Turn 0")
    mouse(game, "@", (2, left)).see("Turn 1")
    mouse(game, "@", (0, right)).see("travel there").kill()
    editor = windows("levels", "edit", as_windows(tmp_path / "new.yaml")).see("Tiles")
    mouse(editor, "#.@.", (4, left), (5, moved), (6, moved)).see("#.@.###.")


def test_a_paste_is_not_played_and_a_bunch_is(windows):
    game = windows("dnd", "--descent", "--hero", "rogue", "--seed", 21).see("Turn 0")
    game.type("Sed do eiusmod tempor.\r" * 20).see("Pasted text does nothing here.", "Turn 0")
    game.type("y").see('"y" does nothing', "Turn 0").dismiss(".", "Turn 1")
    game.type("." * 10).see("Turn 11").press("esc").see("Choose a campaign").press("o").see("Path")
    game.type("a long path,\rwith a second line in it").see("a long path, with a second line")


def test_one_window_repairs_the_store_while_another_has_it_open(windows, home):
    shutil.copy(FIXTURES / "store-1.db", home / "arcade.db")
    run(lines=["h"])  # Upgrades it now, or the first window would meet the damage in doing so.
    shutil.copy(home / "arcade.db", home / "arcade-spare.db")
    overwrite(home, root_page(home, "scores_by_rank"))
    gym = windows("bodari", "--seed", 1, "--lang", "en").see("Turn 0/").press("4").see("Turn 1/")
    windows().see("Terminal Arcade").press("h").see("Nothing was lost.")
    assert "NOT SAVING" not in gym.press("4").see("Turn 2/").text
    windows("bodari", "--continue", "--lang", "en").see("Turn 2/")


def test_the_text_editor_comes_back_and_a_campaign_is_arranged_and_packed(
    windows, write, monkeypatch
):
    script = "import sys\nopen(sys.argv[-1], 'w').write('Edited\\n#@.k#')"
    python = as_windows(Path(WINDOWS_PYTHON) / "python.exe")
    monkeypatch.setenv("VISUAL", f'{python} "{as_windows(write("my editor.py", script))}"')
    write("cave/1.txt", "First\n#@.s#")
    cave = write("cave/2.txt", "Second\n#@.s#").parent
    view = windows("levels", "edit", as_windows(cave)).see("1  First").press("]").see("1  Second")
    view.press("1").see("Tiles").press("c").see("Reloaded", "#@.k#").press("q").see("1  Edited")
    view.press("z").see("the zip to write").paste(as_windows(cave) + ".zip").see("\\cave.zip")
    view.press("enter").see("Wrote").kill()
    windows("dnd", as_windows(cave) + ".zip", "--hero", "mage").see("Edited", "1/2")
