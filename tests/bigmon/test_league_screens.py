import shutil

import pytest

from bigmon.hall import Hall
from bigmon.league.match import Match
from bigmon.league.member import RING
from bigmon.league.rivals import Champion
from bigmon.league.traits import TRAITS
from bigmon.roster import Roster
from bigmon.run import Run
from bigmon.screens.league import words
from bigmon.screens.league.rows import MARGIN, Rows
from bigmon.words import percent
from cabinet.dice import Dice
from cabinet.style import PLAIN, text_width, unstyled
from tests.support.league import GIANT, MITE, league_of, mon, saved, won_league
from tests.support.one_of_everything import FIXTURES
from tests.support.program import run

FIRE, LEAF, WATER = RING


def stored(open_store):
    return Run.resume(open_store().saves.unfinished("bigmon")[0]).game


def test_a_whole_run_in_plain_mode_is_scored_and_spares_the_roster(open_store):
    run("bigmon", lines=["1", "1"])
    roster = Roster(open_store()).menu.to_data()
    saved(league_of(MITE, MITE._replace(name="Other")), open_store())
    match = ["line up", "21", "fight", ""]
    lines = [
        "scout",
        "heal",
        "keep",
        "keep 2",
        "line-up",
        "3",
        "shop",
        *match,
        *match,
        *match[:3],
        "watch",
        "",
    ]
    output = run("bigmon", "--continue", lines=lines).stdout
    for text in (
        "Nobody is hurt",
        "as in keep 2",
        "(kept)",
        "Name each of your 2 Bigmons once",
        "Other falls to",
        "1 life left.",
        "Best other wins",
        "Chance to win",
        "Out of the League",
    ):
        assert text in output
    assert "lost to Pip" in run(lines=["h"]).stdout
    assert Roster(open_store()).menu.to_data() == roster


def test_plain_mode_says_how_to_leave_a_deal_that_costs_too_much(open_store):
    saved(league_of(MITE, coins=0), open_store())
    output = run("bigmon", "--continue", lines=["1", "j"]).stdout
    assert output.endswith("and you have 0.\nType a deal's key, or q to go back.\n")


def test_a_bout_names_what_earlier_ones_have_left_on_its_fighters():
    theirs = (MITE._replace(traits=("curse",)), MITE._replace(traits=("mentor",)), MITE)
    bouts = list(Match((GIANT._replace(traits=("streak",)),), theirs, TRAITS).play(Dice(1)))
    assert words.opening(bouts[0]) == []
    assert [unstyled(each) for each in words.opening(bouts[2])] == [
        "Their Mite's Curse: Giant -3 attack, -3 defense",
        "Your  Giant's Streak: +6 attack, +6 defense",
        "Their Mite's Mentor: Mite +3 attack",
        "Your  Giant is tiring: -4 defense",
    ]


@pytest.mark.parametrize(("chance", "shown"), [(1 / 200, "<1%"), (199 / 200, ">99%"), (0, "0%")])
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(chance) == shown


def test_the_shop_keeps_its_numbers_while_other_pages_are_visited(open_store):
    second = saved(league_of(MITE), open_store()).stock.recruits[1]
    output = run("bigmon", "--continue", lines=["1", "j", "line-up", "shop"]).stdout
    assert output.split("For sale:\n")[-1].startswith(f"  2  {second.name}")


def test_a_better_order_is_shown_bout_by_bout(terminal, open_store):
    opener = mon("opener", "opener", name="Early", max_life=40)
    league = league_of(MITE, opener)
    league.rivals[0] = league.rival._replace(team=(mon(name="Foe"),))
    league.fight()
    saved(league, open_store())
    page = terminal("bigmon", "--continue").see("There was a better order", "usually goes")
    page.match(r"1  18/16 v 10/8 +Early \(\d+ life left\) beats Foe")


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (160, 45)])
def test_from_the_choice_of_rival_to_the_review(terminal, open_store, size):
    team = (mon("leech", name="Ash", kind=FIRE, max_life=400, life=300), mon(name="Bud"))
    league = saved(league_of(*team, rung=1), open_store())
    safer, richer = league.rivals
    page = terminal("bigmon", "--continue", size=size).see(safer.name, richer.name, "purse 66")
    assert page.text.count("  ?  ") >= 2
    page.press("down", "s").see("96 coins", f"{richer.team[-1].life}/")
    page.press("enter").see("For sale", "heals all").press("h").see("400/400")
    page.press("1").see("Join the team").press("enter").see("Your team 3/4", "> 2  ")
    page.press("k").see("(kept)").press("f").see("From the front", "meets").press("3").see(
        "put down"
    )
    page.press("up", "up", "enter").see(f"> 1  {league.stock.recruits[0].name}", "pick up")
    assert [each.name for each in stored(open_store).team[1:]] == ["Ash", "Bud"]
    page.press("f").see(f"Against {richer.name}", "bout 1").match(r"this bout +[<>]?\d+%")
    page.dismiss("enter", "bout 2").dismiss("q", f"You beat {richer.name}")
    page.see(richer.sayings[1][:20], "Best other wins").dismiss("enter", "Rival 3/8")


