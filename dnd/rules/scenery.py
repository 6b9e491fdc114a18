"""Changes to what is on the map: tiles that are replaced, and enemies that come and go."""

from collections.abc import Iterable, Mapping

from dnd.rules import events as ev
from dnd.rules.creatures import Enemy, new_enemy, traits_of
from dnd.rules.floor import Floor
from dnd.rules.parts import Trigger
from dnd.rules.state import MOST_ENEMIES, Game
from dnd.rules.terrain import Cell, map_order
from dnd.rules.tiles import FLOOR, Passage, Spot
from dnd.rules.turn import Turn, site_key

Arrival = tuple[Cell, str]


def change_floor(turn: Turn, spots: Mapping[Cell, Spot]) -> None:
    game, old = turn.game, turn.game.floor
    unwatched = (cell for cell in spots if game.has_seen(cell) and not game.sees(cell))
    game.remembered = {cell: old.spot(cell) for cell in unwatched} | {**game.remembered}
    marks = [] if old.tiles.is_basic else [(e, game.marked_by(e)) for e in game.enemies if e.aim]
    game.floor = new = old.changed(spots)
    game.refresh_sight()
    turn.events += (ev.FloorChanged(cell, spot) for cell, spot in spots.items())
    for enemy, cells in marks:  # An attack never lands where it was not marked.
        if not set(cells).issuperset(game.marked_by(enemy)):
            enemy.aim = None
    for plate, is_covered in new.covered.items():
        if is_covered != old.covered.get(plate, False):
            cell = min(new.cells_with(plate), key=lambda each: each not in spots)
            trigger = Trigger.COVERED if is_covered else Trigger.UNCOVERED
            turn.fire_tile(trigger, cell, plate, game.hero)


def with_thing(floor: Floor, spot: Spot, thing: str) -> Spot:
    """What was paid for or found out in the ground stays so."""
    ground = floor.tiles[spot.ground]
    paid, revealed = spot.paid and bool(ground.needs), spot.revealed and bool(ground.looks_like)
    return Spot(spot.ground, thing, paid, revealed)


def reveal(turn: Turn, cells: Iterable[Cell]) -> None:
    floor, tiles = turn.game.floor, turn.game.floor.tiles
    if tiles.is_basic:
        return
    spots = {cell: spot for cell in cells if tiles.is_disguised(spot := floor.spot(cell))}
    if spots:
        change_floor(turn, {cell: spot._replace(revealed=True) for cell, spot in spots.items()})
        seen = (spot for cell, spot in spots.items() if turn.game.sees(cell))
        names = ((tiles[spot.top].name, tiles[tiles.as_shown(spot).top].name) for spot in seen)
        turn.events += map(ev.Revealed, dict.fromkeys(true for true, was in names if true != was))


def rename_owner(game: Game, old: str, new: str = "") -> None:
    """What a thing has spent and said goes with it. With no `new` key, it is forgotten."""
    for name in ("spent", "said"):
        if old in (counts := getattr(game, name)):
            kept = {key: each for key, each in counts.items() if key != old}
            setattr(game, name, kept | {new: counts[old]} if new else kept)


def remove_enemy(game: Game, enemy: Enemy) -> None:
    game.enemies.remove(enemy)
    if game.glimpses and (game.sees(enemy.cell) or game.level.charted):
        game.glimpses = {who: it for who, it in game.glimpses.items() if who != enemy.who}
    del game.enemy_at[enemy.cell]


def change_all(turn: Turn, pairs: Mapping[str, str]) -> None:
    """What is waiting for a cell counts as there already, so that a lever can be thrown back."""
    game = turn.game
    pairs = {old: new for old, new in pairs.items() if is_defined(game, new) and old != new}
    waiting, found = game.waiting, [each for each in game.waiting if each[1] in pairs]
    game.waiting = tuple(each for each in waiting if each[1] not in pairs)
    doomed = {cell for cell, tile in waiting if _is_ground(game, tile)}
    spots: dict[Cell, Spot] = {}
    for tile in pairs.keys() & game.floor.tiles.keys():
        for cell in game.floor.cells_with(tile):
            if not _is_ground(game, tile):
                spots[cell] = without_thing(game, cell)
            if cell not in doomed or not _is_ground(game, tile):
                found.append((cell, tile))
    for enemy in [each for each in game.enemies if each.tile in pairs]:
        _dismiss(turn, enemy)
        found.append((enemy.cell, enemy.tile))
    found.sort(key=lambda each: (map_order(each[0]), not _is_ground(game, each[1]), each[1]))
    seen = {tile for cell, tile in found if game.sees(cell)}
    for tile in dict.fromkeys(tile for _, tile in found):
        old, new = _shown_name(game, tile), _shown_name(game, pairs[tile])
        if old != new and pairs[tile] not in game.level.kinds:
            turn.events.append(ev.Transformed(old, new, tile in seen))
    turn.effects_run += len(found) // 100  # Or a loop of large changes would seem never to end.
    coming = [new for cell, tile in found for new in _successors(game, cell, tile, pairs[tile])]
    bring(turn, coming, spots)


