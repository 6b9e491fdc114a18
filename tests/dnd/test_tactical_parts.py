"""Sure blows, shields, paces, slams, fire, clocks, slots and charts."""

from dataclasses import replace

import pytest

from dnd.imagination import Outlook
from dnd.levelfiles.campaign import load
from dnd.rules import Campaign, start
from dnd.rules import events as ev
from dnd.rules.content import Boon
from dnd.rules.creatures import BURNING, DUNGEON, FLAMES
from dnd.rules.known import as_known, clocks
from dnd.rules.parts import Measure, Modifier
from dnd.words import status
from dnd.words.intentions import intentions
from dnd.words.look import at_cell
from tests.support.adventure import as_text, begin, campaign_of, problems, shown, solved, use
from tests.support.dungeon import every_field, grant, log_of, of_type, play, reloaded

SURE = "blows: sure\n"
FOE = "{name: Foe, health: 100, attack: 12, defense: 0, vision: 9, xp: 0, moves: hunts"
FIRE = """tiles:
  g: {like: grass, when: {kindled: {become: f}}}
  f:
    name: Fire
    every:
      - {turns: 1, do: [{damage: 10}, {shape: burst, do: kindle}]}
      - {turns: 2, do: {become: "."}}
"""


def foes(**extras):
    return "enemies:\n" + "".join(f"  {tile}: {FOE}, {more}}}\n" for tile, more in extras.items())


def plans(game):
    return [each.text for each in intentions(Outlook(game)).values()]


def test_sure_blows_deal_attack_less_defense_and_roll_no_dice():
    game = begin("@r", SURE + foes(r="color: red").replace("defense: 0", "defense: 7"))
    assert log_of(game, "d") == "You hit the Foe for 33. The Foe hits you for 10."
    assert game.dice.state == 1
    assert "You hit 33, no roll: 3 blows to kill." in [
        each.text for each in at_cell(Outlook(game), (1, 0))[0][3:]
    ]


def test_a_shield_stops_blows_and_abilities_from_the_front_alone():
    game = begin("@r. ...", SURE + foes(r="shield: true"))
    assert log_of(game, "d").startswith("The Foe's shield takes the hit.")
    play(game, "e")
    assert game.enemies[0].health == 100
    play(game, "s")  # It keeps its heading, and walks past.
    assert (game.enemies[0].cell, plans(game)) == ((0, 0), ["turns ↓"])
    assert log_of(game, "w") == "You hit the Foe for 40."
    assert every_field(reloaded(game)) == every_field(game)
    assert (game.enemies[0].facing, plans(game)) == ((0, 1), ["hits you for 10"])


def test_a_blow_on_a_shield_earns_no_recharge():
    game = begin("@r. ...", SURE + "recharge: earned\n" + foes(r="shield: true"))
    play(game, "ed")
    assert game.hero.resource == 80
    play(game, "sw")
    assert (game.enemies[0].health, game.hero.resource) == (60, 90)


def test_a_shield_shows_on_the_map_and_lets_a_diagonal_through():
    assert shown(begin("@..r", foes(r="shield: true"))) == "@.|r"
    game = begin("@. .r", SURE + foes(r="shield: true"))
    play(game, "e")
    assert game.enemies[0].health == 60


@pytest.mark.parametrize(
    ("pace", "columns"), [("slow", [5, 5, 4]), ("usual", [5, 4, 3]), ("fast", [4, 2, 1])]
)
def test_paces(pace, columns):
    game = begin("@.....r", SURE + foes(r=f"pace: {pace}"))
    for column in columns:
        play(game, ".")
        assert game.enemies[0].cell == (column, 0)
    assert game.hero.health == (140 if pace == "fast" else 150)


@pytest.mark.parametrize(("rows", "lost"), [(".@r", 10), (".@.r", 0)])
def test_a_dogged_enemy_strikes_whoever_walks_away_from_beside_it(rows, lost):
    game = begin(rows, SURE + foes(r="pace: dogged"))
    play(game, "a")
    assert 150 - game.hero.health == lost


def test_a_charger_that_meets_a_wall_hurts_itself_and_loses_a_turn():
    boar = "attacks: {shape: line, range: 4, do: [{damage: 5}, dash]}, "
    boar += "when: {slams: {damage: 30, do: stun}}"
    game = begin("#@.r #...", foes(r=boar))
    play(game, ".")
    assert "The Foe crashes, and loses 30. The Foe is stunned." in log_of(game, "s")
    assert (game.enemies[0].cell, plans(game)) == ((1, 0), ["is stunned"])
    game = begin("#@.r #...", foes(r=boar))
    play(game, "..")  # The hero is no wall.
    assert (game.enemies[0].health, game.hero.health) == (100, 145)


