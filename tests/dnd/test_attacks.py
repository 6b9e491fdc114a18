"""Authors' attacks, ways of moving, and items that are used."""

import pytest

from dnd.imagination import Outlook
from dnd.levelfiles.campaign import load
from dnd.rules import Refused, start, take_boon
from dnd.rules import events as ev
from dnd.rules.terrain import RIGHT
from dnd.words import look, status
from dnd.words.aiming import preview
from tests.support.adventure import begin, shown, use
from tests.support.dungeon import log_of, of_type, play, reloaded

FIGURES = "name: Foe, health: 100, attack: 0, defense: 0, vision: 20, xp: 0"


def foe(keys, moves="still"):
    return (
        f"enemies:\n  f: {{{FIGURES}, moves: {moves}, {keys}}}\n  p: {{{FIGURES}, moves: still}}\n"
    )


def with_item(rows, keys):
    return begin(rows, f"hero: {{items: {{It: 2}}}}\nitems: {{It: {keys}}}\n{foe('color: red')}")


@pytest.mark.parametrize(
    ("shape", "before", "marked"),
    [
        ("line, range: 9", "f.~@&+. .......", "f*~@&+. ......."),
        ("line, range: [2, 3]", "f..@.. ......", "f.*@.. ......"),
        ("line, range: [2, 3]", "f@.... ......", "f@.... ......"),
        ("arc", "... .f@ ...", "..* .f@ ..*"),
        ("arc, range: 2", ".... ..#. .f.@ .... ....", ".... ..#* .f*@ ..** ...*"),
        ("burst", "#... #f.. #.@.", "#**. #f*. #*@."),
        ("burst, range: 5", "...... f...@. ......", "..***. f.**@. ..***."),
        ("lob, range: 5", "..... f.0.. ...@. .....", "..... f*0*. .**@. .***."),
        ("lob, range: 5, size: 0", "f#.> .#@.", "f#.> .#@."),
    ],
)
def test_each_shape_marks_its_cells_and_lands_on_just_those(shape, before, marked):
    game = begin(before, foe(f"attacks: {{shape: {shape}, damage: 7}}"))
    play(game, ".")
    game = reloaded(game)
    assert (shown(game), game.hero.health) == (marked, 150)
    play(game, ".")
    assert game.hero.health == (150 if before == marked else 103 if "0" in before else 143)


def test_an_attack_is_called_off_if_it_would_reach_further_than_it_was_marked():
    rest = 'tiles: {t: {when: {entered: {change: {x: "."}}}}, x: "#"}\n'
    game = begin("f.@tx.p", rest + foe("attacks: {shape: line, range: 9, damage: 7, cooldown: 9}"))
    play(game, ".d")
    assert [game.hero.health, game.enemies[1].health] == [150, 100]


def test_a_charge_pushes_and_dashes_and_a_chasm_takes_anyone():
    boar = foe("attacks: {shape: line, range: 6, cooldown: 2, do: [{damage: 5}, {push: 1}, dash]}")
    game = begin("f..@.: ......", boar)
    play(game, "..")
    assert (shown(game), game.hero.health) == ("...f@: ......", 145)
    assert [bool(of_type(play(game, "."), ev.LineMarked)) for _ in range(3)] == [0, 0, 1]
    assert status.danger(Outlook(game)) == "MOVE, or die!"
    assert log_of(game.copy(), ".").endswith("You are killed by the Chasm.")
    assert "The Foe loses 100 to the Chasm. The Foe falls." in log_of(game, "s")


def test_barrels_go_off_one_after_another():
    game = begin("f@0.p ...0.", foe("attacks: {shape: line, range: 9, damage: 1, once: true}"))
    play(game, "..")
    assert (shown(game), game.hero.health, game.enemies[1].health) == ("f@..p .....", 109, 60)


def test_a_summons_is_announced_and_waits_on_its_if():
    game = begin("@...f. ......", foe("attacks: {if: {none_left: p}, summon: {p: 2}}"))
    assert log_of(game, "....") == "The Foe is up to something. The Foe appears! (x2)"
    assert shown(game) == "@..pf. ....p."


def test_one_that_keeps_away_finds_a_line_backs_off_and_can_be_caught():
    archer = foe("attacks: {shape: line, range: [2, 7], damage: 1, cooldown: 20}", "keeps away")
    game = begin("@......... ....f.....", archer)
    play(game, "...")
    assert (game.enemies[0].cell, game.hero.health) == ((4, 0), 149)
    gaps = []
    for _ in range(5):
        play(game, "d")
        gaps.append(game.enemies[0].cell[0] - game.hero.cell[0])
    assert gaps == [3, 3, 2, 2, 1]


def test_one_that_stands_still_stays_when_hurt_and_hits_back():
    game = begin("@...s", "enemies: {s: {like: s, moves: still, health: 999}}", hero="hunter")
    play(game, "e..dd")
    assert game.enemies[0].cell == (4, 0)
    assert "Soldier" in log_of(game, "d")


