"""What a deed does, worded from its definition."""

import re
from collections.abc import Container, Iterable, Mapping
from math import isqrt
from typing import NamedTuple, assert_never

from cabinet.text import count, listing
from dnd.rules import parts
from dnd.rules.creatures import NOBODY, Creature, Enemy, Hero
from dnd.rules.figures import amount_of, damage_after_boons
from dnd.rules.forecast import hits_of, recharges_for_a_dodge
from dnd.rules.parts import Amount, Deed, Figure, Measure, OnCreatures, OnTheWorld, Pick, Shape
from dnd.rules.shapes import range_squared
from dnd.rules.survey import Kind
from dnd.rules.tiles import FLOOR, TileKind

#: The resource that is shown as a wait, and not as an amount.
COOLDOWN = "cooldown"


class Voice(NamedTuple):
    """Whose deeds are being worded, and for which hero."""

    owner: Creature
    hero: Hero
    #: What the level's characters stand for.
    kinds: Mapping[str, Kind] = {}
    measure: Measure | None = None
    #: Its author has told what it is about, so only what it does to creatures is added.
    keeps_secrets: bool = False
    #: The items that the player is never told of.
    flags: Container[str] = ()

    def amount(self, amount: Amount) -> int:
        return amount_of(amount, self.hero if self.owner.who == NOBODY else self.owner, self.hero)

    def goods(self, items: Mapping[str, int]) -> str:
        told = {name: number for name, number in items.items() if name not in self.flags}
        return goods(told) if told else ""

    def name(self, tile: str) -> str:
        kind = self.kinds.get(tile)
        if isinstance(kind, TileKind) and kind.looks_like:
            kind = self.kinds.get(kind.looks_like)
        return kind.name if kind else "something"


def ability_description(hero: Hero, *, earned: bool) -> str:
    """With `earned` recharge, the resource returns by attacks and not by turns."""
    unit, voice = "attack" if earned else "turn", Voice(hero, hero, {}, Measure.ABILITY_DAMAGE)
    sentences = [use_description(hero.ability.use, voice), _cost(hero, unit)]
    if dodges := recharges_for_a_dodge(hero):
        sentences.append(f"Stepping off a marked line counts as {count(dodges, unit)}.")
    return " ".join(sentences)


def use_description(deeds: Iterable[Deed], voice: Voice) -> str:
    return " ".join(sentence(words) for deed in deeds if (words := deed_words(deed, voice, "you")))


def ability_reach(hero: Hero) -> str:
    """As in `within 5 cells`."""
    deeds = (deed for deed in hero.ability.use if deed.shape is not Shape.SELF)
    return listing(dict.fromkeys(where(deed, Voice(hero, hero)) for deed in deeds), "or")


def resource(hero: Hero, amount: int) -> str:
    """As in `30 mana` and `1 arrow`."""
    name = hero.hero_class.resource
    return count(amount, name.removesuffix("s"), name)


def goods(items: Mapping[str, int]) -> str:
    """As in `the Oar and Coin x3`: an author's names have no known plural."""
    return listing(f"the {name}" if n == 1 else f"{name} x{n}" for name, n in items.items())


def gains(figures: Mapping[Figure, int]) -> str:
    names = {Figure.XP: "XP"}
    return listing(f"{n:+} {names.get(f, f.replace('_', ' '))}" for f, n in figures.items())


def deed_words(deed: Deed, voice: Voice, subject: str) -> str:
    """`subject` is whom it falls on if it has no shape. Empty if it has nothing to tell."""
    words = effects_words(deed, voice, *_whom(deed, voice, subject))
    if words and deed.pick is Pick.RANDOM and (hits := hits_of(deed, voice.owner, voice.hero)) > 1:
        words += f", {hits} times"
    if words and deed.only_if:
        tests = [f"you have {held}"] if (held := voice.goods(deed.only_if.has)) else []
        tests += (f"you are on the {voice.name(tile)}" for tile in deed.only_if.standing_on)
        tests += (f"no {voice.name(tile)} is left" for tile in deed.only_if.none_left)
        words += f" if {listing(tests)}" if tests else " at times"
    if words and deed.once:
        words += ", once"
    others = [each for other in deed.otherwise if (each := deed_words(other, voice, subject))]
    if others:
        return (
            f"{words}, and otherwise {listing(others)}" if words else f"at times {listing(others)}"
        )
    return words


