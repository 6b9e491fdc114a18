"""A game being played. Each game's `run.py` is the one place where a choice meets the rules and
the save, and this is what they have in common."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from cabinet.formats import Data, Format
from cabinet.storage.saves import Save
from cabinet.storage.scores import Score

G = TypeVar("G")


class SavedRun(ABC, Generic[G]):
    #: That of its `state`.
    FORMAT: ClassVar[Format]

    def __init__(self, game: G, save: Save | None) -> None:
        """With no save it is a trial, which is not kept or scored."""
        self.game, self.save = game, save
        #: Its place in the high scores, once it has one.
        self.rank: int | None = None

    @classmethod
    def load(cls, save: Save) -> tuple[Any, Data]:
        """The save's setup, and its state in today's format. It writes nothing."""
        setup, state = save.load()
        return setup, cls.FORMAT.upgraded(state)

    def store(self) -> None:
        """Saves the game as it is now, or swaps the save for a score."""
        if not self.save:
            return
        if score := self.final_score():
            self.rank = self.save.finish(score)
        else:
            self.save.keep(self.summary(), self.FORMAT.stamped(self.state()))

    @abstractmethod
    def state(self) -> Data:
        """All that it needs to go on, but for what is in the save's setup."""

    @abstractmethod
    def summary(self) -> str:
        """For the menus, in English."""

    @abstractmethod
    def final_score(self) -> Score | None:
        """None until it has ended."""
