"""A season or a career being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from typing import Any, TypeVar

from bodari.career.state import Career
from bodari.rules import Action, Outcome, Season, act
from bodari.rules.events import Event
from cabinet.errors import checking_data
from cabinet.plaindata import from_data, to_data
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bodari"


class Training:
    def __init__(self, game: Season | Career, save: Save) -> None:
        self.game, self.save = game, save
        self.career = game if isinstance(game, Career) else None
        self.rank: int | None = None

    @classmethod
    def begin(cls, saves: Saves, game: Season | Career) -> "Training":
        training = cls(game, saves.new(GAME))
        training._store()
        return training

    @classmethod
    def resume(cls, save: Save) -> "Training":
        state = save.load()[1]
        with checking_data():
            if "career" in state:
                return cls(from_data(Career, state["career"]), save)
            return cls(from_data(Season, state["season"]), save)

    @property
    def season(self) -> Season:
        return self.game.season if isinstance(self.game, Career) else self.game

    @property
    def is_interrupted(self) -> bool:
        """Whether something else must be seen to before the next action."""
        return self.season.over or bool(self.career and self.career.happening)

    def apply(self, action: Action, times: int) -> list[Event]:
        events = self.career.act(action, times) if self.career else act(self.season, action, times)
        self._store()
        return events

    def decide(self, choice: Callable[[Career], T]) -> T:
        assert self.career is not None
        result = choice(self.career)
        self._store()
        return result

    def _store(self) -> None:
        season, career = self.season, self.career
        facts: dict[str, Any] = {"outcome": season.outcome.value, "place": season.place}
        if career and career.ending:
            facts |= {"name": career.name, "ending": career.ending.value, "stage": career.stage}
            self.rank = self.save.finish(Score("career", career.score, 0, career.seed, facts))
        elif season.over and not career:
            points = season.score if season.outcome is Outcome.PLACED else 0
            self.rank = self.save.finish(Score("season", points, 0, season.seed, facts))
        else:
            # For the arcade's own menu, which is in English.
            who = f"{career.name}, season {career.stage + 1}" if career else "Bodari season"
            summary = f"{who}, Turn {season.turn}/{season.tuning.slices}"
            self.save.keep(summary, {"career" if career else "season": to_data(self.game)})
