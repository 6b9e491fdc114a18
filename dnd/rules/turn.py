"""A tick while it is played: what has happened, who is doing what, and what has been set off."""

from collections import deque
from typing import NamedTuple

from dnd.rules import events as ev
from dnd.rules.content import EnemyKind
from dnd.rules.creatures import DUNGEON, NOBODY, Creature, Enemy, stand_in
from dnd.rules.figures import amount_of
from dnd.rules.parts import Amount, Deed, Measure, Trigger
from dnd.rules.state import Game
from dnd.rules.terrain import Cell, map_order

#: Of triggers that are set off together, these come last, and in this order.
_OF_A_STEP = (Trigger.LEFT, Trigger.UNCOVERED, Trigger.COVERED, Trigger.ENTERED, Trigger.TRODDEN)


class Cause:
    """Who is doing something, and by what."""

    #: The event that tells of it, and of all that it heals its actor.
    told_by: ev.AbilityUsed | ev.Drank | ev.Used | None = None
    #: For a reaction: what set it off, whom it concerns, and the damage of the hit.
    trigger: Trigger | None = None
    target: Creature | None = None
    damage = 0
    #: The way that the hero or the target was going.
    heading: Cell | None = None
    #: For a tile: its key in `Game.spent` and `Game.said`.
    site = ""
    #: It is the use of a second ability.
    is_second = False

    def __init__(
        self, turn: "Turn", actor: Creature, name: str = "", measure: Measure | None = None
    ) -> None:
        self.turn, self.game, self.events, self.actor = turn, turn.game, turn.events, actor
        #: That of the ability, item or boon.
        self.name = name
        #: What its damage counts as.
        self.measure = measure
        #: Pushes go away from here.
        self.origin = actor.cell

    @property
    def subject(self) -> Creature | None:
        """Whom a deed with no shape falls on."""
        is_there = self.actor.who != NOBODY and self.trigger is not Trigger.DIES
        return self.actor if is_there else self.target

    @property
    def owner(self) -> str:
        """Whose `once`s and lines it uses up."""
        return self.site or (owner_key(self.actor) if self.actor.who > 0 else self.name)

    @property
    def speaker(self) -> str:
        return self.actor.name if self.actor.who > 0 or self.trigger is Trigger.BUMPED else ""

    def amount(self, amount: Amount, target: Creature | None = None) -> int:
        """A tile has no figures, so it goes by those of whoever it falls on."""
        owner = target if target and self.actor.who == NOBODY else self.actor
        return amount_of(amount, owner, self.game.hero, self.damage)


class Firing(NamedTuple):
    cause: Cause
    deeds: tuple[Deed, ...]

    def order(self) -> tuple[int, Cell]:
        trigger = self.cause.trigger
        rank = _OF_A_STEP.index(trigger) if trigger in _OF_A_STEP else -1
        return rank, map_order(self.cause.origin)


class Turn:
    #: How many effects triggers have run.
    effects_run = 0
    #: What a `finish` has named, if one has run.
    finish: str | None = None
    #: An enemy has been defeated since `all_defeated` was last considered.
    has_fallen = False

    def __init__(self, game: Game) -> None:
        self.game = game
        self.events: list[ev.Event] = []
        #: Where the hero stood as it began.
        self.hero_was = game.hero.cell
        #: Those of boons and behaviours, which run before the next target is hit.
        self.reactions: deque[tuple[Cause, Deed, str]] = deque()
        #: Those of tiles, enemies and the level, which run when the whole deed is done.
        self.set_off: list[Firing] = []

    def react(
        self, trigger: Trigger, owner: Creature, target: Creature | None = None, damage: int = 0
    ) -> None:
        if trigger not in owner.traits.when:
            return
        for number, (name, deed) in enumerate(owner.traits.when[trigger]):
            cause = Cause(self, owner, name)
            cause.trigger, cause.target, cause.damage = trigger, target, damage
            self.reactions.append((cause, deed, f"{trigger}{number}"))

    def fire_tile(
        self,
        trigger: Trigger,
        cell: Cell,
        tile: str,
        target: Creature | None,
        heading: Cell | None = None,
        deeds: tuple[Deed, ...] = (),
    ) -> None:
        """A timer gives its own `deeds`."""
        kind = self.game.floor.tiles[tile]
        if deeds := deeds or kind.when.get(trigger, ()):
            cause = self._fire(trigger, stand_in(kind.name, tile, cell, kind.about), deeds)
            is_of_the_kind = trigger in (Trigger.COVERED, Trigger.UNCOVERED)
            cause.site = f"every {tile}" if is_of_the_kind else site_key(cell, tile)
            cause.target, cause.heading = target, heading
            cause.measure = Measure.GROUND_DAMAGE_TAKEN

    def fire_cell(
        self, trigger: Trigger, cell: Cell, target: Creature | None, heading: Cell | None = None
    ) -> None:
        """For its thing and its ground."""
        floor = self.game.floor
        if trigger in floor.tiles.triggers:
            for tile in floor.spot(cell).tiles:
                self.fire_tile(trigger, cell, tile, target, heading)

    def fire_enemy(self, trigger: Trigger, enemy: Enemy) -> None:
        if deeds := enemy.kind.when.get(trigger):
            self._fire(trigger, enemy, deeds)

    def fire_level(self, key: Trigger | str, deeds: tuple[Deed, ...]) -> None:
        """`key` is its trigger, or for a timer any text that tells it from the others."""
        if deeds:
            trigger = key if isinstance(key, Trigger) else Trigger.EVERY
            dungeon = stand_in(DUNGEON, "", self.game.hero.cell)
            self._fire(trigger, dungeon, deeds).site = f"level {key}"

    def _fire(self, trigger: Trigger, actor: Enemy, deeds: tuple[Deed, ...]) -> Cause:
        cause = Cause(self, actor, actor.name)
        cause.trigger, cause.target = trigger, self.game.hero
        self.set_off.append(Firing(cause, deeds))
        return cause


def site_key(cell: Cell, tile: str) -> str:
    return f"{cell[0]},{cell[1]} {tile}"


def owner_key(creature: Creature) -> str:
    return f"enemy {creature.who}"


def kind_of(creature: Creature) -> EnemyKind | None:
    """As events have it: None for the hero."""
    return creature.kind if isinstance(creature, Enemy) else None
