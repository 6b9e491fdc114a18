import pytest

from bigmon.hall import Hall
from bigmon.league import shop
from bigmon.league.bots import RandomBot, ThinkingBot, play_out
from bigmon.league.growth import can_merge, trained
from bigmon.league.known import as_known, meeting
from bigmon.league.member import RING
from bigmon.league.orders import hindsight
from bigmon.league.rivals import RUNGS, Champion
from bigmon.league.shop import Stock, Verb
from bigmon.league.species import SPECIES
from bigmon.league.state import League, Phase
from bigmon.league.terms import CHANGES_OF_KIND, LESSONS, TIERS, Terms
from bigmon.league.traits import TRAITS
from bigmon.league.upgrades import LEAGUE_FORMAT
from bigmon.league.worth import might, sized, team_might, worth
from bigmon.rules import Bigmon, Refused
from bigmon.run import Run
from cabinet.dice import Dice
from cabinet.jobs import finish
from cabinet.plaindata import from_data, to_data
from tests.support.league import GIANT, MITE, league_of, mon, saved, won_league

FIRE, LEAF, WATER = RING


def deal(league, verb, old=None):
    return next(each for each in league.deals() if each.verb is verb and old in (None, each.old))


def test_after_a_win_the_fallen_get_up_and_the_unneeded_are_healed():
    league = league_of(MITE, MITE._replace(max_life=40, life=1), GIANT, mon(life=3))
    league.fight()
    assert [each.life for each in league.team if each.name != "Giant"] == [1, 8, 100]
    assert 900 < league.team[2].life < 999
    assert (league.rung, league.lives, league.coins) == (1, 3, 138)


def test_a_loss_costs_a_life_heals_all_pays_a_part_and_shows_the_rival():
    league = league_of(MITE._replace(life=1))
    stock, theirs = league.stock, league.rival.team
    league.fight()
    assert (league.rung, league.lives, league.coins, league.team[0].life) == (0, 2, 119, 4)
    assert (league.rival.team, league.rival.in_view) == (theirs, 2)
    assert league.stock != stock
    league.fight(), league.fight()
    assert league.phase is Phase.OUT
    with pytest.raises(Refused, match="is over"):
        league.fight()


def test_what_is_refused_changes_nothing():
    league = league_of(mon(life=1), mon(), coins=2)
    before = to_data(league)
    for attempt, words in (
        (league.scout, "costs 4 coins, and you have 2"),
        (league.restock, "costs 3 coins"),
        (league.heal_all, "and you have 2"),
        (lambda: league.make(deal(league, Verb.JOIN)), "and you have 2"),
        (lambda: league.make(deal(league, Verb.JOIN)._replace(price=0)), "not on offer"),
        (lambda: league.line_up([0, 0]), "each of your 2 Bigmons once"),
        (lambda: league.keep("Ours"), "Only what is for sale"),
        (lambda: league.choose(1), "no such rival"),
        (League.start(1).fight, "nobody to fight with"),
        (League.start(1).restock, "Recruit a Bigmon first"),
    ):
        with pytest.raises(Refused, match=words):
            attempt()
    assert to_data(league) == before


def test_nothing_that_is_hidden_reaches_the_player_until_it_is_scouted():
    league = league_of(mon(), rung=4)
    rival = league.rival._replace(team=(mon(), mon(), mon("squire", kind=LEAF), mon(kind=FIRE)))
    league.rivals[0] = rival
    known = as_known(league).rivals[0]
    assert (known.front, known.hidden) == (rival.team[:2], (LEAF, FIRE))
    assert meeting(league, 0, 1)[0][1].defense == 8
    league.scout()
    assert (as_known(league).rivals[0].front, league.coins) == (rival.team, 96)
    assert meeting(league, 0, 1)[0][1].defense == 11


def test_a_merge_keeps_the_figures_and_adds_a_trait_and_some_life():
    keeper, other = mon("leech", kind=FIRE, life=60), mon("pack", kind=FIRE, attack=18)
    league = league_of(keeper, other, mon("bomb", kind=LEAF))
    league.stock = Stock()
    merges = [
        (each.old, each.uses, each.price) for each in league.deals() if each.verb is Verb.MERGE
    ]
    assert merges == [(keeper, other, 0), (other, keeper, 0)]
    league.make(deal(league, Verb.MERGE))
    assert league.team[:-1] == (mon("leech", "pack", kind=FIRE, max_life=112, life=72),)
    assert not can_merge(league.team[0], other)


