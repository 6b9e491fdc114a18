import json

import pytest

from cabinet.dice import Dice
from dnd.bots.trial import BOTS, Order, Trial
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Campaign, Outcome, game_from_data, game_to_data, start
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from tests.support.dungeon import kind, level
from tests.support.program import run


@pytest.fixture(scope="module")
def gauntlet():
    return load(library.find("gauntlet")).campaign


def test_care_decides_the_gauntlet(gauntlet):
    careful, reckless = (
        [Trial(gauntlet, Order(hero, bot, 1)).play() for hero in HERO_IDS]
        for bot in ("careful", "reckless")
    )
    assert [result.order.hero for result in careful if result.outcome is not Outcome.WON] == []
    assert [result.outcome for result in reckless] == [Outcome.DEAD] * len(HERO_IDS)
    assert all(result.waits * 5 < result.turns for result in careful)


@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_bots_know_neither_the_dice_nor_a_trap_that_never_shows(gauntlet, bot):
    game, one, other = start(gauntlet, "rogue", 1, level=6)[0], BOTS[bot](1), BOTS[bot](1)
    while game.turn < 40 and not game.over:
        twin = game_from_data(gauntlet, game_to_data(game))
        twin.dice = Dice(game.turn)
        action = one.choose(as_known(game))
        assert other.choose(as_known(twin)) == action
        perform(game, action)
    ghost = kind("Q", visible=0, attack=0, health=1)
    games = [
        start(Campaign("", (level(row, kinds=[ghost]),)), "mage", 1)[0]
        for row in ("Q..@...", "...@..Q")
    ]
    assert len({BOTS[bot](1).choose(as_known(each)) for each in games}) == 1
    assert Trial(games[0].campaign, Order("mage", bot, 1)).play().outcome is Outcome.WON


def test_a_level_that_cannot_be_won_counts_as_stuck():
    wall = kind("Q", attack=0, health=10**6, defense=10**6)
    result = Trial(Campaign("", (level("@Q", kinds=[wall]),)), Order("mage", "careful", 1)).play()
    assert result.outcome is Outcome.PLAYING


def test_playtest_reports_each_level_and_where_heroes_die(write):
    write("1.txt", "#@.B#")
    folder = write(
        "2.yaml", 'map: ["#@T#"]\nenemies: {T: {like: D, name: Maw, attack: 900000, health: 9000}}'
    ).parent
    options = ("levels", "playtest", folder, "--hero", "mage", "--bot", "reckless", "--runs", 3)
    result = run(*options, "--json")
    report = json.loads(result.stdout)
    assert (
        report["results"][0].items()
        >= {"hero": "mage", "bot": "reckless", "runs": 3, "wins": 0, "stuck": 0}.items()
    )
    first, second = (each["results"][0] for each in report["levels"])
    assert (first["wins"], first["turns"], first["health"]) == (3, 1, 1.0)
    assert (second["wins"], second["killers"]) == (0, {"Maw": 3})
    text = run(*options).stdout
    assert "Maw (3)" in text
    assert "#3T#" in text


@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_a_bot_leaves_what_it_cannot_kill_and_walks_any_distance(write, bot):
    def play(rows):
        giant = "{like: s, health: 1000000, attack: 0}"
        path = write("1.yaml", f"map: {rows}\nenemies: {{G: {giant}}}")
        return Trial(load(path).campaign, Order("mage", bot, 1)).play()

    assert play(["#G.@.>#"]).outcome is Outcome.WON
    hopeless = play(["#G.@..#"])
    assert (hopeless.outcome, hopeless.turns < 400) == (Outcome.PLAYING, True)
    bends = ("#" * 99 + ".", "." + "#" * 99)
    corridor = [row for n in range(37) for row in ("." * 100, bends[n % 2])]
    far = play(["@" + corridor[0][1:], *corridor[1:-1], "#" * 99 + ">"])
    assert (far.outcome, far.turns >= 3_700) == (Outcome.WON, True)


@pytest.mark.parametrize("option", [("--runs", 0), ("--hero", "bard"), ("--level", 9)])
def test_playtest_refuses_a_bad_value(option):
    result = run("levels", "playtest", "gauntlet", *option)
    assert (result.returncode, result.stdout) == (1, "")


def test_playtest_shows_progress_and_stops_for_ctrl_c(terminal):
    test = terminal("levels", "playtest", "gauntlet", "--runs", 500)
    test.match(r"[1-9]\d*/7000 runs")
    test.see("Seed 1, reckless warrior: killed on level")
    assert test.type("\x03").exit_code() == 130
    assert b"as a whole" in test.output
    assert b"Traceback" not in test.output
