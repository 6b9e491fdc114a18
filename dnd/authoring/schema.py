"""JSON Schemas for completion in editors, made from the tables that the reader goes by."""

import json

from cabinet.files.fields import schema_of
from dnd.levelfiles.enemies import MAX_DEFINED, RESERVED
from dnd.levelfiles.keys import CAMPAIGN_KEYS, ENEMY_KEYS, FORMAT, LEVEL_KEYS


def schema_text(*, campaign: bool) -> str:
    schema = schema_of(CAMPAIGN_KEYS if campaign else LEVEL_KEYS)
    keys = schema["properties"]
    keys["format"]["maximum"] = FORMAT
    keys["enemies"] |= {
        "type": ["object", "null"],
        "maxProperties": MAX_DEFINED,
        "propertyNames": {"maxLength": 1, "not": {"enum": list(RESERVED)}},
        "additionalProperties": schema_of(ENEMY_KEYS),
    }
    if not campaign:
        keys["map"] |= {"type": ["string", "array"], "items": {"type": "string"}}
        schema["required"] = ["map"]
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A ttyarcade dungeon {'campaign' if campaign else 'level'}",
    }
    return json.dumps(heading | schema, indent=2) + "\n"
