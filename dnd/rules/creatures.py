"""The hero and the enemies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, TypeAlias

from cabinet.errors import Refused
from cabinet.text import listing
from dnd.rules.content import Ability, Behaviour, Boon, Content, EnemyKind, HeroClass, Role
from dnd.rules.parts import Deed, Figure, Measure, Modifier, Movement, State, Trigger, Windup
from dnd.rules.terrain import DOWN, Cell, toward
from dnd.rules.tiles import POTION_ITEM

XP_PER_LEVEL = 50
#: The hero's identity. Enemies have the numbers after it.
HERO = 0
#: The identity of a tile, a level or a fire that does something.
NOBODY = -1
#: The names of those that stand in for burning, and for a level.
FLAMES, DUNGEON = "flames", "dungeon"
ROOTED, BURNING, WARDED = State.ROOTED.value, State.BURNING.value, State.WARDED.value
_WAIT_FOR = "wait for "
MOST_HITS = 1_000
#: No gain takes these figures further: larger ones would make a turn slow.
_MOST = {Figure.RANGE: 100, Figure.HITS: MOST_HITS, Figure.XP: 10**9}
_LEAST = {Figure.MAX_HEALTH: 1, Figure.LEVEL: 1}
_SLEEPERS = (Movement.HUNTS, Movement.KEEPS_AWAY)


class Traits(NamedTuple):
    """All that a creature's boons or behaviours come to."""

    #: Each reaction has the name of what it comes from.
    when: Mapping[Trigger, tuple[tuple[str, Deed], ...]]
    changes: Mapping[Measure, tuple[Modifier, ...]]
    attacks: tuple[Deed, ...] = ()
    moves: Movement = Movement.STILL

    def adding(self, name: str, part: Boon | Behaviour) -> "Traits":
        when, changes = dict(self.when), dict(self.changes)
        for trigger, deeds in part.when.items():
            when[trigger] = (*when.get(trigger, ()), *((name, deed) for deed in deeds))
        for change in part.changes:
            changes[change.of] = (*changes.get(change.of, ()), change)
        if isinstance(part, Boon):
            return self._replace(when=when, changes=changes)
        return Traits(when, changes, self.attacks + part.attacks, part.moves or self.moves)


NO_TRAITS = Traits({}, {})


