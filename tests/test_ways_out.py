"""Closed pipes, full disks and signals, for the commands that print."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pytest

from cabinet.errors import Refused
from cabinet.output import Output
from dnd.authoring.new import new
from tests.support.program import LAUNCHER, run
from tests.support.store import full_disk

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and /proc")


def shell(line, *arguments, **options):
    command = ["sh", "-c", line, "sh", sys.executable, LAUNCHER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


@on_linux
@pytest.mark.parametrize("arguments", ["--help", "levels schema", "bodari", "bigmon demo"])
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "No space left on device"), (">&-", "it is closed")]
)
def test_output_that_cannot_be_written_is_named(arguments, redirection, cause):
    result = shell(f'"$@" {redirection}', *arguments.split(), input="eat\n")
    assert (result.returncode, result.stderr) == (1, f"The output cannot be written: {cause}.\n")


@on_linux
@pytest.mark.parametrize(("level", "code"), [("#@s#", 0), ("#.s#" + "?" * 400, 1)])
def test_a_reader_that_has_left_changes_no_verdict(write, level, code):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, LAUNCHER, "levels", "check", write("1.txt", level)]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (code, b"")


@on_linux
def test_plain_mode_plays_nothing_that_nobody_sees():
    shell('"$@" >/dev/full', "bodari", input="eat\n" * 9)
    assert "Turn 0/" in run("bodari", "--continue").stdout
    assert shell('yes "" | "$@" | head -n 1', "dnd", "--hero", "mage").stderr == ""


@on_linux
def test_errors_with_nowhere_to_go_stay_out_of_the_output():
    result = shell('"$@" 2>&-', "dnd", "--continue")
    assert (result.returncode, result.stdout) == (1, "")


def test_on_windows_a_closed_pipe_is_einval(tmp_path, monkeypatch):
    with (tmp_path / "pipe").open("w") as file:
        stream = mock.Mock(
            fileno=file.fileno, write=mock.Mock(side_effect=OSError(errno.EINVAL, ""))
        )
        monkeypatch.setattr(sys, "platform", "win32")
        (output := Output(stream)).write("text")
    assert (output.closed, output.failure) == (True, "")


@pytest.mark.parametrize("command", [[], ["dnd"], ["levels"], ["levels", "check", "x"]])
def test_an_unknown_argument_is_shown_as_text(command):
    result = run(*command, "--\x1b[2J\x9b")
    assert result.returncode == 2
    assert not {"\x1b", "\x9b"} & set(result.stderr)


@on_linux
@pytest.mark.parametrize("name", ["a/b/cave", "a/level.yaml"])
def test_levels_new_on_a_full_disk_leaves_nothing(tmp_path, name):
    with pytest.raises(Refused, match="cannot be written"), full_disk(1500 if "b" in name else 9):
        new(tmp_path / name)
    assert list(tmp_path.iterdir()) == []
    assert new(tmp_path / name) == 0


@pytest.mark.parametrize(("platform", "typed"), [("linux", "'my cave'"), ("win32", '"my cave"')])
def test_advice_is_quoted_for_the_players_shell(tmp_path, monkeypatch, capsys, platform, typed):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "platform", platform)
    new(Path("my cave"))
    assert f"ttyarcade dnd {typed} --watch" in capsys.readouterr().out


def processes_in(group):
    """The command line of each that is alive."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, its_group = (folder / "stat").read_text().rpartition(") ")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found[int(folder.name)] = (folder / "cmdline").read_text()
    return found


def until(condition):
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


@pytest.fixture
def playtest():
    """Starts one, and gives it with its first worker as soon as that exists."""
    started = []

    def start(runs, hang_up=signal.SIG_DFL):
        def set_signals():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, hang_up)

        def workers():
            return [pid for pid, line in processes_in(parent.pid).items() if "spawn_main" in line]

        options = ["--runs", str(runs), "--hero", "mage", "--bot", "reckless"]
        parent = subprocess.Popen(
            [sys.executable, LAUNCHER, "levels", "playtest", "gauntlet", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=set_signals,
        )
        started.append(parent)
        return parent, until(workers)[0]

    yield start
    for each in started:
        with suppress(ProcessLookupError):
            os.killpg(each.pid, signal.SIGKILL)


@on_linux
@pytest.mark.parametrize(
    ("victim", "number", "code", "said"),
    [
        ("worker", "SIGKILL", 1, "The playtest has stopped, as one of its processes was killed.\n"),
        ("parent", "SIGKILL", -9, ""),
        ("worker", "SIGTERM", 1, "The playtest has stopped, as one of its processes was killed.\n"),
        ("parent", "SIGTERM", 143, ""),
        ("all", "SIGINT", 130, ""),
    ],
)
def test_a_playtest_ends_cleanly_and_leaves_nothing(playtest, victim, number, code, said):
    parent, worker = playtest(100_000)
    if (victim, number) == ("parent", "SIGKILL"):  # Once the worker is busy, and not listening.
        until(lambda: int(Path(f"/proc/{worker}/stat").read_text().split()[13]) > 40)
    pid = {"worker": worker, "parent": parent.pid, "all": -parent.pid}[victim]
    os.kill(pid, getattr(signal, number))
    errors = parent.communicate(timeout=20)[1]
    assert parent.returncode == code
    assert errors == said
    until(lambda: not processes_in(parent.pid))


@on_linux
def test_an_ignored_signal_stays_ignored(playtest):
    parent, _ = playtest(3, hang_up=signal.SIG_IGN)
    os.killpg(parent.pid, signal.SIGHUP)
    assert "reckless" in parent.communicate(timeout=20)[0].lower()
    assert parent.returncode == 0
