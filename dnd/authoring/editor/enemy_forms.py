"""Defining a level's own enemies, by forms."""

from collections.abc import Callable, Mapping
from functools import partial

from cabinet.errors import Refused
from cabinet.ui.app import App
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Popup, numbered
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.forms import key_field, typable_keys
from dnd.authoring.editor.palette import Palette
from dnd.levelfiles.characters import tile_fault, tile_spelling
from dnd.levelfiles.keys import ENEMY_KEYS, ONLY_FOR
from dnd.rules import Role

#: What a new enemy of each kind starts from.
_MODELS = {
    Role.MONSTER: {"health": 60, "attack": 12, "defense": 2, "xp": 25, "vision": 5},
    Role.BOSS: {"health": 200, "attack": 25, "defense": 5, "xp": 150, "vision": 6, "charges": 5},
    Role.TRAP: {"health": 30, "attack": 15, "defense": 0, "xp": 25, "visible": 3, "hidden": 3},
}


def check_definable(tile: str) -> None:
    if fault := tile_fault(tile):
        raise Refused(f"{fault[0].upper()}{fault[1:]}.")


class EnemyForms:
    def __init__(self, app: App, document: Document, take_brush: Callable[[str], object]) -> None:
        self._app, self._document, self._take_brush = app, document, take_brush

    def open_menu(self) -> None:
        layer = self._document.draft.base.layer
        new = [Item(role[0], f"New {role}", partial(self._ask_tile, role)) for role in Role]
        own = [
            Item(numbered(n), Palette(layer).label(tile, 40), partial(self._choose, tile))
            for n, tile in enumerate(layer.written)
        ]
        self._app.push(Popup("This level's own enemies", [*new, *own]))

    def define(self, role: Role, tile: str) -> None:
        kind = {} if role is Role.MONSTER else {"kind": role.value}
        self._figures(tile, role, {"name": role.capitalize(), **kind, **_MODELS[role]}, new=True)

    def _ask_tile(self, role: Role) -> None:
        def free_tile(text: str) -> str:
            check_definable(tile := tile_spelling(text))
            if tile in (kinds := self._document.draft.base.layer.defined()):
                owner = f", by the {kind.name}" if (kind := kinds[tile]) else ""
                raise Refused(f'"{tile}" is taken{owner}. Choose another tile.')
            return tile

        field = Field("Tile", "the one character that stands for it on the map", free_tile)
        self._app.push(Form(f"A new {role}", [field], partial(self.define, role)))

    def _choose(self, tile: str) -> None:
        document = self._document
        layer = document.draft.base.layer
        role = Role(layer.figures.get(tile, {}).get("kind", Role.MONSTER))
        items = [
            Item(
                "c", "Change its figures", partial(self._figures, tile, role, layer.written[tile])
            ),
            Item(
                "x",
                "Delete its definition",
                lambda: document.change(document.draft.with_enemy(tile, None)),
            ),
        ]
        self._app.push(Popup(f'The enemy "{tile}"', items))

    def _figures(
        self, tile: str, role: Role, keys: Mapping[str, object], *, new: bool = False
    ) -> None:
        """A new enemy's `keys` are defaults; an old one's are there to be edited."""
        draft = self._document.draft
        typable = typable_keys(ENEMY_KEYS, keys, but=("like", "kind", "symbol", "about"))
        names = [name for name in typable if role in ONLY_FOR.get(name, Role)]
        grey = (
            keys
            if new
            else {k: v for k, v in draft.base.layer.figures.get(tile, {}).items() if k not in keys}
        )
        fields = [
            key_field(n, ENEMY_KEYS[n], None if new else keys.get(n), grey.get(n)) for n in names
        ]

        def submit(*values: object) -> None:
            typed = dict(zip(names, values, strict=True))
            if new:
                typed = {**keys, **{k: v for k, v in typed.items() if v is not None}}
            changed = draft.with_enemy(tile, typed)
            if changed.base.layer.kinds.get(tile) is None:
                line = changed.base.layer.places[tile].line
                errors = [
                    p for p in changed.base.source.problems if p.is_error and p.place.line >= line
                ]
                raise Refused(errors[0].message if errors else "It needs more of its figures.")
            self._document.change(changed)
            self._take_brush(tile)

        self._app.push(Form(f'The {role} "{tile}"', fields, submit))
