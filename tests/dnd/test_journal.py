"""A run is its start and its commands."""

from dataclasses import replace

import pytest

from dnd.bots.reckless import Reckless
from dnd.descent.dungeon import descent
from dnd.replay.file import read
from dnd.rules import Action, Campaign, game_to_data
from dnd.rules.commands import COMMANDS, Command, Verb
from dnd.rules.parts import Figure
from dnd.rules.terrain import LEFT
from dnd.run import Run
from tests.support.dungeon import level
from tests.support.one_of_everything import next_command
from tests.support.replays import to_its_end
from tests.support.store import sql

WAIT = COMMANDS[Action.WAIT]


def resumed(store):
    return Run.resume(store, store.saves.unfinished()[0])


def replays(run):
    """To where it stands, once it has been given up."""
    run.apply(Command(Verb.GIVE_UP))
    return game_to_data(to_its_end(read(run.replay_file))) == game_to_data(run.game)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (COMMANDS[Action.UP], "step up"),
        (COMMANDS[Action.DRINK], "use:Potion"),
        (Command(Verb.ABILITY, LEFT), "ability left"),
        (Command(Verb.USE, LEFT, "Bomb: a big one"), "use left:Bomb: a big one"),
        (Command(Verb.TAKE, name="cleave"), "take:cleave"),
        (Command(Verb.GIVE_UP), "give-up"),
    ],
)
def test_how_a_command_is_stored(command, text):
    assert (command.to_data(), Command.from_data(text)) == (text, command)


def test_the_stored_commands_lead_to_the_stored_game_wherever_it_is_left(open_store):
    store, bot = open_store(), Reckless()
    sturdy = {"guardian": descent(2).kits["guardian"]._replace(gain={Figure.MAX_HEALTH: 99_999})}
    run = Run.begin(store, replace(descent(2), kits=sturdy), "", "guardian", 2)
    for moves in (0, 1, 18, 1, 1, 160):
        for _ in range(moves):
            run.apply(next_command(bot, run.game))
        run = resumed(store)
        assert run.journal.tail(run.save)["since"] == 0
    assert run.game.hero.boons
    assert replays(run)


@pytest.fixture
def waiting(open_store):
    run = Run.begin(open_store(), Campaign("Test", (level("@..p"),)), "", "rogue", 1)
    for _ in range(130):
        run.apply(WAIT)
    return run


def test_a_move_stores_only_the_latest_commands_and_no_refused_one(waiting):
    waiting.apply(COMMANDS[Action.LEFT])
    tail = waiting.save.load()[1]["journal"]
    assert tail == {"since": 0, "stored": 120, "latest": ["wait"] * 10, "check": 2433755273}


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM journals",
        "UPDATE journals SET data = '[]'",
        "UPDATE journals SET data = json_set(data, '$.commands', json('[\"wait\"]'))",
        "UPDATE journals SET data = json_set(data, '$.marks[0][2].turn', 7)",
    ],
)
def test_a_run_goes_on_without_its_journal_and_starts_another(waiting, home, open_store, damage):
    sql(home, damage)
    resumed(open_store()).apply(WAIT)
    run = resumed(open_store())
    assert (run.game.turn, run.journal.tail(run.save)["since"], replays(run)) == (131, 130, True)


def test_the_journal_goes_with_its_save(waiting, open_store):
    assert replays(waiting)
    assert open_store().database.read("SELECT * FROM journals") == []
