"""All that a career can offer besides training. The content is in `bodari/texts`."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from bodari.career.calendar import Happening
from bodari.career.effects import Choice, Effect, Words
from bodari.career.posing import Pose
from bodari.rules.tuning import Spell
from cabinet.dice import Dice

_PERKS_ON_OFFER = 3
#: How far, in percent, a wage or a price can be from the usual.
_SPREAD = 30
#: How much prices rise in a year, so that prizes never make money meaningless.
_INFLATION = 15
#: A year's events part it into this many stretches. Bad news keeps to the first of them, where
#: there is still time to do something about it.
_STRETCHES, _EARLY = 5, 2
_FORM_SLICES = 12


@dataclass(frozen=True)
class Trait:
    """Something that stays with a bodari: a perk, or what a story has left."""

    name: Words
    #: It applies at once, and again as each season begins.
    effect: Effect = field(default_factory=Effect)
    pose: Pose | None = None
    #: In percent: more pay, lower prices, and more from a pose that wins.
    wages: int = 0
    discount: int = 0
    showmanship: int = 0
    #: A rival who comes to every later contest, and how many percent bigger than usual.
    rival: str = ""
    rival_size: int = 0
    #: Its line in the epilogue.
    epilogue: Words = field(default_factory=dict)


class Form(NamedTuple):
    text: Words
    spell: Spell

    def between(self, turn: int, until: int) -> Spell:
        """Milder if it is long, so that no form is worth much more than another."""
        share = _FORM_SLICES / max(_FORM_SLICES, until - turn)
        upper, lower, burn = (5 * round(each * share / 5) for each in self.spell[:3])
        return Spell(upper, lower, burn, until)


class Rumour(NamedTuple):
    #: With `{name}` for the rival's.
    text: Words
    #: What it adds to each of their halves.
    size: float


class Year(NamedTuple):
    #: One for each stretch.
    forms: tuple[Form, ...]
    #: One for each of its first events.
    rumours: tuple[Rumour, ...]
    #: One for each quarter.
    jobs: tuple[Choice, ...]
    #: What is for sale, by its kind.
    goods: dict[str, Choice]
    #: By placing.
    prizes: tuple[int, ...]
    #: The keys of the traits to choose from after its contest.
    perks: tuple[str, ...]


class Offers(NamedTuple):
    """What one career was dealt. It is saved, so that later content cannot change it."""

    years: tuple[Year, ...]
    poses: tuple[Pose, ...]
    traits: dict[str, Trait]
    sequels: dict[str, Happening]


class Life(NamedTuple):
    happenings: tuple[Happening, ...]
    #: Those that stories give.
    traits: dict[str, Trait]
    perks: dict[str, Trait]
    #: Those that every bodari knows.
    poses: tuple[Pose, ...]
    #: For each quarter, the jobs that it may have.
    jobs: tuple[tuple[Choice, ...], ...]
    #: For each kind, what may be for sale.
    goods: dict[str, tuple[Choice, ...]]
    #: For each contest.
    prizes: tuple[tuple[int, ...], ...]
    forms: tuple[Form, ...]
    rumours: tuple[Rumour, ...]

    def deal(self, dice: Dice) -> Offers:
        def one_of(options: tuple[Choice, ...], rise: int = 0) -> Choice:
            return dice.pick(options).with_money(rise + dice.roll(-_SPREAD, _SPREAD))

        def forms() -> tuple[Form, ...]:
            deck = dice.shuffled(self.forms)
            late = [each for each in deck[_EARLY:] if each.spell.burn >= 0]
            return (*deck[:_EARLY], *late)[:_STRETCHES]

        rumours = iter(dice.shuffled(self.rumours) + dice.shuffled(self.rumours))
        perks = dice.shuffled(self.perks)[: _PERKS_ON_OFFER * (len(self.prizes) - 1)]
        years = (
            Year(
                forms(),
                tuple(islice(rumours, _EARLY)),
                tuple(map(one_of, self.jobs)),
                {kind: one_of(options, _INFLATION * stage) for kind, options in self.goods.items()},
                prizes,
                tuple(perks[stage * _PERKS_ON_OFFER :][:_PERKS_ON_OFFER]),
            )
            for stage, prizes in enumerate(self.prizes)
        )
        traits = self.traits | {key: self.perks[key] for key in perks}
        sequels = {each.key: each for each in self.happenings if each.after}
        return Offers(tuple(years), self.poses, traits, sequels)