def test_two_of_a_species_evolve_once_and_for_the_listed_price():
    twin = SPECIES["bomb"].member()
    league = league_of(twin._replace(kind=WATER))
    league.stock = Stock((twin, SPECIES["bomb"].member()))
    evolution = deal(league, Verb.MERGE)
    assert (evolution.evolves, evolution.price) == (True, shop.price(twin, league.terms))
    league.make(evolution)
    assert league.team[0][:8] == ("Boomcap", WATER, 52, 52, 15, 4, 1.2, ("bomb", "bomb"))
    assert (len(league.stock.recruits), can_merge(league.team[0], twin)) == (1, False)


def test_what_is_kept_stays_through_restocks_and_matches_until_it_is_bought():
    league = league_of(GIANT, rung=1)
    league.restock()
    recruit, lesson = league.stock.recruits[-1], league.stock.lessons[-1]
    for name in (
        recruit.name,
        lesson.name,
        league.stock.recruits[0].name,
        league.stock.recruits[0].name,
    ):
        league.keep(name)
    league.restock(), league.fight()
    stock = from_data(Stock, to_data(league.stock))
    assert (stock.recruits[0], stock.lessons[0], stock.kept) == (
        recruit,
        lesson,
        {recruit.name, lesson.name},
    )
    assert len({each.name for each in stock.things}) == len(stock.things) == 6
    league.make(deal(league, Verb.JOIN))
    assert league.stock.kept == {lesson.name}


def test_training_stops_at_the_limits():
    strong = mon(attack=17)._replace(bonus=1.9)
    assert [trained(strong, each).figures for each in LESSONS] == [
        (100, 100, 18, 8, 1.9),
        (100, 100, 17, 10, 1.9),
        (122, 122, 17, 8, 1.9),
        (100, 100, 17, 8, 2.0),
        (100, 100, 18, 9, 1.9),
    ]
    league = league_of(strong, coins=999)
    league.stock = Stock((), (*LESSONS, CHANGES_OF_KIND[0]))
    for _ in range(3):
        league.make(deal(league, Verb.TRAIN))
    assert [each.uses.name for each in league.deals()] == ["Hot coals"]
    assert len(league.stock.lessons) == 3


def test_each_lesson_costs_about_the_same_for_what_it_adds_to_an_ordinary_bigmon():
    ordinary = [each.make(90, TRAITS) for each in SPECIES.values()]
    rates = [
        lesson.price / sum(worth(trained(m, lesson), TRAITS) - worth(m, TRAITS) for m in ordinary)
        for lesson in LESSONS
    ]
    assert max(rates) < 1.25 * min(rates)


@pytest.mark.parametrize(
    ("tier", "rung", "species"), [(1, 1, 15), (1, 2, 21), (1, 4, 27), (2, 0, 27)]
)
def test_more_species_come_on_sale(tier, rung, species):
    stocks = [shop.new_stock(Dice(seed), TIERS[tier - 1].terms, rung) for seed in range(80)]
    assert len({each.name for stock in stocks for each in stock.recruits}) == species
    assert all({each.kind for each in stock.recruits} == {*RING} for stock in stocks)


def test_the_free_revival_is_in_the_price():
    fierce = mon()._replace(bonus=2.0)
    tame = sized(mon(), might(fierce, TRAITS), TRAITS)
    assert shop.price(fierce, Terms()) > 1.1 * shop.price(tame, Terms())


@pytest.mark.parametrize("seed", range(15))
def test_no_dealing_makes_coins_or_leaves_nobody_to_fight(seed):
    dice, league = Dice(seed), League.start(seed)
    league.coins = 500
    league.stock = shop.new_stock(dice, league.terms, seed % 8)
    for _ in range(20):
        if deals := [each for each in league.deals() if each.price <= league.coins]:
            league.make(dice.pick(deals))
        assert 1 <= len(league.team) <= 4
        assert league.coins + sum(shop.resale(each, league.terms) for each in league.team) < 500


