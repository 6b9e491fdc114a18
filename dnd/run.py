"""A run being played: the one place where an action meets the rules and the save."""

import time
from contextlib import suppress
from pathlib import Path

from cabinet.errors import checking_data
from cabinet.plaindata import from_data
from cabinet.storage.folder import write_new_file
from cabinet.storage.saves import Save
from cabinet.storage.scores import Score
from cabinet.storage.store import Store
from cabinet.style import MUTED, Span, unstyled
from cabinet.text import harmless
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
    take_boon,
)
from dnd.rules.events import Event, is_refusal
from dnd.words import log, report, status

GAME = "dnd"
_TICKS_LOGGED = 500
_SENTENCES_SAVED = 6


class Run:
    def __init__(
        self, game: Game, board: str = "", save: Save | None = None, folder: Path = Path()
    ) -> None:
        """With no save it is a trial, which is not kept, scored or written up in `folder`."""
        self.game, self.board, self.save, self._folder = game, board, save, folder
        #: Its report, once that has been written.
        self.report_file: Path | None = None
        #: Its place in the high scores, once it has one.
        self.rank: int | None = None
        #: The sentences of each recent tick in which something happened.
        self.log: list[list[Span]] = []
        #: Those of the latest action alone, which may be none.
        self.news: list[Span] = []

    @classmethod
    def begin(cls, store: Store, campaign: Campaign, board: str, hero_id: str, seed: int) -> "Run":
        game, opening = start(campaign, hero_id, seed)
        setup = {"board": board, "campaign": campaign_to_data(campaign)}
        run = cls(game, board, store.saves.new(GAME, setup), store.folder)
        run.record(opening)
        return run

    @classmethod
    def trial(cls, campaign: Campaign, hero_id: str, seed: int, level: int) -> "Run":
        game, opening = start(campaign, hero_id, seed, level=level)
        run = cls(game)
        run.record(opening)
        return run

    @classmethod
    def resume(cls, store: Store, save: Save) -> "Run":
        setup, state = save.load()
        with checking_data():
            game = game_from_data(campaign_from_data(setup["campaign"]), state["game"])
            run = cls(game, from_data(str, setup["board"]), save, store.folder)
            run.news = log.welcome_back(game)
            run.log = [[MUTED(old) for old in from_data(list[str], state["log"])], run.news]
        return run

    def again(self, store: Store, seed: int) -> "Run":
        """Another run like this one."""
        game = self.game
        if not self.save:
            first = game.levels_cleared - len(game.tally.stages) + 1
            return Run.trial(game.campaign, game.hero.id, seed, first)
        campaign, board = game.campaign, self.board
        if campaign.generated and seed != game.seed:
            from dnd.descent.dungeon import run_like  # No other campaign needs it loaded.

            campaign, board = run_like(board, seed)
        return Run.begin(store, campaign, board, game.hero.id, seed)

    def apply(self, action: Action) -> list[Event]:
        events = act(self.game, action)
        self.record(events)
        return events

    def take(self, boon: str) -> None:
        self.record(take_boon(self.game, boon))

    def record(self, events: list[Event]) -> None:
        sentences = log.narrate(events, self.game)
        if is_refusal(events):
            self.remark(*sentences)
            return
        self._tell(sentences)
        if self.save:
            self._store(self.save)

    def remark(self, *sentences: Span) -> list[Span]:
        """Says something that took no turn. Said again and again, it is logged once."""
        if self.log[-1:] == [list(sentences)]:
            self.log.pop()
        self._tell(list(sentences))
        return self.news

    def _tell(self, sentences: list[Span]) -> None:
        self.news = sentences
        if sentences:
            self.log.append(sentences)
            del self.log[:-_TICKS_LOGGED]

    def _store(self, save: Save) -> None:
        game = self.game
        if game.over:
            self.rank = save.finish(self._score())
            self._write_report()
            return
        recent = [each.text for tick in self.log[-_SENTENCES_SAVED:] for each in tick]
        state = {"game": game_to_data(game), "log": recent[-_SENTENCES_SAVED:]}
        save.keep(status.summary(game), state)

    def _write_report(self) -> None:
        lines = (harmless(unstyled(line)) for line in report.full_report(self.game, self.log))
        name = f"{time.strftime('%Y-%m-%d')}-{self.game.hero.id}"
        with suppress(OSError):  # The store has already said what is wrong with the folder.
            self.report_file = write_new_file(self._folder / "runs", name, "\n".join(lines) + "\n")

    def _score(self) -> Score:
        game = self.game
        facts = {
            "hero": game.hero.name,
            "levels": len(game.campaign.levels),
            "killer": game.tally.killer,
        }
        return Score(self.board, game.levels_cleared, game.turn, game.seed, facts)
