"""One command, from the hero's part to the end of the tick."""

from cabinet.errors import Refused
from dnd.rules.behaviour import enemies_act
from dnd.rules.boons import choose_boon
from dnd.rules.commands import COMMANDS, Action, Command, Verb
from dnd.rules.deeds import settle
from dnd.rules.events import CannotGoBack, Event, GaveUp, WentBack
from dnd.rules.figures import recharge
from dnd.rules.hero_turn import hero_acts, refusal
from dnd.rules.history import remember, rewind
from dnd.rules.parts import Trigger
from dnd.rules.progress import gain_levels, leave_cleared_levels
from dnd.rules.sealed import end_stalemate
from dnd.rules.state import Game, Outcome
from dnd.rules.terrain import Cell
from dnd.rules.turn import Turn, site_key

_OUTSIDE_TIME = (Verb.UNDO, Verb.RETRY, Verb.GIVE_UP)


def act(game: Game, action: Action) -> list[Event]:
    """Plays one tick. An action that cannot be done changes nothing, and its event says why."""
    return perform(game, COMMANDS[Action(action)])


def take_boon(game: Game, boon: str) -> list[Event]:
    """One of `game.offer`. It takes no tick."""
    return perform(game, Command(Verb.TAKE, name=boon))


def perform(game: Game, command: Command) -> list[Event]:
    """As `act`, for any command. A death that can be taken back is final once it is given up."""
    if game.over and not (game.history and command.verb in _OUTSIDE_TIME):
        raise Refused("The run is over.")
    if command.verb is Verb.TAKE:
        return [choose_boon(game, command.name)]
    if command.verb is Verb.GIVE_UP:
        game.outcome, game.offer, game.history = Outcome.DEAD, (), None
        return [GaveUp()] if game.hero.health else []
    if game.offer:
        raise Refused("A boon must be taken first.")
    if command.verb in _OUTSIDE_TIME:
        return [_go_back(game, to_start=command.verb is Verb.RETRY)]
    if reason := refusal(game, command):
        return [reason]
    remember(game, command)
    return _tick(Turn(game), command)


def _go_back(game: Game, *, to_start: bool) -> Event:
    is_allowed = game.level.undo or (to_start and game.level.retry)
    if not (is_allowed and game.history):
        return CannotGoBack(is_allowed)
    for command in rewind(game, 0 if to_start else len(game.history.moves) - 1):
        perform(game, command)
    return WentBack(to_start)


def play_moves(turn: Turn, command: Command) -> None:
    """The tick as far as leaving the level, which is all that looking ahead needs."""
    game, level, timed = turn.game, turn.game.level, turn.game.floor.timed_cells
    attacked = hero_acts(turn, command)
    if not game.over:
        gain_levels(game, turn.events)
    if not _is_leaving(turn):
        enemies_act(turn)
    if timed and not _is_leaving(turn):
        _age_tiles(turn, timed)
    passed, game.turn = game.turn - game.entered_on, game.turn + 1
    for number, timer in enumerate(level.every):
        if timer.turns_left(passed) == 1 and not _is_leaving(turn):
            turn.fire_level(f"every {number}", timer.do)
            settle(turn)
    if not game.over:
        gain_levels(game, turn.events)  # Enemies may have killed each other.
        if attacked or not level.earned_recharge:
            recharge(game.hero)


def _tick(turn: Turn, command: Command) -> list[Event]:
    game = turn.game
    play_moves(turn, command)
    if not game.over:
        end_stalemate(game, turn.events)
        leave_cleared_levels(turn)
    game.look_around()
    return turn.events


def _age_tiles(turn: Turn, timed: list[tuple[Cell, str]]) -> None:
    """Those of them that are still there. Each keeps its countdowns with its spent `once`s."""
    game, counted = turn.game, {}
    for cell, tile in timed:
        if tile in game.floor.spot(cell).tiles:
            left = counted[site_key(cell, tile)] = dict(game.spent.get(site_key(cell, tile), {}))
            for number, timer in enumerate(game.floor.tiles[tile].every):
                turns = left.get(f"timer {number}") or timer.turns_left(0)
                left[f"timer {number}"] = turns - 1 or timer.turns
                if turns == 1:
                    turn.fire_tile(
                        Trigger.EVERY, cell, tile, game.creature_at(cell), deeds=timer.do
                    )
    game.spent = game.spent | counted
    settle(turn)


def _is_leaving(turn: Turn) -> bool:
    return turn.finish is not None or turn.game.hero.cell in turn.game.floor.exits
