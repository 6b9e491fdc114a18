"""A League run being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from typing import TypeVar

from bigmon.league.state import League, Phase
from cabinet.plaindata import from_data, to_data
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bigmon"


class Climb:
    def __init__(self, league: League, save: Save) -> None:
        self.league, self.save = league, save
        self.rank: int | None = None

    @classmethod
    def begin(cls, saves: Saves, seed: int) -> "Climb":
        climb = cls(League.start(seed), saves.new(GAME))
        climb._store()
        return climb

    @classmethod
    def resume(cls, save: Save) -> "Climb":
        return cls(from_data(League, save.load()[1]), save)

    def apply(self, choice: Callable[[League], T]) -> T:
        result = choice(self.league)
        self._store()
        return result

    def finish(self) -> None:
        league = self.league
        facts = {
            "beaten": league.rung,
            "lost_to": league.rival.trainer if league.phase is Phase.OUT else "",
            "team": [each.name for each in league.team],
        }
        self.rank = self.save.finish(Score("league", league.score, 0, league.seed, facts))

    def _store(self) -> None:
        """A champion's run stays open until one of the team has had its chance to retire."""
        league = self.league
        if league.phase is Phase.OUT:
            self.finish()
            return
        where = f"rival {league.rung + 1}/{len(league.ladder)}"
        where = {Phase.DRAFT: "the draft", Phase.CHAMPION: "champion"}.get(league.phase, where)
        self.save.keep(f"Bigmon League, {where}", to_data(league))
