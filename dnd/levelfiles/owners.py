"""What can have deeds, and which deeds make sense for each."""

from enum import StrEnum

from dnd.rules.parts import (
    COVERING,
    ENEMY_FIGURES,
    HERO_FIGURES,
    NONE,
    Aiming,
    Become,
    Condition,
    Dash,
    Deed,
    Figure,
    Finish,
    Kindle,
    Leap,
    Shape,
    Swap,
    Trigger,
    Windup,
)


class Owner(StrEnum):
    #: Through its ability, its items and its boons.
    HERO = "hero"
    ENEMY = "enemy"
    TILE = "tile"
    LEVEL = "level"


_OF_BLOWS = (Trigger.STRIKES, Trigger.STRUCK, Trigger.KILLS, Trigger.SLAMS)
TRIGGERS = {
    Owner.HERO: (
        *_OF_BLOWS,
        Trigger.ABILITY_HITS,
        Trigger.DODGES,
        Trigger.DRINKS,
        Trigger.SECOND_USED,
        Trigger.SECOND_HITS,
    ),
    Owner.ENEMY: (Trigger.WAKES, Trigger.DIES, *_OF_BLOWS),
    Owner.TILE: (
        Trigger.ENTERED,
        Trigger.LEFT,
        Trigger.BUMPED,
        Trigger.HIT,
        Trigger.COVERED,
        Trigger.UNCOVERED,
        Trigger.TRODDEN,
        Trigger.RAMMED,
        Trigger.FILLED,
        Trigger.KINDLED,
    ),
}
_EVERYONES = (Figure.MAX_HEALTH, Figure.ATTACK, Figure.DEFENSE)
#: Those that amounts may be of.
FIGURES = {
    Owner.HERO: HERO_FIGURES,
    Owner.ENEMY: ENEMY_FIGURES,
    Owner.TILE: _EVERYONES,
    Owner.LEVEL: _EVERYONES,
}


def deed_fault(deed: Deed, owner: Owner, under: str) -> str:
    """Why it cannot be `under` that key of its owner, if it cannot."""
    kinds, shape = set(map(type, deed.do)), deed.shape
    is_attack, is_creature = under == "attacks", owner in (Owner.HERO, Owner.ENEMY)
    faults = {
        'this "if" has no effect; write the effects beside it, and not in the next entry': (
            deed.only_if is not None and not (deed.do or deed.otherwise)
        ),
        'this has no effect; add one, such as "damage: 5"': not (deed.do or deed.only_if),
        'this "if" tests nothing; give it "has", "none_left" or "standing_on"': deed.only_if
        == Condition(),
        '"else" needs an "if" or "once: true" beside it': (
            deed.otherwise and not (deed.only_if or deed.once)
        ),
        'an attack has no "else"; list another attack after it': is_attack and deed.otherwise,
        f"the shape {shape} needs a range; add one": (
            shape in (Shape.AROUND, Shape.LINE, Shape.LOB, Shape.FRIENDS) and deed.range == NONE
        ),
        'a range needs a shape; add one, such as "shape: line"': (
            shape in (Shape.SELF, Shape.TARGET) and deed.range != NONE
        ),
        "only a line, around, a lob or a thrown burst has a least range; give one number": (
            deed.least and not (shape in (Shape.LINE, Shape.AROUND) or deed.is_thrown)
        ),
        "only a reaction has a target; use another shape, such as line": (
            shape is Shape.TARGET and under != "when"
        ),
        "only an enemy's attack has a windup; delete it": (
            not is_attack and deed.windup is not Windup.NONE
        ),
        "only an attack has a cooldown here; an item's goes beside its use": (
            not is_attack and deed.cooldown
        ),
        "only an item is aimed; delete aim": under != "use" and deed.aim is not Aiming.DIRECTION,
        "an attack goes toward the hero; delete way": is_attack and deed.way,
        "a dash needs the shape line or lob": Dash in kinds
        and shape not in (Shape.LINE, Shape.LOB),
        "a leap needs the shape line": Leap in kinds and shape is not Shape.LINE,
        "kindle needs a line, an arc, a burst or a lob": Kindle in kinds and shape not in COVERING,
        "only an enemy has friends": shape is Shape.FRIENDS and owner is not Owner.ENEMY,
        "only an enemy's attack has a verb; delete it": not is_attack and deed.verb,
        f"a {owner} cannot dash or swap; try push or teleport": (
            not is_creature and kinds & {Dash, Leap, Swap}
        ),
        'only a tile or an enemy can become another; try "change: {a: b}"': (
            Become in kinds and owner not in (Owner.TILE, Owner.ENEMY)
        ),
        "an item or a boon cannot finish a level; make a tile that needs the item": (
            Finish in kinds and owner is Owner.HERO
        ),
    }
    return next((message for message, applies in faults.items() if applies), "")
