"""Everything that changes during a run."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from cabinet.dice import Dice
from dnd.rules.heroes import Hero
from dnd.rules.level import Campaign, EnemyKind, Level, Role
from dnd.rules.terrain import Cell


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

    def copy(self) -> "Enemy":
        return Enemy(self.kind, self.cell, self.health, self.sealed, self.charge)


@dataclass(slots=True)
class Tally:
    """How the run has gone."""

    kills: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    killer: str = ""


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

    def is_visible(self, enemy: Enemy) -> bool:
        kind = enemy.kind
        if kind.role is not Role.TRAP:
            return True
        return (self.turn - self.entered_on) % (kind.visible + kind.hidden) < kind.visible

    def set_enemies(self, enemies: list[Enemy]) -> None:
        self.enemies = enemies
        self.enemy_at = {enemy.cell: enemy for enemy in enemies}

    def copy(self) -> "Game":
        """A game that can be played on without touching this one."""
        twin = replace(
            self, dice=self.dice.copy(), hero=self.hero.copy(), tally=replace(self.tally)
        )
        twin.set_enemies([enemy.copy() for enemy in self.enemies])
        return twin
