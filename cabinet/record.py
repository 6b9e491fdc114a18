"""Dataclasses that are quick to define. A start defines dozens, before it can show anything."""

from dataclasses import dataclass, field, fields
from typing import Any, dataclass_transform


@dataclass_transform(field_specifiers=(field,))
class Record:
    """Each subclass is a dataclass. They share the methods that `@dataclass` compiles for each."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would slowly write one.
        dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return _compared(self) == _compared(other)

    def __repr__(self) -> str:
        values = (f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({', '.join(values)})"


def _compared(record: Any) -> list[Any]:
    return [getattr(record, each.name) for each in fields(record) if each.compare]
