"""A season or a career being played: the one place where a choice meets the rules and the save."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from bodari.career.coach import Outlook, outlook
from bodari.career.debut import offers_for
from bodari.career.review import Review
from bodari.career.state import Career
from bodari.career.upgrades import career_to_format_2, career_to_format_3
from bodari.preview import Forecast, forecast
from bodari.rules import Action, Outcome, Season, act
from bodari.rules.events import Event
from bodari.rules.orders import Order, Standing
from bodari.texts import life
from cabinet.errors import checking_data
from cabinet.formats import Data, Format
from cabinet.plaindata import from_data, to_data
from cabinet.run import SavedRun
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score

T = TypeVar("T")

GAME = "bodari"


def _of_careers(upgrade: Callable[[Data], Data]) -> Callable[[Data], Data]:
    return lambda state: {"career": upgrade(state["career"])} if "career" in state else state


def season_of(game: Season | Career) -> Season:
    return game.season if isinstance(game, Career) else game


class Followed(NamedTuple):
    events: list[Event]
    #: The game before each slice, for the screen to show.
    frames: list[Season | Career]


class Run(SavedRun[Season | Career]):
    FORMAT = Format(_of_careers(career_to_format_2), _of_careers(career_to_format_3))

    def __init__(self, game: Season | Career, save: Save | None) -> None:
        super().__init__(game, save)
        self.standing = Standing.usual(self.season)
        self._forecasts: dict[Order, Forecast] = {}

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
                data = state["career"]
                if "offers" not in data:
                    # Edition 1 gains what it can choose, and nothing that would befall it.
                    chosen = life()._replace(forms=(), rumours=())
                    data = data | {"offers": to_data(offers_for(data["seed"], chosen))}
                run = cls(from_data(Career, data), save)
            else:
                run = cls(from_data(Season, state["season"]), save)
            if "standing" in state:
                run.standing = from_data(Standing, state["standing"])
            if "review" in state:
                run.review = from_data(Review, state["review"])
        return run

    @property
    def career(self) -> Career | None:
        return self.game if isinstance(self.game, Career) else None

    @property
    def season(self) -> Season:
        return season_of(self.game)

    @cached_property
    def review(self) -> Review:
        assert self.career
        return Review.begin(self.career)

    @cached_property
    def outlook(self) -> Outlook:
        assert self.career
        return outlook(self.career)

    def forecast(self, order: Order | None = None) -> Forecast:
        """Of the standing order, if none is given. It is kept, as it takes several milliseconds."""
        order = order or self.standing.current
        if order not in self._forecasts:
            self._forecasts[order] = forecast(self.season, self.career, order)
        return self._forecasts[order]

    @property
    def is_interrupted(self) -> bool:
        """Whether something else must be seen to before the next action."""
        return self.season.over or bool(self.career and self.career.happening)

    def apply(self, action: Action, times: int) -> list[Event]:
        return self._train(lambda: self._act(action, times))

    def follow(self, order: Order) -> Followed:
        def carry_out() -> Followed:
            followed = Followed([], [])
            for action in order.actions(self.season):
                followed.frames.append(self.game.copy())
                followed.events.extend(self._act(action, 1))
                if self.is_interrupted:
                    break
            # A turn that was only tried for a cut must not linger.
            fresh = self.standing._replace(cut_until=self.season.tuning.slices)
            self.standing = fresh.with_order(order)
            return followed

        return self._train(carry_out)

    def decide(self, choice: Callable[[Career], T]) -> T:
        assert self.career is not None
        season, result = self.season, choice(self.career)
        if self.season is not season:
            self.standing = Standing.usual(self.season)
        self._settle()
        return result

    def _act(self, action: Action, times: int) -> list[Event]:
        return self.career.act(action, times) if self.career else act(self.season, action, times)

    def _train(self, train: Callable[[], T]) -> T:
        result = self.review.train(self.career, train) if self.career else train()
        self._settle()
        return result

    def _settle(self) -> None:
        self._forecasts.clear()
        if self.career:
            self.outlook = outlook(self.career)
        self.standing = self.standing.on_turn(self.season)
        self.store()

    def state(self) -> Data:
        parts = (
            {"career": self.game, "review": self.review} if self.career else {"season": self.game}
        )
        return {name: to_data(each) for name, each in (parts | {"standing": self.standing}).items()}

    def summary(self) -> str:
        season, career = self.season, self.career
        who = f"{career.name}, season {career.stage + 1}" if career else "Bodari season"
        return f"{who}, Turn {season.turn}/{season.tuning.slices}"

    def final_score(self) -> Score | None:
        season, career = self.season, self.career
        facts: dict[str, Any] = {"outcome": season.outcome.value, "place": season.place}
        if career and career.ending:
            facts |= {"name": career.name, "ending": career.ending.value, "stage": career.stage}
            keys = {"build": [career.build], "held": career.held, "met": career.met}
            facts |= {name: " ".join(each) for name, each in keys.items()}
            return Score("career", career.score, 0, career.seed, facts, edition=career.edition)
        if season.over and not career:
            points = season.score if season.outcome is Outcome.PLACED else 0
            return Score("season", points, 0, season.seed, facts)
        return None