def test_a_push_that_is_stopped_short_slams_both(write):
    write(
        "c/campaign.yaml",
        """boons:
  Impact: {about: x, when: {slams: {shape: target, damage: 7},
                            second_hits: {shape: target, damage: 1}}}
hero: {items: [Shove]}
items: {Shove: {cooldown: 4, use: {shape: line, range: 1, push: 2}}}
""",
    )
    path = write(
        "c/1.yaml",
        as_text("@r.r r... .... .... ....", foes(r="vision: 0").replace("vision: 9, ", "")),
    )
    campaign = load(path.parent).playable()
    game = grant(start(campaign, "rogue", 1)[0], "Impact")
    use(game, "Shove", "right")
    assert [each.health for each in game.enemies] == [92, 93, 100]
    game = grant(start(campaign, "rogue", 1)[0], "Impact")
    use(game, "Shove", "down")
    assert [each.health for each in game.enemies] == [100, 100, 99]


def test_a_healer_waits_for_a_hurt_friend_and_a_shout_wakes_friends_by_steps():
    healer = "attacks: {verb: prays, shape: friends, range: 3, windup: none, heal: 15}"
    shout = "when: {wakes: {shape: friends, range: 2, do: rouse}}"
    text = foes(r=shout, p=healer, q="color: red").replace("vision: 9", "vision: 0")
    game = begin("@r.p. .#### .q...", SURE + text)
    assert "The Foe prays. Foe heals the Foe by 15." in log_of(game, "d")
    assert [(each.awake, each.health) for each in game.enemies] == [
        (True, 75),
        (True, 100),
        (False, 100),
    ]


def test_a_ring_spares_whoever_is_beside_it():
    game = begin("@.r...", foes(r="attacks: {shape: around, range: [2, 3], damage: 9}"))
    play(game, ".")
    assert shown(game) == "@.r.*."
    play(game, "d")
    assert game.hero.health == 150


def test_fire_spreads_a_cell_a_turn_burns_out_and_is_saved_as_it_burns():
    game, seen = begin("@..fggg.>", FIRE), []
    for _ in range(5):
        play(game, ".")
        assert every_field(reloaded(game)) == every_field(game)
        seen.append(shown(game := reloaded(game))[3:7])
    assert seen == ["ffgg", ".ffg", "..ff", "...f", "...."]


def test_new_fire_gives_a_turn_to_step_out_of_it():
    game = begin("@gf.>", FIRE)
    play(game, "d")
    assert (game.hero.health, game.floor.tile_at((1, 0))) == (150, "f")
    play(game, ".")
    assert game.hero.health == 140


def test_ground_damage_is_that_of_tiles_and_burning_and_not_the_levels_own():
    rest = """tiles: {t: {name: Tack, when: {entered: {damage: 20}}}}
when: {every: {turns: 1, do: {damage: 8}}}"""
    soles = Boon("Soles", changes=(Modifier(Measure.GROUND_DAMAGE_TAKEN, percent=50),))
    campaign = replace(campaign_of(as_text("@t.>", rest)), kits={"rogue": soles})
    game = start(campaign, "rogue", 1)[0]
    game.hero.timers = {BURNING: 1}
    lost = {hit.name: hit.lost for hit in of_type(play(game, "d"), ev.Struck)}
    assert lost == {"Tack": 10, FLAMES: 5, DUNGEON: 8}


def test_the_solver_waits_for_a_tile_and_for_a_late_timer():
    melting = 'tiles:\n  i: {blocks: walking, every: {turns: 3, do: {become: "."}}}'
    late = 'when:\n  every: {turns: 2, after: 5, do: {change: {"~": "."}}}'
    for rows, rest, moves in (("@i>", melting, 5), ("@~>", late, 7)):
        assert len(solved(campaign_of(as_text(rows, rest))).moves) == moves


def test_a_named_timer_is_counted_down():
    game = begin("@.>", "when:\n  every: {name: Tide, after: 3, turns: 2, do: {damage: 1}}")
    left = []
    for _ in range(5):
        left.append((*clocks(game)[0], game.hero.health))
        play(game, ".")
    assert left == [("Tide", n, hp) for n, hp in ((3, 150), (2, 150), (1, 150), (2, 149), (1, 149))]
    assert status.countdowns(game) == ["Tide in 2"]


