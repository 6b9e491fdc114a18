"""Turns dataclasses and named tuples into what JSON can hold, and back, checking each type."""

import dataclasses
import types
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from cabinet.errors import checking_data
from cabinet.record import Record

T = TypeVar("T")

_SCALARS = frozenset({int, float, str, bool, types.NoneType})


class Tagged(Record):
    """A member of a union of dataclasses. It is stored under its tag, to tell which it is."""

    @classmethod
    def tag(cls) -> str:
        return cls.__name__.lower()


def to_data(value: Any) -> Any:
    """`value` as lists, dicts, text and numbers."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Enum):
        return value.value
    if type(value) in (list, tuple):
        return [to_data(each) for each in value]
    if isinstance(value, frozenset):
        return sorted(map(to_data, value))
    if isinstance(value, dict):
        return {to_data(key): to_data(each) for key, each in value.items()}
    if hasattr(value, "to_data"):
        return value.to_data()
    kind: type = type(value)
    fields = {name: getattr(value, name) for name in _field_names(kind)}
    data = {
        name: each if type(each) in _SCALARS else to_data(each) for name, each in fields.items()
    }
    return {value.tag(): data} if isinstance(value, Tagged) else data


def from_data(kind: type[T], data: object) -> T:
    """The reverse of `to_data`. A field that the data lacks takes its default."""
    with checking_data():
        return typing.cast(T, _build(kind, data))


def copier(kind: type[T]) -> Callable[[T], T]:
    """Makes shallow copies of a dataclass, several times faster than `dataclasses.replace`."""
    values = attrgetter(*(field.name for field in dataclasses.fields(typing.cast(Any, kind))))
    return lambda original: kind(*values(original))


@cache
def field_types(kind: Any) -> dict[str, Any]:
    """Of a dataclass or a named tuple, in order."""
    hints = typing.get_type_hints(kind)
    return {name: hints[name] for name in _field_names(kind)}


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    if hasattr(kind, "_fields"):
        return tuple(kind._fields)
    return tuple(field.name for field in dataclasses.fields(kind))


def _build(kind: Any, data: Any) -> Any:
    if kind is float:
        return float(_expect(data, int, float))
    if kind in _SCALARS:
        return _expect(data, kind)
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is types.UnionType and parts[-1] is types.NoneType:
        return None if data is None else _build(parts[0], data)
    if origin is types.UnionType:
        ((tag, fields),) = _expect(data, dict).items()
        return _build({member.tag(): member for member in parts}[tag], fields)
    if origin is dict:
        pairs = _expect(data, dict).items()
        return {_build(parts[0], key): _build(parts[1], each) for key, each in pairs}
    if origin is frozenset:
        return frozenset(_build(parts[0], each) for each in _expect(data, list))
    if origin is list or (origin is tuple and parts[-1] is ...):
        return origin(_build(parts[0], each) for each in _expect(data, list))
    if origin is tuple:
        return tuple(_build(*pair) for pair in zip(parts, _expect(data, list), strict=True))
    if issubclass(kind, Enum):
        return kind(data)
    if hasattr(kind, "from_data"):
        return kind.from_data(data)
    fields = field_types(kind)
    return kind(**{name: _build(fields[name], each) for name, each in _expect(data, dict).items()})


def _expect(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise TypeError(f"{type(data).__name__} in place of {kinds[0].__name__}")
    return data
