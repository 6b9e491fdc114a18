import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from bodari.command import main as bodari
from cabinet.storage.folder import data_folder
from dnd.levelfiles import library
from tests.support.program import LAUNCHER, ROOT, run


def python(code, *options):
    return subprocess.run(
        [sys.executable, *options, "-c", code], cwd=ROOT, capture_output=True, text=True
    )


def test_each_game_opens_from_the_menu_and_returns_to_it(terminal):
    arcade = terminal().see("Terminal Arcade", "The Dungeon", "Bigmon", "Bodari")
    for key, sign in (("1", "Choose a campaign"), ("2", "Bigmon Battle!"), ("3", "New season")):
        arcade.press(key).see(sign).press("q").see("Terminal Arcade")
    arcade.press("up", "enter").see("Bigmon Battle!").press("esc").see("Terminal Arcade")
    assert arcade.press("q").exit_code() == 0
    assert arcade.is_restored()


def test_the_menu_is_plain_without_a_terminal():
    result = run(lines=["2", "0", "q"])
    assert (result.returncode, result.stdout.count("Terminal Arcade")) == (0, 2)
    assert "Bigmon Battle!" in result.stdout
    assert "\x1b" not in result.stdout


def test_help_and_version():
    assert all(word in run("--help").stdout for word in ("dnd", "bigmon", "bodari", "levels"))
    assert run("--version").stdout.startswith("ttyarcade 0.")


@pytest.mark.parametrize(
    "arguments",
    [
        ["chess"],
        ["--nope"],
        ["levels"],
        ["dnd", "--nope"],
        ["bigmon", "x"],
        ["--plain", "dnd"],
        ["dnd", "--continue", "--seed", "0"],
        ["dnd", "--daily", "classic"],
        ["dnd", "--pieces"],
    ],
)
def test_wrong_usage_exits_2(arguments):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "usage:" in result.stderr


@pytest.mark.parametrize("rest", [[], ["league"], ["league", "--seed", "7"]])
def test_an_option_before_the_command_is_told_where_to_go(rest):
    assert "as in: bigmon --plain" in run("--plain", "bigmon", *rest).stderr


def test_a_missing_dependency_says_what_to_run():
    result = subprocess.run([sys.executable, "-S", LAUNCHER], capture_output=True, text=True)
    assert result.returncode == 1
    assert "PyYAML" in result.stderr
    assert "-m pip install -e ." in result.stderr


def test_the_rules_import_where_curses_is_missing():
    blocked = "import sys; sys.modules.update(curses=None, _curses=None, yaml=None, sqlite3=None)"
    result = python(f"{blocked}; import dnd.rules, bigmon.rules, bodari.rules")
    assert result.returncode == 0, result.stderr


def test_the_menu_loads_no_game_and_nothing_slow():
    result = python("import launcher, sys; print(*sys.modules)")
    loaded = set(result.stdout.split())
    assert "launcher" in loaded
    assert not loaded & {"dnd", "bigmon", "bodari", "yaml", "wcwidth", "argparse"}


def test_a_stray_pyproject_does_not_hide_the_campaigns_of_a_wheel(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "dnd" / "campaigns").mkdir(parents=True)
    monkeypatch.setattr(library, "__file__", str(tmp_path / "dnd" / "levelfiles" / "library.py"))
    assert library.shipped_folder() == tmp_path / "dnd" / "campaigns"


def test_on_macos_xdg_data_home_does_not_hide_earlier_saves(tmp_path, monkeypatch):
    monkeypatch.delenv("ARCADE_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "xdg")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == tmp_path / "xdg"
    (earlier := tmp_path / "Library" / "Application Support" / "ttyarcade").mkdir(parents=True)
    assert data_folder() == earlier


def test_windows_without_curses_says_which_pythons_have_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "cabinet.terminal.display", None)
    monkeypatch.setattr("os.isatty", lambda _: True)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.delenv("TERM", raising=False)
    assert bodari(["--lang", "en"]) == 0
    output = capsys.readouterr()
    assert "Python 3.11 to 3.14" in output.err
    assert "Turn 0/120" in output.out
