"""Everything that changes during a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.plaindata import copier
from dnd.rules.content import Content, Role
from dnd.rules.creatures import HERO, Creature, Enemy, Hero
from dnd.rules.figures import marked_damage
from dnd.rules.floor import Floor
from dnd.rules.level import Campaign, Level
from dnd.rules.shapes import cells_in
from dnd.rules.terrain import Cell
from dnd.rules.tiles import Spot

MOST_ENEMIES = 5_000


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    #: Also of a run that was given up, which has no killer.
    DEAD = "dead"


class Stage(NamedTuple):
    """How things stood when a level was cleared."""

    turn: int
    health: int
    max_health: int


class History(NamedTuple):
    """What it takes to go back within a level."""

    #: The game as the level's first move found it, and now and then since. A save holds the first.
    marks: "tuple[Game, ...]"
    #: The commands since the first mark, as text.
    moves: tuple[str, ...] = ()


@dataclass(slots=True)
class Tally:
    """How the run has gone."""

    kills: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    killer: str = ""
    #: Of the kills, those that enemies made.
    friendly_kills: int = 0
    stages: tuple[Stage, ...] = ()
    #: Which of the stages stand for levels that a `finish` went past.
    skipped: tuple[int, ...] = ()


@dataclass(slots=True, eq=False)
class Game:
    campaign: Campaign
    seed: int
    dice: Dice
    hero: Hero
    floor: Floor
    level_index: int = 0
    #: Ticks so far, across levels.
    turn: int = 0
    #: The value of `turn` when this level began.
    entered_on: int = 0
    outcome: Outcome = Outcome.PLAYING
    tally: Tally = field(default_factory=Tally)
    #: The boons, of which one must be taken before play goes on.
    offer: tuple[str, ...] = ()
    #: The latest identity that an enemy has been given.
    last_identity: int = HERO
    #: The living enemies, in map order and then as they were made.
    enemies: list[Enemy] = field(default_factory=list)
    enemy_at: dict[Cell, Enemy] = field(default_factory=dict)
    #: Under fog, the cells that the hero sees now.
    in_sight: frozenset[Cell] | None = None
    #: Under fog, the cells that have been seen: each row as bits.
    seen: tuple[int, ...] = ()
    #: What was last seen where the floor has since changed. Replaced, never changed.
    remembered: Mapping[Cell, Spot] = field(default_factory=dict)
    #: The tiles and enemies that will come to a cell once there is room for them.
    waiting: tuple[tuple[Cell, str], ...] = ()
    #: For each owner of deeds in this level, the `once`s that are spent. Replaced, never changed.
    spent: dict[str, dict[str, int]] = field(default_factory=dict)
    #: Likewise, how far each `say` has come in its lines.
    said: dict[str, dict[str, int]] = field(default_factory=dict)
    #: None unless the level has undo or retry, and a move has been made in it.
    history: History | None = None
    #: Under fog, by identity: the cell and tile of each enemy when it was last seen. Replaced.
    glimpses: dict[int, tuple[Cell, str]] = field(default_factory=dict)

    @property
    def level(self) -> Level:
        return self.campaign.levels[self.level_index]

    @property
    def content(self) -> Content:
        return self.campaign.content

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def is_final(self) -> bool:
        """It is over, and the level offers no way back."""
        return self.over and self.history is None

    @property
    def was_given_up(self) -> bool:
        return self.outcome is Outcome.DEAD and self.hero.health > 0

    @property
    def levels_cleared(self) -> int:
        """Those that a `finish` went past count too."""
        return len(self.campaign.levels) if self.outcome is Outcome.WON else self.level_index

    @property
    def enemies_left(self) -> int:
        """How many still hold the level shut."""
        return sum(not enemy.sealed for enemy in self.enemies)

    @property
    def is_all_defeated(self) -> bool:
        if any(tile in self.level.kinds for _, tile in self.waiting):
            return False
        return all(enemy.sealed for enemy in self.enemies)

    def roll(self, figure: int) -> int:
        return figure if self.level.sure_blows else self.dice.roll(0, figure)

    def creature_at(self, cell: Cell) -> Creature | None:
        return self.hero if cell == self.hero.cell else self.enemy_at.get(cell)

    def sees(self, cell: Cell) -> bool:
        return self.in_sight is None or cell in self.in_sight

    def has_seen(self, cell: Cell) -> bool:
        return not self.seen or self.seen[cell[1]] >> cell[0] & 1 == 1

    def refresh_sight(self) -> None:
        """For whenever the hero has moved, or the floor has changed."""
        self.in_sight = self.floor.terrain.view_from(self.hero.cell) if self.level.fog else None

    def look_around(self) -> None:
        """Under fog, remembers what is in sight."""
        if self.in_sight is None:
            return
        terrain = self.floor.terrain
        seen = list(self.seen or [0] * terrain.height)
        for x, y in self.in_sight:
            if 0 <= x < terrain.width and 0 <= y < terrain.height:
                seen[y] |= 1 << x
        self.seen = tuple(seen)
        self.remembered = {c: tile for c, tile in self.remembered.items() if not self.sees(c)}
        self.glimpses = {who: it for who, it in self.glimpses.items() if not self.sees(it[0])}
        for enemy in filter(self.is_visible, self.enemies):
            if enemy.is_trap:
                enemy.spotted = True
            else:
                self.glimpses[enemy.who] = (enemy.cell, enemy.tile)

    def out_of_sight(self) -> dict[Cell, str]:
        """The tile of each enemy that is remembered, where it was last seen."""
        return {cell: tile for cell, tile in self.glimpses.values() if not self.sees(cell)}

    def known_floor(self) -> Floor:
        """As it was last seen, with void for what never has been."""
        return self.floor.as_seen(self.remembered, () if self.level.charted else self.seen)

    def is_visible(self, enemy: Enemy) -> bool:
        kind = enemy.kind
        if not self.sees(enemy.cell):
            return False
        if kind.role is not Role.TRAP:
            return True
        return (self.turn - self.entered_on) % (kind.visible + kind.hidden) < kind.visible

    def is_known(self, enemy: Enemy) -> bool:
        """Whether the player can tell where it is: a trap that has shown itself stays put."""
        if enemy.kind.role is not Role.TRAP:
            return self.sees(enemy.cell)
        has_shown = enemy.spotted if self.level.fog else enemy.kind.visible > 0
        return has_shown or (enemy.health < enemy.kind.health and self.sees(enemy.cell))

    def marked_by(self, enemy: Enemy) -> list[Cell]:
        if enemy.aim is None or enemy.stunned:
            return []
        return cells_in(self.floor, enemy.marked_attack, enemy, self.hero, enemy.aim)

    def marked(self) -> dict[Cell, int]:
        """The damage that is about to land on each marked cell in sight."""
        damage: dict[Cell, int] = {}
        for enemy in self.enemies:
            if enemy.aim:
                amount = marked_damage(enemy, enemy.marked_attack, self.hero)
                for cell in filter(self.sees, self.marked_by(enemy)):
                    damage[cell] = damage.get(cell, 0) + amount
        return damage

    def set_enemies(self, enemies: list[Enemy]) -> None:
        self.enemies = enemies
        self.enemy_at = {enemy.cell: enemy for enemy in enemies}

    def copy(self) -> "Game":
        """A game that can be played on without touching this one."""
        twin = _copy_game(self)
        twin.dice, twin.hero = self.dice.copy(), copy_hero(self.hero)
        twin.tally = copy_tally(self.tally)
        twin.set_enemies(list(map(copy_enemy, self.enemies)))
        return twin


copy_hero, copy_enemy, copy_tally, _copy_game = (
    copier(Hero),
    copier(Enemy),
    copier(Tally),
    copier(Game),
)