def test_a_leap_lands_on_the_last_free_cell_and_a_ward_stops_all_damage():
    items = "items:\n  Hop: {cooldown: 9, use: [{shape: line, range: 4, do: leap}, {ward: 2}]}\n"
    game = begin("@r:.r.", SURE + items + "hero: {items: [Hop]}\n" + foes(r="color: red"))
    assert "Your ward takes the hit." in use(game, "Hop", "right")
    assert game.hero.cell == (3, 0)
    play(game, ".")
    assert game.hero.health == 150
    play(game, ".")
    assert game.hero.health == 140


def test_hastening_counts_beside_the_turn_that_passes():
    items = "items:\n  Hop: {cooldown: 9, use: {ward: 1}}\n  Tea: {use: {hasten: 3}}\n"
    game = begin("@.>", items + "hero: {items: [Hop, Tea]}")
    assert use(game, "Tea") == "Tea would do nothing now, so you keep it."
    use(game, "Hop"), use(game, "Tea")
    assert game.hero.timers == {"wait for Hop": 5}


def test_full_slots_leave_an_item_lying_but_not_a_potion_or_a_keepsake():
    rest = "slots: 1\nitems: {Bomb: {use: {ward: 1}}}\ntiles: {o: {item: Bomb}, y: {item: Key}}"
    game = begin("@oo!y.>", rest)
    assert "You have no room for the Bomb" in log_of(game, "dddd")
    assert (shown(game), game.hero.items) == ("..o.@.>", {"Bomb": 1, "Potion": 1, "Key": 1})


def test_a_rest_heals_its_share_and_refills_the_ability():
    level = campaign_of(as_text("@>", "recharge: earned\nrest: 20")).levels[0]
    game = start(Campaign("", (level, level)), "rogue", 1)[0]
    game.hero.health, game.hero.resource = 50, 0
    play(game, "d")
    assert (game.hero.health, game.hero.resource) == (80, 100)


def test_a_chart_shows_where_enemies_stood_and_not_where_they_are():
    game = begin("@+..r.>", "fog: true\ncharted: true\n" + foes(r="awake: true"))
    play(game, "..")
    assert (shown(game), game.enemies[0].cell, as_known(game).enemies) == ("@+..r.>", (2, 0), [])
    assert every_field(reloaded(game)) == every_field(game)
    assert "last seen here" in at_cell(Outlook(game), (4, 0))[0][0][1].text
    play(game, "d")
    assert shown(game) == ".@r...>"


def test_a_tile_can_offer_a_boon_and_a_boon_can_require_another(write):
    boons = "boons:\n  A: {about: a}\n  B: {about: b, requires: A, repeats: true}\n"
    write("c/campaign.yaml", boons)
    path = write("c/1.yaml", as_text("@ttt>", "tiles: {t: {when: {entered: offer}}}"))
    game, offers = start(load(path.parent).playable(), "rogue", 1)[0], []
    for _ in range(3):
        play(game, "d")
        offers.append(game.offer)
        grant(game, game.offer[0])
    assert offers == [("A",), ("B",), ("B",)]
    write("c/campaign.yaml", boons.replace("requires: A", "requires: C"))
    assert 'requires names "C"' in load(path.parent).errors[0].message


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("items: {H: {use: leap}}", "a leap needs the shape line"),
        ("items: {H: {use: kindle}}", "kindle needs a line"),
        ("items: {H: {use: {shape: friends, range: 2, heal: 1}}}", "only an enemy has friends"),
        ("items: {H: {use: {verb: x, heal: 1}}}", "only an enemy's attack has a verb"),
        ("rest: 101", "100"),
    ],
)
def test_what_makes_no_sense_is_refused(rest, said):
    assert said in problems("@>", rest)[0].message


def test_each_kind_of_intention():
    curse = "charges: 2, attacks: {verb: curses, shape: lob, size: 0, range: 9, "
    curse += "windup: charges, damage: 5}"
    shot = "attacks: {verb: shoots, shape: line, range: 5, damage: 25}"
    text = foes(r="color: red", a=shot, w=curse).replace("hunts, charges", "still, charges")
    game = begin("@..a r... ...w", SURE + text)
    assert plans(game) == ["aims, then shoots", "hits you for 10", "curses in 3"]
    play(game, ".")
    assert plans(game) == ["shoots for 25!", "hits you for 10", "curses in 2"]
    play(game, ".")
    assert plans(game)[2] == "curses for 5"


def test_a_stunned_enemys_marks_are_gone():
    game = begin("@.r", foes(r="reach: 3"))
    play(game, ".")
    game.enemies[0].stunned = True
    assert game.marked() == {}
