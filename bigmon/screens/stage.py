"""Draws one moment of a fight: the two fighters, and what passes between them."""

from functools import partial

from bigmon.portrait import HEIGHT, WIDTH, Portrait, Pose
from bigmon.rules import events as ev
from bigmon.rules.monster import Form
from cabinet.style import BAD, BOLD, DIRE, GOLD, GREAT, MAGIC, MUTED, PLAIN, Text
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import health_bar

ROWS = HEIGHT + 3


def draw_fighters(
    canvas: Canvas,
    portraits: tuple[Portrait, Portrait],
    before: ev.Event,
    event: ev.Event,
    progress: float,
) -> None:
    cells = min(36, canvas.width // 2 - 1)
    for side, form in enumerate(event.forms):
        pose, lean = _pose(event, side, progress)
        # It flickers between its two forms as it changes.
        changing = isinstance(event, ev.Transformed) and event.side == side and progress < 0.45
        is_super = form.is_super and not (changing and int(progress * 14) % 2)
        x = canvas.width - WIDTH - 1 - lean if side else 1 + lean
        for y, line in enumerate(portraits[side].lines(pose, is_super=is_super)):
            canvas.put(x, y, line)
        old = before.forms[side].life
        sliding = old + (form.life - old) * min(1, progress * 2)
        _draw_figures(
            canvas.part((canvas.width - cells) * side, HEIGHT, cells), form, sliding, side
        )


def between(canvas: Canvas) -> Canvas:
    return canvas.part(WIDTH + 1, 0, canvas.width - 2 * WIDTH - 2, HEIGHT)


def draw_caption(canvas: Canvas, event: ev.Event) -> None:
    for y, line in enumerate(_caption(event), start=1):
        canvas.put_centered(y, line)


def _pose(event: ev.Event, side: int, progress: float) -> tuple[Pose, int]:
    """With how far it leans toward the other."""
    if event.forms[side].life == 0 and progress > 0.5:
        return Pose.FALLEN, 0
    if isinstance(event, ev.Ended):
        return Pose.CHEERING if event.winner == side else Pose.STILL, 0
    if isinstance(event, ev.Backfired) and event.side == side:
        return Pose.DAZED, int(progress * 9) % 2 - 1
    if isinstance(event, ev.Attacked | ev.SureHit) and progress < 0.7:
        if event.side == side:
            return Pose.ATTACKING, 2
        return (Pose.HURT, -1) if event.damage else (Pose.STILL, 0)
    return Pose.STILL, 0


def _draw_figures(canvas: Canvas, form: Form, sliding: float, side: int) -> None:
    tag = DIRE(" DEAD") if form.life == 0 else MAGIC(" SUPER" if form.is_super else "")
    name = clip(form.name, canvas.width - len(tag.text))
    put = canvas.put_right if side else partial(canvas.put, 0)
    put(0, [(MAGIC if form.is_super else BOLD)(name), tag])
    gauge, life = (
        health_bar(sliding, form.max_life, canvas.width - 8),
        f"{form.life}/{form.max_life}",
    )
    put(1, [f"{life} ", *gauge] if side else [*gauge, f" {life}"])
    put(2, f"Attack {form.attack}  Defense {form.defense}")


def _caption(event: ev.Event) -> list[Text]:
    def toward(side: int, shaft: str, words: str) -> str:
        return f"<{shaft} {words}" if side else f"{words} {shaft}>"

    match event:
        case ev.Opened():
            return [BOLD(toward(1 - event.side, "--", "goes first"))]
        case ev.Attacked():
            rolls = PLAIN(f"{event.attack_roll} against {event.defense_roll}")
            hit = BAD(toward(event.side, "--", f"-{event.damage}"))
            return [rolls, hit if event.damage else MUTED("blocked")]
        case ev.SureHit():
            return [GOLD("* SURE HIT *"), GOLD(toward(event.side, "=====", f"-{event.damage}"))]
        case ev.Backfired():
            return [DIRE("? BACKFIRE ?"), DIRE(toward(1 - event.side, "~~~", f"-{event.damage}"))]
        case ev.Transformed():
            return [
                MAGIC("\\|/ SUPER \\|/"),
                GREAT(toward(1 - event.side, "", f"+{event.regained}")),
            ]
    return []
