"""How the ten slots are drawn."""

from bigmon import words
from bigmon.rules import Bigmon
from cabinet.style import BAD, MUTED, PLAIN, Span, Text
from cabinet.text import pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import SLIM, health_bar

_FIGURES = 15


def slot_line(bigmon: Bigmon | None, cells: int) -> list[Span]:
    """Name, life, attack and defense in `cells`, with a life bar if there is room."""
    if bigmon is None:
        return [MUTED("empty")]
    gauge = 10 if cells >= 36 else 0
    life = (
        BAD(f"{'dead':>7}")
        if bigmon.is_dead
        else PLAIN(f"{bigmon.life}/{bigmon.max_life}".rjust(7))
    )
    return [
        (MUTED if bigmon.is_dead else PLAIN)(pad(bigmon.name, cells - gauge - _FIGURES - 1) + " "),
        *(health_bar(bigmon.life, bigmon.max_life, gauge - 1, SLIM) if gauge else ()),
        PLAIN(" " * bool(gauge)),
        life,
        PLAIN(f"{bigmon.attack:4}{bigmon.defense:4}"),
    ]


def draw_roster(canvas: Canvas, slots: list[Bigmon | None]) -> None:
    canvas.put(2, 0, MUTED("Name"))
    canvas.put_right(0, MUTED("Life Att Def"))
    for slot, bigmon in enumerate(slots):
        canvas.put(0, slot + 1, [MUTED(f"{slot} "), *slot_line(bigmon, canvas.width - 2)])


def full_list(roster: list[tuple[int, Bigmon]]) -> list[Text]:
    lines: list[Text] = []
    for slot, bigmon in roster:
        figures = f"attack {bigmon.super_attack}, defense {bigmon.super_defense}"
        lines.append(f"{slot}  {words.roster_line(bigmon)}")
        lines.append(MUTED(f"   as Super {bigmon.super_name}: {figures}"))
    return lines
