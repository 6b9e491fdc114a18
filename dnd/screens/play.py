"""The screen of a run: map, panel and log."""

from collections.abc import Sequence

from cabinet.cli import seed_or_new
from cabinet.style import BOLD, GOLD, MUTED, Text
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas
from cabinet.ui.keys import Binding
from cabinet.ui.page import Card, Page
from cabinet.ui.screen import Screen
from dnd import words
from dnd.rules import Action, Campaign
from dnd.rules.events import Event, LevelCleared, LevelEntered
from dnd.run import Run
from dnd.screens.ending import Ending
from dnd.screens.keys import PLAY_KEYS
from dnd.screens.log_view import draw_log
from dnd.screens.map_view import MapView, glyphs, map_lines
from dnd.screens.panel import draw_panel

_ACTIONS = {action.value: action for action in Action}


class Play(Screen):
    def __init__(self, run: Run) -> None:
        self.run, self.save = run, run.save
        self.view = MapView()
        self.hero_row = 0
        self._told = False

    def bindings(self) -> Sequence[Binding]:
        return PLAY_KEYS

    def help(self) -> list[Text]:
        hero = self.run.game.hero
        ability: Text = [
            BOLD(f"{hero.hero_class.ability}: "),
            words.ability_description(hero, earned=False),
        ]
        return [*words.HOW_TO_PLAY, "", ability]

    def on_show(self) -> None:
        if self.run.game.over:  # A campaign with nothing to fight is won as it starts.
            self._end()

    def on_action(self, action: str) -> None:
        if action in _ACTIONS:
            self._show(self.run.apply(_ACTIONS[action]))
        elif action == "log":
            sentences: list[Text] = [sentence for tick in self.run.log for sentence in tick]
            self.app.push(Page("Log", sentences, at_end=True))
        else:
            super().on_action(action)

    def _show(self, events: list[Event]) -> None:
        self._told = False
        if self.run.game.over:
            self._end()
        elif events and isinstance(events[-1], LevelEntered) and not self.app.plain:
            first = next(i for i, event in enumerate(events) if isinstance(event, LevelCleared))
            news: list[Text] = [*words.narrate(events[first:], self.run.game.hero)]
            self.app.push(Card("Level cleared", [news[0], "", *news[1:]], GOLD))

    def again(self, seed: int | None) -> None:
        """Starts another run like this one, from the seed given or a new one."""
        game = self.run.game
        begin_run(self.app, game.campaign, self.run.board, game.hero.id, seed)

    def _end(self) -> None:
        self.close()
        self.app.push(Ending(self))

    def describe(self) -> list[Text]:
        game, news = self.run.game, [] if self._told else self.run.news
        self._told = True
        return ["", *news, *map_lines(game), *words.status(game)]

    def draw(self, canvas: Canvas) -> None:
        game = self.run.game
        panel_cells = 24 if canvas.width >= 80 else 22
        panel_cells += 8 * (canvas.width >= 100)
        # The map gets the rows that it needs, if that leaves two for the log.
        spare = canvas.height - game.level.terrain.height
        log_rows = min(spare, canvas.height // 4 + 1) if spare >= 2 else canvas.height // 6 + 1
        upper = canvas.part(0, 0, height=canvas.height - log_rows)
        divider = canvas.width - panel_cells - 3

        board = upper.part(1, 0, divider - 1)
        self.view.draw_ground(board, game.level, game.hero.cell)
        for cell, glyph in glyphs(game):
            self.view.put(board, cell, glyph)
        self.hero_row = self.view.on_canvas(game.hero.cell)[1]

        for y in range(upper.height):
            upper.put(divider, y, MUTED("│"))
        draw_panel(upper.part(divider + 2, 0, panel_cells), game)

        lower = canvas.part(0, upper.height)
        if ruled := log_rows > 3:
            lower.rule(0)
            lower.put(divider, 0, MUTED("┴"))
        draw_log(lower.part(1, int(ruled), canvas.width - 2), self.run)


def begin_run(app: App, campaign: Campaign, board: str, hero_id: str, seed: int | None) -> None:
    app.push(Play(Run.begin(app.store.saves, campaign, board, hero_id, seed_or_new(seed))))
