"""Using an item: choosing it, and seeing what would be hit in each direction."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.errors import Refused
from cabinet.style import BOLD, GOLD, MUTED, Text
from cabinet.text import nearest
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import BACK, HELP, Binding, action_for
from cabinet.ui.menu import Item, Menu, numbered
from cabinet.ui.screen import Screen
from dnd.rules import Action, Game
from dnd.rules.commands import MOVE_FOR, MOVES, Command, Verb
from dnd.rules.hero_turn import is_aimed, item_named
from dnd.rules.parts import Shape
from dnd.rules.terrain import STEPS, Cell, toward
from dnd.screens.board import Board
from dnd.screens.keys import ITEM_ACTIONS, MOVE_KEYS, PLAY_KEYS, item_slots
from dnd.screens.layout import arrange
from dnd.screens.panel import draw_panel
from dnd.words.aiming import Preview, preview
from dnd.words.things import carried, item_description, item_label


class Aim(Screen):
    def __init__(
        self,
        board: Board,
        play_keys: Sequence[Binding],
        item: str,
        use: Callable[[Command], object],
    ) -> None:
        game = board.game
        self._game, self._board, self._item, self._use = game, board, item, use
        self._play_keys = play_keys
        self._previews = previews(game, item)
        self._way = max(self._previews, key=lambda way: self._previews[way].worth)
        #: A direction's first press only shows it, even if it was shown already.
        self._is_chosen = False

    def bindings(self) -> Sequence[Binding]:
        keys = {binding.action: binding for binding in self._play_keys}
        again = [keys[a].keys for a, item in item_slots(self._game).items() if item == self._item]
        up, *others = (keys[move]._replace(meaning=f"aim {move}; again, use it") for move in MOVES)
        return (
            *((up._replace(hint=("arrows", "aim")), *others) if self._way else ()),
            Binding("use", ("enter", " ", *sum(again, ())), "use it", ("enter", "use it")),
            HELP,
            BACK._replace(keys=keys["back"].keys, hint=("esc", "cancel")),
        )

    def help(self) -> list[Text]:
        return [
            "Aiming takes no turn. What would be hit is lit, and + is where someone would land."
        ]

    def on_mouse(self, mouse: Mouse) -> None:
        cell, here = self._board.view.cell_at(mouse.x, mouse.y), self._game.hero.cell
        if mouse.gesture is Gesture.RIGHT_CLICK:
            self.close()
        elif mouse.gesture is Gesture.CLICK and cell and not self._way:
            self.on_action("use")
        elif mouse.gesture is Gesture.CLICK and cell and cell != here:
            self.on_action(MOVE_FOR[toward(here, cell)])

    def on_action(self, action: str) -> None:
        if action in MOVES and (MOVES[Action(action)], True) != (self._way, self._is_chosen):
            self._way, self._is_chosen = MOVES[Action(action)], True
        elif action in (*MOVES, "use"):
            self.close()
            self._use(Command(Verb.USE, self._way, self._item))
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        layout = arrange(canvas, self._game.level, self.app.settings)
        self._board.draw(layout, shows_range=False)
        draw_panel(layout.panel, self._board, self._play_keys)
        shown, view = self._previews[self._way], self._board.view
        empty = (cell for cell in shown.landings if not self._game.creature_at(cell))
        view.draw_glyphs(dict.fromkeys(empty, GOLD("+")))
        view.restyle(
            shown.cells, lambda lit: GOLD._replace(reverse=True, background=lit.background)
        )
        about = MUTED(item_description(self._game, self._item))
        layout.log.put_wrapped(0, [_line(self._item, self._way, shown), about])


class Inventory(Menu):
    def __init__(self, game: Game, aim: Callable[[str], object]) -> None:
        def choose(name: str) -> None:
            self.close()
            aim(name)

        items = []
        for n, name in enumerate(carried(game)):
            about = item_description(game, name) or "Step into whatever asks for it."
            items.append(Item(numbered(n), item_label(game, name), partial(choose, name), [about]))
        super().__init__("What you carry", items)


def previews(game: Game, item: str) -> dict[Cell | None, Preview]:
    ways = STEPS if is_aimed(item_named(game, item)) else (None,)
    shown: dict[Cell | None, Preview] = {way: preview(game, item, way) for way in ways}
    if all(deed.shape is Shape.SELF for deed in item_named(game, item).use):
        shown[None] = shown[None]._replace(words=MUTED("Use it?"))
    return shown


def preview_lines(game: Game, item: str) -> list[Text]:
    """For plain mode."""
    lines = [_line(item, way, shown) for way, shown in previews(game, item).items()]
    way = " right" if len(lines) > 1 else ""
    return [*lines, f"To do it, type as in: use {item}{way}"]


def typed_use(game: Game, line: str) -> tuple[Command, bool] | None:
    """`use Firebomb left`, `aim Firebomb` or `c left`; and whether it is only to be shown."""
    verb, *words = line.split() or [""]
    action = action_for(PLAY_KEYS, verb)
    if not words or (verb.lower() not in ("use", "aim") and action not in ITEM_ACTIONS):
        return None
    names = {name.casefold(): name for name in carried(game)}
    is_name = " ".join(words).casefold() in names
    move = None if is_name else action_for(MOVE_KEYS, words[-1])
    name = " ".join(words[:-1] if move else words).casefold()
    if not (item := names.get(name) or item_slots(game).get(action or "")):
        guess = nearest(name, names)
        raise Refused(
            f"You carry no such thing. {f'Did you mean {names[guess]}?' if guess else ''}"
        )
    needs_way = is_aimed(item_named(game, item))
    way = MOVES[Action(move)] if move and needs_way else None
    return Command(Verb.USE, way, item), verb.lower() == "aim" or (needs_way and not way)


def _line(item: str, way: Cell | None, shown: Preview) -> Text:
    return [BOLD(f"{item}, {MOVE_FOR[way]}. " if way else f"{item}. "), shown.words]
