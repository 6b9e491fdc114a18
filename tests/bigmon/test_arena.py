from bigmon.portrait import WIDTH, Portrait, Pose
from bigmon.rules import Bigmon, Dice, FightMenu, FightTest
from bigmon.screens.replay import Replay, Timing
from tests.support.program import run

PAIR = ["1", "2", "Kapuche", "40", "16", "12", "", "1", "2", "Morvath", "60", "11", "15", "1.5"]


def test_portraits_differ_by_bigmon_and_by_pose():
    dice = Dice(1)
    portraits = [Portrait(Bigmon.random(dice)) for _ in range(30)]
    assert len({tuple(each.lines()) for each in portraits}) == 30
    looks = [portraits[0].lines(pose) for pose in Pose] + [portraits[0].lines(is_super=True)]
    assert len({tuple(line.text for line in look) for look in looks}) == len(looks)
    largest = Portrait(Bigmon("Big", 999, 18, 18)).lines(is_super=True)
    assert {len(line.text) for line in largest} == {WIDTH}


def test_a_fight_takes_10_to_30_seconds_however_long_it_is():
    menu = FightMenu(Dice(1))
    endless = menu.fight(menu.create(Bigmon("A", 999, 3, 18)), menu.create(Bigmon("B", 999, 1, 18)))
    for events in (endless, *(FightTest(Dice(seed)).fight() for seed in range(50))):
        assert 10 <= Replay(events, 1, Timing()).starts[-1] <= 30


def test_odds_stepping_the_graph_and_the_record(terminal):
    run("bigmon", lines=PAIR)
    arena = terminal("bigmon", "--seed", 3).see("0-0").press("6", "0").see("Kapuche's odds", "31%")
    arena.press("1").see("chance to win").press("+").see("x2,").press("space").see("Paused")
    arena.press("enter").see("wins in", "Kapuche's chance", "100%", "x_x").see_no("wins the toss")
    arena.type("\x1b[H").see("wins the toss").press("left").see("Paused").see_no("wins in")
    arena.press("q").see("1-0", "0-1")


def test_with_no_animation_the_result_shows_at_once_and_keys_never_wait_for_odds(terminal):
    run("bigmon", lines=["1", "2", "A", "999", "3", "18", "", "1", "2", "B", "999", "1", "18", ""])
    arcade = terminal().see("Settings").press("s", "3", "3").see("None").press("q", "2", "6", "0")
    arcade.match(r"~\d+%")
    arcade.press("1").see("wins in").press("q").see("Roster")
