"""Shots, bursts and slides, drawn over a map that already shows how the turn ended."""

import time
from collections.abc import Sequence
from math import isqrt

from cabinet.style import DIRE, GOLD, GREAT, Span, Style
from dnd.rules import Game
from dnd.rules import events as ev
from dnd.rules.creatures import HERO
from dnd.rules.parts import Shape
from dnd.rules.terrain import Cell, distance_squared
from dnd.rules.tiles import START
from dnd.words.picture import enemy_glyph

#: What is drawn over each cell. None is the bare ground, for one who has yet to arrive there.
Still = dict[Cell, Span | None]

_FRAME_SECONDS = 0.04
#: In frames. A longer flight goes faster, and whatever would start too late starts with the last.
_LONGEST_FLIGHT, _LATEST_START, _FLASH = 4, 6, 3
#: The rest of a turn in which thousands act is not shown.
_MOST_EVENTS = 200
_SHOWN = (ev.Swept, ev.Hit, ev.Pushed)
_BLAST = (GOLD._replace(reverse=True)("*"), DIRE("*"), GOLD("∙"))


class Animation:
    def __init__(self, game: Game, events: Sequence[ev.Event], pace: float) -> None:
        """Of the events that have led to `game`. With a pace of 0 it is over at once."""
        self._game, self._began, self._step = game, time.monotonic(), pace * _FRAME_SECONDS
        self.stills: list[Still] = []
        #: The frame at which the latest thing in flight arrives.
        self._now = 0
        told = [event for event in events if type(event) is not ev.Moved]
        is_elsewhere = any(isinstance(event, ev.LevelEntered) for event in told)
        if pace and not is_elsewhere and any(isinstance(event, _SHOWN) for event in told):
            self._compose(told[:_MOST_EVENTS])

    def still(self) -> Still:
        """By the clock, as some terminals wake late."""
        return self.stills[at] if (at := self._frame()) < len(self.stills) else {}

    def next_in(self) -> float | None:
        """The seconds until the next frame. None once it is over."""
        if (at := self._frame()) >= len(self.stills):
            return None
        return self._began + (at + 1) * self._step - time.monotonic()

    def _frame(self) -> int:
        return int((time.monotonic() - self._began) / self._step) if self.stills else 0

    def _compose(self, events: list[ev.Event]) -> None:
        game, swept = self._game, set[int]()
        fallen = {e.who: (e.cell, e.enemy) for e in events if isinstance(e, ev.EnemyDefeated)}
        named = {getattr(event, role, None) for event in events for role in ("who", "by")}
        present = (e for e in game.enemies if e.who in named and game.is_visible(e))
        #: Where each has ended up, and what it looks like. Those that cannot be seen are left out.
        cast = {e.who: (e.cell, enemy_glyph(e.kind)) for e in present}
        cast |= {who: (cell, enemy_glyph(kind)) for who, (cell, kind) in fallen.items()}
        cast[HERO] = (game.hero.cell, GREAT(START))
        for event in events:
            self._now = min(self._now, _LATEST_START)
            if isinstance(event, ev.Swept):
                swept.add(event.by)
                self._sweep(event)
            elif isinstance(event, ev.Pushed) and event.who in cast and event.start != event.end:
                self._slide(event, cast[event.who][1])
            elif isinstance(event, ev.Hit) and event.who in cast:
                cell, glyph = cast[event.who]
                if event.by in cast and event.by not in swept and _is_shot(event):
                    self._now = 0 if event.by == HERO else self._now
                    self._fly(cast[event.by][0], cell, GOLD if event.by == HERO else DIRE)
                # The hero takes the cell of an enemy that it kills, and must not seem hurt by that.
                if event.lost and (event.who == HERO or cell != game.hero.cell):
                    for at in range(self._now) if event.who in fallen else ():
                        self._put(at, cell, glyph)
                    for at in range(self._now, self._now + _FLASH):
                        self._put(at, cell, glyph.style._replace(reverse=True)(glyph.text))

    def _sweep(self, event: ev.Swept) -> None:
        style = GOLD if event.by == HERO else DIRE
        if event.shape is Shape.LINE:
            self._fly(event.start, event.cells[-1], style, lands=True)
            return
        self._fly(event.start, event.middle, style)
        for cell in event.cells:
            ring = min(_LONGEST_FLIGHT, isqrt(distance_squared(cell, event.middle)))
            if not self._game.creature_at(cell):
                for at, glyph in enumerate(_BLAST, start=self._now + ring):
                    self._put(at, cell, glyph)
        self._now += 1

    def _fly(self, start: Cell, end: Cell, style: Style, *, lands: bool = False) -> None:
        """It leaves a short trail, so that no cell is skipped."""
        path = _between(start, end) + [end] * lands
        dx, dy = end[0] - start[0], end[1] - start[1]
        is_slanted = abs(dx) < 2 * abs(dy) and abs(dy) < 2 * abs(dx)
        shaft = "/\\"[dx * dy > 0] if is_slanted else "-" if abs(dx) > abs(dy) else "|"
        frames = min(len(path), _LONGEST_FLIGHT)
        for number, cell in enumerate(path):
            at = self._now + number * frames // len(path)
            if not self._game.creature_at(cell):
                self._put(at, cell, style._replace(reverse=True)(shaft))
                self._put(at + 1, cell, style(shaft))
        self._now += frames

    def _slide(self, event: ev.Pushed, glyph: Span) -> None:
        is_jump = event.how in (ev.Motion.SWAP, ev.Motion.TELEPORT)
        path = [event.start, *(() if is_jump else _between(event.start, event.end))]
        frames = min(len(path), _LONGEST_FLIGHT)
        is_chained = event.how is ev.Motion.SLIDE  # Ice moves it a cell at a time.
        for at in range(self._now + frames):
            self._put(at, event.end, None)
            if at >= self._now or not is_chained:
                self._put(at, path[max(0, at - self._now) * len(path) // frames], glyph)
        self._now += 0 if is_jump else frames

    def _put(self, at: int, cell: Cell, glyph: Span | None) -> None:
        if self._game.sees(cell):
            self.stills += ({} for _ in range(len(self.stills), at + 1))
            self.stills[at][cell] = glyph or self.stills[at].get(cell)


def _is_shot(hit: ev.Hit) -> bool:
    return isinstance(hit, ev.AbilityHit | ev.BossFired | ev.Struck)


def _between(start: Cell, end: Cell) -> list[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy))
    return [
        (start[0] + round(dx * n / steps), start[1] + round(dy * n / steps))
        for n in range(1, steps)
    ]
