"""Exploring, fighting and travelling: sources of ordinary actions, which stop at any surprise."""

from cabinet.errors import Refused
from dnd.rules import Action, Game
from dnd.rules import events as ev
from dnd.rules.state import Enemy
from dnd.rules.terrain import Cell
from dnd.wayfinding import is_low, path_to, path_to_enemy, quarry, sights, step_onto

#: An enemy this many steps away has come into the hero's affairs.
_CLOSE = 4
_LONGEST = 1_000
_SURPRISES = (
    ev.LineMarked,
    ev.BossCharged,
    ev.Woke,
    ev.LevelCleared,
    ev.PotionFound,
    ev.EnemyDefeated,
)


class Errand:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._noticed = self._close_enemies()
        self._exits = game.exits_found()
        self._wounds, self._began = game.tally.damage_taken, game.turn

    def next_action(self) -> Action:
        """Raises `Refused`, with the reason, if there is none."""
        cell, game = self._next_cell(), self.game
        if (game.hero.cell if cell in game.enemy_at else cell) in game.marked():
            raise Refused("That would leave you on a marked line.")
        return step_onto(game, cell)

    def goes_on(self, events: list[ev.Event]) -> bool:
        """Whether to take another step, after one that had these events."""
        game, noticed = self.game, self._noticed
        self._noticed = self._close_enemies()
        return not (
            game.over
            or is_low(game)
            or game.exits_found() != self._exits
            or game.tally.damage_taken > self._wounds
            or game.turn - self._began >= _LONGEST
            or any(isinstance(event, _SURPRISES) for event in events)
            or self._is_alarmed_by(self._noticed - noticed)
        )

    def _is_alarmed_by(self, newcomers: set[Enemy]) -> bool:
        return bool(newcomers)

    def _next_cell(self) -> Cell:
        raise NotImplementedError

    def _close_enemies(self) -> set[Enemy]:
        game = self.game
        if game.level.fog:
            return set(quarry(game))
        near = game.level.terrain.walk_from([game.hero.cell], limit=_CLOSE)
        return {game.enemy_at[cell] for cell in near if cell in game.enemy_at} & set(quarry(game))


class Explore(Errand):
    """To whichever is nearest: a potion, the unseen or an enemy. Last of all, up to the exit."""

    def _next_cell(self) -> Cell:
        game = self.game
        enemies = quarry(game)
        path = path_to(game, [*sights(game), *(enemy.cell for enemy in enemies)])
        if not (path := path or path_to(game, game.exits_found()) or path_to_enemy(game, enemies)):
            raise Refused("There is nowhere left to explore.")
        if path[0] in game.level.exits and path[0] not in game.enemy_at:
            raise Refused("Only the exit is left: step onto it when you are ready.")
        if (enemy := game.enemy_at.get(path[0])) in enemies:
            raise Refused(f"The {enemy.kind.name} is right beside you.")
        return path[0]


class Fight(Errand):
    """Walks up to the nearest enemy, and attacks until it falls."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if is_low(game):
            raise Refused("You are too badly hurt to fight blindly: choose each step.")
        enemies = quarry(game)
        if path := path_to(game, (enemy.cell for enemy in enemies)):
            enemies = [game.enemy_at[path[-1]]]
        self._targets = enemies

    def _is_alarmed_by(self, newcomers: set[Enemy]) -> bool:
        return not newcomers.issubset(self._targets)

    def _next_cell(self) -> Cell:
        if not self._targets:
            raise Refused("No enemy is in sight.")
        if not (path := path_to_enemy(self.game, self._targets)):
            raise Refused("No enemy can be reached on foot: use your ability.")
        return path[0]


class Travel(Errand):
    def __init__(self, game: Game, goal: Cell) -> None:
        super().__init__(game)
        self._goal = goal

    def goes_on(self, events: list[ev.Event]) -> bool:
        return super().goes_on(events) and self.game.hero.cell != self._goal

    def _next_cell(self) -> Cell:
        game = self.game
        if game.hero.cell == self._goal:
            raise Refused("You are there already.")
        enemies = {enemy.cell for enemy in game.enemies if game.is_known(enemy)}
        if not (path := path_to(game, [self._goal], enemies) or path_to(game, [self._goal])):
            raise Refused("You know no way there.")
        if path[0] in enemies:
            raise Refused(f"The {game.enemy_at[path[0]].kind.name} is in the way.")
        return path[0]
