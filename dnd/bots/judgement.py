"""How good the careful bot thinks that a position is. The unit is the hero's full health."""

from math import sqrt

from dnd.rules import Game, Outcome, Role
from dnd.rules.odds import mean_damage
from dnd.rules.state import Enemy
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
        #: For each tile, the worth of a point of its health and of its death.
        self._prices: dict[str, tuple[float, float]] = {}
        strike = hero.hero_class.damage(hero) * hero.hits
        for enemy in enemies:
            kind = enemy.kind
            blow = max(mean_damage(hero.attack, kind.defense), strike / 4, 1)
            harm = kind.attack / 4 if kind.reach else mean_damage(kind.attack, hero.defense)
            harm *= (
                kind.role is Role.TRAP or kind.vision > 0
            )  # One that never stirs can be avoided.
            threat = 3 * _TURN + harm / hero.max_health / (1 + (kind.role is Role.TRAP))
            self._prices[kind.tile] = (threat / blow, 2 * threat + 8 * _TURN)
        cheapest = min(price for price, _ in self._prices.values())
        thrift = 0.7 if game.level.earned_recharge else 0.1
        self._resource = thrift * self._caution * cheapest * strike / hero.cost
        if hero.hero_class.healing(hero):
            self._resource += thrift * hero.hero_class.healing(hero) / hero.max_health / hero.cost

    def worth(self, game: Game) -> float:
        hero = game.hero
        if game.outcome is Outcome.DEAD:
            return _DEATH
        steps_to = game.level.terrain.around(hero.cell).get
        nearest, incoming, worth = NEARBY if game.enemies else 0, 0, 0.0
        for enemy in game.enemies:
            per_point, for_death = self._prices[enemy.kind.tile]
            worth -= per_point * enemy.health + for_death
            if not enemy.sealed:
                nearest = min(nearest, steps_to(enemy.cell) or NEARBY)
            if enemy.aim:
                incoming += enemy.kind.attack
        health = hero.health - (self._unavoidable(game) if incoming else 0)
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
            if cell not in game.enemy_at and game.level.terrain.is_open(cell):
                least = min(least, marked.get(cell, 0))
        return least
