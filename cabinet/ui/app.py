"""The stack of screens that both front ends run."""

from collections.abc import Iterator
from contextlib import contextmanager

from cabinet.errors import Refused
from cabinet.style import WARN, Text
from cabinet.ui.screen import Screen


class App:
    def __init__(self, *, plain: bool) -> None:
        self.plain = plain
        self.stack: list[Screen] = []
        self._said: list[Text] = []
        self._shown: Screen | None = None

    def push(self, screen: Screen) -> None:
        screen.app = self
        self.stack.append(screen)

    def close(self, screen: Screen) -> None:
        """Removes `screen`, and whatever was opened on top of it."""
        del self.stack[self.stack.index(screen) :]

    def top(self) -> Screen | None:
        """The screen in front, which has by now been told that it is. None ends the program."""
        while self.stack and self.stack[-1] is not self._shown:
            self._shown = self.stack[-1]
            with self.telling_refusals():
                self._shown.on_show()
        return self.stack[-1] if self.stack else None

    def say(self, *lines: Text) -> None:
        """A passing message: printed in plain mode, and otherwise shown until the next key."""
        self._said += lines

    def take_said(self) -> list[Text]:
        said, self._said = self._said, []
        return said

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.say(WARN(str(refusal)))
