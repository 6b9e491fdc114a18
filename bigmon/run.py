"""A League run being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from typing import TypeVar

from bigmon.league.member import check
from bigmon.league.rivals import Champion
from bigmon.league.state import League, Phase
from bigmon.league.upgrades import LEAGUE_FORMAT
from cabinet.errors import checking_data
from cabinet.formats import Data
from cabinet.plaindata import from_data, to_data
from cabinet.run import SavedRun
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bigmon"


def board_of(tier: int) -> str:
    return "league" if tier == 1 else f"league {tier}"


class Run(SavedRun[League]):
    FORMAT = LEAGUE_FORMAT
    #: A champion's run stays open until one of the team has had its chance to retire.
    _has_retired = False

    @classmethod
    def begin(cls, saves: Saves, seed: int, tier: int = 1, guest: Champion | None = None) -> "Run":
        run = cls(League.start(seed, tier, guest), saves.new(GAME))
        run.store()
        return run

    @classmethod
    def resume(cls, save: Save) -> "Run":
        league = from_data(League, cls.load(save)[1])
        teams = [league.team, league.stock.recruits, *(each.ours for each in league.results)]
        with checking_data():
            rivals = [league.rival, *(each for rung in league.ladder for each in rung)]
            for team in (*teams, *(each.team for each in rivals)):
                check(team, league.terms.traits)
        return cls(league, save)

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
        tier = f", tier {league.tier}" if league.tier > 1 else ""
        return f"Bigmon League{tier}, {'champion' if league.phase is Phase.CHAMPION else where}"

    def final_score(self) -> Score | None:
        if not self.over:
            return None
        league = self.game
        facts = {
            "beaten": league.rung,
            "lost_to": league.rival.name if league.phase is Phase.OUT else "",
            "team": [each.name for each in league.team],
        }
        if league.phase is Phase.CHAMPION:
            facts["champion"] = to_data(league.champion)
        return Score(
            board_of(league.tier), league.score, 0, league.seed, facts, edition=league.edition
        )
