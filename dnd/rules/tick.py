"""A run from its start, one tick at a time."""

from enum import StrEnum

from cabinet.dice import Dice
from cabinet.errors import Refused
from dnd.rules import terrain
from dnd.rules.ability import ability_refusal, use_ability
from dnd.rules.behaviour import enemies_act
from dnd.rules.combat import hurt_enemy, roll_blow
from dnd.rules.events import (
    Blocked,
    Event,
    HeroAttacked,
    LevelCleared,
    LevelEntered,
    LevelledUp,
    Won,
)
from dnd.rules.heroes import new_hero
from dnd.rules.level import Campaign
from dnd.rules.sealed import Access
from dnd.rules.state import Enemy, Game, Outcome
from dnd.rules.terrain import Cell, moved


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ABILITY = "ability"
    WAIT = "wait"


MOVES = {
    Action.UP: terrain.UP,
    Action.DOWN: terrain.DOWN,
    Action.LEFT: terrain.LEFT,
    Action.RIGHT: terrain.RIGHT,
}


def start(campaign: Campaign, hero_id: str, seed: int) -> tuple[Game, list[Event]]:
    """A new run, and what happened as it entered its first level."""
    game = Game(campaign, seed, Dice(seed), new_hero(hero_id))
    events: list[Event] = []
    _enter_level(game, events)
    _leave_cleared_levels(game, events)
    return game, events


def act(game: Game, action: Action) -> list[Event]:
    """Plays one tick. An action that cannot be done changes nothing, and its event says why."""
    if game.over:
        raise Refused("The run is over.")
    if refusal := _refusal(game, action := Action(action)):
        return [refusal]
    events: list[Event] = []
    if action is Action.ABILITY:
        use_ability(game, events)
    elif action in MOVES:
        _step(game, moved(game.hero.cell, MOVES[action]), events)
    gain_levels(game, events)
    enemies_act(game, events)
    game.turn += 1
    if not game.over:
        game.hero.recharge()
        _leave_cleared_levels(game, events)
    return events


def gain_levels(game: Game, events: list[Event]) -> None:
    while game.hero.xp >= game.hero.xp_needed:
        game.hero.level_up()
        events.append(LevelledUp(game.hero.level))


def _refusal(game: Game, action: Action) -> Event | None:
    if action is Action.ABILITY:
        return ability_refusal(game)
    if action in MOVES and not game.level.terrain.is_open(moved(game.hero.cell, MOVES[action])):
        return Blocked()
    return None


def _step(game: Game, target: Cell, events: list[Event]) -> None:
    if enemy := game.enemy_at.get(target):
        attack_roll, defense_roll, damage = roll_blow(
            game.dice, game.hero.attack, enemy.kind.defense
        )
        events.append(HeroAttacked(enemy.kind, target, attack_roll, defense_roll, damage))
        hurt_enemy(game, enemy, damage, events)
    if target not in game.enemy_at:
        game.hero.cell = target


def _enter_level(game: Game, events: list[Event]) -> None:
    level = game.level
    sealed = Access(level).sealed(game.hero.range_squared)
    game.set_enemies(
        [Enemy(kind, cell, kind.health, cell in sealed) for cell, kind in level.placed]
    )
    game.hero.cell, game.entered_on = level.start, game.turn
    events.append(LevelEntered(game.level_index + 1, level, len(sealed)))


def _leave_cleared_levels(game: Game, events: list[Event]) -> None:
    while all(enemy.sealed for enemy in game.enemies):
        events.append(LevelCleared(game.level, passed=game.turn == game.entered_on))
        if game.level_index + 1 == len(game.campaign.levels):
            game.outcome = Outcome.WON
            events.append(Won())
            return
        game.level_index += 1
        _enter_level(game, events)
