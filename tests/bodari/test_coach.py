"""What a career shows of the road to the title, and what it makes of it afterwards."""

import re

import pytest

from bodari.career.bots import AdaptingBot, CarelessBot, play_out
from bodari.career.builds import BUILDS
from bodari.career.calendar import SLICES
from bodari.career.coach import outlook, plain_road, score_to_beat
from bodari.career.effects import Effect
from bodari.career.life import Form
from bodari.career.review import Review
from bodari.rules import Action, Body
from bodari.rules.orders import Diet, Lean, Order
from bodari.rules.tuning import NO_SPELL, Spell
from bodari.run import Run
from bodari.words import career as words
from bodari.words import hindsight, orders
from cabinet.plaindata import to_data
from cabinet.style import unstyled
from tests.support.career import (
    choice,
    in_season,
    new_career,
    quiet_career,
    through_the_contest,
    to_the_stage,
)

BULK = Order(Diet.BULK, Lean.EVEN, 30)


def follow_until(run, order, cut_from):
    if cut_from:
        run.follow(order._replace(until=cut_from))
    if not run.season.over:
        run.follow(Order(Diet.CUT, order.lean, SLICES))


def text(lines):
    return "\n".join(map(unstyled, lines))


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_the_score_to_beat_is_that_of_the_last_rival_to_go_on(stage):
    career = in_season(stage, seed=stage)
    for trainee in career.trainees:  # So that no heart gives out on the way.
        trainee.plan = trainee.plan._replace(injections=())
    cheat = career.trainees[0]
    cheat.plan = cheat.plan._replace(injections=(47,), doses=9)
    foretold = score_to_beat(career, stage)
    career.act(Action.REST, 48)
    scores = sorted(career.season.judges.score(each.body) for each in career.season.contenders)
    assert (len(scores), foretold) == (3, scores[-career.contest.qualifies])


@pytest.mark.parametrize("seed", range(4))
def test_the_title_is_known_from_the_first_turn(seed):
    final = in_season(3, seed)
    assert outlook(new_career(seed)).title == outlook(final).needed


@pytest.mark.parametrize("build", BUILDS)
def test_no_career_is_lost_or_won_before_it_begins(build):
    for seed in range(6):
        ahead = outlook(new_career(seed, build))
        assert ahead.road.courses[0].score > ahead.needed
        assert ahead.least + 2 < ahead.title < ahead.most - 5


@pytest.mark.parametrize("stage", [0, 3])
def test_the_roads_orders_score_what_it_says(stage):
    run = Run(in_season(stage), None)
    course = run.outlook.road.courses[0]
    follow_until(run, course.order, course.order.until)
    # Before the final it says what is needed, which a whole turn of cutting may overshoot.
    assert -0.051 < run.season.score - course.score < (0.051 if stage == 3 else 1)


def test_an_orders_preview_says_what_it_leaves_for_the_final():
    run, order = Run(quiet_career(), None), Order(Diet.HOLD, Lean.LOWER, 20)
    foretold = orders.in_full(run.forecast(order), run.career)
    follow_until(run, order, 20)
    assert f"→ {run.season.score:.1f} (" in foretold
    assert foretold.endswith(f"final {run.review.reach:.1f}")


def test_a_player_who_wastes_a_year_is_told_long_before_the_final():
    career = in_season(1)
    assert (
        text(words.warnings(career, outlook(career)))
        == "The title would now take a miracle, or a needle."
    )
    career = quiet_career()
    career.act(Action.REST, 44)
    career.season.body, career.season.favour = Body(9, 9, 30), -20
    assert "too little to go on" in text(words.warnings(career, outlook(career)))


def test_doses_from_last_year_that_will_fail_this_years_test_are_told():
    career = in_season(3)
    career.season.body = Body(doses=99)
    assert text(words.warnings(career, outlook(career))).startswith("Warning: fails the doping")


def test_with_too_few_rivals_left_there_is_no_score_of_nought_to_beat():
    career = quiet_career()
    for each in career.trainees[:2]:
        each.out = True
    assert words.to_beat(career, outlook(career)) == "You are through"


def test_the_debrief_goes_by_the_title_and_not_by_the_contest():
    def season(sooner):
        run = Run(quiet_career(), None)
        order = run.outlook.road.courses[0].order
        follow_until(run, order, order.until - sooner)
        while run.career.call_outs:
            run.decide(AdaptingBot().step)
        return run, text(hindsight.verdict(run.career, run.review, run.outlook))

    (enough, praise), (more, blame) = season(0), season(16)
    assert more.season.score > enough.season.score
    assert more.review.training < enough.review.training - 0.5
    assert ("A later cut" in praise, "A later cut" in blame) == (False, True)


def test_the_road_trains_the_half_that_is_in_form():
    career = quiet_career()
    assert plain_road(career).courses[0].order.lean is Lean.EVEN
    career.season.spell = Spell(-70, 35, 0, 20)
    assert plain_road(career).courses[0].order.lean is Lean.LOWER
    assert outlook(career).road.courses[0].order.lean is Lean.LOWER


