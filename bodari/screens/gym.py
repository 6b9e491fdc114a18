"""The screen of a season, where the menu and the prompt are live together."""

from collections.abc import Sequence

from bodari.run import Run
from bodari.screens import gym_menu
from bodari.screens.body_view import draw_mirror
from bodari.screens.gym_lines import GymLines
from bodari.screens.gym_view import draw_bearings, draw_gym, gym_area, mirror_rows
from bodari.screens.log import Log
from bodari.screens.prompt import Prompt
from bodari.screens.status_view import ROWS
from bodari.words import career as career_words
from bodari.words import season as words
from cabinet.errors import Refused
from cabinet.language import tr
from cabinet.style import MUTED, WARN, Text
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import HELP, Binding
from cabinet.ui.screen import Screen

#: How long a whole season of orders takes to pass.
_YEAR_SECONDS = 5.0


class Gym(Screen):
    """Closes when the season is over, or when the player leaves."""

    def __init__(self, run: Run) -> None:
        self._run, self.season = run, run.season
        self._prompt, self._menu = Prompt(), gym_menu.GymMenu(run, self._pick)
        greeting = tr("Bulk first, then cut. ? tells you how.")
        if run.career:
            greeting = tr("? is help. The command rivals shows the year's plan.")
        self._log = Log(MUTED(greeting))
        self._lines = GymLines(self, run, self._menu, self._log)

    def bindings(self) -> Sequence[Binding]:
        if self._lines.frames:
            return (
                Binding("skip", ("enter", " ", "esc"), "skip to the result", ("enter", "skip")),
            )
        typing = bool(self._prompt.text)
        is_ordering = not (typing or self._menu.is_by_hand)
        return (
            Binding(
                "sooner",
                ("left",),
                "end the order sooner",
                ("←→", "until") if is_ordering else None,
            ),
            Binding("further", ("right",), "end the order later"),
            Binding("up", ("up",), "the action above", None if typing else ("↑↓", "select")),
            Binding("down", ("down",), "the action below"),
            Binding("enter", ("enter",), "do it, or the typed command", ("enter", "do it")),
            Binding(
                "tab",
                ("tab",),
                "complete the command, or change which half comes first",
                ("tab", "complete") if typing else ("a-z", "type"),
            ),
            Binding("page", ("0",), "orders, or single actions"),
            Binding("earlier", ("ctrl-p",), "an earlier command", ("^p", "earlier")),
            Binding("later", ("ctrl-n",), "a later command"),
            HELP._replace(hint=None) if typing else HELP,  # There, a ? is only text.
            Binding("back", ("esc",), "clear the prompt, or go back", ("esc", "back")),
        )

    def help(self) -> list[Text]:
        in_career = self._run.career is not None
        about_careers = career_words.how_to_play() if in_career else []
        return [*about_careers, *words.how_to_play(in_career=in_career)]

    def on_show(self) -> None:
        career = self._run.career
        if self._lines.frames:
            self.wake_in(self.app.settings.pace * _YEAR_SECONDS / self.season.tuning.slices)
        elif self.season.over:
            self.close()
        elif career and career.happening and not self._lines.has_asked:
            self._lines.ask(career)

    def on_timer(self) -> None:
        del self._lines.frames[:1]
        self.on_show()

    def _skip(self) -> None:
        self._lines.frames.clear()
        self.on_show()

    def on_key(self, key: str) -> None:
        self._log.dismiss()
        if self._lines.frames:
            self._skip()
            if self._run.is_interrupted or key in ("enter", " ", "esc"):
                return
        if self._prompt.text or key not in ("?", "0", "left", "right", *gym_menu.LINES):
            if not self._prompt.on_key(key):
                super().on_key(key)
        elif self._menu.has(key):
            self._pick(key)
        else:
            super().on_key(key)

    def on_wheel(self, step: int) -> None:
        self._log.scroll(step)

    def _pick(self, key: str) -> None:
        self._log.dismiss()
        self._menu.select(key)
        self.on_line(key)

    def on_paste(self, text: str) -> None:
        try:
            self._prompt.paste(text)
        except Refused as refusal:  # In the log, as a passing message would hide the prompt.
            self._log.begin_news()
            self._log.news.append(WARN(str(refusal)))

    def on_action(self, action: str) -> None:
        prompt, menu = self._prompt, self._menu
        if action in ("up", "down") and not prompt.text:
            menu.move(1 if action == "down" else -1)
        elif action in ("up", "down", "earlier", "later"):
            prompt.recall(1 if action in ("up", "earlier") else -1)
        elif action in ("sooner", "further") and not menu.is_by_hand:
            menu.shift_until(1 if action == "further" else -1)
        elif action == "tab" and (prompt.text or menu.is_by_hand):
            prompt.complete()
        elif action == "tab":
            menu.next_lean()
        elif action == "page":
            menu.turn_page()
        elif action == "enter":
            self.on_line(prompt.take() or menu.selected)
        elif action == "back" and prompt.text:
            prompt.set("")
        else:
            super().on_action(action)

    def on_line(self, line: str) -> None:
        if line:
            self._lines.take(line)
        if line and self.app.stack[-1:] == [self]:
            self.on_show()

    def describe(self) -> list[Text]:
        return self._lines.describe()

    def draw(self, canvas: Canvas) -> None:
        frame = self._lines.frames[0] if self._lines.frames else None
        draw_gym(canvas, self._run, frame, self._menu, self._log, self._prompt)
        if frame:
            canvas.on_click(self._skip)

    def draw_beneath(self, canvas: Canvas, box: Screen) -> Canvas:
        """A choice is made with the body in view, if there is room."""
        if not self._run.career:
            return super().draw_beneath(canvas, box)
        area = gym_area(canvas, self._run)[0]
        below = area.part(0, ROWS + 1)
        if box.rows_needed(below.width) > below.height:
            draw_bearings(canvas, self._run, self._run.career)
            return canvas.part(0, min(2, canvas.height - box.rows_needed(canvas.width)))
        self.draw(canvas)
        below.clear()
        rows = mirror_rows(area, below.height - box.rows_needed(below.width))
        if rows:
            mirror = below.part(1, below.height - rows, below.width - 2)
            draw_mirror(mirror, self._run.career, self._run.forecast())
        return below.part(0, 0, height=below.height - rows)
