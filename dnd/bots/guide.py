"""Takes a bot through a puzzle by the solver's way. Unlike the bots, it knows the secrets."""

from collections import deque
from collections.abc import Hashable

from cabinet.jobs import Work
from dnd.rules import Game, Level
from dnd.rules.commands import Command
from dnd.rules.known import Known
from dnd.rules.terrain import Cell, moved
from dnd.solver.model import at_peace
from dnd.solver.search import Search
from dnd.wayfinding import LongWalk, enemies_to_fight, path_to, places_to_explore, step_onto

#: Run after run comes to the same puzzles. Each is held with its level, so that its id stays its.
_WAYS: dict[Hashable, tuple[Level, list[Command]]] = {}
_MOST_KEPT = 2_000
#: A bot that has been given no way this many times in a level is not given another search.
_MOST_FAILURES = 3
#: For the enemies that a level makes as it goes.
_SPARE_KILLS = 25


class Guide:
    def __init__(self) -> None:
        self._way: deque[Command] = deque()
        #: The turn on which its way goes on, unless the bot has done something else.
        self._due = -1
        self._failures: list[int] = []
        self._most_kills = 0
        self._walk = LongWalk()

    def advise(self, game: Game, known: Known, *, is_futile: bool) -> Work[Command | None]:
        """None while the bot has anyone to fight, or anywhere to go, by walking alone.

        Once fighting `is_futile`, it leads past the enemies to the way out.
        """
        if is_futile and (way := self._way_out(known)):
            return step_onto(known, way[0])
        if not game.level.is_lively or self._failures.count(game.level_index) >= _MOST_FAILURES:
            return None
        if game.turn == game.entered_on:
            self._most_kills = game.tally.kills + 3 * len(game.enemies) + _SPARE_KILLS
        is_futile |= game.tally.kills > self._most_kills  # They keep coming back.
        is_on_course = self._way and self._due == game.turn and not is_futile
        goals = {enemy.cell for enemy in enemies_to_fight(known)}
        goals |= set() if is_on_course else places_to_explore(known)
        if not is_futile and path_to(known, goals):
            return None
        if not is_on_course:
            self._way = deque((yield from _way_from(game)))
        if not self._way:
            self._failures.append(game.level_index)
            return None
        if moved(game.hero.cell, self._way[0].aim or (0, 0)) in known.marked():
            return None
        self._due = game.turn + 1
        return self._way.popleft()

    def _way_out(self, known: Known) -> list[Cell]:
        return self._walk.path(known, lambda: path_to(known, known.floor.exits, known.enemy_at))


def _way_from(game: Game) -> Work[list[Command]]:
    search = Search(at_peace(game), hurries=True)
    hero, matters = game.hero, search.matters
    key = (id(game.level), hero.cell, matters.hurts and hero.health, matters.key(game))
    if key not in _WAYS:
        if len(_WAYS) > _MOST_KEPT:
            _WAYS.clear()
        _WAYS[key] = (game.level, (yield from search.run()).way or [])
    return _WAYS[key][1]
