"""The most that a hero could do in a level, if nothing were ever used up or in the way again.

It is quick, and errs only toward hope: what it rules out cannot be done.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from dnd.rules.content import EnemyKind, Item
from dnd.rules.floor import cells_of
from dnd.rules.parts import (
    Become,
    Change,
    Dash,
    Deed,
    Finish,
    Give,
    Leap,
    Shape,
    Summon,
    Swap,
    Teleport,
    Trigger,
)
from dnd.rules.survey import Kind, deeds_of, lies_on_ground, timed_deeds
from dnd.rules.terrain import Cell, Terrain
from dnd.rules.tiles import START, Passage, TileKind

_ON_FOOT = (Trigger.ENTERED, Trigger.LEFT)


class Prospects:
    def __init__(
        self,
        rows: tuple[str, ...],
        kinds: Mapping[str, Kind],
        deeds: Iterable[Deed],
        items: Mapping[str, Item],
        carried: Collection[str] | None = None,
    ) -> None:
        """`deeds` are the level's own. With `carried` None, the hero comes with every item."""
        self._rows, self._kinds, self._drawn = rows, kinds, set("".join(rows)) & kinds.keys()
        self._has_everything = carried is None
        #: Those that the hero could come to have.
        self.items = set(items if carried is None else carried)
        #: The tiles that could come to be on the map, and those that the hero could stand on.
        self.present: set[str] = set()
        self.stood_on: set[str] = set()
        #: Each tile's triggers that could fire.
        self.fired: set[tuple[str, Trigger]] = set()
        self.can_finish = False
        self._turns_into: dict[str, set[str]] = defaultdict(set)
        self._summoned: set[str] = set()
        self._landings: set[str] = set()
        self._leaps = False
        self._bits: dict[str, list[int]] = {}
        self._reached: list[int] = []
        deeds, before = list(deeds), None
        while before != (before := self._progress()):
            self._run(deeds, "")
            self._run((d for name in self.items & items.keys() for d in items[name].use), "")
            self._walk()
            self._touch()

    def reaches(self, cell: Cell) -> bool:
        return self._reached[cell[1]] >> cell[0] & 1 == 1

    @property
    def reaches_goal(self) -> bool:
        kinds = (self._kinds[tile] for tile in self.stood_on)
        return self.can_finish or any(isinstance(k, TileKind) and k.is_exit for k in kinds)

    def _progress(self) -> int:
        named = (self.items, self._summoned, self._landings, *self._turns_into.values())
        return sum(map(len, named)) + len(self.fired) + self._leaps

    def _forms(self, tile: str, *, with_ground: bool) -> set[str]:
        forms, waiting = set(), [tile]
        while waiting:
            if (form := waiting.pop()) in self._kinds and form not in forms:
                forms.add(form)
                waiting += self._turns_into.get(form, ())
                waiting += (
                    [self._kinds[form].over]
                    if with_ground and lies_on_ground(self._kinds[form])
                    else []
                )
        return forms

    def _can_pay(self, goods: Mapping[str, int]) -> bool:
        return self._has_everything or goods.keys() <= self.items

    def _is_passable(self, tile: str) -> bool:
        kinds = (self._kinds[form] for form in self._forms(tile, with_ground=False))
        return any(
            isinstance(kind, EnemyKind) or (not kind.is_solid and self._can_pay(kind.needs))
            for kind in kinds
        )

    def _walk(self) -> None:
        closed = {tile for tile in self._drawn | {" "} if not self._is_passable(tile)}
        terrain = Terrain(self._rows, dict.fromkeys(closed, (Passage.WALKING,)))
        self._reached = [0] * len(self._rows)
        origins = {START} | {
            tile
            for tile in self._drawn - closed
            if self._leaps or self._landings & self._forms(tile, with_ground=True)
        }
        for cell in (cell for tile in origins for cell in cells_of(self._rows, tile)):
            if not self.reaches(cell):
                region = terrain.region_of(cell).rows_as_bits()
                self._reached = [old | new for old, new in zip(self._reached, region, strict=True)]

    def _touch(self) -> None:
        rows = [0, *self._reached, 0]
        beside = [
            rows[y - 1] | row << 1 | row | row >> 1 | rows[y + 1]
            for y, row in enumerate(self._reached, start=1)
        ]
        near: set[str] = set()
        for tile in self._drawn | self._summoned:
            forms = self._forms(tile, with_ground=True)
            self.present |= forms
            if any(_matters(self._kinds[form]) for form in forms):
                for found, cells in ((self.stood_on, self._reached), (near, beside)):
                    pairs = zip(cells, self._bits_of(tile), strict=True)
                    if tile in self._summoned or any(ours & its for ours, its in pairs):
                        found |= forms
        for tile in self.present:
            self._fire(tile, is_near=tile in near)

    def _fire(self, tile: str, *, is_near: bool) -> None:
        kind = self._kinds[tile]
        if isinstance(kind, EnemyKind):  # An ability may reach it anywhere.
            self.fired |= {(tile, trigger) for trigger in kind.when}
            self._run(deeds_of(kind), tile)
            return
        self._run(timed_deeds(kind.every), tile)
        is_paid = self._can_pay(kind.needs)
        is_entered = tile in self.stood_on and is_paid and not (kind.is_solid or kind.pushable)
        if is_entered and kind.item:
            self.items.add(kind.item)
        for trigger, deeds in kind.when.items():
            if trigger is Trigger.BUMPED:
                can_fire = is_near and is_paid and kind.is_solid
            else:
                can_fire = is_entered or trigger not in _ON_FOOT
            if can_fire:
                self.fired.add((tile, trigger))
                self._run(deeds, tile)

    def _run(self, deeds: Iterable[Deed], owner: str) -> None:
        for deed in deeds:
            self._run(deed.otherwise, owner)
            if deed.only_if and not self._can_pay(deed.only_if.has):
                continue
            for effect in deed.do:
                match effect:
                    case Change(pairs):
                        for old, new in pairs.items():
                            self._turns_into[old].add(new)
                    case Become(tile):
                        self._turns_into[owner].add(tile)
                    case Summon(troop):
                        self._summoned.update(troop)
                    case Give(goods):
                        self.items.update(goods)
                    case Teleport(tile):
                        self._landings.add(tile)
                    case Finish():
                        self.can_finish = True
                    case Swap() | Dash() | Leap():
                        self._leaps |= not isinstance(effect, Dash) or deed.shape is Shape.LOB

    def _bits_of(self, tile: str) -> list[int]:
        """Where it is drawn, with each row as bits."""
        if tile not in self._bits:
            digits = dict.fromkeys(map(ord, {*self._drawn, START}), "0") | {ord(tile): "1"}
            rows = (row.translate(digits)[::-1] if tile in row else "0" for row in self._rows)
            self._bits[tile] = [int(row, 2) for row in rows]
        return self._bits[tile]


def _matters(kind: Kind) -> bool:
    return isinstance(kind, TileKind) and bool(kind.when or kind.item or kind.is_exit)