def effects_words(deed: Deed, voice: Voice, whom: str, again: str) -> str:
    """`whom` names the target the first time, and `again` after that."""
    words = []
    for effect in deed.do:
        if isinstance(effect, parts.Rouse) and deed.quiet:
            continue
        if isinstance(effect, OnCreatures):
            words.append(_on_creatures(effect, deed, voice, whom))
            whom = again
        elif not (voice.keeps_secrets or deed.quiet) or isinstance(
            effect, parts.Dash | parts.Leap | parts.Summon | parts.Kindle
        ):
            words += filter(None, [_on_the_world(effect, deed, voice)])
    return listing(words) if words else ""


def where(deed: Deed, voice: Voice) -> str:
    cells, side = voice.amount(deed.range), 2 * deed.size + 1
    span = f"{deed.least} to {cells}" if deed.least > 1 else str(cells)
    burst = f"in a {side}x{side} burst" if deed.size else "in one cell"
    match deed.shape:
        case Shape.LINE:
            return f"in a line of {span}"
        case Shape.ARC:
            return "in an arc of three cells" if cells <= 1 else f"in an arc {cells} deep"
        case Shape.LOB:
            return f"{burst} (lobbed {'' if deed.least > 1 else 'up to '}{span} cells)"
        case Shape.BURST if deed.is_thrown:
            return f"{burst} (thrown {'' if deed.least > 1 else 'up to '}{span} cells)"
        case Shape.BURST:
            return f"{burst} round {'you' if voice.owner is voice.hero else 'it'}"
        case Shape.FRIENDS:
            return f"within {count(cells, 'step')}"
    if deed.least > 1:
        return f"from {span} cells away"
    return distance(range_squared(deed, voice.owner, voice.hero), voice.owner)


def distance(limit_squared: int, owner: Creature) -> str:
    """As a player counts: a range of 3 reaches two cells along a row, and not three."""
    cells = isqrt(max(0, limit_squared - 1))
    if cells != 1:
        return f"within {cells} cells"
    beside = "beside you" if isinstance(owner, Hero) else "beside it"
    return f"{beside} (diagonals too)" if limit_squared > 2 else beside


def one_article(text: str) -> str:
    """An author's name may bring its own: the Rat, but The Abbot."""
    return re.sub(r"\b[Tt]he (?=(?:The|A|An) )", "", text) if "he " in text else text


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _cost(hero: Hero, unit: str) -> str:
    hero_class = hero.hero_class
    if hero_class.resource == COOLDOWN:
        return f"Ready every {count(hero.cost, unit)}."
    when = f"each {unit}" if hero_class.every == 1 else f"every {count(hero_class.every, unit)}"
    gain = amount_of(hero_class.regain, hero, hero)
    return f"Costs {resource(hero, hero.cost)}; you gain {gain} {when}."


def _whom(deed: Deed, voice: Voice, subject: str) -> tuple[str, str]:
    is_heros = voice.owner is voice.hero
    if deed.shape is Shape.SELF:
        return subject, "them" if subject not in ("you", "itself") else subject
    if deed.shape is Shape.TARGET:
        return ("it", "it") if is_heros else ("you", "you")
    if deed.shape is Shape.FRIENDS:
        return f"its friends {where(deed, voice)}", "them"
    if deed.shape is Shape.AROUND and not is_heros:
        return f"you, if you are {where(deed, voice)},", "you"
    if is_heros and deed.shape is Shape.LINE and voice.amount(deed.range) == 1:
        return "the enemy next to you", "it"
    hits, whom = hits_of(deed, voice.owner, voice.hero), "every enemy"
    if not is_heros or deed.is_thrown:
        whom = "everyone"
    if deed.pick is Pick.RANDOM:
        whom = "a random enemy"
    elif deed.pick is Pick.NEAREST:
        whom = "the nearest enemy" if hits == 1 else f"the {hits} nearest enemies"
    again = "it" if deed.pick is Pick.RANDOM or whom.endswith("nearest enemy") else "them"
    return f"{whom} {where(deed, voice)}", again


