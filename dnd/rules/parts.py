"""What content is made of: a trigger says when, a shape says where, and effects say what.

They mean the same for the hero and for enemies. Saves hold them, so none that has been released
may change its name, its meaning or a default.
"""

import re
from enum import StrEnum
from typing import Annotated, NamedTuple, TypeAlias

from cabinet.plaindata import Tagged


class Figure(StrEnum):
    """A figure of whoever is acting."""

    MAX_HEALTH = "max_health"
    ATTACK = "attack"
    DEFENSE = "defense"
    # The hero's alone.
    LEVEL = "level"
    RESOURCE = "resource"
    POOL = "pool"
    COST = "cost"
    RANGE = "range"
    SPELL_POWER = "spell_power"
    HITS = "hits"
    XP = "xp"
    # An enemy's alone.
    VISION = "vision"
    REACH = "reach"
    CHARGES = "charges"
    #: In a reaction: that of the hit which set it off, but for what was owed to that one target.
    DAMAGE = "damage"


_ENEMIES_ALONE = (Figure.VISION, Figure.REACH, Figure.CHARGES)
ENEMY_FIGURES = (Figure.MAX_HEALTH, Figure.ATTACK, Figure.DEFENSE, *_ENEMIES_ALONE)
HERO_FIGURES = tuple(each for each in Figure if each not in (*_ENEMIES_ALONE, Figure.DAMAGE))


class Amount(NamedTuple):
    """A number, or a share of a figure: `6`, `attack`, `10 x defense`, `4% of max_health`."""

    number: int
    percent_of: Figure | None = None

    def to_data(self) -> str:
        number, figure = self
        if figure is None:
            return str(number)
        if number % 100:
            return f"{number}% of {figure}"
        return figure.value if number == 100 else f"{number // 100} x {figure}"

    @classmethod
    def from_data(cls, text: str) -> "Amount":
        """Raises `ValueError` for any other text."""
        if re.fullmatch("[0-9]{1,7}", text):
            return cls(int(text))
        if share := re.fullmatch("([0-9]{1,7})( x |% of )(.+)", text):
            percent = int(share[1]) * (100 if share[2] == " x " else 1)
            return cls(percent, Figure(share[3]))
        return cls(100, Figure(text))


NONE, ONE = Amount(0), Amount(1)


# The notes on these tell the reader of level files how each is written.
#: The character of a tile or of an enemy.
Tile: TypeAlias = Annotated[str, "tile"]
#: How many of each item.
Goods: TypeAlias = Annotated[dict[str, int], "goods"]
#: Paragraphs, with a blank line between them.
Prose: TypeAlias = Annotated[str, "prose"]


