"""Tiles, their triggers, and the effects that tell a story."""

import re

import pytest

from dnd.imagination import Outlook
from dnd.levelfiles.campaign import load
from dnd.rules import Outcome, start
from dnd.rules import events as ev
from dnd.rules.known import as_known
from dnd.rules.tiles import Spot
from dnd.words import log, look, status, things
from tests.support.adventure import DUMMY, begin, campaign_of, shown, solved
from tests.support.dice import LoadedDice
from tests.support.dungeon import log_of, of_type, play, reloaded
from tests.support.program import OTHERS_LEVELS, needs_others_levels


def said(game, keys):
    return [event.text for event in of_type(play(game, keys), ev.Said)]


def kill(game, key="d"):
    game.dice = LoadedDice(40, 0)
    return play(game, key)


@pytest.fixture
def worked():
    text = (OTHERS_LEVELS.parent / "rules" / "parts.md").read_text("utf-8")
    return [campaign_of(each) for each in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)[:2]]


@needs_others_levels
def test_the_designs_worked_levels_play_as_it_says(worked):
    landing, puzzle = worked
    game = start(landing, "mage", 1)[0]
    assert said(game, "dddd") == ["Who rings?", "Find my oar.", "Find my oar."]
    assert log_of(game, "sdd") == "The Boathouse door needs the Oar."
    assert said(game, "saawwdd") == ["Good. The boathouse is east."]
    assert log_of(game, "sddddwddddw").endswith("You leave The Landing behind. The lake is quiet.")
    assert (game.outcome, len(solved(landing).moves)) == (Outcome.WON, 14)
    game = start(puzzle, "mage", 1)[0]
    play(game, "ddd")
    assert (game.outcome, len(solved(puzzle).moves)) == (Outcome.WON, 3)


def test_a_lock_refuses_in_no_time_and_is_paid_once():
    game = begin("$$@=.>", 'tiles: {$: {item: Coin}, "=": {name: Toll, needs: {Coin: 2}}}')
    assert (log_of(game, "d"), game.turn) == ("The Toll needs Coin x2, and you have 0.", 0)
    play(game, "aaddd")
    assert (game.hero.cell, game.hero.items) == ((3, 0), {"Coin": 0})
    game = reloaded(game)
    play(game, "da")
    assert game.hero.cell == (3, 0)


def test_a_price_is_tested_before_a_bump_and_a_ware_is_bought():
    rest = """tiles:
      $: {item: Coin}
      p: {like: "!", needs: Coin}
      O: {blocks: walking, needs: Coin, when: {bumped: {say: Thanks}}}"""
    game = begin("O@$p$>", rest)
    assert said(game, "adaa") == ["Thanks"]
    assert (game.hero.items, said(game, "a")) == ({"Coin": 0}, ["Thanks"])
    game = begin("O@$p$>", rest)
    play(game, "dd")
    assert (game.hero.items, shown(game)) == ({"Coin": 0, "Potion": 1}, "O..@$>")


@pytest.mark.parametrize(
    ("beyond", "moves"),
    [*((each, True) for each in '.+">)'), *((each, False) for each in "#~:&!p=(")],
)
def test_a_crate_moves_only_onto_empty_ground_that_can_be_walked_onto(beyond, moves):
    rest = f"""tiles: {{"=": {{needs: Key}}, "(": {{one_way: left}}, ")": {{one_way: right}}}}
enemies: {{p: {DUMMY}}}}}"""
    game = begin(f"@&{beyond}>", rest)
    play(game, "d")
    assert (game.turn, game.floor.spot((2, 0)) == Spot(beyond, "&")) == (moves, moves)


def test_a_one_way_cell_is_entered_one_way_by_anyone_and_left_any_way():
    game = begin("@.(s ....", 'tiles: {"(": {name: Ledge, one_way: left}}\nenemies: {s: {like: Q}}')
    assert log_of(game, "dd").endswith("The Ledge can be entered only by a step left.")
    rest = 'tiles: {")": {one_way: right}}\nenemies: {s: {like: s, hunts: true, vision: 9}}'
    game = begin("@.)s .##. ....", rest)
    play(game, ".")
    assert game.enemies[0].cell == (3, 1)