def test_with_rations_only_one_is_healed_between_matches():
    league = league_of(GIANT._replace(life=900), mon(life=5), tier=2)
    with pytest.raises(Refused, match="allow 1 more healing"):
        league.heal_all()
    league.make(deal(league, Verb.HEAL, league.team[1]))
    assert Verb.HEAL not in {each.verb for each in league.deals()}
    league.fight()
    league.coins = 999
    league.heal_all()
    assert league.team[0].life == 999


def test_for_keeps_the_first_to_fall_is_sold():
    league = league_of(MITE, MITE._replace(name="Next"), GIANT, tier=3)
    league.fight()
    assert [each.name for each in league.team] == ["Next", "Giant"]
    assert (league.results[0].sold.name, league.coins) == ("Mite", 139)


@pytest.mark.parametrize("seed", range(10))
def test_the_richer_rival_is_stronger_and_pays_more(seed):
    ladder = League.start(seed).ladder
    assert [len(each) for each in ladder] == [1, 2, 2, 2, 2, 2, 2, 1]
    assert len({rival.name for rung in ladder for rival in rung}) == 14
    for safer, richer in ladder[1:-1]:
        assert team_might(richer.team, TRAITS) > team_might(safer.team, TRAITS)
        assert richer.purse > safer.purse


def test_a_guest_is_the_final_rival_and_is_grown_only_if_it_is_weak():
    weak, strong = (
        League.start(1, 1, Champion("Aino", team, says="Hei")) for team in ((mon(),) * 5, (GIANT,))
    )
    final = weak.ladder[-1][0]
    assert (final.name, final.sayings[0]) == ("Aino", "Hei")
    assert team_might(final.team, TRAITS) == pytest.approx(RUNGS[-1].might, rel=0.03)
    assert strong.ladder[-1][0].team == (GIANT,)
    assert strong.ladder[:-1] == League.start(1).ladder[:-1]


@pytest.mark.parametrize(("tier", "might"), [(1, 1110), (2, 1243), (3, 1243)])
def test_the_harder_tiers_have_mightier_rivals(tier, might):
    final = League.start(1, tier).ladder[-1][0]
    assert team_might(final.team, TRAITS) == pytest.approx(might, rel=0.02)


@pytest.mark.parametrize(("fires", "answers"), [(2, 0), (3, 2), (4, 4)])
def test_the_champion_answers_a_team_that_leans_on_one_kind(fires, answers):
    team = [GIANT._replace(kind=FIRE)] * fires + [GIANT._replace(kind=LEAF)] * (4 - fires)
    league = league_of(*team, rung=6)
    final = league.ladder[-1]
    final[0] = final[0]._replace(team=(mon(kind=LEAF),) * 4)
    league.fight()
    assert [each.kind for each in league.rival.team] == [WATER] * answers + [LEAF] * (4 - answers)


def test_a_guest_keeps_its_kinds():
    league = League.start(1, guest=Champion("Aino", (mon(kind=LEAF),)))
    league.team, league.rung = (GIANT._replace(kind=FIRE),) * 4, 6
    league.fight()
    assert (league.rival.name, league.rival.team[0].kind) == ("Aino", LEAF)


def test_hindsight_finds_the_order_that_meets_each_kind_with_its_better():
    ours, theirs = (
        tuple(mon(kind=kind, max_life=25, attack=13) for kind in kinds)
        for kinds in ((LEAF, FIRE), (FIRE, LEAF))
    )
    theirs = (theirs[0]._replace(kind=LEAF), theirs[1]._replace(life=5))
    opener = ours[1]._replace(traits=("opener",))
    own, other = finish(hindsight((ours[0], opener), theirs, TRAITS))
    assert other.order == (opener, ours[0])
    assert other.life_left > own.life_left
    assert other.chance >= own.chance
    assert other.usual[0].lines[0] == other.order
    assert other.usual[-1].events[-1].forms[0].life > 0


def test_life_left_is_counted_after_wins_alone():
    own, other = finish(hindsight((MITE._replace(life=1),), (GIANT,), TRAITS))
    assert (own.chance, own.life_left, other) == (0, 0, None)
    own, _ = finish(hindsight((mon(max_life=9, attack=18),), (mon(max_life=30),), TRAITS))
    assert 0 < own.chance < 0.5
    assert 1 <= own.life_left <= 9
    assert own.usual[-1].events[-1].forms[0].life == 0


