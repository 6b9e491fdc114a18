"""The bot that takes the shortest path to the nearest enemy, and uses its ability when it can."""

from dnd.rules import Action, Game, Role
from dnd.rules.ability import ability_refusal, ability_targets
from dnd.rules.terrain import Cell, disc, moved
from dnd.rules.tick import MOVES

_MOVE_FOR = {step: action for action, step in MOVES.items()}


class Reckless:
    def __init__(self) -> None:
        #: Traps do not move, so one that has shown itself is remembered.
        self._traps: set[tuple[int, Cell]] = set()

    def choose(self, game: Game) -> Action:
        for enemy in game.enemies:
            if enemy.kind.role is Role.TRAP and game.is_visible(enemy):
                self._traps.add((game.level_index, enemy.cell))
        known = [
            enemy.cell
            for enemy in game.enemies
            if not enemy.sealed
            and (game.is_visible(enemy) or (game.level_index, enemy.cell) in self._traps)
        ]
        in_range = any(enemy.cell in known for enemy in ability_targets(game))
        if in_range and not ability_refusal(game):
            return Action.ABILITY
        terrain, here = game.level.terrain, game.hero.cell
        steps = terrain.walk_from(known, until=[here]).steps_back(here)
        if not steps and not in_range:
            spots = (
                moved(cell, offset) for cell in known for offset in disc(game.hero.range_squared)
            )
            steps = terrain.walk_from(filter(terrain.is_open, spots), until=[here]).steps_back(here)
        return _MOVE_FOR[steps[0]] if steps else Action.WAIT
