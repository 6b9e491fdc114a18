"""Defining a character that has been typed, and that stands for nothing yet."""

from collections.abc import Callable
from functools import partial

from cabinet.style import GOOD
from cabinet.ui.menu import Item, Popup
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.enemy_forms import EnemyForms
from dnd.rules import Role

_GATE_TILE = "|"
_GATE: dict[str, object] = {"like": "bars", "name": "Gate"}
_OPENS = {"change": {_GATE_TILE: "."}}
#: Starting points, each under its key. The rest is written as text.
_PARTS: dict[str, tuple[str, dict[str, object]]] = {
    "k": ("A key", {"item": "Key", "color": "yellow"}),
    "d": ("A door that needs the key", {"like": "door", "name": "Locked door", "needs": "Key"}),
    "g": ("A gate", _GATE),
    "l": ("A lever that opens each gate |", {"like": "lever", "when": {"bumped": _OPENS}}),
    "p": ("A plate: crates on all open each |", {"name": "Plate", "when": {"covered": _OPENS}}),
    "s": ("A sign", {"like": "sign", "about": "Keep out."}),
    "o": ("Other ground", {"name": "Ground"}),
}


class NewTile(Popup):
    def __init__(self, document: Document, tile: str, take_brush: Callable[[str], object]) -> None:
        self._document, self._tile, self._take_brush = document, tile, take_brush
        enemies = [Item(role[0], f"A {role}", partial(self._enemy, role)) for role in Role]
        parts = [
            Item(key, label, partial(self._define, keys))
            for key, (label, keys) in _PARTS.items()
            if not ("when" in keys and tile == _GATE_TILE)
        ]
        super().__init__(f'"{tile}" is new. Make it:', [*enemies, *parts])

    def _enemy(self, role: Role) -> None:
        EnemyForms(self.app, self._document, self._take_brush).define(role, self._tile)

    def _define(self, keys: dict[str, object]) -> None:
        draft = self._document.draft.with_tile(self._tile, keys)
        if "when" in keys and _GATE_TILE not in draft.base.layer.defined():
            draft = draft.with_tile(_GATE_TILE, _GATE)
        self._document.change(draft)
        self._take_brush(self._tile)
        self.app.say(GOOD("Space paints it, and c opens its definition in your text editor."))
