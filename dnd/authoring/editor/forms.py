"""The editor's forms. Their fields come from the tables that the reader goes by."""

import re
from collections.abc import Callable, Container, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import Flag, Key, Nested, OneOf
from cabinet.files.source import Source
from cabinet.text import listing
from cabinet.ui.form import Field, Form
from cabinet.ui.menu import Item, Popup
from dnd.authoring.editor.document import Document
from dnd.authoring.editor.draft import encoded, expect
from dnd.authoring.editor.drawing import resized
from dnd.authoring.editor.pen import Pen
from dnd.authoring.editor.rewriting import with_key
from dnd.levelfiles.campaign import built_in
from dnd.levelfiles.grid import MAX_SIDE
from dnd.levelfiles.keys import CAMPAIGN_KEYS, LEVEL_KEYS
from dnd.levelfiles.level_file import LevelFile, Settings, read_settings
from dnd.levelfiles.names import SETTINGS, is_level
from dnd.levelfiles.parts import Part


def _typed(value: object) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def key_field(name: str, key: Key, value: object, inherited: object = None) -> Field:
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
    return Field(label, hint, parse, text=_typed(value), shown=_typed(inherited), options=options)


def typable_keys(
    keys: Mapping[str, Key], values: Mapping[str, object], but: Container[str]
) -> list[str]:
    """The keys whose values fit on a line. The rest are for a text editor."""
    simple = (name for name, key in keys.items() if not isinstance(key, Nested | Part))
    fitting = (n for n in simple if not isinstance(values.get(n), dict) and n not in but)
    return [name for name in fitting if "\n" not in str(values.get(name))]


def level_form(document: Document) -> Form:
    draft = document.draft
    keys = LEVEL_KEYS
    names = (
        typable_keys(keys, draft.base.values, but=("format", "author"))
        if draft.is_yaml
        else ["name"]
    )
    own = ("name", "intro", "ending")
    inherited = {k: v for k, v in draft.settings.values.items() if k not in own}
    fields = [
        key_field(name, keys[name], draft.base.values.get(name), inherited.get(name))
        for name in names
    ]

    def submit(*values: object) -> None:
        document.change(draft.with_keys(dict(zip(names, values, strict=True))))

    return Form("Name and rules", fields, submit)


def settings_form(
    home: Path, settings: Settings, write: Callable[[Path, bytes | None, bytes], object]
) -> Form:
    """`write` takes the file, and its bytes before and after."""
    source, old = settings.source or Source(home / SETTINGS), settings.values
    first = ("name", "author", "intro", "ending", "palette")
    keys = {name: CAMPAIGN_KEYS[name] for name in first} | CAMPAIGN_KEYS
    names = typable_keys(keys, old, but=("format",))

    def submit(*values: object) -> None:
        now, data = settings, source.data
        for name, value in zip(names, values, strict=True):
            if value != old.get(name) and (value is not None or old.get(name) != ""):
                text = (now.source or source).text
                data = encoded(source, with_key(text, now.root, name, value))
                now = _settings_in(source.path, data)
                expect(now.values, name, value)
        if data != source.data:
            write(source.path, source.data if settings.source else None, data)

    return Form("Name and rules", [key_field(n, keys[n], old.get(n)) for n in names], submit)


def _settings_in(path: Path, data: bytes) -> Settings:
    return read_settings(Source(path, fetch=lambda *_: data), built_in())


def rename_form(file: LevelFile, submit: Callable[[str, str], object]) -> Form:
    path = file.source.path

    def file_name(text: str) -> str:
        name = text if text.lower().endswith(path.suffix.lower()) else text + path.suffix
        if not (text and is_level(Path(name))) or re.search(r'[/\\:*?"<>|]', name):
            raise Refused(f'Give a plain name for a level\'s file, such as "{path.name}".')
        return name

    name = Field(
        "Name", "what players see", LEVEL_KEYS["name"].parse, text=file.values.get("name", "")
    )
    in_folder = Field("File", "its number decides when it is played", file_name, text=path.name)
    return Form("Rename", [name, in_folder], submit)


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


def line_menu(pen: Pen, *, is_added: bool) -> Popup:
    items = [
        Item("r", "A row", partial(pen.change_line, is_added=is_added, is_column=False)),
        Item("c", "A column", partial(pen.change_line, is_added=is_added, is_column=True)),
    ]
    return Popup("Add, after the cursor's" if is_added else "Take out, at the cursor", items)
