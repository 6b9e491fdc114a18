"""Triggers, shapes and effects mean the same for the hero and for enemies."""

from dataclasses import replace

import pytest

from dnd.rules import Campaign, Outcome, start
from dnd.rules import events as ev
from dnd.rules.built_in import CONTENT
from dnd.rules.commands import Command, Verb
from dnd.rules.content import Ability, Behaviour, Boon, Item
from dnd.rules.parts import (
    Amount,
    Blow,
    Damage,
    Deed,
    Figure,
    Heal,
    Measure,
    Modifier,
    Movement,
    Push,
    Shape,
    Stun,
    Trigger,
    Windup,
)
from dnd.rules.terrain import DOWN, LEFT
from dnd.rules.tick import perform
from tests.support.dice import LoadedDice
from tests.support.dungeon import game_on, grant, kind, level, log_of, of_type, play, reloaded

FOE = kind("s", tile="f", name="Foe", health=150, attack=40, defense=2)
FRAIL = kind("s", tile="r", name="Rat", health=1, attack=0, hunts=True, vision=0, xp=0)
ARCHER = kind("s", tile="a", name="Archer", health=500, attack=30, reach=9, hunts=True, vision=0)
TEN = Damage(Amount(10))


def around(*effects):
    return Deed(effects, Shape.AROUND, Amount(4))


def at_target(*effects):
    return Deed(effects, Shape.TARGET)


def game_with(*rows, ability=None, boon=None, **behaviour):
    """A Rogue, and a Foe with the same figures that stands still."""
    content = CONTENT._replace(
        abilities=CONTENT.abilities | {"knives": Ability("Trick", (ability or around(TEN),))},
        behaviours=CONTENT.behaviours | {"chases": Behaviour(moves=Movement.STILL, **behaviour)},
    )
    campaign = Campaign("Test", (level(*rows, kinds=[FOE, FRAIL]),), content=content)
    return start(replace(campaign, kits={"rogue": boon} if boon else {}), "rogue", 1)[0]


@pytest.mark.parametrize(
    ("effect", "health", "cells"),
    [
        (Damage(Amount(50, Figure.ATTACK)), 80, 0),
        (Damage(Amount(10), defended=True), 92, 0),
        (Blow(), 100, 0),
        (Heal(Amount(20, Figure.MAX_HEALTH)), 130, 0),
        (Heal(Amount(99)), 150, 0),
        (Push(Amount(1)), 100, 1),
        (Push(Amount(9)), 100, 2),
    ],
    ids=repr,
)
def test_an_effect_does_the_same_whoever_uses_it(effect, health, cells):
    ours = game_with("..@.f..", ability=around(effect))
    theirs = game_with("..@.f..", attacks=(around(effect),))
    for game, target, key in ((ours, ours.enemies[0], "e"), (theirs, theirs.hero, ".")):
        target.health, column, game.dice = 100, target.cell[0], LoadedDice(2, 2)
        play(game, key)
        assert (target.health, abs(target.cell[0] - column)) == (health, cells)


def test_a_stunned_hero_loses_one_turn_even_after_a_reload():
    game = game_with("@.f", attacks=(around(Stun()),))
    assert log_of(game, ".") == "You are stunned."
    game = reloaded(game)
    assert log_of(game, "d") == "You are stunned, and lose your turn. You are stunned."
    assert (game.hero.cell, game.turn) == ((0, 0), 2)


def test_a_hero_who_is_pushed_onto_a_potion_takes_it():
    game = game_with("!@f", attacks=(around(Push(Amount(3))),))
    assert log_of(game, ".") == "You are knocked back. You pick up a potion, and now carry 1."


def test_a_push_stops_at_anyone_in_the_way():
    game = game_with("@f.p.", ability=around(Push(Amount(3)))._replace(range=Amount(2)))
    play(game, "e")
    assert [each.cell for each in game.enemies] == [(2, 0), (3, 0)]


def test_two_who_strike_back_each_do_so_once():
    reaction = {Trigger.STRUCK: (at_target(Blow()),)}
    game = game_with("@f", boon=Boon("Riposte", when=reaction), when=reaction)
    game.dice = LoadedDice(9, 2, 5, 1)
    assert [(hit.by, hit.lost) for hit in of_type(play(game, "d"), ev.Hit)] == [(0, 7), (1, 4)]


