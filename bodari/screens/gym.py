"""The screen of a season, where the menu and the prompt are live together."""

from collections.abc import Sequence
from functools import partial

from bodari.commands import Command, Request, parse_line
from bodari.preview import preview
from bodari.rules import Action
from bodari.rules.events import Acted
from bodari.run import Run
from bodari.screens.career_pages import Briefing, ask_about
from bodari.screens.gym_view import MENU, draw_gym
from bodari.screens.prompt import Prompt
from bodari.words import season as words
from cabinet.errors import Refused
from cabinet.language import number, tr
from cabinet.style import MUTED, PLAIN, WARN, Span, Text, unstyled
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import HELP, Binding
from cabinet.ui.menu import confirm
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen


class Gym(Screen):
    """Closes when the season is over, or when the player leaves."""

    def __init__(self, run: Run) -> None:
        self._run, self.season = run, run.season
        self._prompt = Prompt()
        self._selected = 0
        self._log: list[Span] = []
        self._news: list[Span] = [MUTED(tr("Bulk first, then cut. ? tells you how."))]
        if run.career:
            self._news = [MUTED(tr("Type rivals to see the judges and the others."))]
        self._untold = True
        #: How many of the log's latest entries the wheel has scrolled out of view.
        self._scrolled = 0
        #: The player has been asked about what has happened, and may have put it off.
        self._asked = False

    def bindings(self) -> Sequence[Binding]:
        typing = bool(self._prompt.text)
        return (
            Binding("up", ("up",), "the action above", None if typing else ("↑↓", "select")),
            Binding("down", ("down",), "the action below"),
            Binding("enter", ("enter",), "do it, or the typed command", ("enter", "do it")),
            Binding(
                "complete",
                ("tab",),
                "complete the command",
                ("tab", "complete") if typing else ("a-z", "type"),
            ),
            Binding("earlier", ("ctrl-p",), "an earlier command", ("^p", "earlier")),
            Binding("later", ("ctrl-n",), "a later command"),
            HELP._replace(hint=None) if typing else HELP,  # There, a ? is only text.
            Binding("back", ("esc",), "clear the prompt, or go back", ("esc", "back")),
        )

    def help(self) -> list[Text]:
        return words.how_to_play(in_career=self._run.career is not None)

    def on_show(self) -> None:
        if self.season.over:
            self.close()
        elif self._run.is_interrupted and not self._asked:
            self._ask()

    def on_key(self, key: str) -> None:
        if not self._prompt.text and key in MENU:
            self._pick(int(key) - 1)
        elif (key == "?" and not self._prompt.text) or not self._prompt.on_key(key):
            super().on_key(key)

    def on_wheel(self, step: int) -> None:
        entries = len(self._log) + len(self._news)
        self._scrolled = max(0, min(self._scrolled - step, entries - 1))

    def _pick(self, position: int) -> None:
        self._selected = position
        self.on_line(str(position + 1))

    def on_paste(self, text: str) -> None:
        try:
            self._prompt.paste(text)
        except Refused as refusal:  # In the log, as a passing message would hide the prompt.
            self._tell(WARN(str(refusal)))

    def on_action(self, action: str) -> None:
        prompt = self._prompt
        if action in ("up", "down") and not prompt.text:
            self._selected = (self._selected + (1 if action == "down" else -1)) % len(MENU)
        elif action in ("up", "down", "earlier", "later"):
            prompt.recall(1 if action in ("up", "earlier") else -1)
        elif action == "complete":
            prompt.complete()
        elif action == "enter":
            self.on_line(prompt.take() or str(self._selected + 1))
        elif action == "back" and prompt.text:
            prompt.set("")
        else:
            super().on_action(action)

    def on_line(self, line: str) -> None:
        if not line:
            return
        self._tell()
        try:
            commands = [Command(MENU[line])] if line in MENU else parse_line(line)
        except Refused as refusal:
            self._news.append(WARN(str(refusal)))
            return
        for verb, times in commands:
            if isinstance(verb, Request):
                self._grant(verb)
            elif self._run.is_interrupted or not self._do(verb, times):
                break
            if self.app.stack[-1:] != [self]:
                return
        self._asked = False
        self.on_show()

    def _tell(self, *news: Span) -> None:
        self._log, self._news, self._untold = [*self._log, *self._news][-50:], [*news], True
        self._scrolled = 0

    def _do(self, action: Action, times: int) -> bool:
        """Returns whether all of it was done."""
        self._news += words.warnings(preview(self.season, [Command(action, times)]), self.season)
        events = self._run.apply(action, times)
        self._news += words.narrate(events)
        self._asked = False
        if self.app.plain and self._run.is_interrupted:
            self.app.say(*self._news)
            self._news = []
        return isinstance(events[-1], Acted) and not self._run.is_interrupted

    def _grant(self, request: Request) -> None:
        season, career = self.season, self._run.career
        if request is Request.CONTEST and not self._run.is_interrupted:
            question = tr(
                "Rest through the {slices} left?", slices=words.slices(season.slices_left)
            )
            rest = partial(self._do, Action.REST, season.slices_left)
            self.app.push(
                confirm(tr("To the contest"), [question], tr("Yes, rest and compete"), rest)
            )
        elif request is Request.RIVALS and career:
            self.app.push(Briefing(career))
        elif request is Request.RIVALS:
            rows = [
                f"{name or tr('You'):10}{number(score, '5.1f')}"
                for name, score in words.standings(season)
            ]
            self.app.push(Page(tr("The field today"), [*rows]))
        elif request is Request.STATUS and self.app.plain:
            self._news += [
                PLAIN(f"{tr(words.LABELS[verb])}: {unstyled(words.effect(season, verb))}")
                for verb in Action
            ]
        elif request is Request.STATUS:
            *figures, standing = map(unstyled, words.status(season))
            # The standing first, as the smallest window has one line for it all.
            self._news.append(PLAIN(". ".join([standing, *figures]) + "."))
        else:
            super().on_action({Request.HELP: "help", Request.QUIT: "back"}.get(request, ""))

    def _ask(self) -> None:
        def tell(outcome: Span) -> None:
            self._news, self._untold, self._asked = [*self._news, outcome], True, False
            if self.app.plain and self._run.is_interrupted:
                self.app.say(self._news.pop())

        self._asked = True
        self.app.push(ask_about(self._run, tell, plain=self.app.plain))

    def describe(self) -> list[Text]:
        if not self._untold:
            return []
        self._untold, season = False, self.season
        return [*self._news, *words.status(season), *words.cautions(season)]

    def draw(self, canvas: Canvas) -> None:
        told: list[Text] = [*(MUTED(old.text) for old in self._log), *self._news]
        shown = told[: len(told) - self._scrolled]
        draw_gym(canvas, self._run, self._selected, shown, self._prompt, self._pick)
