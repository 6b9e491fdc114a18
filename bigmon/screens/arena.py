"""Replays a fight that is already decided, blow by blow."""

from collections.abc import Sequence

from bigmon import words
from bigmon.rules import events as ev
from bigmon.rules.monster import Form
from cabinet.style import BAD, BOLD, DIRE, GOLD, GREAT, MAGIC, MUTED, PLAIN, Span, Text, wrap_all
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import health_bar
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.screen import ROOMY, Screen

_SECONDS_A_BLOW = 0.7


class Arena(Screen):
    reads_lines = False
    guarded = True

    def __init__(self, events: Sequence[ev.Event]) -> None:
        self._events = events
        self._at = 0
        self._paused = False

    @property
    def _over(self) -> bool:
        return self._at == len(self._events) - 1

    def bindings(self) -> Sequence[Binding]:
        if self._over:
            return (HELP, BACK._replace(keys=("enter", *BACK.keys), hint=("enter", "back")))
        return (
            Binding(
                "pause", (" ",), "pause, or go on", ("space", "go on" if self._paused else "pause")
            ),
            Binding("skip", ("enter",), "skip to the end", ("enter", "skip to the end")),
            HELP,
            BACK,
        )

    def help(self) -> list[Text]:
        return words.HOW_TO_PLAY

    def describe(self) -> list[Text]:
        return words.transcript(self._events)

    def on_show(self) -> None:
        self._schedule()

    def on_timer(self) -> None:
        self._at += 1
        self._schedule()

    def on_action(self, action: str) -> None:
        if action == "pause":
            self._paused = not self._paused
        elif action == "skip":
            self._at = len(self._events) - 1
        else:
            super().on_action(action)
        self._schedule()

    def _schedule(self) -> None:
        self.wake_at = None
        if not self.app.settings.pace:
            self._at = len(self._events) - 1
        if not (self._over or self._paused):
            self.wake_in(_SECONDS_A_BLOW * self.app.settings.pace)

    def draw(self, canvas: Canvas) -> None:
        event = self._events[self._at]
        state = "Paused, " if self._paused and not self._over else ""
        inside = canvas.middle(*ROOMY).box("Bigmon Battle!", f"{state}Round {event.round}")
        cells = min(34, inside.width // 2 - 1)
        for side, x in enumerate((0, inside.width - cells)):
            _draw_fighter(inside.part(x, 1, cells), event.forms[side])
        inside.put_centered(5, _caption(event))
        inside.rule(7)
        log = inside.part(0, 8)
        recent = self._events[max(0, self._at + 1 - log.height) : self._at + 1]
        lines = wrap_all([words.narrate(each) for each in recent], log.width)
        for y, line in enumerate(lines[-log.height :]):
            log.put(0, y, line)


def _draw_fighter(canvas: Canvas, form: Form) -> None:
    tag = MAGIC(" SUPER") if form.is_super else DIRE(" DEAD") if form.life == 0 else PLAIN("")
    name = clip(form.name, canvas.width - len(tag.text))
    canvas.put(0, 0, [(MAGIC if form.is_super else BOLD)(name), tag])
    canvas.put(0, 1, health_bar(form.life, form.max_life, canvas.width - 8))
    canvas.put_right(1, f"{form.life}/{form.max_life}")
    canvas.put(0, 2, f"Attack {form.attack}  Defense {form.defense}")


def _caption(event: ev.Event) -> list[Span]:
    match event:
        case ev.Attacked():
            rolls = PLAIN(f"attack {event.attack_roll} against defense {event.defense_roll}  ")
            return [rolls, BAD(f"-{event.damage}") if event.damage else MUTED("blocked")]
        case ev.SureHit():
            return [GOLD(f"SURE HIT  -{event.damage}")]
        case ev.Backfired():
            return [DIRE(f"BACKFIRE  -{event.damage}")]
        case ev.Transformed():
            return [MAGIC(f"SUPER  +{event.regained}")]
        case ev.Ended():
            return [
                GREAT("Draw" if event.winner is None else f"{event.forms[event.winner].name} wins!")
            ]
    return []
