"""All that a terminal can say. Screens never see its bytes."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Key(NamedTuple):
    #: The character that it types, or a name such as `up`, `enter`, `esc` or `ctrl-p`.
    name: str
    #: When it was read, by `time.perf_counter`. Keys that came in one bunch have one time.
    at: float = 0.0


class Paste(NamedTuple):
    text: str


class Gesture(StrEnum):
    #: The left button has gone down, has moved while down, and has come up.
    CLICK = "click"
    DRAG = "drag"
    RELEASE = "release"
    RIGHT_CLICK = "right-click"
    WHEEL_UP = "wheel up"
    WHEEL_DOWN = "wheel down"


class Mouse(NamedTuple):
    gesture: Gesture
    #: The window's column and row, from 0.
    x: int
    y: int
    at: float = 0.0


class Resize:
    """The window has a new size, or must be drawn afresh."""


Input: TypeAlias = Key | Paste | Mouse | Resize
