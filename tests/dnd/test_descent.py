import hashlib
import json
from datetime import UTC, datetime

import pytest

from cabinet.storage.scores import Score
from dnd.bots.careful import Careful
from dnd.bots.trial import Order, Trial
from dnd.descent import built_in, tables
from dnd.descent.dungeon import CONTENT, board_of, descent, floor, run_like
from dnd.levelfiles.campaign import load
from dnd.rules import HERO_IDS, Action, Outcome, act, game_from_data, game_to_data, start, take_boon
from dnd.rules import events as ev
from dnd.rules.boons import offer_boons
from dnd.rules.creatures import new_enemy, traits_of
from dnd.rules.known import as_known
from dnd.rules.tick import perform
from dnd.words.log import narrate
from dnd.words.things import habits, item_description, voice_of
from tests.support.dungeon import level, of_type, through_json
from tests.support.floors import faults
from tests.support.program import run


@pytest.mark.parametrize("seed", range(3))
def test_every_floor_is_connected_clean_and_safe(seed):
    assert [faults(level) for level in descent(seed).levels] == [[]] * 10


def test_runs_differ_and_have_their_bosses_and_twists_in_place():
    runs = [descent(seed).levels for seed in range(6)]
    assert len({level.rows for levels in runs for level in levels if level.floor.exits}) == 42
    for levels in runs:
        assert [n for n, level in enumerate(levels, 1) if not level.floor.exits] == [3, 6, 10]
        assert len({level.name for level in levels}) == 4 + 3
        assert [n for n, level in enumerate(levels, 1) if "Beware" in level.intro] == [5, 7, 8, 9]
    assert len({levels[n].name for levels in runs for n in (2, 5, 9)}) == 6


@pytest.mark.parametrize("hero", HERO_IDS)
def test_each_offer_has_one_boon_for_the_class_and_none_that_is_out_of_reach(hero):
    game, boons = start(descent(1), hero, 1)[0], CONTENT.boons
    for _ in range(16):
        offer_boons(game, [])
        assert [boons[key].class_name for key in game.offer] == [game.hero.class_name, "", ""]
        assert all(set(boons[key].requires) <= set(game.hero.boons) for key in game.offer)
        take_boon(game, game.dice.pick(game.offer))


def test_whoever_lingers_meets_shade_after_shade():
    game = start(descent(1), "guardian", 1)[0]
    game.hero.health, arrivals = 10**6, []
    for _ in range(95):
        arrivals += (game.turn for _ in of_type(act(game, Action.WAIT), ev.Appeared))
    shades = len(arrivals) + len(game.waiting)  # One that stays on the grate holds up the next.
    assert (arrivals[0], shades, game.tally.damage_taken > 0) == (60, 3, True)


def test_no_boon_stops_the_last_call():
    for key, boon in CONTENT.boons.items():
        game = start(descent(1), "guardian", 1)[0]
        game.offer = (key,)
        take_boon(game, key)
        game.enemies.clear()
        game.turn = tables.LAST_CALL
        lost = sum(hit.lost for hit in of_type(act(game, Action.WAIT), ev.Struck))
        assert lost == tables.DRAIN, boon.name


def test_a_run_reloaded_at_every_step_matches_one_that_is_not():
    campaign, bot = descent(5), Careful()
    game = start(campaign, "hunter", 5, level=8)[0]
    while game.turn < 60 and not (game.over or game.offer):
        twin = game_from_data(campaign, through_json(game_to_data(game)))
        command = bot.choose(as_known(game))
        assert narrate(perform(twin, command), twin) == narrate(perform(game, command), game)
        assert game_to_data(twin) == game_to_data(game)
    assert game.tally.kills


def test_all_of_its_content_can_be_put_into_words():
    game = start(descent(1), "mage", 1)[0]
    voice = voice_of(game)._replace(kinds=built_in.BESTIARY | built_in.TILES)
    for tile, kind in built_in.BESTIARY.items():
        enemy = new_enemy(1, tile, kind, traits_of(CONTENT, kind), (0, 0), (1, 0))
        assert "something" not in habits(enemy, voice).replace(kind.about, "")
    assert all(item_description(game, name) for name in CONTENT.items if name != "Prize")


