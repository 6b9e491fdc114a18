"""Puts a changed map, key or enemy into the text of a level file that has been read."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq

from cabinet.errors import Refused
from cabinet.files.fields import spelling
from cabinet.files.patch import Patch, entry_of
from cabinet.files.yaml_text import as_yaml, in_quotes
from cabinet.files.yaml_tree import Entries, Items, Node, Scalar, is_empty
from dnd.levelfiles.characters import tile_spelling
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.level_file import LevelFile

#: A new key goes above the first of these.
_LONG_KEYS = ("map", "tiles", "enemies", "items", "when")


def with_rows(file: LevelFile, grid: Grid, rows: Sequence[str]) -> str:
    """Only the rows that differ are written again."""
    patch, tail = Patch(file.source.text), _same_at_the_end(grid.rows, rows)
    written, head = grid.written[: len(grid.rows) - tail], rows[: len(rows) - tail]
    common = min(len(head), len(written))
    changed = [y for y in range(common) if rows[y] != grid.rows[y]]
    margin = next(row.text for row in grid.written if row.text)[: grid.margin]
    node = file.values.get("map")
    if isinstance(node, Items):
        _patch_list(patch, node, len(written), [margin + row for row in head], changed)
    elif node is not None and not is_empty(node):
        if tuple(rows) != grid.rows:
            patch.replace(node, in_quotes("\n".join(rows)))
    else:
        for y in changed:
            patch.set_line(written[y].place.line, (margin + rows[y]).rstrip())
        patch.add_after(written[-1].place.line, [(margin + row).rstrip() for row in head[common:]])
        for row in written[common:]:
            patch.remove_line(row.place.line)
    return patch.result()


def _same_at_the_end(old: Sequence[str], new: Sequence[str]) -> int:
    """So that the rows below one that is added or taken out keep their lines and comments."""
    top = len(list(takewhile(bool, map(eq, old, new))))
    bottom = len(list(takewhile(bool, map(eq, old[:0:-1], new[::-1]))))
    return min(bottom, min(len(old), len(new)) - top)


def _patch_list(
    patch: Patch, node: Items, count: int, rows: Sequence[str], changed: list[int]
) -> None:
    """The first `count` rows become `rows`."""
    first = next(
        n for n, item in enumerate(node.items) if not isinstance(item, Scalar) or item.text.strip()
    )
    items = node.items[first : first + count]
    for y in changed:
        patch.replace(items[y], in_quotes(rows[y]))
    for item in items[len(rows) :]:
        patch.remove(item, item, in_flow=node.in_flow)
    for row in rows[len(items) :]:
        if node.in_flow:
            patch.add_in_flow(items[-1], in_quotes(row))
        else:
            patch.add_after(
                patch.last_line(items[-1]), [f"{' ' * (node.place.column - 1)}- {in_quotes(row)}"]
            )


def with_title(file: LevelFile, grid: Grid, title: str) -> str:
    """For a text level."""
    patch, first_row = Patch(file.source.text), grid.written[0].place.line
    above = [n for n in range(1, first_row) if file.source.lines[n - 1].strip()]
    if not file.values["name"]:
        patch.add_before(first_row, title)
    elif title:
        patch.set_line(above[-1], title)
    else:
        patch.remove_line(above[-1])
    return patch.result()


def with_key(text: str, root: Node | None, key: str, value: object) -> str:
    """Sets one of a level's or a campaign's own keys, or with None removes it."""
    patch = Patch(text)
    if not (isinstance(root, Entries) and root.own):
        gap = "\n" if text.strip() and not text.endswith(("\n", "\r")) else ""
        return f"{text}{gap}{key}: {as_yaml(value)}\n"
    if entry_of(root, key, spelling) or root.in_flow or value is None:
        _set(patch, root, key, value, spelling)
    else:
        others = (entry for entry in root.own if spelling(entry[0].text) in _LONG_KEYS)
        if not (before := root.own[0] if key == "name" else next(others, None)):
            patch.add_entry(root, key, value)
            return patch.result()
        line, column = before[0].place
        patch.add_before(line, f"{' ' * (column - 1)}{key}: {as_yaml(value)}")
    return patch.result()


def with_definition(file: LevelFile, grid: Grid, section: str, tile: str, keys: object) -> str:
    """Defines a tile by all its `keys`, or with None removes it."""
    root = file.root
    assert isinstance(root, Entries)
    patch, entry = Patch(file.source.text), entry_of(root, section, spelling)
    indent, line = " " * (root.own[0][0].place.column - 1), f"{as_yaml(tile)}: {as_yaml(keys)}"
    if entry and isinstance(entry[1], Entries) and entry[1].own:
        _set(patch, entry[1], tile, keys, tile_spelling)
    elif entry and entry[1].extent[0] == entry[1].extent[1] and not root.in_flow:
        patch.add_after(entry[0].place.line, [f"{indent}  {line}"])
    elif entry or root.in_flow:
        _set(patch, root, section, {tile: keys}, spelling)
    else:
        last = max(patch.last_line(root), grid.written[-1].place.line)
        patch.add_after(last, [f"{indent}{section}:", f"{indent}  {line}"])
    return patch.result()


def with_figure(file: LevelFile, tile: str, key: str, value: object) -> str:
    """Sets one key of an enemy that the file defines, or with None removes it."""
    patch = Patch(file.source.text)
    enemy = file.values["enemies"].by_key(file.source, tile_spelling)[tile][1]
    if isinstance(enemy, Entries) and enemy.own and not enemy.is_alias:
        _set(patch, enemy, key, value, spelling)
    else:
        keys = file.layer.written[tile] | {key: value}
        if keys.keys() & {"attacks", "when"}:
            raise Refused("That enemy is written as an alias, so change it in a text editor.")
        patch.replace(enemy, as_yaml({k: v for k, v in keys.items() if v is not None}))
    return patch.result()


def _set(
    patch: Patch, mapping: Entries, key: str, value: object, spelt: Callable[[str], str]
) -> None:
    entry: tuple[Node, Node] | None = entry_of(mapping, key, spelt)
    if entry and value is None:
        patch.remove(*entry, in_flow=mapping.in_flow)
    elif entry:
        patch.replace(entry[1], as_yaml(value))
    elif value is not None:
        patch.add_entry(mapping, key, value)
