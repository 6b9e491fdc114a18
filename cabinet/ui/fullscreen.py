"""The one loop: draws the top screen, then waits for input or a timer."""

import time
from itertools import pairwise
from typing import TYPE_CHECKING

from cabinet.language import tr
from cabinet.style import ALARM, BOLD, WARN, Text, wrap_all
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas, Frame
from cabinet.ui.held_keys import HeldKeys
from cabinet.ui.inputs import Gesture, Input, Key, Mouse, Paste, Resize
from cabinet.ui.keys import draw_hints
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen

if TYPE_CHECKING:
    from cabinet.terminal.display import Terminal

SMALLEST = (60, 18)
# The store's chores wait for a pause this long, so that no key waits for them.
_PAUSE_SECONDS = 2.0


def run(app: App, terminal: "Terminal") -> None:
    _Loop(app, terminal).run()


class _Loop:
    def __init__(self, app: App, terminal: "Terminal") -> None:
        self._app, self._terminal = app, terminal
        app.lend = terminal.lend
        self._held = HeldKeys(terminal.keyboard)
        self._said: list[Text] = []
        self._frame = Frame(0, 0)
        self._chores_at: float | None = time.monotonic() + _PAUSE_SECONDS

    def run(self) -> None:
        app = self._app
        while screen := self._top():
            if alerts := app.store.database.take_alerts():
                paragraphs: list[Text] = [part for each in alerts for part in ("", each)]
                app.push(Card(tr("Saved games"), paragraphs[1:], WARN))
                continue
            fits = self._show(screen)
            sleeper = app.next_to_wake() if fits else None
            times = (sleeper.wake_at if sleeper else None, self._chores_at)
            received = self._terminal.keyboard.read(min(filter(None, times), default=None))
            with app.telling_refusals():
                if received is None:
                    self._wake(sleeper)
                elif isinstance(received, Resize):
                    self._terminal.forget()
                elif fits:
                    self._hand_on(received, screen)

    def _top(self) -> Screen | None:
        self._app.size = self._terminal.size()
        return self._app.top()

    def _show(self, screen: Screen) -> bool:
        """Returns whether the window has room for it."""
        app, terminal = self._app, self._terminal
        self._said = app.take_said() or self._said
        frame = self._frame = Frame(*app.size)
        fits = frame.width >= SMALLEST[0] and frame.height >= SMALLEST[1]
        if fits:
            draw(app, frame.canvas(), self._said)
        else:
            _ask_for_room(frame.canvas())
        terminal.keyboard.catch_up()  # All that has come by now was pressed without seeing this.
        self._held.on_frame(screen)
        terminal.show(frame, app.settings)
        return fits

    def _wake(self, sleeper: Screen | None) -> None:
        store, now = self._app.store, time.monotonic()
        if self._chores_at is not None and now >= self._chores_at:
            self._chores_at = None
            store.tend()
        elif sleeper:
            sleeper.wake_at = None
            sleeper.on_timer()
        if store.database.failure and self._chores_at is None:
            self._chores_at = now + _PAUSE_SECONDS

    def _hand_on(self, received: Input, screen: Screen) -> None:
        self._chores_at = time.monotonic() + _PAUSE_SECONDS
        if isinstance(received, Paste):
            self._said = []
            screen.on_paste(received.text)
        elif isinstance(received, Key) and self._held.lets_through(received, screen):
            self._said = []
            screen.on_key(received.name)
        elif isinstance(received, Mouse) and self._app.settings["mouse"] == "on":
            self._point(received, screen)

    def _point(self, mouse: Mouse, screen: Screen) -> None:
        if mouse.gesture in (Gesture.WHEEL_UP, Gesture.WHEEL_DOWN):
            screen.on_wheel(-1 if mouse.gesture is Gesture.WHEEL_UP else 1)
        elif mouse.gesture in (Gesture.DRAG, Gesture.RELEASE):
            screen.on_mouse(mouse)
        elif self._held.lets_click_through(mouse, screen):
            self._said = []
            if not (button := self._frame.button_at(mouse.x, mouse.y)):
                screen.on_mouse(mouse)
                return
            response = button.click if mouse.gesture is Gesture.CLICK else button.right_click
            if isinstance(response, str):
                screen.on_key(response)
            elif response:
                response()


def draw(app: App, canvas: Canvas, said: list[Text]) -> None:
    """The screens in view, the passing message, and the bottom line."""
    body = canvas.part(0, 0, height=canvas.height - 1)
    base = max((i for i, screen in enumerate(app.stack) if not screen.overlay), default=0)
    shown, area = app.stack[base:], body
    for screen, box in pairwise(shown):
        area = screen.draw_beneath(area, box)
        canvas.frame.buttons, canvas.frame.show_cursor = [], False
    shown[-1].draw(area)
    if said:
        column = shown[0].notice_area(body)
        lines = wrap_all(said, column.width - 4)[: column.height - 2]
        notice = column.part(0, column.height - len(lines) - 2)
        notice.on_click(None)  # A click closes it, and does not reach what it hides.
        inside = notice.box()
        for y, line in enumerate(lines):
            inside.put(0, y, line)
    alarm = f" {tr('NOT SAVING')} " if app.store.database.failure else ""
    draw_hints(canvas.part(0, body.height, canvas.width - len(alarm)), shown[-1].bindings())
    canvas.put_right(canvas.height - 1, ALARM(alarm))


def _ask_for_room(canvas: Canvas) -> None:
    needed, now = f"{SMALLEST[0]}x{SMALLEST[1]}", f"{canvas.width}x{canvas.height}"
    canvas.put_wrapped(
        0,
        [
            BOLD(tr("Needs {size}", size=needed)),
            tr("This window is too small, at {size}.", size=now),
        ],
    )
