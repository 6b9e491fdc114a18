"""The bot that takes the shortest path, uses its ability when it can, and drinks when low."""

from dnd.rules import Action, Game
from dnd.rules.ability import ability_targets
from dnd.rules.terrain import Cell
from dnd.rules.tick import refusal
from dnd.wayfinding import is_low, known_terrain, path_to, path_to_enemy, quarry, sights, step_onto


class Reckless:
    def __init__(self) -> None:
        self._level = -1
        #: Where it has stood, in search of the last enemies.
        self._trodden: set[Cell] = set()
        #: Where it last saw the enemies that the fog has taken.
        self._glimpses: set[Cell] = set()

    def choose(self, game: Game) -> Action:
        self.take_note(game)
        if is_low(game) and game.hero.potions:
            return Action.DRINK
        if not refusal(game, Action.ABILITY) and any(map(game.is_known, ability_targets(game))):
            return Action.ABILITY
        return self.advance(game)

    def take_note(self, game: Game) -> None:
        if self._level != game.level_index:
            self._level, self._trodden, self._glimpses = game.level_index, set(), set()
        self._trodden.add(game.hero.cell)
        self._glimpses = {cell for cell in self._glimpses if not game.sees(cell)}
        self._glimpses |= {enemy.cell for enemy in quarry(game)}

    def advance(self, game: Game) -> Action:
        """A step toward the nearest enemy, potion or unseen place; failing those, the exit."""
        path = path_to(game, self._glimpses | sights(game)) or path_to(game, game.exits_found())
        if not path:
            enemies = quarry(game)
            path = path_to_enemy(game, enemies) if enemies else self._search(game)
        return step_onto(game, path[0]) if path else Action.WAIT

    def _search(self, game: Game) -> list[Cell]:
        """What is left cannot be seen from here, so it walks everywhere."""
        cells = known_terrain(game).walk_from([game.hero.cell])
        if not (path := path_to(game, (cell for cell in cells if cell not in self._trodden))):
            self._trodden.clear()
        return path
