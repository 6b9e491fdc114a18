from dataclasses import replace

import pytest

from bodari.career.bots import AdaptingBot, play_out
from bodari.career.builds import BUILDS
from bodari.career.happenings import Choice, Effect, Happening
from bodari.career.state import Career, Ending
from bodari.rules import Action, Body, Refused
from bodari.rules import events as ev
from bodari.rules.body import after_slice
from bodari.rules.tuning import CLASSIC
from bodari.run import Run
from bodari.texts import happenings
from cabinet.plaindata import to_data
from tests.support.program import run


def quiet_career(*effects):
    deck = [Happening({"en": "?"}, (Choice({"en": "!"}, (effect,)),)) for effect in effects]
    return Career.start("Jorma", "bear", 1, deck)


def test_the_happenings_are_many_and_their_odds_add_up():
    assert len(happenings()) >= 20
    for happening in happenings():
        assert len({choice.odds for choice in happening.choices}) >= 2
        assert {sum(effect.chance for effect in each.odds) for each in happening.choices} == {100}
        assert all(set(each.text) == {"en", "fi"} for each in (happening, *happening.choices))


def test_a_happening_stops_training_until_it_is_answered():
    career = quiet_career(Effect(slices=2, sore_lower=5, fat=1, favour=0.5))
    turn = len(career.act(Action.REST, 40))
    with pytest.raises(Refused, match="answer"):
        career.act(Action.EAT)
    career.answer(0)
    assert (career.season.turn, career.season.body.fat, career.season.favour) == (turn + 2, 19, 0.5)
    assert career.act(Action.LOWER) == [ev.Sore(3)]


def test_rivals_train_by_the_same_rules_and_the_body_is_kept():
    career = quiet_career()
    before = [each.body for each in career.trainees]
    career.act(Action.EAT)
    for trainee, body in zip(career.trainees, before, strict=True):
        assert trainee.body == after_slice(body, trainee.doing, CLASSIC, trainee.plan.doses)
    career.season.body = Body(6, 7, 9, 0)
    career.act(Action.REST, 99)
    career.next_season()
    assert (career.stage, career.season.body, career.season.turn) == (1, Body(6, 7, 9, 0), 0)


def test_the_endings_in_their_order():
    def final(size, doses=0, stage=3):
        career = quiet_career()
        career.stage = stage
        career.season.tuning = replace(career.season.tuning, doping_limit=0.5)
        if doses:
            career.act(Action.INJECT, doses)
        career.season.body = career.season.body._replace(upper=size, lower=size, fat=25)
        career.act(Action.REST, 99)
        return career.ending, career.score

    careers = [final(50), final(50, 1), final(0), final(0, stage=1), final(50, 99, stage=0)]
    assert [ending for ending, _ in careers] == [
        Ending.CLEAN_TITLE, Ending.TITLE, Ending.FINALIST, Ending.DROPPED, Ending.BANNED,
    ]  # fmt: skip
    assert [score for _, score in careers] == sorted((score for _, score in careers), reverse=True)


def test_a_clean_title_is_possible_but_not_certain():
    careers = (
        Career.start("Jorma", build, seed, happenings()) for seed, build in enumerate([*BUILDS] * 2)
    )
    assert (
        2
        <= sum(play_out(each, AdaptingBot()).ending is Ending.CLEAN_TITLE for each in careers)
        <= 8
    )


def test_a_career_reloaded_at_every_step_matches_one_that_is_not(open_store):
    saves, career = open_store().saves, Career.start("Jorma", "door", 3, happenings())
    bot, twin = AdaptingBot(), AdaptingBot()
    Run.begin(saves, career)
    while not career.ending:
        reloaded = Run.resume(saves.unfinished()[0])
        reloaded.decide(twin.step)
        bot.step(career)
    assert to_data(reloaded.career) == to_data(career)
    assert reloaded.rank == 1


def test_a_career_in_plain_mode_to_its_end():
    output = run(
        "bodari",
        "career",
        "--seed",
        2,
        lines=["Pertti", "4", *["upper, lower, eat, rest", "b"] * 12, *["rest x99", "b"] * 12],
    ).stdout
    for text in (
        "The world stage",
        "on course for",
        "Meanwhile",
        "You go through",
        "Debrief",
        "Pertti's career score",
    ):
        assert text in output
    assert "A local legend" in run(lines=["h"]).stdout


def test_a_career_on_the_screen(terminal):
    game = terminal("bodari").see("New career").press("2").enter("Pertti").see("Barn door")
    game.press("4").see("Season 1: The village hall", "To beat").press("enter").see("Turn 0/48")
    game.enter("rest x20").see("Meanwhile").kill()
    game = terminal("bodari", "--continue").see("Meanwhile").press("b").see_no("Meanwhile")
    game.enter("rivals").see("on course for").press("q").see("Pertti", "To beat")
