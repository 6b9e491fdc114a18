"""The League's words, for the screen and for plain mode."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bigmon.league.match import EDGE, TIRING, Bout, Change
from bigmon.league.member import RING as KINDS
from bigmon.league.member import Kind, Member
from bigmon.league.terms import LIVES, Terms
from bigmon.league.trait import Trait, Trick, When
from cabinet.style import BAD, BOLD, COOL, GOOD, MUTED, PLAIN, WARN, Span, Text, spans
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
    "two at the front fight, and the winner stays on, wounded and tiring.",
]
RULES: list[Text] = [
    *PITCH,
    "",
    [BOLD("Kinds. "), *RING, f". The better kind has the edge: +{EDGE} attack, +{EDGE} defense."],
    [BOLD("Traits "), "act before and between bouts. Each species has its own, and t lists them. "
     "They read the figures before boosts: without what the edge and traits add for that bout."],
    [BOLD("The winner tires: "), f"-{TIRING} defense for each bout that it has won in the match."],
    [BOLD("18 is the most "), "that attack or defense can be, with all that is added. Only Super "
     "form goes past it, as it multiplies both by the Bigmon's bonus."],
    [BOLD("A Bigmon merges once, "), "with one of its kind. It keeps its figures, and gains the "
     "other's trait and some life. With its own species it evolves instead: its trait is doubled, "
     "which a + shows, and it gains attack and defense too."],
    [BOLD("Training "), f"lasts. Each Bigmon has room for {Terms().most_lessons} lessons."],
    [BOLD("Might "), "is a rough measure of a team: its figures, wounds and traits. It does not "
     "know who meets whom, and that is where matches are won."],
    [BOLD("After a win, "), "wounds stay. The fallen get up with a fifth of their life, ready to "
     "turn Super, and any that did not fight are healed."],
    [BOLD("A loss "), "costs a life. Your team is healed, you get half the safer purse, and you "
     "try that rung again."],
    [BOLD("The champion "), "answers a team with three or more of one kind by bringing the kind "
     "that beats it. A guest from the hall does not."],
    [BOLD("Coins "), "keep. The shop is new after each match, and new species come later."],
]  # fmt: skip
_TRICKS = {
    Trick.SILENCE: "and no traits",
    Trick.REVERSE_RING: "and the ring runs backwards",
}


def named(member: Member) -> Span:
    return KIND_STYLES[member.kind](member.name)


def kind_name(kind: Kind) -> Span:
    return KIND_STYLES[kind](kind.title())


def glossary(members: Iterable[Member], traits: Mapping[str, Trait]) -> list[Text]:
    held = dict.fromkeys(pair for each in members for pair in Counter(each.traits).items())
    return [
        [TRAIT(f"{traits[key].name}{'+' * (times > 1)}: "), traits[key].text(times)]
        for key, times in held
    ]


def trait_names(member: Member, traits: Mapping[str, Trait]) -> str:
    held = Counter(member.traits)
    return " ".join(traits[key].name + "+" * (times > 1) for key, times in held.items())


def bestiary(terms: Terms) -> list[Text]:
    lines: list[Text] = [MUTED("Species > evolved   attack/defense, bonus")]
    for kind in KINDS:
        for each in (one for one in terms.species.values() if one.kind is kind):
            names = KIND_STYLES[kind](f"{each.name} > {each.evolved}".ljust(20))
            is_late = each.rung and not terms.sells_every_species
            late = MUTED(f"; on sale from rival {each.rung + 1}" if is_late else "")
            figures = f"{kind.title()}, {each.attack}/{each.defense}, {each.bonus:g}"
            lines += (
                [names, figures, late],
                ["  ", *spans(glossary([each.member()], terms.traits)[0])],
            )
        lines.append("")
    return lines[:-1]


def cause(change: Change) -> Span:
    return TRAIT(change.trait.name) if change.trait else KIND_STYLES[change.owner.kind]("edge")


def told(changes: Iterable[Change]) -> list[Text]:
    """Those that made a difference."""
    lines: list[Text] = []
    for change in changes:
        if effects := _effects(change):
            whom = [] if change.target is change.owner else [named(change.target), PLAIN(" ")]
            owner = [_whose(change.side), named(change.owner)]
            lines.append([*owner, "'s ", cause(change), ": ", *whom, effects])
    return lines


def opening(bout: Bout) -> list[Text]:
    tired: list[Text] = [
        [_whose(side), named(line[0]), MUTED(f" is tiring: -{lost} defense")]
        for side, (line, lost) in enumerate(zip(bout.lines, bout.tiredness, strict=True))
        if lost
    ]
    return [*told(bout.carried), *told(bout.before), *tired]


def _whose(side: int) -> Span:
    return MUTED("Their " if side else "Your  ")


def _effects(change: Change) -> str:
    figures = {
        "attack": change.attack,
        "defense": change.defense,
        "bonus": change.bonus,
        "max life": change.max_life,
        "life": change.life - change.max_life,
    }
    effects = [f"{amount:+g} {name}" for name, amount in figures.items() if amount]
    if (trait := change.trait) and trait.when is When.FALL and change.life > 0:
        effects.append("it rises, at the back of the line")
    if trait and trait.trick in _TRICKS:
        effects.append(_TRICKS[trait.trick])
    if change.coins and change.side == 0:
        effects.append(f"+{count(change.coins, 'coin')}")
    is_kept = trait and effects and (trait.is_for_good or trait.growth)
    return ", ".join(effects) + (", for good" if is_kept else "")


def outcome(bout: Bout) -> list[Span]:
    """Always from the player's side."""
    (ours, theirs), left = (line[0] for line in bout.lines), bout.events[-1].forms
    life = MUTED(f" ({max(each.life for each in left)} life left)")
    told = [named(ours), MUTED(" falls to "), named(theirs), life]
    if left[0].life:
        told = [named(ours), life, BOLD(" beats "), named(theirs)]
    for change in (each for each in (*bout.before, *bout.after) if each.life):
        told += (PLAIN("  "), cause(change), MUTED(f" {change.life:+}"))
    return told