def test_a_match_is_replayed_as_it_went():
    league = league_of(mon("glutton"), mon("bomb"), rung=3)
    bouts = league.fight()
    assert [each.events for each in league.replay(league.results[0])] == [b.events for b in bouts]


def test_the_score():
    league = league_of(GIANT, rung=6)
    league.choose(1)
    league.team, league.lives = (GIANT,) * 4, 2
    league.fight()
    assert league.score == 725
    league.fight()
    assert (league.phase, league.score) == (Phase.CHAMPION, 885)


def test_thinking_beats_chance():
    thinking, random = (
        sum(play_out(League.start(seed), bot(seed)).rung for seed in range(5))
        for bot in (ThinkingBot, RandomBot)
    )
    assert thinking >= 30 > 1.3 * random


@pytest.mark.parametrize("seed", range(3))
def test_a_run_reloaded_at_every_match_matches_one_that_is_not(open_store, seed):
    saves, league = open_store().saves, League.start(seed, seed + 1)
    bot, twin = RandomBot(seed), RandomBot(seed)
    Run.begin(saves, seed, seed + 1)
    while league.phase is Phase.PLAYING:
        run = Run.resume(saves.unfinished()[0])
        run.apply(twin.play_match)
        bot.play_match(league)
        assert to_data(run.game) == to_data(league)


@pytest.mark.parametrize(
    "damage", [{"team": (mon("nonsense"),)}, {"team": (mon(attack=99),)}, {"chosen": 5}]
)
def test_a_damaged_save_is_refused(open_store, damage):
    league = League.start(1)
    vars(league).update(damage)
    saved(league, open_store())
    with pytest.raises(Refused):
        Run.resume(open_store().saves.unfinished()[0])


def test_a_champion_enters_the_hall_and_opens_the_next_tier(open_store):
    store = open_store()
    league = saved(won_league(), store)
    assert (Hall(store).own(), Hall(store).is_open(2)) == ([], False)
    Run.resume(store.saves.unfinished()[0]).retire()
    assert Hall(store).own() == [league.champion]
    assert [Hall(store).is_open(tier) for tier in (1, 2, 3)] == [True, True, False]


def edition_1(**changes):
    def bigmon(name, life):
        return Bigmon(name, 40, 14, 9).to_data() | {"life": life, "wins": 2, "losses": 1}

    rival = {"trainer": "Solo Sal", "about": "Hm.", "team": [bigmon("Down", 0), bigmon("Up", 7)]}
    offers = [{"bigmon": bigmon(name, 40), "price": 30, "is_listed": True} for name in "PQ"]
    stored = {"seed": 4, "dice": to_data(Dice(4)), "ladder": [rival] * 8, "rung": 2}
    stored |= {"team": [bigmon("A", 0), bigmon("B", 11)], "recruit": bigmon("R", 40)}
    stored |= {"picks": [], "offers": [], "rewards": []} | changes
    if stored["phase"] == "draft":
        stored |= {"team": [], "rung": 0, "picks": offers[:1], "offers": offers[1:]}
    return from_data(League, LEAGUE_FORMAT.upgraded(stored))


@pytest.mark.parametrize(
    ("phase", "team", "stock", "coins"),
    [
        ("draft", [("P", 40)], ["Q"], 70),
        ("bout", [("A", 0), ("B", 11)], [], 0),
        ("reward", [("A", 0), ("B", 11)], ["R"], 40),
        ("champion", [("A", 0), ("B", 11)], [], 0),
    ],
)
def test_a_run_of_edition_1_keeps_its_team_wounds_and_ladder(phase, team, stock, coins):
    league = edition_1(phase=phase)
    assert [(each.name, each.life) for each in league.team] == team
    assert ([each.name for each in league.stock.recruits], league.coins) == (stock, coins)
    assert (league.team[0].wins, league.team[0].losses, league.edition) == (2, 1, 1)
    assert (league.rival.name, [each.life for each in league.rival.team]) == ("Solo Sal", [0, 7])
    assert play_out(league, ThinkingBot()).phase is Phase.CHAMPION
