import re

import pytest

from bodari.career.effects import Effect
from bodari.rules import Action, Body
from bodari.run import Run
from bodari.screens.scrapbook import past_careers, scrapbook
from bodari.texts import life
from bodari.words.orders import physique
from cabinet.style import unstyled
from tests.support.career import choice, in_season, quiet_career, through_the_contest, to_the_stage
from tests.support.program import run


def saved(open_store, career):
    Run.begin(open_store().saves, career)


def test_a_whole_career_in_plain_mode(open_store):
    career = quiet_career(Effect(fat=1))
    career.season.body = Body(20, 20)
    saved(open_store, career)
    season = ["bulk 30, cut", "a", "b", "a"]
    lines = ["work", "buy", "q", "bulk 30", "1", *[*season, "a"] * 3, *season]
    output = run("bodari", "--continue", lines=lines).stdout
    for text in (
        "The title takes",
        "7  Bulk to 1 Jul (turn 32), both halves: upper",
        "For sale",
        "Meanwhile, 8 Dec",
        "step forward",
        "with a prize of 500 mk",
        "Your reach in the final went from",
        "What did the year teach you?",
        "The world stage: 1st place.",
        "Jorma's career score",
    ):
        assert text in output
    assert "World champion" in run(lines=["h"]).stdout


def test_what_an_event_drops_of_a_line_and_a_rival_who_withdraws_are_told(open_store):
    career = quiet_career(Effect())
    career.trainees[1].body = career.trainees[1].body._replace(doses=999, calories=3000, fat=25)
    saved(open_store, career)
    output = run("bodari", "--continue", lines=["rest x9, eat"]).stdout
    assert f"{career.trainees[1].name} has had a scare, and withdraws." in output
    assert "The rest of the line was not done.\n\nMeanwhile" in output


def test_finnish_counts_have_their_case(open_store):
    saved(open_store, quiet_career(Effect(slices=1, sore_upper=2)))
    output = run("bodari", "--continue", "--lang", "fi", lines=["lepo x9", "a", "ylä"]).stdout
    assert "vie 1 vuoron, yläkroppa tauolla 2 vuoron ajan" in output
    assert "Kipu estää treenin 1 vuoron ajan." in output


def test_a_career_begins_and_is_saved_at_an_event(terminal):
    game = terminal("bodari").see("New career").press("2").enter("Pertti").see("Barn door")
    game.press("4").see("Season 1: The village hall", "The title takes").press("enter")
    game.see("Pertti, 1 Nov", "300 mk", "> 7").press("enter").see("Meanwhile", "Upper body").kill()
    game = terminal("bodari", "--continue").see("Meanwhile").press("esc").see_no("Meanwhile")
    game.enter("rivals").see("on course for").press("q").see("Meanwhile")


def test_the_stage_and_the_perk_wait_for_a_player_who_leaves(terminal, open_store):
    saved(open_store, to_the_stage(quiet_career(), Body(20, 20, 8)))
    game = terminal("bodari", "--continue").see("step forward", "Double biceps    +0.7")
    assert game.cell("Vacuum", 0).fg != game.cell("Quad stomp", 17).fg == "green"
    game.press("a").see("studies the floor").press("q").see("New career").press("c")
    game.see("Quad stomp").see_no("Double biceps").press("b").see_no("Vacuum           ")
    game.press("a").see("enter skip").press("enter").see("You go through").dismiss(
        "enter", "Debrief"
    )
    game.dismiss("enter", "teach you").press("q").see("New career").press("c").see("enter skip")


@pytest.mark.parametrize("size", [(60, 18), (80, 24)])
def test_a_season_by_mouse(terminal, open_store, size):
    career = quiet_career()
    career.season.body, career.money = Body(20, 20), 5000
    saved(open_store, career)
    game = terminal("bodari", "--continue", size=size).click("go on").see("to 1 Jul")
    game.click("←").see("to 22 Jun").click("both halves").see("upper first")
    game.click("Work").see("no work just now").click("Buy").click("this season").see(
        "Buy      coach"
    )
    game.click("By hand").see("Train upper").click("Orders").click("Bulk").see("Turn 31/48", "> 8")
    game.click("Cut").see("step forward").click("Quad").see("studies the floor")


