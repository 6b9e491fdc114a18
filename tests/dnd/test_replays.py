"""Replays: what they hold, how far they are trusted, and the ways to watch one."""

import gzip
import random
from dataclasses import replace
from typing import get_args

import pytest

from cabinet.errors import Refused
from dnd.replay import file
from dnd.replay.file import read, unpacked
from dnd.replay.playback import Playback
from dnd.rules import Campaign, deeds, game_to_data
from dnd.rules.commands import Command, Verb
from dnd.rules.parts import Effect
from dnd.run import Run
from tests.support import any_parts
from tests.support.adventure import campaign_of
from tests.support.dungeon import level
from tests.support.forgeries import REPLAYS, data_of, packed, watch_forgery
from tests.support.program import run
from tests.support.replays import to_its_end

LAMP, PARTS = REPLAYS / "lamp.replay", REPLAYS / "parts.replay"
DOOM = 'map: ["#@.>"]\nwhen: {every: {turns: 25, do: {damage: 999}}}'


@pytest.fixture
def paced(open_store):
    """A finished run of 130 steps to and fro."""
    pacing = Run.begin(open_store(), Campaign("Test", (level("@..p"),)), "", "rogue", 1)
    for text in ["step right", "step left"] * 65 + ["give-up"]:
        pacing.apply(Command.from_data(text))
    return pacing


def test_stored_replays_play_as_recorded_and_hold_every_effect(monkeypatch):
    """A new effect needs a new replay here. One that fails has changed its meaning."""
    applied = set()
    for name in ("apply", "apply_once"):

        def spy(cause, effect, on, real=getattr(deeds, name)):  # noqa: B008
            applied.add(type(effect))
            real(cause, effect, on)

        monkeypatch.setattr(deeds, name, spy)
    assert all(to_its_end(read(path)).over for path in REPLAYS.iterdir())
    assert applied == set(get_args(Effect))


@pytest.mark.parametrize("seed", range(8))
def test_any_parts_replay_with_their_undos_and_any_position_can_be_sought(open_store, seed):
    chance = random.Random(seed)
    played = Run.begin(open_store(), campaign_of(any_parts.level_text(chance)), "", "rogue", seed)
    states = {}
    for command in [*any_parts.commands(chance, 70), Command(Verb.GIVE_UP)]:
        states[len(played.journal.commands)] = game_to_data(played.game)
        goes_back = command.verb is not Verb.GIVE_UP and (played.game.over or chance.random() < 0.1)
        if not played.game.is_final:
            played.apply(Command(Verb.UNDO) if goes_back else command)
    playback = Playback(read(played.replay_file))
    for position in chance.sample(sorted(states), len(states)):
        playback.seek(position)
        assert game_to_data(playback.game) == states[position]


def test_it_lies_beside_the_report_with_a_snapshot_now_and_then(paced, home):
    assert paced.replay_file == paced.report_file.with_suffix(".replay")
    assert paced.replay_file.parent == home / "runs"
    assert [mark.at for mark in read(paced.replay_file).marks] == [*range(0, 130, 20), 131]


@pytest.mark.parametrize("changed", [["wait", "wait"], ["step up", "wait"], ["take:x", "dance"]])
def test_one_that_diverges_says_so_and_shows_none_of_it(paced, changed):
    """Two waits even end where the two steps did."""
    data = data_of(paced.replay_file)
    data["commands"][70:72] = changed
    playback = Playback(unpacked(packed(data)))
    playback.seek(60)
    playback.step()
    assert (playback.position, playback.game.turn) == (80, 80)
    assert "diverges after turn 60" in playback.news()[0].text
    playback.seek(79)
    assert playback.position == 60


