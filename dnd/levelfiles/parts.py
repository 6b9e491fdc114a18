"""Reads content from YAML. The keys and what they take follow from the types in the rules."""

import types
import typing
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from enum import Enum
from functools import cache
from typing import Annotated, Any

from cabinet.errors import Refused
from cabinet.files.fields import (
    MAX_FIGURE,
    Flag,
    Key,
    OneOf,
    Reported,
    Whole,
    Words,
    read_fields,
    spelling,
)
from cabinet.files.problems import quoted
from cabinet.files.source import Mention, Source
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar, is_empty
from cabinet.plaindata import field_types
from cabinet.text import listing, nearest
from dnd.levelfiles.characters import refuse_if_lost
from dnd.levelfiles.notations import NOTATIONS, as_list, fault, read_each, refuse_if_split
from dnd.levelfiles.owners import FIGURES, TRIGGERS, Owner, deed_fault
from dnd.rules.content import Behaviour
from dnd.rules.parts import HERO_FIGURES, Amount, Deed, Effect, Figure, Say, Trigger, When, Windup
from dnd.rules.shapes import WIDEST

EFFECTS = {effect.tag(): effect for effect in typing.get_args(Effect)}
#: The fields whose key is not their name.
KEYS = {"class_name": "class", "only_if": "if", "otherwise": "else"}
#: The fields that take other whole numbers than any from 0 up.
WHOLES = {
    "size": Whole("", most=WIDEST),
    "turns": Whole("", least=1),
    "health": Whole("", least=1),
    "every": Whole("", least=1),
}
SIMPLE: dict[object, Key] = {int: Whole(""), bool: Flag(""), str: Words("")}


