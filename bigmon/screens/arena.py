"""Shows a fight blow by blow, with the odds as they stood."""

from collections.abc import Sequence
from typing import cast

from bigmon import words
from bigmon.odds.forecast import Forecast
from bigmon.portrait import Portrait
from bigmon.rules import Bigmon
from bigmon.rules import events as ev
from bigmon.screens import stage
from bigmon.screens.replay import Replay, Timing
from cabinet.jobs import Job, finish
from cabinet.style import BOLD, COOL, MUTED, WARN, Text, wrap_all
from cabinet.text import clip
from cabinet.ui.canvas import Canvas
from cabinet.ui.gauges import bar, chart, sampled
from cabinet.ui.keys import BACK, HELP, SCROLL, Binding
from cabinet.ui.page import Scroller
from cabinet.ui.screen import ROOMY, Screen

_FRAME_SECONDS = 0.06
_GRAPH_POINTS = 40
_LOGGED = 1_000


class Arena(Screen):
    reads_lines = False
    guarded = True
    ODDS_LABEL = "chance to win"

    def __init__(
        self,
        fighters: tuple[Bigmon, Bigmon],
        events: Sequence[ev.Event],
        title: str = "Bigmon Battle!",
    ) -> None:
        """Takes copies of the fighters from before the fight."""
        self._title = title
        self._load(fighters, events, Timing())

    def _load(
        self, fighters: tuple[Bigmon, Bigmon], events: Sequence[ev.Event], timing: Timing
    ) -> None:
        self._events, self._timing = events, timing
        self._opener = cast(ev.Opened, events[0]).side
        self._portraits = Portrait(fighters[0]), Portrait(fighters[1])
        self._forecast = Forecast(*fighters)
        self._graphed = sampled(range(len(events)), _GRAPH_POINTS)
        #: The first fighter's chance after each event for which it has been worked out.
        self._chances: dict[int, float] = {}
        self._job: tuple[int, Job[float]] | None = None
        self._started: Replay | None = None
        self._log, self._logged = Scroller(at_end=True), (-1, False, 0)
        self._lines: Sequence[Text] = ()

    @property
    def _replay(self) -> Replay:
        self._started = self._started or Replay(self._events, self.app.settings.pace, self._timing)
        return self._started

    def bindings(self) -> Sequence[Binding]:
        steps = (
            Binding("next", ("right", "."), "a step forward", ("←→", "step")),
            Binding("previous", ("left", ","), "a step back"),
        )
        if self._replay.over:
            leave = BACK._replace(keys=("enter", *BACK.keys), hint=("enter", "go on"))
            return (*SCROLL, *steps, HELP, leave)
        pause = ("space", "play" if self._replay.paused else "pause")
        return (
            Binding("pause", (" ",), "pause, or play", pause),
            Binding("skip", ("enter",), "skip to the end", ("enter", "skip")),
            Binding("faster", ("+", "="), "faster", ("+-", "speed")),
            Binding("slower", ("-",), "slower"),
            *steps,
            *SCROLL * self._replay.paused,
            HELP,
            BACK,
        )

    def help(self) -> list[Text]:
        return [*words.HOW_TO_PLAY, "", words.ABOUT_ODDS]

    def describe(self) -> list[Text]:
        forecast, names = self._forecast, [form.name for form in self._events[0].forms]

        def chance(event: ev.Event) -> float | None:
            is_quick = forecast.exact and not forecast.is_draw
            return finish(forecast.after(event, self._opener)) if is_quick else None

        return [
            words.odds_line(names, finish(forecast.before())),
            *words.transcript(self._events, chance),
        ]

    def on_show(self) -> None:
        self.wake_in(0)

    def on_timer(self) -> None:
        replay = self._replay
        replay.follow_clock()
        if self._work_on_odds():
            self.wake_in(0)
        elif replay.is_running:
            self.wake_in(_FRAME_SECONDS)

    def _work_on_odds(self) -> bool:
        """Returns whether more is wanted."""
        wanted = [self._replay.index, *(self._graphed if self._replay.over else ())]
        for index in (each for each in wanted if each not in self._chances):
            self._job = self._job or (
                index,
                Job(self._forecast.after(self._events[index], self._opener)),
            )
            at, job = self._job
            if not job.advance():
                return True
            self._chances[at], self._job = job.result or 0.0, None
            if not self._forecast.exact:
                return True
        return False

    def on_action(self, action: str) -> None:
        replay = self._replay
        replay.follow_clock()
        if action == "pause":
            replay.paused = not replay.paused
        elif action in ("skip", "next", "previous"):
            replay.step({"skip": len(self._events), "next": 1, "previous": -1}[action])
        elif action in ("faster", "slower"):
            replay.change_speed(1 if action == "faster" else -1)
        elif not self._log.on_action(action):
            super().on_action(action)
        self.wake_in(0)

    def on_wheel(self, step: int) -> None:
        self._replay.paused = True  # Or the log would run on under the reader.
        self._log.on_wheel(step)

    def draw(self, canvas: Canvas) -> None:
        inside = self._draw_frame(canvas.middle(*ROOMY))
        self._draw_log(self._draw_stage(inside.part(0, int(inside.height > 18))))

    def _draw_frame(self, canvas: Canvas) -> Canvas:
        replay = self._replay
        state = ""
        if replay.paused and not replay.over:
            state = "Paused, "
        elif replay.speed != 1 and not replay.over:
            state = f"x{replay.speed:g}, "
        return canvas.box(self._title, f"{state}Round {self._events[replay.index].round}")

    def _draw_stage(self, top: Canvas) -> Canvas:
        """Returns what is left beneath it."""
        replay = self._replay
        before, event = self._events[max(0, replay.index - 1)], self._events[replay.index]
        stage.draw_fighters(top, self._portraits, before, event, replay.progress)
        if replay.over:
            self._draw_graph(stage.between(top))
        else:
            stage.draw_caption(stage.between(top), event)
        self._draw_odds(top.part(0, stage.ROWS, height=1))
        top.rule(stage.ROWS + 1)
        return top.part(0, stage.ROWS + 2)

    def _draw_odds(self, canvas: Canvas) -> None:
        # While an estimate is on its way, the latest one stands.
        known = max((at for at in self._chances if at <= self._replay.index), default=None)
        if self._forecast.is_draw or known is None:
            canvas.put_centered(
                0, MUTED("a draw" if self._forecast.is_draw else "working out the odds")
            )
            return
        chance, exact = self._chances[known], self._forecast.exact or self._replay.over
        ours, theirs = (words.percent(each, exact=exact) for each in (chance, 1 - chance))
        x = canvas.put(0, 0, [self.ODDS_LABEL, BOLD(f"{ours:>7} ")])
        filled, rest = bar(chance, 1, canvas.width - x - 7, COOL, "██")
        canvas.put(x, 0, [filled, WARN("░" * len(rest.text))])
        canvas.put_right(0, BOLD(theirs))

    def _draw_graph(self, canvas: Canvas) -> None:
        if not self._forecast.is_draw and all(at in self._chances for at in self._graphed):
            graph = canvas.middle(_GRAPH_POINTS, canvas.height)
            values = sampled([self._chances[at] for at in self._graphed], graph.width)
            for y, line in enumerate(chart(values, 0, 1, graph.height - 1)):
                graph.put(0, y, COOL(line))
            name = clip(self._events[0].forms[0].name, graph.width - 9)
            graph.put_centered(graph.height - 1, MUTED(f"{name}'s chance"))

    def _worth_telling(self, events: Sequence[ev.Event]) -> Sequence[ev.Event]:
        return events

    def _draw_log(self, canvas: Canvas) -> None:
        replay = self._replay
        still = replay.over or replay.paused
        if self._logged != (replay.index, still, canvas.width):
            self._log, self._logged = Scroller(at_end=True), (replay.index, still, canvas.width)
            events = self._worth_telling(
                self._events[max(0, replay.index - _LOGGED) : replay.index + 1]
            )
            told = [words.narrate(event) for event in events[0 if still else -canvas.height :]]
            self._lines = wrap_all(told, canvas.width)
        self._log.draw(canvas, self._lines)
