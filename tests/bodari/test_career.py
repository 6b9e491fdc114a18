"""The career's rules."""

from dataclasses import replace

import pytest

from bodari.career.circuit import TUNING, Trainee
from bodari.career.effects import Effect
from bodari.career.life import Form, Trait
from bodari.career.posing import Pose, Stagecraft
from bodari.career.state import Ending
from bodari.rules import Action, Body, Refused, act
from bodari.rules import events as ev
from bodari.rules.body import after_slice, growth
from bodari.rules.contest import Judges, Rival
from bodari.rules.orders import Diet, Lean, Order
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC, Spell
from cabinet.plaindata import to_data
from tests.support.career import (
    choice,
    in_season,
    new_career,
    quiet_career,
    through_the_contest,
    to_the_stage,
)
from tests.support.dice import LoadedDice


def with_trait(career, **what):
    career.offers.traits["test"] = Trait({"en": "Test"}, **what)
    career.undergo(Effect(gain="test"))
    return career


def test_a_happening_stops_an_order_until_it_is_answered():
    career = quiet_career(Effect(slices=2, sore_lower=5, favour=0.5))
    career.follow(Order(Diet.HOLD, Lean.EVEN, 40))
    assert career.season.turn == 5
    for attempt in (lambda: career.act(Action.EAT), career.work, lambda: career.buy("gym")):
        with pytest.raises(Refused, match="answer"):
            attempt()
    career.answer(0)
    assert (career.season.turn, career.season.favour) == (7, 0.5)
    assert career.act(Action.LOWER) == [ev.Sore(3)]


def test_each_figure_of_an_effect():
    season = quiet_career().season
    season.body, season.favour, season.tuning = Body(2, 3, 15, 1000, doses=1), 1, CLASSIC
    Effect(upper=0.5, lower=-1, fat=0.25, calories=200, doses=2, favour=2).apply(season)
    assert (season.body, season.favour) == (Body(2.5, 2, 15.25, 1200, doses=3), 3)
    Effect(upper=-9, lower=-9, fat=-99, calories=-9999).apply(season)
    assert season.body == Body(0, 0, CLASSIC.least_fat, 0, doses=3)
    effect = Effect(growth=50, upper_growth=50, burn=100, stamina=2, meal=100, lead=1, dryness=2)
    assert effect.tuned(CLASSIC) == replace(
        CLASSIC,
        upper_growth=0.48,
        lower_growth=0.36,
        burned_fat=1.8,
        workouts_between_rests=5,
        meal_kcal=1000,
        stalling_lead=4,
        withering_fat=5,
    )


def test_a_big_half_grows_more_slowly_in_a_career_alone():
    def share(tuning):
        return growth(Body(10, 10), Action.UPPER, tuning) / growth(Body(0, 0), Action.UPPER, tuning)

    assert (share(CLASSIC), share(TUNING)) == (1, pytest.approx(0.64))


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


def test_form_comes_with_an_event_and_lasts_until_the_next_event_and_is_milder_if_that_is_long():
    career = quiet_career(Effect(), Effect())
    forms = (Form({}, Spell()), Form({}, Spell(100, 0, 100)), Form({}, Spell(-100, 50)))
    career.offers = career.offers._replace(years=(career.year._replace(forms=forms),))
    career.act(Action.REST, 5)
    season, body = career.season, career.season.body._replace(calories=0)
    assert (season.spell, career.form) == ((100, 0, 100, 10), forms[1])
    career.answer(0)
    season.body = body
    career.act(Action.UPPER)
    assert season.body.upper - body.upper == pytest.approx(
        2 * growth(body, Action.UPPER, season.tuning)
    )
    assert body.fat - season.body.fat == pytest.approx(2 * season.tuning.burned_fat)
    career.act(Action.REST, 9)
    assert season.spell == (-30, 15, 0, 48)


@pytest.mark.parametrize(("turn", "is_heard"), [(23, True), (24, False)])
def test_a_rumour_moves_one_rival_while_there_is_time_to_answer_it(turn, is_heard):
    career = quiet_career(Effect())
    career.calendar[0] = career.calendar[0]._replace(turn=turn)
    unheard = career.copy()
    unheard.calendar = []
    for each in (career, unheard):
        each.act(Action.REST, turn)
    pairs = zip(career.trainees, unheard.trainees, strict=True)
    moved = {a.name: round(a.body.upper - b.body.upper, 1) for a, b in pairs}
    heard = {career.talked_of: career.rumour.size} if is_heard else {}
    assert {name: size for name, size in moved.items() if size} == heard


def test_a_story_remembers():
    career = new_career()
    career.undergo(Effect(gain="sponsor", then="tyre_opening"))
    assert (career.money, career.season.favour) == (700, -0.5)
    assert [due.happening.key for due in career.calendar].count("tyre_opening") == 1
    career.calendar = []
    through_the_contest(career).next_season(perk := career.year.perks[0])
    extra = career.offers.traits[perk].effect
    assert (career.money - extra.money, career.season.favour - extra.favour) == (1600, -0.5)
    career.undergo(Effect(lose="sponsor"))
    assert career.held == (perk,)


def test_an_answer_may_need_a_trait_or_money_and_a_refusal_changes_nothing():
    career = quiet_career(Effect())
    choices = (
        choice(Effect(money=-301)),
        choice(Effect(), needs="dog"),
        choice(Effect(money=-300)),
    )
    career.calendar[0] = career.calendar[0]._replace(
        turn=0, happening=replace(career.calendar[0].happening, choices=choices)
    )
    before = to_data(career)
    with pytest.raises(Refused, match="takes 301 mk, and you have 300"):
        career.answer(0)
    assert (to_data(career), len(career.choices)) == (before, 2)
    career.held = ("dog",)
    career.answer(2)
    assert career.money == 0