@dataclass(frozen=True)
class Part(Key):
    """A key whose value is read as `kind`. Raises `Reported` once it has told of a mistake."""

    kind: Any
    owner: Owner = Owner.HERO
    #: The key that its deeds are under.
    under: str = ""
    #: For each key that refers to other content, the names that it may have.
    names: Mapping[str, Collection[str]] = field(default_factory=dict)
    #: That of an attack that gives none.
    windup: Windup = Windup.NONE

    def read(self, source: Source, name: str, node: Node) -> Any:
        kind, members = self.kind, typing.get_args(self.kind)
        origin = typing.get_origin(kind)
        if kind == tuple[Effect, ...]:
            lists = read_each(source, [(self._effects, name, each) for each in as_list(node)])
            return tuple(effect for each in lists for effect in each)
        if origin is Annotated:
            found = NOTATIONS[members[1]](source, name, node)
            for each in found if name in self.names else ():
                one_of(each, self.names[name])
            return found
        if origin in (types.UnionType, typing.Union):
            return self.of(members[0]).read(source, name, node)
        if origin in (tuple, frozenset):
            read = self.of(members[0]).read
            return origin(read_each(source, [(read, name, each) for each in as_list(node)]))
        if origin is dict:
            return self._mapping(source, name, node)
        if kind is str and name in self.names:
            return one_of(Key("").read(source, name, node), self.names[name])
        if kind in SIMPLE:
            key = WHOLES.get(name, SIMPLE[int]) if kind is int else SIMPLE[kind]
            return key.read(source, name, node)
        if kind is Amount:
            return self._amount(Key("").read(source, name, node))
        if issubclass(kind, Enum):
            return kind(OneOf("", tuple(kind)).read(source, name, node))
        return self._deed(source, name, node) if kind is Deed else self._row(source, node)

    def of(self, kind: Any) -> "Part":
        return replace(self, kind=kind)

    def keys(self) -> dict[str, Key]:
        """Those of a row."""
        if self.names:
            return self._keys()
        # There are dozens, and a file has hundreds of deeds.
        return _keys_of(self.kind, self.owner, self.under, self.windup)

    def _keys(self) -> dict[str, Key]:
        owner = Owner.ENEMY if self.kind is Behaviour else self.owner
        table: dict[str, Key] = {}
        for name, kind in noted_types(self.kind).items():
            under = name if name in ("use", "when", "attacks") else self.under
            table[KEYS.get(name, name)] = replace(self, kind=kind, owner=owner, under=under)
        if self.kind is Deed:
            del table["least"]
            table["range"] = _Range("", self.of(Amount))
            return self._effect_keys() | table
        return table

    def _effect_keys(self) -> dict[str, Key]:
        return {tag: EffectValue("", self.of(effect)) for tag, effect in EFFECTS.items()}

    def _amount(self, text: str) -> Amount:
        figures = (*FIGURES[self.owner], *([Figure.DAMAGE] if self.under == "when" else []))
        try:
            amount = Amount.from_data(" ".join(text.lower().split()))
        except ValueError:
            if text.strip()[:1].isalpha() or len(text.split()) > 1:
                one_of(text.split()[-1], figures)
            forms = '6, attack, "10 x defense" or "4% of max_health"'
            raise Refused(f"cannot be {quoted(text)}; write it like {forms}") from None
        if amount.percent_of:
            one_of(amount.percent_of, figures)
        elif amount.number > MAX_FIGURE:
            Whole("").parse(text)
        return amount

    def _mapping(self, source: Source, name: str, node: Node) -> dict[Any, Any]:
        if is_empty(node):
            return {}
        if not isinstance(node, Entries):
            raise Refused('is written as "key: value" pairs')
        key_kind, value_kind = typing.get_args(self.kind)
        values: Key = self.of(value_kind)
        options: Collection[str] | None = self.names.get(name)
        if key_kind is Figure:
            values, options = Whole("", least=-MAX_FIGURE), HERO_FIGURES
        elif key_kind is Trigger:
            options = TRIGGERS[self.owner]

        def read_key(source: Source, _: str, key: Node) -> Any:
            text = Words("").read(source, name, key)
            if key_kind is not str:
                text = {"health": Figure.MAX_HEALTH}.get(word := spelling(text), word)
            source.mentions.append(Mention(name, text, key.place))
            return key_kind(text if options is None else one_of(text, options))

        entries = node.by_key(source, str.strip if key_kind is str else spelling).values()
        jobs = [((read_key, f"a key of {name}", k), (values.read, k.text, v)) for k, v in entries]
        found = read_each(source, [job for pair in jobs for job in pair])
        return dict(zip(found[::2], found[1::2], strict=True))

    def _row(self, source: Source, node: Node) -> Any:
        values, needed = self._values(source, node), set(field_types(self.kind))
        if missing := sorted(needed - values.keys() - _optional(self.kind)):
            keys = listing((KEYS.get(name, name) for name in missing), "or")
            raise fault(source, node.place, f"{self._what} has no {keys}; add it")
        return self.kind(**values)

    @property
    def _what(self) -> str:
        words = {"Deed": "an effect", "Condition": "an if", "Timer": "every", "Start": "hero"}
        return words.get(self.kind.__name__, f"the {self.kind.__name__.lower()}")

    def _values(self, source: Source, node: Node) -> dict[str, Any]:
        """By the name of each field, in the order written."""
        _refuse_split_speech(source, node)
        read = read_fields(source, node, self.keys(), self._what)
        if not read.sound:
            raise Reported
        names = {key: name for name, key in KEYS.items()}
        return {names.get(key, key): value for key, value in read.values.items()}

    def _deed(self, source: Source, name: str, node: Node) -> Deed:
        """Its effects are under `do`, or among its keys, or one of them stands for all of it."""
        values: dict[str, Any] = {"windup": self.windup} if self.under == "attacks" else {}
        if isinstance(node, Scalar):
            values["do"] = self._effects(source, name, node)
        else:
            values |= self._values(source, node)
            written = [key for key in values if key == "do" or key in EFFECTS]
            groups = [values.pop(key) if key == "do" else (values.pop(key),) for key in written]
            values["do"] = tuple(effect for group in groups for effect in group)
            if "range" in values:
                values["least"], values["range"] = values["range"]
        deed = Deed(**values)
        if message := deed_fault(deed, self.owner, self.under):
            raise fault(source, node.place, message)
        return deed

    def _effects(self, source: Source, name: str, node: Node) -> tuple[Any, ...]:
        """An effect's name, or a mapping of effects."""
        if isinstance(node, Scalar):
            refuse_if_lost(source, node)
            tag = spelling(node.text)
            if " " in tag or ":" in tag:
                raise Refused(f'takes effects, and not {quoted(node.text)}; try say: "..."')
            effect = EFFECTS[one_of(tag, EFFECTS)]
            if set(field_types(effect)) - _optional(effect):
                example = _EXAMPLES.get(tag, "2")
                raise Refused(f'needs more than {quoted(node.text)}, as in "{tag}: {example}"')
            return (effect(),)
        _refuse_split_speech(source, node)
        table = self._effect_keys()
        for key, _ in node.own if isinstance(node, Entries) else ():
            if spelling(key.text) in table:
                continue
            of_a_deed = self.of(Deed).keys()
            if spelling(key.text) in of_a_deed:
                fix = f'write it beside "{name}", or give the trigger a list of such entries'
                raise fault(source, key.place, f'{quoted(key.text)} cannot be in "{name}"; {fix}')
        read = read_fields(source, node, table, "an effect")
        if not read.sound:
            raise Reported
        return tuple(read.values.values())


