import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigmon.rules import Bigmon, Dice, FightMenu, FightTest, Refused
from bigmon.rules import events as ev
from bigmon.rules.duel import Duel
from tests.support.dice import LoadedDice

skills = st.integers(0, 18)
figures = st.tuples(st.integers(1, 60), skills, skills, st.sampled_from([1, 1.2, 1.5, 2, 3]))


def roster(*bigmons, seed=1):
    menu = FightMenu(Dice(seed))
    for bigmon in bigmons:
        menu.create(bigmon)
    return menu


def wounded(life, *figures):
    bigmon = Bigmon("Hurt", *figures)
    bigmon.life = life
    return bigmon


def first_blow(attacker, defender, *rolls):
    dice = LoadedDice(0, *rolls)
    events = Duel((attacker, defender), dice).play()
    next(events)
    return next(events), dice.asked[1:]


def test_the_average_bigmon_and_the_summary():
    assert Bigmon().summary() == "Average: life 40/40, attack 9, defense 9"
    assert Bigmon("Kapuche", 40, 16, 12).bonus == 1.2


@pytest.mark.parametrize(
    ("field", "bad_values"),
    [
        ("name", ["", "  ", "x" * 25, "漢" * 13, "a\x1b[2J", "a\nb", 7]),
        ("max_life", [0, 1000, 1.5, "many", True]),
        ("life", [-1, 41]),
        ("attack", [-1, 19, None]),
        ("defense", [-1, 19, "²"]),
        ("bonus", [0.99, 3.01, float("nan"), "inf", "1,2,3", True]),
    ],
)
def test_a_bad_value_is_refused_at_creation_and_later(field, bad_values):
    bigmon = Bigmon()
    for value in bad_values:
        with pytest.raises(Refused):
            setattr(bigmon, field, value)
        if field != "life":
            with pytest.raises(Refused):
                Bigmon(**{field: value})
    assert bigmon.to_data() == Bigmon().to_data()


def test_good_values_at_the_edges():
    bigmon = Bigmon("漢" * 12, 999, 0, 18, "1,5")
    assert (bigmon.bonus, bigmon.life) == (1.5, 999)
    bigmon.max_life = 1
    assert bigmon.life == 1


@pytest.mark.parametrize(
    ("name", "leet"),
    [
        ("Kapuche", "|<@puch3"),
        ("Man", r"/V\@|\|"),
        ("AVOWS", r"/\\/0\X/5"),
        ("Fluff", "Phluphph"),
        ("EkMNosvwö", r"3|</V\|\|05\/\X/ö"),
    ],
)
def test_leet(name, leet):
    assert Bigmon(name).super_name == leet


def test_the_worked_transformation():
    bigmon = wounded(7, 40, 16, 12, 1.2)
    event, asked = first_blow(bigmon, Bigmon(), True)
    assert event.forms[0] == ("Hurt", 15, 40, 19, 14, True)
    assert (event.regained, asked) == (8, [0.3])
    assert (bigmon.attack_rolls(), bigmon.defense_rolls()) == (range(20), range(7, 15))


def test_the_bonus_is_a_decimal_and_the_threshold_is_a_fifth():
    assert Bigmon("A", 9, 15, 10, 1.4).super_attack == 21
    assert Bigmon("A", 9, 10, 10, 2.3).super_attack == 23
    assert [wounded(life, 40).may_transform for life in (8, 9)] == [True, False]


@pytest.mark.parametrize(
    ("rolls", "event_type", "lives", "asked"),
    [
        ([0], ev.Backfired, [33, 40], [(0, 15)]),
        ([15], ev.SureHit, [40, 33], [(0, 15)]),
        ([14, 6], ev.Attacked, [40, 32], [(0, 15), (6, 13)]),
        ([5, 13], ev.Attacked, [40, 40], [(0, 15), (6, 13)]),
    ],
)
def test_an_attack(rolls, event_type, lives, asked):
    event, was_asked = first_blow(Bigmon("A", 40, 15, 0), Bigmon("B", 40, 9, 13), *rolls)
    assert (type(event), [form.life for form in event.forms], was_asked) == (
        event_type,
        lives,
        asked,
    )


def test_with_attack_0_nothing_happens():
    event, asked = first_blow(Bigmon("A", 40, 0, 0), Bigmon())
    assert (type(event), asked) == (ev.Idled, [])


def test_a_backfire_can_kill_and_ends_the_fight_at_once():
    menu = roster(Bigmon("A", 3, 18, 0), Bigmon())
    menu.dice = LoadedDice(0, 0)
    events = menu.fight(0, 1)
    assert [type(event) for event in events] == [ev.Opened, ev.Backfired, ev.Ended]
    assert (events[-1].winner, menu.slots[0].life) == (1, 0)


