"""Never losing a game, as a player meets it."""

import signal
import sys

import pytest

from bigmon.roster import Roster
from bigmon.rules import Dice, FightMenu, Refused
from bodari import rules as bodari
from bodari.run import Run as BodariRun
from dnd.bots.reckless import Reckless
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.rules import game_to_data, start
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from dnd.run import Run
from tests.support import kills
from tests.support.program import LAUNCHER, run
from tests.support.store import locked, overwrite, root_page, sql

HALL = "The Hall\n#########\n#@.....s#\n#########\n"
MAW = 'map: ["#@T#"]\nenemies: {T: {like: Q, name: Maw, attack: 900000}}'


def last_status(result):
    return result.stdout[result.stdout.rindex("\nTurn") :]


def test_a_dungeon_run_reloaded_at_every_step_matches_one_that_is_not(open_store):
    store, campaign = open_store(), load(library.find(None)).campaign
    game, bot = start(campaign, "mage", 5)[0], Reckless()
    Run.begin(store, campaign, "board", "mage", 5)
    while not game.over:
        reloaded = Run.resume(store, store.saves.unfinished()[0])
        action = bot.choose(as_known(game))
        assert reloaded.apply(action) == perform(game, action)
    assert game_to_data(reloaded.game) == game_to_data(game)
    assert (reloaded.rank, store.saves.unfinished()) == (1, [])


@pytest.mark.parametrize("seed", range(4))
def test_a_season_reloaded_at_every_step_matches_one_that_is_not(open_store, seed):
    saves, season, bot = open_store().saves, bodari.start(seed), Dice(seed)
    BodariRun.begin(saves, bodari.start(seed))
    while not season.over:
        reloaded, action = BodariRun.resume(saves.unfinished()[0]), bot.pick([*bodari.Action])
        assert reloaded.apply(action, 1) == bodari.act(season, action)
    assert reloaded.season == season


def test_a_roster_reloaded_at_every_step_matches_one_that_is_not(open_store):
    store, menu = open_store(), FightMenu(Dice(4))
    steps = [FightMenu.create, lambda each: each.fight(0, 1), FightMenu.delete_dead] * 6
    assert Roster(store, 4).change(FightMenu.create) == menu.create()
    for step in steps:
        Roster(open_store()).change(step)
        step(menu)
        assert Roster(store).menu.to_data() == menu.to_data()


def test_a_run_goes_on_alike_after_its_level_is_deleted(write):
    path, moves = write("hall.txt", HALL), ["d"] * 7
    whole = run("dnd", path, "--hero", "mage", "--seed", 2, lines=moves)
    run("dnd", path, "--hero", "mage", "--seed", 2, lines=moves[:3])
    path.unlink()
    resumed = run("dnd", "--continue", lines=moves[3:])
    assert "Turn 3." in resumed.stdout
    assert last_status(resumed) == last_status(whole)


@pytest.mark.parametrize(
    ("game", "options", "lines", "fate"),
    [
        ("dnd", ["maw.yaml", "--hero", "mage"], ["wait"] * 3, "killed by Maw"),
        ("bodari", [], ["piikki 100", "ylä"], "heart attack"),
    ],
)
def test_quitting_cannot_undo_a_death(write, game, options, lines, fate):
    run(game, *options, "--seed", 4242, lines=lines, cwd=write("maw.yaml", MAW).parent)
    result = run(game, "--continue")
    assert (result.returncode, result.stderr) == (1, "There is no unfinished game to continue.\n")
    table = run(lines=["h"]).stdout
    assert fate in table
    assert "4242" in table


def test_a_fight_is_stored_before_it_is_shown(terminal):
    arena = terminal("bigmon", "--seed", 1).see("Roster").press("1", "1", "1", "1", "6", "0", "1")
    arena.see("wins the toss").kill()
    assert "(dead)" in run("bigmon", lines=["2"]).stdout


def test_the_menus_continue_list_and_abandon(terminal, write):
    path = write("hall.txt", HALL)
    run("bodari", lines=["eat x3"])
    run("dnd", path, "--hero", "mage", lines=["wait"])
    run("dnd", path, "--hero", "rogue", lines=["wait", "wait"])
    arcade = terminal().see("Continue  Rogue, Turn 2, The Hall 1/1")
    arcade.press("c").see("You are back in The Hall", "Turn 2").press(".").see("Turn 3").press("q")
    arcade.see("Choose a campaign", "Rogue, Turn 3").press("g").see("Mage, Turn 1")
    arcade.press("x").see("Abandon it for good?").press("y").see_no("Rogue")
    arcade.press("enter").see("Mana", "Turn 1").press("q", "q", "q", "3").see("Turn 3/120")
    arcade.press("c").see("Turn 3/120", "Ronnie")


def test_saved_games_in_plain_mode(open_store):
    for lines in (["eat"], ["eat x2"]):
        run("bodari", lines=lines)
    run(lines=["3", "g", "abandon", "1", "y"])
    assert [save.summary[-10:] for save in open_store().saves.unfinished()] == ["Turn 1/120"]


def test_two_windows_on_one_run(terminal, write):
    first = terminal("dnd", write("hall.txt", HALL), "--hero", "mage").see("Turn 0")
    second = terminal("dnd", "--continue").see("Turn 0").press(".", ".").see("Turn 2")
    first.press(".").see("another window", "Mage, Turn 2").press("c", ".").see("Turn 3", "Mana")
    second.press(".").see("another window")


