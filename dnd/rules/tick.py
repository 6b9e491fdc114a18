"""A run from its start, one tick at a time."""

from enum import StrEnum

from cabinet.dice import Dice
from cabinet.errors import Refused
from dnd.rules import terrain
from dnd.rules.ability import ability_refusal, use_ability
from dnd.rules.behaviour import enemies_act
from dnd.rules.boons import BOONS, OFFERED, open_to
from dnd.rules.combat import hero_attacks
from dnd.rules.events import (
    Blocked,
    BoonTaken,
    CannotDrink,
    Drank,
    Event,
    LevelCleared,
    LevelEntered,
    LevelledUp,
    PotionFound,
    Won,
)
from dnd.rules.heroes import new_hero
from dnd.rules.level import Campaign
from dnd.rules.sealed import Access
from dnd.rules.state import Enemy, Game, Outcome, Stage
from dnd.rules.terrain import Cell, moved


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ABILITY = "ability"
    WAIT = "wait"
    DRINK = "drink"


MOVES = {
    Action.UP: terrain.UP,
    Action.DOWN: terrain.DOWN,
    Action.LEFT: terrain.LEFT,
    Action.RIGHT: terrain.RIGHT,
}


def start(
    campaign: Campaign, hero_id: str, seed: int, *, level: int = 1
) -> tuple[Game, list[Event]]:
    """A new run, and what happened as it entered its first level.

    From a later `level`, the hero has the XP of every enemy in the levels before, and random boons.
    """
    campaign.check_level(level)
    game = Game(campaign, seed, Dice(seed), new_hero(hero_id), level_index=level - 1)
    game.hero.xp = sum(kind.xp for each in campaign.levels[: level - 1] for _, kind in each.placed)
    game.hero.gain(campaign.kits.get(game.hero.id, {}))
    gain_levels(game, [])
    for _ in range(level - 1 if campaign.boons else 0):
        _offer_boons(game)
        for boon in game.offer[:1]:
            take_boon(game, boon)
    events: list[Event] = []
    _enter_level(game, events)
    _leave_cleared_levels(game, events)
    return game, events


def act(game: Game, action: Action) -> list[Event]:
    """Plays one tick. An action that cannot be done changes nothing, and its event says why."""
    if game.over:
        raise Refused("The run is over.")
    if game.offer:
        raise Refused("A boon must be taken first.")
    if reason := refusal(game, action := Action(action)):
        return [reason]
    events: list[Event] = []
    attacked = False
    if action in MOVES:
        attacked = _step(game, moved(game.hero.cell, MOVES[action]), events)
    elif action is Action.ABILITY:
        use_ability(game, events)
    elif action is Action.DRINK:
        _drink(game, events)
    gain_levels(game, events)
    if game.hero.cell not in game.level.exits:
        enemies_act(game, events)
    game.turn += 1
    if not game.over:
        gain_levels(game, events)  # Enemies may have killed each other.
        if attacked or not game.level.earned_recharge:
            game.hero.recharge()
        _leave_cleared_levels(game, events)
    if game.level.fog:
        game.look_around()
    return events


def take_boon(game: Game, boon: str) -> list[Event]:
    """One of `game.offer`. It takes no tick."""
    if boon not in game.offer:
        raise Refused("That boon is not on offer.")
    game.offer = ()
    game.hero.boons += (boon,)
    game.hero.gain(BOONS[boon].gives)
    return [BoonTaken(boon)]


def refusal(game: Game, action: Action) -> Event | None:
    """Why `action` cannot be done now, if it cannot."""
    hero = game.hero
    if action in MOVES:
        return None if game.level.terrain.is_open(moved(hero.cell, MOVES[action])) else Blocked()
    if action is Action.ABILITY:
        return ability_refusal(game)
    if action is Action.DRINK and (not hero.potions or hero.health == hero.max_health):
        return CannotDrink(hero.potions > 0)
    return None


def gain_levels(game: Game, events: list[Event]) -> None:
    while game.hero.xp >= game.hero.xp_needed:
        game.hero.level_up()
        events.append(LevelledUp(game.hero.level))


def _step(game: Game, target: Cell, events: list[Event]) -> bool:
    """Returns whether it was an attack."""
    hero = game.hero
    if enemy := game.enemy_at.get(target):
        hero_attacks(game, enemy, events)
    if target not in game.enemy_at:
        if (
            "dancer" in hero.perks
            and hero.cell in (marked := game.marked())
            and target not in marked
        ):
            for _ in range(hero.perks["dancer"]):
                hero.recharge()
        hero.cell = target
        if game.has_potion(target):
            game.taken += (target,)
            hero.potions += 1
            events.append(PotionFound(hero.potions))
    return enemy is not None


def _drink(game: Game, events: list[Event]) -> None:
    game.hero.potions -= 1
    if "alchemist" in game.hero.perks:
        game.hero.restock()
    events.append(Drank(game.hero.heal(game.hero.max_health // 2)))


def _enter_level(game: Game, events: list[Event]) -> None:
    level = game.level
    sealed = (
        set() if level.exits else Access(level).sealed(game.hero.range_squared, sight=level.fog)
    )
    game.set_enemies(
        [Enemy(kind, cell, kind.health, cell in sealed) for cell, kind in level.placed]
    )
    game.hero.cell, game.entered_on, game.taken = level.start, game.turn, ()
    if level.earned_recharge:
        game.hero.rest()
    game.seen = ()
    if level.fog:
        game.look_around()
    events.append(LevelEntered(game.level_index + 1, level, 0 if level.fog else len(sealed)))


def _is_cleared(game: Game) -> bool:
    if game.level.exits:
        return game.hero.cell in game.level.exits
    return all(enemy.sealed for enemy in game.enemies)


def _offer_boons(game: Game) -> None:
    game.offer = tuple(game.dice.shuffled(open_to(game.hero))[:OFFERED])


def _leave_cleared_levels(game: Game, events: list[Event]) -> None:
    while _is_cleared(game):
        events.append(LevelCleared(game.level, passed=game.turn == game.entered_on))
        game.tally.stages += (Stage(game.turn, game.hero.health, game.hero.max_health),)
        if game.level_index + 1 == len(game.campaign.levels):
            game.outcome, game.offer = Outcome.WON, ()
            events.append(Won())
            return
        if game.campaign.boons and game.turn > game.entered_on:
            _offer_boons(game)
        game.level_index += 1
        _enter_level(game, events)
