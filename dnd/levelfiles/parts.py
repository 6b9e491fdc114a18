"""Reads content from YAML. The keys and what they take follow from the types in the rules."""

import types
import typing
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from enum import Enum
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import MAX_FIGURE, Flag, Key, OneOf, Whole, Words, read_fields, spelling
from cabinet.files.problems import quoted
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar
from cabinet.plaindata import field_types
from cabinet.text import listing, nearest
from dnd.rules.content import Behaviour
from dnd.rules.parts import (
    ENEMY_FIGURES,
    HERO_FIGURES,
    NONE,
    Amount,
    Deed,
    Effect,
    Figure,
    Shape,
    Windup,
)

EFFECTS = {effect.tag(): effect for effect in typing.get_args(Effect)}
#: The fields whose key is shorter than their name.
_KEYS = {"class_name": "class"}
_SIMPLE: dict[object, Key] = {int: Whole(""), bool: Flag(""), str: Words("")}


@dataclass(frozen=True)
class Part(Key):
    """A key whose value is read as `kind`. Raises `Unreadable` once it has reported a mistake."""

    kind: Any
    #: For each key that refers to other content, the names that it may have.
    names: Mapping[str, Collection[str]]
    #: Those that amounts may be of.
    figures: tuple[Figure, ...] = HERO_FIGURES
    #: The key that its deeds are under.
    under: str = ""

    def read(self, source: Source, name: str, node: Node) -> Any:
        kind, members = self.kind, typing.get_args(self.kind)
        origin = typing.get_origin(kind)
        if kind is Effect:
            return self._effect(source, node)
        if origin is types.UnionType:
            return self._of(members[0]).read(source, name, node)
        if origin is tuple:
            nodes = node.items if isinstance(node, Items) else [node]
            return tuple(self._of(members[0]).read(source, name, each) for each in nodes)
        if origin is dict:
            return self._mapping(source, name, node)
        if kind is str and name in self.names:
            return _one_of(Key("").read(source, name, node), self.names[name])
        if kind in _SIMPLE:
            return _SIMPLE[kind].read(source, name, node)
        if kind is Amount:
            return self._amount(Key("").read(source, name, node))
        if issubclass(kind, Enum):
            return kind(OneOf("", tuple(kind)).read(source, name, node))
        return self._deed(source, node) if kind is Deed else self._row(source, node)

    def _of(self, kind: Any) -> "Part":
        return replace(self, kind=kind)

    def _amount(self, text: str) -> Amount:
        try:
            amount = Amount.from_data(" ".join(text.lower().split()))
        except ValueError:
            _one_of(text.split()[-1] if text.strip() else "", self.figures)
            forms = '6, attack, "10 x defense" or "4% of max_health"'
            raise Refused(f"cannot be {quoted(text)}; write it like {forms}") from None
        if amount.percent_of:
            _one_of(amount.percent_of, self.figures)
        return amount

    def _mapping(self, source: Source, name: str, node: Node) -> dict[Any, Any]:
        if not isinstance(node, Entries):
            raise Refused('is written as "key: value" pairs')
        key_kind, value_kind = typing.get_args(self.kind)
        values: Key = self._of(value_kind)
        options: Collection[str] | None = self.names.get(name)
        if key_kind is Figure:
            values, options = Whole("", least=-MAX_FIGURE), self.figures
        elif key_kind is not str:
            options = tuple(key_kind)
        found = {}
        for text, (key, value) in node.by_key(source, str.strip).items():
            try:
                known = text if options is None else _one_of(text, options)
            except Refused as refusal:
                source.give_up(key.place, f"a key of {name} {refusal}")
            try:
                found[key_kind(known)] = values.read(source, text, value)
            except Refused as refusal:
                source.give_up(value.place, f"{text} {refusal}")
        return found

    def _row(self, source: Source, node: Node) -> Any:
        values = self._values(source, node, {})
        return self.kind(**values)

    def _values(self, source: Source, node: Node, more: Mapping[str, Key]) -> dict[str, Any]:
        """By the name of each field, in the order written. `more` has further keys."""
        kind, what = self.kind, f"the {self.kind.__name__.lower()}"
        names = {_KEYS.get(name, name): name for name in field_types(kind)}
        table = {key: self._field(key, field_types(kind)[name]) for key, name in names.items()}
        read = read_fields(source, node, table | {**more}, what)
        if not read.sound:
            raise Unreadable
        values = {names.get(key, key): value for key, value in read.values.items()}
        missing = [key for key, name in names.items() if name not in {*values, *_optional(kind)}]
        if missing and not more:
            source.give_up(node.place, f"{what} has no {listing(missing, 'or')}; add it")
        return values

    def _field(self, key: str, kind: Any) -> Key:
        figures = ENEMY_FIGURES if self.kind is Behaviour else self.figures
        if key == "when":
            figures = (*figures, Figure.DAMAGE)
        under = key if key in ("use", "when", "attacks") else self.under
        return replace(self, kind=kind, figures=figures, under=under)

    def _deed(self, source: Source, node: Node) -> Deed:
        """Its effects are under `do`, or among its keys, or one of them stands for all of it."""
        if isinstance(node, Scalar):
            deed = Deed((self._effect(source, node),))
        else:
            inline = {tag: _EffectValue("", self._of(effect)) for tag, effect in EFFECTS.items()}
            values = self._values(source, node, inline)
            written = [key for key in values if key == "do" or key in EFFECTS]
            groups = [values.pop(key) if key == "do" else (values.pop(key),) for key in written]
            deed = Deed(tuple(effect for group in groups for effect in group), **values)
        if fault := _fault(deed, self.under):
            source.give_up(node.place, fault)
        return deed

    def _effect(self, source: Source, node: Node) -> Any:
        if isinstance(node, Scalar):
            effect = EFFECTS[_one_of(spelling(node.text), EFFECTS)]
            if set(field_types(effect)) - _optional(effect):
                raise Refused(f'needs more than {quoted(node.text)}, as in "{node.text}: 2"')
            return effect()
        if not (isinstance(node, Entries) and len(node.own) == 1):
            raise Refused('takes one effect in each entry, as in "[{damage: 5}, stun]"')
        ((key, value),) = node.own
        tag = _one_of(spelling(key.text), EFFECTS)
        return _EffectValue("", self._of(EFFECTS[tag])).read(source, tag, value)


