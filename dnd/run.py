"""A run being played: the one place where a command meets the rules and the save."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cabinet.errors import Refused, checking_data
from cabinet.formats import Data, Format
from cabinet.plaindata import from_data
from cabinet.run import SavedRun
from cabinet.storage.folder import write_new_file
from cabinet.storage.saves import Overtaken, Save
from cabinet.storage.scores import Score
from cabinet.storage.store import Store
from cabinet.style import MUTED, Span, unstyled
from cabinet.text import harmless
from dnd.descent import DAILY
from dnd.journal import Journal
from dnd.levelfiles import library
from dnd.levelfiles.campaign import Loaded
from dnd.replay import ENDING
from dnd.rules import (
    Campaign,
    Game,
    Outcome,
    campaign_from_data,
    campaign_to_data,
    game_from_data,
    game_to_data,
    start,
)
from dnd.rules.commands import Command
from dnd.rules.events import Event, is_refusal
from dnd.rules.tick import perform
from dnd.words import log, report, status

if TYPE_CHECKING:
    from dnd.replay.file import Replay

GAME = "dnd"
#: The folder of reports and replays.
RUNS = "runs"
_TICKS_LOGGED = 500
#: A thousand enemies may each have a sentence.
_SAVED_OF_A_TICK = 20
_PRACTICE = " (practice)"


def board_for(loaded: Loaded) -> str:
    """Many campaigns are called `level1`, so those that we do not ship are told apart.

    A zip goes by what is in it, wherever it lies, and anything else by its path.
    """
    path, name = loaded.path.resolve(), loaded.name
    if version := loaded.version:
        return f"{name}\nversion {version}"
    return name if path.parent == library.shipped_folder() else f"{name}\n{harmless(str(path))}"


def _share_fought_through(game: Game) -> float:
    """Of the health that the level's enemies began with."""
    level = game.level
    at_first = sum(level.kinds[tile].health for _, tile in level.placed)
    return max(0, 1 - sum(enemy.health for enemy in game.enemies) / at_first) if at_first else 0


def _board_to_rank_on(store: Store, board: str) -> str:
    """A daily run that has been begun before is practice."""
    if DAILY not in board or "\n" in board or board.endswith(_PRACTICE):
        return board
    latest = store.document("date of the last daily run")
    with suppress(Refused):  # A damaged one gives the benefit of the doubt.
        if latest.load() == {"board": board}:
            return board + _PRACTICE
    latest.keep({"board": board})
    return board


def _to_format_2(state: Data) -> Data:
    return state | {"journal": None}


