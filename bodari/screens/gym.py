"""The screen of a season: the status page, with the menu and the prompt live together."""

from collections.abc import Sequence

from bodari import words
from bodari.commands import NAMES, Command, Request, parse
from bodari.rules import Action
from bodari.rules.events import Event
from bodari.screens.status_view import ROWS, draw_field, draw_status
from bodari.training import Training
from cabinet.errors import Refused
from cabinet.storage.saves import Overtaken
from cabinet.style import KEY, MUTED, WARN, Span, Text, wrap_all
from cabinet.text import count
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import HELP, Binding
from cabinet.ui.line_edit import LineEdit
from cabinet.ui.menu import confirm, draw_item
from cabinet.ui.page import Card
from cabinet.ui.screen import ROOMY, Screen

_MENU = {str(number): verb for number, verb in enumerate(words.LABELS, start=1)}


class Gym(Screen):
    def __init__(self, training: Training) -> None:
        self._training, self.season, self.save = training, training.season, training.save
        self._prompt = LineEdit()
        self._selected = 0
        self._log: list[Span] = []
        self._news: list[Span] = [MUTED("Bulk first, then cut. ? tells you how.")]
        self._untold = True

    def bindings(self) -> Sequence[Binding]:
        return (
            Binding("up", ("up",), "the action above", ("↑↓", "select")),
            Binding("down", ("down",), "the action below"),
            Binding("enter", ("enter",), "do it, or the typed command", ("enter", "do it")),
            Binding("type", (), "", ("a-z", "type a command")),
            HELP,
            Binding("back", ("esc",), "clear the prompt, or go back", ("esc", "back")),
        )

    def help(self) -> list[Text]:
        return words.HOW_TO_PLAY

    def on_key(self, key: str) -> None:
        if not self._prompt.text and key in _MENU:
            self._selected = int(key) - 1
            self.on_line(key)
        elif (key == "?" and not self._prompt.text) or not self._prompt.on_key(key):
            super().on_key(key)

    def on_action(self, action: str) -> None:
        if action in ("up", "down"):
            self._selected = (self._selected + (1 if action == "down" else -1)) % len(_MENU)
        elif action == "enter":
            line = self._prompt.text.strip() or str(self._selected + 1)
            self._prompt.set("")
            self.on_line(line)
        elif action == "back" and self._prompt.text:
            self._prompt.set("")
        else:
            super().on_action(action)

    def on_line(self, line: str) -> None:
        try:
            if line:
                self._obey(Command(_MENU[line]) if line in _MENU else parse(line))
        except Overtaken:
            raise
        except Refused as refusal:
            self._tell([WARN(str(refusal))])

    def _obey(self, command: Command) -> None:
        match command.verb:
            case Action():
                self._show(self._training.apply(command.verb, command.times))
            case Request.CONTEST:
                question = f"Rest through the {count(self.season.slices_left, 'slice')} left?"
                self.app.push(
                    confirm("To the contest", [question], "Yes, rest and compete", self._compete)
                )
            case Request.STATUS:
                self._tell([])
            case Request.HELP:
                super().on_action("help")
            case Request.QUIT:
                self.close()

    def _compete(self) -> None:
        self._show(self._training.apply(Action.REST, self.season.slices_left))

    def _show(self, events: list[Event]) -> None:
        self._tell(words.narrate(events))
        if self.season.over:
            self.close()
            card = Card(*words.ending(self.season))
            card.overlay = False
            self.app.push(card)

    def _tell(self, news: list[Span]) -> None:
        self._log = [*self._log, *self._news][-50:]
        self._news, self._untold = news, True

    def describe(self) -> list[Text]:
        untold, self._untold = self._untold, False
        return [*self._news, *words.status(self.season)] if untold else []

    def draw(self, canvas: Canvas) -> None:
        area = canvas.middle(*ROOMY)
        field_cells = 20 if area.width < 80 else 28
        draw_status(area.part(0, 0, area.width - field_cells, ROWS), self.season)
        draw_field(area.part(area.width - field_cells, 0, height=ROWS), self.season)
        menu = area.part(1, ROWS, 56)
        for y, (key, verb) in enumerate(_MENU.items()):
            label, effect = words.LABELS[verb]
            draw_item(
                menu,
                y,
                key,
                [f"{label:13}", MUTED(f"{NAMES[verb][1]:8}{effect}")],
                selected=y == self._selected,
            )
        log = area.part(1, ROWS + len(_MENU), height=area.height - ROWS - len(_MENU) - 1)
        told: list[Text] = [*(MUTED(old.text) for old in self._log), *self._news]
        lines = wrap_all(told[-log.height :], log.width)[-log.height :]
        for y, line in enumerate(lines, start=log.height - len(lines)):
            log.put(0, y, line)
        x = area.put(1, area.height - 1, KEY("command: "))
        self._prompt.draw(area.part(x, area.height - 1))
