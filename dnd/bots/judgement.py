"""How good the careful bot thinks that a position is. The unit is the hero's full health."""

from math import sqrt

from dnd.rules import Game, Outcome
from dnd.rules.creatures import Enemy
from dnd.rules.forecast import ability_damage, enemy_against, healing, hero_against
from dnd.rules.terrain import NEARBY, STEPS, moved

_DEATH = -50.0
_POTION = 0.55
#: What a turn is worth: the price of a step's distance, and the least that a blow is worth.
_TURN = 0.012


class Judge:
    def __init__(self, game: Game, enemies: list[Enemy], idle: int) -> None:
        """The longer it has been `idle`, the less it minds being hurt."""
        hero = game.hero
        self._caution = 1 / (1 + (idle / 15) ** 2)
        #: By an enemy's identity, the worth of a point of its health and of its death.
        self._prices: dict[int, tuple[float, float]] = {}
        strike = ability_damage(hero)
        for enemy in enemies:
            blow = max(hero_against(hero, enemy).later_mean, strike / 4, 1)
            threat = 3 * _TURN + _harm(enemy, game) / hero.max_health
            self._prices[enemy.who] = (threat / blow, 2 * threat + 8 * _TURN)
        cheapest = min(price for price, _ in self._prices.values())
        thrift, cost = 0.7 if game.level.earned_recharge else 0.1, max(1, hero.cost)
        self._resource = thrift * self._caution * cheapest * strike / cost
        self._resource += thrift * healing(hero.ability.use, hero) / hero.max_health / cost

    def worth(self, game: Game) -> float:
        hero = game.hero
        if game.outcome is Outcome.DEAD:
            return _DEATH
        steps_to = game.floor.terrain.around(hero.cell).get
        nearest, is_aimed_at, worth = NEARBY if game.enemies else 0, False, 0.0
        for enemy in game.enemies:
            per_point, for_death = self._prices[enemy.who]
            worth -= per_point * enemy.health + for_death
            if not enemy.sealed:
                nearest = min(nearest, steps_to(enemy.cell) or NEARBY)
            if enemy.aim:
                is_aimed_at = True
        health = hero.health - (self._unavoidable(game) if is_aimed_at else 0)
        if health <= 0:
            return _DEATH / 2
        # The last of one's health is worth the most.
        body = 2 * sqrt(health / hero.max_health) + _POTION * hero.potions
        return worth + self._caution * body + self._resource * hero.resource - _TURN * nearest / 2

    @staticmethod
    def _unavoidable(game: Game) -> int:
        """The least damage from marked lines that the hero's next move can leave it with."""
        marked, here = game.marked(), game.hero.cell
        least = marked.get(here, 0)
        for step in STEPS if least else ():
            cell = moved(here, step)
            if cell not in game.enemy_at and game.floor.terrain.is_open(cell):
                least = min(least, marked.get(cell, 0))
        return least


def _harm(enemy: Enemy, game: Game) -> float:
    """What it is reckoned to cost the hero in a turn."""
    forecast = enemy_against(enemy, game.hero)
    if enemy.is_trap:
        return forecast.mean / 2
    if not enemy.kind.vision:  # One that never stirs can be avoided.
        return 0
    return forecast.mean if forecast.is_rolled else forecast.mean / 4  # Lines can be dodged.