def test_two_who_cannot_hurt_draw_at_once():
    events = roster(Bigmon("A", 40, 1, 5, 2), Bigmon("B", 40, 1, 5, 2)).fight(0, 1)
    assert (len(events), events[-1].winner) == (2, None)


def test_one_who_may_transform_into_attack_2_fights_on():
    assert (
        roster(wounded(8, 40, 1, 5, 2), Bigmon("B", 40, 1, 5, 2)).fight(0, 1)[-1].winner is not None
    )


def test_a_fight_of_thousands_of_rounds_ends():
    assert roster(Bigmon("A", 999, 3, 18), Bigmon("B", 999, 1, 18)).fight(0, 1)[-1].round > 1000


@given(figures, figures, st.integers())
def test_every_fight_ends_in_bounds_and_leaves_only_wounds(first, second, seed):
    menu = roster(Bigmon("A", *first), Bigmon("B", *second), seed=seed)
    twin = FightMenu.from_data(json.loads(json.dumps(menu.to_data())))
    events = menu.fight(0, 1)
    assert twin.fight(0, 1) == events
    assert all(0 <= form.life <= form.max_life for event in events for form in event.forms)
    transformed = [event.side for event in events if isinstance(event, ev.Transformed)]
    assert len(transformed) == len(set(transformed))
    blows = [event.side for event in events[1:-1] if not isinstance(event, ev.Transformed)]
    assert all(side == (events[0].side + n) % 2 for n, side in enumerate(blows))
    for side, (name, (_, attack, defense, _)) in enumerate((("A", first), ("B", second))):
        form = menu.slots[side].form()
        assert (form.name, form.attack, form.defense) == (name, attack, defense)
        assert (form.life == 0) == (events[-1].winner == 1 - side)


def test_the_slots():
    menu = roster(*[None] * 10)
    with pytest.raises(Refused, match="full"):
        menu.create()
    third = menu.slots[3]
    menu.delete(2)
    menu.slots[5].life = menu.slots[7].life = 0
    assert menu.heal(7).life == menu.slots[7].max_life
    assert len(menu.delete_dead()) == 1
    assert [slot for slot, _ in menu.list_all()] == [0, 1, 3, 4, 6, 7, 8, 9]
    assert (menu.slots[3], menu.create(), menu.create()) == (third, 2, 5)


@pytest.mark.parametrize(
    ("slots", "cause"),
    [((0, 0), "itself"), ((0, 1), "dead"), ((0, 2), "empty"), ((-1, 0), "no slot")],
)
def test_fights_that_are_refused(slots, cause):
    with pytest.raises(Refused, match=cause):
        roster(Bigmon(), wounded(0)).fight(*slots)


def test_the_demo_names_super_forms_without_taking_them():
    demo = FightTest(Dice(4))
    first = demo.menu.slots[0]
    assert demo.introductions()[::2] == [
        first.summary(),
        f"{first.name}'s Super name is {first.super_name}",
    ]
    assert not first.is_super
    assert demo.fight() == roster(None, None, seed=4).fight(0, 1)


@given(figures, figures, st.integers())
def test_a_fights_events_account_for_every_round_and_all_life(one, other, seed):
    events = roster(Bigmon("One", *one), Bigmon("Other", *other), seed=seed).fight(0, 1)
    lives, blows = [one[0], other[0]], 0
    for event in events[1:-1]:
        assert event.round == blows // 2 + 1
        if isinstance(event, ev.Transformed):
            assert event.old_name == ("One", "Other")[event.side]
            lives[event.side] += event.regained
        else:
            blows += 1
            hurt = event.side if isinstance(event, ev.Backfired) else 1 - event.side
            lives[hurt] = max(0, lives[hurt] - getattr(event, "damage", 0))
        if isinstance(event, ev.Attacked):
            assert event.damage == max(0, event.attack_roll - event.defense_roll)
        assert lives == [form.life for form in event.forms]


def test_the_slots_end_at_nine_and_healing_gives_the_bigmon():
    menu = roster(hurt := wounded(3, 40))
    assert (menu.heal(0), hurt.life) == (hurt, 40)
    with pytest.raises(Refused, match="no slot 10: they are numbered 0 to 9"):
        menu.heal(10)


def test_only_the_living_within_their_last_fifth_may_transform():
    assert [wounded(life, 40).may_transform for life in (0, 1, 8, 9)] == [False, True, True, False]
