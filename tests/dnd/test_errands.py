"""The keys that walk and fight can be trusted."""

import re

from dnd.imagination import Outlook, could_kill
from dnd.rules import Campaign
from dnd.rules.commands import COMMANDS, Action, Command, Verb
from dnd.rules.creatures import ROOTED
from dnd.rules.known import as_known
from dnd.run import Run
from dnd.words.log import narrate
from dnd.words.status import danger
from tests.support.adventure import as_text, begin, shown
from tests.support.dungeon import level, play
from tests.support.program import run

OGRE = "enemies: {O: {like: s, name: Ogre, attack: 40, vision: 8, hunts: true, reach: 2}}"


def played(write, rows, rest, *lines, hero="warrior", seed=1):
    path = write("level.yaml", as_text(rows, rest))
    output = run("dnd", path, "--hero", hero, "--seed", seed, lines=lines).stdout
    return output, [int(turn) for turn in re.findall(r"^Turn (\d+)", output, re.MULTILINE)]


def test_exploring_goes_on_to_a_sleeper_that_shows_from_one_cell_only(write):
    rows = "########## ##.r#..#.# #..#..@### #....#...# ##########"
    rest = "fog: true\nenemies: {r: {like: s, hunts: true, vision: 1}}"
    output, turns = played(write, rows, rest, *"o" * 12)
    assert "The Soldier is right beside you." in output
    assert turns[-1] < 30


def test_exploring_does_not_walk_into_a_fight_that_has_begun(write):
    output, turns = played(write, "@....O", OGRE, "wait", "o")
    assert ("The Ogre is after you" in output, turns[-1]) == (True, 1)
    output, turns = played(write, "@.O ...", OGRE, "wait", "o")
    assert ("You stand on a mark" in output, turns[-1]) == (True, 1)


def test_a_mark_does_not_hide_a_chasm(write):
    rest = OGRE.replace("reach: 2", "reach: 3") + "\ntiles: {':': chasm}"
    assert "@:*O" in played(write, "@:.O ....", rest, "wait")[0]


def test_travel_walks_round_a_known_trap(write):
    rows = "####### #@....# #...D.# #.....# #....># #######"
    output, turns = played(write, rows, "", "travel 6,5", hero="mage")
    assert ("Death Trap" in output, "Victory" in output, turns) == (False, True, [0, 7])


def test_under_fog_a_trap_that_has_shown_stays_drawn(write):
    output, _ = played(write, "@...D.>", "fog: true", "wait", "wait")
    assert output.count("@...D.>") == 3


def test_tab_refuses_when_the_next_turn_could_kill(write):
    output, _ = played(write, "##### #@w.# #####", "", *["tab"] * 9, seed=10)
    assert "The next turn could kill you" in output
    assert "You died" not in output


def test_tab_does_not_follow_an_enemy_into_the_fog(write):
    rest = "fog: true\nenemies: {r: {like: s, moves: keeps away, awake: true}}"
    output, turns = played(write, "@r++....", rest, "wait", "wait", "wait", "tab")
    assert "No enemy is in sight." in output
    assert turns[-1] == turns[-2]


def test_tab_lets_a_dodged_ogre_come_or_says_why_not(write):
    output, _ = played(write, "..... .@O.. .....", OGRE, "wait", "up", "tab")
    assert "You hit the Ogre" in output
    still = OGRE.replace("hunts: true", "moves: still")
    output, turns = played(write, "...... .@.O.. ......", still, "wait", "up", "tab")
    assert "The Ogre would mark you before you could strike" in output
    assert "strikes you" not in output
    assert turns[-1] < 5


def test_tab_hits_a_ballista_that_will_not_live_to_shoot(write):
    rest = "enemies: {B: {like: s, health: 1, defense: 0, vision: 0, hunts: true, reach: 4}}"
    output, _ = played(write, "@B", rest, "wait", "tab")
    assert "Victory" in output


def test_tab_under_fog_advises_exploring_if_the_way_is_unseen(write):
    rest = "fog: true\nenemies: {r: {like: s, hunts: true, vision: 0}}"
    output, _ = played(write, "@~r .#. .#. ...", rest, "tab")
    assert "You know no way to it yet: explore." in output


def test_tab_stops_before_the_last_blow_while_potions_lie_about(write):
    rest = "enemies: {r: {like: s, health: 1, hunts: true, vision: 0}}"
    output, _ = played(write, "!@..r", rest, "tab", "tab")
    assert "with things left lying" in output
    assert "Victory" not in output


def test_every_stop_of_exploring_has_its_reason():
    output = run("dnd", "--descent", "--hero", "guardian", "--seed", 3, lines="o" * 8).stdout
    news = [frame.partition("####")[0] for frame in output.split("\n\n")[1:] if "Turn " in frame]
    assert len(news) >= 8
    assert all(each.strip() for each in news)


def test_exploring_says_what_it_saw(write):
    rest = "fog: true\nenemies: {r: {like: s, hunts: true, vision: 0}}"
    output, _ = played(write, "@..+.r.>", rest, "o")
    assert "You see the Soldier." in output


def test_the_warning_says_when_no_step_is_safe():
    cornered, free = begin("#@.O", OGRE), begin("#@.O #...", OGRE)
    play(cornered, "."), play(free, ".")
    assert (danger(Outlook(cornered)), danger(Outlook(free))) == (
        "NO SAFE STEP: 40!",
        "MOVE, or take 40!",
    )
    toll = begin("]@.O", OGRE + "\nhero: {items: Coin}\ntiles: {']': {like: exit, needs: Coin}}")
    play(toll, ".")
    assert danger(Outlook(toll)) == "MOVE, or take 40!"


