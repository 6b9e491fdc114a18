"""Defining a character that has been typed, and that stands for nothing yet."""

from collections.abc import Callable
from functools import partial

from cabinet.errors import Refused
from cabinet.style import GOOD
from cabinet.text import tidy
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Popup
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.enemy_forms import EnemyForms, check_definable
from dnd.rules import Role
from dnd.rules.tiles import FLOOR, TileKind

Keys = dict[str, object]


class NewTile(Popup):
    """It offers starting points. The rest is written as text."""

    def __init__(self, document: Document, tile: str, take_brush: Callable[[str], object]) -> None:
        self._document, self._tile, self._take_brush = document, tile, take_brush
        tiles = document.draft.base.layer.tiles
        keys = [kind.item for kind in tiles.values() if kind and kind.item]
        gates = [t for t, kind in tiles.items() if kind and _may_be_a_gate(kind)]
        name = partial(Field, "Name", "what it is called", tidy)
        needs = Field("Needs", "the key's name", tidy, (keys or ["Key"])[-1], options=tuple(keys))
        hint = "the character of the gates; a new one becomes a gate"
        opens = Field("Opens", hint, self._gate_tile, (gates or ["|"])[-1], options=tuple(gates))
        parts: list[tuple[str, str, list[Field], Callable[..., Keys]]] = [
            ("k", "A key", [name("Key")], lambda name: {"item": name, "color": "yellow"}),
            ("d", "A locked door", [name("Locked door"), needs], _door),
            ("g", "A gate", [name("Gate")], _gate),
            ("l", "A lever that opens gates", [opens], partial(_opener, "lever")),
            ("p", "A plate: crates on all open gates", [opens], partial(_opener, "plate")),
            ("s", "A sign", [Field("Text", "what it says", tidy, "Keep out.")], _sign),
            ("o", "Other ground", [name("Ground")], lambda name: {"name": name}),
        ]
        enemies = [Item(role[0], f"A {role}", partial(self._enemy, role)) for role in Role]
        others = [
            Item(key, label, partial(self._ask, label, fields, written))
            for key, label, fields, written in parts
        ]
        super().__init__(f'"{tile}" is new. Make it:', [*enemies, *others])

    def _enemy(self, role: Role) -> None:
        EnemyForms(self.app, self._document, self._take_brush).define(role, self._tile)

    def _gate_tile(self, tile: str) -> str:
        check_definable(tile)
        if tile == self._tile:
            raise Refused("That is its own character. Choose another for the gates.")
        return tile

    def _ask(self, title: str, fields: list[Field], written: Callable[..., Keys]) -> None:
        def define(*values: str) -> None:
            draft = self._document.draft.with_tile(self._tile, written(*values))
            layer = draft.base.layer
            for gate in layer.named_from(self._tile) - layer.known().keys():
                draft = draft.with_tile(gate, _gate("Gate"))
            self._document.change(draft)
            self._take_brush(self._tile)
            self.app.say(GOOD("Space paints it, and c opens its definition in your text editor."))

        self.app.push(Form(title, fields, define))


def _may_be_a_gate(kind: TileKind) -> bool:
    return kind.is_solid and not kind.when


def _door(name: str, key: str) -> Keys:
    return {"like": "door", "name": name, "needs": key}


def _gate(name: str) -> Keys:
    return {"like": "bars", "name": name}


def _sign(text: str) -> Keys:
    return {"like": "sign", "about": text}


def _opener(what: str, gate: str) -> Keys:
    opens = {"once": True, "say": "A gate grinds open.", "change": {gate: FLOOR}}
    if what == "lever":
        return {"like": "lever", "when": {"bumped": opens}}
    return {"name": "Plate", "when": {"covered": opens}}
