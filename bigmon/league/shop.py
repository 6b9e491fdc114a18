"""The shop: what is on offer, and every deal that could be made. Prices follow worth."""

from collections.abc import Iterator
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from bigmon.league.member import MOST_TRAITS, RING, Kind, Member, Team
from bigmon.league.terms import Lesson, Terms
from bigmon.league.worth import might, worth
from bigmon.rules import values
from cabinet.dice import Dice

_RECRUITS, _LESSONS = 4, 2
_CHANCE_OF_A_NEW_KIND = 0.3
#: A higher bonus makes a Bigmon as good on its free fifth as when it is healed.
_MOST_BONUS = 2.0


class Stock(NamedTuple):
    recruits: Team = ()
    lessons: tuple[Lesson, ...] = ()


class Verb(Enum):
    JOIN = auto()
    REPLACE = auto()
    MERGE = auto()
    TRAIN = auto()
    HEAL = auto()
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


def new_stock(dice: Dice, terms: Terms, rung: int, *, is_first: bool = False) -> Stock:
    """The first has only recruits, and more of them."""
    how_many = _RECRUITS + _LESSONS * is_first
    keys = dice.shuffled(terms.traits)[:how_many]
    kinds = [*dice.shuffled(RING), *dice.shuffled(RING)]
    recruits = []
    for key, kind in zip(keys, kinds, strict=False):
        wanted = dice.roll(*terms.recruit_might) + terms.might_per_rung * rung
        recruits.append(dice.pick(terms.builds).make(dice, kind, (key,), wanted, terms.traits))
    lessons = dice.shuffled(terms.lessons)[: _LESSONS * (not is_first)]
    if lessons and dice.chance(_CHANCE_OF_A_NEW_KIND):
        lessons[-1] = dice.pick(terms.changes_of_kind)
    return Stock(tuple(recruits), tuple(lessons))


def price(member: Member, terms: Terms) -> int:
    return _coins(worth(member, terms.traits), terms.recruit_rate)


def healing_price(member: Member, terms: Terms) -> int:
    lost = might(member, terms.traits, member.max_life) - might(member, terms.traits)
    return max(1, _coins(lost, terms.healing_rate)) if member.is_hurt else 0


def resale(member: Member, terms: Terms) -> int:
    return max(1, price(member, terms) * terms.resale // 100 - healing_price(member, terms))


def trained(member: Member, lesson: Lesson) -> Member:
    grown = min(ceil(member.max_life * lesson.growth / 100), values.MAX_LIFE - member.max_life)
    return member._replace(
        kind=lesson.kind or member.kind,
        max_life=member.max_life + grown,
        life=member.life + grown,
        attack=min(values.MAX_SKILL, member.attack + lesson.attack),
        defense=min(values.MAX_SKILL, member.defense + lesson.defense),
        bonus=max(member.bonus, min(_MOST_BONUS, round(member.bonus + lesson.bonus, 6))),
    )


def can_merge(keeper: Member, other: Member) -> bool:
    is_kin = keeper.kind is other.kind or Kind.PLAIN in (keeper.kind, other.kind)
    return is_kin and len(keeper.traits + other.traits) <= MOST_TRAITS


def merged(keeper: Member, other: Member) -> Member:
    """It keeps its own figures, and gains the other's trait and half of its max life."""
    grown = min(other.max_life // 2, values.MAX_LIFE - keeper.max_life)
    return keeper._replace(
        kind=other.kind if keeper.kind is Kind.PLAIN else keeper.kind,
        max_life=keeper.max_life + grown,
        life=keeper.life + grown,
        traits=keeper.traits + other.traits,
    )


def deals(team: Team, stock: Stock, terms: Terms) -> Iterator[Deal]:
    """Whatever they cost."""
    for recruit in stock.recruits if len(team) < terms.team_size else ():
        yield Deal(Verb.JOIN, price(recruit, terms), (*team, recruit), recruit, None, recruit)
    for old in team:
        for verb, cost, uses, new in _changes(old, team, stock, terms):
            after = (new if each is old else each for each in team if each is not uses)
            yield Deal(verb, cost, tuple(filter(None, after)), uses, old, new)


def _changes(
    old: Member, team: Team, stock: Stock, terms: Terms
) -> Iterator[tuple[Verb, int, Member | Lesson | None, Member | None]]:
    """What could become of one member: how, for what price, using what, and the result."""

    def fee(new: Member, paid_for: int = 0) -> int:
        gained = worth(new, terms.traits) - worth(old, terms.traits)
        return max(terms.least_fee, _coins(gained, terms.lesson_rate) - paid_for)

    for recruit in stock.recruits:
        asked = price(recruit, terms)
        if len(team) >= terms.team_size:
            yield Verb.REPLACE, asked - resale(old, terms), recruit, recruit
        if can_merge(old, recruit):
            new = merged(old, recruit)
            yield Verb.MERGE, asked + fee(new, asked), recruit, new
    for other in team:
        if other is not old and can_merge(old, other):
            new = merged(old, other)
            yield Verb.MERGE, fee(new, price(other, terms)), other, new
    for lesson in stock.lessons:
        if (new := trained(old, lesson)) != old:
            yield Verb.TRAIN, fee(new), lesson, new
    if old.is_hurt:
        yield Verb.HEAL, healing_price(old, terms), None, old.healed()
    if any(each.life for each in team if each is not old):
        yield Verb.SELL, -resale(old, terms), None, None


def _coins(amount: float, rate: int) -> int:
    return ceil(round(amount * rate / 100, 4))