def test_running_stops_at_an_opening_and_at_a_wall(write):
    output, turns = played(write, "@......# ###.#### ###>####", "", "run right", "n d", "run")
    assert turns[:3] == [0, 3, 6]
    assert "There is an opening to the side." in output
    assert "You stop at the Wall." in output


def test_running_takes_a_key_and_then_a_direction(terminal, write):
    game = terminal("dnd", write("1.txt", "#@......#>#\n#######...#"), "--hero", "mage").see(
        "Turn 0"
    )
    game.press("n").see("Run which way?").press("right").see("Turn 6", "opening")


def test_resting_waits_for_the_ability_and_not_near_an_enemy(write):
    output, turns = played(write, "@.>", "", "rest", "z", hero="mage")
    assert turns == [0, 225, 225]
    assert "Waiting would bring back nothing more." in output
    assert "You cannot rest with an enemy near." in played(write, "@.s", "", "z", hero="mage")[0]


def test_a_step_to_certain_death_must_be_made_twice(terminal, write):
    rest = "blows: sure\n" + OGRE.replace("attack: 40", "attack: 999")
    game = terminal("dnd", write("1.yaml", as_text("@.O ...", rest)), "--hero", "mage").see(
        "Turn 0"
    )
    game.press(".").see("Turn 1").press("right").see("That would be your death", "Turn 1")
    game.press("right").see("You died")


def test_the_whole_log_is_kept_when_a_run_is_left(open_store):
    store = open_store()
    begun = Run.begin(store, Campaign("Test", (level("@p"),)), "", "rogue", 1)
    for _ in range(60):
        begun.apply(COMMANDS[Action.RIGHT])
    later = Run.resume(store, store.saves.unfinished()[0])
    texts = [[[each.text for each in tick] for tick in each.log] for each in (begun, later)]
    assert (len(texts[0]), texts[1][:-1]) == (61, texts[0])


def test_of_two_deaths_on_one_level_the_one_that_got_further_ranks_higher(open_store):
    store, campaign, ranks = open_store(), Campaign("Test", (level("@p"),)), []
    for keys in ([], [Action.RIGHT] * 9, [Action.WAIT] * 20):
        begun = Run.begin(store, campaign, "board", "rogue", 1)
        for command in (*map(COMMANDS.get, keys), Command(Verb.GIVE_UP)):
            begun.apply(command)
        ranks.append(begun.rank)
    assert ranks == [1, 1, 2]


def test_a_second_try_at_the_daily_run_is_practice(open_store):
    store, campaign = open_store(), Campaign("Test", (level("@p"),))
    days = ["The Descent, daily run of 2030-01-0" + day for day in "112"]
    runs = [Run.begin(store, campaign, board, "rogue", 1) for board in days]
    boards = [each.board for each in (*runs, runs[1].again(store, 1), runs[2].again(store, 1))]
    assert [board.endswith(" (practice)") for board in boards] == [False, True, False, True, True]
    assert boards[1] == boards[3]


def test_with_no_safe_step_the_warning_names_the_steps_that_cost_less_and_are_survived():
    game = begin("O.@.O ##.## ##O##", OGRE + "\nblows: sure")
    play(game, ".")
    assert danger(Outlook(game)) == "NO SAFE STEP: 120! ↓40 ←40"
    game.hero.health = 40
    assert danger(Outlook(game)) == "NO SAFE STEP: death!"
    game.hero.timers = {ROOTED: 2}
    assert danger(Outlook(game)) == "ROOTED: death!"


def test_a_death_by_those_who_are_summoned_in_the_same_turn_is_foreseen():
    rest = """blows: sure
fog: true
charted: true
enemies:
  o: {like: s, health: 1, hunts: true, when: {dies: {summon: {e: 4}}}}
  e: {like: s, attack: 999, hunts: true, pace: fast}"""
    game = begin("... .@o ...", rest)
    assert could_kill(as_known(game), COMMANDS[Action.RIGHT])
    assert not could_kill(as_known(game), COMMANDS[Action.WAIT])
    play(game, "d")
    assert game.hero.health == 0


def test_a_keg_that_is_about_to_go_off_is_marked_round_the_hero():
    rest = """blows: sure
tiles:
  "%": {name: Fire, every: {turns: 2, do: {shape: burst, do: kindle}}}
  "0": {like: barrel, when: {kindled: {shape: burst, damage: 40, become: "."}}}"""
    game = begin("%0.. .@.. ...>", rest)
    assert (shown(game), danger(Outlook(game))) == ("%0.. .@.. ...>", "")
    play(game, ".")
    assert (shown(game), danger(Outlook(game))) == ("%0.. *@*. ...>", "MOVE, or take 40!")
    play(game, ".")
    assert game.tally.damage_taken == 40


def test_on_a_charted_level_a_death_out_of_sight_is_told():
    rest = """fog: true
charted: true
tiles: {"%": {name: Fire, every: {turns: 1, do: {shape: burst, damage: 999}}}}"""
    game = begin("@>..#%r", rest + "\nenemies: {r: {like: s, moves: still}}")
    assert shown(game) == "@>..#%r"
    assert "The Soldier falls: +25 XP." in [each.text for each in narrate(play(game, "."), game)]
    assert shown(game) == "@>..#%."