def test_two_copies_share_the_roster(open_store):
    one, other = Roster(open_store()), Roster(open_store())
    assert [each.change(FightMenu.create) for each in (one, other, one)] == [0, 1, 2]
    one.change(lambda menu: menu.create(menu.delete(0) and None))
    with pytest.raises(Refused, match="another window"):
        other.change(lambda menu: menu.delete(0), 0)
    assert other.menu.to_data() == one.menu.to_data()


def test_copies_that_start_together_all_keep_their_games(terminal, open_store):
    copies = [terminal("bodari", "--seed", seed) for seed in range(4)]
    for copy in copies:
        copy.see("Turn 0/").type("4" * 30)
    for copy in copies:
        assert "NOT SAVING" not in copy.see("Turn 30/").text
    assert [BodariRun.resume(s).season.turn for s in open_store().saves.unfinished()] == [30] * 4


def test_an_unwritable_folder_is_told_and_play_goes_on(terminal, write):
    home = write("a-file", "") / "arcade"
    game = terminal("dnd", "--hero", "mage", env={"ARCADE_HOME": str(home)})
    game.see("not being saved", "NOT SAVING").press(".").see("Turn 1").see_no("not being saved")
    game.see("NOT SAVING").press("q").see("Mage, Turn 1").press("c").see("Mana", "Turn 1")


def test_a_disk_that_fills_up_keeps_the_last_save(terminal):
    limited = ["sh", "-c", 'ulimit -f 200; exec "$@"', "sh", sys.executable, LAUNCHER]
    gym = terminal("bodari", "--seed", 1, program=limited).see("Turn 0/")
    gym.type_in_bunches("4" * 100, "Turn {}/".format).process.send_signal(signal.SIGTERM)
    gym.exit_code()
    assert b"not being saved" in gym.output
    assert run("bodari", "--continue").returncode == 0


def test_continue_passes_over_an_unreadable_save(home):
    for lines in (["eat"], ["eat x2"]):
        run("bodari", lines=lines)
    sql(home, """UPDATE saves SET state = '{"season": []}' WHERE summary LIKE '%Turn 2/%'""")
    output = run("bodari", "--continue").stdout
    assert "cannot be read" in output
    assert "Turn 1/120" in output


def test_one_unreadable_bigmon_spares_the_others(home, open_store):
    run("bigmon", lines=["1", "2", "Good", "9", "9", "9", "", "1", "2", "Bad", "777", "9", "9", ""])
    sql(home, "UPDATE documents SET data = replace(data, '777', '-1')")
    output = run("bigmon", lines=["2"]).stdout
    assert "could not be read" in output
    assert "Good: life 9/9" in output
    (copy,) = open_store().database.read("SELECT name FROM documents WHERE data LIKE '%Bad%'")
    assert copy[0].startswith("roster, damaged at ")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Unix pseudo-terminals")
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", kills.GAMES)
def test_a_kill_loses_nothing_that_was_shown(home, game, seed):
    shown, stored = kills.kill_once(game, home, seed)
    assert shown <= stored <= shown + 1


def test_a_death_under_a_lock_is_stored_once_the_lock_goes(terminal, write, home):
    game = terminal("dnd", write("maw.yaml", MAW), "--hero", "mage", "--seed", 4242).see("Turn 0")
    with locked(home):
        game.press(".").see("You died", "NOT SAVING")
    game.see("Saving works again").see_no("NOT SAVING").kill()
    assert run("dnd", "--continue").returncode == 1
    assert "killed by Maw" in run(lines=["h"]).stdout


def test_leaving_under_a_lock_says_what_is_unsaved(terminal, home):
    gym = terminal("bodari", "--seed", 1).see("Turn 0/")
    with locked(home):
        gym.press("4").see("Turn 1/", "NOT SAVING").type("\x03").exit_code()
    assert (
        b"Still not saved (another program has locked the file): Bodari season, Turn 1/"
        in gym.output
    )


def test_a_locked_store_never_gives_an_older_turn(terminal, home):
    run("bodari", lines=["eat"])
    terminal("bodari", "--continue").see("Turn 1/").press("4").see("Turn 2/").kill()
    with locked(home, readers_too=True):
        result = run("bodari", "--continue")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith("read just now: another program has locked the file.\n")
    assert "Turn 2/" in run("bodari", "--continue").stdout


def test_one_window_repairs_the_store_and_the_other_plays_on_in_it(terminal, home):
    run("bodari", lines=["kisat", "y"])
    (home / "arcade-spare.db").write_bytes(b"")
    overwrite(home, root_page(home, "scores"))
    gym = terminal("bodari", "--seed", 1).see("Turn 0/").press("4").see("Turn 1/")
    arcade = terminal().see("Terminal Arcade").press("h", "q", "q")
    arcade.see("was damaged, and has been", "Lost: high scores (1).")
    gym.press("4").see("Turn 2/").enter("quit").see("Continue").press("h").see("No game has been")
    assert "Turn 2/" in run("bodari", "--continue").stdout
    assert len(list(home.glob("*damaged*.db"))) == 1
