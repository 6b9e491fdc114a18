"""A League run being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from typing import TypeVar

from bigmon.league.state import League, Phase
from bigmon.league.upgrades import LEAGUE_FORMAT
from cabinet.formats import Data
from cabinet.plaindata import from_data, to_data
from cabinet.run import SavedRun
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bigmon"


class Run(SavedRun[League]):
    FORMAT = LEAGUE_FORMAT
    #: A champion's run stays open until one of the team has had its chance to retire.
    _has_retired = False

    @classmethod
    def begin(cls, saves: Saves, seed: int) -> "Run":
        run = cls(League.start(seed), saves.new(GAME))
        run.store()
        return run

    @classmethod
    def resume(cls, save: Save) -> "Run":
        return cls(from_data(League, cls.load(save)[1]), save)

    @property
    def over(self) -> bool:
        return self.game.phase is Phase.OUT or self._has_retired

    def apply(self, choice: Callable[[League], T]) -> T:
        result = choice(self.game)
        self.store()
        return result

    def retire(self) -> None:
        self._has_retired = True
        self.store()

    def state(self) -> Data:
        return dict(to_data(self.game))

    def summary(self) -> str:
        league = self.game
        where = f"rival {league.rung + 1}/{len(league.ladder)}"
        where = {Phase.DRAFT: "the draft", Phase.CHAMPION: "champion"}.get(league.phase, where)
        return f"Bigmon League, {where}"

    def final_score(self) -> Score | None:
        if not self.over:
            return None
        league = self.game
        facts = {
            "beaten": league.rung,
            "lost_to": league.rival.trainer if league.phase is Phase.OUT else "",
            "team": [each.name for each in league.team],
        }
        return Score("league", league.score, 0, league.seed, facts, edition=league.edition)
