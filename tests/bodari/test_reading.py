"""The previews, the drawing and the debrief."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bodari import debrief, portrait
from bodari.commands import Command, completion, parse_line
from bodari.figure import WIDTH, figure
from bodari.preview import preview
from bodari.rules import Action, Body, act, season_to_data, start
from bodari.rules.orders import Standing

natural = st.sampled_from([action for action in Action if action is not Action.INJECT])


def played(line):
    season = start(1)
    for command in parse_line(line, Standing.usual(season)):
        act(season, *command)
    return season


@given(st.lists(st.tuples(natural, st.integers(1, 3)), max_size=30))
def test_a_preview_is_what_then_happens_and_changes_nothing(commands):
    season = start(1)
    for command in commands:
        before = season_to_data(season)
        found = preview(season, [Command(*command)])
        assert season_to_data(season) == before
        assert act(season, *command) == [*found.acts, *filter(None, [found.refusal])]


def test_the_doping_warning_begins_at_the_very_slice():
    assert not preview(played("rest x111"), [Command(Action.INJECT)]).failing_doses
    assert preview(played("rest x112"), [Command(Action.INJECT)]).failing_doses
    assert preview(
        start(1), [Command(Action.INJECT, 10), Command(Action.UPPER)]
    ).risk == pytest.approx(0.1)


def test_each_half_and_the_fat_are_drawn_by_themselves():
    small = figure(Body())
    for change, rows in (({"upper": 9}, [0, 1, 2]), ({"lower": 9}, [4, 5, 6])):
        assert [y for y, row in enumerate(figure(Body(**change))) if row != small[y]] == rows
    waists = [len(figure(Body(fat=fat))[3].strip()) for fat in (5, 18, 24, 30)]
    assert waists == [3, 5, 7, 9]
    assert {len(row) for row in figure(Body(99, 99, 99))} == {WIDTH}


def test_the_large_drawing_swells_where_the_body_does_and_keeps_its_frame():
    def ink(rows, **body):
        return sum(len(row.replace(" ", "")) for row in portrait.portrait(Body(**body))[rows])

    arms, legs, sizes = slice(0, 5), slice(9, None), (2, 5, 10, 18)
    for grown in ([ink(arms, upper=n) for n in sizes], [ink(legs, lower=n) for n in sizes]):
        assert grown == sorted(set(grown))
    assert (ink(legs, upper=18), ink(arms, lower=18)) == (ink(legs), ink(arms))
    waists = [len(portrait.portrait(Body(fat=fat))[7].strip()) for fat in (6, 18, 30)]
    assert waists == sorted(set(waists))
    for body in (Body(0, 0, 0), Body(99, 99, 99)):
        assert [*map(len, portrait.portrait(body))] == [portrait.WIDTH] * portrait.HEIGHT


def test_the_debrief_counts_what_was_done():
    found = debrief.players(
        played("upper x2, rest, eat x6, inject 2, rest x8, upper x3, rest, upper x3")
    )
    assert (found.workouts, found.hungry, found.too_lean, found.cut_began) == (8, 1, 0, 21)
    assert found.lopsided == 3
    assert found.heart_risk == pytest.approx(0.046, abs=0.001)
    assert debrief.best_clean(played("rest")).scores[-1] == 28.4


def test_the_debrief_ends_on_the_score_that_the_judges_gave():
    season = played("rest x120")
    season.favour = 0.9
    assert debrief.players(season).scores[-1] == season.score == 8.4


def test_completion():
    assert [completion(line) for line in ("eat, pii", "SYON", "ala", "", "zz")] == [
        "kki",
        "ti",
        "",
        "",
        "",
    ]
