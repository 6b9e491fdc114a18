"""Reads one file: a level in either format, or a campaign's settings."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from cabinet.files.fields import Fields, Key, check_format, read_fields
from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_tree import Node
from cabinet.record import Record
from cabinet.text import tidy
from dnd.levelfiles.enemies import Layer, mend_unquoted_tiles, read_layer
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.keys import CAMPAIGN_KEYS, FORMAT, LEVEL_KEYS
from dnd.levelfiles.text_map import read_text_map
from dnd.levelfiles.warnings import check_exits, warn_about_map
from dnd.levelfiles.yaml_map import cut_block, has_map_block, rows_of
from dnd.rules.level import SCENERY, Level

YAML_ENDINGS = (".yaml", ".yml")


class Settings(Record):
    """What a campaign, or the built-in bestiary, gives to the levels."""

    layer: Layer = field(default_factory=Layer)
    values: dict[str, Any] = field(default_factory=dict)
    #: Some of it could not be read, so a tile that seems unknown may not be.
    partial: bool = False


class LevelFile(Record):
    source: Source
    #: None if the file has an error.
    level: Level | None = None
    #: The tiles that its map uses, and those that they are `like`.
    needs: set[str] = field(default_factory=set)
    #: What could be read even so, for the editor. With no grid, the map could not be found.
    grid: Grid | None = None
    layer: Layer = field(default_factory=Layer)
    values: dict[str, Any] = field(default_factory=dict)
    #: None for a text level.
    root: Node | None = None


def read_settings(source: Source, beneath: Settings) -> Settings:
    try:
        source.read()
        lines = source.content() if any(line.strip() for line in source.lines) else [""]
        _, fields = _read_document(source, lines, CAMPAIGN_KEYS, "a campaign")
        layer = read_layer(source, fields.values.get("enemies"), beneath.layer)
    except Unreadable:
        return Settings(Layer(beneath.layer.kinds, beneath.layer.figures), partial=True)
    return Settings(layer, fields.values)


def read_level(source: Source, settings: Settings, *, advise: bool) -> LevelFile:
    """Reads a source that has been decoded. `advise` adds the warnings that take a search."""
    found = LevelFile(source)
    try:
        lines = source.content()
        if is_yaml(source):
            found.root, values, layer, grid = _read_yaml(source, lines, settings.layer)
        else:
            layer = read_layer(source, None, settings.layer)
            title, grid = read_text_map(source, lines, layer.kinds)
            values = {"name": title}
        found.grid, found.layer, found.values = grid, layer, values
        tiles = set("".join(grid.rows)) - set(SCENERY)
        grid.check(tiles if settings.partial else layer.kinds)
    except Unreadable:
        return found
    found.needs = layer.needed_for(tiles)
    warn_of_unused(source, layer, found.needs)
    kinds = {tile: kind for tile in sorted(tiles) if (kind := layer.kinds.get(tile))}
    if not source.failed and len(kinds) == len(tiles):
        name = values.get("name") or tidy(source.path.stem)
        rules = settings.values | values
        earned = rules.get("recharge") == "earned"
        level = Level(
            name, grid.rows, kinds, values.get("intro", ""), earned, rules.get("fog", False)
        )
        check_exits(source, grid, level)
        if not source.failed:
            found.level = level
            if advise:
                warn_about_map(source, grid, level, has_boons=rules.get("boons", False))
    return found


def is_yaml(source: Source) -> bool:
    """By its ending, or by its looks: Notepad saves `cellar.yaml` as `cellar.yaml.txt`."""
    by_ending = source.path.suffix.lower() in YAML_ENDINGS
    return by_ending or has_map_block([line.rstrip() for line in source.lines])


def warn_of_unused(source: Source, layer: Layer, needed: set[str]) -> None:
    for tile, place in layer.places.items():
        if tile not in needed:
            source.warn(place, f"no map uses the enemy {quoted(tile)}; place it, or delete it")


def _read_document(
    source: Source, lines: list[str], keys: Mapping[str, Key], what: str
) -> tuple[Node, Fields]:
    from cabinet.files.yaml_parser import parse_yaml  # A text campaign never needs it.

    mend_unquoted_tiles(source, lines)
    root = parse_yaml(source, lines)
    check_format(source, root, FORMAT)
    return root, read_fields(source, root, keys, what)


def _read_yaml(
    source: Source, lines: list[str], beneath: Layer
) -> tuple[Node, dict[str, Any], Layer, Grid]:
    block = cut_block(source, lines)
    root, fields = _read_document(source, lines, LEVEL_KEYS, "a level")
    layer = read_layer(source, fields.values.get("enemies"), beneath)
    if "map" not in fields.values:
        if "map" in fields.places:  # Misspelt, which has been reported.
            raise Unreadable
        source.give_up(START, 'the level has no map; add "map: |" with the rows indented under it')
    place: Place = fields.places["map"]
    is_block = block is not None and block.key_line == place.line
    rows = block.rows if block and is_block else rows_of(source, fields.values["map"])
    return root, fields.values, layer, Grid(source, rows, place)
