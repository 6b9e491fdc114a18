"""The shop: what is on offer, and every deal that could be made."""

from collections.abc import Iterator
from enum import Enum, auto
from math import ceil
from typing import NamedTuple, TypeVar

from bigmon.league.growth import can_merge, merged, trained
from bigmon.league.member import RING, Member, Team
from bigmon.league.terms import Lesson, Terms
from bigmon.league.worth import might, worth
from cabinet.dice import Dice

T = TypeVar("T", Member, Lesson)

_RECRUITS, _LESSONS = 4, 2
_CHANCE_OF_A_NEW_KIND = 0.25


class Stock(NamedTuple):
    recruits: Team = ()
    lessons: tuple[Lesson, ...] = ()
    #: The names of those that stay when the rest is replaced.
    kept: frozenset[str] = frozenset()

    @property
    def things(self) -> list[Member | Lesson]:
        return [*self.recruits, *self.lessons]

    def without(self, sold: Member | Lesson | None) -> "Stock":
        rest = Stock(
            tuple(each for each in self.recruits if each is not sold),
            tuple(each for each in self.lessons if each is not sold),
        )
        return rest._replace(kept=self.kept & {each.name for each in rest.things})

    def replaced_by(self, new: "Stock") -> "Stock":
        """What is kept takes the place of something new."""

        def joined(old: tuple[T, ...], fresh: tuple[T, ...]) -> tuple[T, ...]:
            kept = tuple(each for each in old if each.name in self.kept)
            others = tuple(each for each in fresh if each.name not in self.kept)
            return (kept + others)[: max(len(fresh), len(kept))]

        return Stock(
            joined(self.recruits, new.recruits), joined(self.lessons, new.lessons), self.kept
        )


class Verb(Enum):
    JOIN = auto()
    HEAL = auto()
    MERGE = auto()
    TRAIN = auto()
    REPLACE = auto()
    SELL = auto()


class Deal(NamedTuple):
    verb: Verb
    #: Below 0 if it pays.
    price: int
    #: The team as it would be.
    team: Team
    #: The recruit, the lesson or the teammate that it uses up.
    uses: Member | Lesson | None = None
    #: The member that it changes or sends away, and what comes in its place.
    old: Member | None = None
    new: Member | None = None

    @property
    def evolves(self) -> bool:
        return self.verb is Verb.MERGE and bool(
            self.old and self.new and self.old.name != self.new.name
        )


def new_stock(dice: Dice, terms: Terms, rung: int, *, is_first: bool = False) -> Stock:
    """It has each kind. The first has only recruits, and more of them."""
    known = [
        each for each in terms.species.values() if each.rung <= rung or terms.sells_every_species
    ]
    # The latecomers have fewer shops to be in, and so twice the chance in each.
    on_sale = dice.shuffled([*known, *(each for each in known if 0 < each.rung <= rung)])
    kinds, recruits = [*dice.shuffled(RING), *dice.shuffled(RING)], []
    for kind in kinds[: _RECRUITS + _LESSONS * is_first]:
        species = next(each for each in on_sale if each.kind is kind)
        on_sale = [each for each in on_sale if each is not species]
        wanted = dice.roll(*terms.recruit_might) + terms.might_per_rung * rung
        recruits.append(species.make(wanted, terms.traits))
    lessons = dice.shuffled(terms.lessons)[: _LESSONS * (not is_first)]
    if lessons and dice.chance(_CHANCE_OF_A_NEW_KIND):
        lessons[-1] = dice.pick(terms.changes_of_kind)
    return Stock(tuple(recruits), tuple(lessons))


def price(member: Member, terms: Terms) -> int:
    return _coins(worth(member, terms.traits), terms.recruit_rate)


def healing_price(member: Member, terms: Terms) -> int:
    body = member._replace(traits=())
    lost = might(body, {}, member.max_life) - might(body, {})
    return max(1, _coins(lost, terms.healing_rate)) if member.is_hurt else 0


def resale(member: Member, terms: Terms) -> int:
    healed = price(member._replace(traits=()), terms) * terms.resale // 100
    return max(1, healed - healing_price(member, terms))


def deals(team: Team, stock: Stock, terms: Terms) -> Iterator[Deal]:
    """Whatever they cost."""
    prices = [(each, price(each, terms)) for each in stock.recruits]
    for recruit, asked in prices if len(team) < terms.team_size else ():
        yield Deal(Verb.JOIN, asked, (*team, recruit), recruit, None, recruit)
    for old in team:
        for verb, cost, uses, new in _changes(old, team, prices, stock.lessons, terms):
            after = (new if each is old else each for each in team if each is not uses)
            yield Deal(verb, cost, tuple(filter(None, after)), uses, old, new)


def _changes(
    old: Member,
    team: Team,
    recruits: list[tuple[Member, int]],
    lessons: tuple[Lesson, ...],
    terms: Terms,
) -> Iterator[tuple[Verb, int, Member | Lesson | None, Member | None]]:
    """What could become of one member: how, for what price, using what, and the result."""
    sold_for, teammates = resale(old, terms), [(each, 0) for each in team if each is not old]
    for other, asked in (*recruits, *teammates):
        if can_merge(old, other):
            yield Verb.MERGE, asked, other, merged(old, other, terms)
    for recruit, asked in recruits if len(team) >= terms.team_size else ():
        yield Verb.REPLACE, asked - sold_for, recruit, recruit
    for lesson in lessons:
        new = trained(old, lesson)
        if new != old and (lesson.kind or old.lessons < terms.most_lessons):
            lessons_had = old.lessons + (not lesson.kind)
            yield Verb.TRAIN, lesson.price, lesson, new._replace(lessons=lessons_had)
    if old.is_hurt:
        yield Verb.HEAL, healing_price(old, terms), None, old.healed()
    if any(each.life for each, _ in teammates):
        yield Verb.SELL, -sold_for, None, None


def _coins(amount: float, rate: int) -> int:
    return ceil(round(amount * rate / 100, 4))
