"""How good the careful bot thinks that a position is. The unit is the hero's full health."""

from math import sqrt

from dnd.imagination import unseen_marks
from dnd.rules import Game, Outcome
from dnd.rules.creatures import BURNING, ROOTED, Enemy, cooldown_of
from dnd.rules.forecast import ability_damage, enemy_against, healing, hero_against
from dnd.rules.hero_turn import item_named
from dnd.rules.known import Known
from dnd.rules.parts import BURN, Windup
from dnd.rules.terrain import NEARBY, STEPS, Cell, moved
from dnd.rules.tiles import POTION_ITEM

_DEATH = -50.0
_ITEM = 0.15
#: What a turn is worth: the price of a step's distance, and the least that a blow is worth.
_TURN = 0.012
#: How much more it minds wounds that it will carry to the next level.
_LASTING = 2


class Judge:
    def __init__(self, known: Known, enemies: list[Enemy], idle: int, flight: list[Cell]) -> None:
        """The longer it has been `idle`, the less it minds being hurt. It may be in `flight`."""
        hero, level = known.hero, known.level
        self.exits, self.is_fleeing = known.floor.exits, bool(flight)
        self._to_exit = known.floor.terrain.walk_from(flight[-1:]).get
        self._caution = 1 / (1 + (idle / 15) ** 2)
        self._body = self._caution * (_LASTING if known.clock is not None else 1)
        #: By an enemy's identity, the worth of a point of its health and of its death.
        self._prices: dict[int, tuple[float, float]] = {}
        strike = ability_damage(hero)
        for enemy in enemies:
            blow = hero_against(hero, enemy, is_sure=level.sure_blows).later_mean
            threat = 3 * _TURN + _harm(enemy, known) / hero.max_health
            self._prices[enemy.who] = (
                threat / max(blow, strike / 4, 1),
                (2 * threat + 8 * _TURN),
            )
        cheapest = min(price for price, _ in self._prices.values())
        thrift, cost = 0.7 if level.earned_recharge else 0.1, max(1, hero.cost)
        self._resource = thrift * self._caution * cheapest * strike / cost
        self._resource += thrift * healing(hero.ability.use, hero) / hero.max_health / cost
        # A little more than it heals, so that it is kept until the hero is badly hurt.
        self._potion = 1.1 * healing(item_named(known, POTION_ITEM).use, hero) / hero.max_health
        items = {name: item_named(known, name) for name in hero.items if name != POTION_ITEM}
        self._items = [name for name, item in items.items() if item.is_used_up]
        self._cooldowns = [cooldown_of(name) for name, item in items.items() if item.cooldown]
        self._unseen, self._next_turn = unseen_marks(known), known.turn + 1

    def worth(self, game: Game, *, has_left: bool) -> float:
        hero = game.hero
        if game.outcome is Outcome.DEAD:
            return _DEATH
        health = hero.health
        if game.turn == self._next_turn:
            health -= self._unseen.get(hero.cell, 0)
        if not has_left:
            health -= _unavoidable(game) + BURN * hero.timers.get(BURNING, 0)
        if health <= 0:
            return _DEATH / 2
        # The last of one's health is worth the most.
        body = 2 * sqrt(health / hero.max_health) + self._potion * hero.potions
        body += _ITEM * sum(hero.items[name] for name in self._items)
        worth = self._body * body + self._resource * hero.resource
        worth -= _TURN * sum(hero.timers.get(key, 0) for key in self._cooldowns)
        return worth if has_left else worth - self._cost_of_enemies(game)

    def _cost_of_enemies(self, game: Game) -> float:
        steps_to = game.floor.terrain.around(game.hero.cell).get
        nearest, cost = NEARBY if game.enemies else 0, 0.0
        for enemy in game.enemies:
            per_point, for_death = self._prices[enemy.who]
            health = enemy.health
            if enemy.timers:
                health = max(0, health - BURN * enemy.timers.get(BURNING, 0))
            cost += per_point * health + for_death
            if not enemy.sealed:
                nearest = min(nearest, steps_to(enemy.cell) or NEARBY)
        if self.is_fleeing:
            return cost / 2 + 4 * _TURN * (self._to_exit(game.hero.cell) or NEARBY)
        return cost + _TURN * nearest / 2


def _unavoidable(game: Game) -> int:
    """The least damage from marked attacks that the hero's next move can leave it with."""
    if not any(enemy.aim for enemy in game.enemies):
        return 0
    marked, here = game.marked(), game.hero.cell
    least = marked.get(here, 0)
    for step in STEPS if least and ROOTED not in game.hero.timers else ():
        cell = moved(here, step)
        if cell not in game.enemy_at and game.floor.terrain.is_open(cell):
            least = min(least, marked.get(cell, 0))
    return least


def _harm(enemy: Enemy, game: Game) -> float:
    """What it is reckoned to cost the hero in a turn."""
    forecast = enemy_against(enemy, game.hero, is_sure=game.level.sure_blows)
    if enemy.is_trap:
        return forecast.mean / 2
    if not enemy.kind.vision:  # One that never stirs can be avoided.
        return 0
    harm = forecast.mean / 4 if enemy.marking_attacks else forecast.mean  # Marks can be dodged.
    # What it summons, heals or curses is out of the imagination's sight.
    has_other_tricks = any(each.windup is not Windup.MARKS for each in enemy.kind.attacks)
    return harm + (game.hero.max_health / 12 if has_other_tricks else 0)
