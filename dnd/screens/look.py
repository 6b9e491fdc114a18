"""A cursor on the map, to look at things and to choose where to travel."""

from collections.abc import Callable, Sequence

from cabinet.style import KEY, SELECTED, Text, unstyled, wrap
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen
from dnd.rules import Action, Game
from dnd.rules.commands import MOVES
from dnd.rules.terrain import Cell, distance_squared, moved
from dnd.screens.board import Board
from dnd.words import look


class Look(Screen):
    def __init__(
        self,
        game: Game,
        board: Board,
        play_keys: Sequence[Binding],
        travel: Callable[[Cell], object],
        *,
        to_travel: bool,
    ) -> None:
        self._game, self._board, self._travel = game, board, travel
        self._keys = {binding.action: binding for binding in play_keys}
        here = game.hero.cell
        enemies = [enemy.cell for enemy in look.nearest_in_sight(game, 200)]
        enemies += sorted(game.out_of_sight(), key=lambda cell: distance_squared(cell, here))[:200]
        things = [cell for cell in look.notable_cells(game) if cell not in (here, *enemies)]
        if to_travel and game.level.charted:  # Where the player is likeliest to be going.
            wanted = (*game.known_floor().exits, *game.known_floor().item_cells)
            things.sort(key=lambda cell: wanted.index(cell) if cell in wanted else len(wanted))
        self._stops = [*things, here, *enemies] if to_travel else [*enemies, *things, here]
        self._cursor = self._stops[0]

    def bindings(self) -> Sequence[Binding]:
        keys = self._keys
        leave = keys["back"].keys
        return (
            *(keys[move]._replace(meaning=f"move the cursor {move}") for move in MOVES),
            Binding("next", ("tab",), "the next enemy or thing", ("tab", "next")),
            Binding("previous", ("shift-tab",), "the one before"),
            Binding(
                "go", ("enter", *keys["travel"].keys), "travel there", ("enter", "travel there")
            ),
            Binding("more", keys["log"].keys, "read all about it"),
            HELP,
            BACK._replace(keys=(*leave, *keys["look"].keys), hint=(leave[0], "back")),
        )

    def help(self) -> list[Text]:
        return ["Looking takes no turn. The blue floor is the range of your ability."]

    def on_action(self, action: str) -> None:
        terrain, stops = self._game.floor.terrain, self._stops
        if action in MOVES:
            x, y = moved(self._cursor, MOVES[Action(action)])
            if 0 <= x < terrain.width and 0 <= y < terrain.height:
                self._cursor = (x, y)
        elif action in ("next", "previous"):
            at = stops.index(self._cursor) if self._cursor in stops else -1
            self._cursor = stops[(at + (1 if action == "next" else -1)) % len(stops)]
        elif action == "more":
            (title, *facts), about = look.at_cell(self._game, self._cursor)
            self.app.push(Page(unstyled(title), [*facts, "", about]))
        elif action == "go":
            self.close()
            self._travel(self._cursor)
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        facts, about = look.at_cell(self._game, self._cursor)
        cells, rows = self._board.log_room(self.app.size)
        lines: list[Text] = [*wrap(about, cells)]
        wanted = min(len(lines) + 1, canvas.height // 2) if len(lines) > rows else 0
        column, below = self._board.draw(canvas, self._cursor, log_rows=wanted)
        self._board.view.restyle([self._cursor], lambda _: SELECTED)
        column.put_wrapped(0, facts)
        if len(lines) > below.height:
            lines[below.height - 1 :] = [[KEY(" ".join(self._keys["log"].keys)), " reads the rest"]]
        below.put_wrapped(0, lines)
