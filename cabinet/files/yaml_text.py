"""Values written as YAML, on one line, so that any YAML reader gives them back."""

import json
import re
from collections.abc import Mapping

# A sentence is quoted, as whoever rewrites it may add a comma.
_BARE = re.compile(r"[^\W\d_](?:[\w '.!-]*[\w'])?")
_WORDS_WITH_A_MEANING = ("null", "true", "false", "yes", "no", "on", "off")


def in_quotes(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08X}" for char in escaped)


def as_yaml(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_yaml(k)}: {as_yaml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    text = str(value)
    is_word = _BARE.fullmatch(text) and text.lower() not in _WORDS_WITH_A_MEANING
    return text if is_word or isinstance(value, int | float) else in_quotes(text)
