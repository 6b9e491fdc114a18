"""The screen of a season, where the menu and the prompt are live together."""

from collections.abc import Sequence
from functools import partial

from bodari.career.state import Career
from bodari.commands import Command, Purchase, Request, parse_line
from bodari.preview import preview
from bodari.rules import Action, Season
from bodari.rules.events import Acted
from bodari.rules.orders import Order
from bodari.run import Run
from bodari.screens import gym_menu
from bodari.screens.career_pages import Briefing, question_for, shop
from bodari.screens.gym_view import draw_gym, gym_area
from bodari.screens.prompt import Prompt
from bodari.screens.status_view import ROWS
from bodari.words import career as career_words
from bodari.words import effects, orders
from bodari.words import season as words
from cabinet.errors import Refused
from cabinet.language import number, tr
from cabinet.storage.saves import Overtaken
from cabinet.style import GOLD, MUTED, PLAIN, WARN, Span, Text, unstyled
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import HELP, Binding
from cabinet.ui.menu import confirm
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen

#: How long a slice of an order is shown, and the longest that all of them may take.
_SLICE_SECONDS, _ORDER_SECONDS = 0.12, 2.5
_LOOKING = (Request.STATUS, Request.RIVALS, Request.HELP, Request.QUIT)


class Gym(Screen):
    """Closes when the season is over, or when the player leaves."""

    def __init__(self, run: Run) -> None:
        self._run, self.season = run, run.season
        self._prompt, self._menu = Prompt(), gym_menu.GymMenu(run, self._pick)
        self._log: list[Span] = []
        self._news: list[Span] = [MUTED(tr("Bulk first, then cut. ? tells you how."))]
        if run.career:
            self._news = [MUTED(tr("Type rivals to see the year again. ? is help."))]
        self._untold = True
        #: What plain mode last printed of a career's outlook and orders.
        self._offered: list[Text] = []
        #: How many of the log's latest entries the wheel has scrolled out of view.
        self._scrolled = 0
        #: The player has been asked about what has happened, and may have put it off.
        self._asked = False
        #: The slices of an order that have yet to be shown, and how long each is.
        self._frames: list[Season | Career] = []
        self._frame_seconds = 0.0
        self._withdrawn = self._rivals_out()

    def bindings(self) -> Sequence[Binding]:
        if self._frames:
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
                "complete the command, or change the order's lean",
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
        return [*career_words.how_to_play() * in_career, *words.how_to_play(in_career=in_career)]

    def on_show(self) -> None:
        if self._frames:
            self.wake_in(self._frame_seconds)
        elif self.season.over:
            self.close()
        elif self._run.is_interrupted and not self._asked:
            self._ask()

    def on_timer(self) -> None:
        del self._frames[:1]
        self.on_show()

    def _skip(self) -> None:
        self._frames = []
        self.on_show()

    def on_key(self, key: str) -> None:
        if self._frames:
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
        entries = len(self._log) + len(self._news)
        self._scrolled = max(0, min(self._scrolled - step, entries - 1))

    def _pick(self, key: str) -> None:
        self._menu.select(key)
        self.on_line(key)

    def on_paste(self, text: str) -> None:
        try:
            self._prompt.paste(text)
        except Refused as refusal:  # In the log, as a passing message would hide the prompt.
            self._tell(WARN(str(refusal)))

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
        if not line:
            return
        self._tell()
        run, asked = self._run, line.rstrip("? ")
        try:
            if asked and asked != line:
                commands = parse_line(asked, run.standing)
                self._news.append(orders.foresee(self.season, run.career, commands))
                return
            self._obey(parse_line(gym_menu.LINES.get(line, line), run.standing))
        except Overtaken:
            raise
        except Refused as refusal:
            self._news.append(WARN(str(refusal)))
        if self.app.stack[-1:] == [self]:
            self._asked = False
            self.on_show()

    def _obey(self, commands: Sequence[Command | Order]) -> None:
        for at, command in enumerate(commands, start=1):
            if isinstance(command, Command) and command.verb in _LOOKING:
                self._show(Request(command.verb))
            elif self._run.is_interrupted:
                return
            elif not self._carry_out(command):
                if at < len(commands) and not self.season.over:
                    self._say(WARN(tr("The rest of the line was not done.")))
                return
            if self.app.stack[-1:] != [self]:
                return

    def _carry_out(self, command: Command | Order) -> bool:
        """Returns whether play can go straight on."""
        if isinstance(command, Order):
            self._follow(command)
        elif isinstance(command.verb, Action):
            return self._do(command.verb, command.times)
        elif command.verb is Request.CONTEST:
            self._confirm_contest()
        elif not self._run.career:
            raise Refused(tr("There is no money in a classic season."))
        elif command.verb is Request.BUY:
            self._menu.show_orders()
            self.app.push(shop(self._run.career, self._deal, plain=self.app.plain))
        else:
            self._deal(command.verb if isinstance(command.verb, Purchase) else None)
        return not self._run.is_interrupted

    def _tell(self, *news: Span) -> None:
        self._log, self._news, self._untold = [*self._log, *self._news][-50:], [*news], True
        self._scrolled = 0

    def _say(self, *news: Span) -> None:
        """Adds to the news, with any rival who has withdrawn since."""
        out = [name for name in self._rivals_out() if name not in self._withdrawn]
        self._withdrawn += out
        self._news += [*news, *(WARN(career_words.withdrawal(name)) for name in out)]
        self._untold, self._asked = True, False
        if self.app.plain and self._run.is_interrupted:  # It will not be described again soon.
            self.app.say(*self._news)
            self._news = []

    def _rivals_out(self) -> list[str]:
        return (
            [each.name for each in self._run.career.trainees if each.out]
            if self._run.career
            else []
        )

    def _do(self, action: Action, times: int) -> bool:
        """Returns whether all of it was done."""
        warnings = words.warnings(preview(self.season, [Command(action, times)]), self.season)
        events = self._run.apply(action, times)
        self._say(*warnings, *words.narrate(events))
        return isinstance(events[-1], Acted) and not self._run.is_interrupted

    def _follow(self, order: Order) -> None:
        events, frames = self._run.follow(order)
        self._say(*orders.narrate(order, events, each_action=self.app.plain))
        self._menu.show_orders()
        if not self.app.plain and (pace := self.app.settings.pace):
            self._frames += frames
            self._frame_seconds = pace * min(_SLICE_SECONDS, _ORDER_SECONDS / len(self._frames))

    def _deal(self, kind: str | None) -> None:
        choice, effect = self._run.decide(lambda career: self._run.review.deal(career, kind))
        self._say(GOLD(f"{effects.in_language(choice.text)}: {effects.figures(effect)}."))
        self._menu.show_orders()

    def _confirm_contest(self) -> None:
        left = self.season.slices_left
        question = tr("Rest through the {slices} left?", slices=words.slices(left))
        rest = partial(self._do, Action.REST, left)
        self.app.push(confirm(tr("To the contest"), [question], tr("Yes, rest and compete"), rest))

    def _show(self, request: Request) -> None:
        season = self.season
        if request is Request.RIVALS and self._run.career:
            self.app.push(Briefing(self._run.career, self._run.outlook))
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
            self._news += [] if self._run.career else self._offers()
            self._offered = []
        elif request is Request.STATUS:
            *figures, standing = map(unstyled, words.status(season))
            # The standing first, as the smallest window has one line for it all.
            self._news.append(PLAIN(". ".join([standing, *figures]) + "."))
        else:
            super().on_action({Request.HELP: "help", Request.QUIT: "back"}.get(request, ""))

    def _offers(self) -> list[Span]:
        """The page of orders, for plain mode."""
        run = self._run
        lines = [
            f"{key}  {orders.in_full(self.season, run.career, run.standing.order(diet))}"
            for key, diet in gym_menu.ORDERS.items()
        ]
        if run.career:
            lines += (
                f"+  {tr('Work')}: {effects.job_offer(run.career, brief=False).text}",
                f"-  {tr('Buy')}: {effects.shop_window(run.career).text}",
            )
        return [PLAIN(line) for line in lines]

    def _ask(self) -> None:
        run = self._run

        def answer(position: int) -> None:
            assert run.career
            choice = run.career.choices[position]
            effect = run.decide(lambda career: run.review.answer(career, position))
            self._say(*effects.aftermath(choice, effect, run.career.offers.traits))

        assert run.career
        self._asked = True
        self.app.push(question_for(run.career, answer, plain=self.app.plain))

    def describe(self) -> list[Text]:
        if not self._untold:
            return []
        self._untold, season, run = False, self.season, self._run
        lines = [*self._news, *words.status(season), *words.cautions(season)]
        if run.career:
            offered = [*career_words.status(run.career, run.outlook), *self._offers()]
            lines += offered if offered != self._offered else []
            self._offered = offered
        return lines

    def draw(self, canvas: Canvas) -> None:
        frame = self._frames[0] if self._frames else None
        told: list[Text] = [MUTED(old.text) for old in self._log]
        if not frame:
            told += self._news
        if self._run.career and not frame and not self.season.over:
            told += career_words.warnings(self._run.career, self._run.outlook)
        draw_gym(
            canvas, self._run, frame, self._menu, told[: len(told) - self._scrolled], self._prompt
        )
        if frame:
            canvas.on_click(self._skip)

    def draw_beneath(self, canvas: Canvas, box: Screen) -> Canvas:
        """A choice is made with the body in view, if there is room."""
        if not self._run.career:
            return super().draw_beneath(canvas, box)
        below = gym_area(canvas, self._run)[0].part(0, ROWS + 1)
        if box.rows_needed(below.width) > below.height:
            return canvas
        self.draw(canvas)
        below.clear()
        return below
