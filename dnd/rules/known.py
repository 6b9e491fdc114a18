"""The game as the player knows it. Whatever advises or acts for the player is given only this."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from cabinet.dice import Dice
from dnd.rules.content import EnemyKind
from dnd.rules.level import Campaign, Level
from dnd.rules.state import Game, copy_enemy, copy_hero, copy_tally
from dnd.rules.terrain import Cell
from dnd.rules.tiles import START

_RULE_NAMES = ("earned_recharge", "fog", "sure_blows", "charted", "slots")
_RULES = attrgetter(*_RULE_NAMES)


class Known(Game):
    """A campaign of this one level, whose map is `floor` alone. Its seed and dice tell nothing."""

    #: Some may be those of enemies that are out of sight themselves.
    marks: dict[Cell, int]
    #: The help says so, even before one is found.
    has_goal: bool
    #: The turns left on the shortest countdown that is shown.
    clock: int | None
    #: The kinds of enemy that may yet be made, if a chart tells of them.
    kinds: dict[str, EnemyKind]

    def marked(self) -> dict[Cell, int]:
        return self.marks


def as_known(game: Game) -> Known:
    """A copy, without the unseen ground, the unknown enemies, the later levels and the dice."""
    level = game.level
    rules = _rules_of(level.name, *_RULES(level))
    known = Known(
        Campaign(game.campaign.name, (rules,), content=game.content),
        seed=0,
        dice=Dice(),
        hero=copy_hero(game.hero),
        floor=game.known_floor(),
        turn=game.turn,
        entered_on=game.entered_on,
        outcome=game.outcome,
        tally=copy_tally(game.tally),
        offer=game.offer,
        in_sight=game.in_sight,
        seen=game.seen,
        spent=game.spent,
        glimpses=game.glimpses,
    )
    known.set_enemies([copy_enemy(enemy) for enemy in game.enemies if game.is_known(enemy)])
    known.marks, known.has_goal = game.marked(), level.has_goal
    known.clock = min((turns for _, turns in clocks(game)), default=None)
    known.kinds = level.kinds if level.charted else {}
    return known


def clocks(game: Game) -> list[tuple[str, int]]:
    """The level's timers that are shown: the name of each, and the turns until it runs."""
    passed = game.turn - game.entered_on
    return [(timer.name, timer.turns_left(passed)) for timer in game.level.every if timer.name]


@lru_cache(maxsize=4)
def _rules_of(name: str, *values: Any) -> Level:
    return Level(name, (START,), **dict(zip(_RULE_NAMES, values, strict=True)))