def test_the_job_has_a_forecast_while_it_is_selected(terminal, open_store):
    saved(open_store, quiet_career())
    game = terminal("bodari", "--continue", size=(60, 18)).click("go on").see("> 7")
    game.press("down", "down", "down").see("> +", "→ Work, and then bulk: ")
    game.press("enter").see("> 7", "Turn").see_no("and then")


def test_a_click_on_the_year_sets_the_turn(terminal, open_store):
    saved(open_store, quiet_career())
    terminal("bodari", "--continue").click("go on").click("Sep").see("to 1 Sep (turn 40)").press(
        "down"
    ).see("to the contest", "to 1 Sep →")


def test_a_large_window_has_the_road_beside_the_gym(terminal, open_store):
    career = in_season(1)
    career.act(Action.REST)
    saved(open_store, career)
    game = terminal("bodari", "--continue", size=(140, 42))
    game.see("The road to the title", "The world stage", "Yours", "For sale", "score ")
    assert game.cell("good choices").fg == "red"


@pytest.mark.parametrize(("size", "is_large"), [((140, 42), True), ((100, 35), False)])
def test_the_mirror_follows_the_order_and_stays_at_an_event(terminal, open_store, size, is_large):
    career = quiet_career(Effect())
    evenly = physique(Run(career, None).forecast().whole.season.body, brief=True).strip()
    saved(open_store, career)
    game = terminal("bodari", "--continue", size=size).click("go on")
    game.see("You today", "2.0/2.0 fat 18%", "You on the day", "To beat: ", evenly)
    (game.see if is_large else game.see_no)("(o_o)")
    game.press("tab").see("upper first").see_no(evenly).press("enter").see("Meanwhile", "You today")


def test_the_mirror_has_no_rival_to_beat_when_too_few_are_left(terminal, open_store):
    career = quiet_career()
    for trainee in career.trainees[2:]:
        trainee.out = True
    saved(open_store, career)
    game = terminal("bodari", "--continue", size=(140, 42)).click("go on")
    game.see("You are through", "You on the day").see_no("To beat: ")


def test_a_preview_counts_a_purchase_and_does_nothing(open_store):
    career = quiet_career()
    career.year.goods["coach"] = choice(Effect(money=-300, favour=10))
    saved(open_store, career)
    lines = ["bulk?", "buy coach, bulk?", "bulk, buy coach?", "status"]
    output = run("bodari", "--continue", lines=lines).stdout
    plain, coached = map(float, re.findall(r"(?m)^upper .* → ([0-9.]+)", output))
    assert (round(coached - plain, 1), "put it first" in output) == (10, True)
    assert ("Turn 1" in output, output.count(", 300 mk. To go on")) == (False, 2)


def test_in_the_smallest_window_a_choice_has_its_bearings_and_news_is_seen_whole(
    terminal, open_store
):
    career = quiet_career(Effect(says={"en": "It was the radio."}))
    career.calendar[0].happening.text["en"] = "Your shoulder clicks. " * 8
    saved(open_store, career)
    game = terminal("bodari", "--continue", size=(60, 18)).see("go on").press("enter").see("> 7")
    game.press("enter").see("Meanwhile", "To go on", "Bulk:").press("a")
    game.see("│ It was the radio.", "each half)").press("down").see("> 8", "-  Buy")


def test_the_scrapbook_keeps_what_careers_found_and_the_next_career_is_fresh(open_store):
    assert "Endings  0/7\nNone yet." in scrapbook_text(open_store)
    career = in_season(3)
    career.held, career.met = ("dog", "wind"), tuple(e.key for e in life().happenings[::2])
    Run.begin(open_store().saves, career).decide(through_the_contest)
    for part in ("Endings  1/7\nWorld champion", "clean  1/5\nBear", "Penkki the dog. Penkki"):
        assert part in scrapbook_text(open_store)
    for seed in ([], ["--seed", 5]):
        run("bodari", "career", *seed, lines=["", "1"])
    given, fresh = (Run.resume(each).career for each in open_store().saves.unfinished())
    assert given.seed == 5
    # Half of all events have been met, and the best of 40 seeds is all but sure to be under that.
    assert sum(due.happening.key in career.met for due in fresh.calendar) <= 7


def scrapbook_text(open_store):
    page = scrapbook(past_careers(open_store().database))
    return "\n".join(map(unstyled, page.paragraphs))
