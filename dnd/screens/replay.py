"""Watching a finished run."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cabinet.errors import Refused
from cabinet.style import COOL, DIRE, GOLD, MUTED, SELECTED, Span, Text
from cabinet.ui.app import App
from cabinet.ui.canvas import Canvas
from cabinet.ui.inputs import Gesture, Mouse
from cabinet.ui.keys import BACK, HELP, Binding
from cabinet.ui.menu import Item, Popup, numbered
from cabinet.ui.plain import print_lines
from cabinet.ui.screen import Screen
from dnd.replay.file import Replay, read
from dnd.replay.playback import Playback
from dnd.replay.transcript import transcript
from dnd.rules import Outcome
from dnd.rules.terrain import Cell
from dnd.screens.animation import Animation
from dnd.screens.board import Board
from dnd.screens.keys import play_keys
from dnd.screens.layout import Layout, around_box, arrange
from dnd.screens.log_view import LogView, log_page
from dnd.screens.look import Look
from dnd.screens.panel import draw_panel
from dnd.words import report

_LAST_TURNS = 20
_SPEEDS = (0.5, 1, 2, 4, 8, 16)
#: At 1x, how long it rests on a mere step, on a turn with news, and on a new place.
_STEP_SECONDS, _NEWS_SECONDS, _PLACE_SECONDS = 0.2, 0.7, 1.5
_JUMP = 20
_KEYS = (
    Binding("pause", (" ", "enter"), "pause, or play", ("space", "pause")),
    Binding("step back", ("left",), "a move back", ("←→", "step")),
    Binding("step", ("right",), "a move on"),
    Binding("faster", ("+", "=", "up"), "faster", ("+-", "speed")),
    Binding("slower", ("-", "down"), "slower"),
    Binding("levels", ("l",), "jump to a level", ("l", "level")),
    Binding("level back", ("[",), "to the start of this level, or of the one before"),
    Binding("level on", ("]",), "to the next level"),
    Binding("jump back", ("pgup",), f"{_JUMP} moves back"),
    Binding("jump", ("pgdn",), f"{_JUMP} moves on"),
    Binding("first", ("home",), "to the start"),
    Binding("last", ("end",), "to the end"),
    Binding("look", ("x",), "look at things", ("x", "look")),
    Binding("log", ("m",), "read the latest of the log", ("m", "log")),
    HELP,
    BACK,
)


class Viewer(Screen):
    def __init__(self, replay: Replay, *, last_turns: bool = False) -> None:
        self._playback = playback = Playback(replay)
        if last_turns:
            playback.seek(playback.before_last(_LAST_TURNS))
        self._board, self._log = Board(playback.game), LogView()
        self._animation: Animation | None = None
        self._is_playing, self._speed = not playback.is_at_end, _SPEEDS.index(1)
        #: The seconds at 1x that it has yet to rest, once the animation is over.
        self._rest = 0.0
        self._timeline: Canvas | None = None

    def bindings(self) -> Sequence[Binding]:
        word = "pause" if self._is_playing else "again" if self._playback.is_at_end else "play"
        return (_KEYS[0]._replace(hint=("space", word)), *_KEYS[1:])

    def help(self) -> list[Text]:
        return [
            "A replay shows what its player saw. Click or drag on the timeline to go there, "
            "and click on the map to look. The timeline has a | where each level starts."
        ]

    def on_show(self) -> None:
        self._wait(_PLACE_SECONDS)

    def on_timer(self) -> None:
        if self._animation and (seconds := self._animation.next_in()) is not None:
            self.wake_in(seconds)
        elif self._rest:
            self._wait(self._rest)
        elif self._is_playing:
            self._step(keeps_playing=True)

    def on_wheel(self, step: int) -> None:
        self._pause()
        self._log.on_wheel(step)

    def on_mouse(self, mouse: Mouse) -> None:
        line, is_click = self._timeline, mouse.gesture in (Gesture.CLICK, Gesture.RIGHT_CLICK)
        if line and mouse.y == line.top and (is_click or mouse.gesture is Gesture.DRAG):
            share = (mouse.x - line.left) / max(1, line.width - 1)
            self._seek(round(share * len(self._playback.replay.commands)))
        elif is_click and (cell := self._board.view.cell_at(mouse.x, mouse.y)):
            self._look_at(cell)

    def on_action(self, action: str) -> None:
        playback, here = self._playback, self._playback.position
        starts, end = playback.level_starts().values(), len(playback.replay.commands)
        places = {"jump back": here - _JUMP, "jump": here + _JUMP, "first": 0, "last": end}
        places["level back"] = max((at for at in starts if at < here), default=0)
        places["level on"] = min((at for at in starts if at > here), default=end)
        if action in places:
            self._seek(places[action])
        elif action == "pause" and self._is_playing:
            self._pause()
        elif action == "pause":
            self._is_playing = True
            self._seek(0) if playback.is_at_end else self._step(keeps_playing=True)
        elif action == "step":
            self._step(keeps_playing=False)
        elif action == "step back":
            self._pause()
            self._seek(here - 1)
        elif action in ("faster", "slower"):
            speed = self._speed + (1 if action == "faster" else -1)
            self._speed = max(0, min(speed, len(_SPEEDS) - 1))
        elif action == "levels":
            self.app.push(self._level_menu())
        elif action == "look":
            self._look_at(None)
        elif action == "log":
            self._pause()
            self.app.push(log_page(playback.log()))
        else:
            super().on_action(action)

    def _pause(self) -> None:
        self._is_playing, self._animation, self.wake_at = False, None, None

    def _wait(self, seconds: float) -> None:
        self._rest = 0
        if self._is_playing:
            self.wake_in(seconds / _SPEEDS[self._speed])

    def _seek(self, position: int) -> None:
        is_playing = self._is_playing
        self._pause()  # For good, if a snapshot turns out to be damaged.
        self._playback.seek(position)
        self._arrive(is_playing)
        self._wait(_PLACE_SECONDS)

    def _step(self, *, keeps_playing: bool) -> None:
        playback, level = self._playback, self._playback.game.level
        self._pause()
        if playback.is_at_end:
            return
        events = playback.step()
        self._arrive(keeps_playing)
        pace = self.app.settings.pace / (_SPEEDS[self._speed] if keeps_playing else 1)
        self._animation = Animation(playback.game, events, pace)
        is_new_place = not events or playback.game.level is not level
        self._rest = (
            _PLACE_SECONDS if is_new_place else _NEWS_SECONDS if playback.news() else _STEP_SECONDS
        )
        self.on_timer()

    def _arrive(self, is_playing: bool) -> None:
        self._board.game, self._log.back = self._playback.game, 0
        self._is_playing = is_playing and not self._playback.is_at_end

    def _look_at(self, cell: Cell | None) -> None:
        self._pause()
        self.app.push(Look(self._board, play_keys(self.app.settings), None, cell))

    def _level_menu(self) -> Popup:
        levels, starts = self._playback.replay.campaign.levels, self._playback.level_starts()
        items = [
            Item(numbered(index), levels[index].name, partial(self._seek, position))
            for index, position in starts.items()
        ]
        menu = Popup("Jump to a level", items)
        menu.selected = list(starts).index(self._playback.game.level_index)
        return menu

    def draw(self, canvas: Canvas) -> None:
        body = self._above_timeline(canvas)
        self._draw_in(arrange(body, self._playback.game.level, self.app.settings))

    def draw_beneath(self, canvas: Canvas, box: Screen) -> Canvas:
        level, body = self._playback.game.level, self._above_timeline(canvas)
        layout, room = around_box(body, level, self.app.settings, box.rows_needed)
        self._draw_in(layout)
        room.clear()
        return room

    def _draw_in(self, layout: Layout) -> None:
        playback, board = self._playback, self._board
        board.draw(layout, passing=self._animation.still() if self._animation else None)
        draw_panel(layout.panel, board, (), self._look_at)
        ticks, news = playback.log(), playback.news()
        if playback.is_at_end:
            style = GOLD if playback.game.outcome is Outcome.WON else DIRE
            ticks[-1:] = [*([] if news else ticks[-1:]), [*news, style(report.fate(playback.game))]]
        self._log.draw(layout.log, ticks, has_news=bool(news) or playback.is_at_end)
        layout.log.on_click("m")

    def _above_timeline(self, canvas: Canvas) -> Canvas:
        """Draws the timeline, and returns the rest."""
        playback, row = self._playback, canvas.part(0, canvas.height - 1)
        last = playback.replay.marks[-1].turn
        state = "End" if playback.is_at_end else "Replay" if self._is_playing else "Paused"
        x = row.put(0, 0, [SELECTED(f" {state:^6} "), f" {_SPEEDS[self._speed]:g}x".ljust(6)])
        row.part(0, 0, 8).on_click(" ")
        turns = f" {playback.game.turn:>{len(str(last))}}/{last} "
        row.put_right(0, turns)
        line = self._timeline = row.part(x, 0, row.width - x - len(turns))
        line.put(0, 0, _timeline(playback, line.width))
        return canvas.part(0, 0, height=canvas.height - 1)


def _timeline(playback: Playback, cells: int) -> list[Span]:
    def column(position: int) -> int:
        return round(position * (cells - 1) / max(1, len(playback.replay.commands)))

    starts, now = set(map(column, playback.level_starts().values())), column(playback.position)
    line = "".join("|" if x in starts else "─" for x in range(cells))
    return [COOL(line[:now]), GOLD("█"), MUTED(line[now + 1 :])]


def watch(app: App, path: Path, check: object = None) -> None:
    """With a `check`, only if the run ended with that: its name may have gone to another since."""
    replay = read(path)
    if check not in (None, replay.marks[-1].check):
        raise Refused(f"{path} is now the replay of another run.")
    if app.plain:
        print_lines(transcript(replay))  # As it comes: it may be long.
    else:
        app.push(Viewer(replay))
