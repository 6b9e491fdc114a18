"""No run is left with no end."""

from itertools import product

import pytest

from cabinet.storage import scores
from dnd.levelfiles.campaign import load
from dnd.rules import Outcome
from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.tick import perform
from tests.support.dungeon import game_on, grant, kind, of_type, play
from tests.support.program import run

HUNTER = kind("s", tile="h", health=500, hunts=True)


def test_an_ability_that_can_never_recharge_ends_the_level():
    game = game_on("#@#k#", earned_recharge=True)
    assert play(game, "..") == []
    assert of_type(play(game, "e"), ev.SealedOff) == [ev.SealedOff((1,), is_spent=True)]
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize(("rows", "keys"), [("!.@#k#", "pe" + "aap" + "dde"), ("#@#k#", "epe")])
def test_not_while_a_potion_could_recharge_it(rows, keys):
    game = grant(game_on(rows, earned_recharge=True), "alchemist")
    game.hero.potions = int("!" not in rows)
    play(game, keys[:-1])
    assert (game.outcome, game.hero.potions) == (Outcome.PLAYING, 0)
    play(game, keys[-1])
    assert game.outcome is Outcome.WON


def test_an_enemy_that_is_pushed_out_of_range_for_good_holds_nothing_shut():
    game = grant(game_on("@#h....", kinds=[HUNTER]), "bash")
    assert of_type(play(game, "e"), ev.SealedOff) == [ev.SealedOff((1,), is_spent=False)]
    assert game.outcome is Outcome.WON


def test_one_that_may_wander_back_still_does():
    game = grant(game_on("@#k...."), "bash")
    assert of_type(play(game, "e"), ev.Pushed)
    assert game.outcome is Outcome.PLAYING


@pytest.mark.parametrize(
    ("settings", "row", "said"),
    [
        (
            "recharge: earned",
            "#@#k#",
            "rogue and mercenary cannot hurt it, and the others can run out",
        ),
        ("boons: true\nenemies: {h: {like: s, hunts: true}}", "#@#h#", "a boon can push it out"),
    ],
)
def test_the_checker_warns_of_both(write, settings, row, said):
    write("campaign.yaml", settings)
    level = write("1.txt", f"#####\n{row}\n#####").parent
    assert any(said in each.message for each in load(level, advise=True).problems)


def test_giving_up_asks_first_and_is_scored(terminal, open_store):
    game = terminal("dnd", "--hero", "rogue").see("Turn 0").press(".").see("Turn 1")
    game.press("g").see("End this run for good?").press("n", ".").see("Turn 2")
    game.press("g").see("End this run for good?").press("y").see("You gave up").kill()
    store = open_store()
    (score,) = scores.best(store.database, "dnd", "The Barrow", 9)
    assert (score.tiebreak, score.facts["gave_up"], store.saves.unfinished()) == (-2, True, [])


def test_giving_up_in_plain_mode():
    output = run("dnd", "--hero", "rogue", lines=["give up", "y"]).stdout
    assert "You gave up" in output
    assert "gave up" in run(lines=["h"]).stdout


@pytest.mark.parametrize("fog", [False, True])
def test_a_walled_in_trap_is_sealed_just_when_it_is_out_of_range(fog):
    for x, y in product(range(7), repeat=2):
        if (squared := (x - 2) ** 2 + (y - 4) ** 2) > 1:
            rows = [["#"] * 7 for _ in range(7)]
            rows[4][2], rows[y][x] = "@", "p"
            assert game_on(*map("".join, rows), fog=fog).over == (fog or squared >= 9)


def test_a_sealed_enemy_stays_on_the_map_and_holds_nothing_shut():
    game = game_on("B@###p", hero="rogue")
    assert ([each.sealed for each in game.enemies], game.enemies_left) == ([False, True], 1)
    assert not any(each.sealed for each in game_on(">@###p", hero="rogue").enemies)


def test_only_a_run_that_was_given_up_says_so():
    won, died, gave_up = (game_on(row) for row in ("@>", "@D", "@D"))
    died.hero.health = gave_up.hero.health = 1
    play(won, "d")
    while not died.over:
        play(died, ".")
    assert perform(gave_up, Command(Verb.GIVE_UP)) == [ev.GaveUp()]
    assert [each.was_given_up for each in (won, died, gave_up)] == [False, False, True]