class Way(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> tuple[int, int]:
        return {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}[self]


# Effects that fall on each creature in a shape. Their functions are in `effects.py`.


class Blow(Tagged):
    """An ordinary attack: a roll up to the attack, less a roll up to the defense."""


class Damage(Tagged):
    amount: Amount
    #: The target rolls up to its defense, and loses that much less.
    defended: bool = False


class Heal(Tagged):
    amount: Amount


class Push(Tagged):
    """Straight away from whoever pushes. It spoils the target's aim. Traps stand firm."""

    cells: Amount


class Pull(Tagged):
    """As a push, but toward whoever pulls."""

    cells: Amount


class Swap(Tagged):
    """The two change places."""


class Root(Tagged):
    """The target cannot step for that many turns. It can still attack."""

    turns: Amount = Amount(2)


class Ignite(Tagged):
    """The target loses `BURN` after each of that many turns."""

    turns: Amount = Amount(3)


BURN = 10


class Stun(Tagged):
    """The target loses its next turn. Bosses and traps do not."""


class Ward(Tagged):
    """The target takes no damage for that many turns."""

    turns: Amount = ONE


class Rouse(Tagged):
    """The target wakes."""


class Hasten(Tagged):
    """The target's second ability, or its attacks, are ready that many turns sooner."""

    turns: Amount


class Regain(Tagged):
    """Gives back some of the resource that the ability spends."""

    amount: Amount


class Recharge(Tagged):
    """Gives back as much of it as that many turns would."""

    turns: Amount


class Restock(Tagged):
    """Gives back all of it."""


# Effects that happen once, whoever is in the shape. Their functions are in `story.py`.


class Dash(Tagged):
    """Whoever acts runs along its line until something stops it, or leaps to where a lob lands."""


class Leap(Tagged):
    """Whoever acts jumps to the last free cell of its line, over whoever is on it."""


class Kindle(Tagged):
    """Sets off `kindled` on the tiles in the shape."""


class Offer(Tagged):
    """The hero chooses a boon."""


class Summon(Tagged):
    """Enemies or tiles, on free floor in the shape; with no shape, on the nearest."""

    tiles: Annotated[dict[str, int], "troop"]


class Say(Tagged):
    """The next of its lines each time, and then the last for ever. With none, the `about`."""

    lines: tuple[Prose, ...] = ()


class Change(Tagged):
    """Each of these on the map becomes the other, all at once."""

    tiles: Annotated[dict[str, str], "pairs"]


class Become(Tagged):
    tile: Tile


class Give(Tagged):
    items: Goods


class Take(Tagged):
    items: Goods


class Gain(Tagged):
    figures: dict[Figure, int]


class Teleport(Tagged):
    tile: Tile


class Finish(Tagged):
    #: The name of a later level, or `END`. With neither, the next.
    level: Annotated[str, "level"] = ""


END = "end"

Moving: TypeAlias = Push | Pull | Swap
Lasting: TypeAlias = Root | Ignite | Ward
Restoring: TypeAlias = Regain | Recharge | Restock
OnCreatures: TypeAlias = Blow | Damage | Heal | Moving | Stun | Lasting | Restoring | Rouse | Hasten
Bestowing: TypeAlias = Give | Take | Gain | Offer
OnTheWorld: TypeAlias = (
    Say | Change | Become | Bestowing | Teleport | Finish | Summon | Dash | Leap | Kindle
)
#: Each has its words in `words/parts.py`.
Effect: TypeAlias = OnCreatures | OnTheWorld


class Shape(StrEnum):
    #: Whoever acts. For a tile it is whoever set it off, and for a level or the dead the hero.
    SELF = "self"
    #: In a reaction: the other one that it concerns.
    TARGET = "target"
    #: The foes who are closer than the range, walls or no walls. Under fog, those in sight.
    AROUND = "around"
    #: Everyone, friend or foe, in one direction as far as the range or whatever blocks shots.
    LINE = "line"
    #: Everyone in a wedge that widens from the three cells in front, as far as the range.
    ARC = "arc"
    #: Everyone in a square round its owner. With a range, round where a throw in a line stops.
    BURST = "burst"
    #: A burst that comes down on a foe in view, over whatever is between.
    LOB = "lob"
    #: An enemy's fellows, but for traps, who are no more steps from it than the range.
    FRIENDS = "friends"


#: Those that cover cells, and so hit tiles too.
COVERING = (Shape.LINE, Shape.ARC, Shape.BURST, Shape.LOB)


class Aiming(StrEnum):
    """How the hero aims an item."""

    DIRECTION = "direction"
    NEAREST = "nearest"


class Pick(StrEnum):
    """Which of those in a shape."""

    EVERY = "every"
    #: All but the reaction's target.
    OTHERS = "others"
    #: As many as its hits, with ties in map order.
    NEAREST = "nearest"
    #: For each of its hits, one who is still alive.
    RANDOM = "random"


class Windup(StrEnum):
    """What an enemy does before an attack lands."""

    NONE = "none"
    #: It spends a turn marking the cells, and on the next hits everyone who is on them.
    MARKS = "marks"
    #: It goes about its business for as many turns as its charges, with the hero in the shape.
    CHARGES = "charges"


class Condition(NamedTuple):
    """All that is given must hold."""

    has: Goods = {}  # noqa: RUF012
    none_left: tuple[Tile, ...] = ()
    #: The hero is on one of these.
    standing_on: tuple[Tile, ...] = ()


class Deed(NamedTuple):
    """Effects, and whom they fall on."""

    do: tuple[Effect, ...]
    shape: Shape = Shape.SELF
    range: Amount = NONE
    #: Around it, those at just that range count too.
    inclusive: bool = False
    pick: Pick = Pick.EVERY
    hits: Amount = ONE
    #: For an enemy's attack.
    windup: Windup = Windup.NONE
    #: The turns that an enemy must let pass before it makes this attack again.
    cooldown: int = 0
    #: It cannot reach anyone who is closer than this.
    least: int = 0
    #: How far a burst spreads from its middle.
    size: int = 1
    aim: Aiming = Aiming.DIRECTION
    #: A tile's line, arc or push goes this way, and not that of the step onto it.
    way: Way | None = None
    only_if: Condition | None = None
    once: bool = False
    #: The log has no words for what it changes, gives or takes.
    quiet: bool = False
    #: These run in its place if its condition fails, or its once is spent.
    otherwise: "tuple[Deed, ...]" = ()
    #: What the list of enemies and the log call an attack, as in `sweeps`.
    verb: str = ""

    @property
    def is_thrown(self) -> bool:
        return self.shape is Shape.LOB or (self.shape is Shape.BURST and self.range != NONE)

    @property
    def is_harmful(self) -> bool:
        return any(isinstance(effect, Damage) for effect in self.do)

    @property
    def needs_aim(self) -> bool:
        return self.is_thrown or self.shape in (Shape.LINE, Shape.ARC)


class Timer(NamedTuple):
    """Runs at the end of every so many turns of a level, or of a tile's time on the map."""

    turns: int
    do: tuple[Deed, ...]
    #: The turns before its first run, if they are not the same.
    after: int = 0
    #: A level's timer that has one is counted down on the screen.
    name: str = ""

    def turns_left(self, passed: int) -> int:
        """Until its next run, which is 1 if that ends the coming turn."""
        first = self.after or self.turns
        return first - passed if passed < first else self.turns - (passed - first) % self.turns


class Trigger(StrEnum):
    """What its owner does, or has done to it."""

    #: It has dealt a blow to the target.
    STRIKES = "strikes"
    #: The target has dealt it a blow, and it lives.
    STRUCK = "struck"
    #: Its ability has hit the target, who lives.
    ABILITY_HITS = "ability_hits"
    KILLS = "kills"
    #: It has stepped off a marked cell, and not onto another.
    DODGES = "dodges"
    DRINKS = "drinks"
    #: The target, whom it pushed or pulled, was stopped short or was run into. So was its own dash.
    SLAMS = "slams"
    #: Its second ability has been used; and has reached the target, who lives.
    SECOND_USED = "second_used"
    SECOND_HITS = "second_hits"
    # An enemy's alone.
    #: It has noticed the hero, or been hurt, for the first time.
    WAKES = "wakes"
    DIES = "dies"
    # A tile's.
    ENTERED = "entered"
    LEFT = "left"
    BUMPED = "bumped"
    HIT = "hit"
    COVERED = "covered"
    UNCOVERED = "uncovered"
    #: As entered, but by anyone.
    TRODDEN = "trodden"
    #: It has stopped someone who was pushed, pulled or dashing.
    RAMMED = "rammed"
    #: It has swallowed a pushable, which can be pushed into it whatever it blocks.
    FILLED = "filled"
    KINDLED = "kindled"
    # A level's, and the first also a boon's.
    STARTS = "starts"
    ALL_DEFEATED = "all_defeated"
    #: That of its timers, and of a tile's.
    EVERY = "every"


When: TypeAlias = dict[Trigger, tuple[Deed, ...]]


class Measure(StrEnum):
    """What a `Modifier` can change."""

    BLOWS = "blows"
    ABILITY_DAMAGE = "ability_damage"
    MARKED_DAMAGE_TAKEN = "marked_damage_taken"
    ENEMY_VISION = "enemy_vision"
    #: From tiles, from the level and from burning.
    GROUND_DAMAGE_TAKEN = "ground_damage_taken"
    #: That of a second ability.
    COOLDOWN = "cooldown"


class State(StrEnum):
    """What lasts for some turns."""

    ROOTED = "rooted"
    BURNING = "burning"
    WARDED = "warded"


class Modifier(NamedTuple):
    """A standing change to a measure. All that is added comes before any percentage."""

    of: Measure
    add: Amount = NONE
    percent: int = 100
    rounds_up: bool = False
    #: Only if the target is asleep, or has marked a line.
    if_off_guard: bool = False
    if_target: State | None = None


class Pace(StrEnum):
    #: It cannot step twice running.
    SLOW = "slow"
    USUAL = "usual"
    #: It is fast on a turn when the hero has just moved from beside it.
    DOGGED = "dogged"
    #: After a step, it takes one turn more.
    FAST = "fast"


class Movement(StrEnum):
    STILL = "still"
    #: Straight at a hero that it notices, and otherwise at random.
    CHASES = "chases"
    #: It sleeps until it notices the hero or is hurt, and then follows the shortest path.
    HUNTS = "hunts"
    #: It wakes as a hunter does, and looks for a place to attack from that is not too near.
    KEEPS_AWAY = "keeps away"
