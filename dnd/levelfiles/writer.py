"""Writes a level as a YAML file that stands alone."""

from cabinet.files.yaml_text import as_yaml
from dnd.levelfiles.enemies import keys_of
from dnd.rules.built_in import BESTIARY
from dnd.rules.level import Level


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
    own = {t: kind for t, kind in level.kinds.items() if kind != BESTIARY.get(t)}
    if own:
        lines += (
            "enemies:",
            *(f"  {as_yaml(t)}: {as_yaml(keys_of(kind))}" for t, kind in own.items()),
        )
    return "\n".join(lines) + "\n"
