"""A terminal's screen as a picture, or its screens as an animation."""

from itertools import groupby
from xml.sax.saxutils import escape

_NAMES = ("default", "red", "green", "brown", "blue", "magenta", "cyan", "paper")
COLORS = dict(
    zip(_NAMES, ("#ddd", "#f55", "#4c4", "#dc4", "#46e", "#d6d", "#3cc", "#141414"), strict=True)
)
CELL_WIDTH, CELL_HEIGHT = 8.4, 17


def rows_of(screen):
    """The drawing of each row."""
    return [_row(screen, y) for y in range(screen.lines)]


def picture(screen):
    return _whole(screen, rows_of(screen))


def animation(screen, frames):
    """Each frame is its rows and its seconds. A row is drawn once for as long as it stays."""
    total, parts = sum(seconds for _, seconds in frames), []
    for y in range(screen.lines):
        begins = 0
        for row, same in groupby(frames, lambda frame, y=y: frame[0][y]):
            ends = begins + sum(seconds for _, seconds in same)
            shown = (
                '<animate attributeName="visibility" calcMode="discrete"'
                ' values="hidden;visible;hidden"'
                f' keyTimes="0;{begins / total:.4f};{min(1, ends / total):.4f}"'
                f' dur="{total:.2f}s" repeatCount="indefinite"/>'
            )
            # A viewer that cannot animate shows the first frame.
            parts.append(f'<g visibility="{"hidden" if begins else "visible"}">{shown}{row}</g>')
            begins = ends
    return _whole(screen, parts)


def _whole(screen, parts):
    width, height = screen.columns * CELL_WIDTH + 16, screen.lines * CELL_HEIGHT + 16
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width:g} {height}"'
        ' font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14">'
        f'<rect x="-8" y="-8" width="100%" height="100%" rx="6" fill="{COLORS["paper"]}"/>'
        "<style>path{shape-rendering:crispEdges}</style>"
    )
    return "\n".join([head, *filter(None, parts), "</svg>\n"])


def _row(screen, y):
    def ink_and_paper(cell):
        ink = COLORS.get(cell.fg, f"#{cell.fg}")
        paper = COLORS["paper"] if cell.bg == "default" else COLORS.get(cell.bg, f"#{cell.bg}")
        return (paper, ink) if cell.reverse else (ink, paper)

    def stretches(look):
        x = 0
        for key, run in groupby((screen.buffer[y][n] for n in range(screen.columns)), look):
            text = "".join(cell.data for cell in run)
            yield key, x, text
            x += len(text)

    top, parts = y * CELL_HEIGHT, []
    for paper, x, text in stretches(lambda cell: ink_and_paper(cell)[1]):
        if paper != COLORS["paper"]:
            left, wide = f"{x * CELL_WIDTH:g}", f"{len(text) * CELL_WIDTH:g}"
            parts.append(f'<path d="M{left} {top}h{wide}v{CELL_HEIGHT}h-{wide}" fill="{paper}"/>')
    looks = stretches(lambda cell: (ink_and_paper(cell)[0], cell.bold, cell.underscore))
    for (ink, bold, underlined), x, text in looks:
        if shown := text.strip():
            left, wide = (x + text.index(shown)) * CELL_WIDTH, len(shown) * CELL_WIDTH
            look = ' font-weight="bold"' * bold + ' text-decoration="underline"' * underlined
            place = f'x="{left:g}" y="{top + 13}" textLength="{wide:g}"'
            shown = escape(shown).replace(" ", "\u00a0")
            parts.append(f'<text {place} fill="{ink}"{look}>{shown}</text>')
    return "".join(parts)