def test_a_step_fires_its_triggers_in_order_and_before_enemies_act():
    rest = """tiles:
      a: {when: {left: {say: left}}}
      b: {when: {uncovered: {say: uncovered}, entered: {say: entered, change: {x: "#"}}}}
      c: {when: {covered: {say: covered}}}
      x: {}
      "%": {like: crate, over: b}
enemies: {s: {like: s, vision: 99}}"""
    game = begin("@a%c.x.s", rest)
    assert said(game, "d") == []
    assert said(game, "d") == ["left", "uncovered", "covered", "entered"]
    assert shown(game) == ".a@%.#s."


def test_covered_needs_every_plate_and_ignores_a_crate_going_from_one_to_another():
    rest = "tiles: {_: {when: {covered: {say: all}, uncovered: {say: not all}}}}"
    assert said(begin("@&__.>", rest), "ddd") == []
    game = begin("@&_.> .&_..", rest)
    assert [said(game, keys) for keys in ("d", "asd", "d")] == [[], ["all"], ["not all"]]


def test_once_and_lines_belong_to_each_placed_tile_and_are_saved():
    rest = """tiles:
      B: {blocks: walking, when: {bumped: {once: true, say: first, else: {say: [second, last]}}}}"""
    game = begin("B@B >..", rest)
    assert said(game, "aad") == ["first", "second", "first"]
    assert said(reloaded(game), "aad") == ["last", "last", "second"]


def test_an_if_is_tested_once_and_taking_stops_at_none():
    rest = """hero: {items: Oar}
tiles:
  B: {like: lever, when: {bumped: {if: {has: Oar}, take: {Oar: 5}, say: yes, else: {say: no}}}}"""
    game = begin("B@>", rest)
    assert (said(game, "aa"), game.hero.items) == (["yes", "no"], {"Oar": 0})


def lever(effects, more=""):
    return f"tiles: {{L: {{like: lever, when: {{bumped: {effects}}}}}{more}}}\n"


def test_all_pairs_change_at_once_and_match_ground_things_and_enemies():
    rest = lever('{change: {"~": ":", ":": "~", "&": p, p: "!"}}')
    game = begin("L@~:&p>", f"{rest}enemies: {{p: {DUMMY}, when: {{dies: {{say: Oh}}}}}}}}")
    assert (said(game, "a"), shown(game), game.hero.xp) == ([], "L@:~p!>", 0)


def test_a_change_waits_for_room_and_can_be_called_off():
    rest = lever('{change: {_: "|", "|": _}}', ', _: {}, "|": bars, "%": {like: crate, over: _}')
    game = begin("L@%.. _...>", rest)
    play(game, "a")
    assert (shown(game), game.waiting) == ("L@%.. |...>", (((2, 0), "|"),))
    off, game = game.copy(), reloaded(game)
    play(game, "dd")
    assert shown(game) == "L.|@% |...>"
    play(off, "add")
    assert shown(off) == "L._@% _...>"


def test_an_enemy_that_waits_for_the_heros_cell_holds_the_level():
    rest = f"""tiles: {{m: {{}}}}
enemies: {{r: {DUMMY}}}, p: {{like: r, when: {{dies: {{change: {{m: r}}}}}}}}}}"""
    game = begin("@mp", rest)
    play(game, "de")
    assert (shown(game), game.over) == (".@.", False)
    play(game, "a")
    assert shown(game) == "@r."


def test_a_boss_rises_whole_and_the_last_drops_what_it_becomes():
    rest = f"""tiles: {{k: {{item: Key}}, _: {{}}}}
enemies:
  A: {DUMMY}, over: _, when: {{dies: {{become: B}}}}}}
  B: {{like: A, health: 30, when: {{dies: {{become: k}}}}}}
when: {{all_defeated: {{say: done}}}}"""
    game = begin("@A.>", rest)
    assert of_type(kill(game), ev.Said) == []
    assert (shown(game), game.enemies[0].health) == ("@B.>", 30)
    assert of_type(kill(game), ev.Said) == [ev.Said("done", "")]
    assert (game.hero.items, game.hero.xp, game.floor.spot((1, 0))) == ({"Key": 1}, 2, Spot("_"))


