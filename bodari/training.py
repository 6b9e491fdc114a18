"""A season being played: the one place where an action meets the rules and the save."""

from bodari.rules import Action, Outcome, Season, act, season_from_data, season_to_data, start
from bodari.rules.events import Event
from cabinet.plaindata import checking_data
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

GAME = "bodari"


class Training:
    def __init__(self, season: Season, save: Save) -> None:
        self.season, self.save = season, save
        self.rank: int | None = None

    @classmethod
    def begin(cls, saves: Saves, seed: int) -> "Training":
        training = cls(start(seed), saves.new(GAME))
        training._store()
        return training

    @classmethod
    def resume(cls, save: Save) -> "Training":
        with checking_data():
            return cls(season_from_data(save.load()[1]["season"]), save)

    def apply(self, action: Action, times: int) -> list[Event]:
        events = act(self.season, action, times)
        self._store()
        return events

    def _store(self) -> None:
        season = self.season
        if season.over:
            points = season.score if season.outcome is Outcome.PLACED else 0
            facts = {"outcome": season.outcome.value, "place": season.place}
            self.rank = self.save.finish(Score("season", points, 0, season.seed, facts))
        else:
            summary = f"Bodari season, Turn {season.turn}/{season.tuning.slices}"
            self.save.keep(summary, {"season": season_to_data(season)})
