"""The screen of a run."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from cabinet.cli import seed_or_new
from cabinet.errors import Refused
from cabinet.style import DIRE, MUTED, WARN, Span, Text
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas, Frame
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import Binding, action_for
from cabinet.ui.menu import confirm
from cabinet.ui.page import Card
from cabinet.ui.screen import Screen
from dnd.errands import Errand, Explore, Fight, Rest, Sprint, Travel
from dnd.rules import Action, Campaign
from dnd.rules import events as ev
from dnd.rules.commands import COMMANDS, MOVES, Command, Verb
from dnd.rules.hero_turn import refusal
from dnd.rules.known import Known, as_known
from dnd.rules.terrain import Cell, distance_squared, moved, toward
from dnd.run import Run
from dnd.screens.aim import Aim, Inventory, preview_lines, typed_use
from dnd.screens.animation import Animation
from dnd.screens.board import Board
from dnd.screens.boon_menu import BoonMenu
from dnd.screens.ending import Ending
from dnd.screens.fallen import Fallen
from dnd.screens.hero_menu import HeroMenu
from dnd.screens.keys import (
    ITEM_ACTIONS,
    MOVE_KEYS,
    PLAY_KEYS,
    item_slots,
    play_keys,
    with_hints_for,
)
from dnd.screens.layout import Layout, around_box, arrange
from dnd.screens.log_view import LogView, log_page
from dnd.screens.look import Look
from dnd.screens.panel import draw_panel
from dnd.screens.telling import cards_for, prologue
from dnd.words import look, status
from dnd.words.picture import map_lines
from dnd.words.things import carried

_ACTIONS = {action.value: action for action in Action}
_ERRANDS: dict[str, Callable[[Known], Errand]] = {"explore": Explore, "fight": Fight, "rest": Rest}
_TOLD = (ev.Said, ev.LevelEntered, ev.LevelCleared)
_STEP_SECONDS = 0.03
_ABOUT_MOUSE = (
    "Click a cell to step or travel there, an enemy to fight it, and yourself to wait. "
    "Right-click to look. The wheel scrolls the log."
)


class Play(Screen):
    def __init__(self, run: Run) -> None:
        self.run, self.save = run, run.save
        self.board, self._log = Board(run.game), LogView()
        self._errand: Errand | None = None
        self._animation: Animation | None = None
        #: The key for running has been pressed, and its direction comes next.
        self._is_running = False
        #: The command that would kill the hero, and that the player has just been warned of.
        self._warned_of: Command | None = None
        #: What plain mode has yet to print.
        self._untold: list[Span] = run.news.copy()
        #: What is yet to be shown on cards. None until the window's size is known.
        self._cards: list[Card] | None = None

    def bindings(self) -> Sequence[Binding]:
        # Scripts must not depend on the player's keys.
        *keys, back = PLAY_KEYS if self.app.plain else play_keys(self.app.settings)
        if not self.save:
            back = back._replace(meaning="end the trial", hint=(back.keys[0], "back"))
        return (*with_hints_for(self.run.game, keys), back)

    def help(self) -> list[Text]:
        has_mouse = not self.app.plain and self.app.settings["mouse"] == "on"
        return [*status.level_help(self.run.game), *(("", _ABOUT_MOUSE) if has_mouse else ())]

    def on_show(self) -> None:
        game, opening = self.run.game, self.run.opening
        if self._cards is None:
            self._cards = [*prologue(game), *self._cards_for(opening)] if opening else []
        if self._cards:
            self.app.push(self._cards.pop(0))
        elif game.is_final:  # A campaign with nothing to fight is won as it starts.
            self.end()
        elif game.over:
            self.app.say(*self.describe() if self.app.plain else ())
            self.app.push(Fallen(game, self._play, leave=self.close))
        elif game.offer:
            self.app.say(*self._untold if self.app.plain else ())
            self._untold = []
            self._offer_boons()

    def _cards_for(self, events: list[ev.Event]) -> list[Card]:
        """Plain mode prints it all with the news."""
        if self.app.plain or not any(isinstance(event, _TOLD) for event in events):
            return []
        game, (width, height) = self.run.game, self.app.size
        room = arrange(Frame(width, height - 1).canvas(), game.level, self.app.settings).log
        return cards_for(events, game, (room.width, room.height))

    def _offer_boons(self) -> None:
        def take(boon: str) -> None:
            self.run.apply(Command(Verb.TAKE, name=boon))
            self._untold += self.run.news

        self.app.push(BoonMenu(self.run.game, take, leave=self.close))

    def _stop(self) -> bool:
        """No input waits for anything. Returns whether an errand has been cut short."""
        errand, self._errand, self._animation, self.wake_at = self._errand, None, None, None
        self._log.back, self._is_running = 0, False
        return errand is not None

    def on_wheel(self, step: int) -> None:
        self._log.on_wheel(step)

    def on_mouse(self, mouse: Mouse) -> None:
        if mouse.gesture not in (Gesture.CLICK, Gesture.RIGHT_CLICK) or self._stop():
            return
        game, cell = self.run.game, self.board.view.cell_at(mouse.x, mouse.y)
        if cell is None:
            return
        enemy, here = game.enemy_at.get(cell), game.hero.cell
        if mouse.gesture is Gesture.RIGHT_CLICK:
            self._look_at(cell)
        elif cell == here:
            self._play_unless_fatal(COMMANDS[Action.WAIT])
        elif distance_squared(cell, here) == 1:
            self._play_unless_fatal(Command(Verb.STEP, toward(here, cell)))
        elif enemy and game.is_visible(enemy):
            self._run_errand(partial(Fight, target=enemy.who))
        else:
            self._travel(cell)

    def _look_at(self, cell: Cell | None, *, to_travel: bool = False) -> None:
        self._stop()
        self.app.push(Look(self.board, self.bindings(), self._travel, cell, to_travel=to_travel))

    def on_key(self, key: str) -> None:
        action, is_running = action_for(self.bindings(), key), self._is_running
        interrupted = self._stop()
        if is_running and action in MOVES:
            self._run_errand(partial(Sprint, way=MOVES[Action(action)]))
        elif is_running:
            self.run.remark(MUTED("You stay where you are."))
        elif not interrupted or action in (*_ERRANDS, "back"):
            super().on_key(key)

    def on_unknown_key(self, key: str) -> None:
        if len(key) == 1 and key.isalpha():
            advice = "Press ? for the keys" if key.isascii() else "Check your keyboard layout"
            self.run.remark(WARN(f'"{key}" does nothing. {advice}, or set your own in Settings.'))

    def on_line(self, line: str) -> None:
        place = re.fullmatch(r"(\S+)\s+([0-9]{1,4})[\s,]+([0-9]{1,4})", line)
        word, _, rest = line.partition(" ")
        verb = action_for(self.bindings(), word)
        if place and action_for(self.bindings(), place[1]) == "travel":
            self._travel((int(place[2]) - 1, int(place[3]) - 1))
        elif verb == "run" and (way := action_for(MOVE_KEYS, rest.strip())):
            self._run_errand(partial(Sprint, way=MOVES[Action(way)]))
        elif use := typed_use(self.run.game, line):
            command, is_only_shown = use
            if is_only_shown:
                self._aim(command.name)
            else:
                self._play(command)
        else:
            super().on_line(line)

    def on_action(self, action: str) -> None:
        game = self.run.game
        if action in _ACTIONS:
            self._play_unless_fatal(COMMANDS[_ACTIONS[action]])
        elif action == "run" and self.app.plain:
            raise Refused("Say which way, as in: run left")
        elif action == "run":
            self._is_running = True
            self.run.remark(WARN("Run which way?"))
        elif action in ("undo", "retry"):
            self._go_back(Command(Verb(action)))
        elif action in ITEM_ACTIONS and action in item_slots(game):
            self._aim(item_slots(game)[action])
        elif action in ITEM_ACTIONS:
            what = "no second ability" if action == "second" else "no item for that key"
            self._untold += self.run.remark(WARN(f"You have {what}."))
        elif action == "items" and carried(game) and not self.app.plain:
            self.app.push(Inventory(game, self._aim))
        elif action == "items":
            self.app.say(*status.inventory(game))
        elif action in _ERRANDS:
            self._run_errand(_ERRANDS[action])
        elif action in ("look", "travel") and not self.app.plain:
            self._look_at(None, to_travel=action == "travel")
        elif action == "look":
            self.app.say(*look.everything(game))
        elif action == "travel":
            raise Refused("Say where, by column and row, as in: travel 12,3")
        elif action == "log":
            self._stop()
            self.app.push(log_page(self.run.log))
        elif action == "give up":
            question: list[Text] = ["End this run for good? It is scored as far as it has come."]
            self.app.push(confirm("Give up", question, "Yes, give up", self._give_up))
        else:
            super().on_action(action)

    def _go_back(self, command: Command) -> None:
        if command.verb is Verb.RETRY and self.run.game.history and not self.app.plain:
            question: list[Text] = ["Begin this level again, as you entered it?"]
            self.app.push(
                confirm("Restart", question, "Yes, restart", partial(self._play, command))
            )
        else:
            self._play(command)

    def _aim(self, item: str) -> None:
        game = self.run.game
        if refusal(game, trial := Command(Verb.USE, MOVES[Action.UP], item)):
            self._play(trial)  # For the reason.
        elif self.app.plain:
            self.app.say(*preview_lines(game, item))
        else:
            self.app.push(Aim(self.board, self.bindings(), item, self._play_unless_fatal))

    def _give_up(self) -> None:
        self.run.apply(Command(Verb.GIVE_UP))
        self._untold += self.run.news

    def _travel(self, goal: Cell) -> None:
        self._run_errand(partial(Travel, goal=goal))

    def _run_errand(self, begin: Callable[[Known], Errand]) -> None:
        try:
            errand = begin(as_known(self.run.game))
            first = errand.next_command()
        except Refused as refusal:
            self._untold += self.run.remark(WARN(str(refusal)))
            return
        self._errand = errand
        self._walk(first)
        while self._errand and self.app.plain:
            self.on_timer()

    def on_timer(self) -> None:
        if self._animation and (seconds := self._animation.next_in()) is not None:
            self.wake_in(seconds)
        elif self._errand:
            try:
                command = self._errand.next_command()
            except Refused as reason:
                self._errand = None
                self._untold += self.run.add(MUTED(str(reason)))
            else:
                self._walk(command)

    def _walk(self, command: Command) -> None:
        """An errand's step. What it took for floor may be a price or a pushable in disguise."""
        floor = self.run.game.floor
        cell = moved(self.run.game.hero.cell, command.aim or (0, 0))
        if cell in self.run.game.enemy_at or floor.terrain.is_open(cell):
            self._play(command)
        else:
            self._errand = None
            self._untold += self.run.remark(WARN("Something is in the way."))

    def _play_unless_fatal(self, command: Command) -> None:
        """Where nothing is rolled a death can be foreseen, so one slip of a finger is forgiven."""
        game, is_meant, self._warned_of = self.run.game, command == self._warned_of, None
        is_guarded = game.level.sure_blows and not (
            is_meant or self.app.plain or refusal(game, command)
        )
        if is_guarded and self.board.outlook.could_kill(command):
            self._warned_of = command
            self.run.remark(DIRE("That would be your death. Do it again if you must."))
        else:
            self._play(command)

    def _play(self, command: Command) -> None:
        errand, self._errand = self._errand, None
        game, events = self.run.game, self.run.apply(command)
        if self.app.plain:
            self._untold += self.run.news
        if errand and (reason := errand.reason_to_stop(as_known(game), events)) is None:
            self._errand = errand
        elif errand and reason:
            self._untold += self.run.add(WARN(reason))
        self._cards = self._cards_for(events)
        if self._cards or game.over or game.offer:
            self.on_show()
        elif not self.app.plain:
            self._animation = Animation(game, events, pace := self.app.settings.pace)
            if (seconds := self._animation.next_in()) is not None:
                self.wake_in(seconds)
            elif self._errand:
                self.wake_in(pace * _STEP_SECONDS)

    def end(self) -> None:
        self.close()
        self.app.push(Ending(self.run, self, self._again))

    def _again(self, seed: int | None) -> None:
        """Starts another run like this one, from the seed given or a new one."""
        self.app.push(Play(self.run.again(self.app.store, seed_or_new(seed))))

    def describe(self) -> list[Text]:
        news, self._untold = self._untold, []
        return ["", *news, *map_lines(self.run.game), *status.status(self.run.game)]

    def draw(self, canvas: Canvas) -> None:
        self._draw_in(arrange(canvas, self.run.game.level, self.app.settings))

    def draw_beneath(self, canvas: Canvas, box: Screen) -> Canvas:
        self._animation = None
        layout, room = around_box(canvas, self.run.game.level, self.app.settings, box.rows_needed)
        self._draw_in(layout)
        room.clear()
        return room

    def notice_area(self, canvas: Canvas) -> Canvas:
        return canvas.middle(120, canvas.height)

    def _draw_in(self, layout: Layout) -> None:
        run, board = self.run, self.board
        board.draw(layout, passing=self._animation.still() if self._animation else None)
        draw_panel(layout.panel, board, self.bindings(), self._look_at)
        self._log.draw(layout.log, run.log, has_news=bool(run.news))
        layout.log.on_click(partial(self.on_action, "log"))


def begin_run(
    app: App, campaign: Campaign, board: str, hero_id: str | None, seed: int | None
) -> None:
    """With no hero, it asks for one first, if there is a choice."""
    if hero_id is None and len(campaign.content.heroes) == 1:
        hero_id = next(iter(campaign.content.heroes))
    if hero_id is None:
        app.push(
            HeroMenu(campaign.name, partial(begin_run, app, campaign, board, seed=seed), campaign)
        )
    else:
        app.push(Play(Run.begin(app.store, campaign, board, hero_id, seed_or_new(seed))))