class Run(SavedRun[Game]):
    #: The campaign and the game have formats of their own, as programs store them too.
    FORMAT = Format(_to_format_2)

    def __init__(
        self, game: Game, journal: Journal, board: str, save: Save | None, folder: Path
    ) -> None:
        """One that is saved is written up in `folder` when it ends."""
        super().__init__(game, save)
        self.journal, self.board, self._folder = journal, board, folder
        #: Once they have been written.
        self.report_file: Path | None = None
        self.replay_file: Path | None = None
        #: The sentences of each recent tick in which something happened.
        self.log: list[list[Span]] = []
        #: Those of the latest command alone, which may be none.
        self.news: list[Span] = []
        #: What happened as it began. Empty for one that is resumed.
        self.opening: list[Event] = []

    @classmethod
    def begin(cls, store: Store, campaign: Campaign, board: str, hero_id: str, seed: int) -> "Run":
        game, opening = start(campaign, hero_id, seed)
        board = _board_to_rank_on(store, board)
        save = store.saves.new(GAME, {"board": board, "campaign": campaign_to_data(campaign)})
        run = cls(game, Journal.begin(game), board, save, store.folder)
        run._open(opening)
        return run

    @classmethod
    def trial(cls, campaign: Campaign, hero_id: str, seed: int, level: int) -> "Run":
        game, opening = start(campaign, hero_id, seed, level=level)
        run = cls(game, Journal.begin(game), "", None, Path())
        run._open(opening)
        return run

    @classmethod
    def resume(cls, store: Store, save: Save) -> "Run":
        setup, state = cls.load(save)
        with checking_data():
            game = game_from_data(campaign_from_data(setup["campaign"]), state["game"])
            journal = Journal.resume(save, state["journal"], game)
            run = cls(game, journal, from_data(str, setup["board"]), save, store.folder)
            run.news = log.welcome_back(game)
            journal.latest_lines = from_data(list[str], state["log"])
            lines = (*journal.older_lines, *journal.latest_lines)
            run.log = [*([MUTED(old) for old in line.split("\n")] for line in lines), run.news]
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

    def apply(self, command: Command) -> list[Event]:
        events = perform(self.game, command)
        if is_refusal(events):
            self.remark(*log.narrate(events, self.game))
        else:
            self.journal.add(command, self.game)
            self._record(events)
        return events

    def remark(self, *sentences: Span) -> list[Span]:
        """Says something that took no turn. Said again and again, it is logged once."""
        if self.log[-1:] == [list(sentences)]:
            self.log.pop()
        self._tell(list(sentences))
        return self.news

    def add(self, sentence: Span) -> list[Span]:
        """To the news of the latest command."""
        if self.news:
            self.news.append(sentence)
        else:
            self._tell([sentence])
        return [sentence]

    def state(self) -> Data:
        tail = self.save and self.journal.tail(self.save)
        return {"game": game_to_data(self.game), "log": self.journal.latest_lines, "journal": tail}

    def replay(self) -> "Replay":
        """Once it has ended."""
        from dnd.replay.file import Replay  # Starting up has no need of it.

        return Replay(self.game.campaign, self.journal.commands, self.journal.marks)

    def summary(self) -> str:
        return status.summary(self.game)

    def final_score(self) -> Score | None:
        if not (game := self.game).is_final:
            return None
        facts: dict[str, object] = {
            "hero": game.hero.name,
            "levels": len(game.campaign.levels),
            "killer": game.tally.killer,
            "gave_up": game.was_given_up,
        }
        if self.replay_file:
            facts["replay"] = {"file": self.replay_file.name, "check": self.journal.marks[-1].check}
        points, turns = float(game.levels_cleared), game.turn
        if game.outcome is Outcome.DEAD:  # Further is better, and then lasting longer.
            points, turns = points + _share_fought_through(game) * 0.49, -turns
        return Score(self.board, points, turns, game.seed, facts, edition=game.campaign.edition)

    def _open(self, events: list[Event]) -> None:
        self.opening = events
        self._record(events)

    def _record(self, events: list[Event]) -> None:
        self._tell(log.narrate(events, self.game))
        if self.news and self.save:
            self.journal.latest_lines.append(
                "\n".join(each.text for each in self.news[-_SAVED_OF_A_TICK:])
            )
        if self.save and self.game.is_final:
            self._write_up()
        try:
            self.store()
        except Overtaken:  # So it has not ended after all.
            for path in filter(None, (self.report_file, self.replay_file)):
                path.unlink(missing_ok=True)
            raise

    def _tell(self, sentences: list[Span]) -> None:
        self.news = sentences
        if sentences:
            self.log.append(sentences)
            del self.log[:-_TICKS_LOGGED]

    def _write_up(self) -> None:
        """Before the score is stored, which names the replay."""
        from cabinet.files.atomic import write_new  # Starting up has no need of it.

        lines = (harmless(unstyled(line)) for line in report.full_report(self.game, self.log))
        folder, name = self._folder / RUNS, f"{time.strftime('%Y-%m-%d')}-{self.game.hero.id}"
        with suppress(OSError, Refused):  # The store says what is wrong with the folder.
            path = self.report_file = write_new_file(folder, name, "\n".join(lines) + "\n", ENDING)
            write_new(path.with_suffix(ENDING), self.replay().packed())
            self.replay_file = path.with_suffix(ENDING)
