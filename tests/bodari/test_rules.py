import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bodari.rules import (
    Action,
    Body,
    Outcome,
    Refused,
    act,
    rest_until_contest,
    season_from_data,
    season_to_data,
    start,
)
from bodari.rules import events as ev
from tests.support.dice import LoadedDice


def season_with(turn=0, **figures):
    season = start(1)
    season.body, season.turn = Body(**figures), turn
    return season


def after(action, **figures):
    season = season_with(**figures)
    season.dice = LoadedDice(False)
    act(season, action)
    return season.body


def test_the_start_and_the_field():
    season = start(1)
    assert (season.body, season.score, season.slices_left) == ((2, 2, 18, 1200, 0, 0), 7.5, 120)
    scores = {rival.name: rival.body.score for rival in season.rivals}
    assert scores == {"Ronnie": 28, "Arska": 23, "Hulkki": 20, "NGV": 6.5}


def test_a_workout():
    gain = 0.24 * (0.25 + 0.75 * 1200 / 3000) * (0.5 + 18 / 25)
    assert after(Action.UPPER) == pytest.approx((2 + gain, 2, 18, 500, 1, 0))
    assert after(Action.LOWER, doses=4).lower == pytest.approx(2 + 1.9 * gain)


def test_food_and_fat_raise_growth():
    assert after(Action.UPPER, calories=3000, fat=40).upper == pytest.approx(2 + 0.24 * 1.7)


@pytest.mark.parametrize(("calories", "fat", "left"), [(900, 18, 18), (800, 18, 17.1), (0, 3.5, 3)])
def test_a_hungry_workout_burns_fat(calories, fat, left):
    assert after(Action.UPPER, calories=calories, fat=fat).fat == left


def test_too_lean_withers_the_trained_half():
    assert after(Action.LOWER, fat=6.9, lower=10, upper=10)[:2] == (10, 9.7)
    assert after(Action.LOWER, fat=7).lower > 2


def test_the_half_that_leads_slows_and_stops():
    gains = [after(Action.UPPER, upper=2 + lead).upper - 2 - lead for lead in (0, 1, 2, 3)]
    assert gains == pytest.approx([gains[0], gains[0], gains[0] / 2, 0])


def test_a_meal_and_overeating():
    assert after(Action.EAT)[2:4] == (18.15, 2000)
    assert after(Action.EAT, calories=2700)[2:4] == (19.15, 2900)


@pytest.mark.parametrize(("fat", "leanness"), [(30, 0), (25, 0), (18, 3.5), (5, 10), (3, 10)])
def test_leanness(fat, leanness):
    assert Body(fat=fat).leanness == leanness


def test_three_workouts_then_only_rest_will_do():
    season = start(1)
    assert act(season, Action.UPPER, 9)[-1] == ev.Overtrained()
    act(season, Action.EAT)
    assert (act(season, Action.LOWER), season.turn) == ([ev.Overtrained()], 4)
    act(season, Action.REST)
    assert isinstance(act(season, Action.LOWER)[0], ev.Acted)


def test_fifteen_doses_take_one_slice_and_risk_15_percent():
    season = start(1)
    act(season, Action.INJECT, 15)
    assert (season.turn, season.body.doses, season.heart_risk) == (1, 15, 0.15)
    season.dice = LoadedDice(True)
    assert act(season, Action.UPPER, 3) == [ev.HeartAttack(0.15)]
    assert (season.outcome, season.dice.asked) == (Outcome.DEAD, [0.15])
    with pytest.raises(Refused, match="over"):
        act(season, Action.REST)


def test_doses_halve_in_eight_slices():
    season = season_with(doses=4)
    act(season, Action.REST, 8)
    assert season.body.doses == pytest.approx(2)


@pytest.mark.parametrize(("turn", "outcome"), [(111, Outcome.PLACED), (112, Outcome.DISQUALIFIED)])
def test_the_doping_limit_is_half_a_dose(turn, outcome):
    season = season_with(turn)
    act(season, Action.INJECT)
    rest_until_contest(season)
    assert season.outcome is outcome


@pytest.mark.parametrize(("upper", "place"), [(9.1, 1), (9.04, 2), (9, 2), (4, 3), (3.9, 3)])
def test_a_tie_goes_to_the_rival(upper, place):
    season = season_with(119, upper=upper, lower=9, fat=5)
    assert act(season, Action.REST, 5)[-1].place == place
    assert season.turn == 120


@given(st.integers(), st.lists(st.tuples(st.sampled_from(Action), st.integers(1, 12)), min_size=20))
def test_a_reloaded_season_goes_on_alike_and_in_bounds(seed, commands):
    season, twin = start(seed), start(seed)
    for command in commands:
        if season.over:
            break
        twin = season_from_data(json.loads(json.dumps(season_to_data(twin))))
        assert act(season, *command) == act(twin, *command)
        assert season == twin
        body = season.body
        assert min(body.upper, body.lower, body.fat - 3, body.doses, season.slices_left) >= 0
        assert 0 <= body.calories <= 3000
        assert 0 <= body.overtraining <= 3


def test_doses_add_up_and_each_slice_has_its_event():
    season = start(1)
    events = act(season, Action.INJECT, 2) + act(season, Action.INJECT, 3)
    assert season.body.doses == 5
    events += rest_until_contest(season)
    assert (len(events), events[-1]) == (121, ev.Placed(4, 7.5))
    season = season_with(turn=119)
    assert act(season, Action.INJECT, 4)[-1] == ev.Disqualified(4)


def test_a_copy_has_dice_of_its_own():
    season = start(1)
    copy = season.copy()
    copy.sore_until["upper"] = copy.dice.roll(5, 5)
    act(copy, Action.EAT)
    assert season == start(1)
