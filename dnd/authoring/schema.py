"""JSON Schemas for completion in editors, made from the tables that the reader goes by."""

import json
import types
import typing
from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any

from cabinet.files.fields import (
    Flag,
    Key,
    Whole,
    any_of_words,
    in_any_case,
    schema_of,
    spellings_of,
)
from dnd.levelfiles.characters import RESERVED
from dnd.levelfiles.keys import (
    BOON,
    CAMPAIGN_KEYS,
    ENEMY_KEYS,
    FORMAT,
    LEVEL_KEYS,
    LEVEL_TRIGGERS,
    MAX_DEFINED,
    NEEDED,
    TILE_KEYS,
)
from dnd.levelfiles.owners import TRIGGERS
from dnd.levelfiles.parts import EFFECTS, SIMPLE, EffectValue, Part, noted_types
from dnd.rules.built_in import PARTS
from dnd.rules.content import Role
from dnd.rules.parts import HERO_FIGURES, Amount, Deed, Effect, Figure, Trigger

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_COUNTS: Schema = {
    "type": "object",
    "additionalProperties": {"anyOf": [Whole("").schema(), {"type": "null"}]},
}
_NOTATIONS: dict[str, Schema] = {
    "goods": {"anyOf": [_TEXT, _COUNTS, {"type": "array", "items": {"anyOf": [_TEXT, _COUNTS]}}]},
    "pairs": {"type": "object", "additionalProperties": _TEXT},
}
_NOTATIONS["troop"] = _NOTATIONS["goods"]


def schema_text(*, campaign: bool) -> str:
    schema = _of_table(CAMPAIGN_KEYS if campaign else LEVEL_KEYS)
    keys = schema["properties"]
    keys["format"]["maximum"] = FORMAT
    like = {"anyOf": [{"enum": list(PARTS)}, _TEXT]}
    tile = _of_table(TILE_KEYS)
    tile["properties"]["like"] |= like
    keys["enemies"] |= _by_character(_of_table(ENEMY_KEYS) | _whole_enemy())
    keys["tiles"] |= _by_character({"anyOf": [tile, like]})
    if campaign:
        own = {"type": "object", "additionalProperties": _of_table(BOON.keys()) | _OR_EMPTY}
        keys["boons"] = {"description": keys["boons"]["description"], "anyOf": [_FLAG, own]}
    else:
        keys["map"] |= {"type": ["string", "array"], "items": {"type": "string"}}
        keys["when"] |= _of_table(LEVEL_TRIGGERS) | _OR_EMPTY
        schema["allOf"] = [_has("map")]
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A ttyarcade dungeon {'campaign' if campaign else 'level'}",
    }
    whole = _with_any_case(heading | schema | {"definitions": _definitions()}, "#")
    return json.dumps(whole, indent=2) + "\n"


_OR_EMPTY: Schema = {"type": ["object", "null"]}
_FLAG = Flag("").schema()


def _with_any_case(schema: Any, pointer: str) -> Any:
    """Wherever it lists keys, it takes them in any letter case too, as the reader does."""
    if isinstance(schema, list):
        return [_with_any_case(each, f"{pointer}/{n}") for n, each in enumerate(schema)]
    if not isinstance(schema, dict):
        return schema
    found = {key: _with_any_case(value, f"{pointer}/{key}") for key, value in schema.items()}
    if "properties" in schema:
        found["patternProperties"] = {  # The usual spelling must not be judged twice.
            f"^(?!{key}$){in_any_case(key)[1:]}": {"$ref": f"{pointer}/properties/{key}"}
            for key in map(str, schema["properties"])
        }
    return found


def _has(key: str) -> Schema:
    """As `required`, in any spelling. That comes first, for an editor's message."""
    named = {"pattern": in_any_case(*spellings_of(key))}
    return {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": named}}}]}


def _whole_enemy() -> Schema:
    """It is like another, or has all the figures of its kind."""
    forms = [_has("like")]
    for role, figures in NEEDED.items():
        needs = [_has(figure) for figure in figures if figure != "charges"]
        if role is not Role.MONSTER:
            needs.append(_has("kind"))
        if "charges" in figures:
            needs.append({"anyOf": [_has("charges"), _has("attacks")]})
        kind = {in_any_case("kind"): any_of_words([role])}
        forms.append({"patternProperties": kind, "allOf": needs})
    return {"anyOf": forms}


def _definitions() -> Schema:
    deed = _of_table(Part("", Deed).keys())
    deed["properties"]["range"] = _one_or_many(_of_part(Part("", Amount)))
    effects = {tag: deed["properties"][tag] for tag in EFFECTS}
    bare = any_of_words(EFFECTS)
    several = {"type": "object", "properties": effects, "additionalProperties": False}
    return {"deed": {"anyOf": [deed, bare]}, "effects": {"anyOf": [several, bare]}}


def _by_character(definition: Schema) -> Schema:
    return {
        **_OR_EMPTY,
        "maxProperties": MAX_DEFINED,
        "propertyNames": {"maxLength": 1, "not": {"enum": list(RESERVED)}},
        "additionalProperties": definition,
    }


def _of_table(table: Mapping[str, Key]) -> Schema:
    schema = schema_of(table)
    for name, key in table.items():
        if isinstance(key, Part | EffectValue):
            meaning = {"description": key.meaning} if key.meaning else {}
            shape = _of_part(key) if isinstance(key, Part) else _of_effect(key.part)
            schema["properties"][name] = meaning | shape
    return schema


def _of_effect(part: Part) -> Schema:
    kinds = list(noted_types(part.kind).values())
    forms = [_of_part(part.of(kind)) for kind in kinds[:1]]
    forms += [_of_table(part.keys())] if kinds[:1] == [Amount] else []
    return {"description": part.kind.__doc__, "anyOf": [*forms, _FLAG, {"type": "null"}]}


def _of_part(part: Part) -> Schema:
    kind, members, origin = part.kind, typing.get_args(part.kind), typing.get_origin(part.kind)
    if kind in (Deed, Effect):
        return {"$ref": f"#/definitions/{'deed' if kind is Deed else 'effects'}"}
    if origin is Annotated:
        return _NOTATIONS.get(members[1], _TEXT)
    if origin in (types.UnionType, typing.Union):
        return _of_part(part.of(members[0]))
    if origin in (tuple, frozenset):
        return _one_or_many(_of_part(part.of(members[0])))
    if origin is dict:
        return _of_mapping(part, *members)
    if kind in SIMPLE:
        return SIMPLE[kind].schema()
    if kind is Amount:
        return {"type": ["integer", "string"]}
    if issubclass(kind, Enum):
        return any_of_words(each.value for each in kind)
    return _of_table(part.keys()) | _OR_EMPTY


def _of_mapping(part: Part, keys: Any, values: Any) -> Schema:
    each = (
        {"type": ["integer", "string"], "pattern": "^[+-]?[0-9]+$"}
        if keys is Figure
        else _of_part(part.of(values))
    )
    if keys is str:
        return {**_OR_EMPTY, "additionalProperties": each}
    names = TRIGGERS[part.owner] if keys is Trigger else (*HERO_FIGURES, "health", "defence")
    return {**_OR_EMPTY, "properties": dict.fromkeys(names, each), "additionalProperties": False}


def _one_or_many(each: Schema) -> Schema:
    return {"anyOf": [each, {"type": "array", "items": each}]}
