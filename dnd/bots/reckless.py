"""The bot that takes the shortest path, uses its ability when it can, and drinks when low."""

from dnd.rules import Action, Game
from dnd.rules.ability import ability_targets
from dnd.rules.terrain import Cell
from dnd.rules.tick import refusal
from dnd.wayfinding import is_low, path_to, path_to_enemy, quarry, step_onto


class Reckless:
    def __init__(self) -> None:
        self._trodden: set[tuple[int, Cell]] = set()

    def choose(self, game: Game) -> Action:
        self._trodden.add((game.level_index, game.hero.cell))
        if is_low(game) and game.hero.potions:
            return Action.DRINK
        if not refusal(game, Action.ABILITY) and any(map(game.is_known, ability_targets(game))):
            return Action.ABILITY
        return self.advance(game)

    def advance(self, game: Game) -> Action:
        """A step toward the nearest enemy or potion."""
        enemies = quarry(game)
        path = path_to(game, [*(enemy.cell for enemy in enemies), *game.potions_lying()])
        path = path or (path_to_enemy(game, enemies) if enemies else self._search(game))
        return step_onto(game, path[0]) if path else Action.WAIT

    def _search(self, game: Game) -> list[Cell]:
        """Only traps that never show are left, so they are found by walking into them."""
        cells = game.level.terrain.around(game.hero.cell)
        return path_to(game, (c for c in cells if (game.level_index, c) not in self._trodden))
