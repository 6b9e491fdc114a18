"""The one loop: draws the top screen, then waits for a key, a timer or a resize."""

import time
from typing import TYPE_CHECKING

from cabinet.language import tr
from cabinet.style import ALARM, BOLD, Text, wrap_all
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas, Frame
from cabinet.ui.keys import hint_line
from cabinet.ui.screen import ROOMY, Screen

if TYPE_CHECKING:
    from cabinet.terminal.display import Terminal

SMALLEST = (60, 18)
# A key that comes again this soon is being held down or hammered, not pressed on purpose.
_REPEAT_SECONDS = 0.2


def run(app: App, terminal: "Terminal") -> None:
    said: list[Text] = []
    shown: Screen | None = None
    last_key, last_key_at, held = "", 0.0, ""
    while screen := app.top():
        if screen is not shown and screen.guarded:
            terminal.keyboard.discard_typed()
            held = last_key
        shown = screen
        said = app.take_said() or said
        frame = Frame(*terminal.size())
        fits = frame.width >= SMALLEST[0] and frame.height >= SMALLEST[1]
        if fits:
            draw(app, frame.canvas(), said)
        else:
            _ask_for_room(frame.canvas())
        terminal.show(frame, app.settings["theme"], ascii_only=app.settings["ascii"] == "on")

        sleeper = app.next_to_wake() if fits else None
        key = terminal.keyboard.read(sleeper.wake_at if sleeper else None)
        if key == "resize" or not fits:
            continue
        with app.telling_refusals():
            if key is None:
                if sleeper:
                    sleeper.wake_at = None
                    sleeper.on_timer()
                continue
            now = time.monotonic()
            if key != held or now - last_key_at > _REPEAT_SECONDS:
                held, said = "", []
            last_key, last_key_at = key, now
            if not held:
                screen.on_key(key)


def draw(app: App, canvas: Canvas, said: list[Text]) -> None:
    """The screens in view, the passing message, and the bottom line."""
    body = canvas.part(0, 0, height=canvas.height - 1)
    base = max((i for i, screen in enumerate(app.stack) if not screen.overlay), default=0)
    for screen in app.stack[base:]:
        if screen.overlay:
            canvas.frame.fade()
        screen.draw(body)
    if said:
        column = body.middle(*ROOMY)
        lines = wrap_all(said, column.width - 4)[: column.height - 2]
        inside = column.part(0, column.height - len(lines) - 2).box()
        for y, line in enumerate(lines):
            inside.put(0, y, line)
    alarm = f" {tr('NOT SAVING')} " if app.store.database.failure else ""
    canvas.put(0, canvas.height - 1, hint_line(app.stack[-1].bindings(), canvas.width - len(alarm)))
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
