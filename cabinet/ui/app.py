"""The stack of screens that both front ends run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cabinet.errors import Refused
from cabinet.language import ENGLISH, speak, spoken
from cabinet.settings import Settings
from cabinet.storage.saves import Overtaken
from cabinet.storage.store import Store
from cabinet.style import WARN, Text
from cabinet.ui.screen import Screen


class App:
    def __init__(self, store: Store, *, plain: bool) -> None:
        self.store, self.plain = store, plain
        self.settings = Settings(store.document("settings"))
        self.stack: list[Screen] = []
        #: The columns and rows of the window.
        self.size = (80, 24)
        #: Runs a program that takes over the terminal. The full screen first makes way for it.
        self.lend: Callable[[Callable[[], object]], object] = lambda program: program()
        self._said: list[Text] = []
        self._shown: Screen | None = None

    def push(self, screen: Screen) -> None:
        screen.app, screen.language = self, screen.language or spoken()
        speak(screen.language)
        self.stack.append(screen)

    def close(self, screen: Screen) -> None:
        """Removes `screen`, and whatever was opened on top of it."""
        del self.stack[self.stack.index(screen) :]

    def top(self) -> Screen | None:
        """The screen in front, which has by now been told that it is. None ends the program."""
        while self.stack and self.stack[-1] is not self._shown:
            self._shown = self.stack[-1]
            speak(self._shown.language or ENGLISH)
            with self.telling_refusals():
                self._shown.on_show()
        return self.stack[-1] if self.stack else None

    def next_to_wake(self) -> Screen | None:
        awake = [each for each in self.stack if each.stays_awake or each is self.stack[-1]]
        timed = [each for each in awake if each.wake_at is not None]
        return min(timed, key=lambda each: each.wake_at or 0, default=None)

    def close_above(self, screen: Screen) -> None:
        del self.stack[self.stack.index(screen) + 1 :]

    def edit_text(self, path: Path, line: int) -> None:
        """Returns when the player's text editor does."""
        from cabinet.text_editor import editor_command, run_editor  # Slow to import.

        command = editor_command(path, line)
        self.lend(lambda: run_editor(command))

    def say(self, *lines: Text) -> None:
        """A passing message: printed in plain mode, and otherwise shown until the next key."""
        self._said += lines

    def take_said(self) -> list[Text]:
        news = self.store.database.take_news()
        said, self._said = [*(WARN(each) for each in news), *self._said], []
        return said

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.say(*(WARN(line) for line in str(refusal).split("\n")))
            if isinstance(refusal, Overtaken):
                for screen in [each for each in self.stack if each.save is refusal.save][:1]:
                    self.close(screen)
