"""The game as the player knows it. Whatever advises or acts for the player is given only this."""

from cabinet.dice import Dice
from dnd.rules.level import Campaign, Level
from dnd.rules.state import Game, copy_enemy, copy_hero, copy_tally
from dnd.rules.terrain import Cell
from dnd.rules.tiles import START


class Known(Game):
    """A campaign of this one level, whose map is `floor` alone. Its seed and dice tell nothing."""

    #: Some may be those of enemies that are out of sight themselves.
    marks: dict[Cell, int]
    #: The help says so, even before one is found.
    has_goal: bool

    def marked(self) -> dict[Cell, int]:
        return self.marks


def as_known(game: Game) -> Known:
    """A copy, without the unseen ground, the unknown enemies, the later levels and the dice."""
    level = game.level
    rules = Level(level.name, (START,), earned_recharge=level.earned_recharge, fog=level.fog)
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
    )
    known.set_enemies([copy_enemy(enemy) for enemy in game.enemies if game.is_known(enemy)])
    known.marks, known.has_goal = game.marked(), level.has_goal
    return known
