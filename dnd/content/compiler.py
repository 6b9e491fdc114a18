"""Turns our YAML into a module, so that the rules read no file and a start needs no PyYAML."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from cabinet.errors import Refused
from cabinet.files.fields import Reported
from cabinet.files.problems import quoted
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_parser import parse_yaml
from cabinet.files.yaml_tree import Entries, Node
from cabinet.plaindata import field_types
from cabinet.style import unstyled
from dnd.levelfiles.enemies import read_enemies
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.parts import Part
from dnd.levelfiles.tiles import on_top_of, read_definition, read_tiles
from dnd.rules.built_in import CONTENT
from dnd.rules.content import Boon, Content
from dnd.rules.tiles import TileKind

FOLDER = Path(__file__).parent
#: The module that each folder is made into. The Descent's content stands on the first.
TARGETS = {
    FOLDER: FOLDER.parent / "rules" / "built_in.py",
    FOLDER / "descent": FOLDER.parent / "descent" / "built_in.py",
}
_TABLES = field_types(Content) | {"kits": dict[str, Boon]}
#: The table that each of these keys refers to.
_REFERENCES = {
    "ability": "abilities",
    "class": "classes",
    "give": "items",
    "kits": "classes",
    "requires": "boons",
}
_CONSTANTS = {"enemies": "BESTIARY"}
_HEADING = '''"""Made by `python -m dnd.content`. Edit the YAML there, and not this."""

# ruff: noqa: E501, I001
# fmt: off
'''


def read_tables(folder: Path) -> dict[str, Any]:
    """Each table of the folder's files, by its key. Raises `Refused` for any mistake."""
    sources = [Source(path, is_ours=True) for path in sorted(folder.glob("*.yaml"))]
    try:
        written = {name: found for source in sources for name, found in _tables_in(source).items()}
        names = {key: _names_in(table, written) for key, table in _REFERENCES.items()}
        tables = {name: _read(name, *found, names) for name, found in written.items()}
    except (Unreadable, Reported):
        tables = {}
    if problems := [problem for source in sources for problem in source.problems]:
        raise Refused("\n".join(unstyled(line) for each in problems for line in each.lines()))
    return tables


def compiled(folder: Path) -> str:
    """The text of the module."""
    tables, used = read_tables(folder), set[type]()
    rows = {name: _rows(table, used) for name, table in tables.items()}
    if set(Content._fields) <= rows.keys():
        content = "".join(f"    {name}={_indented(rows.pop(name))},\n" for name in Content._fields)
        rows["content"] = f"Content(\n{content})"
        used.add(Content)
    imports = [
        f"from {module} import "
        + ", ".join(sorted(each.__name__ for each in used if each.__module__ == module))
        for module in sorted({each.__module__ for each in used})
    ]
    constants = (f"\n{_CONSTANTS.get(name, name.upper())} = {code}" for name, code in rows.items())
    return "\n".join((_HEADING, *imports, *constants)) + "\n"


def _tables_in(source: Source) -> dict[str, tuple[Source, Node]]:
    source.read()
    root = parse_yaml(source, source.content())
    if not isinstance(root, Entries):
        source.give_up(root.place, 'a file of content starts with a table\'s key, such as "boons:"')
    found = {}
    for name, (key, node) in root.by_key(source, str.strip).items():
        if name not in (*_TABLES, "enemies", "tiles", "parts"):
            source.give_up(key.place, f"unknown table {quoted(name)}")
        found[name] = (source, node)
    return found


def _names_in(table: str, written: dict[str, tuple[Source, Node]]) -> list[str]:
    """A folder may name the abilities and the potion of the first."""
    node = written[table][1] if table in written else None
    own = [key.text for key, _ in node.own] if isinstance(node, Entries) else []
    return [*own, *(getattr(CONTENT, table) if table in ("abilities", "items") else ())]


def _read(name: str, source: Source, node: Node, names: dict[str, list[str]]) -> Any:
    if name == "enemies":
        read_enemies(source, node, layer := Layer())
        return layer.kinds
    if name == "tiles":
        read_tiles(source, node, layer := Layer())
        return layer.tiles
    if name == "parts" and isinstance(node, Entries):
        written = ((key.text, read_definition(source, value).values) for key, value in node.own)
        return {part: on_top_of(TileKind(""), values) for part, values in written}
    try:
        return Part("", _TABLES[name], names=names).read(source, name, node)
    except Refused as refusal:
        source.give_up(node.place, f"{name} {refusal}")


def _rows(table: dict[str, Any], used: set[type]) -> str:
    return "{\n" + "".join(f"    {k!r}: {_code(v, used)},\n" for k, v in table.items()) + "}"


def _indented(text: str) -> str:
    return text.replace("\n", "\n    ")


def _code(value: Any, used: set[type]) -> str:
    """Python that makes `value`. It leaves out defaults, and notes the types that it has `used`."""
    kind = type(value)
    if kind is dict:
        return (
            "{" + ", ".join(f"{_code(k, used)}: {_code(v, used)}" for k, v in value.items()) + "}"
        )
    if kind is tuple:
        items = [_code(each, used) for each in value]
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    if kind is frozenset:
        return f"frozenset({_code(tuple(sorted(value)), used)})"
    if kind in (int, bool, str):
        return repr(value)
    used.add(kind)
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if is_dataclass(value):
        defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(value)
        }
    else:
        defaults = dict.fromkeys(value._fields, MISSING) | value._field_defaults
    given = (name for name, default in defaults.items() if getattr(value, name) != default)
    arguments = (f"{name}={_code(getattr(value, name), used)}" for name in given)
    return f"{kind.__name__}({', '.join(arguments)})"
