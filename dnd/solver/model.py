"""A game with its fights left aside, and what matters in it to the way through."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from math import lcm

from cabinet.dice import Dice
from dnd.rules import Campaign, EnemyKind, Game, Level, Role
from dnd.rules.content import Item
from dnd.rules.creatures import traits_of
from dnd.rules.parts import (
    Damage,
    Deed,
    Ignite,
    Movement,
    Moving,
    OnTheWorld,
    Say,
    Shape,
    Summon,
    Teleport,
    Trigger,
)
from dnd.rules.survey import (
    acts_underfoot,
    does_something,
    effects_of,
    items_asked,
    tiles_named_by,
    with_branches,
)
from dnd.rules.tiles import TileKind

_OF_A_DEFEAT = {Trigger.WAKES, Trigger.DIES}


class _SureDice(Dice):
    """Every roll is the highest, so a blow always fells a harmless enemy."""

    def roll(self, low: int, high: int) -> int:
        return high

    def copy(self) -> "_SureDice":
        return self


def at_peace(game: Game) -> Game:
    """A copy that ends with this level. Its enemies stand still, and fall to one step."""
    kinds = {tile: _harmless(kind) for tile, kind in game.level.kinds.items()}
    level = replace(game.level, kinds=kinds, fog=False, undo=False, retry=False)
    calm = game.copy()
    calm.campaign = Campaign(game.campaign.name, (level,), content=game.content)
    calm.level_index, calm.dice, calm.offer, calm.history = 0, _SureDice(), (), None
    calm.in_sight, calm.seen, calm.remembered, calm.glimpses = None, (), {}, {}
    calm.hero.attack, calm.hero.range = max(1, calm.hero.attack), 0
    traits = {tile: traits_of(game.content, kind) for tile, kind in kinds.items()}
    for enemy in calm.enemies:
        enemy.kind, enemy.traits, enemy.health = kinds[enemy.tile], traits[enemy.tile], 1
        enemy.aim, enemy.timers, enemy.stunned = None, {}, False
    return calm


def _harmless(kind: EnemyKind) -> EnemyKind:
    when = {key: deeds for key, deeds in kind.when.items() if key in _OF_A_DEFEAT}
    still = replace(kind, role=Role.MONSTER, moves=Movement.STILL, attacks=(), when=when)
    return replace(still, health=1, attack=0, defense=0, xp=0, vision=0, reach=0, shield=False)


def alters_the_way(deeds: Iterable[Deed]) -> bool:
    """Whether they do more than talk and hurt."""
    effects = (effect for effect in effects_of(deeds) if not isinstance(effect, Say))
    return any(isinstance(effect, OnTheWorld | Moving) for effect in effects)


def is_simple_to_use(item: Item) -> bool:
    """It alters the way, and needs no aim and nobody near."""
    is_shapeless = all(deed.shape is Shape.SELF for deed in with_branches(item.use))
    return is_shapeless and alters_the_way(item.use)


class Matters:
    """Sorts a level's parts into those that the way may hang on, and the rest."""

    def __init__(self, level: Level, items: dict[str, Item]) -> None:
        self.tools = [name for name, item in items.items() if is_simple_to_use(item)]
        deeds = [*level.deeds, *(deed for name in self.tools for deed in items[name].use)]
        effects, named = effects_of(deeds), tiles_named_by(deeds)
        tiles = level.floor.tiles
        self.items = sorted({*items_asked(level.parts.values(), deeds), *self.tools})
        self.has_pushables = any(kind.pushable for kind in tiles.values())
        self.moves_the_hero = any(isinstance(each, Moving | Teleport) for each in effects)
        self.hurts = any(isinstance(each, Damage | Ignite) for each in effects)
        #: The timers that matter repeat after this many turns; 0 if there are none.
        turns = [timer.turns for timer in level.every if does_something(timer.do)]
        turns += [1] if tiles.timed else []  # Their countdowns are with the spent `once`s.
        self.period = lcm(*turns) if turns else 0
        #: They repeat from this turn on.
        self._settled = max((timer.after for timer in level.every), default=0)
        is_room_scarce = self.has_pushables or any(isinstance(each, Summon) for each in effects)

        def is_wanted(tile: str, kind: TileKind) -> bool:
            return is_room_scarce or kind.item in self.items or bool({tile, kind.over} & named)

        #: A walk stops at these.
        self.eventful = {
            tile
            for tile, kind in tiles.items()
            if kind.is_exit or (kind.item and is_wanted(tile, kind)) or acts_underfoot(kind)
        }
        #: These cannot be walked on, but a step into one may do something.
        self.pressed = {
            tile
            for tile, kind in tiles.items()
            if kind.pushable or kind.needs or does_something(kind.when.get(Trigger.BUMPED, ()))
        }
        #: The enemies whose defeat does nothing but clear their cell.
        self.plain_enemies = {
            tile
            for tile, kind in level.kinds.items()
            if tile not in named and not any(map(does_something, kind.when.values()))
        }

    def key(self, game: Game) -> Hashable:
        """Equal for games that can go on alike, but for where the hero stands and its health."""
        hero, floor, passed = game.hero, game.floor, game.turn - game.entered_on
        hidden = (
            (cell, s.ground, s.paid) for cell, s in floor.changes.items() if s.thing or s.paid
        )
        return (
            floor.rows,
            frozenset(hidden),
            tuple(hero.items.get(item, 0) for item in self.items),
            hero.max_health if self.hurts else None,
            frozenset((e.tile, e.cell, e.awake) for e in game.enemies) or None,
            frozenset((owner, *paths.items()) for owner, paths in game.spent.items()) or None,
            game.waiting,
            (hero.stunned, *hero.timers.items()) if hero.stunned or hero.timers else None,
            min(passed, self._settled + (passed - self._settled) % self.period)
            if self.period
            else 0,
        )
