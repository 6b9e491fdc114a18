import pytest

from bigmon.league.bots import RandomBot, ThinkingBot, play_out
from bigmon.league.rewards import TREATMENTS
from bigmon.league.state import League, Offer, Phase
from bigmon.league.worth import best_for, life_lost, price
from bigmon.roster import Roster
from bigmon.rules import Bigmon, Refused
from bigmon.run import Run
from cabinet.plaindata import to_data
from tests.support.program import run


def played_to(phase, saves):
    """The first seeded run that gets there, as an unfinished game."""
    for seed in range(20):
        league, bot = League.start(seed), ThinkingBot()
        while league.phase not in (phase, Phase.OUT):
            bot.step(league)
        if league.phase is phase:
            Run(league, saves.new("bigmon")).apply(lambda _: None)
            return league
    raise AssertionError(f"no run reached {phase}")


def test_the_budget_rules_out_a_giant():
    league = League.start(1)
    before = to_data(league)
    with pytest.raises(Refused, match="you can spend 40"):
        league.design(Bigmon("Huge", 999, 18, 18))
    league.design(Bigmon("Small", 10, 5, 5))
    assert league.coins == 80
    league.take_back()
    assert to_data(league) == before


def test_a_listed_pick_goes_back_on_the_list():
    league = League.start(1)
    league.buy(offer := league.offers[0])
    assert offer not in league.offers
    league.take_back()
    assert (league.offers[-1], league.picks, league.coins) == (offer, [], 100)


def test_after_a_win_the_fallen_get_up_with_a_fifth_of_their_life():
    league = League.start(1)
    league.team = [Bigmon("Giant", 999, 18, 18), Bigmon("Fallen", 40), Bigmon("Tiny", 4)]
    league.phase, league.team[1].life, league.team[2].life = Phase.BOUT, 0, 0
    league.bout(0, 0)
    assert (league.phase, [each.life for each in league.team[1:]]) == (Phase.REWARD, [8, 1])
    assert league.team[0].life > 900


def test_a_price_is_for_full_life_and_a_design_gets_all_that_its_coins_buy():
    best = best_for(30, 14, 9, 2.0)
    best.life = 1
    assert (best.attack, best.defense, best.bonus) == (14, 9, 2.0)
    assert price(best) <= 30 < price(Bigmon("More", best.max_life + 1, 14, 9, 2.0))
    assert price(best) == 30


def test_thinking_beats_chance():
    thinking, random = (
        sum(play_out(League.start(seed), bot(seed)).phase is Phase.CHAMPION for seed in range(40))
        for bot in (ThinkingBot, RandomBot)
    )
    assert 14 <= thinking <= 30
    assert thinking >= 3 * random


def test_the_nearly_dead_train_twice_as_hard():
    fresh, hurt = Bigmon(), Bigmon()
    hurt.life = 8
    for each in (fresh, hurt):
        TREATMENTS["attack"].apply(each)
    assert (fresh.attack, hurt.attack, hurt.life) == (10, 11, 8)


@pytest.mark.parametrize("seed", range(3))
def test_a_run_reloaded_at_every_step_matches_one_that_is_not(open_store, seed):
    saves, league = open_store().saves, League.start(seed)
    bot, twin = RandomBot(seed), RandomBot(seed)
    Run.begin(saves, seed)
    while league.phase not in (Phase.OUT, Phase.CHAMPION):
        run = Run.resume(saves.unfinished()[0])
        run.apply(twin.step)
        bot.step(league)
        assert to_data(run.game) == to_data(league)


def test_a_whole_run_in_plain_mode_is_scored_and_spares_the_roster(open_store):
    run("bigmon", lines=["1", "1"])
    roster = Roster(open_store()).menu.to_data()
    draft = ["d", "Weak", "999", "18", "18", "", "d", "Weak", "5", "5", "5", "", "y"] * 3
    output = run("bigmon", "league", "--seed", 1, lines=[*draft, "1a", "1a", "2a", "3"]).stdout
    for text in ("you can spend 40", "Chance to win", "cannot fight", "Out of the League"):
        assert text in output
    assert "lost to Pip" in run(lines=["h"]).stdout
    assert Roster(open_store()).menu.to_data() == roster


def test_a_reward_and_a_bout_on_the_screen(terminal, open_store):
    league = played_to(Phase.REWARD, open_store().saves)
    page = terminal("bigmon", "--continue", size=(60, 18)).see("Choose one reward", "Recruit")
    page.see(*(foe.name[:6] for foe in league.rival.team)).press("3").see("Who makes way")
    page.press("1").see(league.rival.trainer, league.recruit.name[:6]).match(r"win [<>]?\d+%")
    page.press("enter").see("wins the toss").dismiss("enter", "wins in").press("q")
    page.see("Rival 2/8").press("q").see("Roster", "Continue")


def test_a_champion_retires_into_the_roster_once_there_is_room(open_store):
    champion = played_to(Phase.CHAMPION, open_store().saves).team[0]
    run("bigmon", lines=["1", "1"] * 10)
    assert "roster is full" in run("bigmon", "--continue", lines=["1"]).stdout
    output = run("bigmon", lines=["3", "4", "y", "c", "1", "2"]).stdout
    assert "You are the champion" in output
    assert f"4  {champion.name}: life {champion.max_life}/" in output
    assert open_store().saves.unfinished() == []


def test_a_pick_must_leave_enough_to_fill_the_team():
    league = League.start(1)
    league.terms = league.terms._replace(budget=75)
    allowed = []
    for asked in (30, 22, 23):
        allowed.append(league.most_to_spend)
        league.buy(Offer(Bigmon(), asked))
    assert allowed == [35, 25, 23]


def test_the_score_is_100_a_rival_and_a_champions_share_of_life():
    league = League.start(1)
    league.team, league.rung = [Bigmon("A", 30), Bigmon("B", 70)], 7
    league.team[1].life = 31
    assert (league.score, league.rival) == (700, league.ladder[7])
    league.rung, league.phase = 8, Phase.CHAMPION
    assert (league.score, league.rival) == (861, league.ladder[7])


def test_the_cost_of_a_bout_grows_with_the_foe_and_is_never_more_than_all():
    costs = [life_lost(Bigmon("A", 50, 14, 9), Bigmon("B", life)) for life in (1, 40, 999)]
    assert 0 < costs[0] < costs[1] < costs[2] == 50
