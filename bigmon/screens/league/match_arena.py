"""Shows a match, one bout after another."""

from collections.abc import Sequence
from dataclasses import replace

from bigmon import words as classic
from bigmon.league.match import Bout
from bigmon.league.member import Team
from bigmon.rules import events as ev
from bigmon.screens.arena import Arena
from bigmon.screens.league import words
from bigmon.screens.league.rows import portrait
from bigmon.screens.replay import Timing
from cabinet.style import MUTED, PLAIN, Span, Text, clipped, text_width
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.screen import ROOMY

_SECONDS = (3.0, 5.5)
#: To take in who is there, and then for each line about a trait.
_A_GLANCE, _A_LINE = 0.7, 0.4
_MOST_ROWS = 38


class MatchArena(Arena):
    ODDS_LABEL = "to win this bout"

    def __init__(self, rival: str, bouts: Sequence[Bout]) -> None:
        self._rival, self._bouts = rival, bouts
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._number, bout = number, self._bouts[number]
        notes = words.opening(bout), words.told(bout.after)
        before, after = (_A_GLANCE + _A_LINE * len(each) for each in notes)
        events = [_by_own_names(each, bout) for each in bout.events]
        self._load(bout.fighters, events, Timing(*_SECONDS, before, after, block=0.08))
        self._portraits = portrait(bout.lines[0][0]), portrait(bout.lines[1][0])
        self._title = f"Against {self._rival}, bout {number + 1}"

    def _go_on(self) -> None:
        if self._number + 1 == len(self._bouts):
            self.close()
            return
        speed = self._replay.speed
        self._turn_to(self._number + 1)
        self._replay.speed = speed
        self.wake_in(0)

    def bindings(self) -> Sequence[Binding]:
        replay = self._replay
        pause = ("space", "play" if replay.paused else "pause")
        return (
            Binding(
                "skip",
                ("enter",),
                "to the end of the bout, and then on",
                ("enter", "go on" if replay.over else "skip"),
            ),
            Binding("pause", (" ",), "pause, or play", pause),
            Binding("faster", ("+", "="), "faster", ("+-", "speed")),
            Binding("slower", ("-",), "slower"),
            Binding("next", ("right", "."), "a step forward", ("←→", "step")),
            Binding("previous", ("left", ","), "a step back"),
            HELP,
            BACK._replace(meaning="skip to the match's result", hint=("q", "result")),
        )

    def on_action(self, action: str) -> None:
        if action == "skip" and self._replay.over:
            self._go_on()
        else:
            super().on_action(action)

    def on_timer(self) -> None:
        super().on_timer()
        if self._replay.has_run_out and not self._replay.paused:
            self._go_on()

    def describe(self) -> list[Text]:
        lines: list[Text] = []
        for number, bout in enumerate(self._bouts):
            self._turn_to(number)
            lines += ("", self._title, *words.opening(bout))
            lines += (*super().describe(), *words.told(bout.after))
        return lines

    def _worth_telling(self, events: Sequence[ev.Event]) -> Sequence[ev.Event]:
        return [each for each in events if not isinstance(each, ev.Attacked) or each.damage]

    def help(self) -> list[Text]:
        return [*classic.HOW_TO_PLAY[2:], "", classic.ABOUT_ODDS]

    def draw(self, canvas: Canvas) -> None:
        bout, inside = (
            self._bouts[self._number],
            self._draw_frame(canvas.middle(ROOMY[0], _MOST_ROWS)),
        )
        half = inside.width // 2 - 1
        inside.put(0, 0, _waiting(bout.lines[0][1:], half))
        inside.put_right(0, _waiting(bout.lines[1][1:], half))
        below = self._draw_stage(inside.part(0, 1 + (inside.height > 22)))
        if below.height > len(self._bouts[: self._number]) + 14 and self._number:
            y = below.put_wrapped(0, [words.outcome(each) for each in self._bouts[: self._number]])
            below.rule(y)
            below = below.part(0, y + 1)
        notes = [*words.opening(bout), *words.told(bout.after if self._replay.over else ())]
        notes = notes[1 - below.height :]
        for y, line in enumerate(notes):
            below.put(0, y, clipped(line, below.width))
        if gap := bool(notes) and below.height > len(notes) + 2:
            below.rule(len(notes))
        self._draw_log(below.part(0, len(notes) + gap))


def _by_own_names(event: ev.Event, bout: Bout) -> ev.Event:
    """Among so many Bigmons, a Super name is too hard to follow, and so it is only announced."""
    if isinstance(event, ev.Transformed):
        return event
    first, second = (
        form._replace(name=each.name) for form, each in zip(event.forms, bout.fighters, strict=True)
    )
    return replace(event, forms=(first, second))


def _waiting(team: Team, cells: int) -> list[Span]:
    """Those behind the one that fights, with their life if there is room."""
    if not team:
        return [MUTED("the last one")]
    for with_life in (True, False):
        each = ((PLAIN(" "), words.named(one), MUTED(f" {one.life}" * with_life)) for one in team)
        line = [MUTED("then"), *(part for parts in each for part in parts)]
        if text_width(line) <= cells:
            break
    return clipped(line, cells)
