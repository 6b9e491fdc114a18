"""How a Bigmon grows between matches: by lessons, by merging and by evolving."""

from bigmon.league.member import MOST_TRAITS, Kind, Member
from bigmon.league.terms import Lesson, Terms

#: A higher bonus makes a Bigmon as good on its free fifth as when it is healed.
_MOST_BONUS = 2.0


def trained(member: Member, lesson: Lesson) -> Member:
    bonus = max(member.bonus, min(_MOST_BONUS, round(member.bonus + lesson.bonus, 6)))
    member = member.grown(lesson.growth, lesson.attack, lesson.defense)
    return member._replace(kind=lesson.kind or member.kind, bonus=bonus)


def can_merge(keeper: Member, other: Member) -> bool:
    is_kin = keeper.kind is other.kind or Kind.PLAIN in (keeper.kind, other.kind)
    is_twin = bool(keeper.traits) and keeper.traits[:1] == other.traits[:1]
    return (is_kin or is_twin) and len(keeper.traits + other.traits) <= MOST_TRAITS


def merged(keeper: Member, other: Member, terms: Terms) -> Member:
    """It gains the other's trait. If its own is then doubled, it evolves."""
    kind = other.kind if keeper.kind is Kind.PLAIN else keeper.kind
    new = keeper._replace(kind=kind, traits=keeper.traits + other.traits)
    species = terms.species[keeper.traits[0]] if keeper.traits else None
    if species and species.name == keeper.name and species.trait in other.traits:
        skill = terms.evolution_skill
        return new._replace(name=species.evolved).grown(terms.merge_life, skill, skill)
    return new.grown(terms.merge_life)
