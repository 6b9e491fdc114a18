"""Changing our content neither alters a saved game nor mixes its scores with older ones."""

import hashlib
import json
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from bigmon.league import bots as league_bots
from bigmon.league import species, trainers, traits
from bigmon.league import state as league
from bigmon.run import Run as LeagueRun
from bodari.career import builds, circuit
from bodari.career import debut as career
from bodari.career.bots import AdaptingBot, play_out
from bodari.run import Run as BodariRun
from bodari.texts import life
from cabinet.dice import Dice, dice_by_name
from cabinet.errors import Refused
from cabinet.formats import Format, FromNewerRelease
from cabinet.plaindata import to_data
from cabinet.storage.scores import Score
from dnd.descent import dungeon
from dnd.rules import Campaign, game_to_data
from dnd.rules.built_in import CONTENT
from dnd.rules.commands import Command, Verb
from dnd.rules.tick import perform
from dnd.run import Run
from tests.support.career import IdleBot, new_career
from tests.support.dungeon import grant, level
from tests.support.program import run
from tests.support.store import sql

_FOR_SHOW = ("about", "intro", "sayings", "palette", "background", "en", "fi")


def descents():
    campaigns = [dungeon.descent(seed) for seed in range(4)]
    return [(each.levels, each.kits) for each in campaigns], dungeon.CONTENT


def leagues():
    return [
        (league.League.start(seed), league_bots.play_out(league.League.start(seed), bot(seed)))
        for seed in range(2)
        for bot in (league_bots.RandomBot, league_bots.ThinkingBot)
    ]


def careers():
    return life(), [new_career(seed, build) for seed, build in enumerate(builds.BUILDS)]


def _without_words(data):
    """Rewording and repainting are no new edition, and nor is the last digit of a float."""
    if isinstance(data, dict):
        return {k: _without_words(v) for k, v in data.items() if k not in _FOR_SHOW}
    if isinstance(data, list):
        return [_without_words(each) for each in data]
    return round(data, 6) if isinstance(data, float) else data


@pytest.mark.parametrize(
    ("generate", "edition", "digests"),
    [
        (descents, dungeon.EDITION, {2: "8f383e12dafc"}),
        (leagues, league.EDITION, {2: "b5b2e54561f7"}),
        (careers, career.EDITION, {2: "c0fd57d55ca3"}),
    ],
    ids=["descent", "league", "career"],
)
def test_what_the_seeds_give_changes_only_with_the_edition(generate, edition, digests):
    """If a seed now plays otherwise, raise `EDITION`. If only a field is new, renew the digest."""
    text = json.dumps(_without_words(to_data(generate())))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digests[edition]


def test_in_edition_1_all_parts_share_the_dice_and_from_2_each_has_its_own():
    dice = Dice(7)
    assert dice_by_name(dice, 1)("draft") is dice
    dice_for = dice_by_name(dice, 2)
    dice_for("draft").roll(0, 9)
    assert dice_for("draft") == Dice(6410872221843644896)
    forks = [
        dice_by_name(Dice(seed), 2)(name) for seed in range(9) for name in ("", "a", "ab", "ba")
    ]
    assert len({each.state for each in forks}) == 36


def test_one_more_rival_does_not_change_the_shop(monkeypatch):
    before = league.League.start(5)
    newcomer = trainers.FIRST._replace(name="Newcomer")
    monkeypatch.setattr(trainers, "OTHERS", (newcomer, *trainers.OTHERS))
    after = league.League.start(5)
    assert (after.stock == before.stock, after.ladder == before.ladder) == (True, False)


def test_each_game_scores_on_the_table_of_the_edition_that_it_began_in(monkeypatch, open_store):
    store = open_store()
    for edition in (1, 2):
        for module in (dungeon, league, career):
            monkeypatch.setattr(module, "EDITION", edition)
        Run.begin(store, *dungeon.ordinary_run(edition, with_own=False), "rogue", edition)
        LeagueRun.begin(store.saves, edition)
        BodariRun.begin(store.saves, new_career(edition))
    for save in store.saves.unfinished():
        if save.game == "dnd":
            ended = Run.resume(store, save)
            ended.apply(Command(Verb.GIVE_UP))
        elif save.game == "bigmon":
            (ended := LeagueRun.resume(save)).retire()
        else:
            ended, bot = BodariRun.resume(save), IdleBot()
            while not ended.career.ending:
                ended.decide(bot.step)
        assert ended.rank == 1
    tables = run(lines=["h"]).stdout
    assert (tables.count(", edition 1"), tables.count(", edition 2")) == (3, 3)


