"""A season or a career being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from typing import Any, TypeVar

from bodari.career.state import Career
from bodari.career.upgrades import career_to_format_2
from bodari.rules import Action, Outcome, Season, act
from bodari.rules.events import Event
from cabinet.errors import checking_data
from cabinet.formats import Data, Format
from cabinet.plaindata import from_data, to_data
from cabinet.run import SavedRun
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bodari"


def _to_format_2(state: Data) -> Data:
    return {"career": career_to_format_2(state["career"])} if "career" in state else state


class Run(SavedRun[Season | Career]):
    FORMAT = Format(_to_format_2)

    @classmethod
    def begin(cls, saves: Saves, game: Season | Career) -> "Run":
        run = cls(game, saves.new(GAME))
        run.store()
        return run

    @classmethod
    def resume(cls, save: Save) -> "Run":
        state = cls.load(save)[1]
        with checking_data():
            if "career" in state:
                return cls(from_data(Career, state["career"]), save)
            return cls(from_data(Season, state["season"]), save)

    @property
    def career(self) -> Career | None:
        return self.game if isinstance(self.game, Career) else None

    @property
    def season(self) -> Season:
        return self.game.season if isinstance(self.game, Career) else self.game

    @property
    def is_interrupted(self) -> bool:
        """Whether something else must be seen to before the next action."""
        return self.season.over or bool(self.career and self.career.happening)

    def apply(self, action: Action, times: int) -> list[Event]:
        events = self.career.act(action, times) if self.career else act(self.season, action, times)
        self.store()
        return events

    def decide(self, choice: Callable[[Career], T]) -> T:
        assert self.career is not None
        result = choice(self.career)
        self.store()
        return result

    def state(self) -> Data:
        return {"career" if self.career else "season": to_data(self.game)}

    def summary(self) -> str:
        season, career = self.season, self.career
        who = f"{career.name}, season {career.stage + 1}" if career else "Bodari season"
        return f"{who}, Turn {season.turn}/{season.tuning.slices}"

    def final_score(self) -> Score | None:
        season, career = self.season, self.career
        facts: dict[str, Any] = {"outcome": season.outcome.value, "place": season.place}
        if career and career.ending:
            facts |= {"name": career.name, "ending": career.ending.value, "stage": career.stage}
            return Score("career", career.score, 0, career.seed, facts, edition=career.edition)
        if season.over and not career:
            points = season.score if season.outcome is Outcome.PLACED else 0
            return Score("season", points, 0, season.seed, facts)
        return None
