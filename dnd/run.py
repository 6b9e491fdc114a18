"""A run being played: the one place where an action meets the rules."""

from cabinet.style import Span
from dnd import words
from dnd.rules import Action, Game, act
from dnd.rules.events import Event, is_refusal

_TICKS_LOGGED = 500


class Run:
    def __init__(self, game: Game, opening: list[Event]) -> None:
        self.game = game
        #: The sentences of each recent tick in which something happened.
        self.log: list[list[Span]] = []
        #: Those of the latest action alone, which may be none.
        self.news: list[Span] = []
        self._record(opening)

    def apply(self, action: Action) -> list[Event]:
        events = act(self.game, action)
        self._record(events)
        return events

    def _record(self, events: list[Event]) -> None:
        self.news = words.narrate(events, self.game.hero)
        # Pushing against a wall should not push the fight out of the log.
        if self.news and not (self.log[-1:] == [self.news] and is_refusal(events)):
            self.log.append(self.news)
            del self.log[:-_TICKS_LOGGED]
