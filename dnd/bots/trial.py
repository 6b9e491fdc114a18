"""One run by a bot, and what came of it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cabinet.dice import Dice
from cabinet.jobs import Work, finish
from dnd.bots.budget import Budget
from dnd.bots.builds import best_boon
from dnd.bots.careful import Careful
from dnd.bots.guide import Guide
from dnd.bots.reckless import Reckless
from dnd.bots.routine import Routine
from dnd.rules import Action, Campaign, Outcome, act, start, take_boon
from dnd.rules.commands import Command, Verb
from dnd.rules.events import Event
from dnd.rules.known import Known, as_known
from dnd.rules.state import Stage
from dnd.rules.terrain import Cell
from dnd.rules.tick import perform


class Bot(Protocol):
    def choose(self, known: Known) -> Command: ...


class Sloppy:
    """The careful bot, with one move in ten made recklessly: people make mistakes."""

    def __init__(self, seed: int) -> None:
        self._careful, self._reckless, self._dice = Careful(), Reckless(), Dice(~seed)

    def choose(self, known: Known) -> Command:
        return (self._reckless if self._dice.chance(0.1) else self._careful).choose(known)


#: Each makes its bot for a run with this seed.
BOTS: dict[str, Callable[[int], Bot]] = {
    "careful": lambda seed: Careful(),
    "reckless": lambda seed: Reckless(),
    "routine": lambda seed: Routine(),
    "sloppy": Sloppy,
    "bare": lambda seed: Careful(is_bare=True),
    "unplanned": lambda seed: Careful(),
}
#: These choose among the Descent's boons. Any other choice is made at random.
_PLANNERS = ("careful", "sloppy", "bare")


class Order(NamedTuple):
    hero: str
    bot: str
    seed: int
    #: The level to start from.
    level: int = 1


class Result(NamedTuple):
    order: Order
    #: `playing` if the bot was stuck.
    outcome: Outcome
    stages: tuple[Stage, ...]
    turns: int
    waits: int
    killer: str
    cell: Cell
    #: For each level, the share of its health that the hero had before its last turn, whose
    #: level-up may heal it, and the least that it had.
    healths: dict[int, tuple[float, float]]
    boons: tuple[str, ...]
    skipped: tuple[int, ...]

    @property
    def last_level(self) -> int:
        """The number of the level on which the run ended."""
        after_those_cleared = self.order.level + len(self.stages)
        return after_those_cleared - 1 if self.outcome is Outcome.WON else after_those_cleared


class Trial:
    """Played a turn at a time, so that a screen can run one between keys."""

    def __init__(self, campaign: Campaign, order: Order) -> None:
        self.game = start(campaign, order.hero, order.seed, level=order.level)[0]
        self._order, self._bot = order, BOTS[order.bot](order.seed)
        self._guide, self._waits, self._budget = Guide(), 0, Budget(self.game)
        self._dice = Dice(-order.seed)
        #: Those of the latest turn.
        self.events: list[Event] = []
        self._healths: dict[int, tuple[float, float]] = {}

    def run(self) -> Work[Result]:
        game, tally = self.game, self.game.tally
        while not (game.over or self._budget.is_spent):
            yield from self._step()
        ending = (game.turn, self._waits, tally.killer, game.hero.cell, self._healths)
        return Result(
            self._order, game.outcome, tally.stages, *ending, game.hero.boons, tally.skipped
        )

    def play(self) -> Result:
        return finish(self.run())

    def _step(self) -> Work[None]:
        game = self.game
        if game.offer:
            is_planned = game.campaign.tailors_offers and self._order.bot in _PLANNERS
            take_boon(game, best_boon(game) if is_planned else self._dice.pick(game.offer))
        known, turn = as_known(game), game.turn
        share, number = game.hero.health / game.hero.max_health, game.level_index + 1
        self._healths[number] = (share, min(share, *self._healths.get(number, (1, 1))))
        advice = None
        if not game.campaign.generated:
            advice = yield from self._guide.advise(game, known, is_futile=self._budget.is_futile)
        command = advice or self._bot.choose(known)
        self.events = perform(game, command)
        if game.turn == turn:  # It was refused, and would be for ever.
            self.events = act(game, Action.WAIT)
        self._waits += command.verb is Verb.WAIT
        if game.level_index != self._budget.level_index:
            self._budget = Budget(game)
        self._budget.count_turn(is_guided=advice is not None)
        yield
