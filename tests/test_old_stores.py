"""A store written by each released format opens whole, and its games go on as they would have."""

import json
import shutil
from pathlib import Path

import pytest

from bigmon.hall import Hall
from bigmon.league.bots import ThinkingBot, play_out
from bigmon.roster import Roster
from bigmon.run import Run as LeagueRun
from bodari.career.bots import AdaptingBot
from bodari.rules import Action
from bodari.run import Run as BodariRun
from cabinet.settings import Settings
from cabinet.storage import scores
from dnd.authoring.editor.document import Document
from dnd.bots.reckless import Reckless
from dnd.replay.file import read
from dnd.replay.playback import Playback
from dnd.rules import act, campaign_from_data, game_from_data, game_to_data
from dnd.run import Run
from dnd.screens.keys import play_keys
from tests.support.one_of_everything import FIXTURES, next_command, played_on
from tests.support.program import run
from tests.support.replays import to_its_end

#: For each store: the editions of its unfinished games, and how many teams its hall has.
STORES = {"store-1": ([1] * 6, 0), "store-2": ([2, 1, 2, 2, 2, 1], 1)}


@pytest.fixture(params=sorted(path.stem for path in FIXTURES.glob("store-*.db")))
def name(request):
    return request.param


@pytest.fixture
def old(name, home, open_store):
    shutil.copy(FIXTURES / f"{name}.db", home / "arcade.db")
    return open_store(), json.loads((FIXTURES / f"{name}.json").read_text())


def test_every_unfinished_game_goes_on_as_recorded(old):
    store, recorded = old
    assert len(recorded) == 6
    assert [played_on(store, save) for save in store.saves.unfinished()] == recorded
    assert store.database.take_news() == []


def played_to_its_end(store, save, *, has_journal):
    if save.game == "dnd":
        run, bot = Run.resume(store, save), Reckless()
        assert not run.game.hero.stunned
        upgraded_at = run.game.turn
        while not run.game.over:
            run.apply(next_command(bot, run.game))
        replay = read(run.replay_file)
        opening = Playback(replay).news()[0].text
        assert ("You enter" if has_journal else f"begins at turn {upgraded_at}:") in opening
        assert game_to_data(to_its_end(replay)) == game_to_data(run.game)
    elif save.game == "bigmon":
        run = LeagueRun.resume(save)
        run.apply(lambda league: play_out(league, ThinkingBot()))
        if not run.over:
            run.retire()
    elif (run := BodariRun.resume(save)).career:
        bot = AdaptingBot()
        while not run.career.ending:
            run.decide(bot.step)
    else:
        run.apply(Action.REST, 120)
    return run.final_score()


def test_every_unfinished_game_can_be_played_to_its_end(old, name):
    store, _ = old
    ends = [
        played_to_its_end(store, save, has_journal=name != "store-1")
        for save in store.saves.unfinished()
    ]
    assert [each.edition for each in ends] == STORES[name][0]
    assert (store.saves.unfinished(), store.database.take_news()) == ([], [])
    assert store.database.read("SELECT count(*) FROM scores") == [(4 + 6,)]


def test_a_career_of_edition_1_keeps_its_rivals_and_calendar_and_gains_the_rest(home, open_store):
    shutil.copy(FIXTURES / "store-1.db", home / "arcade.db")
    career = BodariRun.resume(open_store().saves.unfinished()[0]).career
    final = [(each.name, round(each.body.upper, 3), each.body.fat) for each in career.entrants(3)]
    assert final == [
        ("Ronnie", 10.388, 17), ("Pena", 8.565, 14), ("Hulkki", 11.077, 16), ("Arska", 12.018, 15),
    ]  # fmt: skip
    assert (career.happening.text["en"][:11], len(career.calendar)) == ("A tyre shop", 16)
    assert (career.tuning.upper_growth, career.tuning.stalling_lead) == (0.264, 3)
    assert (len(career.year.perks), len(career.poses_left), len(career.goods)) == (3, 4, 3)
    output = run("bodari", "--continue", lines=["b", "massa 32"]).stdout
    assert ("Mestaruus vaatii" in output, "Massa x" in output) == (True, True)


def test_the_roster_the_settings_the_scores_and_a_draft(old, name):
    store, _ = old
    assert len(Hall(store).guests()) == STORES[name][1]
    slots = Roster(store).menu.slots
    assert [each and (each.name, each.wins, each.is_dead) for each in slots[:3]] == [
        ("Kapuche", 1, False),
        None,
        ("Mörkö 漢", 0, True),
    ]
    settings = Settings(store.document("settings"))
    assert [settings[key] for key in ("theme", "ascii", "animation", "language")] == [
        "colorblind",
        "on",
        "fast",
        "fi",
    ]
    assert ("z",) in [binding.keys for binding in play_keys(settings)]
    boards = [
        scores.board_and_edition(board)[0]
        for game in ("dnd", "bigmon", "bodari")
        for board in scores.boards(store.database, game)
    ]
    assert boards == ["The Gauntlet", "league", "career", "season"]
    assert run(lines=["h"]).stdout.count("4242") == 4
    assert "#!@" in "".join(Document(store, Path("/levels/draft.yaml")).left_behind().draft.rows)


def test_a_game_that_a_program_stored_with_a_line_marked_by_a_boss():
    stored = json.loads((FIXTURES / "marked-line-1.json").read_text())
    game = game_from_data(campaign_from_data(stored["campaign"]), stored["game"])
    assert game.marked() == {(2, 0): 10, (1, 0): 10, (0, 0): 10}
    act(game, "wait")
    assert (game.hero.health, game.hero.potions, game.floor.item_cells) == (140, 1, ())