def test_each_quarters_job_is_done_once_and_takes_its_slices():
    career = with_trait(quiet_career(), wages=100)
    pay = career.year.jobs[0].odds[0]
    career.work()
    assert (career.money, career.season.turn, career.job) == (300 + 2 * pay.money, pay.slices, None)
    with pytest.raises(Refused, match="no work"):
        career.work()
    career.act(Action.REST, 12 - pay.slices)
    assert career.job.text == career.year.jobs[1].text
    career.act(Action.REST, 35)
    assert career.job is None


def test_goods_are_bought_once_and_last_the_season():
    career = with_trait(quiet_career(), discount=50)
    career.year.goods["gym"] = choice(Effect(money=-600, growth=50))
    career.buy("gym")
    assert (career.money, career.season.tuning.upper_growth) == (
        0,
        career.tuning.upper_growth * 1.5,
    )
    for kind, why in (("gym", "already"), ("food", "you have 0")):
        with pytest.raises(Refused, match=why):
            career.buy(kind)
    career.offers.traits[career.year.perks[0]] = Trait({"en": "None"})
    through_the_contest(career).next_season(career.year.perks[0])
    assert (career.season.tuning.upper_growth, "gym" in career.goods) == (
        career.tuning.upper_growth,
        True,
    )


@pytest.mark.parametrize(
    ("pose", "showmanship", "points"),
    [
        (Pose({}, upper=1), 0, 0.6),
        (Pose({}, upper=1), 50, 0.9),
        (Pose({}, lower=1), 50, -0.3),
        (Pose({}, leanness=1), 0, 0.7),
        (Pose({}, upper=1, lower=1, flair=0.2), 0, 0.5),
    ],
)
def test_what_a_pose_is_worth(pose, showmanship, points):
    body, other = Body(7, 5, fat=5), Body(5, 7, fat=25)
    assert Stagecraft((), showmanship).points(pose, body, other, Judges(2, 1, 1)) == points


def test_the_contest_waits_for_three_poses_against_the_nearest_rivals():
    career = to_the_stage(quiet_career(), Body(50, 50, 8))
    season, (biceps, _, _, crab) = career.season, career.poses_left
    scores = {each.name: each.score(season.judges) for each in season.contenders}
    assert career.call_outs == tuple(sorted(scores, key=scores.get)[-3:])
    assert (career.ending, career.goes_on) == (None, False)
    first, before = career.call_outs[0], season.score
    assert career.strike(biceps) == 0.7
    (rival,) = (each for each in season.contenders if each.name == first)
    assert (season.score - before, rival.favour) == (pytest.approx(0.7), -0.7)
    with pytest.raises(Refused):
        career.strike(biceps)
    season.dice = LoadedDice(False, True, 4, -4, 0, 0)
    assert career.strike(crab) == -0.7
    favours = [each.favour for each in career.trainees]
    last = [each.name for each in career.trainees].index(career.call_outs[0])
    favours[last] -= career.strike(career.poses_left[0])
    form = [each.favour - was for each, was in zip(career.trainees, favours, strict=True)]
    assert (form, career.goes_on) == (pytest.approx([0.4, -0.4, 0, 0]), True)


def test_the_champion_is_called_out_last_however_far_ahead():
    career = to_the_stage(in_season(3), Body(1, 1))
    assert career.call_outs[-1] == career.trainees[0].name
    assert len(career.call_outs) == 3


def test_a_new_season_waits_for_the_contest_and_one_of_its_perks():
    career = quiet_career()
    with pytest.raises(Refused, match="no next season"):
        career.next_season(career.year.perks[0])
    through_the_contest(career, Body(30, 31, 9, 0))
    with pytest.raises(Refused, match="that perk"):
        career.next_season(career.offers.years[1].perks[0])
    career.next_season(career.year.perks[2])
    assert (career.stage, career.season.body, career.season.turn) == (1, Body(30, 31, 9, 0), 0)
    assert (career.held, career.places) == (career.offers.years[0].perks[2:], (1,))


def test_rivals_train_by_the_same_rules():
    career = quiet_career()
    before = [each.body for each in career.trainees]
    career.act(Action.EAT)
    for trainee, body in zip(career.trainees, before, strict=True):
        assert trainee.body == after_slice(body, trainee.doing, TUNING, trainee.plan.doses)


def test_a_doped_rival_risks_its_heart_in_workouts_alone():
    trainee = Trainee("Pena", Body(), Plan(0, cut_to=0, injections=(0,), doses=10))
    dice = LoadedDice(True)
    for turn in range(3):
        trainee.train(turn, dice, CLASSIC)
    assert (trainee.out, trainee.doing, dice.asked) == (True, Action.UPPER, [0.1])


def test_a_rival_with_a_grudge_follows_to_the_final_bigger_and_the_champion_stays():
    career = quiet_career()
    champion, *_, reserve = career.field.entries[3]
    first, follower, *others = with_trait(career, rival=reserve.name, rival_size=10).entrants(3)
    assert (first, follower.name, len(others)) == (champion, reserve.name, 2)
    assert follower.body.upper == reserve.body.upper * 1.1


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


@pytest.mark.parametrize(("doses", "ending", "points"), [(1, "title", 600), (99, "banned", 300)])
def test_what_doses_make_of_a_win(doses, ending, points):
    career = in_season(3)
    career.act(Action.INJECT)
    through_the_contest(career, Body(50, 50, 8, doses=doses))
    assert (career.ending, career.score // 300 * 300) == (ending, points)
