"""What every screen is: something that draws its state and answers what happens to it."""

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cabinet.errors import Refused
from cabinet.language import Language, tr
from cabinet.style import TITLE, Text
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Mouse
from cabinet.ui.keys import BACK, HELP, Binding, action_for, key_list

if TYPE_CHECKING:
    from cabinet.storage.saves import Save
    from cabinet.ui.app import App

#: Menus and pages grow no larger than this; lines any longer are hard to read.
ROOMY = (100, 30)


class Screen:
    """A screen never reads keys or sleeps. If it raises `Refused`, the player is told why."""

    app: "App"
    #: Drawn on top of the screen beneath it.
    overlay = False
    #: Must not be dismissed by keys that were pressed before it appeared.
    guarded = False
    #: A choice that comes unasked, and must be read before the last key can answer it.
    unasked = False
    #: False if plain mode should print it and go on without reading a line.
    reads_lines = True
    #: When `on_timer` is due, by `time.monotonic`.
    wake_at: float | None = None
    #: None for that of the screen beneath it.
    language: Language | None = None
    #: Its timer runs even while other screens are on top of it.
    stays_awake = False
    #: The game that it plays. It is closed if another copy of the arcade takes that over.
    save: "Save | None" = None

    def bindings(self) -> Sequence[Binding]:
        return (HELP, BACK)

    def help(self) -> list[Text]:
        """What the help says above its list of keys."""
        return []

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_beneath(self, canvas: Canvas, box: "Screen") -> Canvas:
        """Draws it as the background of an overlay, and returns where that may go."""
        self.draw(canvas)
        canvas.fade()
        return canvas

    def rows_needed(self, cells: int) -> int:
        """For an overlay: its height, if it is given that many columns."""
        return ROOMY[1]

    def notice_area(self, canvas: Canvas) -> Canvas:
        """Passing messages go at the bottom of this."""
        return canvas.middle(*ROOMY)

    def describe(self) -> list[Text]:
        """What plain mode prints before it reads a line."""
        return []

    def on_show(self) -> None:
        """Called whenever this becomes the top screen."""

    def on_timer(self) -> None:
        """Called once after `wake_in`."""

    def on_key(self, key: str) -> None:
        if action := action_for(self.bindings(), key):
            self.on_action(action)
        else:
            self.on_unknown_key(key)

    def on_unknown_key(self, key: str) -> None:
        if key.isalpha() and not key.isascii():
            raise Refused(tr('"{key}" does nothing here. Check your keyboard layout.', key=key))

    def on_mouse(self, mouse: Mouse) -> None:
        """All but the wheel, and clicks on what it has drawn as buttons."""

    def on_wheel(self, step: int) -> None:
        """-1 is up, and 1 down. It may scroll or select, and must never play."""

    def on_paste(self, text: str) -> None:
        raise Refused(tr("Pasted text does nothing here."))

    def on_line(self, line: str) -> None:
        if action := action_for(self.bindings(), line):
            self.on_action(action)
        elif line:
            raise Refused(
                tr('"{line}" is not a command here. Type ? for help.', line=clip(line, 30))
            )

    def on_action(self, action: str) -> None:
        if action == "back":
            self.close()
        elif action == "help":
            from cabinet.ui.page import Page  # A page is itself a screen.

            about = self.help()
            keys = key_list(self.bindings(), typed=self.app.plain)
            self.app.push(
                Page(tr("Help"), [*about, "", TITLE(tr("Keys")), *keys] if about else keys)
            )

    def wake_in(self, seconds: float) -> None:
        self.wake_at = time.monotonic() + seconds

    def close(self) -> None:
        self.app.close(self)


class Sequel(Screen):
    """Opens one screen after another, each when the last has closed. It is never seen itself."""

    def __init__(self, screens: Iterator[Screen], save: "Save | None") -> None:
        self._screens, self.save = screens, save

    def on_show(self) -> None:
        if screen := next(self._screens, None):
            self.app.push(screen)
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        """It leaves a blank for any card to lie on."""
