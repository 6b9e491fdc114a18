"""Both lines as pictures, face to face, for a window that has the room."""

from bigmon.league.known import Seen
from bigmon.league.member import Member, Team
from bigmon.portrait import HEIGHT, WIDTH
from bigmon.screens.league.rows import portrait
from bigmon.screens.league.words import KIND_STYLES, named
from cabinet.style import MUTED, clipped
from cabinet.ui.canvas import Canvas

PARADE_ROWS = 2 * HEIGHT + 3
_CRATE = (" _____ ", "|     |", "|  ?  |", "|_____|")


def draw_parade(canvas: Canvas, rival: Seen, ours: Team) -> None:
    def stand(place: int, y: int) -> Canvas:
        return canvas.part(6 + place * WIDTH, y, WIDTH)

    for y, label, team in ((0, "Theirs", rival.front), (HEIGHT + 2, "Yours", ours)):
        canvas.put(0, y + 2, MUTED(label))
        for place, member in enumerate(team):
            _draw_member(stand(place, y), member)
    for place, kind in enumerate(rival.hidden, len(rival.front)):
        for y, line in enumerate(_CRATE):
            stand(place, 0).put_centered(y, KIND_STYLES[kind](line))


def _draw_member(canvas: Canvas, member: Member) -> None:
    canvas.put_wrapped(0, portrait(member).lines())
    canvas.put_centered(HEIGHT, clipped(named(member), WIDTH - 1))
