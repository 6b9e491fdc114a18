from dataclasses import replace

import pytest

from bodari.career.bots import AdaptingBot, play_out
from bodari.career.builds import BUILDS
from bodari.career.circuit import Trainee
from bodari.career.coach import score_to_beat
from bodari.career.happenings import Choice, Effect, Happening
from bodari.career.state import Career, Ending
from bodari.career.upgrades import career_to_format_2
from bodari.rules import Action, Body, Refused, act
from bodari.rules import events as ev
from bodari.rules.body import after_slice
from bodari.rules.contest import Rival
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC
from bodari.run import Run
from bodari.texts import happenings
from cabinet.plaindata import to_data
from tests.support.dice import LoadedDice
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


def test_each_figure_of_an_effect():
    season = quiet_career().season
    season.body, season.favour, tuning = Body(2, 3, 15, 1000, doses=1), 1, season.tuning
    Effect(upper=0.5, lower=-1, fat=0.25, calories=200, doses=2, growth=50, favour=2).apply(season)
    assert (season.body, season.favour) == (Body(2.5, 2, 15.25, 1200, doses=3), 3)
    assert season.tuning.upper_growth == season.tuning.lower_growth == tuning.upper_growth * 1.5
    Effect(upper=-9, lower=-9, fat=-99, calories=-9999).apply(season)
    assert season.body == Body(0, 0, tuning.least_fat, 0, doses=3)


@pytest.mark.parametrize(("doses", "is_clean"), [((0, 0), True), ((1, 0), False), ((0, 1), False)])
def test_a_dose_in_any_event_ends_a_clean_career(doses, is_clean):
    career = quiet_career(*(Effect(doses=each) for each in doses))
    for _ in doses:
        career.act(Action.REST, 40)
        career.answer(0)
    assert career.clean is is_clean


def test_doses_are_one_injection_and_a_half_is_sore_to_the_last_slice():
    career = quiet_career()
    assert len(career.act(Action.INJECT, 3)) == 1
    career.season.sore_until["upper"] = 2
    assert (career.season.body.doses, career.act(Action.UPPER, 5)) == (3, [ev.Sore(1)])
    assert len(career.act(Action.LOWER, 9)) == 3 + 1


def test_a_new_season_waits_for_the_contest_and_has_its_own_happenings():
    career = quiet_career(*[Effect()] * 16)
    with pytest.raises(Refused, match="no next season"):
        career.next_season()
    career.season.body = Body(9, 9, 8)
    act(career.season, Action.REST, 48)
    career.next_season()
    assert [due.stage for due in career.calendar] == [1] * 4 + [2] * 4 + [3] * 4


def test_a_doped_rival_risks_its_heart_in_workouts_alone():
    trainee = Trainee("Pena", Body(), Plan(0, cut_to=0, injections=(0,), doses=10))
    dice = LoadedDice(True)
    for turn in range(3):
        trainee.train(turn, dice, CLASSIC)
    assert (trainee.out, trainee.doing, dice.asked) == (
        True,
        Action.UPPER,
        [10 * CLASSIC.risk_per_dose],
    )


@pytest.mark.parametrize(
    ("turn", "body", "sore", "action"),
    [
        (0, Body(fat=15, calories=1999), "", "eat"),
        (0, Body(fat=14, calories=2000), "", "eat"),
        (0, Body(2, 1, fat=15, calories=2000), "", "upper"),
        (0, Body(2.1, 1, fat=15, calories=2000), "", "lower"),
        (0, Body(fat=15, calories=2000), "upper", "lower"),
        (0, Body(fat=15, calories=2000, overtraining=3), "", "rest"),
        (10, Body(fat=8.1, calories=0), "", "upper"),
        (10, Body(fat=8, calories=0), "", "rest"),
    ],
)
def test_what_a_plan_does(turn, body, sore, action):
    plan = Plan(10, eat_below=2000, cut_to=8, lead=1, fatten_to=15)
    assert plan.choose(body, turn, CLASSIC, [sore]) == action


@pytest.mark.parametrize(("stage", "seed"), [(1, 1), (2, 2), (3, 3)])
def test_the_score_to_beat_is_that_of_the_last_rival_to_go_on(stage, seed):
    career = Career.start("Jorma", "bear", seed, [])
    for _ in range(stage):
        career.season.body = Body(50, 50, 8)
        career.act(Action.REST, 48)
        career.next_season()
    career.act(Action.REST, 5)
    for trainee in career.trainees:  # So that no heart gives out on the way.
        trainee.body = trainee.body._replace(doses=0)
        trainee.plan = trainee.plan._replace(injections=())
    cheat = career.trainees[0]
    cheat.plan = cheat.plan._replace(injections=(47,), doses=9)
    foretold = score_to_beat(career)
    career.act(Action.REST, 48)
    scores = sorted(career.season.judges.score(each.body) for each in career.season.contenders)
    assert (len(scores), foretold) == (3, scores[-career.contest.qualifies])


def test_a_career_of_the_first_format_is_given_what_that_release_had():
    career = Career.start("Jorma", "stove", 1, [])
    today = to_data(career)
    old = {k: v for k, v in today.items() if k not in ("edition", "tuning", "field", "bonuses")}
    assert career_to_format_2(old) == today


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


@pytest.mark.parametrize(
    ("stage", "place", "ending", "points"),
    [
        (1, 3, None, 100),
        (1, 4, Ending.DROPPED, 100),
        (3, 1, Ending.CLEAN_TITLE, 900),
        (3, 3, Ending.PODIUM, 400),
        (3, 4, Ending.FINALIST, 300),
    ],
)
def test_what_each_placing_ends_in_and_scores(stage, place, ending, points):
    career = quiet_career()
    season, career.stage = career.season, stage
    season.rivals = (Rival("Better", Body(9, 9)),) * (place - 1)
    act(season, Action.REST, 48)
    assert (career.ending, career.score) == (ending, points + (season.score if ending else 0))


def test_a_happening_comes_on_its_turn():
    career = quiet_career(Effect())
    assert len(career.act(Action.REST, 40)) == career.calendar[0].turn
