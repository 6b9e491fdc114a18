"""How Bigmons are drawn in lists."""

from bigmon import words
from bigmon.portrait import Portrait, Pose
from bigmon.rules import Bigmon
from cabinet.style import BAD, BOLD, MAGIC, MUTED, PLAIN, Span, Text
from cabinet.text import pad
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import SLIM, health_bar

FIGURES = "   Life Att Def"


def slot_line(bigmon: Bigmon | None, cells: int) -> list[Span]:
    """Name and `FIGURES` in `cells`, with its face and a life bar as far as there is room."""
    if bigmon is None:
        return [MUTED("empty")]
    portrait, dead = Portrait(bigmon), bigmon.is_dead
    face = f"{portrait.face(Pose.FALLEN if dead else Pose.STILL)} " if cells >= 29 else ""
    gauge = [*health_bar(bigmon.life, bigmon.max_life, 6, SLIM), PLAIN(" ")] if cells >= 39 else []
    life = f"{'dead' if dead else f'{bigmon.life}/{bigmon.max_life}':>7}"
    room = cells - len(face) - (7 if gauge else 0) - len(FIGURES) - 1
    return [
        (MUTED if dead else portrait.style)(face),
        (MUTED if dead else PLAIN)(pad(bigmon.name, room) + " "),
        *gauge,
        (BAD if dead else MAGIC if bigmon.may_transform else PLAIN)(life),
        PLAIN(f"{bigmon.attack:4}{bigmon.defense:4}"),
    ]


def draw_roster(canvas: Canvas, slots: list[Bigmon | None]) -> None:
    record_cells = 6 if canvas.width >= 40 else 0
    canvas.put_right(0, MUTED(FIGURES + "   W-L"[:record_cells]))
    for slot, bigmon in enumerate(slots):
        canvas.put(
            0, slot + 1, [MUTED(f"{slot} "), *slot_line(bigmon, canvas.width - 2 - record_cells)]
        )
        if bigmon and record_cells:
            canvas.put_right(slot + 1, f" {bigmon.wins}-{bigmon.losses}")


def card(bigmon: Bigmon, heading: str = "", *, drawn: bool = True) -> list[Text]:
    """Four lines about it, beside its portrait."""
    figures = f"attack {bigmon.super_attack}, defense {bigmon.super_defense}"
    if not drawn:
        return [
            f"{heading}{words.roster_line(bigmon)}; {words.record(bigmon)}",
            f"   as Super {bigmon.super_name}: {figures}",
        ]
    facts = (
        [BOLD(heading + bigmon.name), BAD(" (dead)" if bigmon.is_dead else "")],
        [PLAIN(bigmon.summary().removeprefix(f"{bigmon.name}: ").capitalize())],
        [PLAIN(f"{words.record(bigmon)}; bonus {bigmon.bonus:g}")],
        [MUTED(f"In Super form: {figures}")],
    )
    picture = Portrait(bigmon).lines(Pose.FALLEN if bigmon.is_dead else Pose.STILL)
    return [[line, " ", *fact] for line, fact in zip(picture, facts, strict=True)]
