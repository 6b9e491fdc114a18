"""The search. A walk over ground that does nothing is one move, which costs its steps."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from cabinet.jobs import Work
from dnd.rules import Game, Outcome
from dnd.rules.commands import Command, Verb
from dnd.rules.events import is_refusal
from dnd.rules.parts import Trigger
from dnd.rules.terrain import STEPS, Cell, Distances, moved
from dnd.rules.tick import perform
from dnd.solver.model import Matters

#: It gives up past this many positions, which take about 250 MB. A large map's count for more.
LIMIT = 300_000
#: What a new arrangement of a small level counts as, besides its positions.
_ARRANGEMENT = 5
#: In a hurry it tries all else before it pushes, as there is no end to that.
_PUSH_IN_A_HURRY = 1_000
_STEPS = [Command(Verb.STEP, step) for step in STEPS]
_WAIT = Command(Verb.WAIT)


class _World:
    """An arrangement of all but where the hero stands."""

    __slots__ = ("game", "stops", "targets", "tried", "visited")

    def __init__(self, game: Game, matters: Matters) -> None:
        self.game, floor = game, game.floor
        #: The cells that a walk does not cross, and all those that are worth a step into.
        self.stops = [c for tile in sorted(matters.eventful) for c in floor.cells_with(tile)]
        self.stops += game.enemy_at
        pressed = (cell for tile in sorted(matters.pressed) for cell in floor.cells_with(tile))
        self.targets = [*self.stops, *(c for c in pressed if not floor.terrain.is_open(c))]
        #: The most health with which the hero has stood on each cell. Less opens no new way.
        self.visited: dict[Cell, int] = {}
        #: The fewest steps in which each move has been come to.
        self.tried: dict[tuple[Cell, Command, int], int] = {}


class _Move(NamedTuple):
    """From `start` the hero walks to `cell`, and gives the command there."""

    world: _World
    start: Cell
    cell: Cell
    command: Command
    health: int
    before: "_Move | None"


class Search:
    def __init__(self, game: Game, *, hurries: bool = False, limit: int = LIMIT) -> None:
        """`game` is at peace. One that `hurries` takes any way, and otherwise the shortest."""
        self._game, self._limit = game, limit
        self.matters = Matters(game.level, game.content.items)
        self._hurries = hurries
        self._worlds: dict[Hashable, _World] = {}
        self._queue: list[tuple[tuple[int, ...], int, int, _Move]] = []
        self._order = count()
        #: How much of the limit it has used.
        self.positions = 0
        #: The way through, once it has been found.
        self.way: list[Command] | None = None
        self.has_died = False
        self.fewest_enemies = len(game.enemies)

    @property
    def gave_up(self) -> bool:
        return self.way is None and self.positions > self._limit

    def run(self) -> Work["Search"]:
        if self._game.over:
            self.way, self.has_died = ([], False) if self._game.hero.health else (None, True)
            return self
        self._visit(self._game, 0, None)
        while self._queue and self.positions <= self._limit:
            _, steps, _, move = heappop(self._queue)
            if steps > move.world.tried[move.cell, move.command, move.health]:
                continue
            move.world.tried[move.cell, move.command, move.health] = -1
            game = move.world.game.copy()
            game.hero.cell, game.hero.health = move.cell, move.health
            self.positions += 1 + len(game.enemies) // 20
            if is_refusal(perform(game, move.command)):
                continue
            if game.outcome is Outcome.WON:
                self.way = _commands_to(move)
                break
            self.has_died |= game.over
            if not game.over:
                self._visit(game, steps, move)
            yield
        self._worlds, self._queue = {}, []
        return self

    def _visit(self, game: Game, steps: int, before: _Move | None) -> None:
        here, key, terrain = game.hero.cell, self.matters.key(game), game.floor.terrain
        if not (world := self._worlds.get(key)):
            world = self._worlds[key] = _World(game, self.matters)
            bulk = terrain.width * terrain.height // 150 + len(world.targets) // 8
            self.positions += _ARRANGEMENT + bulk + len(game.enemies) // 2
            self.fewest_enemies = min(self.fewest_enemies, len(game.enemies))
        if (health := game.hero.health) <= world.visited.get(here, 0):
            return
        world.visited[here] = health
        # In a hurry, whatever has been defeated or picked up comes first, and then health.
        rank = (len(game.floor.item_cells) - game.tally.kills, -health) if self._hurries else ()
        queued = len(self._queue)
        for walked, cell, command in self._moves(world, game):
            total = steps + walked + 1
            if self._hurries and game.floor.kind_at(moved(cell, command.aim or (0, 0))).pushable:
                total += _PUSH_IN_A_HURRY
            if total < world.tried.get((cell, command, health), total + 1):
                world.tried[cell, command, health] = total
                move = _Move(world, here, cell, command, health, before)
                heappush(self._queue, (rank, total, next(self._order), move))
        self.positions += (len(self._queue) - queued) * 3 // 4

    def _moves(self, world: _World, game: Game) -> Iterator[tuple[int, Cell, Command]]:
        """The steps to where each is made, that cell, and the command."""
        hero, matters, here = game.hero, self.matters, game.hero.cell
        tools = (name for name in matters.tools if hero.items.get(name))
        yield from ((0, here, Command(Verb.USE, name=name)) for name in tools)
        is_ticking = matters.period or hero.timers or hero.stunned
        is_leaving_felt = any(Trigger.LEFT in kind.when for kind in game.floor.kinds_at(here))
        if is_ticking or is_leaving_felt or any(cell == here for cell, _ in game.waiting):
            yield from ((0, here, each) for each in (*_STEPS, *([_WAIT] if is_ticking else [])))
            return
        reached = _walks(world, here)
        self.positions += len(reached) // 500
        moves = [
            (walked, cell, command)
            for x, y in world.targets
            for command, (dx, dy) in zip(_STEPS, STEPS, strict=True)
            if (walked := reached.get(cell := (x - dx, y - dy))) is not None
        ]
        yield from (self._hurries and self._safe_defeat(game, moves)) or moves

    def _safe_defeat(
        self, game: Game, moves: list[tuple[int, Cell, Command]]
    ) -> list[tuple[int, Cell, Command]]:
        """A defeat that can do no harm is the only move tried, or every order of them would be."""
        matters, floor = self.matters, game.floor
        is_last = len(game.enemies) == 1 and Trigger.ALL_DEFEATED in game.level.when
        if (
            not game.enemies
            or is_last
            or not matters.eventful.isdisjoint(floor.spot(game.hero.cell).tiles)
        ):
            return []
        exits, safe = [], []
        for move in moves:
            target = moved(move[1], move[2].aim or (0, 0))
            enemy = game.enemy_at.get(target)
            if target in floor.exits:
                exits.append(move)
            elif enemy and enemy.tile in matters.plain_enemies:
                safe += [move] if matters.eventful.isdisjoint(floor.spot(target).tiles) else []
        return [*exits, min(safe)] if safe else []


def _walks(world: _World, start: Cell) -> Distances:
    return world.game.floor.terrain.walk_from([start], blocked=world.stops)


def _commands_to(last: _Move) -> list[Command]:
    backward: list[Command] = []
    move: _Move | None = last
    while move:
        backward.append(move.command)
        reached, cell = _walks(move.world, move.start), move.cell
        while steps := reached.steps_back(cell):
            # It keeps to one direction for as long as it can, which is easier to follow.
            onward = backward[-1].aim or (0, 0)
            dx, dy = min(steps, key=lambda step: moved(step, onward) != (0, 0))
            backward.append(Command(Verb.STEP, (-dx, -dy)))
            cell = moved(cell, (dx, dy))
        move = move.before
    return backward[::-1]
