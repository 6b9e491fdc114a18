"""The editor's forms. Their fields come from the tables that the reader goes by."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import Flag, Key, Nested, OneOf
from cabinet.text import listing
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Popup, numbered
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.drawing import resized
from dnd.authoring.editor.palette import Palette
from dnd.levelfiles.characters import tile_fault, tile_spelling
from dnd.levelfiles.grid import MAX_SIDE
from dnd.levelfiles.keys import ENEMY_KEYS, LEVEL_KEYS, ONLY_FOR
from dnd.levelfiles.parts import Part
from dnd.rules import Role

#: What a new enemy of each kind starts from.
_MODELS = {
    Role.MONSTER: {"health": 60, "attack": 12, "defense": 2, "xp": 25, "vision": 5},
    Role.BOSS: {"health": 200, "attack": 25, "defense": 5, "xp": 150, "vision": 6, "charges": 5},
    Role.TRAP: {"health": 30, "attack": 15, "defense": 0, "xp": 25, "visible": 3, "hidden": 3},
}


def _typed(value: object) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _field(name: str, key: Key, value: object, inherited: object = None) -> Field:
    """Left empty, it gives None, and the key is left out of the file."""

    def parse(text: str) -> Any:
        try:
            return key.parse(text) if text else None
        except Refused as refusal:
            raise Refused(f"{label} {refusal}.") from None

    label = "XP" if name == "xp" else name.capitalize()
    options = key.options if isinstance(key, OneOf) else ()
    if isinstance(key, Flag):
        options = ("true", "false")
    hint = f"{listing(options, 'or')}. {key.meaning}" if options else key.meaning
    return Field(label, hint, parse, text=_typed(value), shown=_typed(inherited))


def _typable(
    keys: Mapping[str, Key], values: Mapping[str, object], but: Container[str]
) -> list[str]:
    """The keys whose values fit on a line. The rest are for a text editor."""
    simple = (name for name, key in keys.items() if not isinstance(key, Nested | Part))
    return [name for name in simple if name not in but and "\n" not in str(values.get(name))]


def level_form(document: Document) -> Form:
    draft = document.draft
    keys = LEVEL_KEYS
    names = (
        _typable(keys, draft.base.values, but=("format", "author")) if draft.is_yaml else ["name"]
    )
    own = ("name", "intro", "ending")
    inherited = {k: v for k, v in draft.settings.values.items() if k not in own}
    fields = [
        _field(name, keys[name], draft.base.values.get(name), inherited.get(name)) for name in names
    ]

    def submit(*values: object) -> None:
        document.change(draft.with_keys(dict(zip(names, values, strict=True))))

    return Form("Name and rules", fields, submit)


def size_form(document: Document) -> Form:
    def side(text: str) -> int:
        if not (text.isascii() and text.isdigit() and 1 <= int(text[:9]) <= MAX_SIDE):
            raise Refused(f"A side must be a whole number from 1 to {MAX_SIDE}.")
        return int(text[:9])

    def submit(width: int, height: int) -> None:
        document.change(document.draft.with_rows(resized(rows, width, height)))

    rows, hint = document.draft.rows, "the map grows or shrinks at its {}"
    fields = [
        Field("Width", hint.format("right"), side, str(len(rows[0]))),
        Field("Height", hint.format("bottom"), side, str(len(rows))),
    ]
    return Form("Size", fields, submit)


class EnemyMenu(Popup):
    def __init__(self, document: Document, take_brush: Callable[[str], object]) -> None:
        self._document, self._take_brush = document, take_brush
        layer = document.draft.base.layer
        new = [Item(role[0], f"New {role}", partial(self._ask_tile, role)) for role in Role]
        own = [
            Item(numbered(n), Palette(layer).label(tile, 40), partial(self._choose, tile))
            for n, tile in enumerate(layer.written)
        ]
        super().__init__("This level's own enemies", [*new, *own])

    def _ask_tile(self, role: Role) -> None:
        def free_tile(text: str) -> str:
            tile = tile_spelling(text)
            if fault := tile_fault(tile):
                raise Refused(f"{fault[0].upper()}{fault[1:]}.")
            if tile in (kinds := self._document.draft.base.layer.defined()):
                owner = f", by the {kind.name}" if (kind := kinds[tile]) else ""
                raise Refused(f'"{tile}" is taken{owner}. Choose another tile.')
            return tile

        def define(tile: str) -> None:
            kind = {} if role is Role.MONSTER else {"kind": role.value}
            self._figures(
                tile, role, {"name": role.capitalize(), **kind, **_MODELS[role]}, new=True
            )

        field = Field("Tile", "the one character that stands for it on the map", free_tile)
        self.app.push(Form(f"A new {role}", [field], define))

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
        self.app.push(Popup(f'The enemy "{tile}"', items))

    def _figures(
        self, tile: str, role: Role, keys: Mapping[str, object], *, new: bool = False
    ) -> None:
        """A new enemy's `keys` are defaults; an old one's are there to be edited."""
        draft = self._document.draft
        typable = _typable(ENEMY_KEYS, keys, but=("like", "kind", "symbol", "about"))
        names = [name for name in typable if role in ONLY_FOR.get(name, Role)]
        grey = (
            keys
            if new
            else {k: v for k, v in draft.base.layer.figures.get(tile, {}).items() if k not in keys}
        )
        fields = [
            _field(n, ENEMY_KEYS[n], None if new else keys.get(n), grey.get(n)) for n in names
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

        self.app.push(Form(f'The {role} "{tile}"', fields, submit))
