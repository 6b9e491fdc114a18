"""What a career shows of the road to the title, and what it makes of it afterwards."""

from dataclasses import replace

import pytest

from bodari.career.bots import AdaptingBot, CarelessBot, play_out
from bodari.career.builds import BUILDS
from bodari.career.calendar import SLICES
from bodari.career.coach import outlook, score_to_beat
from bodari.career.effects import Effect
from bodari.career.review import Review
from bodari.career.state import Ending
from bodari.rules import Action, Body
from bodari.rules.orders import Diet, Order
from bodari.run import Run
from bodari.words import career as words
from bodari.words import hindsight
from cabinet.plaindata import to_data
from cabinet.style import unstyled
from tests.support.career import choice, in_season, new_career, quiet_career, through_the_contest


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
        assert abs(ahead.expected - ahead.title) < 3


@pytest.mark.parametrize("stage", [0, 3])
def test_the_roads_orders_score_what_it_says(stage):
    run = Run(in_season(stage), None)
    course = run.outlook.road.courses[0]
    follow_until(run, course.order, course.order.until)
    # Before the final it says what is needed, which a whole turn of cutting may overshoot.
    assert -0.051 < run.season.score - course.score < (0.051 if stage == 3 else 1)


def test_a_player_who_wastes_a_year_is_told_long_before_the_final():
    career = in_season(1)
    assert text(words.warnings(career, outlook(career))).startswith("The title is out of reach")
    career = quiet_career()
    career.act(Action.REST, 44)
    career.season.body, career.season.favour = Body(9, 9, 30), -20
    assert "No order gets you past" in text(words.warnings(career, outlook(career)))


def test_with_too_few_rivals_left_there_is_no_score_of_nought_to_beat():
    career = quiet_career()
    for each in career.trainees[:2]:
        each.out = True
    assert words.to_beat(career, outlook(career)) == "You are through"


def test_the_debrief_goes_by_the_title_and_not_by_the_contest():
    def debrief(sooner):
        run = Run(quiet_career(), None)
        order = run.review.outset.order
        follow_until(run, order, order.until - sooner)
        while run.career.call_outs:
            run.decide(AdaptingBot().step)
        return run.season.score, text(hindsight.season_debrief(run.career, run.review, run.outlook))

    (enough, praise), (more, blame) = debrief(0), debrief(22)
    assert more > enough
    assert "kept to the road" in praise
    assert "Your orders cost" in blame
    assert "A shorter cut" in blame


def test_a_choice_is_weighed_against_the_best_other_and_the_epilogue_remembers():
    career = quiet_career(Effect())
    good, bad = choice(Effect(upper=1, lower=1)), choice(Effect(gain="dog", upper=-1, lower=-1))
    choices = (good, replace(bad, text={"en": "Nap"}))
    career.calendar[0] = career.calendar[0]._replace(
        turn=0, happening=replace(career.calendar[0].happening, choices=choices)
    )
    review = Review.begin(career)
    review.answer(career, 1)
    (moment,) = review.moments
    assert (moment.chosen, moment.instead, moment.gain < -2) == ({"en": "Nap"}, good.text, True)
    through_the_contest(career, Body(5, 0, 30))
    title, lines = hindsight.epilogue(career, review, career.ending)
    assert title == "A local legend"
    for part in ("The village hall: 5th place", 'season 1: "Nap"', "the waist up", "Penkki thinks"):
        assert part in text(lines)


def test_adapting_wins_where_carelessness_does_not():
    endings = [
        [play_out(new_career(seed), bot).ending for bot in (AdaptingBot(), CarelessBot(seed))]
        for seed in range(5)
    ]
    adapting, careless = (each.count(Ending.CLEAN_TITLE) for each in zip(*endings, strict=True))
    assert (adapting >= 2, careless <= 1) == (True, True)


def test_a_career_reloaded_at_every_step_matches_one_that_is_not(open_store):
    saves, career, bot = open_store().saves, new_career(3, "door"), AdaptingBot()
    Run.begin(saves, career)
    while not career.ending:
        reloaded = Run.resume(saves.unfinished()[0])
        reloaded.decide(bot.step)
        bot.step(career)
    assert to_data(reloaded.career) == to_data(career)
    assert (career.stage, reloaded.rank) == (3, 1)
