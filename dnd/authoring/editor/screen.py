"""The editor's screen: what each key does."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from cabinet.errors import Refused
from cabinet.style import WARN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import Binding
from cabinet.ui.screen import Screen
from dnd.authoring.editor import keys, stamps
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.draft import Draft
from dnd.authoring.editor.enemy_forms import EnemyForms, check_definable
from dnd.authoring.editor.filing import Filing
from dnd.authoring.editor.forms import level_form, line_menu, size_form
from dnd.authoring.editor.new_tile import NewTile
from dnd.authoring.editor.palette import SCENERY, Palette
from dnd.authoring.editor.pen import AREA, SHAPES, Clipboard, Pen
from dnd.authoring.editor.trials import Trials
from dnd.authoring.editor.view import EditorView, Problems
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, WALL

_STEPS = {
    "up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0),
    "pgup": (0, -10), "pgdn": (0, 10), "home": (-10, 0), "end": (10, 0),
}  # fmt: skip
#: A map with more cells than this is checked only when the keys pause.
_CHECKED_AT_ONCE = 5_000
#: In a pause, the disk is looked at this often.
_PAUSE_SECONDS = 0.6


class Editor(Screen):
    def __init__(self, document: Document, clipboard: Clipboard) -> None:
        self._document, self._pen = document, Pen(document, clipboard)
        self._view = EditorView(document, self._pen)
        self._problems: Problems = ()
        self._checked: Draft | None = None
        self._is_opening = True
        #: Where the mouse's button went down, until it comes up.
        self._pressed_on: Cell | None = None
        #: A click has put down one end of the shape.
        self._has_first_corner = False

    @cached_property
    def _trials(self) -> Trials:
        return Trials(self.app, self._document)

    @property
    def _filing(self) -> Filing:
        return Filing(self.app, self._document)

    def bindings(self) -> Sequence[Binding]:
        pen = self._pen
        if pen.awaits_tile or pen.stamp:
            return keys.TYPING_KEYS if pen.awaits_tile else keys.STAMP_KEYS
        if pen.shape:
            return keys.AREA_KEYS if pen.area else keys.SHAPE_KEYS
        return keys.EDITOR_KEYS

    def help(self) -> list[Text]:
        return list(keys.HOW_TO_EDIT)

    def on_show(self) -> None:
        self._settle()
        if self._is_opening:
            self._is_opening = False
            if self._document.is_changed_elsewhere():
                self.app.say(WARN("Another editor has this level open, with unsaved changes."))
            self._filing.offer_work_back()

    def on_timer(self) -> None:
        try:
            self._filing.follow_the_disk()
        finally:
            self._settle(has_time=True)

    def on_key(self, key: str) -> None:
        pen, self._view.map.is_held = self._pen, False
        try:
            if pen.awaits_tile:
                pen.awaits_tile = False
                self._take_typed(key)
            elif key in _STEPS:
                pen.move(*_STEPS[key])
            elif key in SCENERY and key != " " and not (pen.stamp or pen.area):
                pen.take(key)
                pen.paint([] if pen.shape else [pen.cursor])
            else:
                super().on_key(key)
        finally:
            self._settle()

    def on_paste(self, text: str) -> None:
        self._pen.take_stamp(stamps.pasted(text, self._document.draft.base.layer.known()))

    def on_wheel(self, step: int) -> None:
        self._turn_brush(step)

    def on_mouse(self, mouse: Mouse) -> None:
        pen, cell = self._pen, self._view.map.cell_at(mouse.x, mouse.y)
        if mouse.gesture is Gesture.DRAG:
            if self._pressed_on and cell:
                pen.move_to(cell)
            return  # It is checked once the stroke is done.
        if self._pressed_on and pen.stamp:
            pen.put_stamp()
        elif self._pressed_on and pen.shape and pen.shape[1] != pen.cursor and not pen.area:
            pen.finish_shape()
        if self._pressed_on or cell:
            pen.is_down, pen.awaits_tile, self._pressed_on = False, False, None
        if cell and mouse.gesture is Gesture.RIGHT_CLICK:
            pen.move_to(cell)
            self._take_brush(pen.tile)
        elif cell and mouse.gesture is Gesture.CLICK:
            self._press(cell)
        self._view.map.is_held = self._pressed_on is not None
        self._settle()

    def _press(self, cell: Cell) -> None:
        """It begins a stroke. With a shape chosen, it begins that, or else ends it."""
        pen, self._pressed_on = self._pen, cell
        is_unbegun = pen.shape and pen.shape[1] == pen.cursor and not self._has_first_corner
        pen.move_to(cell)
        if not (pen.shape or pen.stamp):
            pen.toggle()
        elif pen.shape and is_unbegun:
            pen.shape, self._has_first_corner = (pen.shape[0], cell), True

    def on_action(self, action: str) -> None:
        pen, document, filing, trials = self._pen, self._document, self._filing, self._trials
        if action not in ("draw", "next-tile", "previous-tile"):
            pen.is_down = False
        commands: dict[str, Callable[[], object]] = {
            "paint": lambda: pen.paint([pen.cursor]),
            "erase": lambda: pen.paint([pen.cursor], FLOOR),
            "draw": pen.toggle,
            "fill": pen.fill,
            "finish": pen.finish_shape,
            "cancel": pen.cancel,
            "pick": lambda: self._take_brush(pen.tile),
            "type": partial(setattr, pen, "awaits_tile", True),
            "next-tile": partial(self._turn_brush, 1),
            "previous-tile": partial(self._turn_brush, -1),
            "copy": partial(pen.lift, is_moved=False),
            "move": partial(pen.lift, is_moved=True),
            "clear": pen.clear_area,
            "mirror": partial(pen.transform, stamps.mirrored),
            "flip": partial(pen.transform, stamps.flipped),
            "turn": partial(pen.transform, stamps.turned),
            "stamp": pen.put_stamp,
            "whole": pen.make_stamp_the_map,
            "again": pen.take_last_stamp,
            "undo": document.undo,
            "redo": document.redo,
            "size": lambda: self.app.push(size_form(document)),
            "insert": lambda: self.app.push(line_menu(pen, is_added=True)),
            "remove": lambda: self.app.push(line_menu(pen, is_added=False)),
            "name": lambda: self.app.push(level_form(document)),
            "enemies": self._edit_enemies,
            "problem": self._next_problem,
            "play": trials.play,
            "play-here": partial(trials.play, pen.cursor),
            "hero": trials.choose_hero,
            "bots": trials.run_bots,
            "solve": trials.solve,
            "save": filing.save,
            "reload": filing.reload,
            "text": partial(filing.edit_text, pen.cursor, pen.brush),
            "back": partial(filing.leave, self.close),
        }
        if action in SHAPES or action == AREA:
            pen.shape, self._has_first_corner = (action, pen.cursor), False
        else:
            commands.get(action, partial(super().on_action, action))()

    def _settle(self, *, has_time: bool = False) -> None:
        """After any change: the cursor and the brush may be gone, and the problems are stale."""
        draft = self._document.draft
        self._pen.settle()
        self._take_brush(self._pen.brush)
        self.wake_in(_PAUSE_SECONDS)
        is_small = len(draft.rows) * len(draft.rows[0]) <= _CHECKED_AT_ONCE
        if draft is not self._checked and (has_time or is_small):
            self._checked, self._problems = draft, draft.problems()

    def _take_brush(self, tile: str) -> None:
        self._pen.take(tile if tile in Palette(self._document.draft.base.layer).tiles else WALL)

    def _take_typed(self, key: str) -> None:
        if key in Palette(self._document.draft.base.layer).tiles:
            self._pen.take(key)
        elif len(key) == 1:
            check_definable(key)
            self._refuse_a_text_level()
            self.app.push(NewTile(self._document, key, self._take_brush))

    def _turn_brush(self, step: int) -> None:
        tiles = Palette(self._document.draft.base.layer).tiles
        self._pen.take(tiles[(tiles.index(self._pen.brush) + step) % len(tiles)])

    def _next_problem(self) -> None:
        cells = list(dict.fromkeys(cell for _, cell in self._problems if cell))
        if not cells:
            advice = " Press c to go to its line." if self._problems else ""
            raise Refused(f"No problem is on the map.{advice}")
        here = self._pen.cursor
        self._pen.cursor = cells[(cells.index(here) + 1) % len(cells) if here in cells else 0]

    def _edit_enemies(self) -> None:
        self._refuse_a_text_level()
        EnemyForms(self.app, self._document, self._take_brush).open_menu()

    def _refuse_a_text_level(self) -> None:
        if not self._document.draft.is_yaml:
            raise Refused(
                "A text level holds only a title and a map. Define its enemies and tiles in a "
                "campaign.yaml beside it, or start the level as a .yaml file."
            )

    def notice_area(self, canvas: Canvas) -> Canvas:
        return canvas

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self._problems, self.app.settings)