def test_a_board_with_one_edition_does_not_speak_of_any(open_store):
    open_store().saves.new("dnd").finish(Score("The Descent", 1, 1, 1, {}))
    tables = run(lines=["h"]).stdout
    assert ("The Descent" in tables, "edition" in tables) == (True, False)


@pytest.fixture
def take_away():
    """Empties tables of ours, as the worst that a later release could do to them."""
    with ExitStack() as undo:
        yield lambda *tables: [undo.enter_context(patch.dict(each, clear=True)) for each in tables]


def test_a_dungeon_run_keeps_its_content(take_away, open_store):
    store = open_store()
    begun = Run.begin(store, Campaign("Test", (level("@.k..s"),)), "", "mage", 1)
    grant(begun.game, "freeze", "staff")
    begun.store()
    perform(expected := begun.game.copy(), Command(Verb.ABILITY))
    take_away(*CONTENT)
    later = Run.resume(store, store.saves.unfinished()[0])
    later.apply(Command(Verb.ABILITY))
    assert game_to_data(later.game) == game_to_data(expected)
    assert "The Knight is stunned." in [each.text for each in later.news]


def test_a_league_keeps_its_terms(take_away, open_store):
    saves = open_store().saves
    LeagueRun.begin(saves, 3)
    expected = to_data(league_bots.play_out(league.League.start(3), league_bots.ThinkingBot()))
    take_away(species.SPECIES, traits.TRAITS)
    later = LeagueRun.resume(saves.unfinished()[0]).game
    assert to_data(league_bots.play_out(later, league_bots.ThinkingBot())) == expected
    assert later.rung >= 3


def test_a_career_keeps_its_build_its_rivals_and_its_stories(take_away, open_store):
    saves = open_store().saves
    BodariRun.begin(saves, new_career(3))
    expected = to_data(play_out(new_career(3), AdaptingBot()))
    take_away(builds.BUILDS, circuit.REGULARS, life().traits, life().perks, life().goods)
    later = play_out(BodariRun.resume(saves.unfinished()[0]).career, AdaptingBot())
    assert (to_data(later), later.stage) == (expected, 3)


def test_each_upgrade_runs_once_in_order_and_changes_nothing_that_it_is_given():
    form = Format(lambda data: data | {"x": data["x"] + "a"}, lambda data: {"y": data["x"] + "b"})
    stored = [{"x": ""}, {"format": 2, "x": ""}, form.stamped({"y": ""})]
    assert [form.upgraded(each) for each in stored] == [{"y": "ab"}, {"y": "b"}, {"y": ""}]
    assert stored == [{"x": ""}, {"format": 2, "x": ""}, {"format": 3, "y": ""}]
    with pytest.raises(FromNewerRelease):
        form.upgraded({"format": 4})
    with pytest.raises(Refused, match="damaged"):
        form.upgraded({"format": 2})


@pytest.mark.parametrize(
    ("command", "table", "column", "place"),
    [
        ("dnd --hero mage", "saves", "state", "$.format"),
        ("dnd --hero mage", "saves", "state", "$.game.format"),
        ("dnd --hero mage", "setups", "data", "$.campaign.format"),
        ("bigmon league", "saves", "state", "$.format"),
        ("bodari", "saves", "state", "$.format"),
    ],
)
def test_a_save_from_a_newer_release_says_so_and_is_left_alone(
    home, open_store, command, table, column, place
):
    run(*command.split())
    sql(home, f"UPDATE {table} SET {column} = json_set({column}, '{place}', 99)")
    query = "SELECT * FROM saves JOIN setups ON save = id"
    before = open_store().database.read(query)
    result = run(command.split()[0], "--continue")
    assert "is from a newer release" in result.stderr
    assert ("damaged" in result.stderr, result.returncode) == (False, 1)
    assert open_store().database.read(query) == before != []
