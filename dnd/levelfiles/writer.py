"""Writes a level as a YAML file that stands alone, or what a level needs as a campaign.yaml."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from enum import Enum
from typing import Any

from cabinet.files.yaml_text import as_yaml
from cabinet.plaindata import Tagged
from dnd.levelfiles.enemies import keys_of
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.parts import KEYS
from dnd.rules.built_in import BESTIARY, CONTENT
from dnd.rules.content import EnemyKind, Item
from dnd.rules.level import Level
from dnd.rules.parts import Amount, Deed, Windup
from dnd.rules.tiles import TileKind

_NOT_RULES = ("name", "format", "enemies", "tiles", "items")


def level_yaml(level: Level, items: Mapping[str, Item] = CONTENT.items) -> str:
    heading = {
        "name": level.name,
        "intro": level.intro,
        "palette": level.palette,
        "recharge": "earned" if level.earned_recharge else "",
        "rest": level.rest if level.rest != 100 else "",
        "blows": "sure" if level.sure_blows else "",
        "fog": level.fog or "",
        "charted": level.charted or "",
        "slots": level.slots or "",
    }
    lines = [f"{key}: {as_yaml(value)}" for key, value in heading.items() if value != ""]
    # Without the 2, other YAML readers would misread a round map.
    lines += (
        "map: |2" if level.rows[0].startswith(" ") else "map: |",
        *(f"  {row}" for row in level.rows),
    )
    when: dict[Any, Any] = {**level.when, **({"every": level.every} if level.every else {})}
    lines += _tables(when=when, **_definitions(level.kinds, level.tiles, items))
    return "\n".join(lines) + "\n"


def settings_yaml(values: Mapping[str, Any], layer: Layer, tiles: Collection[str]) -> str:
    """The `values` that are rules, the hero or items, and the layer's definitions of `tiles`."""
    rules = {key: value for key, value in values.items() if key not in _NOT_RULES}
    lines = [f"{key}: {as_yaml(_written(value))}" for key, value in rules.items()]
    kinds = {tile: kind for tile, kind in layer.kinds.items() if kind and tile in tiles}
    ground = {tile: kind for tile, kind in layer.tiles.items() if kind and tile in tiles}
    lines += _tables(**_definitions(kinds, ground, values.get("items", {})))
    return "".join(f"{line}\n" for line in lines)


def definition_of(kind: EnemyKind | TileKind) -> Any:
    """Its keys, with no `like`."""
    return _written(keys_of(kind) if isinstance(kind, EnemyKind) else kind)


def _definitions(
    kinds: Mapping[str, EnemyKind], tiles: Mapping[str, TileKind], items: Mapping[str, Item]
) -> dict[str, Mapping[str, Any]]:
    """Those that are not built in."""
    return {
        "enemies": {t: keys_of(kind) for t, kind in kinds.items() if kind != BESTIARY.get(t)},
        "tiles": tiles,
        "items": {name: item for name, item in items.items() if item != CONTENT.items.get(name)},
    }


def _tables(**tables: Mapping[Any, Any]) -> list[str]:
    lines: list[str] = []
    for key, table in tables.items():
        if table:
            rows = (f"  {as_yaml(name)}: {as_yaml(_written(row))}" for name, row in table.items())
            lines += (f"{key}:", *rows)
    return lines


def _written(value: Any, key: str = "") -> Any:
    """As an author would write it under `key`, with no defaults."""
    if isinstance(value, Amount):
        return value.to_data() if value.percent_of else value.number
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Tagged):
        return _effect(value)
    if isinstance(value, dict):
        return {_written(name): _written(each, name) for name, each in value.items()}
    if hasattr(value, "_fields"):
        return _row(value, is_attack=key == "attacks")
    if isinstance(value, tuple | frozenset):
        members = [_written(each, key) for each in value]
        members = sorted(members) if isinstance(value, frozenset) else members
        return members[0] if len(members) == 1 else members
    return value


def _effect(effect: Any) -> Any:
    given = {each.name: getattr(effect, each.name) for each in fields(effect)}
    own = {
        each.name: given[each.name] for each in fields(effect) if given[each.name] != each.default
    }
    if len(own) > 1:
        return {effect.tag(): _written(own)}
    return {effect.tag(): _written(*own.values())} if own else effect.tag()


def _row(row: Any, *, is_attack: bool) -> dict[str, Any]:
    defaults = row._field_defaults | ({"windup": Windup.MARKS} if is_attack else {})
    own = {name: each for name, each in row._asdict().items() if each != defaults.get(name, ...)}
    written = {KEYS.get(name, name): _written(each, name) for name, each in own.items()}
    if isinstance(row, Deed) and written.pop("least", 0):
        written["range"] = [row.least, written["range"]]
    if isinstance(row, Deed) and isinstance(written.get("do"), dict):
        written = written.pop("do") | written
    if isinstance(row, TileKind) and written.pop("is_exit", False):
        written["like"] = "exit"
    return written
