import pytest
from hypothesis import given
from hypothesis import strategies as st

from bodari.commands import Command, Purchase, parse_line
from bodari.preview import forecast, preview
from bodari.rules import Action, Body, Refused, act, season_to_data, start
from bodari.rules.orders import Diet, Lean, Order, Standing
from bodari.rules.plans import Plan
from bodari.rules.tuning import CLASSIC
from bodari.run import Run
from tests.support.program import run

USUAL = Standing.usual(start(1))
orders = st.builds(Order, st.sampled_from(Diet), st.sampled_from(Lean), st.integers(1, 120))


def followed(*given_orders, body=None):
    run = Run(start(1), None)
    run.season.body = body or Body()
    for order in given_orders:
        run.follow(order)
    return run.season


@pytest.mark.parametrize(
    ("turn", "body", "sore_until", "action"),
    [
        (0, Body(fat=15, calories=1999), {}, "eat"),
        (0, Body(fat=14, calories=2000), {}, "eat"),
        (0, Body(fat=20.1, calories=0), {}, "upper"),
        (0, Body(2, 1, fat=15, calories=2000), {}, "upper"),
        (0, Body(2.1, 1, fat=15, calories=2000), {}, "lower"),
        (3, Body(fat=15, calories=2000), {"upper": 4}, "lower"),
        (4, Body(fat=15, calories=2000), {"upper": 4}, "upper"),
        (3, Body(fat=15, calories=2000), {"upper": 4, "lower": 4}, "rest"),
        (0, Body(fat=15, calories=2000, overtraining=3), {}, "rest"),
        (10, Body(fat=8.1, calories=0), {}, "upper"),
        (10, Body(fat=8, calories=0), {}, "rest"),
    ],
)
def test_what_a_plan_does(turn, body, sore_until, action):
    plan = Plan(10, eat_below=2000, cut_to=8, lead=1, fatten_to=15, most_fat=20)
    assert plan.choose(body, turn, CLASSIC, sore_until) == action


@given(st.lists(orders, max_size=4, unique_by=lambda order: order.until))
def test_orders_are_ordinary_actions_that_never_wither_and_are_as_previewed(given_orders):
    given_orders.sort(key=lambda order: order.until)
    season, by_hand = followed(*given_orders), start(1)
    for action, _ in season.diary:
        act(by_hand, action)
    found = preview(start(1), given_orders)
    assert season_to_data(by_hand) == season_to_data(season)
    assert season.turn == max((order.until for order in given_orders), default=0)
    assert (found.season.body, found.withers, found.refusal) == (season.body, False, None)


def test_the_best_orders_beat_arska_and_leave_ronnie_to_the_hand():
    def score(diet, lean, turn):
        return forecast(start(1), None, Order(diet, lean, turn)).whole.season.score

    scores = [score(d, lean, turn) for d in Diet for lean in Lean for turn in range(70, 110, 2)]
    assert max(scores) == 27.7


@pytest.mark.parametrize("fat", [7.5, 12, 25])
def test_a_hold_keeps_the_fat_and_builds(fat):
    season = followed(Order(Diet.HOLD, Lean.EVEN, 120), body=Body(fat=fat))
    assert max(abs(body.fat - fat) for _, body in season.diary) < 2
    assert season.body.upper > 5


def test_a_cut_goes_as_lean_as_is_safe_and_a_lean_as_far_as_is_free():
    assert 7 - 0.9 <= followed(Order(Diet.CUT, Lean.EVEN, 120)).body.fat < 7
    for lean, lead in ((Lean.UPPER, 1), (Lean.EVEN, 0), (Lean.LOWER, -1)):
        body = followed(Order(Diet.BULK, lean, 60)).body
        assert body.upper - body.lower == pytest.approx(lead, abs=0.4)


@pytest.mark.parametrize("until", [0, 10, 121])
def test_an_order_must_end_in_what_is_left_of_the_season(until):
    with pytest.raises(Refused, match="from 11 to 120"):
        followed(Order(Diet.BULK, Lean.EVEN, 10), Order(Diet.CUT, Lean.EVEN, until))


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("bulk", [("bulk", "even", 80)]),
        ("CUT", [("cut", "even", 120)]),
        ("hold lower until turn 9", [("hold", "lower", 9)]),
        ("bulk 70 upper, cut", [("bulk", "upper", 70), ("cut", "upper", 120)]),
        ("massa ylä vuoroon 32 asti", [("bulk", "upper", 32)]),
        ("yllapito jalat5; dieetti tasan", [("hold", "lower", 5), ("cut", "even", 120)]),
        ("osta sali, buy food", [Command(Purchase.GYM), Command(Purchase.FOOD)]),
        ("eat x2, pito", [Command(Action.EAT, 2), ("hold", "even", 80)]),
    ],
)
def test_typed_orders(line, commands):
    assert parse_line(line, USUAL) == commands


@pytest.mark.parametrize("line", ["bulk x3", "cut 3 4", "bulk upper lower", "hold -3", "b ulk"])
def test_a_mistyped_order_says_how_one_goes(line):
    with pytest.raises(Refused, match="bulk upper 32"):
        parse_line(line, USUAL)


def test_the_standing_order_is_saved_and_turns_to_a_cut(open_store):
    saves = open_store().saves
    Run.begin(saves, start(1)).follow(Order(Diet.HOLD, Lean.LOWER, 50))
    standing = Run.resume(saves.unfinished()[0]).standing
    assert (standing.current, standing.until) == (("cut", "lower", 120), 60)


@pytest.mark.parametrize(
    ("language", "lines", "told"),
    [
        ("en", ["bulk 80?", "bulk 80, cut"], ["then cut → 27.7 (2nd)", "eat x", "Bulk x80"]),
        ("fi", ["massa 80?", "7", "8"], ["ja dieetti → 27,7 (2.)", "syönti x", "Massa x80"]),
    ],
)
def test_a_classic_season_by_orders_in_plain_mode(language, lines, told):
    output = run("bodari", "--lang", language, lines=lines).stdout
    assert [text for text in told if text not in output] == []
    assert output.replace(",", ".").endswith(" 27.7\n")


def test_an_orders_preview_counts_the_risk_of_its_cut_too_and_foretells_the_test():
    output = run("bodari", lines=["inject 2", "hold 2?", "rest x110, inject 3, cut?"]).stdout
    whole = preview(season := start(1), parse_line("inject 2, hold 2, cut", USUAL)).risk
    assert whole > 2 * preview(season, parse_line("inject 2, hold 2", USUAL)).risk
    assert (f"{whole:.1%} risk →" in output, "→ FAILS THE TEST" in output) == (True, True)


def test_a_turn_that_was_only_tried_for_a_cut_does_not_linger():
    run = Run(start(1), None)
    run.standing = run.standing._replace(cut_until=90)
    run.follow(Order(Diet.BULK, Lean.EVEN, 80))
    assert run.standing.current == ("cut", "even", 120)


def test_a_classic_season_by_orders_on_the_screen(terminal):
    gym = terminal("bodari", "--seed", 1).see("Train upper").press("0").see("to turn 80", "27.7")
    gym.press("left", "left", "tab").see("to turn 78", "upper first").press("enter")
    gym.see("enter skip", "Turn 2").press("enter").see("Turn 78/120", "Bulk x78", "> 8")
    gym.enter("work").see("no money in a classic season").press("enter").see("doping test")
