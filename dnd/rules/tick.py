"""One command, from the hero's part to the end of the tick."""

from cabinet.errors import Refused
from dnd.rules.behaviour import enemies_act
from dnd.rules.commands import COMMANDS, Action, Command, Verb
from dnd.rules.events import Event, GaveUp
from dnd.rules.figures import recharge
from dnd.rules.hero_turn import hero_acts, refusal
from dnd.rules.progress import choose_boon, gain_levels, leave_cleared_levels
from dnd.rules.sealed import end_stalemate
from dnd.rules.state import Game, Outcome


def act(game: Game, action: Action) -> list[Event]:
    """Plays one tick. An action that cannot be done changes nothing, and its event says why."""
    return perform(game, COMMANDS[Action(action)])


def take_boon(game: Game, boon: str) -> list[Event]:
    """One of `game.offer`. It takes no tick."""
    return perform(game, Command(Verb.TAKE, name=boon))


def perform(game: Game, command: Command) -> list[Event]:
    """As `act`, for any command."""
    if game.over:
        raise Refused("The run is over.")
    if command.verb is Verb.TAKE:
        return [choose_boon(game, command.name)]
    if command.verb is Verb.GIVE_UP:
        game.outcome, game.offer = Outcome.DEAD, ()
        return [GaveUp()]
    if game.offer:
        raise Refused("A boon must be taken first.")
    if reason := refusal(game, command):
        return [reason]
    return _tick(game, command)


def _tick(game: Game, command: Command) -> list[Event]:
    events: list[Event] = []
    attacked = hero_acts(game, command, events)
    if not game.over:
        gain_levels(game, events)
    if game.hero.cell not in game.floor.exits:
        enemies_act(game, events)
    game.turn += 1
    if not game.over:
        gain_levels(game, events)  # Enemies may have killed each other.
        if attacked or not game.level.earned_recharge:
            recharge(game.hero)
        end_stalemate(game, events)
        leave_cleared_levels(game, events)
    game.look_around()
    return events
