"""The effects that happen once, whoever is in their shape; and `if` and `once`."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, assert_never

from dnd.rules import events as ev
from dnd.rules.boons import offer_boons
from dnd.rules.creatures import ROOTED, Enemy
from dnd.rules.motion import carry, drive, is_free, teleport
from dnd.rules.parts import (
    Become,
    Change,
    Condition,
    Dash,
    Deed,
    Finish,
    Gain,
    Give,
    Kindle,
    Leap,
    Offer,
    OnTheWorld,
    Say,
    Shape,
    Summon,
    Take,
    Teleport,
    Trigger,
)
from dnd.rules.scenery import become, bring, change_all, is_defined
from dnd.rules.shapes import WIDEST
from dnd.rules.state import Game
from dnd.rules.terrain import Cell, moved
from dnd.rules.tiles import FLOOR
from dnd.rules.turn import Cause, Turn


class Landing(NamedTuple):
    """A deed as it comes down."""

    deed: Deed
    #: Tells it from its owner's other deeds.
    path: str
    aim: Cell | None
    cells: list[Cell]


def apply_once(cause: Cause, effect: OnTheWorld, landing: Landing) -> None:
    turn, hero = cause.turn, cause.game.hero
    match effect:
        case Say():
            _say(cause, effect, f"{landing.path} {landing.deed.do.index(effect)}")
        case Change(pairs):
            change_all(turn, pairs)
        case Become(tile):
            if isinstance(cause.actor, Enemy) and cause.actor.tile:
                become(turn, cause.actor, tile)
        case Give(goods):
            hand_over(turn, goods)
        case Take(goods):
            hand_over(turn, {item: -number for item, number in goods.items()})
        case Gain(figures):
            before = hero.health
            hero.gain(figures)
            hero.regain(0)  # Its pool may have shrunk.
            turn.events.append(ev.Gained(figures, healed=hero.health - before))
        case Teleport(tile):
            teleport(turn, tile)
        case Finish(level):
            turn.finish = level if turn.finish is None else turn.finish
        case Summon(troop):
            _summon(cause, troop, landing.cells)
        case Dash():
            _dash(cause, landing)
        case Leap():
            _jump(cause, landing.cells[::-1])
        case Kindle():
            for cell in landing.cells:
                turn.fire_cell(Trigger.KINDLED, cell, cause.game.creature_at(cell))
        case Offer():
            offer_boons(cause.game, turn.events)
        case _:
            assert_never(effect)


def hand_over(turn: Turn, goods: Mapping[str, int], spent_on: str = "") -> None:
    """A negative number takes, and stops at none."""
    hero = turn.game.hero
    for item, number in goods.items():
        if more := max(number, -hero.items.get(item, 0)):
            hero.carry(item, more)
            turn.events.append(ev.Carried(item, more, hero.items[item], spent_on))


def has(game: Game, goods: Mapping[str, int]) -> bool:
    return all(game.hero.items.get(item, 0) >= number for item, number in goods.items())


def is_due(game: Game, deed: Deed, owner: str, path: str) -> bool:
    if deed.once and path in game.spent.get(owner, ()):
        return False
    return deed.only_if is None or _holds(game, deed.only_if)


def spend(game: Game, owner: str, path: str) -> None:
    game.spent = _counted(game.spent, owner, path, 1)


def _holds(game: Game, condition: Condition) -> bool:
    underfoot = game.floor.spot(game.hero.cell).tiles
    if condition.standing_on and not any(tile in underfoot for tile in condition.standing_on):
        return False
    return has(game, condition.has) and not any(_is_left(game, t) for t in condition.none_left)


def _is_left(game: Game, tile: str) -> bool:
    if any(tile == each for _, each in game.waiting):
        return True
    if tile in game.floor.tiles:
        return bool(game.floor.cells_with(tile))
    return any(enemy.tile == tile for enemy in game.enemies)


def _counted(
    counts: dict[str, dict[str, int]], owner: str, path: str, number: int
) -> dict[str, dict[str, int]]:
    return counts | {owner: counts.get(owner, {}) | {path: number}}


def _say(cause: Cause, effect: Say, path: str) -> None:
    game, actor = cause.game, cause.actor
    lines = effect.lines or (actor.kind.about if isinstance(actor, Enemy) else "",)
    number = min(game.said.get(cause.owner, {}).get(path, 0), len(lines) - 1)
    if number + 1 < len(lines):
        game.said = _counted(game.said, cause.owner, path, number + 1)
    if lines[number]:
        cause.events.append(ev.Said(lines[number], cause.speaker))


def _summon(cause: Cause, troop: Mapping[str, int], shape: list[Cell]) -> None:
    game = cause.game
    cells: Iterable[Cell] = shape or game.floor.terrain.walk_from([cause.actor.cell], limit=WIDEST)
    free = (c for c in cells if is_free(game, c) and game.floor.tile_at(c) == FLOOR)
    wanted = [(tile, number) for tile, number in troop.items() if is_defined(game, tile)]
    coming = [(cell, tile) for tile, number in wanted for cell in islice(free, number)]
    bring(cause.turn, coming, {}, awake=True)


def _dash(cause: Cause, landing: Landing) -> None:
    actor, (deed, _, aim, cells) = cause.actor, landing
    if deed.shape is Shape.LOB:
        _jump(cause, cells)
    elif aim and _can_spring(cause):
        is_stopped = drive(cause.turn, actor, aim, cause.amount(deed.range), ev.Motion.DASH)
        if is_stopped and not cause.game.creature_at(moved(actor.cell, aim)):
            cause.turn.react(Trigger.SLAMS, actor, actor)


def _jump(cause: Cause, cells: list[Cell]) -> None:
    """To the first of them that is free."""
    if _can_spring(cause) and (cell := next((c for c in cells if is_free(cause.game, c)), None)):
        carry(cause.turn, cause.actor, cell, cause.heading, ev.Motion.LEAP)


def _can_spring(cause: Cause) -> bool:
    actor = cause.actor
    return ROOTED not in actor.timers and cause.game.creature_at(actor.cell) is actor