def test_an_enemy_has_triggers_and_standing_changes():
    game = game_with(
        "@f",
        attacks=(around(Blow()),),
        when={Trigger.STRIKES: (Deed((Heal(Amount(50, Figure.DAMAGE)),)),)},
        changes=(Modifier(Measure.BLOWS, percent=300), Modifier(Measure.BLOWS, add=Amount(1))),
    )
    game.enemies[0].health, game.dice = 100, LoadedDice(5, 0)
    assert (
        log_of(game, ".") == "The Foe hits you for 18 (5 vs 0, and boons). Foe heals the Foe by 9."
    )


def test_a_reaction_can_kill_the_hero_in_its_own_turn():
    game = game_with("@f.", when={Trigger.STRUCK: (at_target(Damage(Amount(999))),)})
    play(game, "d")
    assert (game.outcome, game.tally.killer, game.hero.cell) == (Outcome.DEAD, "Foe", (0, 0))


def test_nobody_kills_themselves():
    game = game_with("@.f", ability=Deed((Damage(Amount(999)),)))
    play(game, "e")
    assert (game.hero.health, game.outcome) == (1, Outcome.PLAYING)


def test_a_marked_attack_may_have_any_shape():
    burst = Deed((TEN,), Shape.AROUND, Amount(2), windup=Windup.MARKS)
    game = game_with(".@f.", "r#..", attacks=(Deed((TEN,), Shape.AROUND, Amount(1)), burst))
    play(game, ".")
    game = reloaded(game)
    assert game.marked() == dict.fromkeys([(1, 0), (3, 0), (2, 1), (3, 1)], 10)
    play(game, "a")
    assert game.hero.health == 150


@pytest.mark.parametrize(
    ("aim", "healths"),
    [(None, [140, 140, 150]), (DOWN, [150, 150, 140]), (LEFT, None)],
    ids=["at the nearest", "down", "at nobody"],
)
def test_a_line_goes_where_it_is_aimed(aim, healths):
    game = game_with(".@ff", "....", ".f..", ability=Deed((TEN,), Shape.LINE, Amount(3)))
    events = perform(game, Command(Verb.ABILITY, aim))
    if healths:
        assert [each.health for each in game.enemies] == healths
    else:
        assert (events, game.turn) == ([ev.NoTarget()], 0)


def with_boons(boons, hero, *rows):
    game = game_on(*rows, hero=hero, kinds=[FRAIL, ARCHER], earned_recharge=True)
    return grant(game, *boons.split())


def test_a_boss_is_never_stunned():
    game = with_boons("poison", "rogue", "@M")
    play(game, "ee")
    assert game.enemies[0].charge == 2


def test_what_enemies_kill_feeds_no_boon():
    game = with_boons("bloodlust vampire", "rogue", "@r.a")
    game.hero.resource = 0
    play(game, "..")
    assert (game.tally.friendly_kills, game.hero.resource, game.hero.health) == (1, 0, 120)


def test_opportunist_doubles_against_one_who_has_marked_a_line():
    game = with_boons("opening", "rogue", "@a")
    game.enemies[0].awake = True
    assert [of_type(play(game, "e"), ev.AbilityHit)[0].damage for _ in range(3)] == [40, 80, 40]


def test_cleave_is_not_doubled_for_its_first_targets_sake():
    game = with_boons("opening cleave", "rogue", "p@a")
    game.dice = LoadedDice(10, 0, 0, 0)
    assert [hit.damage for hit in of_type(play(game, "d"), ev.Hit)][:2] == [20, 10]


@pytest.mark.parametrize(
    ("boons", "mana", "is_drunk"),
    [("alchemist", 0, True), ("alchemist", 300, False), ("", 0, False)],
)
def test_a_potion_is_drunk_at_full_health_only_for_its_recharge(boons, mana, is_drunk):
    game = with_boons(boons, "mage", "@..r")
    game.hero.resource, game.hero.potions = mana, 1
    assert play(game, "p")[0] == (ev.Drank(0) if is_drunk else ev.CannotDrink(True))
    assert (game.hero.potions, game.hero.resource) == ((0, 300) if is_drunk else (1, mana))