def test_wakes_fires_once_by_sight_or_by_a_wound():
    rest = "enemies: {s: {like: s, moves: still, attack: 0, when: {wakes: {say: Who}}}}"
    game = begin("@...s", rest)
    assert [said(game, "d") for _ in range(3)] == [[], ["Who"], []]
    assert said(begin("@....s", rest, hero="hunter"), "ee") == ["Who"]


def test_a_teleport_goes_to_the_nearest_other_free_one_and_does_not_enter_it():
    rest = 'tiles: {T: {when: {entered: {say: Zap, teleport: T}}}, "%": {like: crate, over: T}}'
    game = begin("..T.. .@T%> ..T..", rest)
    assert (said(game, "d"), game.hero.cell) == (["Zap"], (2, 0))
    alone = begin("@T.>", rest)
    assert (said(alone, "d"), alone.hero.cell) == (["Zap"], (1, 0))


def test_a_disguise_holds_everywhere_until_the_cell_is_tried():
    rest = (
        'tiles: {"%": {like: door, name: Secret, looks_like: "#"}, i: {like: "#", looks_like: "."}}'
    )
    game = begin("i@%%>", rest)
    assert (shown(game), as_known(game).floor.rows) == (".@##>", ("..##>",))
    assert "Secret" not in str(look.at_cell(Outlook(game), (2, 0))) + str(look.everything(game))
    assert log_of(game, "d") == "It is not what it seemed: Secret."
    play(game, "aa")
    assert shown(reloaded(game)) == "i@%#>"


def test_ice_slides_until_something_stops_it_and_spikes_hurt_anyone():
    game = begin("@---&.>", 'tiles: {"-": ice}')
    assert (log_of(game, "d"), game.hero.cell, game.turn) == ("", (3, 0), 1)
    game = begin("@^.^s", "tiles: {^: spikes}\nenemies: {s: {like: s, vision: 9}}")
    assert log_of(game, "d") == "You lose 20 to the Spikes. The Soldier loses 20 to the Spikes."


def test_a_tile_can_kill():
    game = begin("@^>", "tiles: {^: {name: Pit, when: {entered: {damage: 100% of max_health}}}}")
    assert log_of(game, "d") == "You lose 150 to the Pit. You are killed by the Pit."
    assert (game.outcome, game.tally.killer) == (Outcome.DEAD, "Pit")


def test_a_levels_own_triggers():
    rest = "when: {starts: {gain: {health: -50, attack: 2}}, every: {turns: 3, do: {say: Tick}}}"
    game = begin("@.>", rest)
    assert (game.hero.health, game.hero.max_health, game.hero.attack) == (100, 100, 42)
    assert [len(said(game, ".")) for _ in range(6)] == [0, 0, 1, 0, 0, 1]


def test_a_level_that_can_make_an_exit_or_finish_outlasts_its_enemies():
    for effects in ("finish", '{become: ">"}'):
        game = begin("L@p", f"{lever(effects)}enemies: {{p: {DUMMY}}}}}")
        play(game, "e")
        assert not game.over
        play(game, "a" if effects == "finish" else "aa")
        assert game.outcome is Outcome.WON


def test_an_enemy_behind_a_lock_is_not_sealed_off():
    assert begin("k@=...s", 'tiles: {k: {item: Key}, "=": {needs: Key}}').enemies_left == 1
    assert begin("k@#...s", 'tiles: {k: {item: Key}, "+": {needs: Key}}').outcome is Outcome.WON


@pytest.mark.parametrize(
    ("name", "level", "won"), [("Far", 2, False), ("3", 2, False), ("end", 0, True)]
)
def test_finish_goes_on_to_a_later_level_or_wins(write, name, level, won):
    write("1.yaml", f'map: ["L@k"]\n{lever(f"{{finish: {name}}}", ", k: {item: Key}")}')
    write("2.txt", "@>")
    game = start(load(write("3.txt", "Far\n@>").parent).campaign, "mage", 1)[0]
    play(game, "daa")
    assert (game.level_index, game.over, game.hero.items) == (level, won, {"Key": 1})
    assert (game.levels_cleared, len(game.tally.skipped)) == ((3, 2) if won else (2, 1))