@pytest.mark.parametrize("cells", [56, 66, 67, 74, 75, 76, 80, 120])
def test_the_widest_row_fits_and_lines_up_with_its_heading(cells):
    rows, widest = (
        Rows(TRAITS, cells),
        mon("underdog", "underdog", "showoff", "showoff", max_life=999),
    )
    row = rows.member(widest, PLAIN("999"))
    assert "Underdog+ Showoff+" in unstyled(row)
    assert text_width(rows.heading("", "Cost")) == MARGIN + text_width(row) <= cells
    assert text_width(rows.other("Lesson", "", PLAIN("9"))) == text_width(row)


def test_a_match_plays_on_by_itself(terminal, open_store):
    saved(league_of(MITE, GIANT), open_store())
    page = terminal("bigmon", "--continue").see("For sale").press("f", "f").see("bout 1")
    page.press("+", "+", "+").see("bout 2", "x8").see("You beat Pip")


def test_a_review_that_was_cut_off_comes_back(terminal, open_store):
    (league := league_of(GIANT)).fight()
    saved(league, open_store())
    page = terminal("bigmon", "--continue").see("You beat Pip", "You earn 38 coins", "100%")
    page.dismiss("w", "Against Pip").dismiss("q", "The bouts").dismiss("enter", "Who is next")
    assert not stored(open_store).has_news


def test_each_kind_has_its_colour_and_a_large_window_has_pictures(terminal, open_store):
    names = ("Ash", "Bud", "Cod")
    team = (mon("bomb", name=name, kind=kind) for name, kind in zip(names, RING, strict=True))
    saved(league_of(*team), open_store())
    page = terminal("bigmon", "--continue", size=(160, 45)).see("Traits in view", "Theirs", "Yours")
    assert len({page.cell(name).fg for name in names} - {"default"}) == 3


def test_a_champion_retires_into_the_roster_once_there_is_room(open_store):
    champion = saved(won_league(), open_store()).team[0]
    run("bigmon", lines=["1", "1"] * 10)
    assert "roster is full" in run("bigmon", "--continue", lines=["", "1"]).stdout
    output = run("bigmon", lines=["3", "4", "y", "c", "1", "2"]).stdout
    assert ("You are the champion" in output, "Tier 2, Rations, is open" in output) == (True, True)
    assert f"4  {champion.name}: life {champion.max_life}/" in output
    assert open_store().saves.unfinished() == []
    assert "Shop. Rival 1/8" in run("bigmon", "league", "--tier", 2).stdout


@pytest.mark.parametrize(("tier", "words"), [(2, "Win the League to open"), (4, "from 1 to 3")])
def test_a_tier_must_be_opened(tier, words):
    result = run("bigmon", "league", "--tier", tier)
    assert (words in result.stderr, result.returncode) == (True, 1)


def test_a_team_is_exported_from_the_hall_and_comes_back_as_the_final_rival(
    terminal, open_store, tmp_path
):
    Hall(open_store()).add(Champion("Aino", (mon("leech", name="Ash", kind=FIRE),)))
    lines = ["l", "hall", "1", "e", "Eino", "Try me.", "", "i", ""]
    assert "hall of champions: Eino" in run("bigmon", lines=lines, cwd=tmp_path).stdout
    page = terminal("bigmon").see("Roster").press("l", "a").see("Aino", "Eino", "Ash", "Leech")
    page.press("down").see("Try me.").press("enter", "1").see("For sale")
    final = stored(open_store).ladder[-1][0]
    assert (final.name, final.sayings[0], final.team[0].traits) == ("Eino", "Try me.", ("leech",))


def test_a_run_of_edition_1_on_the_screen(terminal, home):
    shutil.copy(FIXTURES / "store-1.db", home / "arcade.db")
    page = terminal("bigmon", "--continue").see("For sale", "Plain", "Your team 3/4", "8/")
    page.press("f").see("meets").press("f").see("Against")
