"""Writes a level as a YAML file that stands alone."""

from dataclasses import MISSING, fields

from cabinet.files.yaml_text import as_yaml
from dnd.levelfiles.campaign import built_in
from dnd.levelfiles.keys import NEEDED
from dnd.rules.level import EnemyKind, Level, Role


def level_yaml(level: Level) -> str:
    heading = {
        "name": level.name,
        "intro": level.intro,
        "recharge": "earned" if level.earned_recharge else "",
        "fog": level.fog,
    }
    lines = [f"{key}: {as_yaml(value)}" for key, value in heading.items() if value]
    # Without the 2, other YAML readers would misread a round map.
    lines += (
        "map: |2" if level.rows[0].startswith(" ") else "map: |",
        *(f"  {row}" for row in level.rows),
    )
    own = {t: kind for t, kind in level.kinds.items() if kind != built_in().layer.kinds.get(t)}
    if own:
        lines += (
            "enemies:",
            *(f"  {as_yaml(t)}: {as_yaml(_keys(kind))}" for t, kind in own.items()),
        )
    return "\n".join(lines) + "\n"


def _keys(kind: EnemyKind) -> dict[str, object]:
    keys: dict[str, object] = {"name": kind.name}
    if kind.role is not Role.MONSTER:
        keys["kind"] = kind.role.value
    for field in fields(kind):
        value = getattr(kind, field.name)
        if field.name in NEEDED[kind.role] or field.default not in (MISSING, value):
            keys[field.name] = value
    return keys