def test_triggers_that_feed_each_other_are_stopped_by_name():
    game = begin(
        "@ab>",
        """tiles:
  a: {name: Belt, when: {entered: {push: 1, way: right}}}
  b: {like: a, when: {entered: {push: 1, way: left}}}""",
    )
    events = play(game, "d")
    assert (len(of_type(events, ev.Pushed)), events[-1]) == (10_000, ev.Overrun("Belt", "entered"))


def test_made_enemies_stop_at_the_limit():
    game = begin(
        " ".join(["L@" + "m" * 98, *["m" * 100] * 59]),
        lever("{change: {m: s}}", ", m: {}") + "when: {all_defeated: finish}",
    )
    play(game, "a")
    assert len(game.enemies) == 5_000


def test_from_a_later_level_the_hero_has_what_the_earlier_ones_leave(write):
    write("1.yaml", 'map: ["@kk=!>"]\ntiles: {k: {item: Key}, "=": {needs: Key}}')
    campaign = load(write("2.txt", "@>").parent).campaign
    assert start(campaign, "mage", 1, level=2)[0].hero.items == {"Key": 1}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ((0, 0), "When you step into it, it turns Water into Chasm."),
        ((2, 0), "Blocks the way."),
        ((3, 0), "Blocks the way. Kills whoever is pushed or charges into it."),
        ((4, 0), "Step into it to push it. Blocks shots. When a shot or a blast hits it, it "
                 "deals 40 to everyone in a 3x3 burst round it and is gone."),
        ((5, 0), "Mind the gap."),
    ],
)  # fmt: skip
def test_looking_words_a_tile_from_its_definition(cell, words):
    game = begin(
        "L@~:0S>", lever('{change: {"~": ":"}}', ", S: {like: sign, about: Mind the gap.}")
    )
    assert look.at_cell(Outlook(game), cell)[1] == words


def test_a_flag_is_never_told_and_a_quiet_change_is_not_either():
    effects = '[{give: Alarm}, {if: {has: Alarm}, change: {"~": s}, give: Oar, quiet: true}]'
    game = begin(
        "L@...~=>", lever(effects, ', "=": {needs: Alarm}') + "items: {Alarm: {hidden: true}}"
    )
    assert (log_of(game, "a"), game.hero.items) == ("", {"Alarm": 1, "Oar": 1})
    assert "Alarm" not in str([look.everything(game), status.status(game), status.inventory(game)])


def test_a_tile_that_can_be_filled_swallows_a_pushable():
    game = begin("@&w.> .&w..", 'tiles: {w: {like: water, when: {filled: {become: "."}}}}')
    play(game, "dd")
    assert shown(game) == "..@.> .&w.."


def test_a_tide_finds_whoever_stands_in_it():
    rest = "tiles: {w: {}}\nwhen: {every: {turns: 1, do: {if: {standing_on: w}, damage: 10}}}"
    game = begin("@w.>", rest)
    play(game, ".d.d.")
    assert game.hero.health == 130


def test_what_an_author_wrote_keeps_every_article():
    text = "Pull the A lever."
    rest = f"""
intro: {text}
ending: {text}
items: {{Note: {{about: {text}}}}}
tiles:
  n: {{when: {{entered: {{say: {text}}}}}}}
"""
    game = begin("@n>", rest)
    assert log_of(game, "d") == text
    assert log_of(game, "d").count(text) == 1
    entered = ev.LevelEntered(1, game.level, sealed=0)
    assert text in [each.text for each in log.narrate([entered], game)]
    assert things.item_description(game, "Note") == text


def test_a_name_with_an_article_gets_no_second():
    game = begin("@..A", "enemies: {A: {like: s, name: The Abbot, hunts: true}}")
    assert log_of(game, "d") == "The Abbot has noticed you."