@cache
def _keys_of(kind: Any, owner: Owner, under: str, windup: Windup) -> dict[str, Key]:
    return Part("", kind, owner, under, windup=windup)._keys()


def merged_triggers(inherited: When, own: When) -> When:
    """For `like`. A trigger that is written empty is taken away."""
    return {trigger: deeds for trigger, deeds in (inherited | own).items() if deeds}


_EXAMPLES = {
    "change": "{a: b}",
    "become": "b",
    "teleport": "T",
    "summon": "s",
    "give": "Key",
    "take": "Key",
    "gain": "{attack: 5}",
}


@dataclass(frozen=True)
class EffectValue(Key):
    """What follows an effect's name: its keys, or just the value of the first."""

    part: Part

    def read(self, source: Source, name: str, node: Node) -> Any:
        effect = self.part.kind
        kinds = list(noted_types(effect).values())
        is_bare = (
            isinstance(node, Scalar) and node.bare and node.text.lower() in ("", "true", "yes")
        )
        if is_bare and effect is not Say and len(_optional(effect)) == len(kinds):
            return effect()
        if not kinds:
            raise Refused(f'takes no value; write "do: {name}"')
        if kinds[0] is Amount and isinstance(node, Entries):
            return self.part.read(source, name, node)
        value = self.part.of(kinds[0]).read(source, name, node)
        if value in ((), {}):
            raise Refused("is empty; give it a value, or delete it")
        return effect(value)


@dataclass(frozen=True)
class _Range(Key):
    """The least and the most."""

    amount: Part

    def read(self, source: Source, name: str, node: Node) -> tuple[int, Amount]:
        if not isinstance(node, Items):
            return 0, self.amount.read(source, name, node)
        if len(node.items) != 2:
            raise Refused("is a number, or the least and the most, as in [2, 7]")
        least, most = (Whole("").read(source, name, each) for each in node.items)
        if least > most:
            raise Refused(f"goes from the least to the most; write [{most}, {least}]")
        return least, Amount(most)


def one_of(word: str, options: Collection[str]) -> str:
    if found := [each for each in options if each.casefold() == word.strip().casefold()]:
        return found[0]
    guess = nearest(word, options)
    fix = f'did you mean "{guess}"?' if guess else f"use {listing(options, 'or')}"
    raise Refused(f"cannot be {quoted(word)}; {fix}")


@cache
def noted_types(kind: Any) -> dict[str, Any]:
    """As `field_types`, with the notes on how each is written."""
    hints = typing.get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in field_types(kind)}


def _refuse_split_speech(source: Source, node: Node) -> None:
    for key, value in node.own if isinstance(node, Entries) else ():
        if spelling(key.text) == "say":
            refuse_if_split(source, value)


def _optional(kind: Any) -> set[str]:
    if hasattr(kind, "_field_defaults"):
        return set(kind._field_defaults)
    return {each.name for each in fields(kind) if each.default is not MISSING}
