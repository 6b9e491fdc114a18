"""What can never be reached, had or set off in a level, whatever the hero does."""

from collections.abc import Mapping

from cabinet.files.problems import START, Place, quoted
from cabinet.files.source import Source
from cabinet.text import listing, nearest
from dnd.levelfiles.grid import Grid
from dnd.levelfiles.layer import Layer
from dnd.levelfiles.warnings import UNREACHED_EXIT
from dnd.rules.built_in import PARTS
from dnd.rules.content import EnemyKind, Item
from dnd.rules.floor import cells_of
from dnd.rules.level import Level
from dnd.rules.parts import COVERING, Change, Teleport, Trigger
from dnd.rules.prospects import Prospects
from dnd.rules.survey import (
    UNDERFOOT,
    deeds_of,
    effects_of,
    items_asked,
    items_given,
    tiles_made_by,
    with_branches,
)
from dnd.rules.tiles import POTION, TileKind

_MOST_TOLD = 100


class ReachCheck:
    def __init__(
        self,
        source: Source,
        grid: Grid,
        layer: Layer,
        level: Level,
        items: Mapping[str, Item],
        carried: set[str],
    ) -> None:
        self._source, self._grid, self._layer, self._level = source, grid, layer, level
        self._hopes = Prospects(level.rows, level.all_kinds, level.own_deeds, items, carried)
        self._given = carried | items_given(level.parts.values(), level.deeds)
        self._deeds = [*level.deeds, *with_branches(d for i in items.values() for d in i.use)]
        self._tiles = {t: kind for t, kind in level.parts.items() if isinstance(kind, TileKind)}

    def report(self) -> None:
        self._check_goal()
        self._check_lying_items()
        self._check_needs()
        self._check_triggers()
        self._check_effects()

    def _check_goal(self) -> None:
        """The level can still be played, so that its author can look round it."""
        level, can_end = self._level, self._hopes.reaches_goal
        report = self._source.warn if can_end else self._source.error
        for cell in level.floor.exits:
            if not self._hopes.reaches(cell):
                report(self._grid.place(cell), UNREACHED_EXIT)
        if level.has_goal and not (can_end or level.floor.exits):
            message = "nothing that would end this level can be reached; open a way to it"
            report(self._grid.place(level.start), message)

    def _check_lying_items(self) -> None:
        floor, hopes = self._level.floor, self._hopes
        for cell in [each for each in floor.item_cells if not hopes.reaches(each)][:_MOST_TOLD]:
            kind = floor.kind_at(cell)
            what = "potion" if floor.tile_at(cell) == POTION else kind.name
            doors = [each.name for each in self._tiles.values() if kind.item in each.needs]
            message = f"this {what} cannot be reached; open a way to it"
            if doors and kind.item not in hopes.items and self._level.prospects.reaches(cell):
                behind = f"this {what} is behind a lock, and the {listing(doors)} needs it"
                message = f"{behind}; move it to the hero's side"
            if kind.needs.keys() <= self._given:
                self._source.warn(self._grid.place(cell), message)

    def _check_needs(self) -> None:
        level = self._level
        lying = {level.floor.kind_at(cell).item for cell in level.floor.item_cells}
        for item in sorted(items_asked(level.parts.values(), level.deeds) - self._hopes.items):
            owners = (tile for tile, kind in self._tiles.items() if item in kind.needs)
            place = self._source.place_of(("needs", "has", "take"), item)
            place = place or self._place_of(next(owners, ""))
            if item not in self._given:
                by_case = {each.casefold(): each for each in sorted(self._given)}
                guess = nearest(item.casefold(), by_case)
                fix = f'did you mean "{by_case[guess]}"?' if guess else "place it, or give it"
                self._source.warn(place, f"{quoted(item)} is needed, and never given; {fix}")
            elif item not in lying:
                message = f"whatever gives the {item} cannot be reached without it, or at all"
                self._source.warn(place, f"{message}; open a way to that")

    def _check_triggers(self) -> None:
        for tile, kind in self._tiles.items():
            for trigger, deeds in kind.when.items():
                is_ours = any(deeds is part.when.get(trigger) for part in PARTS.values())
                if not is_ours and (cause := self._why_never(tile, kind, trigger)):
                    own = self._layer.places.get(tile)
                    place = own and self._source.place_of(("when",), trigger, own)
                    message = f"the {kind.name}'s {trigger} can never fire: {cause}"
                    self._source.warn(place or self._place_of(tile), message)
        if Trigger.ALL_DEFEATED in self._level.when and not self._level.has_enemies:
            place = self._source.place_of(("level",), Trigger.ALL_DEFEATED) or START
            self._source.warn(place, "all_defeated can never fire: there is no enemy; place one")

    def _check_effects(self) -> None:
        """Of this file's own: a campaign's may be meant for other levels."""
        present = self._hopes.present | self._level.parts.keys()
        for effect in effects_of(self._level.deeds):
            if isinstance(effect, Change):
                for tile in sorted(effect.tiles.keys() - present):
                    self._warn_at("change", tile, "is never on the map; place it")
            elif isinstance(effect, Teleport):
                if effect.tile not in present:
                    self._warn_at("teleport", effect.tile, "is never on the map; place it")
                elif effect.tile in self._tiles and self._tiles[effect.tile].is_solid:
                    self._warn_at("teleport", effect.tile, "cannot be stood on; name other ground")

    def _warn_at(self, key: str, tile: str, fault: str) -> None:
        if place := self._source.place_of((key,), tile):
            self._source.warn(place, f"{key} names {quoted(tile)}, which {fault}")

    def _why_never(self, tile: str, kind: TileKind, trigger: Trigger) -> str:
        if trigger is Trigger.BUMPED and kind.pushable:
            return "a step into it is a push; delete pushable, or the trigger"
        if trigger is Trigger.BUMPED and not kind.is_solid:
            return 'it can be walked on; add "blocks: [walking]", or use entered'
        if trigger is Trigger.RAMMED and not (kind.is_solid or kind.pushable or kind.needs):
            return 'it stops nobody; add "blocks: [walking]"'
        if trigger in UNDERFOOT and (kind.is_solid or kind.pushable):
            return "nobody can stand on it; use bumped, or let it be walked on"
        if trigger is Trigger.LEFT and kind.item:
            return "it is picked up before it is left; use entered"
        is_plate = trigger in (Trigger.COVERED, Trigger.UNCOVERED)
        if (is_plate or trigger is Trigger.FILLED) and not any(
            k.pushable for k in self._tiles.values()
        ):
            return "the level has nothing to push; place a crate, &"
        if is_plate and (kind.is_solid or kind.is_thing):
            return "nothing can be pushed onto it; use filled, or let it be walked on"
        if is_plate:
            return self._why_never_covered(tile)
        if trigger is Trigger.HIT and not self._has_shots():
            return "no attack or item here covers cells; add an archer, a barrel or a bomb"
        if (tile, trigger) not in self._hopes.fired:
            return "the hero cannot get to it; open a way"
        return ""

    def _why_never_covered(self, tile: str) -> str:
        floor = self._level.floor
        plates, crates = floor.cells_with(tile), floor.cells_where(lambda kind: kind.pushable)
        made = (floor.tiles.get(each) for each in tiles_made_by(self._deeds))
        is_fixed = not any(kind and kind.pushable for kind in made) and not any(
            isinstance(effect, Change) and tile in effect.tiles
            for effect in effects_of(self._deeds)
        )
        is_fixed &= not tiles_made_by(deeds_of(floor.tiles[tile]))
        if is_fixed and len(crates) < len(plates):
            return f"there are {len(plates)} of it, and only {len(crates)} to push; place more"
        return ""

    def _has_shots(self) -> bool:
        kinds = self._level.parts.values()
        return any(isinstance(kind, EnemyKind) and kind.reach for kind in kinds) or any(
            deed.shape in COVERING and deed.is_harmful for deed in self._deeds
        )

    def _place_of(self, tile: str) -> Place:
        """Its definition if that is in this file, and otherwise where it first is on the map."""
        cells = cells_of(self._level.rows, tile) if tile else []
        return self._layer.places.get(tile) or self._grid.place((*cells, self._level.start)[0])
