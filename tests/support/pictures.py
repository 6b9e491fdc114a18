"""Captures the README's pictures from the real program: `python -m tests.support.pictures`."""

import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise

from tests.support import svg
from tests.support.program import ROOT
from tests.support.terminal import Terminal

MEALS = (
    "eat x6, "
    + "upper, eat, lower, eat, upper, rest, eat, lower, eat, upper, eat, lower, rest, " * 5
)

#: The arguments, and then in turn what to wait for and what to type.
SCENES = {
    "dungeon": (
        ("dnd", "gauntlet", "--level", 5, "--hero", "rogue", "--seed", 1),
        "Turn 0",
        "d" * 14,
        "Turn 14",
    ),
    "bigmon": (("bigmon", "--seed", 4), "Roster", "1111601", "toss", " " + "." * 13, "Paused"),
    "bodari": (
        ("bodari", "--seed", 1),
        "Turn 0",
        f"\x1b[200~{MEALS}\x1b[201~\rsyönti x3, ylä, ala, lepo",
        "6 slices",
    ),
    "editor": (
        ("levels", "edit", "gauntlet"),
        "Ogre",
        "4",
        "Tiles",
        "\t" * 8 + "\x1b[B" * 3,
        "2,5",
    ),
}


#: The arguments, and the keys of the animation.
FILM = (("dnd", "--descent", "--hero", "rogue", "--seed", 13), "aassssesewfaadadafddaddd")
_SECONDS_A_KEY, _SECONDS_AT_THE_END = 0.55, 2.5


@contextmanager
def _started(arguments):
    home = tempfile.TemporaryDirectory()
    with home, closing(Terminal(*arguments, env={"ARCADE_HOME": home.name})) as terminal:
        yield terminal


def picture(arguments, *script):
    with _started(arguments) as terminal:
        for step, text in enumerate(script):
            terminal.type(text) if step % 2 else terminal.see(text)
        while terminal.read(0.7):
            pass
        return svg.picture(terminal.screen)


def film(arguments, keys):
    """Each frame that the program sends, for as long as it stayed."""
    with _started(arguments) as terminal:
        terminal.see("Turn 0")
        rows, times = [], []
        for key in ("", *keys):
            terminal.type(key)
            while terminal.read(_SECONDS_A_KEY) or not rows:
                times.append(time.monotonic())
                while terminal.read(0.005):
                    pass
                rows.append(svg.rows_of(terminal.screen))
        times.append(times[-1] + _SECONDS_AT_THE_END)
        lengths = (after - before for before, after in pairwise(times))
        return svg.animation(terminal.screen, list(zip(rows, lengths, strict=True)))


if __name__ == "__main__":
    drawn = {name: picture(*scene) for name, scene in SCENES.items()} | {"descent": film(*FILM)}
    for name, text in drawn.items():
        (ROOT / "docs" / "pictures" / f"{name}.svg").write_text(text, "utf-8")
