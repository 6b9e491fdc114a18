"""Reads one file: a level in either format, or a campaign's settings."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from cabinet.files.fields import Fields, Key, check_format, read_fields
from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source, Unreadable
from cabinet.files.yaml_tree import Node
from cabinet.record import Record
from cabinet.text import tidy
from dnd.levelfiles.characters import mend_unquoted_tiles
from dnd.levelfiles.enemies import read_enemies
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.keys import CAMPAIGN_KEYS, FORMAT, LEVEL_KEYS, MAX_DEFINED, Start
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.names import YAML_ENDINGS
from dnd.levelfiles.references import check_parts, names_in
from dnd.levelfiles.text_map import read_text_map
from dnd.levelfiles.tiles import read_tiles
from dnd.levelfiles.warnings import SPACES_FOR_FLOOR, check_exits, warn_about_map
from dnd.levelfiles.yaml_map import cut_block, has_map_block, rows_of
from dnd.rules.content import Boon, EnemyKind, Item
from dnd.rules.level import SCENERY, Level
from dnd.rules.parts import Deed
from dnd.rules.survey import deeds_in, items_given, tiles_named_by, timed_deeds
from dnd.rules.tiles import TileKind


class Settings(Record):
    """What a campaign, its earlier levels, or the built-in bestiary give to a level."""

    layer: Layer = field(default_factory=Layer)
    values: dict[str, Any] = field(default_factory=dict)
    #: Some of it could not be read, so a tile that seems unknown may not be.
    partial: bool = False
    #: The items that earlier levels offer.
    offered: frozenset[str] = frozenset()
    is_first: bool = True
    #: The campaign's own file, and its YAML.
    source: Source | None = None
    root: Node | None = None

    @property
    def items(self) -> dict[str, Item]:
        return dict(self.values.get("items", {}))

    @property
    def start(self) -> Start:
        return Start(*self.values.get("hero", ()))

    @property
    def own_boons(self) -> dict[str, Boon]:
        return boons if isinstance(boons := self.values.get("boons"), dict) else {}

    @property
    def deeds(self) -> list[Deed]:
        """Those of the items and the boons, which go from level to level."""
        uses = (deed for item in self.items.values() for deed in item.use)
        return [*uses, *(deed for boon in self.own_boons.values() for deed in deeds_in(boon.when))]

    @property
    def carried(self) -> set[str]:
        """All that the hero could bring."""
        gifts = (boon.give for boon in self.own_boons.values())
        return items_given((), self.deeds).union(self.offered, self.start.items, *gifts)

    def joined_by(self, values: Mapping[str, Any]) -> "Settings":
        """With the items of a level, and the hero of a first one."""
        more = {"items": self.items | values.get("items", {})}
        if self.is_first and "hero" in values:
            more["hero"] = values["hero"]
        return replace(self, values=self.values | more)

    def after(self, file: "LevelFile") -> "Settings":
        """For the next level."""
        level = file.level
        offered = items_given(level.parts.values(), level.deeds) if level else set()
        joined = self.joined_by(file.values)
        return replace(joined, offered=self.offered | offered, is_first=False)


class LevelFile(Record):
    source: Source
    #: None if the file has an error that keeps it from being played.
    level: Level | None = None
    #: The characters that its map uses, and those that they name or are `like`.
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
        root, fields = _read_document(source, lines, CAMPAIGN_KEYS, "a campaign")
        layer = _read_layer(source, fields, beneath.layer)
    except Unreadable:
        return Settings(beneath.layer.above(), partial=True, source=source)
    return Settings(layer, fields.values, source=source, root=root)


def read_level(
    source: Source, settings: Settings, *, advise: bool, must_end: bool = True
) -> LevelFile:
    """Reads a source that has been decoded.

    `advise` adds the problems that take a search. Without `must_end`, walls may hide every exit.
    """
    found = LevelFile(source)
    try:
        lines = source.content()
        if is_yaml(source):
            found.root, values, layer, grid = _read_yaml(source, lines, settings)
        else:
            layer = settings.layer.above()
            title, grid = read_text_map(source, lines, layer.defined())
            values = {"name": title}
        found.grid, found.layer, found.values = grid, layer, values
        drawn = set("".join(grid.rows)) - set(SCENERY)
        grid.check(drawn if settings.partial else layer.known(), layer.kinds)
    except Unreadable:
        return found
    settings, known = settings.joined_by(values), layer.known()
    when, timers = values.get("when", ({}, ()))
    deeds = [*settings.deeds, *deeds_in(when), *timed_deeds(timers)]
    tiles = layer.named_from(drawn | tiles_named_by(deeds)) - set(SCENERY)
    found.needs = layer.needed_for(tiles)
    if not settings.partial:
        check_parts(source, layer, tiles)
    # What names a tile may be the very part that could not be read.
    warn_of_unused(source, layer, found.needs | (names_in(source) if source.failed else set()))
    if source.failed or not all(known.get(tile) for tile in drawn | tiles & known.keys()):
        return found
    kinds = {tile: known.get(tile) for tile in sorted(tiles)}
    rules = settings.values | values
    level = Level(
        values.get("name") or tidy(source.path.stem),
        grid.rows,
        {tile: kind for tile, kind in kinds.items() if isinstance(kind, EnemyKind)},
        values.get("intro", ""),
        rules.get("recharge") == "earned",
        rules.get("fog", False),
        tiles={tile: kind for tile, kind in kinds.items() if isinstance(kind, TileKind)},
        when=when,
        every=timers,
        ending=values.get("ending", ""),
        undo=rules.get("undo", False),
        retry=rules.get("retry", False),
        sure_blows=rules.get("blows") == "sure",
        charted=rules.get("charted", False),
        rest=rules.get("rest", 100),
        slots=rules.get("slots", 0),
        palette=rules.get("palette", ""),
    )
    if must_end and not (level.is_lively or settings.deeds):
        check_exits(source, grid, level)
    if not source.failed:
        found.level = level
        if advise and (space := grid.spaces_for_floor()):  # All else would follow from that.
            source.warn(space, SPACES_FOR_FLOOR)
        elif advise:
            from dnd.levelfiles.reachable import ReachCheck  # Playing never needs it.

            warn_about_map(source, grid, level, has_boons=bool(rules.get("boons")))
            ReachCheck(source, grid, layer, level, settings.items, settings.carried).report()
    return found


def is_yaml(source: Source) -> bool:
    """By its ending, or by its looks: Notepad saves `cellar.yaml` as `cellar.yaml.txt`."""
    by_ending = source.path.suffix.lower() in YAML_ENDINGS
    return by_ending or has_map_block([line.rstrip() for line in source.lines])


def warn_of_unused(source: Source, layer: Layer, needed: set[str]) -> None:
    for tile, place in layer.places.items():
        if tile not in needed:
            what = "enemy" if tile in layer.kinds else "tile"
            source.warn(place, f"no map uses the {what} {quoted(tile)}; place it, or delete it")


def _read_document(
    source: Source, lines: list[str], keys: Mapping[str, Key], what: str
) -> tuple[Node, Fields]:
    from cabinet.files.yaml_parser import parse_yaml  # A text campaign never needs it.

    mend_unquoted_tiles(source, lines)
    root = parse_yaml(source, lines)
    check_format(source, root, FORMAT)
    return root, read_fields(source, root, keys, what)


def _read_layer(source: Source, fields: Fields, beneath: Layer) -> Layer:
    layer = beneath.above()
    read_enemies(source, fields.values.get("enemies"), layer)
    read_tiles(source, fields.values.get("tiles"), layer)
    return layer


def _read_yaml(
    source: Source, lines: list[str], settings: Settings
) -> tuple[Node, dict[str, Any], Layer, Grid]:
    block = cut_block(source, lines)
    root, fields = _read_document(source, lines, LEVEL_KEYS, "a level")
    layer = _read_layer(source, fields, settings.layer)
    _check_what_travels(source, fields, settings)
    if "map" not in fields.values:
        if "map" in fields.places:  # Misspelt, which has been reported.
            raise Unreadable
        source.give_up(START, 'the level has no map; add "map: |" with the rows indented under it')
    place: Place = fields.places["map"]
    is_block = block is not None and block.key_line == place.line
    rows = block.rows if block and is_block else rows_of(source, fields.values["map"])
    return root, fields.values, layer, Grid(source, rows, place)


def _check_what_travels(source: Source, fields: Fields, settings: Settings) -> None:
    if "hero" in fields.places and not settings.is_first:
        fix = "move it to campaign.yaml, or use give and gain under starts"
        source.warn(fields.places["hero"], f"hero does nothing after the first level; {fix}")
    earlier, own = settings.items, fields.values.get("items", {})
    if len(earlier | own) > MAX_DEFINED:
        message = f"the campaign defines more items than the limit of {MAX_DEFINED}"
        source.refuse(fields.places["items"], message)
    for name, item in own.items():
        if earlier.get(name, item) != item:
            message = f"the {name} is defined otherwise in an earlier level or campaign.yaml"
            fix = "items go from level to level, so rename one"
            place = source.place_of(("items",), name) or fields.places["items"]
            source.error(place, f"{message}; {fix}")
