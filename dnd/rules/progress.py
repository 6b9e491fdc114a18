"""How a run starts and goes on: from level to level, with new strength and boons."""

from cabinet.dice import Dice
from cabinet.errors import Refused
from dnd.rules import events as ev
from dnd.rules.content import Content
from dnd.rules.creatures import Enemy, Hero, traits_of
from dnd.rules.level import Campaign, Level
from dnd.rules.sealed import out_of_reach
from dnd.rules.state import Game, Outcome, Stage

BOONS_OFFERED = 3


def start(
    campaign: Campaign, hero_id: str, seed: int, *, level: int = 1
) -> tuple[Game, list[ev.Event]]:
    """A new run, and what happened as it entered its first level.

    From a later `level`, the hero has the XP of every enemy in the levels before, and random boons.
    """
    campaign.check_level(level)
    hero, index = campaign.new_hero(hero_id), level - 1
    game = Game(campaign, seed, Dice(seed), hero, campaign.levels[index].floor, index)
    skipped = campaign.levels[:index]
    hero.xp = sum(each.kinds[tile].xp for each in skipped for _, tile in each.placed)
    gain_levels(game, [])
    for _ in skipped if campaign.boons else ():
        _offer_boons(game, [])
        if game.offer:
            choose_boon(game, game.offer[0])
    events: list[ev.Event] = []
    _enter_level(game, events)
    leave_cleared_levels(game, events)
    return game, events


def gain_levels(game: Game, events: list[ev.Event]) -> None:
    hero = game.hero
    while hero.xp >= hero.xp_needed:
        before = hero.health
        hero.level_up()
        events.append(ev.LevelledUp(hero.level, healed=hero.health - before))


def boons_open_to(hero: Hero, content: Content) -> list[str]:
    return [
        key
        for key, boon in content.boons.items()
        if boon.class_name in ("", hero.class_name) and key not in hero.boons
    ]


def choose_boon(game: Game, key: str) -> ev.BoonTaken:
    if key not in game.offer:
        raise Refused("That boon is not on offer.")
    hero, before = game.hero, game.hero.health
    hero.take(game.content.boons[key], game.content)
    hero.boons += (key,)
    game.offer = ()
    return ev.BoonTaken(key, healed=hero.health - before)


def leave_cleared_levels(game: Game, events: list[ev.Event]) -> None:
    while _is_cleared(game):
        events.append(ev.LevelCleared(game.level, passed=game.turn == game.entered_on))
        game.tally.stages += (Stage(game.turn, game.hero.health, game.hero.max_health),)
        if game.level_index + 1 == len(game.campaign.levels):
            game.outcome, game.offer = Outcome.WON, ()
            events.append(ev.Won())
            return
        if game.campaign.boons and game.turn > game.entered_on:
            _offer_boons(game, events)
        game.level_index += 1
        _enter_level(game, events)


def placed_enemies(level: Level, content: Content, first_identity: int) -> list[Enemy]:
    """As the level starts."""
    kinds = level.kinds
    traits = {tile: traits_of(content, kind) for tile, kind in kinds.items()}
    return [
        Enemy(who, tile, kinds[tile], traits[tile], cell, kinds[tile].health)
        for who, (cell, tile) in enumerate(level.placed, start=first_identity)
    ]


def _enter_level(game: Game, events: list[ev.Event]) -> None:
    level, hero, before = game.level, game.hero, game.hero.health
    game.floor, hero.cell, game.entered_on = level.floor, level.start, game.turn
    game.set_enemies(placed_enemies(level, game.content, game.last_identity + 1))
    game.last_identity += len(game.enemies)
    sealed = [] if level.floor.exits else out_of_reach(level.floor, hero, game.enemies, level.fog)
    for enemy in sealed:
        enemy.sealed = True
    if level.earned_recharge:
        hero.rest(game.content)
    game.seen, game.remembered = (), {}
    game.refresh_sight()
    game.look_around()
    told = 0 if level.fog else len(sealed)
    events.append(ev.LevelEntered(game.level_index + 1, level, told, healed=hero.health - before))


def _is_cleared(game: Game) -> bool:
    if game.floor.exits:
        return game.hero.cell in game.floor.exits
    return all(enemy.sealed for enemy in game.enemies)


def _offer_boons(game: Game, events: list[ev.Event]) -> None:
    game.offer = tuple(game.dice.shuffled(boons_open_to(game.hero, game.content))[:BOONS_OFFERED])
    if game.offer:
        events.append(ev.BoonsOffered(game.offer))
