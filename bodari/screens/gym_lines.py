"""Carries out a line in the gym, typed or picked, and tells the log what came of it."""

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
from bodari.screens.log import Log
from bodari.words import career as career_words
from bodari.words import effects, orders
from bodari.words import season as words
from cabinet.errors import Refused
from cabinet.language import number, tr
from cabinet.storage.saves import Overtaken
from cabinet.style import GOLD, PLAIN, WARN, Span, Text, unstyled
from cabinet.ui.menu import confirm
from cabinet.ui.page import Page
from cabinet.ui.screen import Screen

_LOOKING = (Request.STATUS, Request.RIVALS, Request.HELP, Request.QUIT)


class GymLines:
    def __init__(self, gym: Screen, run: Run, menu: gym_menu.GymMenu, log: Log) -> None:
        self._gym, self._run, self._menu, self._log = gym, run, menu, log
        self._season = run.season
        #: The game before each slice of the last orders, for as long as they are to be shown.
        self.frames: list[Season | Career] = []
        #: The player has been asked about what has happened, and may have put it off.
        self.has_asked = False
        self._withdrawn = self._rivals_out()
        #: Plain mode has yet to print the news, and last printed these of a career's offers.
        self._untold, self._offered = True, list[Text]()

    def take(self, line: str) -> None:
        self._log.begin_news()
        self._untold, self.has_asked = True, False
        run, asked = self._run, line.rstrip("? ")
        try:
            if asked and asked != line:
                commands = parse_line(asked, run.standing)
                self._say(orders.foresee(self._season, run.career, commands))
            else:
                self._obey(parse_line(gym_menu.LINES.get(line, line), run.standing))
        except Overtaken:
            raise
        except Refused as refusal:
            self._say(WARN(str(refusal)))

    def _obey(self, commands: Sequence[Command | Order]) -> None:
        for done, command in enumerate(commands, start=1):
            if command[0] in _LOOKING:
                self._show(Request(command[0]))
                goes_on = True
            else:
                goes_on = not self._run.is_interrupted and self._carry_out(command)
            if not goes_on or self._gym.app.stack[-1:] != [self._gym]:
                if done < len(commands) and not self._season.over:
                    self._say(WARN(tr("The rest of the line was not done.")))
                return

    def _carry_out(self, command: Command | Order) -> bool:
        """Returns whether play can go straight on."""
        app, career = self._gym.app, self._run.career
        if isinstance(command, Order):
            self._follow(command)
        elif isinstance(command.verb, Action):
            return self._do(command.verb, command.times)
        elif command.verb is Request.CONTEST:
            self._confirm_contest()
        elif not career:
            raise Refused(tr("There is no money in a classic season."))
        elif command.verb is Request.BUY:
            self._menu.show_orders()
            app.push(shop(career, self._deal, plain=app.plain))
        else:
            self._deal(command.verb if isinstance(command.verb, Purchase) else None)
        return not self._run.is_interrupted

    def _say(self, *news: Span) -> None:
        """Adds to the news, with any rival who has withdrawn since."""
        log, app = self._log, self._gym.app
        out = [name for name in self._rivals_out() if name not in self._withdrawn]
        self._withdrawn += out
        log.is_pressing |= bool(out)
        log.news += [*news, *(WARN(career_words.withdrawal(name)) for name in out)]
        self._untold, self.has_asked = True, False
        if app.plain and self._run.is_interrupted:  # The gym will not be described again soon.
            app.say(*log.news)
            log.news = []

    def _rivals_out(self) -> list[str]:
        trainees = self._run.career.trainees if self._run.career else []
        return [each.name for each in trainees if each.out]

    def _do(self, action: Action, times: int) -> bool:
        """Returns whether all of it was done."""
        warnings = words.warnings(preview(self._season, [Command(action, times)]), self._season)
        events = self._run.apply(action, times)
        self._say(*warnings, *words.narrate(events))
        return isinstance(events[-1], Acted) and not self._run.is_interrupted

    def _follow(self, order: Order) -> None:
        app = self._gym.app
        events, frames = self._run.follow(order)
        self._say(*orders.narrate(order, events, each_action=app.plain))
        self._menu.show_orders()
        if app.settings.pace and not app.plain:
            self.frames += frames

    def _deal(self, kind: str | None) -> None:
        choice, effect = self._run.decide(lambda career: self._run.review.deal(career, kind))
        self._say(GOLD(f"{effects.in_language(choice.text)}: {effects.figures(effect)}."))
        self._menu.show_orders()

    def _confirm_contest(self) -> None:
        left = self._season.slices_left
        question = [tr("Rest through the {slices} left?", slices=words.slices(left))]
        rest = partial(self._do, Action.REST, left)
        yes = tr("Yes, rest and compete")
        self._gym.app.push(confirm(tr("To the contest"), question, yes, rest))

    def ask(self, career: Career) -> None:
        self.has_asked = True
        app = self._gym.app
        app.push(question_for(career, partial(self._answer, career), plain=app.plain))

    def _answer(self, career: Career, position: int) -> None:
        run, log, choice = self._run, self._log, career.choices[position]
        rumour = career_words.rumour(career)
        effect = run.decide(lambda career: run.review.answer(career, position))
        figures = PLAIN(effects.aftermath(choice, effect, career.offers.traits))
        news = [GOLD(effects.in_language(effect.says))] if effect.says else []
        # The figures were read a moment ago, unless it was a gamble.
        if len(choice.odds) > 1 or self._gym.app.plain or not news:
            news.insert(0, figures)
        news += rumour
        if not log.is_pressing:
            log.begin_news()
        log.is_pressing |= news != [figures] or len(choice.odds) > 1
        self._say(*news)

    def _show(self, request: Request) -> None:
        run, season, app = self._run, self._season, self._gym.app
        if request is Request.RIVALS and run.career:
            app.push(Briefing(run.career, run.outlook, run.review))
        elif request is Request.RIVALS:
            rows = [
                f"{name or tr('You'):10}{number(score, '5.1f')}"
                for name, score in words.standings(season)
            ]
            app.push(Page(tr("The field today"), [*rows]))
        elif request is Request.STATUS and app.plain:
            for verb in Action:
                self._say(
                    PLAIN(f"{tr(words.LABELS[verb])}: {unstyled(words.effect(season, verb))}")
                )
            self._say(*(PLAIN(line) for line in self._menu.in_full() if not run.career))
            self._offered = []
        elif request is Request.STATUS:
            *figures, standing = map(unstyled, words.status(season))
            # The standing first, as the smallest window has one line for it all.
            self._say(PLAIN(". ".join([standing, *figures]) + "."))
        elif request is Request.HELP:
            self._gym.on_action("help")
        else:
            self._gym.close()

    def describe(self) -> list[Text]:
        if not self._untold:
            return []
        self._untold, season, run = False, self._season, self._run
        lines = [*self._log.news, *words.status(season), *words.cautions(season)]
        if run.career:
            status = career_words.status(run.career, run.outlook, run.review.reach)
            offered = [*status, *self._menu.in_full()]
            lines += offered if offered != self._offered else []
            self._offered = offered
        return lines
