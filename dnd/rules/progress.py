"""How a run starts and goes on: from level to level, with new strength and boons."""

from cabinet.dice import Dice
from dnd.rules import events as ev
from dnd.rules.boons import choose_boon, offer_boons
from dnd.rules.content import Content
from dnd.rules.creatures import Enemy, new_enemy, traits_of
from dnd.rules.deeds import run_reactions, settle
from dnd.rules.level import Campaign, Level
from dnd.rules.parts import END, Trigger
from dnd.rules.sealed import sealed_at_start
from dnd.rules.state import Game, Outcome, Stage
from dnd.rules.turn import Turn


def start(
    campaign: Campaign, hero_id: str, seed: int, *, level: int = 1
) -> tuple[Game, list[ev.Event]]:
    """A new run, and what happened as it entered its first level.

    From a later `level`, the hero has the XP of every enemy in the levels before, about the items
    that those leave but for their potions, and random boons.
    """
    campaign.check_level(level)
    hero, index = campaign.new_hero(hero_id), level - 1
    game = Game(campaign, seed, Dice(seed), hero, campaign.levels[index].floor, index)
    skipped = campaign.levels[:index]
    hero.xp = sum(each.kinds[tile].xp for each in skipped for _, tile in each.placed)
    gain_levels(game, [])
    for item, number in (pair for each in skipped for pair in each.takings.items()):
        hero.carry(item, max(number, -hero.items.get(item, 0)))
    for _ in skipped if campaign.boons else ():
        offer_boons(game, [])
        if game.offer:
            choose_boon(game, game.offer[0])
    return game, begin_level(game)


def begin_level(game: Game) -> list[ev.Event]:
    """Enters the game's level afresh, with the hero as it is."""
    turn = Turn(game)
    _enter_level(turn)
    leave_cleared_levels(turn)
    return turn.events


def gain_levels(game: Game, events: list[ev.Event]) -> None:
    hero = game.hero
    while hero.xp >= hero.xp_needed:
        before = hero.health
        hero.level_up()
        events.append(ev.LevelledUp(hero.level, healed=hero.health - before))


def leave_cleared_levels(turn: Turn) -> None:
    game, events = turn.game, turn.events
    while not game.over and _is_cleared(turn):
        level, campaign, index = game.level, game.campaign, _next_index(turn)
        is_played = game.turn > game.entered_on
        events.append(ev.LevelCleared(level, passed=not (is_played or level.has_goal)))
        stage = Stage(game.turn, game.hero.health, game.hero.max_health)
        tally, levels = game.tally, index - game.level_index
        tally.skipped += tuple(range(len(tally.stages) + 1, len(tally.stages) + levels))
        tally.stages += (stage,) * levels
        game.history = None
        if index == len(campaign.levels):
            game.outcome, game.offer = Outcome.WON, ()
            events.append(ev.Won())
            return
        if campaign.boons and is_played:
            offer_boons(game, events)
        game.level_index = index
        _enter_level(turn)


def _next_index(turn: Turn) -> int:
    """A level that is played apart from its campaign may name one that is not there."""
    campaign, index = turn.game.campaign, turn.game.level_index
    if turn.finish == END:
        return len(campaign.levels)
    return (campaign.index_of(turn.finish, index) if turn.finish else None) or index + 1


def placed_enemies(level: Level, content: Content, first_identity: int) -> list[Enemy]:
    """As the level starts."""
    kinds = level.kinds
    traits = {tile: traits_of(content, kind) for tile, kind in kinds.items()}
    return [
        new_enemy(who, tile, kinds[tile], traits[tile], cell, level.start)
        for who, (cell, tile) in enumerate(level.placed, start=first_identity)
    ]


def _enter_level(turn: Turn) -> None:
    game, turn.finish = turn.game, None
    level, hero, before = game.level, game.hero, game.hero.health
    game.floor, hero.cell, game.entered_on = level.floor, level.start, game.turn
    game.set_enemies(placed_enemies(level, game.content, game.last_identity + 1))
    game.last_identity += len(game.enemies)
    sealed = sealed_at_start(level, hero, game.enemies)
    for enemy in sealed:
        enemy.sealed = True
    if level.earned_recharge:
        hero.rest(game.content, level.rest)
    hero.timers = {}
    game.seen, game.remembered, game.waiting, game.spent, game.said = (), {}, (), {}, {}
    game.glimpses = {}
    if level.fog and level.charted:
        _chart(game)
    game.refresh_sight()
    game.look_around()
    told = 0 if level.fog else len(sealed)
    healed = hero.health - before
    turn.events.append(ev.LevelEntered(game.level_index + 1, level, told, healed=healed))
    turn.fire_level(Trigger.STARTS, level.when.get(Trigger.STARTS, ()))
    if turn.reactions or turn.set_off:
        run_reactions(turn)
        settle(turn)
        game.look_around()


def _chart(game: Game) -> None:
    terrain = game.floor.terrain
    game.seen = ((1 << terrain.width) - 1,) * terrain.height
    game.glimpses = {each.who: (each.cell, each.tile) for each in game.enemies if not each.is_trap}


def _is_cleared(turn: Turn) -> bool:
    game = turn.game
    if turn.finish is not None or game.hero.cell in game.floor.exits:
        return True
    return not game.level.has_goal and game.is_all_defeated