def _on_creatures(effect: OnCreatures, deed: Deed, voice: Voice, whom: str) -> str:
    owner, hero = voice.owner, voice.hero
    match effect:
        case parts.Blow():
            return f"rolls a blow at {whom}"
        case parts.Damage(Amount(percent, Figure.MAX_HEALTH)) if owner.who == NOBODY:
            return f"kills {whom}" if percent >= 100 else f"costs {whom} {percent}% of their health"
        case parts.Damage(Amount(percent, Figure.DAMAGE)):
            return f"deals {percent}% of that damage to {whom}"
        case parts.Damage(amount, defended):
            target = hero if isinstance(owner, Enemy) else None
            damage = damage_after_boons(voice.amount(amount), voice.measure, owner, target, hero)
            return f"deals up to {damage} to {whom}" if defended else f"deals {damage} to {whom}"
        case parts.Heal(Amount(percent, Figure.DAMAGE)):
            return f"heals {whom} by {percent}% of that damage"
        case parts.Heal(amount):
            return f"heals {whom} by {voice.amount(amount)}"
        case parts.Push(cells) if owner.who == NOBODY and deed.shape is Shape.SELF:
            return f"slides {whom} {count(voice.amount(cells), 'cell')} {deed.way or 'on'}"
        case parts.Push(cells):
            return f"knocks {whom} back {count(voice.amount(cells), 'cell')}"
        case parts.Pull(cells):
            return f"pulls {whom} {count(voice.amount(cells), 'cell')} closer"
        case parts.Swap():
            return f"changes places with {whom}"
        case parts.Stun():
            return f"stuns {whom}{' (but no boss)' if owner is hero else ''}"
        case parts.Root(turns):
            return f"roots {whom} for {count(voice.amount(turns), 'turn')}"
        case parts.Ignite(turns):
            return f"sets {whom} burning ({parts.BURN} a turn, for {voice.amount(turns)})"
        case parts.Ward(turns):
            return f"wards {whom} from all damage for {count(voice.amount(turns), 'turn')}"
        case parts.Rouse():
            return f"wakes {whom}"
        case parts.Hasten(turns):
            what = "your second ability" if whom == "you" else f"the attacks of {whom}"
            return f"readies {what} {count(voice.amount(turns), 'turn')} sooner"
        case parts.Regain(amount):
            return f"gives {whom} back {resource(hero, voice.amount(amount))}"
        case parts.Recharge(turns):
            return f"recharges your ability by {count(voice.amount(turns), 'turn')}"
        case parts.Restock():
            return "recharges your ability in full"
        case _:
            assert_never(effect)


def _on_the_world(effect: OnTheWorld, deed: Deed, voice: Voice) -> str:
    name = voice.name
    match effect:
        case parts.Say():
            return ""
        case parts.Change(pairs):
            turns = {f"{name(a)} into {name(b)}": name(a) != name(b) for a, b in pairs.items()}
            is_plain = all(turns.values()) and "Floor" not in map(name, pairs)
            return f"turns {listing(turns)}" if is_plain else "changes something"
        case parts.Become(tile):
            kind = voice.kinds.get(tile)
            if isinstance(kind, TileKind) and kind.item:
                return f"leaves the {kind.item}"
            return (
                "is gone" if tile == FLOOR else f"becomes the {name(tile)}" if kind else "changes"
            )
        case parts.Give(items):
            return voice.goods(items) and f"gives you {voice.goods(items)}"
        case parts.Take(items):
            return voice.goods(items) and f"takes {voice.goods(items)}"
        case parts.Gain(figures):
            return f"gives you {gains(figures)}"
        case parts.Teleport(tile):
            return f"takes you to the nearest other {name(tile)}"
        case parts.Finish():
            return "ends the level"
        case parts.Summon(troop):
            is_ground = all(isinstance(voice.kinds.get(tile), TileKind) for tile in troop)
            made = goods({name(tile): number for tile, number in troop.items()})
            return f"{'puts down' if is_ground else 'summons'} {made}"
        case parts.Leap():
            whom = "you" if voice.owner is voice.hero else "it"
            return f"carries {whom} to the last free cell, over heads, water and chasms"
        case parts.Kindle():
            return "sets light to what can burn"
        case parts.Offer():
            return "lets you choose a boon"
        case parts.Dash():
            is_leap, cells = deed.shape is Shape.LOB, voice.amount(deed.range)
            if voice.owner is voice.hero:
                over = ", over anything low" if is_leap else ""
                return f"carries you up to {cells} cells{over}"
            return "leaps there" if is_leap else "charges along it"
        case _:
            assert_never(effect)
