"""A run being played: the one place where an action meets the rules and the save."""

from cabinet.plaindata import checking_data, from_data
from cabinet.storage.saves import Save, Saves
from cabinet.storage.scores import Score
from cabinet.style import MUTED, Span
from dnd import words
from dnd.rules import (
    Action,
    Campaign,
    Game,
    act,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
)
from dnd.rules.events import Event, is_refusal

GAME = "dnd"
_TICKS_LOGGED = 500
_SENTENCES_SAVED = 6


class Run:
    def __init__(self, game: Game, board: str, save: Save | None) -> None:
        """With no save it is a trial, which is neither kept nor scored."""
        self.game, self.board, self.save = game, board, save
        #: Its place in the high scores, once it has one.
        self.rank: int | None = None
        #: The sentences of each recent tick in which something happened.
        self.log: list[list[Span]] = []
        #: Those of the latest action alone, which may be none.
        self.news: list[Span] = []

    @classmethod
    def begin(cls, saves: Saves, campaign: Campaign, board: str, hero_id: str, seed: int) -> "Run":
        game, opening = start(campaign, hero_id, seed)
        setup = {"board": board, "campaign": campaign_to_data(campaign)}
        run = cls(game, board, saves.new(GAME, setup))
        run.record(opening)
        return run

    @classmethod
    def resume(cls, save: Save) -> "Run":
        setup, state = save.load()
        with checking_data():
            game = game_from_data(campaign_from_data(setup["campaign"]), state["game"])
            run = cls(game, from_data(str, setup["board"]), save)
            run.news = words.welcome_back(game)
            run.log = [[MUTED(old) for old in from_data(list[str], state["log"])], run.news]
        return run

    def apply(self, action: Action) -> list[Event]:
        events = act(self.game, action)
        self.record(events)
        return events

    def record(self, events: list[Event]) -> None:
        self.news = words.narrate(events, self.game.hero)
        # Pushing against a wall should not push the fight out of the log.
        if self.news and not (self.log[-1:] == [self.news] and is_refusal(events)):
            self.log.append(self.news)
            del self.log[:-_TICKS_LOGGED]
        if self.save and not is_refusal(events):
            self._store(self.save)

    def _store(self, save: Save) -> None:
        game = self.game
        if game.over:
            self.rank = save.finish(self._score())
            return
        recent = [each.text for tick in self.log[-_SENTENCES_SAVED:] for each in tick]
        state = {"game": game_to_data(game), "log": recent[-_SENTENCES_SAVED:]}
        save.keep(words.summary(game), state)

    def _score(self) -> Score:
        game = self.game
        facts = {
            "hero": game.hero.name,
            "levels": len(game.campaign.levels),
            "killer": game.tally.killer,
        }
        return Score(self.board, game.levels_cleared, game.turn, game.seed, facts)
