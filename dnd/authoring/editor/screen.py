"""The editor's screen: what each key does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.style import GOOD, WARN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import Binding
from cabinet.ui.menu import Item, Popup, confirm
from cabinet.ui.screen import Screen
from dnd.authoring.editor.bots import BotReport
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.draft import Draft
from dnd.authoring.editor.forms import EnemyMenu, level_form, size_form
from dnd.authoring.editor.keys import EDITOR_KEYS, HOW_TO_EDIT, SHAPE_KEYS
from dnd.authoring.editor.palette import SCENERY, Palette
from dnd.authoring.editor.pen import SHAPES, Pen
from dnd.authoring.editor.solution import Solution
from dnd.authoring.editor.view import EditorView, Problems
from dnd.levelfiles.campaign import assemble, levels_before
from dnd.rules import HERO_IDS, Campaign
from dnd.rules.terrain import Cell
from dnd.rules.tiles import FLOOR, WALL
from dnd.run import Run
from dnd.screens.hero_menu import HeroMenu
from dnd.screens.play import Play

_STEPS = {
    "up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0),
    "pgup": (0, -10), "pgdn": (0, 10), "home": (-10, 0), "end": (10, 0),
}  # fmt: skip
#: A map with more cells than this is checked only when the keys pause.
_CHECKED_AT_ONCE = 5_000


class Editor(Screen):
    def __init__(self, document: Document) -> None:
        self._document, self._pen = document, Pen(document)
        self._view = EditorView(document, self._pen)
        self._hero_id = HERO_IDS[0]
        self._problems: Problems = ()
        self._checked: Draft | None = None
        self._is_opening = True
        #: Where the mouse's button went down, until it comes up.
        self._pressed_on: Cell | None = None
        #: A click has put down one end of the shape.
        self._has_first_corner = False

    def bindings(self) -> Sequence[Binding]:
        return SHAPE_KEYS if self._pen.shape else EDITOR_KEYS

    def help(self) -> list[Text]:
        return list(HOW_TO_EDIT)

    def on_show(self) -> None:
        self._settle()
        if self._is_opening:
            self._is_opening = False
            if self._document.is_changed_elsewhere():
                self.app.say(WARN("Another editor has this level open, with unsaved changes."))
            self._offer_work_back()

    def _offer_work_back(self) -> None:
        if not (found := self._document.left_behind()):
            return

        def throw_away() -> None:
            found.copy.remove()
            self._offer_work_back()  # More than one editor may have been stopped.

        items = [
            Item("y", "Yes, bring it back", partial(self._document.restore, found)),
            Item("n", "No, throw it away", throw_away),
        ]
        question = "The editor was stopped with changes unsaved. Restore them?"
        self.app.push(Popup("Unsaved work", items, [question]))

    def on_timer(self) -> None:
        draft = self._checked = self._document.draft
        checked = draft.check()
        self._problems = [(each, draft.cell_of(checked, each)) for each in checked.source.problems]

    def on_key(self, key: str) -> None:
        pen, self._view.map.is_held = self._pen, False
        if key in _STEPS:
            pen.move(*_STEPS[key])
        elif key in SCENERY and key != " ":
            pen.brush = key
            pen.paint([] if pen.shape else [pen.cursor])
        else:
            super().on_key(key)
        self._settle()

    def on_wheel(self, step: int) -> None:
        self._turn_brush(step)

    def on_mouse(self, mouse: Mouse) -> None:
        pen, cell = self._pen, self._view.map.cell_at(mouse.x, mouse.y)
        if mouse.gesture is Gesture.DRAG:
            if self._pressed_on and cell:
                pen.move_to(cell)
            return  # It is checked once the stroke is done.
        if self._pressed_on and pen.shape and pen.shape[1] != pen.cursor:
            pen.finish_shape()
        if self._pressed_on or cell:
            pen.is_down, self._pressed_on = False, None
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
        if not pen.shape:
            pen.toggle()
        elif is_unbegun:
            pen.shape, self._has_first_corner = (pen.shape[0], cell), True

    def on_action(self, action: str) -> None:
        pen, document = self._pen, self._document
        if action not in ("draw", "next-tile", "previous-tile"):
            pen.is_down = False
        commands: dict[str, Callable[[], object]] = {
            "paint": lambda: pen.paint([pen.cursor]),
            "erase": lambda: pen.paint([pen.cursor], FLOOR),
            "draw": pen.toggle,
            "fill": pen.fill,
            "finish": pen.finish_shape,
            "pick": lambda: self._take_brush(pen.tile),
            "next-tile": partial(self._turn_brush, 1),
            "previous-tile": partial(self._turn_brush, -1),
            "undo": document.undo,
            "redo": document.redo,
            "size": lambda: self.app.push(size_form(document)),
            "name": lambda: self.app.push(level_form(document)),
            "enemies": self._edit_enemies,
            "problem": self._next_problem,
            "play": lambda: self._play(self._hero_id),
            "hero": lambda: self.app.push(HeroMenu("Play it", self._play, self._campaign())),
            "bots": lambda: self.app.push(BotReport(self._campaign())),
            "solve": lambda: self.app.push(Solution(self._campaign())),
            "save": self._save,
            "back": self._leave,
        }
        if action in SHAPES or action == "cancel":
            pen.shape = (action, pen.cursor) if action in SHAPES else None
            self._has_first_corner = False
        else:
            commands.get(action, partial(super().on_action, action))()

    def _settle(self) -> None:
        """After any change: the cursor and the brush may be gone, and the problems are stale."""
        draft = self._document.draft
        self._pen.move(0, 0)
        self._take_brush(self._pen.brush)
        if draft is not self._checked:
            if len(draft.rows) * len(draft.rows[0]) <= _CHECKED_AT_ONCE:
                self.on_timer()
            else:
                self.wake_in(0.6)

    def _take_brush(self, tile: str) -> None:
        self._pen.brush = tile if tile in Palette(self._document.draft.base.layer).tiles else WALL

    def _turn_brush(self, step: int) -> None:
        tiles = Palette(self._document.draft.base.layer).tiles
        self._pen.brush = tiles[(tiles.index(self._pen.brush) + step) % len(tiles)]

    def _next_problem(self) -> None:
        cells = list(dict.fromkeys(cell for _, cell in self._problems if cell))
        if not cells:
            raise Refused("No problem is on the map.")
        here = self._pen.cursor
        self._pen.cursor = cells[(cells.index(here) + 1) % len(cells) if here in cells else 0]

    def _edit_enemies(self) -> None:
        if not self._document.draft.is_yaml:
            raise Refused(
                "A text level holds only a title and a map. Define its enemies in a "
                "campaign.yaml beside it, or start the level as a .yaml file."
            )
        self.app.push(EnemyMenu(self._document, self._take_brush))

    def _campaign(self) -> Campaign:
        """This level, after those that come before it: they decide what the hero brings."""
        draft = self._document.draft
        if (checked := draft.check()).level is None:
            raise Refused("Mend the errors first: m goes to the next one.")
        before = levels_before(self._document.path, draft.settings)
        levels = [file.level for file in (*before.files, checked) if file.level]
        settings = before.settings.after(checked)
        return replace(assemble(checked.level.name, levels, settings), intro="", ending="")

    def _play(self, hero_id: str) -> None:
        campaign = self._campaign()
        heroes = campaign.content.heroes
        self._hero_id = hero_id if hero_id in heroes else next(iter(heroes))
        run = Run.trial(campaign, self._hero_id, seed_or_new(), len(campaign.levels))
        self.app.push(Play(run))

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def write() -> None:
            self._document.save()
            broken = self._document.draft.check().level is None
            self.app.say(
                WARN("Saved, with errors.") if broken else GOOD(f"Saved {self._document.path}")
            )
            then()

        if self._document.changed_on_disk:
            question = f"{self._document.path.name} has changed on the disk since you opened it."
            self.app.push(confirm("Overwrite it?", [question], "Yes, overwrite it", write))
        else:
            write()

    def _leave(self) -> None:
        def discard() -> None:
            self._document.drop_safety_copy()
            self.close()

        items = [
            Item("s", "Save, and leave", partial(self._save, self.close)),
            Item("d", "Discard the changes", discard),
            Item("c", "Carry on editing", lambda: None),
        ]
        if self._document.is_modified:
            self.app.push(Popup("Unsaved changes", items))
        else:
            self.close()

    def notice_area(self, canvas: Canvas) -> Canvas:
        return canvas

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self._problems, self.app.settings)
