"""The League's words, for the screen and for plain mode."""

from collections.abc import Iterable, Mapping

from bigmon.league.match import EDGE, Bout, Change
from bigmon.league.member import Kind, Member
from bigmon.league.terms import LIVES
from bigmon.league.trait import Trait, Trick
from cabinet.style import BAD, BOLD, COOL, GOOD, MUTED, PLAIN, WARN, Span, Text
from cabinet.text import count

KIND_STYLES = {Kind.FIRE: BAD, Kind.LEAF: GOOD, Kind.WATER: COOL, Kind.PLAIN: PLAIN}
TRAIT = WARN
RING = [
    BAD("Fire"), MUTED(" beats "), GOOD("Leaf"), MUTED(" beats "),
    COOL("Water"), MUTED(" beats "), BAD("Fire"),
]  # fmt: skip

PITCH: list[Text] = [
    f"Build a team and beat eight rivals, with {LIVES} lives. Your own roster is never harmed.",
    "",
    "Before each match you pick a rival, shop, and line up. Then it is out of your hands: the "
    "two at the front fight, and the winner stays on with its wounds.",
]
RULES: list[Text] = [
    *PITCH,
    "",
    [BOLD("Kinds. "), *RING, f". The better kind has the edge: +{EDGE} attack, +{EDGE} defense."],
    [BOLD("Traits "), "act before and between bouts. Attack and defense never go above 18."],
    [BOLD("Might "), "is about the damage that a Bigmon deals to an average foe before it falls. "
     "It counts wounds and traits, but not whom it meets, and that is where matches are won."],
    [BOLD("Merging "), "two of one kind keeps the figures of one, and adds the other's trait and "
     "half its life. Two traits are the most."],
    [BOLD("After a win, "), "wounds stay. The fallen get up with a fifth of their life, ready to "
     "turn Super, and any that did not fight are healed."],
    [BOLD("A loss "), "costs a life. Your team is healed, you get part of the purse, and you "
     "try that rung again."],
    [BOLD("Coins "), "keep, and the shop is new after each match."],
]  # fmt: skip
_TRICKS = {
    Trick.SILENCE: "its foe's traits do nothing",
    Trick.REVERSE_RING: "it takes the edge",
    Trick.STEP_BACK: "to the back of the line",
}


def named(member: Member) -> Span:
    return KIND_STYLES[member.kind](member.name)


def kind_name(kind: Kind) -> Span:
    return KIND_STYLES[kind](kind.title())


def glossary(keys: Iterable[str], traits: Mapping[str, Trait]) -> list[Text]:
    return [[TRAIT(f"{traits[key].name}: "), traits[key].about] for key in dict.fromkeys(keys)]


def cause(change: Change) -> Span:
    return TRAIT(change.trait.name) if change.trait else KIND_STYLES[change.owner.kind]("edge")


def told(changes: Iterable[Change]) -> list[Text]:
    """Those that made a difference."""
    lines: list[Text] = []
    for change in changes:
        if effects := _effects(change):
            whom = [] if change.target == change.owner else [named(change.target), PLAIN(" ")]
            lines.append([named(change.owner), "'s ", cause(change), ": ", *whom, effects])
    return lines


def _effects(change: Change) -> str:
    figures = {
        "attack": change.attack,
        "defense": change.defense,
        "bonus": change.bonus,
        "max life": change.max_life,
        "life": change.life - change.max_life,
    }
    effects = [f"{amount:+g} {name}" for name, amount in figures.items() if amount]
    if (trait := change.trait) and trait.trick in _TRICKS:
        effects.append(_TRICKS[trait.trick])
    if trait and trait.coins and change.side == 0:
        effects.append(f"+{count(trait.coins, 'coin')}")
    return ", ".join(effects)


def outcome(bout: Bout) -> list[Span]:
    """Always from the player's side."""
    (ours, theirs), left = (line[0] for line in bout.lines), bout.events[-1].forms
    if left[0].life:
        return [named(ours), BOLD(" beats "), named(theirs), MUTED(f", with {left[0].life} left")]
    return [
        named(ours),
        MUTED(" falls to "),
        named(theirs),
        MUTED(f", who has {left[1].life} left"),
    ]