@dataclass(frozen=True)
class _EffectValue(Key):
    """What follows an effect's name: its keys, or just the value of the first."""

    part: Part

    def read(self, source: Source, name: str, node: Node) -> Any:
        effect = self.part.kind
        if isinstance(node, Entries):
            return self.part.read(source, name, node)
        if not (kinds := list(field_types(effect).values())):
            raise Refused(f'takes no value; write "do: {name}"')
        return effect(replace(self.part, kind=kinds[0]).read(source, name, node))


def _fault(deed: Deed, under: str) -> str:
    has_area = deed.shape in (Shape.AROUND, Shape.LINE)
    if not deed.do:
        return 'this has no effect; add one, such as "damage: 5"'
    if has_area and deed.range == NONE:
        return f"the shape {deed.shape} needs a range; add one"
    if deed.shape is Shape.TARGET and under != "when":
        return "only a reaction has a target; use the shape around or line"
    if under == "attacks" and not has_area:
        return "an attack needs the shape around or line; add one"
    if under != "attacks" and deed.windup is not Windup.NONE:
        return "only an enemy's attack has a windup; delete it"
    return ""


def _optional(kind: Any) -> set[str]:
    if hasattr(kind, "_field_defaults"):
        return set(kind._field_defaults)
    return {field.name for field in fields(kind) if field.default is not MISSING}


def _one_of(word: str, options: Collection[str]) -> str:
    if word in options:
        return word
    guess = nearest(word, options)
    fix = f'did you mean "{guess}"?' if guess else f"use {listing(options, 'or')}"
    raise Refused(f"cannot be {quoted(word)}; {fix}")
