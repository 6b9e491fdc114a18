"""Every text that bodari can show, found in the source."""

import ast

from tests.support.program import ROOT

#: The parts of the cabinet whose keys show in bodari.
_WITH_KEYS = ("keys", "menu", "page", "form", "saved_games", "high_scores")


def _strings(node):
    return [each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and each.value]


def _of_binding(call):
    meaning, *rest = call.args[2:]
    hints = [
        each.elts[1] for hint in rest[:1] for each in ast.walk(hint) if isinstance(each, ast.Tuple)
    ]
    return [text for node in (meaning, *hints, *rest[1:]) for text in _strings(node)]


def english_texts():
    texts = []
    for path in sorted([*(ROOT / "bodari").rglob("*.py"), *(ROOT / "cabinet").rglob("*.py")]):
        with_keys = path.is_relative_to(ROOT / "bodari") or path.stem in _WITH_KEYS
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(call.func, "id", "") if isinstance(call, ast.Call) else ""
            if name in ("tr", "translatable") and isinstance(call.args[0], ast.Constant):
                texts.append(call.args[0].value)
            elif name == "Binding" and with_keys:
                texts += _of_binding(call)
    return list(dict.fromkeys(texts))