@pytest.mark.parametrize("seed", range(6))
def test_faster_growth_of_a_half_makes_no_worse_road_and_its_plan_gets_there(seed):
    career = in_season(seed % 3 + 1, seed)
    career.season.body = Body(4 * career.stage + 1, 4 * career.stage, 14)
    road = plain_road(career)
    for effect in (Effect(upper_growth=40), Effect(lower_growth=40)):
        helped = career.copy()
        helped.undergo(effect)
        better = plain_road(helped)
        assert better.reach - better.danger > road.reach - road.danger - 0.1
    run = Run(career, None)
    ahead = run.forecast(run.review.plan)
    # The road can end a bulk between two turns, and an order cannot.
    assert (ahead.reach or ahead.whole.season.score) == pytest.approx(road.reach, abs=0.5)


def test_the_plan_and_the_poses_are_told():
    run = Run(quiet_career(), None)
    told = [text(words.plan(run.career, BULK._replace(until=turn))) for turn in (0, 32, SLICES)]
    assert [each.removeprefix("Your reach counts on: ") for each in told] == [
        "Cut to the contest, both halves.",
        "Bulk to 1 Jul (turn 32), both halves, and then a cut.",
        "Bulk to the contest, both halves.",
    ]
    career = to_the_stage(run.career, Body(50, 50, 8))
    for _ in range(2):
        run.review.strike(career, career.poses_left[0])
    assert "Your poses made +0.7, +0.7." in text(hindsight.verdict(career, run.review, run.outlook))


def test_a_new_form_counts_as_luck_and_not_as_training():
    def review_after(growth):
        career = quiet_career(Effect())
        forms = (Form({"en": "!"}, Spell(growth, growth, 0, 0)),) * 4
        years = career.offers.years
        career.offers = career.offers._replace(years=(years[0]._replace(forms=forms), *years[1:]))
        run = Run(career, None)
        run.follow(BULK)
        return run.review

    good, bad = review_after(80), review_after(-80)
    assert good.training == bad.training
    assert good.luck > 0.3 and bad.luck < -0.3


def test_the_debrief_blames_a_bulk_that_went_on_too_long_and_thanks_what_made_up_for_it():
    def account(until):
        run = Run(quiet_career(seed=5), None)  # Its first judges want a lean body.
        run.career.year.goods["food"] = choice(Effect(burn=100))
        run.follow(BULK._replace(until=until))
        run.decide(lambda career: run.review.deal(career, "food"))
        return text(hindsight.account(run.career, run.review, 80))

    assert re.search(r"!  made up \d.\d needed.*plain bulk and cut  lost \d.\d ", account(42), re.S)
    assert "needed to go on" not in account(20)


def test_a_preview_of_work_does_not_know_the_form_that_is_to_come():
    career = quiet_career(Effect())
    career.act(Action.REST, 4)
    foreseen = text([orders.after_work(career, BULK)])
    career.work()
    assert career.form
    career.season.spell, run = NO_SPELL, Run(career, None)
    assert f"Work, and then bulk: {run.forecast(BULK).whole.season.score:.1f} (" in foreseen


def test_the_account_of_each_season_adds_up_and_ends_on_the_score_before_the_poses():
    run, bot = Run(new_career(2), None), AdaptingBot()
    career, review = run.career, run.review
    career.season.body, review.reach = Body(9, 9), review.outset
    while not (career.is_final and career.call_outs):
        if career.happening:
            review.answer(career, bot.answer(career))
        elif career.call_outs:
            bot.step(career)
        elif career.goes_on:
            review.next_season(career, career.year.perks[0])
        elif career.job:
            review.deal(career, None)
        else:
            run.follow(Order(Diet.CUT, Lean.EVEN, SLICES) if career.season.turn > 28 else BULK)
        gains = sum(each.gain for each in review.moments if each.stage == career.stage)
        assert review.outset + gains + review.training + review.luck == pytest.approx(review.reach)
    assert review.reach == pytest.approx(career.season.score, abs=0.051)
    assert len(review.moments) > 25


def test_the_epilogue_is_of_what_happened():
    career = quiet_career(Effect(gain="dog", upper=2))
    career.act(Action.REST, 5)
    review = Review.begin(career)
    review.answer(career, 0)
    career.money = -50
    through_the_contest(career, Body(5, 0, 30))
    title, lines = hindsight.epilogue(career, review, career.ending)
    assert title == "A local legend"
    for part in (
        "village hall: 5th place",
        'season 1: "Penkki the dog"',
        "waist up",
        "Penkki thinks",
        "owe 50 mk",
    ):
        assert part in text(lines)


def test_adapting_wins_where_carelessness_does_not():
    scores = [
        [play_out(new_career(seed), bot).score for bot in (AdaptingBot(), CarelessBot(seed))]
        for seed in range(3)
    ]
    adapting, careless = zip(*scores, strict=True)
    assert sum(adapting) > sum(careless)
    assert max(adapting) > 900


def test_a_career_reloaded_at_every_step_matches_one_that_is_not(open_store):
    saves, career, bot = open_store().saves, new_career(3, "door"), AdaptingBot()
    Run.begin(saves, career)
    while not career.ending:
        reloaded = Run.resume(saves.unfinished()[0])
        reloaded.decide(bot.step)
        bot.step(career)
    assert to_data(reloaded.career) == to_data(career)
    assert (career.stage, reloaded.rank) == (3, 1)
