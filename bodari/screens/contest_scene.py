"""The contest: the test, the stage, the scores one by one, and the placing."""

from collections.abc import Sequence

from bodari.rules import Outcome, Season
from bodari.screens.body_view import draw_body, size_within
from bodari.words import contest as words
from bodari.words.season import standings
from cabinet.language import number, tr
from cabinet.style import BOLD, GOLD, GREAT, MUTED, PLAIN, WARN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import GO_ON, Binding
from cabinet.ui.screen import Screen

_BEAT_SECONDS = 1.3
_TEXT_ROWS = 12


class ContestScene(Screen):
    reads_lines = False
    guarded = True

    def __init__(
        self, season: Season, title: str, next_step: str = "", posed: Sequence[Text] = ()
    ) -> None:
        """`posed` tells of the last call-out, before which the test was held."""
        self._season, self._title, self._next_step = season, title, next_step
        self._opening = posed or words.doping_test(season)
        self._standings = standings(season)
        bodies = {rival.name: rival.body for rival in season.contenders}
        if season.outcome is Outcome.PLACED:
            bodies[""] = season.body
        # By name, so that the line-up gives nothing away.
        self._on_stage = sorted(bodies.items())
        #: First the test, then the walk on stage, then each score from the last place up.
        self._beat, self._last_beat = len(posed), len(self._standings) + 1

    def bindings(self) -> Sequence[Binding]:
        skip = Binding("skip", GO_ON.keys, "skip to the result", ("enter", "skip"))
        return (GO_ON if self._beat == self._last_beat else skip,)

    def on_show(self) -> None:
        if not self.app.settings.pace:
            self._beat = self._last_beat
        elif self._beat < self._last_beat:
            self.wake_in(_BEAT_SECONDS * self.app.settings.pace)

    def on_timer(self) -> None:
        self._beat = min(self._beat + 1, self._last_beat)
        self.on_show()

    def on_action(self, action: str) -> None:
        if action == "skip":
            self._beat = self._last_beat
        else:
            super().on_action(action)

    def describe(self) -> list[Text]:
        rows = [
            f"{place}  {name or tr('You'):12}{number(score, '5.1f')}"
            for place, (name, score) in enumerate(self._standings, start=1)
        ]
        return [
            "",
            self._title,
            *self._opening,
            *rows,
            words.verdict(self._season),
            *filter(None, [self._next_step]),
        ]

    def draw(self, canvas: Canvas) -> None:
        season = self._season
        count = max(1, len(self._on_stage))
        cells, rows = size = size_within((canvas.width - 4) // count, canvas.height - _TEXT_ROWS)
        inside = canvas.middle(max(80, count * (cells + 1) + 4), rows + _TEXT_ROWS).box(self._title)
        stage = inside.part(0, int(inside.height > 15))
        stage.rule(rows)
        if self._beat:
            self._draw_stage(stage, size)
        else:
            stage.put_centered(rows // 2, MUTED(tr("Backstage, the doping test...")))
        lines = [*self._opening[:2]]
        if self._beat == self._last_beat:
            lines += (
                words.verdict(season),
                PLAIN(words.final_score(season)),
                BOLD(self._next_step),
            )
        for y, line in enumerate(lines, start=rows + 3 + int(stage.height > 15)):
            stage.put_centered(y, line)

    def _draw_stage(self, canvas: Canvas, size: tuple[int, int]) -> None:
        cells = min(size[0] + 4, canvas.width // max(1, len(self._on_stage)))
        stage = canvas.middle(cells * len(self._on_stage), canvas.height)
        places = {name: (place, score) for place, (name, score) in enumerate(self._standings, 1)}
        for n, (name, body) in enumerate(self._on_stage):
            spot, (place, score) = stage.part(n * cells, 0, cells), places[name]
            revealed = len(places) - place < self._beat - 1
            style = GOLD if revealed and place == 1 else WARN if name else GREAT
            draw_body(spot, body, size, style)
            spot.put_centered(size[1] + 1, BOLD(name) if name else GREAT(tr("You")))
            result = f"{place}. {number(score, '.1f')}"
            spot.put_centered(
                size[1] + 2, (GOLD if place == 1 else PLAIN)(result) if revealed else MUTED("?")
            )
