"""What a trait is made of: a moment, a condition, a target and changes. `match` gives them life."""

from enum import StrEnum
from typing import NamedTuple


class When(StrEnum):
    #: Before each of its bouts. What it does to figures lasts for that bout.
    ENTRY = "entry"
    #: Likewise, but it sees what those of the entry have done.
    BOUT = "bout"
    #: Likewise, before each bout of the one just ahead of it.
    BOUT_AHEAD = "bout ahead"
    #: From here on, what it does to figures lasts for the match.
    WIN = "win"
    WIN_AHEAD = "win ahead"
    FALL = "fall"


class If(StrEnum):
    """Each gives a number of times. All read the figures from before any trait of this moment."""

    ALWAYS = "always"
    FOE_HAS_MORE_LIFE = "foe has more life"
    FOE_HAS_LESS_LIFE = "foe has less life"
    FOE_IS_UNHURT = "foe is unhurt"
    FOE_HAS_WON = "foe has won"
    FOE_ATTACK_AT_LEAST = "foe attack at least"
    FOE_DEFENSE_AT_LEAST = "foe defense at least"
    FOE_IS_KIN = "foe is kin"
    FOE_IS_PREY = "foe is prey"
    FIRST_BOUT = "first bout"
    HALF_LIFE = "half life"
    FOR_EACH_FALL = "for each fall"
    FOR_EACH_KIN = "for each kin"


class Whom(StrEnum):
    #: Whoever fights on its side: itself, or the one ahead of it.
    OURS = "ours"
    FOE = "foe"
    NEXT = "next"


class Trick(StrEnum):
    """Unlike a figure, none but the echo counts for more when its trait is doubled."""

    ECHO = "echo"
    COPY = "copy"
    REVERSE_RING = "reverse ring"
    SILENCE = "silence"


class Trait(NamedTuple):
    name: str
    #: With places for its figures.
    about: str
    when: When
    condition: If = If.ALWAYS
    #: For a condition that has one.
    figure: int = 0
    whom: Whom = Whom.OURS
    attack: int = 0
    defense: int = 0
    bonus: float = 0.0
    #: A percentage of the target's max life. Life that is taken stops at 1.
    life: int = 0
    #: Max life, for good.
    growth: int = 0
    #: Life, as a percentage of the foe's max life.
    drain: int = 0
    coins: int = 0
    #: What it does to attack and defense outlasts the match.
    is_for_good: bool = False
    #: In a match.
    is_once: bool = False
    trick: Trick | None = None
    #: The might that it adds: a percentage of its owner's, and an amount that any owner gets.
    gain: int = 0
    flat: int = 0

    def text(self, times: int = 1) -> str:
        signed = {
            name: f"{getattr(self, name) * times:+g}" for name in ("attack", "defense", "bonus")
        }
        bare = {
            name: abs(getattr(self, name)) * times for name in ("life", "growth", "drain", "coins")
        }
        often = "once" if times == 1 else "twice"
        return self.about.format(figure=self.figure, times=often, **signed, **bare)
