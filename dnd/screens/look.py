"""A cursor on the map, to look at things and to choose where to travel."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.style import KEY, SELECTED, Text, unstyled, wrap
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen
from dnd.rules import Action
from dnd.rules.commands import MOVES
from dnd.rules.terrain import Cell, distance_squared, moved
from dnd.screens.board import Board
from dnd.screens.layout import arrange
from dnd.words import look


class Look(Screen):
    def __init__(
        self,
        board: Board,
        play_keys: Sequence[Binding],
        travel: Callable[[Cell], object] | None,
        cursor: Cell | None = None,
        *,
        to_travel: bool = False,
    ) -> None:
        game = board.game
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
        self._cursor, self._to_travel = cursor or self._stops[0], to_travel

    def bindings(self) -> Sequence[Binding]:
        keys = self._keys
        leave = keys["back"].keys
        go = Binding(
            "go", ("enter", *keys["travel"].keys), "travel there", ("enter", "travel there")
        )
        return (
            *(keys[move]._replace(meaning=f"move the cursor {move}") for move in MOVES),
            Binding("next", ("tab",), "the next enemy or thing", ("tab", "next")),
            Binding("previous", ("shift-tab",), "the one before"),
            *([go] if self._travel else []),
            Binding("more", keys["log"].keys, "read all about it"),
            HELP,
            BACK._replace(keys=(*leave, *keys["look"].keys), hint=(leave[0], "back")),
        )

    def help(self) -> list[Text]:
        return ["Looking takes no turn. The shaded or underlined floor is your ability's range."]

    def on_mouse(self, mouse: Mouse) -> None:
        """A second click on a cell travels there, and a second right click goes back."""
        if mouse.gesture not in (Gesture.CLICK, Gesture.RIGHT_CLICK):
            return
        was_on, cell = self._cursor, self._board.view.cell_at(mouse.x, mouse.y)
        self._cursor = cell or was_on
        if cell is None or (cell == was_on and mouse.gesture is Gesture.RIGHT_CLICK):
            self.close()
        elif mouse.gesture is Gesture.CLICK and (cell == was_on or self._to_travel):
            self.on_action("go")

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
            (title, *facts), about = look.at_cell(self._board.outlook, self._cursor)
            self.app.push(Page(unstyled(title), [*facts, "", about]))
        elif action == "go" and self._travel:
            self.close()
            self._travel(self._cursor)
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        facts, about = look.at_cell(self._board.outlook, self._cursor)
        level, settings = self._game.level, self.app.settings
        layout = arrange(canvas, level, settings)
        if len(wrap(about, layout.log.width)) > layout.log.height:
            rows = min(len(wrap(about, min(canvas.width, 120) - 2)) + 1, canvas.height // 2)
            layout = arrange(canvas, level, settings, max(rows, 4))
        self._board.draw(layout, self._cursor)
        self._board.view.restyle([self._cursor], lambda _: SELECTED)
        layout.panel.put_wrapped(0, facts)
        below = layout.log
        lines: list[Text] = [*wrap(about, below.width)]
        if len(lines) > below.height:
            lines[below.height - 1 :] = [[KEY(" ".join(self._keys["log"].keys)), " reads the rest"]]
        below.put_wrapped(0, lines)
        below.on_click(partial(self.on_action, "more"))
