"""Everything that changes during a run."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cabinet.dice import Dice
from cabinet.plaindata import copier
from dnd.rules.heroes import Hero
from dnd.rules.level import Campaign, EnemyKind, Level, Role
from dnd.rules.terrain import POTION, Cell


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    DEAD = "dead"


@dataclass(slots=True, eq=False)
class Enemy:
    kind: EnemyKind
    cell: Cell
    health: int
    #: This hero could never hurt it, so it does not hold the level shut.
    sealed: bool = False
    charge: int = 0

    #: A hunter that has noticed the hero.
    awake: bool = False
    #: The direction of the line that it will strike on its next turn.
    aim: Cell | None = None
    #: It loses its next turn.
    stunned: bool = False
    #: A trap that the hero has seen through the fog.
    spotted: bool = False


class Stage(NamedTuple):
    """How things stood when a level was cleared."""

    turn: int
    health: int
    max_health: int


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


@dataclass(slots=True, eq=False)
class Game:
    campaign: Campaign
    seed: int
    dice: Dice
    hero: Hero
    level_index: int = 0
    #: Ticks so far, across levels.
    turn: int = 0
    #: The value of `turn` when this level began.
    entered_on: int = 0
    outcome: Outcome = Outcome.PLAYING
    tally: Tally = field(default_factory=Tally)
    #: Where this level's potions have been picked up.
    taken: tuple[Cell, ...] = ()
    #: Under fog, the cells that have been seen: each row as bits.
    seen: tuple[int, ...] = ()
    #: The boons, of which one must be taken before play goes on.
    offer: tuple[str, ...] = ()
    #: The living enemies, in map order.
    enemies: list[Enemy] = field(default_factory=list)
    enemy_at: dict[Cell, Enemy] = field(default_factory=dict)

    @property
    def level(self) -> Level:
        return self.campaign.levels[self.level_index]

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def levels_cleared(self) -> int:
        return self.level_index + (self.outcome is Outcome.WON)

    @property
    def enemies_left(self) -> int:
        """How many still hold the level shut."""
        return sum(not enemy.sealed for enemy in self.enemies)

    def sees(self, cell: Cell) -> bool:
        level = self.level
        return not level.fog or cell in level.terrain.view_from(self.hero.cell)

    def has_seen(self, cell: Cell) -> bool:
        return not self.seen or self.seen[cell[1]] >> cell[0] & 1 == 1

    def look_around(self) -> None:
        """Under fog, remembers what is in sight."""
        terrain = self.level.terrain
        seen = list(self.seen or [0] * terrain.height)
        for x, y in terrain.view_from(self.hero.cell):
            if 0 <= x < terrain.width and 0 <= y < terrain.height:
                seen[y] |= 1 << x
                if (enemy := self.enemy_at.get((x, y))) and self.is_visible(enemy):
                    enemy.spotted = enemy.kind.role is Role.TRAP
        self.seen = tuple(seen)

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

    def line_of(self, enemy: Enemy) -> list[Cell]:
        """The cells that it has marked."""
        return self.level.terrain.line(enemy.cell, enemy.aim, enemy.kind.reach) if enemy.aim else []

    def marked(self) -> dict[Cell, int]:
        """The damage that is about to land on each marked cell in sight."""
        damage: dict[Cell, int] = {}
        for enemy in self.enemies:
            for cell in self.line_of(enemy) if enemy.aim else ():
                if self.sees(cell):
                    damage[cell] = damage.get(cell, 0) + self.line_damage(enemy.kind)
        return damage

    def line_damage(self, kind: EnemyKind) -> int:
        """To the hero."""
        return kind.attack // 2 if "braced" in self.hero.perks else kind.attack

    def has_potion(self, cell: Cell) -> bool:
        return self.level.rows[cell[1]][cell[0]] == POTION and cell not in self.taken

    def potions_lying(self) -> list[Cell]:
        """Those that the player knows of."""
        taken = set(self.taken)
        return [cell for cell in self.level.potions if cell not in taken and self.has_seen(cell)]

    def exits_found(self) -> list[Cell]:
        return list(filter(self.has_seen, self.level.exits))

    def move_enemy(self, enemy: Enemy, cell: Cell) -> None:
        del self.enemy_at[enemy.cell]
        enemy.cell = cell
        self.enemy_at[cell] = enemy

    def set_enemies(self, enemies: list[Enemy]) -> None:
        self.enemies = enemies
        self.enemy_at = {enemy.cell: enemy for enemy in enemies}

    def copy(self) -> "Game":
        """A game that can be played on without touching this one."""
        twin = _copy_game(self)
        twin.dice, twin.hero = self.dice.copy(), self.hero.copy()
        twin.tally = _copy_tally(self.tally)
        twin.set_enemies(list(map(_copy_enemy, self.enemies)))
        return twin


_copy_enemy, _copy_tally, _copy_game = copier(Enemy), copier(Tally), copier(Game)
