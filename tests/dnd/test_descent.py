import hashlib
import json
from datetime import UTC, datetime

import pytest

from dnd.bots.trial import Order, Trial
from dnd.descent.dungeon import descent, floor
from dnd.levelfiles.campaign import load
from dnd.rules import Outcome
from tests.support.floors import faults
from tests.support.program import run


@pytest.mark.parametrize("seed", range(6))
def test_every_floor_is_connected_clean_and_safe(seed):
    assert [faults(level) for level in descent(seed).levels] == [[]] * 10


def test_runs_differ_and_deepen():
    levels = descent(1).levels
    assert len({level.name for level in levels}) == 4
    assert len({level.rows for seed in range(3) for level in descent(seed).levels}) == 30
    assert [bool(level.floor.exits) for level in levels] == [True] * 9 + [False]
    assert "H" in levels[-1].kinds
    assert set(levels[0].kinds).isdisjoint(set(levels[8].kinds) - {"^"})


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
    assert hashlib.sha256(rows.encode()).hexdigest()[:12] == "942956476a5e"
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
    (home / "pieces" / "9.txt").write_text("#####\n#.@.#\n#####")
    assert "9.txt: the @ of a set piece is its door" in run("dnd", "--descent", "--pieces").stderr


def test_the_hero_menu_shows_the_descents_own_figures():
    menu = run("dnd", "--descent").stdout
    assert "Warrior: health 350" in menu
    assert "Ready every 5 attacks" in menu
    assert "Stepping off a marked line counts as 10 attacks" in menu


def test_the_daily_run_has_the_dates_seed_and_its_own_table(open_store):
    days = [datetime.now(UTC)]
    output = run("dnd", "--daily", "--hero", "mage").stdout
    days.append(datetime.now(UTC))
    board = open_store().saves.unfinished()[0].load()[0]["board"]
    assert any(f"Seed {day:%Y%m%d}." in output and f"{day:%Y-%m-%d}" in board for day in days)


def test_care_gets_further_than_recklessness_and_no_bot_is_stuck():
    careful, hurried, reckless = (
        [Trial(descent(seed), Order("battlemage", bot, seed)).play() for seed in range(2)]
        for bot in ("careful", "hurried", "reckless")
    )
    assert all(result.outcome is not Outcome.PLAYING for result in (*careful, *hurried, *reckless))
    assert sum(len(each.stages) for each in careful) > sum(len(each.stages) for each in reckless)
    assert all(each.outcome is Outcome.DEAD for each in reckless)


def test_playtest_runs_on_it():
    result = run(
        "levels",
        "playtest",
        "--descent",
        "--bot",
        "reckless",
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
