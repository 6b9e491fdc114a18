"""All that a terminal can say. Screens never see its bytes."""

from typing import NamedTuple, TypeAlias


class Key(NamedTuple):
    #: The character that it types, or a name such as `up`, `enter`, `esc` or `ctrl-p`.
    name: str
    #: When it was read, by `time.perf_counter`. Keys that came in one bunch have one time.
    at: float = 0.0


class Paste(NamedTuple):
    text: str


class Mouse:
    """A click, a drag or a turn of the wheel."""


class Resize:
    """The window has a new size, or must be drawn afresh."""


Input: TypeAlias = Key | Paste | Mouse | Resize
