"""Captures the README's pictures from the real program: `python -m tests.support.pictures`."""

import tempfile
from contextlib import closing
from itertools import groupby
from xml.sax.saxutils import escape

from tests.support.program import ROOT
from tests.support.terminal import Terminal

COLORS = {
    "default": "#ddd",
    "red": "#f55",
    "green": "#4c4",
    "brown": "#dc4",
    "cyan": "#3cc",
    "magenta": "#d6d",
}
BACKGROUND = "#141414"
CELL_WIDTH, CELL_HEIGHT = 8.4, 17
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


def _cell_look(cell):
    return COLORS.get(cell.fg, f"#{cell.fg}"), cell.bold, cell.reverse


def as_svg(screen):
    width, height = screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width + 16:g} {height + 16}"'
        ' font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14">',
        f'<rect x="-8" y="-8" width="100%" height="100%" rx="6" fill="{BACKGROUND}"/>',
    ]
    for y in range(screen.lines):
        x = 0
        for (color, bold, reverse), run in groupby(
            (screen.buffer[y][n] for n in range(screen.columns)), _cell_look
        ):
            text = "".join(cell.data for cell in run)
            left, cells = f"{x * CELL_WIDTH:g}", f"{len(text) * CELL_WIDTH:g}"
            if reverse:
                size = f'width="{cells}" height="{CELL_HEIGHT}"'
                parts.append(f'<rect x="{left}" y="{y * CELL_HEIGHT}" {size} fill="{color}"/>')
            if text.strip():
                weight = ' font-weight="bold"' * bold
                shown = escape(text).replace(" ", "\u00a0")
                parts.append(
                    f'<text x="{left}" y="{y * CELL_HEIGHT + 13}" textLength="{cells}"'
                    f' fill="{BACKGROUND if reverse else color}"{weight}>{shown}</text>'
                )
            x += len(text)
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    for name, (arguments, *script) in SCENES.items():
        home = tempfile.TemporaryDirectory()
        with home, closing(Terminal(*arguments, env={"ARCADE_HOME": home.name})) as terminal:
            for step, text in enumerate(script):
                terminal.type(text) if step % 2 else terminal.see(text)
            while terminal.read(0.7):
                pass
            (ROOT / "docs" / "pictures" / f"{name}.svg").write_text(
                as_svg(terminal.screen), "utf-8"
            )