def _with(**changes):
    return packed(data_of(PARTS) | changes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"#@.s#", "it is not a replay"),
        (gzip.compress(b"[" * 100_000), "it is not a replay"),
        (PARTS.read_bytes()[:-50], "it has been cut short"),
        (PARTS.read_bytes()[:900] + b"?" + PARTS.read_bytes()[901:], "as its checksum shows"),
        (_with(format=99), "newer"),
        (_with(commands=[]), "its snapshots do not fit its moves"),
        (_with(campaign={"n": 10**7}), "over the limit of 1,000,000"),
        (gzip.compress(bytes(33 << 20), 1), "over the limit of 32 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(write, content, cause):
    with pytest.raises(Refused, match=f"bad.replay cannot be watched: .*{cause}"):
        read(write("bad.replay", content))


def test_figures_that_no_level_file_could_give_are_refused():
    weak, charged = data_of(PARTS), data_of(REPLAYS / "descent-a.replay")
    weak["campaign"]["levels"][0]["kinds"]["r"]["defense"] = -1
    charged["marks"][0][2]["enemies"][0][5] = 1
    for data, cause in ((weak, "too low"), (charged, "charges an attack")):
        with pytest.raises(Refused, match=cause):
            unpacked(packed(data))


def test_what_is_no_file_exits_1(tmp_path):
    for path, cause in ((tmp_path, "it is not a file"), ("nope", "there is no such file")):
        result = run("dnd", "--replay", path)
        assert (result.returncode, cause in result.stderr) == (1, True)


def test_a_forgery_is_refused_or_plays(open_store):
    assert {watch_forgery(open_store(), PARTS, seed) for seed in range(25)} == {True, False}


def test_past_the_limit_its_beginning_is_left_out(paced, monkeypatch):
    size = len(gzip.decompress(paced.replay_file.read_bytes()))
    monkeypatch.setattr(file, "MOST_BYTES", size - 1)
    replay = unpacked(paced.replay().packed())
    assert "begins at turn 80" in Playback(replay).news()[0].text
    assert to_its_end(replay).turn == 130


def test_its_text_stays_text(paced, write, terminal):
    replay = paced.replay()
    evil = replace(replay.campaign.levels[0], name="\x1b]0;owned\x07", intro="\x1b[31m{0}%s")
    campaign = replace(replay.campaign, name="\x1b[2J", levels=(evil,))
    path = write("evil.replay", replay._replace(campaign=campaign).packed())
    assert "\x1b" not in (printed := run("dnd", path).stdout)
    assert "?[31m{0}%s" in printed
    assert b"\x1b]0;" not in terminal("dnd", path).see("?]0;owned?").output


def test_plain_mode_prints_the_run_when_its_levels_have_gone(write, home):
    path = write("doom.yaml", DOOM)
    run("dnd", path, "--hero", "mage", "--seed", 7, lines="." * 25)
    path.unlink()
    result = run("dnd", "--replay", *home.glob("runs/*.replay"))
    assert result.returncode == 0
    assert result.stdout.endswith("Turn 25. You died. Game over: killed by the dungeon in doom.\n")


def test_death_offers_the_last_twenty_turns_and_the_scores_the_whole(terminal, write, home):
    path = write(
        "1.yaml",
        'map: ["#@.#"]\nwhen: {every: {turns: 25, do: {damage: 999}}}\n'.replace(".#", ".>"),
    )
    game = terminal("dnd", path, "--hero", "mage").see("Turn 0").type("." * 25).see("You died")
    game.dismiss("l", "Replay").see(" 5/25").type("++++").see("End", "25/25", "#X")
    game.press("q").see("You died").press("enter").see("Choose a campaign").press("h")
    game.see("Fate").click("Mage").see("Replay", " 0/25").press("q").see("High scores")
    (replay,) = home.glob("runs/*.replay")
    replay.write_bytes(LAMP.read_bytes())
    game.press("enter").see("another run")


def test_pausing_stepping_jumping_and_looking(terminal):
    viewer = terminal("dnd", "--replay", LAMP).see("Replay", "The Quay").press(" ").see("Paused")
    viewer.press("l").see("Jump to a level").press("2").see_no("Jump").see("The Strand")
    turn = int(viewer.match(r"Turn (\d+)")[1])
    viewer.press("right", "right").see(f"Turn {turn + 2}").press("left").see(f"Turn {turn + 1}")
    viewer.press("x").see("Crab", "HP 20/20").press("q").see("Paused").press("+").see("2x")
    x, y = viewer.find("Paused")
    viewer.drag((x + 20, y), (79, y)).see("End", "You have won")