def become(turn: Turn, old: Enemy, tile: str) -> None:
    """`old` is an enemy, living or just defeated, or the stand-in of a tile."""
    game, spots = turn.game, {}
    if not is_defined(game, tile):
        return
    if game.enemy_at.get(old.cell) is old:
        _dismiss(turn, old)
    elif game.floor.spot(old.cell).thing == old.tile:
        spots[old.cell] = without_thing(game, old.cell)
    bring(turn, _successors(game, old.cell, old.tile, tile), spots, awake=old.awake)


def bring(
    turn: Turn, coming: list[Arrival], spots: dict[Cell, Spot], *, awake: bool = False
) -> None:
    """Places all that is waiting or `coming` and has room, in one change with `spots`."""
    game = turn.game
    regrounded = {cell for cell, tile in coming if _is_ground(game, tile)}
    older = [(c, t) for c, t in game.waiting if c not in regrounded or not _is_ground(game, t)]
    waiting, made = [], []
    for cell, tile in (*older, *coming):
        spot = spots.get(cell) or game.floor.spot(cell)
        if not _has_room(game, cell, spot, tile):
            waiting.append((cell, tile))
        elif tile in game.level.kinds:
            made += _new_enemy(game, cell, tile, awake=awake)
        elif not _is_ground(game, tile):
            spots[cell] = with_thing(game.floor, spot, tile)
        elif tile != spot.ground:
            rename_owner(game, site_key(cell, spot.ground))
            spots[cell] = Spot(tile, spot.thing)
    game.waiting = tuple(waiting[:MOST_ENEMIES])
    if spots:
        change_floor(turn, spots)
    turn.events += (ev.Appeared(e.kind, e.cell, e.who, game.is_visible(e)) for e in made)


def _successors(game: Game, cell: Cell, old: str, new: str) -> list[Arrival]:
    """Ground always leaves ground. A thing or an enemy that becomes floor just goes."""
    if not _is_ground(game, old):
        return [] if new == FLOOR else [(cell, new)]
    if _is_ground(game, new):
        return [(cell, new)]
    kind = game.level.kinds.get(new) or game.floor.tiles[new]
    return [(cell, kind.over), (cell, new)]


def _has_room(game: Game, cell: Cell, spot: Spot, tile: str) -> bool:
    tiles, is_taken = game.floor.tiles, game.creature_at(cell) is not None
    is_closed = Passage.WALKING in tiles.blocked_by(spot)
    if tile in game.level.kinds:
        return not (is_taken or is_closed)
    closes = Passage.WALKING in tiles.blocks[tile]
    if tiles[tile].is_thing:
        return not (spot.thing or is_closed or (closes and is_taken))
    return tile == spot.ground or not (closes and (is_taken or spot.thing))


def _new_enemy(game: Game, cell: Cell, tile: str, *, awake: bool) -> list[Enemy]:
    """None past the limit."""
    if len(game.enemies) >= MOST_ENEMIES:
        return []
    kind = game.level.kinds[tile]
    game.last_identity += 1
    traits = traits_of(game.content, kind)
    enemy = new_enemy(game.last_identity, tile, kind, traits, cell, game.hero.cell)
    enemy.awake |= awake and Trigger.WAKES not in kind.when  # Or that would never fire.
    game.enemies.append(enemy)
    game.enemy_at[cell] = enemy
    return [enemy]


def _dismiss(turn: Turn, enemy: Enemy) -> None:
    remove_enemy(turn.game, enemy)
    enemy.health = 0
    turn.events.append(ev.Vanished(enemy.who))


def without_thing(game: Game, cell: Cell) -> Spot:
    spot = game.floor.spot(cell)
    rename_owner(game, site_key(cell, spot.thing))
    return with_thing(game.floor, spot, "")


def _shown_name(game: Game, tile: str) -> str:
    if kind := game.floor.tiles.get(tile):
        return game.floor.tiles[kind.looks_like or tile].name
    return game.level.kinds[tile].name if tile in game.level.kinds else ""


def _is_ground(game: Game, tile: str) -> bool:
    return tile in game.floor.tiles and not game.floor.tiles[tile].is_thing


def is_defined(game: Game, tile: str) -> bool:
    """An item may have come from a level with other tiles, and a bot knows no unseen enemy."""
    return tile in game.floor.tiles or tile in game.level.kinds
