"""What holds in a level of any parts."""

from hypothesis import given

from cabinet.style import unstyled
from dnd.rules import (
    HERO_IDS,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
)
from dnd.rules import events as ev
from dnd.rules.commands import Command, Verb
from dnd.rules.terrain import RIGHT
from dnd.rules.tick import perform
from dnd.words import aiming, log, look, status
from dnd.words.picture import map_lines
from tests.support.adventure import campaign_of, read
from tests.support.any_parts import commands, level_text, randoms
from tests.support.dungeon import every_field, through_json


def any_game(random):
    return start(campaign_of(level_text(random)), random.choice(HERO_IDS), random.randrange(99))[0]


def while_playing(game, random, number):
    return (command for command in commands(random, number) if not game.over)


@given(randoms)
def test_every_turn_ends_and_nothing_shares_a_cell_that_must_not(random):
    game = any_game(random)
    for command in while_playing(game, random, 50):
        perform(game, command)
        hero, floor = game.hero, game.floor
        cells = [hero.cell, *(enemy.cell for enemy in game.enemies)]
        assert len(set(cells)) == len(cells)
        assert all(map(floor.terrain.is_open, cells))
        assert game.enemy_at == {enemy.cell: enemy for enemy in game.enemies}
        assert all(0 < enemy.health <= enemy.max_health for enemy in game.enemies)
        assert 0 <= hero.health <= hero.max_health and min(hero.items.values()) >= 0
        for spot in floor.changes.values():
            ground = floor.tiles[spot.ground]
            assert not ground.is_thing and not (spot.thing and ground.is_solid)
            assert not spot.thing or floor.tiles[spot.thing].is_thing


@given(randoms)
def test_a_reloaded_game_is_the_same_and_plays_alike(random):
    game = any_game(random)
    campaign = campaign_from_data(through_json(campaign_to_data(game.campaign)))
    assert campaign == game.campaign
    for command in while_playing(game, random, 20):
        twin = game_from_data(campaign, through_json(game_to_data(game)))
        assert every_field(twin, but="campaign") == every_field(game, but="campaign")
        assert perform(twin, command) == perform(game, command)
        assert game_to_data(twin) == game_to_data(game)


@given(randoms)
def test_undo_gives_back_each_earlier_state_exactly_even_after_a_reload(random):
    game, states = any_game(random), []
    for command in while_playing(game, random, 60):
        before = game_to_data(game)
        states += [] if ev.is_refusal(perform(game, command)) else [before]
    if game.is_final:
        return
    game = game_from_data(game.campaign, through_json(game_to_data(game)))
    for state in states[:-7:-1]:
        assert perform(game, Command(Verb.UNDO)) == [ev.WentBack(to_start=False)]
        assert game_to_data(game) == state
    if states[6:]:
        perform(game, Command(Verb.RETRY))
        assert game_to_data(game) == states[0]


@given(randoms)
def test_all_of_it_can_be_checked_told_and_looked_at_without_changing_it(random):
    text = level_text(random)
    assert read(text, advise=True).level
    game = start(campaign_of(text), "rogue", 1)[0]
    for command in while_playing(game, random, 8):
        sentences = log.narrate(perform(game, command), game)
        before = game_to_data(game)
        texts = [sentences, look.everything(game), status.status(game), status.level_help(game)]
        texts += [] if game.over else [aiming.preview(game, "Trick", RIGHT).words]
        assert not any("None" in unstyled(line) for lines in texts[:3] for line in lines)
        assert "".join(map_lines(game)).count("@" if game.hero.health else "X") == 1
        assert game_to_data(game) == before