@pytest.mark.parametrize(
    ("keys", "after", "healths"),
    [
        ("shape: line, range: 4, pull: 9", "@pp..>", [100, 100]),
        ("shape: line, range: 2, do: swap", "p.@p.>", [100, 100]),
        ("shape: line, range: 9, do: dash", ".@pp.>", [100, 100]),
        ("shape: lob, range: 9, size: 0, damage: 3", "@.pp.>", [97, 100]),
        ("shape: burst, range: 9, damage: 3, push: 1", "@..pp>", [97, 97]),
        ("shape: line, range: 1, summon: '~'", "@~pp.>", [100, 100]),
    ],
)
def test_what_an_aimed_item_does(keys, after, healths):
    game = with_item("@.pp.>", f"{{use: {{{keys}}}}}")
    use(game, "It", "right")
    assert (shown(game), [each.health for each in game.enemies]) == (after, healths)
    assert game.hero.items == {"It": 1}


def test_a_leap_crosses_a_chasm():
    game = with_item("@::.>", "{use: {shape: lob, range: 3, size: 0, do: dash}}")
    assert (use(game, "It", "right"), shown(game)) == ("You use It. You leap.", ".::@>")


def test_lasting_states_run_out_and_are_saved():
    game = begin("f@.>", foe("attacks: {shape: arc, once: true, root: 2, ignite: 3}"))
    play(game, "..")
    game = reloaded(game)
    assert (status.danger(Outlook(game)), log_of(game, "d")[:14]) == (
        "ROOTED 2 BURNING 3",
        "You are rooted",
    )
    play(game, "..d.")
    assert (game.hero.cell, game.hero.health, game.hero.timers) == ((2, 0), 120, {})


def test_a_second_ability_is_kept_and_must_be_waited_for():
    game = with_item("@p...>", "{use: {shape: line, range: 9, damage: 1}, cooldown: 2}")
    use(game, "It", "right")
    play(game, ".")
    assert use(game, "It", "right") == "It is not ready: 1 more turn."
    play(game, ".")
    assert use(game, "It", "right").startswith("You use It.")
    assert (use(game, "It", "right"), game.hero.items) == (
        "It is not ready: 2 more turns.",
        {"It": 2},
    )


def test_aiming_tells_of_the_whole_chain_and_of_nothing_hidden():
    rest = "hero: {items: It}\nitems: {It: {use: {shape: line, range: 3, damage: 5}}}\n"
    rest += "enemies: {T: {like: Q, visible: 0}}"
    game = begin("@0s. .T.>", rest)
    assert preview(game, "It", RIGHT).words.text == (
        "It would reach: Soldier (-40), YOU (-40) and Barrel."
    )
    assert (game.turn, game.hero.health, shown(game)) == (0, 150, "@0s. ...>")


def test_looking_explains_an_authors_boss():
    keys = "attacks: [{shape: arc, damage: 9, cooldown: 2}], when: {dies: {become: s}}"
    assert look.at_cell(Outlook(begin("@.f", foe(keys, "keeps away"))), (2, 0))[1] == (
        "Marks an arc of three cells, then deals 9 to anyone there (cooldown 2). "
        "Backs away from you, every other turn. When it dies, it becomes the Soldier."
    )


def test_a_campaign_chooses_its_heroes_and_its_boons(write):
    settings = """hero: {choose: [Rogue, hunter], health: 60, items: [Net, Net]}
boons: {cleave: , Long Arm: {about: A shove., give: Shove, gain: {attack: 1}}}"""
    write("campaign.yaml", settings)
    write("1.txt", "@>")
    campaign = load(write("2.txt", "@.>").parent).playable()
    with pytest.raises(Refused, match="Choose rogue or hunter"):
        start(campaign, "mage", 1)
    game = start(campaign, "rogue", 1)[0]
    play(game, "d")
    assert sorted(game.offer) == ["Long Arm", "cleave"]
    take_boon(game, "Long Arm")
    hero = reloaded(game).hero
    assert (hero.max_health, hero.attack, hero.items) == (60, 41, {"Net": 2, "Shove": 1})


def test_a_lob_leaves_a_way_out_along_a_wall_and_spares_its_thrower():
    game = begin("..f.. ..... ..... ..@.. #####", foe("attacks: {shape: lob, range: 5, damage: 7}"))
    play(game, ".")
    assert shown(game) == "..f.. ..... ..*** ..@** #####"
    game = begin("f.. .@. ...", foe("attacks: {shape: lob, range: 5, damage: 7}"))
    play(game, "..")
    assert (game.hero.health, game.enemies[0].health) == (143, 100)


def test_a_push_moves_the_far_one_first():
    game = with_item("@pp..>", "{use: {shape: line, range: 2, push: 2}}")
    use(game, "It", "right")
    assert shown(game) == "@..pp>"