@dataclass(slots=True)
class Hero:
    # These follow from the run's content, and are not saved.
    hero_class: HeroClass
    ability: Ability
    traits: Traits
    class_name: str

    id: str
    max_health: int
    attack: int
    defense: int
    #: What its ability spends.
    resource: int
    cost: int
    range: int
    #: The most that the resource can hold, or None for no cap.
    pool: int | None
    spell_power: int
    hits: int
    health: int
    level: int = 1
    xp: int = 0
    #: Ticks on which the resource has had its chance to return.
    recharges: int = 0
    cell: Cell = (0, 0)
    #: How many it carries of each. Replaced and never changed, so copies can share it.
    items: dict[str, int] = field(default_factory=dict)
    boons: tuple[str, ...] = ()
    #: It loses its next turn.
    stunned: bool = False
    #: The turns left of each lasting state and cooldown. Replaced, and never changed.
    timers: dict[str, int] = field(default_factory=dict)

    who: ClassVar[int] = HERO
    is_off_guard: ClassVar[bool] = False

    @property
    def name(self) -> str:
        return self.id.capitalize()

    @property
    def xp_needed(self) -> int:
        return XP_PER_LEVEL * self.level

    @property
    def is_low(self) -> bool:
        return self.health * 10 <= self.max_health * 3

    @property
    def potions(self) -> int:
        return self.items.get(POTION_ITEM, 0)

    @potions.setter
    def potions(self, number: int) -> None:
        self.carry(POTION_ITEM, number - self.potions)

    def carry(self, item: str, more: int) -> None:
        self.items = self.items | {item: self.items.get(item, 0) + more}

    def take(self, boon: Boon, content: Content) -> None:
        self.gain(boon.gain)
        for item, number in boon.give.items():
            self.carry(item, number)
        self.learn(boon, content)

    def learn(self, boon: Boon, content: Content) -> None:
        """The part of a boon that is not in the hero's figures."""
        self.traits = self.traits.adding(boon.name, boon)
        if boon.ability:
            self.ability = content.abilities[boon.ability]

    def gain(self, gains: Mapping[Figure, int], times: int = 1) -> None:
        for figure, gain in gains.items():
            if (now := getattr(self, figure)) is not None:  # No cap stays no cap.
                gained = max(now + gain * times, _LEAST.get(figure, 0))
                setattr(self, figure, min(gained, _MOST.get(figure, gained)))
        self.health = max(1, self.health + gains.get(Figure.MAX_HEALTH, 0) * times)

    def regain(self, amount: int) -> None:
        gained = self.resource + amount
        self.resource = gained if self.pool is None else min(gained, self.pool)

    def full_stock(self, content: Content) -> int:
        """A resource with no cap is full at what a new hero has."""
        if self.pool is not None:
            return self.pool
        return max(self.resource, content.heroes[self.id].resource)

    def rest(self, content: Content, percent: int = 100) -> None:
        self.health = min(self.max_health, self.health + self.max_health * percent // 100)
        self.resource = self.full_stock(content)

    def level_up(self) -> None:
        self.xp -= self.xp_needed
        self.level += 1
        self.gain(self.hero_class.growth, times=self.level)
        self.health = self.max_health
        if self.pool is not None:
            self.resource = self.pool


def new_hero(content: Content, hero_id: str) -> Hero:
    if not (kind := content.heroes.get(hero_id.lower())):
        raise Refused(f'There is no hero "{hero_id}". Choose {listing(content.heroes, "or")}.')
    hero_class = content.classes[kind.class_name]
    ability = content.abilities[hero_class.ability]
    figures = kind._asdict()
    return Hero(
        hero_class, ability, NO_TRAITS, id=hero_id.lower(), health=kind.max_health, **figures
    )


@dataclass(slots=True, eq=False)
class Enemy:
    #: Its identity, which no other enemy of the run has.
    who: int
    #: Its key in the level's kinds.
    tile: str
    kind: EnemyKind
    traits: Traits
    cell: Cell
    health: int
    #: This hero could never hurt it, so it does not hold the level shut.
    sealed: bool = False
    charge: int = 0
    #: A hunter that has noticed the hero.
    awake: bool = False
    #: Of the attack that it has marked for its next turn: the direction, or how far off it lands.
    aim: Cell | None = None
    #: Which of its marking attacks that is.
    aimed_attack: int = 0
    #: It loses its next turn.
    stunned: bool = False
    #: A trap that the hero has seen through the fog.
    spotted: bool = False
    #: As the hero's.
    timers: dict[str, int] = field(default_factory=dict)
    #: It matters only with a shield.
    facing: Cell = DOWN

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def max_health(self) -> int:
        return self.kind.health

    @property
    def attack(self) -> int:
        return self.kind.attack

    @property
    def defense(self) -> int:
        return self.kind.defense

    @property
    def marking_attacks(self) -> list[Deed]:
        return [each for each in self.traits.attacks if each.windup is Windup.MARKS]

    @property
    def marked_attack(self) -> Deed:
        """While it has an aim."""
        return self.marking_attacks[self.aimed_attack]

    @property
    def is_trap(self) -> bool:
        return self.kind.role is Role.TRAP

    @property
    def is_asleep(self) -> bool:
        return not self.awake and self.traits.moves in _SLEEPERS

    @property
    def is_off_guard(self) -> bool:
        return self.aim is not None or self.is_asleep

    def is_shielded_from(self, cell: Cell) -> bool:
        """Its front is the quarter that it faces, without the diagonals."""
        if not self.kind.shield:
            return False
        (dx, dy), x, y = self.facing, cell[0] - self.cell[0], cell[1] - self.cell[1]
        return x * dx + y * dy > abs(x * dy + y * dx)


Creature: TypeAlias = Hero | Enemy


def stand_in(name: str, tile: str, cell: Cell, about: str = "") -> Enemy:
    """Acts for a tile, a level or a fire, as a trap that is not on the map would."""
    kind = EnemyKind("", name, Role.TRAP, health=1, attack=0, defense=0, xp=0, about=about)
    return Enemy(NOBODY, tile, kind, NO_TRAITS, cell, health=1)


def cooldown_of(item_or_attack: str | int) -> str:
    """Its key among a creature's timers."""
    return f"{_WAIT_FOR}{item_or_attack}"


def is_cooldown(key: str) -> bool:
    return key.startswith(_WAIT_FOR)


def new_enemy(who: int, tile: str, kind: EnemyKind, traits: Traits, at: Cell, hero: Cell) -> Enemy:
    """It faces the hero's cell."""
    facing = toward(at, hero) if kind.shield else DOWN
    return Enemy(who, tile, kind, traits, at, kind.health, awake=kind.awake, facing=facing)


def traits_of(content: Content, kind: EnemyKind) -> Traits:
    traits = NO_TRAITS.adding(kind.name, Behaviour(kind.attacks, when=kind.when))
    for name in kind.behaviours:
        traits = traits.adding(kind.name, content.behaviours[name])
    return traits
