"""Looking, exploring, fighting by Tab and travelling."""

import re

import pytest

from tests.support.program import run

ARCHER = "a: {name: Archer, like: s, attack: 40, reach: 4, hunts: true, vision: 0}"
DUMMY = "d: {name: Dummy, like: s, attack: 0, hunts: true, vision: 0}"


@pytest.fixture
def level(write):
    def write_level(*rows):
        return write("level.yaml", f"map: {list(rows)}\nenemies:\n  {ARCHER}\n  {DUMMY}")

    return write_level


def played(path, *lines):
    output = run("dnd", path, "--hero", "warrior", "--seed", 1, lines=lines).stdout
    return output, [int(turn) for turn in re.findall(r"^Turn (\d+)", output, re.MULTILINE)]


def test_exploring_stops_for_a_potion_then_near_an_enemy_then_beside_it(level):
    output, turns = played(level("@..!..........d"), "o", "explore", "o", "o")
    assert turns == [0, 3, 10, 13, 13]
    assert "The Dummy is right beside you." in output


def test_tab_fights_one_enemy_to_its_end(level):
    output, _ = played(level("@......d........d"), "tab")
    assert output.count("falls") == 1
    assert "1 enemy left" in output


def test_errands_stop_for_a_marked_line_and_never_stay_on_one(level):
    output, turns = played(
        level("@" + "." * 12, "#####.#######", "#####a#d#####"), "t 13,1", "t 13,1", "tab"
    )
    assert turns[:3] == [0, 3, 5]
    assert turns[3] == 5
    assert "MOVE, or take 40!" in output
    assert "That would leave you on a marked line." in output
    assert "#####*###" in output


def test_errands_stop_for_damage_and_tab_refuses_at_low_health(write):
    trap = "T: {like: Q, attack: 60, health: 9999}"
    output, turns = played(write("1.yaml", f'map: ["@T"]\nenemies:\n  {trap}'), *["fight"] * 20)
    assert len(set(turns)) > 5
    assert "LOW HEALTH!" in output
    assert "too badly hurt" in output
    assert "You died" not in output


def test_looking_gives_exact_odds_and_takes_no_turn(level):
    output, turns = played(level("@.s"), "look")
    assert "You hit 91.9%: about 6 blows to kill. It hits 66.7%: about 123 blows" in output
    assert "Chases you when you are within 2 cells" in output
    assert turns == [0, 0]


def test_an_earned_cooldown_is_told_in_attacks(write):
    output, _ = played(write("1.yaml", 'recharge: earned\nmap: ["@.....s"]'), "e", "e")
    assert "3 more attacks" in output
    assert "cooldown 3 attacks" in output


def test_a_marked_line_shows_without_colour(terminal, level):
    game = terminal("dnd", level("#@...a#", "#.....#"), "--hero", "mage", env={"NO_COLOR": "1"})
    game.see("Turn 0").press(".").see("#@***a#", "MOVE, or take 40!", "strikes")
    assert [game.cell("#@***a", at).reverse for at in range(6)] == [False, *[True] * 4, False]
    assert game.cell("#@***a", 5).underscore


def test_the_cursor_looks_and_travels(terminal, level):
    game = terminal("dnd", level("#@....!.......d#"), "--hero", "rogue").see("Turn 0")
    game.press("x").see("Dummy", "You hit 93.9%").press("tab").see("A potion").press("left")
    game.see("Floor").press("enter").see("Turn 4", "@!").press("t", "enter").see("1 potion")


def test_any_key_stops_a_walk(terminal, level):
    game = terminal("dnd", level("@" + "." * 400 + "d"), "--hero", "rogue").see("Turn 0")
    game.press("o").match(r"Turn [1-9]")
    game.press("p", "p").see("You have no potion")
    assert int(game.match(r"Turn (\d+)")[1]) < 390


def test_the_end_is_written_to_a_file(level, home):
    output, _ = played(level("@.a"), *["wait"] * 16)
    (report,) = (home / "runs").glob("*.txt")
    assert str(report) in output
    for text in ("killed by the Archer", "Seed 1", "The Archer strikes you for 40.", "X.a"):
        assert text in report.read_text()