def test_a_stun_that_comes_after_an_enemys_turn_is_saved_for_its_next():
    boon = Boon("Glare", when={Trigger.STRUCK: (at_target(Stun()),)})
    game = game_with("@f", boon=boon, attacks=(around(Blow()),))
    assert log_of(game, ".").endswith("The Foe is stunned.")
    game = reloaded(game)
    assert play(game, ".") == []
    assert log_of(game, ".").endswith("The Foe is stunned.")


def test_nothing_more_befalls_the_dead():
    game = game_with("@r..p", ability=Deed((TEN, Push(Amount(1)), Stun()), Shape.AROUND, Amount(2)))
    assert log_of(game, "e") == "Trick hits the Rat for 1, all it had. The Rat falls."


def test_an_enemys_line_aims_at_the_hero_and_its_blows_fall_on_friends_too():
    game = game_with("@pf", attacks=(Deed((Blow(),), Shape.LINE, Amount(2)),))
    game.dice = LoadedDice(0, 0, 7, 0, 9, 1)
    hits = of_type(play(game, "."), ev.Hit)[1:]
    assert [(hit.by, hit.who, hit.damage, hit.name) for hit in hits] == [
        (2, 1, 7, "Foe"),
        (2, 0, 8, "Foe"),
    ]


def test_a_reaction_knows_the_damage_that_set_it_off():
    echo = at_target(Damage(Amount(50, Figure.DAMAGE)))
    ours = game_with("@f", boon=Boon("Echo", when={Trigger.ABILITY_HITS: (echo,)}))
    assert log_of(ours, "e") == "Trick hits the Foe for 10. Echo hits the Foe for 5."
    theirs = game_with("@f", when={Trigger.STRUCK: (echo,)})
    theirs.dice = LoadedDice(8, 0)
    assert log_of(theirs, "d").endswith("The Foe strikes you for 4.")


def test_an_item_goes_where_it_is_aimed_whoever_is_there(monkeypatch):
    monkeypatch.setitem(CONTENT.items, "Dart", Item((Deed((TEN,), Shape.LINE, Amount(3)),)))
    game = game_with(".@f", ".f.", boon=Boon("Kit", give={"Dart": 2}))
    flight = ev.Swept(0, Shape.LINE, (1, 0), (1, 0), ((0, 0),))
    assert perform(game, Command(Verb.USE, LEFT, "Dart")) == [ev.Used("Dart"), flight]
    (hit,) = of_type(perform(game, Command(Verb.USE, DOWN, "Dart")), ev.Hit)
    assert (hit.name, hit.who, game.hero.items) == ("Dart", 2, {"Dart": 0})


@pytest.mark.parametrize(
    ("boon", "hero", "row", "keys", "said"),
    [
        ("draw", "hunter", "@.a.", ".e", "The Archer is knocked back, and must aim again."),
        ("draw", "hunter", "@.a", ".e", "The Archer is jolted, and must aim again."),
        ("draw", "hunter", "@.p.", "e", "Shoot hits the Post for 30."),
        ("siphon", "mage", "@r.......p", "e", "Soul Siphon gives back 10 mana."),
        ("scavenger", "hunter", "@r.p", "e", "Scavenger gives back 1 arrow."),
        ("alchemist", "warrior", "@.p", "ep", "Alchemist recharges Avenger's Shield."),
    ],
)
def test_the_log_tells_what_a_boon_did(boon, hero, row, keys, said):
    sentences = log_of(with_boons(boon, hero, row), keys)
    assert sentences.removesuffix(" The Archer marks a line, for 30 next turn!").endswith(said)


def test_a_full_resource_regains_nothing():
    game = with_boons("bloodlust", "rogue", "@r.p")
    game.dice = LoadedDice(9, 0, 0, 0)
    events = play(game, "d")
    assert (len(of_type(events, ev.EnemyDefeated)), of_type(events, ev.Regained)) == (1, [])


def test_events_say_which_enemy_it_was():
    kinds = [ARCHER, kind("M", charges=1), kind("s", tile="h", hunts=True, health=1)]
    game = game_on("p..@.h", "...a.M", kinds=kinds)
    events = play(game, ".d")
    kinds = (ev.Woke, ev.LineMarked, ev.BossCharged, ev.LineStruck)
    assert [of_type(events, each)[0].who for each in kinds] == [2, 3, 4, 3]
    assert of_type(play(game_on("p.@B", hero="rogue"), "e"), ev.EnemyDefeated)[0].who == 2
