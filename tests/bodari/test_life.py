"""A career's content, and how it is dealt."""

from itertools import pairwise
from statistics import fmean

import pytest

from bodari.career.builds import BUILDS
from bodari.career.calendar import QUARTER, Due, Happening, add_sequel, date, draw_calendar
from bodari.career.debut import freshest, offers_for
from bodari.career.effects import Effect
from bodari.commands import Purchase
from bodari.texts import life
from cabinet.dice import Dice
from cabinet.plaindata import from_data, to_data
from tests.support.career import new_career

HAPPENINGS = life().happenings
EFFECTS = [effect for each in HAPPENINGS for choice in each.choices for effect in choice.odds]


def texts(data):
    if isinstance(data, dict) and "en" in data:
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from texts(each)


def test_every_event_can_be_answered_with_no_money_and_its_odds_add_up():
    assert len({each.key for each in HAPPENINGS}) == len(HAPPENINGS) >= 60
    for happening in HAPPENINGS:
        assert len({repr(each.odds) for each in happening.choices}) == len(happening.choices) > 1
        assert {sum(effect.chance for effect in each.odds) for each in happening.choices} == {100}
        clean = [each for each in happening.choices if not each.odds[0].doses]
        assert any(not (each.cost or each.needs) for each in clean), happening.key


def test_every_sequel_and_trait_is_led_to_and_nothing_else_is():
    assert {each.then for each in EFFECTS} - {""} == {each.key for each in HAPPENINGS if each.after}
    assert {each.gain for each in EFFECTS} - {""} == set(life().traits)
    needed = {choice.needs for each in HAPPENINGS for choice in each.choices}
    assert (needed | {each.lose for each in EFFECTS}) - {""} <= set(life().traits)
    assert not set(life().traits) & set(life().perks)
    assert set(life().goods) == set(Purchase)


def test_a_trait_leaves_the_body_and_the_slices_alone():
    """The forecast begins later seasons from the body that it has worked out."""
    at_once = {"upper", "lower", "fat", "calories", "doses", "slices", "sore_upper", "sore_lower"}
    for trait in (life().traits | life().perks).values():
        assert not set(to_data(trait.effect)) & {*at_once, "gain", "then"}


def test_all_of_it_is_in_both_languages_and_survives_a_save():
    assert {tuple(each) for each in texts(to_data(life()))} == {("en", "fi")}
    assert from_data(type(life()), to_data(life())) == life()
    assert to_data(Effect(fat=2)) == {"chance": 100, "fat": 2}


def test_the_year_runs_from_november_to_the_end_of_october():
    assert [date(turn) for turn in (0, 7, 8, 47, 48)] == [
        (1, 11), (22, 12), (1, 1), (22, 10), (31, 10),
    ]  # fmt: skip


def test_events_come_in_their_month_and_season_one_a_quarter_and_seldom_twice_running():
    calendars = [
        draw_calendar(HAPPENINGS, [*BUILDS][seed % 5], 4, Dice(seed)) for seed in range(100)
    ]
    for calendar in calendars:
        assert [4 * due.stage + due.turn // QUARTER for due in calendar] == [*range(1, 16)]
        for stage, turn, happening in calendar:
            assert happening.month in (0, date(turn)[1])
            assert happening.seasons[0] <= stage + 1 <= happening.seasons[1]
    assert [each[3].happening.build for each in calendars[:5]] == [*BUILDS]
    keys = [{due.happening.key for due in calendar} for calendar in calendars]
    assert {len(each) for each in keys} == {15}
    assert set().union(*keys) == {each.key for each in HAPPENINGS if not each.after}
    assert fmean(len(a & b) / 15 for a, b in pairwise(keys)) < 0.4


@pytest.mark.parametrize(
    ("sequel", "place"),
    [
        (Happening({}, (), after=10), (0, 20)),
        (Happening({}, (), after=11), (1, 5)),
        (Happening({}, (), after=1, month=12, week=4), (1, 7)),
        (Happening({}, (), after=99), None),
    ],
)
def test_a_sequel_takes_the_place_of_the_first_event_that_it_can(sequel, place):
    other, earlier_sequel = Happening({}, ()), Happening({}, (), "taken", after=1)
    calendar = [Due(0, 20, other), Due(0, 30, earlier_sequel), Due(1, 5, other)]
    add_sequel(calendar, sequel, 0, 10)
    assert len(calendar) == 3
    assert next((due[:2] for due in calendar if due.happening is sequel), None) == place


def test_no_perk_is_offered_twice_and_the_final_has_none():
    years = offers_for(5, life()).years
    assert [len(year.perks) for year in years] == [3, 3, 3, 0]
    assert len({key for year in years for key in year.perks}) == 9


def test_no_form_slows_a_cut_late_in_a_year():
    years = [year for seed in range(20) for year in offers_for(seed, life()).years]
    assert {len(year.forms) for year in years} == {5}
    assert min(form.spell.burn for year in years for form in year.forms[2:]) == 0


def test_the_freshest_of_forty_seeds_hardly_repeats_a_career():
    def keys(seed):
        return {due.happening.key for due in new_career(seed).calendar}

    assert len(keys(0) & keys(1)) > 4
    assert len(keys(0) & keys(freshest(range(1, 41), "bear", life(), keys(0)))) <= 3