def test_a_win_opens_the_next_tier_and_each_changes_a_rule(open_store):
    def begin(tier):
        return run("dnd", "--descent", "--tier", tier, "--hero", "mage", "--seed", 1)

    assert "Win The Descent to open tier 2." in begin(2).stderr
    open_store().saves.new("dnd").finish(Score("The Descent", 10, 1, 1, {}, edition=1))
    open_store().saves.new("dnd").finish(Score("The Descent", 9.4, 1, 1, {}, edition=2))
    assert begin(2).returncode == 1
    open_store().saves.new("dnd").finish(Score("The Descent", 10, 1, 1, {}, edition=2))
    assert "Turn 0" in begin(2).stdout
    assert "Win The Descent: Restless Dead to open tier 3." in begin(3).stderr
    first, second, third = (floor(1, 1, tier=tier) for tier in (1, 2, 3))
    assert (first.rows, [each.rest for each in (first, second, third)]) == (third.rows, [25, 25, 0])
    assert ("'" in first.tiles, "'" in second.tiles, faults(third)) == (False, True, [])
    assert run_like(board_of(3), 4)[0].levels[0].rest == 0


def test_a_seed_gives_the_same_floors_in_any_process_and_on_any_platform(write):
    printed = run(
        "levels", "generate", "--seed", 7, "--depth", 4, env={"PYTHONHASHSEED": "5"}
    ).stdout
    assert (
        load(write("floor.yaml", printed)).campaign.levels
        == (floor(7, 4),)
        == descent(7).levels[3:4]
    )
    rows = "".join(row for level in descent(7).levels for row in level.rows)
    assert hashlib.sha256(rows.encode()).hexdigest()[:12] == "91de82902f15"
    assert run("levels", "generate", "--seed", 7, "--depth", 11).returncode == 1


def test_own_pieces_are_mixed_in_only_when_asked_for(home):
    def floors(*more):
        return "".join(
            run("levels", "generate", "--seed", 1, "--depth", d, *more).stdout for d in (1, 2)
        )

    before = floors()
    (home / "pieces").mkdir()
    for number in range(5):
        (home / "pieces" / f"{number}.txt").write_text("#######\n#!!!!!@\n#######")
    assert floors() == before
    assert "!!!!!" in floors("--pieces")
    largest = ["#" * 17, "@skqQ" + "." * 10 + "!#", *["#" + "." * 15 + "#"] * 6, "#" * 17]
    assert faults(floor(1, 1, [level(*largest)])) == []
    (home / "pieces" / "9.txt").write_text("#####\n#.@.#\n#####")
    assert "9.txt: the @ of a set piece is its door" in run("dnd", "--descent", "--pieces").stderr


def test_the_hero_menu_shows_the_descents_own_figures():
    menu = run("dnd", "--descent").stdout
    assert "Warrior: health 170" in menu
    assert "Ready every 5 attacks. Shove: Knocks the enemy next to you back 3 cells." in menu


def test_the_daily_run_has_the_dates_seed_and_its_own_table(open_store):
    days = [datetime.now(UTC)]
    output = run("dnd", "--daily", "--hero", "mage").stdout
    days.append(datetime.now(UTC))
    board = open_store().saves.unfinished()[0].load()[0]["board"]
    assert any(f"Seed {day:%Y%m%d}." in output and f"{day:%Y-%m-%d}" in board for day in days)


def test_care_gets_further_than_one_habit_and_no_bot_is_stuck():
    careful, *others = (
        Trial(descent(1), Order("hunter", bot, 1)).play()
        for bot in ("careful", "routine", "reckless")
    )
    assert careful.outcome is not Outcome.PLAYING and careful.last_level > 6
    assert all(each.outcome is Outcome.DEAD and each.last_level < 5 for each in others)


def test_playtest_runs_on_it():
    result = run(
        "levels",
        "playtest",
        "--descent",
        "--bot",
        "routine",
        "--hero",
        "rogue",
        "--runs",
        2,
        "--json",
    )
    assert (
        json.loads(result.stdout)["results"][0].items()
        >= {"runs": 2, "wins": 0, "stuck": 0}.items()
    )


def test_in_a_small_window_the_turn_the_toll_and_the_clock_all_show(terminal, write):
    path = write("floor.yaml", run("levels", "generate", "--seed", 7, "--depth", 9).stdout)
    game = terminal("dnd", path, "--hero", "mage").see("Turn 0", "Stairs: Soul 0/20")
    game.resize(60, 18).see("│ Turn 0 ", "Soul 0/20", "  Shade in 70")
